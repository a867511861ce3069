#include "game/app/run_file.h"

#include "engine/system/system.h"

// Of a comment such as `// 0:09.6, tick 579: seen by Odo`. Any other is passed over.
static void read_landmark(Arena *arena, RunFile *file, Text comment) {
    text_take_word(&comment);
    text_take_word(&comment);
    const bool is_timed = text_is(text_take_word(&comment), "tick");
    text_take_word(&comment);
    Landmark landmark = {file->ticks, .guard = NO_GUARD};
    Text guard = {0};
    if (!is_timed || !landmark_read(comment, &landmark.kind, &guard)) {
        return;
    }
    ARRAY_PUSH(arena, &file->landmarks, landmark);
    file->times_seen += landmark.kind == LANDMARK_SEEN;
    if (landmark.kind == LANDMARK_WON) {
        file->outcome = OUTCOME_WON;
    } else if (landmark.kind == LANDMARK_CAUGHT) {
        file->outcome = OUTCOME_CAUGHT;
        file->captor = guard;
    }
}

// The comments say what happened, and an expectation may be only what somebody wishes. So it counts
// only where they have been deleted.
static void read_expectation(RunFile *file, Text subject) {
    if (file->landmarks.count == 0) {
        const int outcome = keywords_find(KEYWORDS(OUTCOME_NAMES), subject);
        file->outcome = outcome >= 0 ? (Outcome)outcome : file->outcome;
        file->times_seen |= text_is(subject, "seen");
    }
}

// The seal vouches for the statements, so they need no checking.
static void read_statement(RunFile *file, Text statement, Buffer *trail) {
    const Text keyword = text_take_word(&statement);
    Text last = {0};
    int count = 0;
    for (; statement.length > 0; count++) {
        last = text_take_word(&statement);
    }
    if (text_is(keyword, "expect")) {
        read_expectation(file, count == 1 ? last : (Text){0});
    } else if (text_is(keyword, "checkpoint")) {
        buffer_append(trail, last);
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

static void read_recording(Arena *arena, RunFile *file) {
    Buffer trail = {.arena = arena};
    for (Text lines = file->replay->body; lines.length > 0;) {
        const Text line = text_trim(text_take_line(&lines));
        const Text statement = text_trim(scanner_without_comment(line));
        Text words = statement;
        if (text_is(text_take_word(&words), "recording")) {
            break;
        }
        if (statement.length > 0) {
            read_statement(file, statement, &trail);
        } else {
            read_landmark(arena, file, line);
        }
    }
    file->trail = buffer_text(&trail);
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
        file.replay && replay->wholeness == WHOLENESS_SEALED && replay->level_path.length == 0;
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
    *playback = playback_start(replay, sim_new(arena, stage_build(arena, level, &replay->tuning)),
                               CHECKPOINTS_COMPARE, report);
    return true;
}
