// The player's scent, and where a hound smells it. It exists only in a level with a hound.
//
// There are three ways to be smelt, and the view draws each from here. A hound smells the player
// within its own reach; it picks up the trail where it treads on it; and it is drawn to a player
// whose pool it is in. Water and smoke hold no scent, and whatever stops a body stops it.
#pragma once

#include "game/sim/sim.h"

// Leaves the trail, and grows or shrinks the pool. `from` is where the player was a tick ago.
void scent_step(Sim *sim, Point from);

bool scent_holds_at(const Stage *stage, const State *state, Point point);

// What a pool grows to while the player keeps still.
static inline Fixed scent_pool_after(const Stage *stage, Fixed pool, Ticks ticks) {
    const Tuning *tuning = &stage->tuning;
    return int_min(pool + fixed_scale(tuning->pool_radius, int_min(ticks, tuning->pool_time),
                                      tuning->pool_time),
                   tuning->pool_radius);
}

// The ticks from one mark to the next.
static inline Ticks scent_spacing(const Stage *stage) {
    return int_max((stage->tuning.scent_time + SCENT_MARKS - 1) / SCENT_MARKS, 1);
}

static inline bool scent_mark_is_fresh(const Stage *stage, const State *state,
                                       const ScentMark *mark) {
    return mark->tick > 0 && state->tick - mark->tick < stage->tuning.scent_time;
}

// The mark that was left on a tick, or NULL if none was or it has faded.
const ScentMark *scent_mark_of(const Stage *stage, const State *state, Ticks tick);

// Whether a hound at a point is on the part of the trail that a mark stands for.
bool scent_mark_covers(const Stage *stage, const State *state, const ScentMark *mark, Point point);

// How far a guard smells just now, or 0.
static inline Fixed scent_nose_reach(const Stage *stage, const State *state, int guard) {
    const Fixed smell = stage->guard_tunings[guard].smell;
    return smell > 0 && !guard_is_blind(&state->guards[guard]) ? smell : 0;
}

// Whether the scent of a player at a point carries to a nose that is within `reach` by walkable
// paths.
bool scent_carries(DistanceField *field, const Stage *stage, const State *state, Point nose,
                   Point point, Fixed reach);

// Whether the ground is dry all the way from one point to another, as it must be for a pool to
// spread.
bool scent_pool_spreads(const Stage *stage, Point from, Point to);

// As scent_carries, for many points, once `field` has been readied at the nose by noise_spread.
bool scent_carries_in(DistanceField *field, const Stage *stage, const State *state, Point nose,
                      Point point);
