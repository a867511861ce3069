// Compares a run with its checkpoints, and finds the tick on which they part.
#include "game/replay/playback_parts.h"

// The first tick since the last checkpoint whose digit differs, or 0. A trail of another length
// than that, as after an edit, cannot be lined up with the ticks.
static Ticks first_stray_tick(const Playback *playback, Text trail) {
    const Ticks start = playback->mismatch.last_agreed + 1;
    for (int i = 0; i < trail.length && start + trail.length - 1 == playback->sim->state->tick;
         i++) {
        if (number_hex_digit(trail.chars[i]) !=
            number_hex_digit(playback->trail[(start + i) % MOST_TRAIL_DIGITS])) {
            return start + i;
        }
    }
    return 0;
}

void playback_check_checkpoint(Playback *playback, const Step *step) {
    const Ticks now = playback->sim->state->tick;
    const StateHash found = state_hash(playback->sim->stage, playback->sim->state);
    const Ticks stray = first_stray_tick(playback, step->trail);
    Mismatch *mismatch = &playback->mismatch;
    Arena arena = {0};
    Buffer parts = {.arena = &arena};
    for (int part = 0; part < PART_COUNT; part++) {
        mismatch->parts[part] = found.parts[part] != step->hash.parts[part];
        if (mismatch->parts[part]) {
            buffer_printf(&parts, "%s%s (expected %08x, found %08x)", parts.length > 0 ? ", " : "",
                          PART_NAMES[part], (unsigned)step->hash.parts[part],
                          (unsigned)found.parts[part]);
        }
    }
    if (parts.length == 0 && stray == 0) {
        mismatch->last_agreed = now;
        return;
    }
    playback->mismatched = true;
    const Ticks checkpoint_agreed = mismatch->last_agreed;
    mismatch->first_differing = stray > 0 ? stray : now;
    mismatch->last_agreed = stray > 0 ? stray - 1 : checkpoint_agreed;
    if (playback_note_failure(playback, FAILURE_CHECKPOINT, step)) {
        playback_fail(
            playback, step,
            "the checkpoint differs in %s; last agreed at tick %d, first differed at tick %d",
            parts.length > 0 ? buffer_text(&parts).chars : "its trail alone", mismatch->last_agreed,
            mismatch->first_differing);
        report_suggest(playback->report,
                       "'nightjar trace' shows the state on each tick from %d to %d",
                       checkpoint_agreed, now);
    }
    playback_abandon(playback);
    arena_free(&arena);
}
