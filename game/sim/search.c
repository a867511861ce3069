#include "game/sim/search.h"

#include "game/sim/hiding.h"
#include "game/sim/travel.h"
#include "game/sim/vision.h"

#include <assert.h>

enum { PAUSE_TICKS = TICKS_PER_SECOND * 3 / 2 };

// A search covers a block of cells round the last known place.
enum { RADIUS = 3, SIDE = 2 * RADIUS + 1, SPOTS = SIDE * SIDE };
static_assert(SPOTS <= 64, "a guard has a bit for each spot");

// And of those, only the ones within this long a walk of it.
#define FURTHEST_WALK FIXED_MILLI(4500)

// Standing on one spot, a guard has looked into those that are this near.
#define SEEN_FROM FIXED_MILLI(1100)

// What a spot is worth, beside the hexes that it takes to get there.
enum { WORTH_GRASS = 5, WORTH_BEHIND_COVER = 4, MOST_JITTER = 2 };

bool search_look_about(const GuardTuning *tuning, Guard *guard, Ticks ticks) {
    // A look to the left, and a longer one to the right. Each is shown first, like any turn.
    const Ticks elapsed = guard->pause_ticks++;
    if (elapsed == 0 || elapsed == ticks / 2) {
        guard->intent = bearing_wrap(guard->facing + DEGREES(elapsed == 0 ? -60 : 120));
        guard->warned_ticks = 0;
    }
    return travel_turn(tuning, guard, guard->intent, URGENCY_PATROL) && elapsed >= ticks;
}

static Cell spot_cell(const Guard *guard, int spot) {
    const Cell middle = hex_at(guard->last_known);
    return (Cell){middle.col + spot % SIDE - RADIUS, middle.row + spot / SIDE - RADIUS};
}

// Guards who can see each other do not both go to one place.
static bool is_taken(const Sim *sim, const Guard *guard, Point place) {
    return guard->neighbour != NO_GUARD &&
           point_within(sim->state->guards[guard->neighbour].goal, place, SEEN_FROM);
}

static Fixed worth_of(Sim *sim, const Guard *guard, Cell cell) {
    const Stage *stage = sim->stage;
    const Point place = hex_centre(cell);
    Fixed worth = rng_between(&sim->state->rng, 0, MOST_JITTER * FIXED_ONE);
    if (level_terrain_at(stage->level, place)->hides) {
        worth += WORTH_GRASS * FIXED_ONE;
    } else if (!walls_line_clear(&stage->walls,
                                 vision_filter(stage, sim->state, guard->position, SIGHT_LOW),
                                 guard->position, place)) {
        worth += WORTH_BEHIND_COVER * FIXED_ONE;
    }
    return worth - point_distance(guard->position, place);
}

static Point choose_spot(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    Guard *guard = &sim->state->guards[index];
    distance_field_from(sim->field, state_route_filter(stage, sim->state, index), guard->last_known,
                        FURTHEST_WALK);
    Point best = guard->position;
    if (hiding_choose(sim, index, &best)) {
        return best;
    }
    Fixed best_worth = INT32_MIN;
    for (int spot = 0; spot < SPOTS; spot++) {
        const Cell cell = spot_cell(guard, spot);
        const Point place = hex_centre(cell);
        const TerrainType *terrain = map_terrain(&stage->level->map, cell);
        if (point_within(guard->position, place, SEEN_FROM) || point_equal(guard->goal, place)) {
            guard->searched |= UINT64_C(1) << spot;
        }
        if (guard->searched >> spot & 1 || !terrain_is_open(terrain) ||
            is_taken(sim, guard, place)) {
            continue;
        }
        const Fixed worth = worth_of(sim, guard, cell);
        if (worth > best_worth && distance_field_at(sim->field, place) != OUT_OF_REACH) {
            best = place;
            best_worth = worth;
        }
    }
    return best;
}

void search_step(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (hiding_rummage(sim, index)) {
        return;
    }
    if (!guard->arrived) {
        travel_step(sim, index, URGENCY_PATROL);
    } else if (search_look_about(&sim->stage->guard_tunings[index], guard, PAUSE_TICKS)) {
        guard->pause_ticks = 0;
        travel_set_goal(guard, choose_spot(sim, index));
    }
}
