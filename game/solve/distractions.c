#include "game/solve/distractions.h"

#include "game/sim/noise.h"
#include "game/sim/throw.h"
#include "game/solve/plan.h"

enum {
    THROWS = 10,
    AIMS_PER_THROW = 32,
    DASHES = 14,
    // How many nodes of the way on are to be got clear.
    WAY_NODES = 14,
    SAMPLES_BETWEEN_LOOKS = 16,
    LONGEST_DELAY = 12 * TICKS_PER_SECOND,
};

typedef ARRAY(int) Frontier; // arrivals from which the next node downhill was never reached

typedef struct WayOn {
    Point places[WAY_NODES];
    int count;
} WayOn;

static const Arrival *arrival_at(const Expansion *expansion, int index) {
    return &expansion->search->arrivals.items[index];
}

static Point place_of(const Expansion *expansion, int arrival) {
    return nav_position(expansion->search->nav, arrival_at(expansion, arrival)->node);
}

static int32_t estimate_of(const Expansion *expansion, int arrival) {
    return expansion->search->heuristic->of_node[arrival_at(expansion, arrival)->node];
}

// It includes goals, since the trouble may be in getting away from one.
static Frontier find_frontier(Arena *arena, const Expansion *expansion) {
    const TimedSearch *search = expansion->search;
    Frontier frontier = {0};
    for (int i = 0; i < search->arrivals.count; i++) {
        const NodeId node = arrival_at(expansion, i)->node;
        NodeId links[MOST_LINKS];
        bool is_lowest = true;
        for (int j = nav_links(search->nav, node, links) - 1; j >= 0; j--) {
            is_lowest &= search->heuristic->of_node[links[j]] >= estimate_of(expansion, i) ||
                         timed_search_first_at(search, links[j]) == NO_ARRIVAL;
        }
        if (is_lowest) {
            ARRAY_PUSH(arena, &frontier, i);
        }
    }
    budget_spend(search->budget, search->arrivals.count);
    return frontier;
}

// At random, but most often one that is far downhill and soon reached.
static int pick(const Expansion *expansion, const Frontier *frontier) {
    int best = NO_ARRIVAL;
    int64_t least = INT64_MAX;
    for (int draws = rng_between(expansion->rng, 1, 8); draws > 0; draws--) {
        const int arrival = frontier->items[rng_between(expansion->rng, 0, frontier->count - 1)];
        const int64_t cost =
            8 * (int64_t)estimate_of(expansion, arrival) + arrival_at(expansion, arrival)->tick;
        best = cost < least ? arrival : best;
        least = cost < least ? cost : least;
    }
    return best;
}

// At once half of the time.
static Ticks pick_tick(const Expansion *expansion, int index) {
    const Arrival *arrival = arrival_at(expansion, index);
    const Ticks longest = int_clamp(arrival->interval.last - arrival->tick, 0, LONGEST_DELAY);
    return arrival->tick + int_max(rng_between(expansion->rng, -longest, longest), 0);
}

static WayOn way_on(const Expansion *expansion, NodeId node) {
    const TimedSearch *search = expansion->search;
    const Passage *passage = NULL;
    WayOn way = {0};
    for (; node != NO_NODE && way.count < WAY_NODES;
         node = heuristic_descend(search->heuristic, search->nav, node, &passage)) {
        way.places[way.count++] = nav_position(search->nav, node);
    }
    return way;
}

// With `rng`, it is any who watches, by how much they do.
static int choose_watcher(const Expansion *expansion, const WayOn *way, Rng *rng) {
    const Stage *stage = expansion->forecast->stage;
    int chosen = NO_GUARD;
    int most = 0;
    for (int guard = 0; guard < stage->level->guards.count; guard++) {
        int watching = 0;
        for (int sample = 0; sample < FORECAST_SAMPLES; sample += SAMPLES_BETWEEN_LOOKS) {
            for (int i = 0; i < way->count; i += 2) {
                const GaitSet gaits = senses_gaits(
                    stage, forecast_state(expansion->forecast, sample), guard, way->places[i]);
                // A place that can be crept through counts for little.
                watching += (gaits == ALL_GAITS ? 4 : gaits != 0) * (WAY_NODES - i);
            }
        }
        watching = rng ? rng_between(rng, watching > 0, watching) : watching;
        chosen = watching > most ? guard : chosen;
        most = int_max(most, watching);
        budget_spend(expansion->search->budget, 50);
    }
    return chosen;
}

int distractions_blocker(const Expansion *expansion, NodeId node) {
    const WayOn way = way_on(expansion, node);
    return choose_watcher(expansion, &way, NULL);
}

// The simulation's state, with the player put somewhere.
static const State *with_player_at(const Expansion *expansion, Point place) {
    state_copy(expansion->sim->stage, expansion->sim->state, expansion->search->start);
    expansion->sim->state->player.position = place;
    expansion->sim->state->player.recovery_ticks = 0;
    return expansion->sim->state;
}

