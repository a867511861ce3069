#include "game/solve/subgoals.h"

#include "game/sim/movement.h"
#include "game/sim/scent.h"
#include "game/solve/ambushes.h"
#include "game/solve/distractions.h"
#include "game/solve/goal_roles.h"
#include "game/solve/hiding_places.h"

enum { REST_TICKS = FORECAST_TICKS * 3 / 4, TICKS_PER_RINGING = 120 * TICKS_PER_SECOND };

// At once, and after some waits, since the moment may decide whether there is a way on.
static void offer_at_moments(Expansion *expansion, Subgoal subgoal) {
    static const int DELAY_SECONDS[] = {0, 3, 8};
    const TimedSearch *search = expansion->search;
    const Arrival *arrival = &search->arrivals.items[subgoal.arrival];
    const Ticks approach = timed_search_travel_ticks(
        search->nav->stage, nav_position(search->nav, arrival->node), subgoal.place, arrival->gait);
    // Loot is taken on the way to it, so it cannot wait.
    const int moments = subgoal.kind == SUBGOAL_TAKE ? 1 : COUNT_OF(DELAY_SECONDS);
    for (int i = 0; i < moments; i++) {
        const Ticks delay = DELAY_SECONDS[i] * TICKS_PER_SECOND;
        subgoal.tick = arrival->tick + approach + delay;
        subgoal.is_delayed = delay > 0;
        subgoal.penalty = 4 * approach + 2 * delay;
        if (i == 0 || subgoal.tick < arrival->interval.last) {
            expansion_offer(expansion, subgoal);
        }
    }
}

static void offer_approach(Expansion *expansion, Subgoal subgoal, const Approach *approach) {
    const TimedSearch *search = expansion->search;
    subgoal.place = approach->point;
    for (subgoal.arrival = timed_search_first_at(search, approach->node);
         subgoal.arrival != NO_ARRIVAL;
         subgoal.arrival = search->arrivals.items[subgoal.arrival].next) {
        offer_at_moments(expansion, subgoal);
    }
}

static void offer_goal(Expansion *expansion, int index, int32_t estimate) {
    const Goals *goals = &expansion->reachability->goals;
    const Goal *goal = &goals->list.items[index];
    if (goal->way == GOAL_POCKET) {
        ambushes_offer(expansion, (Subgoal){SUBGOAL_POCKET, goal_thing(goals->level, goal)->carrier,
                                            .estimate = estimate});
        return;
    }
    Subgoal subgoal = goal->way == GOAL_USE ? (Subgoal){SUBGOAL_WORK, goal->index,
                                                        .estimate = estimate, .thing = goal->kind}
                                            : (Subgoal){SUBGOAL_TAKE, index, .estimate = estimate};
    for (int i = goal->first; i < goal->end; i++) {
        offer_approach(expansion, subgoal, &goals->approaches.items[i]);
    }
}

static void offer_goals(Expansion *expansion, MoveSet move_set) {
    const Goals *goals = &expansion->reachability->goals;
    const Heuristic *heuristic = expansion->search->heuristic;
    const int furthest =
        goals->level->triggers.count > 0 ? expansion_furthest(expansion) : NO_ARRIVAL;
    const int32_t lowest =
        furthest == NO_ARRIVAL ? INFINITE_COST : expansion_estimate(expansion, furthest);
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        const int32_t estimate = heuristic->after_goal[i];
        const bool is_put_off = heuristic->kind == HEURISTIC_THOROUGH &&
                                estimate >= TICKS_PUT_OFF && lowest < TICKS_PUT_OFF;
        if (estimate == INFINITE_COST || is_put_off || goal->way == GOAL_ENTER) {
            continue;
        }
        const bool is_guess = heuristic->kind != HEURISTIC_THOROUGH && goal_is_errand(goals, goal);
        if (is_guess && move_set != MOVE_SET_PLAIN) {
            // Like a lamp that is doused, it is hoped to open the way from as far as can be got.
            offer_goal(expansion, i, int_min(estimate, lowest));
        } else if (!is_guess || goal->way == GOAL_WALK_OVER) {
            offer_goal(expansion, i, estimate);
        }
    }
    if (heuristic->via.node != NO_NODE) {
        offer_approach(expansion,
                       (Subgoal){SUBGOAL_TAKE, NO_GOAL, .estimate = heuristic->after_via},
                       &heuristic->via);
    }
}

// A room with a trigger is gone round if that is not much further, and above all one that rings a
// bell.
static void offer_room(Expansion *expansion, int arrival) {
    const Heuristic *heuristic = expansion->search->heuristic;
    const Point place = expansion_place(expansion, arrival);
    const Goal *room = tripwires_find(&heuristic->tripwires, expansion->search->nav, place);
    const bool rings = goal_rings_bell(heuristic->goals, heuristic->milestone.held, room);
    expansion_offer(expansion, (Subgoal){SUBGOAL_ENTER, room->index, arrival, place,
                                         expansion_arrival(expansion, arrival)->tick,
                                         .estimate = expansion_estimate(expansion, arrival),
                                         .penalty = rings ? TICKS_PER_RINGING : 0});
}

// Of two doors, the player uses the nearer.
static Point nearer_to_door(const TimedSearch *search, Point place, int index) {
    const Stage *stage = search->nav->stage;
    const Thing *door = level_thing(stage->level, THING_DOOR, index);
    const Body body = movement_body(stage, search->start, stage->tuning.player_radius);
    const Point to_middle = point_sub(point_midway(door->a, door->b), place);
    return body_slide(&body, place,
                      point_with_length(to_middle, int_min(point_length(to_middle), FIXED_HALF)));
}

