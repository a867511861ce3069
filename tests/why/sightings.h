// What the tests of explanations share.
#pragma once

#include "game/why/explanation.h"
#include "tests/support.h"

#include <string.h>

static inline Marker sighting_of(const Timeline *timeline, int number) {
    const MarkerList *markers = timeline_markers(timeline);
    for (int i = 0; i < markers->count; i++) {
        if (markers->items[i].kind == MARKER_SEEN && number-- == 0) {
            return markers->items[i];
        }
    }
    fail_msg("the player was not seen that often");
    return (Marker){0};
}

static inline const char *fact_of(const Explanation *explanation, const char *label) {
    for (int i = 0; i < explanation->facts.count; i++) {
        if (strcmp(explanation->facts.items[i].label, label) == 0) {
            return explanation->facts.items[i].words;
        }
    }
    return "(not given)";
}

static inline bool offers(const Explanation *explanation, RemedyKind kind) {
    for (int i = 0; i < explanation->remedies.count; i++) {
        if (explanation->remedies.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static inline void assert_remedy_saves(Arena *arena, const Stage *stage, const CommandLog *run,
                                       const Remedy *remedy, int seen_before) {
    Sim *sim = sim_new(arena, stage);
    for (Ticks tick = 1; tick <= remedy_end(remedy); tick++) {
        sim_step(sim, tick <= remedy->start
                          ? command_log_command(run, tick)
                          : command_log_command(&remedy->command_log, tick - remedy->start));
    }
    assert_int_equal(sim->state->times_seen, seen_before);
    assert_int_equal(sim->state->outcome, remedy->wins ? OUTCOME_WON : OUTCOME_PLAYING);

    const Ticks noticed = sim->state->sighting.tick;
    const Command still = {.gait =
                               sim->state->player.gait == GAIT_CROUCH ? GAIT_CROUCH : GAIT_WALK};
    for (Ticks tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, still);
    }
    assert_int_equal(sim->state->sighting.tick, noticed);
}

static inline const char *advice_for(const Explanation *explanation, RemedyKind kind) {
    for (int i = 0; i < explanation->remedies.count; i++) {
        if (explanation->remedies.items[i].kind == kind) {
            return explanation->advice.items[i];
        }
    }
    return "(not offered)";
}
