#include "game/solve/descent.h"

#include "game/sim/movement.h"
#include "game/sim/player.h"

enum { NEARBY_NODES = 3, MOST_PLACES = 20 };

#define ELBOW_ROOM FIXED_MILLI(30)

// The best node to go straight to, and the estimate by way of it.
static NodeId best_nearby(const Heuristic *heuristic, NavGraph *nav, const State *state, Point from,
                          int32_t *estimate) {
    NodeId nearby[NEARBY_NODES];
    NodeId best = NO_NODE;
    *estimate = INFINITE_COST;
    for (int i = nav_nearby(nav, state_filter(nav->stage, state, LAYER_BODY), from, nearby,
                            NEARBY_NODES) -
                 1;
         i >= 0; i--) {
        const int32_t onward = heuristic->of_node[nearby[i]];
        const int32_t there = fixed_scale(point_distance(from, nav_position(nav, nearby[i])),
                                          TICKS_PER_SECOND, player_top_speed(&nav->stage->tuning));
        if (onward < *estimate - there) {
            *estimate = onward + there;
            best = nearby[i];
        }
    }
    return best;
}

int32_t descent_estimate(const Heuristic *heuristic, NavGraph *nav, const State *state,
                         Point place) {
    int32_t estimate = 0;
    best_nearby(heuristic, nav, state, place, &estimate);
    return estimate;
}

static bool is_shut(const Stage *stage, const State *state, const Passage *passage) {
    for (int i = 0; i < PASSAGE_DOORS && passage->doors[i] != NO_DOOR; i++) {
        if (!state_flag(stage, state, FLAG_DOOR_OPEN, passage->doors[i])) {
            return true;
        }
    }
    return false;
}

Descent descent_next(const Heuristic *heuristic, NavGraph *nav, const State *state) {
    const Point from = state->player.position;
    Descent descent = {.place = from};
    Point places[MOST_PLACES + 3];
    int count = 0;
    NodeId node = best_nearby(heuristic, nav, state, from, &(int32_t){0});
    while (node != NO_NODE && count < MOST_PLACES && !descent.ends_in_use) {
        const Passage *passage = NULL;
        const NodeId next = heuristic_descend(heuristic, nav, node, &passage);
        places[count++] = nav_position(nav, node);
        if (next == NO_NODE) {
            const Approach *approach = heuristic_destination(heuristic, nav, node).approach;
            places[count++] = approach ? approach->point : nav_position(nav, node);
        } else if (passage) {
            places[count++] = passage->stand;
            descent.ends_in_use = passage_is_leap(passage) || is_shut(nav->stage, state, passage);
            places[count] = passage->onward;
            count += !descent.ends_in_use;
        }
        node = next;
    }
    const Body body = movement_body(nav->stage, state, nav->stage->tuning.player_radius);
    int chosen = count - 1;
    // Near at hand a wall may be brushed, or there would be no way on from beside one.
    while (chosen > 0 &&
           !walls_sweep_clear(body.walls, body.filter, from, places[chosen],
                              body.radius + (point_within(from, places[chosen], FIXED_MILLI(1500))
                                                 ? -2 * ELBOW_ROOM
                                                 : ELBOW_ROOM))) {
        chosen--;
    }
    descent.place = count > 0 ? plan_round(places[chosen]) : from;
    descent.ends_in_use &= chosen == count - 1;
    return descent;
}