static void offer_douse(Expansion *expansion, const Frontier *frontier, ThingKind kind, int index) {
    const TimedSearch *search = expansion->search;
    const Stage *stage = search->nav->stage;
    const Light light = light_of_thing(stage, kind, index);
    const Point flame = light.position;
    Subgoal subgoal = {SUBGOAL_DOUSE, index, .estimate = INFINITE_COST, .thing = kind};
    for (int i = 0; i < frontier->count; i += frontier->count / 64 + 1) {
        const Fixed beyond_light =
            point_distance(place_of(expansion, frontier->items[i]), flame) - light.radius;
        subgoal.estimate =
            int_min(subgoal.estimate, estimate_of(expansion, frontier->items[i]) +
                                          fixed_mul(int_max(beyond_light, 0), TICKS_PER_SECOND));
    }
    const Cell middle = lattice_nearest(flame);
    const int rings = stage->tuning.player_reach / FIXED_HALF + 1;
    for (int i = 0; i < (2 * rings + 1) * (2 * rings + 1); i++) {
        const NodeId node = nav_node(search->nav, (Cell){middle.col + i % (2 * rings + 1) - rings,
                                                         middle.row + i / (2 * rings + 1) - rings});
        subgoal.arrival = node == NO_NODE ? NO_ARRIVAL : timed_search_first_at(search, node);
        if (subgoal.arrival == NO_ARRIVAL) {
            continue;
        }
        // Nearer is better, as a move stops a little short.
        subgoal.place = nav_position(search->nav, node);
        subgoal.penalty = fixed_mul(point_distance(subgoal.place, flame), 2 * TICKS_PER_SECOND);
        const Use use = use_available(stage, with_player_at(expansion, subgoal.place));
        for (; plan_use_douses(&use) && use.thing == kind && use.subject == index &&
               subgoal.arrival != NO_ARRIVAL;
             subgoal.arrival = arrival_at(expansion, subgoal.arrival)->next) {
            subgoal.tick = arrival_at(expansion, subgoal.arrival)->tick;
            subgoals_offer(expansion, subgoal);
        }
    }
}

// A good throw sends the guard far from the way on, with its back to it, and is made from near by.
static Fixed worth_of_throw(const WayOn *way, Point guard, const Subgoal *throw) {
    Fixed clearance = int_min(point_distance(throw->aim, throw->place), 6 * FIXED_ONE);
    int behind = 0;
    for (int i = 0; i < way->count; i++) {
        clearance = int_min(clearance, point_distance(throw->aim, way->places[i]));
        behind +=
            point_dot(point_sub(throw->aim, guard), point_sub(way->places[i], throw->aim)) < 0;
    }
    return clearance + 3 * FIXED_ONE * behind / int_max(way->count, 1) -
           point_distance(throw->place, way->places[0]) / 3 -
           throw->tick * (FIXED_ONE / (8 * TICKS_PER_SECOND));
}

static Point scatter(Rng *rng, Point centre, Fixed radius) {
    const Bearing bearing = DEGREES(rng_between(rng, 0, 359));
    const Fixed distance = rng_between(rng, 0, radius);
    return point_add(centre,
                     bearing_offset(bearing, int_max(distance, rng_between(rng, 0, radius))));
}

// The soonest arrival at a node somewhere round a place, or NO_ARRIVAL.
static int arrival_round(const Expansion *expansion, Point centre, Fixed radius) {
    const NodeId node =
        nav_node(expansion->search->nav, lattice_nearest(scatter(expansion->rng, centre, radius)));
    int soonest = node == NO_NODE ? NO_ARRIVAL : timed_search_first_at(expansion->search, node);
    for (int i = soonest; i != NO_ARRIVAL; i = arrival_at(expansion, i)->next) {
        soonest =
            arrival_at(expansion, i)->tick < arrival_at(expansion, soonest)->tick ? i : soonest;
    }
    return soonest;
}

static void offer_throw(Expansion *expansion, int stopped) {
    const Stage *stage = expansion->sim->stage;
    const WayOn way = way_on(expansion, arrival_at(expansion, stopped)->node);
    const int guard = choose_watcher(expansion, &way, expansion->rng);
    Subgoal best = {.arrival = NO_ARRIVAL};
    Fixed best_worth = INT32_MIN;
    for (int i = 0; i < AIMS_PER_THROW && guard != NO_GUARD; i++) {
        Subgoal throw = {SUBGOAL_THROW, guard, .estimate = estimate_of(expansion, stopped)};
        throw.arrival = i % 4 == 0 ? stopped
                                   : arrival_round(expansion, way.places[0],
                                                   stage->tuning.throw_range * (i % 4) / 2);
        if (throw.arrival == NO_ARRIVAL) {
            continue;
        }
        throw.place = place_of(expansion, throw.arrival);
        throw.tick = pick_tick(expansion, throw.arrival);
        const int landing = (throw.tick + STONE_FLIGHT_TICKS) / SAMPLE_TICKS;
        const State *then = forecast_state(expansion->forecast, landing);
        const Point ear = then->guards[guard].position;
        const State *state = with_player_at(expansion, throw.place);
        throw.aim =
            throw_landing(stage, state, scatter(expansion->rng, ear, stage->tuning.noise_stone));
        noise_spread(expansion->sim->field, stage, state, throw.aim,
                     int_max(stage->tuning.noise_stone - FIXED_ONE / 4, 0));
        const Fixed worth =
            worth_of_throw(&way, ear, &throw) + rng_between(expansion->rng, 0, 2 * FIXED_ONE);
        if (worth > best_worth && noise_distance_heard(expansion->sim->field, stage, then, guard,
                                                       NOISE_STONE) != OUT_OF_REACH) {
            best = throw;
            best_worth = worth;
        }
        budget_spend(expansion->search->budget, 200);
    }
    if (best.arrival != NO_ARRIVAL) {
        best.penalty = fixed_mul(10 * FIXED_ONE - best_worth, TICKS_PER_SECOND);
        subgoals_offer(expansion, best);
    }
}

