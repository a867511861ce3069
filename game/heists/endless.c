#include "game/heists/endless.h"

#include "engine/base/hash.h"

HeistSeed endless_heist_at(EndlessRun run, int depth) {
    return (HeistSeed){hash_add(run.seed, depth),
                       int_min(EASIEST_DIFFICULTY + depth / 2, HARDEST_DIFFICULTY)};
}

static void store(Profile *profile, EndlessRun run) {
    profile_add_heist_records(profile, &(HeistRecords){.runs = {&run, 1, 1}});
}

static int one_more(int count) {
    return int_min(count + 1, MOST_ENDLESS_COUNT);
}

EndlessRun endless_begin(Profile *profile, uint32_t seed) {
    profile_read_progress(profile);
    const EndlessRun latest = heist_records_latest_run(&profile->progress.heists);
    const EndlessRun run = {one_more(latest.number), seed, .depth = 1};
    store(profile, run);
    return run;
}

bool endless_is_at_stake(const Profile *profile, EndlessRun played) {
    const EndlessRun run = heist_records_run(&profile->progress.heists, played);
    return endless_is_alive(run) && run.depth == played.depth;
}

void endless_note_outcome(Profile *profile, EndlessRun played, Outcome outcome) {
    // A catch in another copy of the game is one more, and not the same one.
    profile_read_progress(profile);
    if (endless_is_at_stake(profile, played)) {
        EndlessRun run = heist_records_run(&profile->progress.heists, played);
        run.depth = outcome == OUTCOME_WON ? one_more(run.depth) : run.depth;
        run.catches += outcome == OUTCOME_CAUGHT;
        store(profile, run);
    }
}

void endless_give_up(Profile *profile, EndlessRun run) {
    run.catches = ENDLESS_LIVES;
    store(profile, run);
}
