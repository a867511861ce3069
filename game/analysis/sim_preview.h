// A stage at any time that is asked for: with the guards undisturbed, or with a route being run.
#pragma once

#include "game/sim/sim.h"

typedef struct SimPreview {
    Arena arena;
    Sim *sim;
    CommandList commands;     // the player's, for each tick; after the last, nobody can be seen
    ARRAY(State *) snapshots; // evenly spaced, as far as it has been run
} SimPreview;

// It refers to the stage and to the commands, which may be none.
// It starts just after the event of `fired`, unless that is NULL.
void sim_preview_open(SimPreview *preview, const Stage *stage, CommandList commands,
                      const Trigger *fired);

// Closing a zeroed one does nothing.
void sim_preview_close(SimPreview *preview);

// Goes toward a tick, simulating one at most. Returns false if it is there already.
bool sim_preview_approach(SimPreview *preview, Ticks tick);
