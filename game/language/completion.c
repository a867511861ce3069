#include "game/language/completion.h"

#include "game/level/actions.h"
#include "game/level_text/read.h"
#include "game/replay/statements.h"

// It is a name, but no cell of a map, and is spelled like no keyword.
static const char STAND_IN[] = "qxqxq";

typedef struct Completer {
    Snapshot *snapshot;
    const ParsedFile *parsed; // the file with the stand-in in it
    Token token;              // of the stand-in
    Text line;                // of the real file, up to the place
    Completions found;
} Completer;

static bool starts_with(Text text, Text start) {
    return text_compare(text_clip(text, start.length), start) == 0;
}

static void add(Completer *completer, Completion completion) {
    Completions *found = &completer->found;
    bool is_new = found->list.count < MOST_COMPLETIONS;
    for (int i = 0; i < found->list.count && is_new; i++) {
        is_new = !text_equal(found->list.items[i].word, completion.word);
    }
    if (is_new) {
        ARRAY_PUSH(completer->snapshot->arena, &found->list, completion);
    }
}

static void add_keyword(Completer *completer, const char *word, const char *meaning) {
    add(completer,
        (Completion){text_of(word), COMPLETION_KEYWORD, .description.prose = text_of(meaning)});
}

// The end of some text, from after the last of these bytes in it.
static Text after_last(Text text, const char *bytes) {
    int start = text.length;
    while (start > 0 && text_find(text_of(bytes), text.chars[start - 1]) < 0) {
        start--;
    }
    return text_skip(text, start);
}

static const TextFile *with_stand_in(Arena *arena, const TextFile *file, Text typed) {
    const Text all = file->source.text;
    const int start = (int)(typed.chars - all.chars);
    Text rest = text_skip(all, start + typed.length);
    while (rest.length > 0 && text_find(text_of(" \t\n"), rest.chars[0]) < 0) {
        rest = text_skip(rest, 1);
    }
    Buffer text = {.arena = arena};
    buffer_append(&text, text_prefix(all, start));
    buffer_append(&text, text_of(STAND_IN));
    buffer_append(&text, rest);
    TextFile *changed = ARENA_NEW(arena, TextFile, 1);
    *changed = (TextFile){source_decode(arena, file->source.path, buffer_text(&text)),
                          buffer_text(&text), file->is_replay};
    return changed;
}

static void read_replay_again(const Completer *completer, Report *report) {
    Snapshot *snapshot = completer->snapshot;
    const ParsedFile *parsed = completer->parsed;
    Replay *replay =
        replay_open_partly(snapshot->arena, &parsed->file->source, &snapshot->loader, report);
    if (parsed->level && parsed->level->statements.count > 0 && replay->is_whole) {
        replay_read_steps(snapshot->arena, replay, parsed->level, report);
    } else {
        replay_list_statements(snapshot->arena, replay, report);
    }
}

// Only the game writes a recording's lines, and some of a level's statements are given only once.
static bool is_pointless(const ParsedFile *parsed, Language language, Text keyword) {
    if (language == LANGUAGE_REPLAY) {
        return text_is(keyword, "recording") || text_is(keyword, "checkpoint");
    }
    bool is_repeat = false;
    const int count = level_takes_once(keyword) ? parsed->level->statements.count : 0;
    for (int i = 0; i < count; i++) {
        Text words = parsed->level->statements.items[i].text;
        is_repeat |= text_compare(text_take_word(&words), keyword) == 0;
    }
    return is_repeat;
}

static void add_offer(Completer *completer, Text word, const char *cursor) {
    Arena *arena = completer->snapshot->arena;
    const ParsedFile *parsed = completer->parsed;
    const Symbol *symbol = symbol_defined_by(&parsed->symbols, word);
    if (symbol) {
        add(completer,
            (Completion){word, COMPLETION_NAME, symbol, describe_symbol(arena, parsed, symbol)});
        return;
    }
    const Statement *statement = completer->token.statement;
    const Language language = parsed_language(parsed, statement);
    const bool opens_statement = statement->text.chars == cursor;
    const Text words = opens_statement ? word : statement->text;
    if (!(opens_statement && is_pointless(parsed, language, word))) {
        add(completer, (Completion){word, COMPLETION_KEYWORD,
                                    .description = describe_keyword(arena, parsed->level, language,
                                                                    words, word)});
    }
}

