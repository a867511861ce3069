#include "game/catalogue/earlier_times.h"

#include "game/catalogue/catalogue.h"
#include "game/catalogue/filing.h"
#include "game/catalogue/first_campaign.h"
#include "game/profile/play_hash.h"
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
    if (played && level_play_hash(played) == level_play_hash(level)) {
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

static void adopt_from_own(Arena *arena, Profile *profile, Text record, const Level *level) {
    Record own = progress_record(&profile->progress, progress_name_by_play(arena, level));
    own.name = record;
    profile_add_record(profile, own);
}

void earlier_times_adopt(const Catalogue *catalogue, const LevelEntry *entry, const Level *level) {
    const PackEntry *owner = entry->owner;
    if (first_campaign_has(entry) ||
        (owner && owner->is_campaign && text_equal(entry->record, filing_key(entry->file.path)))) {
        return;
    }
    Arena scratch = {0};
    Profile *profile = catalogue->profile;
    adopt_by_words(&scratch, profile, entry->record, level);
    adopt_from_own(&scratch, profile, entry->record, level);
    if (profile->folders[PROFILE_PROGRESS]) {
        adopt_best_run(&scratch, profile, entry->record, level,
                       filing_replay_name(&scratch, catalogue, entry));
    }
    // It may have been the only one of its name, in an earlier version of its pack.
    LevelEntry alone = *entry;
    alone.key = filing_key(entry->file.path);
    if (profile->folders[PROFILE_PROGRESS] && owner && !text_equal(alone.key, entry->key)) {
        adopt_best_run(&scratch, profile, entry->record, level,
                       filing_replay_name(&scratch, catalogue, &alone));
    }
    if (profile->folders[PROFILE_PROGRESS] && owner && !entry->file.bundle) {
        adopt_best_run(&scratch, profile, entry->record, level,
                       filing_own_replay_name(&scratch, catalogue, entry->file.path));
    }
    arena_free(&scratch);
}
