#include "game/solve/hiding_places.h"

#include "game/sim/use.h"

// Whether a node's next safe interval after an arrival is one that the search did not get into.
static bool gains_by_hiding(const TimedSearch *search, const Arrival *arrival) {
    if (arrival->interval.last >= FORECAST_TICKS - 1) {
        return false;
    }
    const SafeInterval next =
        danger_safe_interval(search->danger, arrival->node, arrival->interval.last + 1);
    for (int i = timed_search_first_at(search, arrival->node); i != NO_ARRIVAL;
         i = search->arrivals.items[i].next) {
        if (search->arrivals.items[i].interval.last == next.last && next.first <= next.last) {
            return false;
        }
    }
    return true;
}

// `estimate` is of the furthest that the search got, which hiding is hoped to better.
static void offer_place(Expansion *expansion, int index, int32_t estimate) {
    const TimedSearch *search = expansion->search;
    const Stage *stage = search->nav->stage;
    const Prop *prop = &stage->level->props.list.items[index];
    const Fixed size = FIXED_MILLI(int_max(prop->kind->width, prop->kind->depth));
    NodeCursor near =
        expansion_nodes_near(expansion, prop->position, size / 2 + stage->tuning.player_reach);
    for (NodeId node; (node = expansion_next_node(&near)) != NO_NODE;) {
        const Point place = nav_position(search->nav, node);
        const Use use = use_available(stage, expansion_state_at(expansion, place));
        budget_spend(search->budget, 20);
        if (use.kind != USE_HIDE || use.subject != index) {
            continue;
        }
        // Nearer is better, as a move stops a little short.
        const int32_t penalty =
            search->heuristic->of_node[node] - estimate +
            fixed_mul(point_distance(place, use.position), 2 * TICKS_PER_SECOND);
        for (int i = timed_search_first_at(search, node); i != NO_ARRIVAL;
             i = expansion_arrival(expansion, i)->next) {
            const Arrival *arrival = expansion_arrival(expansion, i);
            if (gains_by_hiding(search, arrival)) {
                expansion_offer(expansion, (Subgoal){SUBGOAL_HIDE, index, i, place, arrival->tick,
                                                     .estimate = estimate, .penalty = penalty});
            }
        }
    }
}

void hiding_places_offer(Expansion *expansion) {
    const Stage *stage = expansion->sim->stage;
    const bool may_hide =
        stage->hiding_places.count > 0 && options_allow(expansion->options, VERB_HIDING);
    const int furthest = may_hide ? expansion_furthest(expansion) : NO_ARRIVAL;
    for (int i = 0; i < stage->hiding_places.count && furthest != NO_ARRIVAL &&
                    budget_spend(expansion->search->budget, 5);
         i++) {
        const int prop = stage->hiding_places.items[i];
        // From that one the search could already set out at any time.
        if (prop != expansion->search->start->player.hiding_place) {
            offer_place(expansion, prop, expansion_estimate(expansion, furthest));
        }
    }
}