static void add_offers(Completer *completer, const char *cursor) {
    const ParsedFile *parsed = completer->parsed;
    Report report = {.cursor = cursor};
    if (parsed_language(parsed, completer->token.statement) == LANGUAGE_LEVEL) {
        level_read_partly(completer->snapshot->arena, parsed->level->source, parsed->level->text,
                          &report);
    } else {
        read_replay_again(completer, &report);
    }
    Completions *found = &completer->found;
    found->is_partial = report.offers.count > MOST_COMPLETIONS;
    for (int i = 0; i < report.offers.count && found->list.count < MOST_COMPLETIONS; i++) {
        if (!found->is_partial || starts_with(report.offers.items[i], found->typed)) {
            add_offer(completer, report.offers.items[i], cursor);
        }
    }
    report_free(&report);
}

static void add_files(Completer *completer, const char *folder, const char *suffix, bool is_path) {
    Arena *arena = completer->snapshot->arena;
    const PathList entries = system_list_folder(arena, folder);
    for (int i = 0; i < entries.count; i++) {
        const Text name = system_file_name(entries.items[i]);
        Text stem = name;
        if (text_strip_suffix(&stem, suffix)) {
            add(completer, (Completion){is_path ? name : stem, .kind = COMPLETION_FILE});
        } else if (is_path && system_is_folder(entries.items[i])) {
            add(completer, (Completion){name, .kind = COMPLETION_FOLDER});
        }
    }
}

// A path may hold blanks, so what is typed starts at its last slash.
static void add_paths(Completer *completer) {
    Arena *arena = completer->snapshot->arena;
    Text path = completer->line;
    const Text keyword = text_take_word(&path);
    const Text typed = after_last(path, "/\"");
    text_strip_prefix(&path, "\"");
    const char *relative = arena_printf(arena, "%.*s.", path.length - typed.length, path.chars);
    const char *folder =
        system_path_beside(arena, completer->parsed->file->source.path, text_of(relative));
    completer->found.typed = typed;
    if (text_is(keyword, "level") && typed.length == path.length) {
        add_keyword(completer, "begin", "The level's own text follows, up to 'level end'.");
    }
    if (text_is(keyword, "ground")) {
        add_files(completer,
                  arena_printf(arena, "%s/ground", completer->snapshot->workspace->assets), ".png",
                  false);
        add_files(completer, folder, ".png", false);
    } else {
        add_files(completer, folder, text_is(keyword, "level") ? ".level" : ".replay", true);
    }
}

static void add_actions(Completer *completer) {
    add_keyword(completer, MOVE_KEYWORD, "The keys that move");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        add_keyword(completer, ACTION_TYPES[action].keyword, ACTION_TYPES[action].label);
    }
}

static void add_terrains(Completer *completer) {
    Arena *arena = completer->snapshot->arena;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        const TerrainType *type = &TERRAIN_TYPES[terrain];
        add_keyword(completer, arena_printf(arena, "%c", type->symbol),
                    describe_terrain(arena, type));
    }
}

// The whole header is one completion, since there is no choice in it.
static bool add_header(Completer *completer, const TextFile *file) {
    const Text all = file->source.text;
    Scanner above = scanner_start(&file->source,
                                  text_prefix(all, (int)(completer->line.chars - all.chars)), NULL);
    if (scanner_next_statement(&above)) {
        return false;
    }
    Text words = completer->line;
    completer->found.typed =
        text_span(text_take_word(&words), text_skip(completer->line, completer->line.length));
    add_keyword(completer,
                arena_printf(completer->snapshot->arena, "nightjar %s %d",
                             file->is_replay ? "replay" : "level",
                             file->is_replay ? REPLAY_FORMAT_VERSION : LEVEL_FORMAT_VERSION),
                "The header.");
    return true;
}

Completions completions_at(Snapshot *snapshot, const TextFile *file, const char *at) {
    const Text all = file->source.text;
    const Text line = after_last(text_prefix(all, (int)(at - all.chars)), "\n");
    const Text typed = after_last(line, " \t:{");
    Completer completer = {snapshot, .line = line, .found.typed = typed};
    if (scanner_without_comment(line).length < line.length || add_header(&completer, file)) {
        return completer.found;
    }
    completer.parsed = parse_file(snapshot, with_stand_in(snapshot->arena, file, typed));
    const char *cursor = completer.parsed->file->source.text.chars + (typed.chars - all.chars);
    completer.token = parsed_token_at(snapshot->arena, completer.parsed, cursor);
    if (!completer.token.statement) {
        return completer.found;
    }
    const WordRole role = completer.token.role;
    const bool starts_word = completer.token.text.chars == cursor;
    if (role == WORD_FILE_NAME) {
        add_paths(&completer);
    } else if (role == WORD_TEXT && typed.chars[-1] == '{' &&
               starts_with(completer.token.statement->text, text_of("hint"))) {
        add_actions(&completer);
    } else if (role == WORD_MAP_CELL && starts_word && typed.length == 0) {
        // Once a cell is begun, a list of terrains would only get in the way.
        add_terrains(&completer);
    }
    add_offers(&completer, cursor);
    return completer.found;
}
