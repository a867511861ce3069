#include "game/runs/run_file.h"

#include "engine/system/system.h"
#include "game/level_text/read.h"

typedef struct Parser {
    Arena *arena;
    RunFile *file;
    Buffer trail;
    Buffer expectations; // a line for each
} Parser;

// The game writes `// 0:10` and `// 0:09.6, tick 579: seen by Odo`. Returns false for any other.
static bool read_comment(Parser *parser, Text comment) {
    RunFile *file = parser->file;
    if (!text_strip_prefix(&comment, "// ")) {
        return false;
    }
    if (text_is(comment, format_clock(file->ticks).chars)) {
        return true;
    }
    Marker marker = {file->ticks, .guard = NO_GUARD};
    Text rest = {0};
    if (!text_strip_prefix(&comment,
                           arena_printf(parser->arena, "%s, tick %d: ",
                                        format_clock_tenths(file->ticks).chars, file->ticks)) ||
        !marker_read(comment, &marker.kind, &rest)) {
        return false;
    }
    ARRAY_PUSH(parser->arena, &file->markers, marker);
    const Text guard = text_take_word(&rest);
    file->times_seen += marker.kind == MARKER_SEEN;
    if (marker.kind == MARKER_WON) {
        file->outcome = OUTCOME_WON;
    } else if (marker.kind == MARKER_CAUGHT) {
        file->outcome = OUTCOME_CAUGHT;
        file->captor = guard;
    }
    return rest.length == 0;
}

static void read_expectation(Parser *parser, Text subject) {
    RunFile *file = parser->file;
    buffer_printf(&parser->expectations, "%.*s\n", subject.length, subject.chars);
    int64_t loot = 0;
    if (text_strip_prefix(&subject, "loot ") && number_parse_whole(subject, &loot)) {
        file->expected_loot = loot <= INT32_MAX && loot >= 0 ? (int)loot : 0;
    }
    // The comments say what happened, and an expectation may be only what somebody wishes. So it
    // counts only where they have been deleted.
    const int outcome = keywords_find(KEYWORDS(OUTCOME_NAMES), subject);
    if (file->markers.count == 0 && outcome >= 0 && outcome != OUTCOME_PLAYING) {
        file->outcome = (Outcome)outcome;
        file->has_notes = true;
    }
}

// The seal vouches for the statements, so they need no checking.
static void read_statement(Parser *parser, Text statement) {
    RunFile *file = parser->file;
    const Text keyword = text_take_word(&statement);
    if (text_is(keyword, "expect")) {
        read_expectation(parser, statement);
        return;
    }
    file->has_notes |= parser->expectations.length > 0;
    Text last = {0};
    int count = 0;
    for (; statement.length > 0; count++) {
        last = text_take_word(&statement);
    }
    if (text_is(keyword, "checkpoint")) {
        buffer_append(&parser->trail, last);
    } else if (text_is(keyword, "use") || text_is(keyword, "throw")) {
        file->has_action = true;
    } else if (!text_is(keyword, "set")) {
        Report ignored = {0};
        Scanner scanner = scanner_start(file->replay->source, last, &ignored);
        Ticks ticks = 0;
        if (scanner_next_statement(&scanner) && scan_time(&scanner, &ticks)) {
            file->ticks = int_min(file->ticks + ticks, TICKS_LIMIT);
        }
        file->has_action |= count > 1;
        report_free(&ignored);
    }
}

static bool has_comment(Text text) {
    while (text.length > 0) {
        const Text line = text_take_line(&text);
        if (scanner_without_comment(line).length < line.length) {
            return true;
        }
    }
    return false;
}

// A level brings its own comments with it, and the game indents every line of it.
static bool has_notes_before_steps(const Replay *replay) {
    const Text all = replay->source->text;
    const Text level = replay->level_text;
    const char *level_end = level.chars + level.length;
    for (Text lines = level; lines.length > 0;) {
        const Text line = text_take_line(&lines);
        if (line.length > 0 && line.chars[0] != ' ' && has_comment(line)) {
            return true;
        }
    }
    return has_comment(text_prefix(all, (int)(level.chars - all.chars))) ||
           has_comment((Text){level_end, (int)(replay->body.chars - level_end)});
}

