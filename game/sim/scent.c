#include "game/sim/scent.h"

#include "game/sim/noise.h"
#include "game/sim/smoke.h"

bool scent_holds_at(const Stage *stage, const State *state, Point point) {
    return !level_terrain_at(stage->level, point)->wet && !smoke_covers(stage, state, point);
}

static int slot_of(const Stage *stage, Ticks tick) {
    return tick / scent_spacing(stage) % SCENT_MARKS;
}

void scent_step(Sim *sim, Point from) {
    const Stage *stage = sim->stage;
    State *state = sim->state;
    Scent *scent = &state->scent;
    const Point player = state->player.position;
    const bool holds = scent_holds_at(stage, state, player);
    // Each step takes its own length off the pool, so shuffling about does not shake it off.
    const Fixed growth = point_equal(from, player)
                             ? stage->tuning.pool_radius / stage->tuning.pool_time + 1
                             : -point_distance(from, player);
    scent->pool = holds ? int_clamp(scent->pool + growth, 0, stage->tuning.pool_radius) : 0;
    if (state->tick % scent_spacing(stage) == 0) {
        scent->marks[slot_of(stage, state->tick)] =
            holds ? (ScentMark){player, state->tick} : (ScentMark){0};
    }
}

const ScentMark *scent_mark_of(const Stage *stage, const State *state, Ticks tick) {
    const ScentMark *mark = &state->scent.marks[slot_of(stage, tick)];
    return mark->tick == tick && scent_mark_is_fresh(stage, state, mark) ? mark : NULL;
}

bool scent_mark_covers(const Stage *stage, const State *state, const ScentMark *mark, Point point) {
    return point_within(mark->position, point, stage->tuning.scent_width) &&
           scent_mark_is_fresh(stage, state, mark) && scent_holds_at(stage, state, point) &&
           walls_line_clear(&stage->walls, state_filter(stage, state, LAYER_BODY), mark->position,
                            point);
}

bool scent_carries_in(DistanceField *field, const Stage *stage, const State *state, Point nose,
                      Point point) {
    return distance_field_at(field, point) != OUT_OF_REACH &&
           !level_terrain_at(stage->level, point)->wet && !smoke_blocks(stage, state, nose, point);
}

bool scent_carries(DistanceField *field, const Stage *stage, const State *state, Point nose,
                   Point point, Fixed reach) {
    if (reach <= 0 || !point_within(nose, point, reach)) {
        return false;
    }
    noise_spread(field, stage, state, nose, reach);
    return scent_carries_in(field, stage, state, nose, point);
}

bool scent_pool_spreads(const Stage *stage, Point from, Point to) {
    const int steps = point_distance(from, to) / (FIXED_ONE / 4) + 1;
    for (int i = 0; i <= steps; i++) {
        if (level_terrain_at(stage->level,
                             point_add(from, point_scale(point_sub(to, from), i, steps)))
                ->wet) {
            return false;
        }
    }
    return true;
}