// Goes downhill for some nodes, cutting what corners it can. Returns the node that it ends on.
static NodeId dash_downhill(const Expansion *expansion, Subgoal *dash, NodeId node, Gait gait) {
    const TimedSearch *search = expansion->search;
    NavGraph *nav = search->nav;
    Point corner = dash->place;
    for (int left = rng_between(expansion->rng, 3, 28); left > 0; left--) {
        const Passage *passage = NULL;
        const NodeId next = heuristic_descend(search->heuristic, nav, node, &passage);
        if (next == NO_NODE || (passage && timed_search_finds_shut(search, passage))) {
            break;
        }
        if (passage || !nav_is_clear(nav, corner, nav_position(nav, next))) {
            corner = nav_position(nav, node);
            ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){corner, .gait = gait});
        }
        if (passage) {
            corner = passage->onward;
            ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){passage->stand, .gait = gait});
            ARRAY_PUSH(expansion->arena, &dash->dash,
                       (Waypoint){corner, .gait = gait, .by_leap = passage_is_leap(passage)});
        }
        node = next;
    }
    ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){nav_position(nav, node), .gait = gait});
    return node;
}

// Mostly it is onward. Otherwise it is any way, which can get out of sight, or make a noise that
// draws a guard off.
static void offer_dash(Expansion *expansion, int arrival) {
    const TimedSearch *search = expansion->search;
    Subgoal dash = {SUBGOAL_DASH, .arrival = arrival, .place = search->start->player.position};
    if (arrival != NO_ARRIVAL) {
        dash.place = place_of(expansion, arrival);
        dash.tick = pick_tick(expansion, arrival);
    }
    const WallFilter filter = state_filter(search->nav->stage, search->start, LAYER_BODY);
    NodeId end = nav_nearest(search->nav, filter, dash.place);
    if (end == NO_NODE) {
        return;
    }
    static const Gait GAITS[] = {GAIT_RUN, GAIT_RUN, GAIT_WALK, GAIT_CROUCH};
    Gait gait = GAITS[rng_between(expansion->rng, 0, COUNT_OF(GAITS) - 1)];
    gait = timed_search_may_use(search, gait) ? gait : options_quietest_gait(expansion->options);
    if (rng_between(expansion->rng, 0, 2) > 0) {
        end = dash_downhill(expansion, &dash, end, gait);
    } else {
        const Point place = scatter(expansion->rng, dash.place, 4 * FIXED_ONE);
        const Point reached =
            body_slide(&search->nav->body, dash.place, point_sub(place, dash.place));
        ARRAY_PUSH(expansion->arena, &dash.dash, (Waypoint){reached, .gait = gait});
    }
    dash.estimate = search->heuristic->of_node[end];
    if (dash.estimate != INFINITE_COST) {
        subgoals_offer(expansion, dash);
    }
}

static void offer_douses(Expansion *expansion, const Frontier *frontier, ThingKind kind) {
    const Stage *stage = expansion->sim->stage;
    for (int i = 0; i < stage->level->things[kind].count; i++) {
        const bool is_set =
            state_of_thing(stage, expansion->search->start, kind, i) != THING_TYPES[kind].states;
        if (plan_can_douse(kind, is_set) && budget_spend(expansion->search->budget, 50)) {
            offer_douse(expansion, frontier, kind, i);
        }
    }
}

void distractions_offer(Expansion *expansion, MoveSet move_set) {
    const State *start = expansion->search->start;
    Arena scratch = {0};
    const Frontier frontier = find_frontier(&scratch, expansion);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT && frontier.count > 0 &&
                             options_allow(expansion->options, VERB_LAMPS);
         kind++) {
        offer_douses(expansion, &frontier, kind);
    }
    for (int i = 0; i < THROWS && start->player.tools[TOOL_STONE] > 0 &&
                    options_allow(expansion->options, VERB_STONES) && frontier.count > 0;
         i++) {
        offer_throw(expansion, pick(expansion, &frontier));
    }
    for (int i = 0; i < DASHES && move_set == MOVE_SET_DASHES; i++) {
        offer_dash(expansion,
                   frontier.count > 0 && i > 1 ? pick(expansion, &frontier) : NO_ARRIVAL);
    }
    arena_free(&scratch);
}
