#include "game/solve/frontier.h"

#include "game/sim/scent.h"

enum { SAMPLES_BETWEEN_LOOKS = 16 };

Frontier frontier_find(Arena *arena, const Expansion *expansion) {
    const TimedSearch *search = expansion->search;
    Frontier frontier = {0};
    for (int i = 0; i < search->arrivals.count; i++) {
        const NodeId node = expansion_arrival(expansion, i)->node;
        NodeId links[MOST_LINKS];
        bool is_lowest = true;
        for (int j = nav_links(search->nav, node, links) - 1; j >= 0; j--) {
            is_lowest &= search->heuristic->of_node[links[j]] >= expansion_estimate(expansion, i) ||
                         timed_search_first_at(search, links[j]) == NO_ARRIVAL;
        }
        if (is_lowest) {
            ARRAY_PUSH(arena, &frontier, i);
        }
    }
    budget_spend(search->budget, search->arrivals.count);
    return frontier;
}

int frontier_pick(const Expansion *expansion, const Frontier *frontier) {
    int best = NO_ARRIVAL;
    int64_t least = INT64_MAX;
    for (int draws = rng_between(expansion->rng, 1, 8); draws > 0; draws--) {
        const int arrival = frontier->items[rng_between(expansion->rng, 0, frontier->count - 1)];
        const int64_t cost = 8 * (int64_t)expansion_estimate(expansion, arrival) +
                             expansion_arrival(expansion, arrival)->tick;
        best = cost < least ? arrival : best;
        least = cost < least ? cost : least;
    }
    return best;
}

WayOn frontier_way_on(const Expansion *expansion, NodeId node) {
    const TimedSearch *search = expansion->search;
    const Passage *passage = NULL;
    WayOn way = {0};
    for (; node != NO_NODE && way.count < WAY_NODES;
         node = heuristic_descend(search->heuristic, search->nav, node, &passage)) {
        way.places[way.count++] = nav_position(search->nav, node);
    }
    return way;
}

int frontier_watchfulness(const Stage *stage, const State *state, int guard, Point place) {
    const GaitSet gaits = senses_gaits(stage, state, guard, place);
    const Fixed smell = scent_nose_reach(stage, state, guard);
    const bool may_smell = smell > 0 && point_within(state->guards[guard].position, place, smell) &&
                           scent_holds_at(stage, state, place);
    // A place that can be crept through counts for little.
    return gaits == ALL_GAITS || may_smell ? 4 : gaits != 0;
}

int frontier_watcher(const Expansion *expansion, const WayOn *way, Rng *rng) {
    const Stage *stage = expansion->forecast->stage;
    int chosen = NO_GUARD;
    int most = 0;
    for (int guard = 0; guard < stage->level->guards.count; guard++) {
        int watching = 0;
        for (int sample = 0; sample < FORECAST_SAMPLES; sample += SAMPLES_BETWEEN_LOOKS) {
            for (int i = 0; i < way->count; i += 2) {
                const State *state = forecast_state(expansion->forecast, sample);
                watching +=
                    frontier_watchfulness(stage, state, guard, way->places[i]) * (WAY_NODES - i);
            }
        }
        watching = rng ? rng_between(rng, watching > 0, watching) : watching;
        chosen = watching > most ? guard : chosen;
        most = int_max(most, watching);
        budget_spend(expansion->search->budget, 50);
    }
    return chosen;
}
