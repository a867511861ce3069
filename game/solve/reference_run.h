// Spares a trial of a route the guards who are nowhere near the player, by taking what they do from
// a reference: the route as it is written.
//
// Twice a second it picks the guards who are calm, just as in the reference, and too far from the
// player and from any other guard who is simulated for either to matter. Those stand still, and are
// then put where the reference has them. None is picked near the time of anything that carries far,
// such as a stone or a trigger. So the trial goes just as it would with every guard.
#pragma once

#include "game/sim/sim.h"

typedef struct Reference Reference;

// It lives in `arena`. Step the simulation from the start of a run, and note each tick.
Reference *reference_new(Arena *arena, const Sim *sim);
void reference_note(Reference *reference, const Sim *sim);

// One lane's way of stepping its trials. While one runs, the guards who are skipped are out of
// date.
typedef struct Skipper {
    const Reference *reference;
    Ticks shift; // by which the player may be off the reference's time
    ARRAY(int) simulated;
    bool *is_skipped;
    bool is_void; // something carried far at another time, so the trial must be run again in full
} Skipper;

// It lives in `arena`.
Skipper skipper_new(Arena *arena, const Reference *reference);

// For each trial, once the simulation has a state with every guard up to date.
void skipper_start(Skipper *skipper, Ticks shift);

// In place of sim_step.
void skipper_step(Skipper *skipper, Sim *sim, Command command);
