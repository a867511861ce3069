#include "game/solve/ambushes.h"

#include "game/solve/slack.h"

enum {
    // What each tick that a chance is short of ample slack adds to its cost.
    PENALTY_PER_TICK = 12,
    // Even the most cautious search takes a chance that lasts this long on either side.
    ENOUGH_ROOM = TICKS_PER_SECOND * 2 / 5,
};

// A move may stop this far short.
#define SHORTFALL FIXED_MILLI(50)

static bool has_chance(const Expansion *expansion, int guard, Point place, int sample) {
    const Stage *stage = expansion->forecast->stage;
    const State *state = forecast_state(expansion->forecast, sample);
    const Point away = point_sub(place, state->guards[guard].position);
    return senses_in_arms_reach(stage, state, guard,
                                point_add(place, point_with_length(away, SHORTFALL))) &&
           senses_is_unaware(state, guard, place);
}

// The ticks for which a chance that starts on a sample lasts.
static SafeInterval chance_from(const Expansion *expansion, int guard, Point place, int first) {
    int last = first;
    while (last + 1 < FORECAST_SAMPLES && has_chance(expansion, guard, place, last + 1)) {
        last++;
    }
    budget_spend(expansion->search->budget, last - first);
    // One that is there from the start cannot be come to too soon.
    return (SafeInterval){first > 0 ? first * SAMPLE_TICKS : -AMPLE_SLACK, last * SAMPLE_TICKS};
}

// As soon as there is room on both sides, and again later, since the moment may decide whether
// there is a way on.
static void offer_in_chance(Expansion *expansion, Subgoal subgoal, SafeInterval chance) {
    enum { MOMENTS = 3, TICKS_BETWEEN = 4 * TICKS_PER_SECOND };
    const Arrival *arrival = expansion_arrival(expansion, subgoal.arrival);
    const Ticks ideal = chance.first + int_min((chance.last - chance.first) / 2, AMPLE_SLACK);
    const Ticks soonest =
        int_clamp(ideal, arrival->tick, int_max(arrival->interval.last, arrival->tick));
    const Ticks least_room = int_min(expansion->caution.samples * SAMPLE_TICKS, ENOUGH_ROOM);
    for (int i = 0; i < MOMENTS; i++) {
        subgoal.tick = soonest + i * TICKS_BETWEEN;
        const Ticks room = int_min(subgoal.tick - chance.first, chance.last - subgoal.tick);
        const Ticks getaway = arrival->interval.last - subgoal.tick;
        if (room >= least_room && getaway >= 0) {
            subgoal.penalty = PENALTY_PER_TICK * int_max(AMPLE_SLACK - room, 0) +
                              int_max(AMPLE_SLACK - getaway, 0) + 2 * i * TICKS_BETWEEN;
            expansion_offer(expansion, subgoal);
        }
    }
}

void ambushes_offer(Expansion *expansion, Subgoal subgoal) {
    const TimedSearch *search = expansion->search;
    const Fixed reach = search->nav->stage->tuning.player_reach + FIXED_HALF;
    const int guard = subgoal.subject;
    for (int sample = 0; sample < FORECAST_SAMPLES && budget_spend(search->budget, 1); sample++) {
        const Guard *now = &forecast_state(expansion->forecast, sample)->guards[guard];
        const Guard *before =
            &forecast_state(expansion->forecast, int_max(sample - 1, 0))->guards[guard];
        if (sample > 0 && point_equal(now->position, before->position) &&
            now->facing == before->facing && now->task == before->task) {
            continue;
        }
        budget_spend(search->budget, 30);
        NodeCursor near = expansion_nodes_near(expansion, now->position, reach);
        for (NodeId node; (node = expansion_next_node(&near)) != NO_NODE;) {
            subgoal.place = nav_position(search->nav, node);
            if (!has_chance(expansion, guard, subgoal.place, sample) ||
                (sample > 0 && has_chance(expansion, guard, subgoal.place, sample - 1))) {
                continue;
            }
            const SafeInterval chance = chance_from(expansion, guard, subgoal.place, sample);
            for (subgoal.arrival = timed_search_first_at(search, node);
                 subgoal.arrival != NO_ARRIVAL;
                 subgoal.arrival = expansion_arrival(expansion, subgoal.arrival)->next) {
                offer_in_chance(expansion, subgoal, chance);
            }
        }
    }
}
