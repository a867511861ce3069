#include "game/saved_runs/archive.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/replay/playback.h"
#include "game/saved_runs/history.h"

enum { MOST_TRACK_TICKS = 60 * 60 * TICKS_PER_SECOND };

void track_note(Arena *arena, Track *track, const State *state) {
    if (state->tick <= MOST_TRACK_TICKS) {
        track->count = state->tick;
        ARRAY_PUSH(arena, track, state->player);
    }
}

static bool beats_best(const Archive *archive, RunResult result) {
    const RunResult *best = &archive->best;
    return !archive->has_best || result.times_seen < best->times_seen ||
           (result.times_seen == best->times_seen && result.ticks < best->ticks);
}

// The file is run on the level as it is now, so an edit that leaves the run alone leaves it the
// best.
static void read_best(Archive *archive) {
    Arena scratch = {0};
    Report report = {0};
    archive->has_best = false;
    const Source *source = source_load_ordinary(&scratch, archive->best_path, &report);
    if (source) {
        Replay *replay = replay_open(&scratch, source, &report);
        if (replay && replay_read_steps(&scratch, replay, archive->stage->level, &report) &&
            !replay_has_own_start(replay)) {
            Sim *sim = sim_new(&scratch, archive->stage);
            Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, &report);
            do {
                track_note(archive->arena, &archive->best_track, sim->state);
            } while (report.error_count == 0 && playback_tick(&playback));
            archive->best = recording_result(sim->state, replay->rewinds);
            archive->stored_challenges = playback_challenges(&playback);
            archive->has_best = report.error_count == 0 && sim->state->outcome == OUTCOME_WON;
        }
    }
    report_free(&report);
    arena_free(&scratch);
}

const char *archive_folder(Arena *arena, const char *user_folder, Text name) {
    // A folder whose name starts with a dot is hidden, or is another folder altogether.
    const char *shield = name.length == 0 || name.chars[0] == '.' ? "_" : "";
    return arena_printf(arena, "%sreplays/%s%s", user_folder, shield, text_copy(arena, name));
}

const char *archive_latest_path(Arena *arena, const char *folder) {
    return arena_printf(arena, "%s/latest.replay", folder);
}

const char *archive_best_path(Arena *arena, const char *folder) {
    return arena_printf(arena, "%s/best.replay", folder);
}

static const char *history_folder_in(Arena *arena, const char *folder) {
    return arena_printf(arena, "%s/history/", folder);
}

void archive_remove(const char *folder) {
    Arena scratch = {0};
    const char *history = history_folder_in(&scratch, folder);
    const PathList paths = system_list_folder(&scratch, history);
    for (int i = 0; i < paths.count; i++) {
        if (history_number(paths.items[i]) > 0) {
            run_file_remove_if_untouched(paths.items[i]);
        }
    }
    run_file_remove_if_untouched(archive_latest_path(&scratch, folder));
    run_file_remove_if_untouched(archive_best_path(&scratch, folder));
    system_remove_folder(history);
    system_remove_folder(folder);
    arena_free(&scratch);
}

Archive *archive_open(Arena *arena, const char *user_folder, Text name, const Stage *stage) {
    const char *folder = archive_folder(arena, user_folder, name);
    Archive *archive = ARENA_NEW(arena, Archive, 1);
    *archive = (Archive){arena,
                         stage,
                         folder,
                         archive_latest_path(arena, folder),
                         .best_path = archive_best_path(arena, folder),
                         .history_folder = history_folder_in(arena, folder)};
    read_best(archive);
    return archive;
}

static const char *set_best_aside(const Archive *archive) {
    Arena scratch = {0};
    const char *path = archive->best_path;
    for (int number = 1; system_exists(path); number++) {
        path = arena_printf(&scratch, "%s/former-best-%d.replay", archive->folder, number);
    }
    const char *failure =
        path == archive->best_path ? NULL : system_move_file(archive->best_path, path);
    arena_free(&scratch);
    return failure;
}

bool archive_offer(Archive *archive, RunResult result, const Track *track) {
    if (!beats_best(archive, result)) {
        return false;
    }
    // Another copy of the game may have written it since.
    read_best(archive);
    if (!beats_best(archive, result)) {
        return false;
    }
    archive->failure = archive->has_best ? NULL : set_best_aside(archive);
    archive->has_best = true;
    archive->best = result;
    ARRAY_COPY(archive->arena, &archive->best_track, track);
    return archive->failure == NULL;
}
