#include "game/solve/errands.h"

#include "game/sim/ground.h"
#include "game/solve/gambits.h"

#include <stdlib.h>

enum {
    MOST_ERRANDS = 48,
    // Errands that are this close in time are much the same.
    LIKE_TICKS = 2 * TICKS_PER_SECOND,
    // The way still to go counts for this much more than the time spent, so the search presses on.
    ESTIMATE_WEIGHT = 4,
    REST_TICKS = FORECAST_TICKS * 3 / 4,
};

int64_t errand_cost(const Errand *errand) {
    static const int SECONDS_OF_DOUBT[ERRAND_KIND_COUNT] = {
        [ERRAND_OPEN] = 2,   [ERRAND_DROP] = 15, [ERRAND_REST] = 10, [ERRAND_DOUSE] = 8,
        [ERRAND_THROW] = 12, [ERRAND_SHUT] = 20, [ERRAND_DASH] = 20};
    return errand->tick + (int64_t)ESTIMATE_WEIGHT * errand->estimate + errand->doubt +
           (int64_t)SECONDS_OF_DOUBT[errand->kind] * TICKS_PER_SECOND;
}

void errands_offer(Survey *survey, Errand errand) {
    const bool is_sampled = errand.kind == ERRAND_THROW || errand.kind == ERRAND_DASH;
    Errand *worst = NULL;
    for (int i = 0; i < survey->errands.count; i++) {
        Errand *other = &survey->errands.items[i];
        if (!is_sampled && other->kind == errand.kind && other->subject == errand.subject &&
            abs(other->tick - errand.tick) < LIKE_TICKS) {
            *other = errand_cost(&errand) < errand_cost(other) ? errand : *other;
            return;
        }
        worst = !worst || errand_cost(other) > errand_cost(worst) ? other : worst;
    }
    if (survey->errands.count < MOST_ERRANDS) {
        ARRAY_PUSH(survey->arena, &survey->errands, errand);
    } else if (worst && errand_cost(&errand) < errand_cost(worst)) {
        *worst = errand;
    }
}

// At once, and after some waits, since the moment may decide whether there is a way on.
static void offer_at_moments(Survey *survey, Errand errand) {
    static const int DELAY_SECONDS[] = {0, 3, 8};
    const Scout *scout = survey->scout;
    const Arrival *arrival = &scout->arrivals.items[errand.arrival];
    const Ticks approach =
        scout_travel_ticks(scout->chart->stage, chart_position(scout->chart, arrival->node),
                           errand.place, arrival->gait);
    // Loot is taken on the way to it, so it cannot wait.
    const int moments = errand.kind == ERRAND_TAKE ? 1 : COUNT_OF(DELAY_SECONDS);
    for (int i = 0; i < moments; i++) {
        const Ticks delay = DELAY_SECONDS[i] * TICKS_PER_SECOND;
        errand.tick = arrival->tick + approach + delay;
        errand.is_delayed = delay > 0;
        errand.doubt = 4 * approach + 2 * delay;
        if (i == 0 || errand.tick < arrival->lull.last) {
            errands_offer(survey, errand);
        }
    }
}

static void offer_goals(Survey *survey) {
    const Goals *goals = &survey->ways->goals;
    const Scout *scout = survey->scout;
    for (int i = 0; i < goals->list.count; i++) {
        const int32_t estimate = scout->prospect->after_goal[i];
        for (int j = goals->list.items[i].first;
             j < goals->list.items[i].end && estimate != HOPELESS; j++) {
            const Approach *approach = &goals->approaches.items[j];
            for (int arrival = scout_first_at(scout, approach->node); arrival != NO_ARRIVAL;
                 arrival = scout->arrivals.items[arrival].next) {
                offer_at_moments(survey, (Errand){ERRAND_TAKE, i, arrival, approach->point,
                                                  .estimate = estimate});
            }
        }
    }
}