static int rough_place(Point place) {
    const Cell cell = hex_at(place);
    return cell.row / 2 * MAP_SIZE_LIMIT + cell.col / 2;
}

static void offer_passage(Expansion *expansion, int arrival, const Passage *passage,
                          MoveSet move_set) {
    const TimedSearch *search = expansion->search;
    const int32_t *estimates = search->heuristic->of_node;
    Subgoal subgoal = {SUBGOAL_OPEN, timed_search_shut_door(search, passage), arrival,
                       passage->stand, .estimate = estimates[passage->to]};
    const bool is_shut = subgoal.subject != NO_DOOR;
    if (passage->kind == PASSAGE_DROP && !is_shut &&
        timed_search_first_at(search, passage->to) == NO_ARRIVAL) {
        subgoal.kind = SUBGOAL_DROP;
        subgoal.aim = passage->onward;
        subgoal.subject = rough_place(passage->stand);
    } else if (passage->kind != PASSAGE_DOOR && !is_shut) {
        return;
    } else if (!is_shut) {
        subgoal.kind = SUBGOAL_SHUT;
        subgoal.subject = passage->doors[0];
        subgoal.estimate = move_set == MOVE_SET_PLAIN ? INFINITE_COST : estimates[passage->from];
    } else if (passage->doors[1] != NO_DOOR) {
        subgoal.place = nearer_to_door(search, subgoal.place, subgoal.subject);
    }
    if (subgoal.estimate != INFINITE_COST && heuristic_allows(search->heuristic, passage)) {
        offer_at_moments(expansion, subgoal);
    }
}

// As far downhill as is safe, and best where it stays safe for as long as can be told.
static void offer_rest(Expansion *expansion) {
    const TimedSearch *search = expansion->search;
    const Ticks until = search->goal_tick == NEVER
                            ? REST_TICKS
                            : int_min(search->goal_tick + 10 * TICKS_PER_SECOND, REST_TICKS);
    Subgoal best = {.arrival = NO_ARRIVAL};
    for (int i = 0; i < search->arrivals.count; i++) {
        const Arrival *arrival = &search->arrivals.items[i];
        const Subgoal subgoal = {
            SUBGOAL_REST,
            0,
            i,
            nav_position(search->nav, arrival->node),
            search->ran_out_of_room ? arrival->tick : until,
            .estimate = search->heuristic->of_node[arrival->node],
            .penalty = arrival->interval.last < FORECAST_TICKS - 1 ? 10 * TICKS_PER_SECOND : 0};
        if (arrival->tick <= until && arrival->interval.last > subgoal.tick &&
            (best.arrival == NO_ARRIVAL || subgoal_cost(&subgoal) < subgoal_cost(&best)) &&
            !danger_pool_reaches(search->danger, arrival->node,
                                 (SafeInterval){arrival->tick, subgoal.tick})) {
            best = subgoal;
        }
    }
    if (best.arrival != NO_ARRIVAL) {
        expansion_offer(expansion, best);
    }
    if (search->latest_start >= until) {
        const int furthest = expansion_furthest(expansion);
        expansion_offer(
            expansion,
            (Subgoal){SUBGOAL_REST, 1, NO_ARRIVAL, search->start->player.position, until,
                      .estimate =
                          furthest == NO_ARRIVAL ? 0 : expansion_estimate(expansion, furthest)});
    }
}

// The quickest way is seldom through water, so a player who may be tracked has to be sent there.
static void offer_wading(Expansion *expansion) {
    const TimedSearch *search = expansion->search;
    const Stage *stage = search->nav->stage;
    for (int i = 0; i < search->arrivals.count; i++) {
        const Arrival *arrival = expansion_arrival(expansion, i);
        const Point place = expansion_place(expansion, i);
        if (arrival->parent != NO_ARRIVAL && !scent_holds_at(stage, search->start, place) &&
            scent_holds_at(stage, search->start, expansion_place(expansion, arrival->parent))) {
            expansion_offer(expansion,
                            (Subgoal){SUBGOAL_WADE, rough_place(place), i, place, arrival->tick,
                                      .estimate = expansion_estimate(expansion, i)});
        }
    }
    budget_spend(search->budget, search->arrivals.count);
}

void subgoals_list(Expansion *expansion, MoveSet move_set) {
    const TimedSearch *search = expansion->search;
    offer_goals(expansion, move_set);
    for (int i = 0; i < search->arrivals.count; i++) {
        if (tripwires_at(&search->heuristic->tripwires, search->arrivals.items[i].node) ==
            TRIP_ROOM) {
            offer_room(expansion, i);
            continue;
        }
        for (PassageRange out = nav_passages_from(search->nav, search->arrivals.items[i].node);
             out.first != out.end; out.first++) {
            offer_passage(expansion, i, out.first, move_set);
        }
    }
    offer_rest(expansion);
    if (search->nav->stage->hounds.count > 0 && expansion->caution.scent == SCENT_CARE_NONE) {
        offer_wading(expansion);
    }
    if (move_set != MOVE_SET_PLAIN) {
        hiding_places_offer(expansion);
        distractions_offer(expansion, move_set);
    }
}
