#include "game/saved_runs/run_file.h"

#include "engine/system/system.h"
#include "game/level_text/read.h"

RunFile run_file_parse(Arena *arena, Text bytes) {
    RunFile file = {.bytes = bytes};
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "", bytes);
    Report report = {0};
    const Replay *replay = replay_open_alone(arena, source, &report);
    file.replay = report.error_count == 0 && replay && replay_states_level(replay) ? replay : NULL;
    report_free(&report);
    file.is_recording =
        file.replay && replay->integrity == INTEGRITY_SEALED && replay->level_path.length == 0;
    if (file.is_recording) {
        file.summary = recording_summarise(arena, replay);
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
    return start->is_recording && whole->is_recording &&
           start->summary.outcome == OUTCOME_PLAYING &&
           start->summary.trail.length == start->summary.ticks &&
           start->summary.ticks <= whole->summary.trail.length &&
           text_equal(start->summary.trail,
                      text_prefix(whole->summary.trail, start->summary.ticks)) &&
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
    const Replay *giver = replay ? replay->level_giver : NULL;
    if (giver && giver->level_path.length > 0) {
        report_add(report, SEVERITY_ERROR, giver->source, giver->level_path,
                   "its level is in another file");
        report_suggest(report, "open it with 'nightjar watch'");
        return false;
    }
    const Level *level = giver ? level_read(arena, giver->source, giver->level_text, report) : NULL;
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
    for (int i = 0; i < file->summary.markers.count; i++) {
        loot += file->summary.markers.items[i].kind == MARKER_LOOT;
    }
    // Pieces that are taken close together share a comment, and then only running it can tell.
    return file->is_recording && !file->summary.has_notes &&
           (loot == file->summary.expected_loot || passes(file));
}

bool run_file_remove_if_untouched(const char *path) {
    Arena scratch = {0};
    const uint64_t stamp = system_file_stamp(path);
    const RunFile file = run_file_read(&scratch, path);
    const bool is_untouched = run_file_is_untouched(&file) && system_file_stamp(path) == stamp;
    if (is_untouched) {
        system_remove_file(path);
    }
    arena_free(&scratch);
    return is_untouched;
}
