#include "game/solve/expansion.h"

#include "game/sim/tool_use.h"

#include <stdlib.h>

enum {
    MOST_SUBGOALS = 48,
    // Subgoals that are this close in time are much the same.
    LIKE_TICKS = 2 * TICKS_PER_SECOND,
    LONGEST_DELAY = 12 * TICKS_PER_SECOND,
};

void expansion_offer(Expansion *expansion, Subgoal subgoal) {
    const bool is_sampled = SUBGOAL_TYPES[subgoal.kind].is_sampled;
    Subgoal *worst = NULL;
    for (int i = 0; i < expansion->subgoals.count; i++) {
        Subgoal *other = &expansion->subgoals.items[i];
        if (!is_sampled && other->kind == subgoal.kind && other->subject == subgoal.subject &&
            other->thing == subgoal.thing && abs(other->tick - subgoal.tick) < LIKE_TICKS) {
            *other = subgoal_cost(&subgoal) < subgoal_cost(other) ? subgoal : *other;
            return;
        }
        worst = !worst || subgoal_cost(other) > subgoal_cost(worst) ? other : worst;
    }
    if (expansion->subgoals.count < MOST_SUBGOALS) {
        ARRAY_PUSH(expansion->arena, &expansion->subgoals, subgoal);
    } else if (worst && subgoal_cost(&subgoal) < subgoal_cost(worst)) {
        *worst = subgoal;
    }
}

int expansion_furthest(const Expansion *expansion) {
    int furthest = NO_ARRIVAL;
    int32_t lowest = INFINITE_COST;
    for (int i = 0; i < expansion->search->arrivals.count; i++) {
        const int32_t estimate = expansion_estimate(expansion, i);
        furthest = estimate < lowest ? i : furthest;
        lowest = int_min(lowest, estimate);
    }
    return furthest;
}

bool expansion_has_tool(const Expansion *expansion, Tool tool) {
    return expansion->search->start->player.tools[tool] > 0 &&
           options_allow(expansion->options, tool_verb(tool));
}

const State *expansion_state_at(const Expansion *expansion, Point place) {
    state_copy(expansion->sim->stage, expansion->sim->state, expansion->search->start);
    expansion->sim->state->player.position = place;
    expansion->sim->state->player.recovery_ticks = 0;
    expansion->sim->state->player.hiding_place = NO_PROP;
    return expansion->sim->state;
}

Ticks expansion_pick_tick(const Expansion *expansion, int index) {
    const Arrival *arrival = expansion_arrival(expansion, index);
    const Ticks longest = int_clamp(arrival->interval.last - arrival->tick, 0, LONGEST_DELAY);
    return arrival->tick + int_max(rng_between(expansion->rng, -longest, longest), 0);
}

Point expansion_scatter(const Expansion *expansion, Point centre, Fixed radius) {
    Rng *rng = expansion->rng;
    const Bearing bearing = DEGREES(rng_between(rng, 0, 359));
    const Fixed distance = rng_between(rng, 0, radius);
    return point_add(centre,
                     bearing_offset(bearing, int_max(distance, rng_between(rng, 0, radius))));
}

int expansion_arrival_round(const Expansion *expansion, Point centre, Fixed radius) {
    const NodeId node = nav_node(expansion->search->nav,
                                 lattice_nearest(expansion_scatter(expansion, centre, radius)));
    int soonest = node == NO_NODE ? NO_ARRIVAL : timed_search_first_at(expansion->search, node);
    for (int i = soonest; i != NO_ARRIVAL; i = expansion_arrival(expansion, i)->next) {
        soonest =
            expansion_arrival(expansion, i)->tick < expansion_arrival(expansion, soonest)->tick
                ? i
                : soonest;
    }
    return soonest;
}

NodeCursor expansion_nodes_near(const Expansion *expansion, Point point, Fixed distance) {
    return (NodeCursor){expansion->search, lattice_nearest(point),
                        .rings = distance / FIXED_HALF + 1};
}

NodeId expansion_next_node(NodeCursor *cursor) {
    const int side = 2 * cursor->rings + 1;
    while (cursor->next < side * side) {
        const int i = cursor->next++;
        const NodeId node =
            nav_node(cursor->search->nav, (Cell){cursor->middle.col + i % side - cursor->rings,
                                                 cursor->middle.row + i / side - cursor->rings});
        if (node != NO_NODE && timed_search_first_at(cursor->search, node) != NO_ARRIVAL) {
            return node;
        }
    }
    return NO_NODE;
}