static void read_recording(Arena *arena, RunFile *file) {
    Parser parser = {arena, file, .trail = {.arena = arena}, .expectations = {.arena = arena}};
    file->has_notes = has_notes_before_steps(file->replay);
    bool is_past_seal = false;
    for (Text lines = file->replay->body; lines.length > 0;) {
        const Text line = text_trim(text_take_line(&lines));
        const Text statement = text_trim(scanner_without_comment(line));
        Text words = statement;
        if (is_past_seal) {
            file->has_notes |= line.length > 0;
        } else if (statement.length > 0) {
            file->has_notes |= statement.length < line.length;
            is_past_seal = text_is(text_take_word(&words), "recording");
            if (!is_past_seal) {
                read_statement(&parser, statement);
            }
        } else if (line.length > 0 && !read_comment(&parser, line)) {
            file->has_notes = true;
        }
    }
    file->trail = buffer_text(&parser.trail);
    const char *closing =
        arena_printf(arena, "loot %d\n%s\n%s\n", file->expected_loot,
                     file->times_seen > 0 ? "seen" : "unseen", OUTCOME_NAMES[file->outcome]);
    file->has_notes |= file->trail.length != file->ticks ||
                       !text_equal(buffer_text(&parser.expectations), text_of(closing));
}

RunFile run_file_parse(Arena *arena, Text bytes) {
    RunFile file = {.bytes = bytes};
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "", bytes);
    Report report = {0};
    const Replay *replay = replay_open(arena, source, &report);
    file.replay = report.error_count == 0 ? replay : NULL;
    report_free(&report);
    file.is_recording =
        file.replay && replay->integrity == INTEGRITY_SEALED && replay->level_path.length == 0;
    if (file.is_recording) {
        read_recording(arena, &file);
    }
    return file;
}

RunFile run_file_read(Arena *arena, const char *path) {
    Text bytes = {0};
    const char *failure = system_read_ordinary_file(arena, path, SOURCE_LIMIT_BYTES, &bytes);
    RunFile file = failure ? (RunFile){.failure = failure} : run_file_parse(arena, bytes);
    file.date = system_file_date(path);
    return file;
}

bool run_file_is_start_of(const RunFile *start, const RunFile *whole) {
    return start->is_recording && whole->is_recording && start->outcome == OUTCOME_PLAYING &&
           start->trail.length == start->ticks && start->ticks <= whole->trail.length &&
           text_equal(start->trail, text_prefix(whole->trail, start->ticks)) &&
           text_equal(start->replay->level_text, whole->replay->level_text);
}

const Level *run_file_level(Arena *arena, const RunFile *file) {
    Report ignored = {0};
    const Level *level = file->is_recording ? level_read(arena, file->replay->source,
                                                         file->replay->level_text, &ignored)
                                            : NULL;
    report_free(&ignored);
    return level;
}

bool run_file_play(Arena *arena, const Source *source, Report *report, Playback *playback) {
    Replay *replay = replay_open(arena, source, report);
    if (replay && replay->level_path.length > 0) {
        report_add(report, SEVERITY_ERROR, source, replay->level_path,
                   "its level is in another file");
        report_suggest(report, "open it with 'nightjar watch'");
        return false;
    }
    const Level *level = replay ? level_read(arena, source, replay->level_text, report) : NULL;
    if (!level || !replay_read_steps(arena, replay, level, report)) {
        return false;
    }
    *playback = playback_start(replay, sim_new(arena, stage_build(arena, level, &replay->rules)),
                               CHECKPOINTS_COMPARE, report);
    return true;
}

static bool passes(const RunFile *file) {
    Arena scratch = {0};
    Report report = {0};
    Playback playback = {0};
    if (run_file_play(&scratch, file->replay->source, &report, &playback)) {
        while (report.error_count == 0 && playback_tick(&playback)) {
        }
    }
    const bool is_sound = report.error_count == 0;
    report_free(&report);
    arena_free(&scratch);
    return is_sound;
}

bool run_file_is_untouched(const RunFile *file) {
    int loot = 0;
    for (int i = 0; i < file->markers.count; i++) {
        loot += file->markers.items[i].kind == MARKER_LOOT;
    }
    // Pieces that are taken close together share a comment, and then only running it can tell.
    return file->is_recording && !file->has_notes && (loot == file->expected_loot || passes(file));
}
