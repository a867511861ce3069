#include "game/replay/statements.h"

#include "game/replay/step_reader.h"

// replay_open has checked these.
static void split_heading(const Replay *replay, Text statement, WordLog *log) {
    Scanner scanner = {.rest = statement};
    log->words.count = 0;
    log->next = statement.chars;
    const bool has_path = scanner_accept(&scanner, "level") && !replay->level_text.chars;
    word_log_add(log, &scanner, WORD_KEYWORD, true);
    scanner.rest = text_skip(statement, statement.length);
    word_log_add(log, &scanner, has_path ? WORD_FILE_NAME : WORD_KEYWORD, true);
}

Statements replay_list_statements(Arena *arena, const Replay *replay, Report *report) {
    const Source *source = replay->source;
    Statements statements = {0};
    WordLog log = {.arena = arena};
    StepReader reader = {scanner_start(source, replay->body, report), .words = &log};
    Scanner lines = scanner_start(source, source->text, NULL);
    while (scanner_next_statement(&lines)) {
        Statement statement = {.text = lines.statement};
        if (text_holds(replay->level_text, statement.text)) {
            continue;
        }
        const bool is_seal =
            replay->integrity != INTEGRITY_TYPED && scanner_accept(&lines, "recording");
        if (is_seal || statement.text.chars < replay->body.chars) {
            split_heading(replay, statement.text, &log);
        } else {
            statement.is_faulty = !step_read_form(&reader, statement.text);
        }
        Word *words = ARENA_NEW(arena, Word, log.words.count);
        array_copy(words, log.words.items, log.words.count, sizeof(Word));
        statement.words = words;
        statement.word_count = log.words.count;
        ARRAY_PUSH(arena, &statements, statement);
    }
    return statements;
}
