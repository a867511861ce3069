#include "game/catalogue/earlier_times.h"

#include "game/runs/run.h"
#include "game/saved_runs/run_file.h"

static void adopt_by_words(Arena *arena, Profile *profile, Text record, const Level *level) {
    profile_add_times(profile, record,
                      progress_times(&profile->progress, progress_name_by_words(arena, level)));
}

static void adopt_best_run(Arena *arena, Profile *profile, Text record, const Level *level,
                           Text replay_name) {
    const char *data_folder = profile->folders[PROFILE_PROGRESS];
    const RunFile best = run_file_read(
        arena, archive_best_path(arena, archive_folder(arena, data_folder, replay_name)));
    // It has the level's words as they were, and so the name that 1.0 gave them.
    const Level *played = run_file_level(arena, &best);
    if (played && text_equal(progress_name_by_play(arena, played), record)) {
        adopt_by_words(arena, profile, record, played);
    }
    // Running it takes a moment, so that is done only if there is something to gain.
    const Times claimed = result_times((RunResult){best.summary.outcome, best.summary.ticks,
                                                   .times_seen = best.summary.times_seen});
    if (times_improve_on(claimed, progress_times(&profile->progress, record))) {
        const Archive *archive =
            archive_open(arena, data_folder, replay_name, stage_build(arena, level, &level->rules));
        if (archive->has_best) {
            profile_add_record(
                profile, (Record){record, result_times(archive->best), archive->stored_challenges});
        }
    }
}

void earlier_times_adopt(Profile *profile, const Level *level, Text replay_name) {
    Arena scratch = {0};
    const Text record = progress_name_by_play(&scratch, level);
    adopt_by_words(&scratch, profile, record, level);
    if (profile->folders[PROFILE_PROGRESS]) {
        adopt_best_run(&scratch, profile, record, level, replay_name);
    }
    arena_free(&scratch);
}
