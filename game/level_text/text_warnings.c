// Warnings about comments that have run into free text or cut it short, and words with no effect.
#include "game/level_text/read.h"

static void warn_of_statement(const Scanner *scanner, WordRole last_role) {
    Report *report = scanner->report;
    const bool is_shown = last_role == WORD_TEXT;
    const Text note = scanner_hash_note(scanner->statement);
    if (note.length > 0) {
        report_add(report, SEVERITY_WARNING, scanner->source, note,
                   "this '#' starts no comment, so %s",
                   is_shown ? "the player sees it and what follows"
                            : "it and what follows are part of the name");
        report_suggest(report, "a comment starts with //; if the '#' is meant, join it to a word");
    }
    const Text address = scanner_split_address(scanner);
    if (address.length > 0 && is_shown) {
        report_add(report, SEVERITY_WARNING, scanner->source, address,
                   "the space before this makes it a comment, so the player does not see it");
        report_suggest(report, "to show the whole address, take out the space");
    }
}

static void warn_of_open_bars(const Level *level, Report *report) {
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        const Statement *statement =
            door->starts_set ? level_statement_at(level, door->written) : NULL;
        for (int word = 0; statement && word < statement->word_count; word++) {
            const Text text = word_text(statement->words[word]);
            if (statement->words[word].role == WORD_KEYWORD && text_is(text, "barred")) {
                report_add(report, SEVERITY_WARNING, level->source, text,
                           "this door starts open, so it is not barred");
                report_suggest(report,
                               "leave out 'open', or bar it with 'when EVENT then shut DOOR'");
            }
        }
    }
}

void level_warn_of_text(const Level *level, Report *report) {
    warn_of_open_bars(level, report);
    Scanner scanner = scanner_start(level->source, level->text, report);
    for (int i = 0; i < level->statements.count && scanner_next_statement(&scanner); i++) {
        const Statement *statement = &level->statements.items[i];
        if (statement->is_faulty) {
            continue;
        }
        const WordRole last_role = statement->words[statement->word_count - 1].role;
        if (last_role == WORD_TEXT || last_role == WORD_FILE_NAME) {
            warn_of_statement(&scanner, last_role);
        }
    }
}
