#include "game/replay/format.h"

#include "game/level_text/format.h"
#include "game/level_text/layout.h"
#include "game/level_text/read.h"
#include "game/replay/step_reader.h"

enum { LEVEL_INDENT = 2 };

typedef struct Formatter {
    const Replay *replay;
    Layout layout;
    StepReader reader;
    WordLog log;
    bool is_in_seal;
} Formatter;

static void write_folded(Text words, Buffer *out) {
    while (words.length > 0) {
        buffer_append_folded(out, text_take_word(&words));
        buffer_append(out, text_of(words.length > 0 ? " " : ""));
    }
}

// Spaces and letter case count in a path, and so may its quotation marks.
static void write_path_statement(Text statement, Buffer *out) {
    buffer_append_folded(out, text_take_word(&statement));
    buffer_append_char(out, ' ');
    buffer_append(out, statement);
}

static void write_level(Formatter *formatter, const Level *level) {
    Layout *layout = &formatter->layout;
    Text statement = {0};
    if (formatter->is_in_seal) {
        layout_keep_until(layout, text_skip(level->text, level->text.length));
    } else {
        LevelWriter writer = level_writer_start(level);
        layout->indent = LEVEL_INDENT;
        for (int i = 0; i < level->statements.count && layout_next(layout, &statement); i++) {
            buffer_printf(&layout->out, "%*s", LEVEL_INDENT, "");
            level_write_next(&writer, &layout->out);
        }
    }
    layout_next(layout, &statement);
    layout->indent = 0;
    write_folded(statement, &layout->out);
}

// `level` is the one that the replay holds, if it holds one.
static void write_heading(Formatter *formatter, Text statement, const Level *level) {
    Text rest = statement;
    const bool is_level = text_is(text_take_word(&rest), "level");
    if (is_level && !level) {
        write_path_statement(statement, &formatter->layout.out);
        return;
    }
    write_folded(statement, &formatter->layout.out);
    if (is_level) {
        write_level(formatter, level);
    }
}

// The seal ignores letter case and the width of a gap, but nothing else outside an `expect`.
static void write_words(const Formatter *formatter, Text keyword, Buffer *out) {
    const bool is_sealed = formatter->is_in_seal && !text_is(keyword, "expect");
    for (int i = 0; i < formatter->log.words.count; i++) {
        const Word word = formatter->log.words.items[i];
        const bool follows_gap = i > 0 && text_find(text_of(" \t"), word.chars[-1]) >= 0;
        buffer_append(out, text_of((is_sealed ? follows_gap : i > 0) ? " " : ""));
        if (word.role == WORD_KEYWORD) {
            write_folded(word_text(word), out);
        } else if (is_sealed) {
            layout_write_spaced(word_text(word), out);
        } else {
            layout_write_word(word, out);
        }
    }
}

static void write_step(Formatter *formatter, Text statement) {
    Buffer *out = &formatter->layout.out;
    Text rest = statement;
    const Text keyword = text_take_word(&rest);
    if (formatter->is_in_seal && text_is(keyword, "recording")) {
        formatter->is_in_seal = false;
        write_folded(statement, out);
    } else if (!step_read_form(&formatter->reader, statement)) {
        buffer_append(out, statement);
    } else if (text_is(keyword, "include")) {
        write_path_statement(statement, out);
    } else {
        write_words(formatter, keyword, out);
    }
}

static Text format(Arena *arena, const Replay *replay, const Level *level, Text bytes,
                   Report *report) {
    const Source *source = replay->source;
    Formatter formatter = {replay, layout_start(arena, source, bytes),
                           .reader = {.scanner = scanner_start(source, replay->body, report)},
                           .log = {.arena = arena},
                           .is_in_seal = replay->integrity == INTEGRITY_SEALED};
    formatter.reader.words = &formatter.log;
    for (Text statement = {0}; layout_next(&formatter.layout, &statement);) {
        if (statement.chars < replay->body.chars) {
            write_heading(&formatter, statement, level);
        } else {
            write_step(&formatter, statement);
        }
    }
    return layout_finish(&formatter.layout);
}

bool replay_format(Arena *arena, const Source *source, Text bytes, Report *report,
                   Text *formatted) {
    const int errors_before = report->error_count;
    const Replay *replay = replay_open_alone(arena, source, report);
    const bool can_lay_out = replay && report->error_count == errors_before;
    const Level *level = replay && replay->level_text.chars
                             ? level_read_partly(arena, source, replay->level_text, report)
                             : NULL;
    *formatted = can_lay_out && (!level || level->statements.count > 0)
                     ? format(arena, replay, level, bytes, report)
                     : bytes;
    return report->error_count == errors_before;
}
