#include "game/language/parsed_file.h"

#include "game/language/replay_search.h"
#include "game/level_text/place.h"
#include "game/level_text/read.h"
#include "game/replay/level_link.h"
#include "game/replay/statements.h"

static int compare_statements(const void *left, const void *right) {
    return COMPARE(((const Statement *)left)->text.chars, ((const Statement *)right)->text.chars);
}

static void parse_replay(Snapshot *snapshot, ParsedFile *parsed, Report *report) {
    Arena *arena = snapshot->arena;
    const Source *source = &parsed->file->source;
    parsed->run = replay_open_partly(arena, source, &snapshot->loader, report);
    parsed->statements = replay_list_statements(arena, parsed->run, report);
    const TextFile *includer =
        parsed->run->level_giver ? NULL : replay_find_includer(snapshot, parsed->file);
    if (includer) {
        parsed->run = replay_open_partly(arena, &includer->source, &snapshot->loader, report);
    }
    const LevelLink link = parsed->run->level_giver
                               ? level_link_follow(arena, parsed->run, &snapshot->loader, report)
                               : (LevelLink){0};
    parsed->level = link.source ? level_read_partly(arena, link.source, link.text, report) : NULL;
    if (parsed->level && link.source == source) {
        for (int i = 0; i < parsed->level->statements.count; i++) {
            ARRAY_PUSH(arena, &parsed->statements, parsed->level->statements.items[i]);
        }
        ARRAY_SORT(&parsed->statements, compare_statements);
    }
}

const ParsedFile *parse_file(Snapshot *snapshot, const TextFile *file) {
    Arena *arena = snapshot->arena;
    ParsedFile *parsed = ARENA_NEW(arena, ParsedFile, 1);
    Report ignored = {0};
    parsed->file = file;
    if (file->is_replay) {
        parse_replay(snapshot, parsed, &ignored);
    } else {
        parsed->level = level_read_partly(arena, &file->source, file->source.text, &ignored);
        parsed->statements = parsed->level->statements;
    }
    report_free(&ignored);
    if (parsed->level) {
        parsed->symbols = symbols_of(arena, parsed->level);
    }
    return parsed;
}

Language parsed_language(const ParsedFile *parsed, const Statement *statement) {
    return parsed->level && text_holds(parsed->level->text, statement->text) ? LANGUAGE_LEVEL
                                                                             : LANGUAGE_REPLAY;
}

static Text word_touching(Text words, Text place) {
    while (words.length > 0) {
        const Text word = text_take_word(&words);
        if (text_holds(word, place)) {
            return word;
        }
    }
    return (Text){0};
}

static Token token_in(const Statement *statement, Text place) {
    Token token = {statement, word_touching(statement->text, place), .role = WORD_KEYWORD};
    for (int i = 0; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        if (word.role != WORD_KEYWORD && text_holds(word_text(word), place)) {
            token.text = word_text(word);
            token.role = word.role;
        }
    }
    return token.text.length > 0 ? token : (Token){0};
}

Token parsed_token_at(Arena *arena, const ParsedFile *parsed, const char *at) {
    const Text place = {at, 0};
    Token token = {0};
    for (int i = 0; i < parsed->statements.count && !token.statement; i++) {
        const Statement *statement = &parsed->statements.items[i];
        token = text_holds(statement->text, place) ? token_in(statement, place) : token;
    }
    Mentions mentions = {0};
    if (token.statement) {
        mentions_add(arena, &mentions, &parsed->symbols, parsed_language(parsed, token.statement),
                     token.statement);
    }
    for (int i = 0; i < mentions.count; i++) {
        if (text_holds(token.text, mentions.items[i].name)) {
            token.mention = mentions.items[i];
        }
    }
    return token;
}

bool parsed_locate(const ParsedFile *parsed, Text place, Point *position) {
    Report ignored = {0};
    const bool is_own = text_holds(parsed->file->source.text, place);
    const bool is_place =
        parsed->level &&
        scan_place(&(Scanner){is_own ? &parsed->file->source : parsed->level->source, &ignored,
                              .statement = place, .rest = place},
                   parsed->level, position);
    report_free(&ignored);
    return is_place;
}