// Of two doors, the player uses the nearer.
static Point nearer_to_door(const Scout *scout, Point place, int index) {
    const Stage *stage = scout->chart->stage;
    const Door *door = &stage->level->doors.items[index];
    const Body body = ground_body(stage, scout->start, stage->tuning.player_radius);
    const Point to_middle = point_sub(point_scale(point_add(door->a, door->b), 1, 2), place);
    return body_slide(&body, place,
                      point_with_length(to_middle, int_min(point_length(to_middle), FIXED_HALF)));
}

static void offer_passage(Survey *survey, int arrival, const Passage *passage, Daring daring) {
    const Scout *scout = survey->scout;
    const int32_t *estimates = scout->prospect->of_node;
    Errand errand = {ERRAND_OPEN, scout_shut_door(scout, passage), arrival, passage->stand,
                     .estimate = estimates[passage->to]};
    const bool is_shut = errand.subject != NO_DOOR;
    if (passage->kind == PASSAGE_DROP && !is_shut &&
        scout_first_at(scout, passage->to) == NO_ARRIVAL) {
        const Cell cell = hex_at(passage->stand);
        errand.kind = ERRAND_DROP;
        errand.aim = passage->onward;
        errand.subject = cell.row / 2 * MAP_SIZE_LIMIT + cell.col / 2;
    } else if (passage->kind != PASSAGE_DOOR && !is_shut) {
        return;
    } else if (!is_shut) {
        errand.kind = ERRAND_SHUT;
        errand.subject = passage->doors[0];
        errand.estimate = daring == DARING_PLAIN ? HOPELESS : estimates[passage->from];
    } else if (passage->doors[1] != NO_DOOR) {
        errand.place = nearer_to_door(scout, errand.place, errand.subject);
    }
    if (errand.estimate != HOPELESS && prospect_allows(scout->prospect, scout->chart, passage)) {
        offer_at_moments(survey, errand);
    }
}

// As far downhill as is safe, and best where it stays safe for as long as can be told.
static void offer_rest(Survey *survey) {
    const Scout *scout = survey->scout;
    const Ticks until = scout->goal_tick == NEVER
                            ? REST_TICKS
                            : int_min(scout->goal_tick + 10 * TICKS_PER_SECOND, REST_TICKS);
    Errand best = {.arrival = NO_ARRIVAL};
    for (int i = 0; i < scout->arrivals.count; i++) {
        const Arrival *arrival = &scout->arrivals.items[i];
        const Errand errand = {
            ERRAND_REST,
            0,
            i,
            chart_position(scout->chart, arrival->node),
            scout->ran_out_of_room ? arrival->tick : until,
            .estimate = scout->prospect->of_node[arrival->node],
            .doubt = arrival->lull.last < FORECAST_TICKS - 1 ? 10 * TICKS_PER_SECOND : 0};
        if (arrival->tick <= until && arrival->lull.last > errand.tick &&
            (best.arrival == NO_ARRIVAL || errand_cost(&errand) < errand_cost(&best))) {
            best = errand;
        }
    }
    if (best.arrival != NO_ARRIVAL) {
        errands_offer(survey, best);
    }
}

void errands_think_of(Survey *survey, Daring daring) {
    const Scout *scout = survey->scout;
    offer_goals(survey);
    for (int i = 0; i < scout->arrivals.count; i++) {
        for (PassageRange out = chart_passages_from(scout->chart, scout->arrivals.items[i].node);
             out.first != out.end; out.first++) {
            offer_passage(survey, i, out.first, daring);
        }
    }
    offer_rest(survey);
    if (daring != DARING_PLAIN) {
        gambits_offer(survey, daring);
    }
}

int errands_furthest(const Scout *scout) {
    int furthest = NO_ARRIVAL;
    int32_t lowest = HOPELESS;
    for (int i = 0; i < scout->arrivals.count; i++) {
        const int32_t estimate = scout->prospect->of_node[scout->arrivals.items[i].node];
        furthest = estimate < lowest ? i : furthest;
        lowest = int_min(lowest, estimate);
    }
    return furthest;
}
