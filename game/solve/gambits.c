#include "game/solve/gambits.h"

#include "game/sim/noise.h"
#include "game/sim/stone.h"
#include "game/sim/use.h"

enum {
    THROWS = 10,
    AIMS_PER_THROW = 32,
    DASHES = 14,
    // How many nodes of the way on are to be got clear.
    WAY_NODES = 14,
    BEATS_BETWEEN_LOOKS = 16,
    LONGEST_DELAY = 12 * TICKS_PER_SECOND,
};

typedef ARRAY(int) Frontier; // arrivals from which the next node downhill was never reached

typedef struct WayOn {
    Point places[WAY_NODES];
    int count;
} WayOn;

static const Arrival *arrival_at(const Survey *survey, int index) {
    return &survey->scout->arrivals.items[index];
}

static Point place_of(const Survey *survey, int arrival) {
    return chart_position(survey->scout->chart, arrival_at(survey, arrival)->node);
}

static int32_t estimate_of(const Survey *survey, int arrival) {
    return survey->scout->prospect->of_node[arrival_at(survey, arrival)->node];
}

// It includes goals, since the trouble may be in getting away from one.
static Frontier find_frontier(Arena *arena, const Survey *survey) {
    const Scout *scout = survey->scout;
    Frontier frontier = {0};
    for (int i = 0; i < scout->arrivals.count; i++) {
        const NodeId node = arrival_at(survey, i)->node;
        NodeId links[MOST_LINKS];
        bool is_lowest = true;
        for (int j = chart_links(scout->chart, node, links) - 1; j >= 0; j--) {
            is_lowest &= scout->prospect->of_node[links[j]] >= estimate_of(survey, i) ||
                         scout_first_at(scout, links[j]) == NO_ARRIVAL;
        }
        if (is_lowest) {
            ARRAY_PUSH(arena, &frontier, i);
        }
    }
    patience_spend(scout->patience, scout->arrivals.count);
    return frontier;
}

// At random, but most often one that is far downhill and soon reached.
static int pick(const Survey *survey, const Frontier *frontier) {
    int best = NO_ARRIVAL;
    int64_t least = INT64_MAX;
    for (int draws = rng_between(survey->rng, 1, 8); draws > 0; draws--) {
        const int arrival = frontier->items[rng_between(survey->rng, 0, frontier->count - 1)];
        const int64_t cost =
            8 * (int64_t)estimate_of(survey, arrival) + arrival_at(survey, arrival)->tick;
        best = cost < least ? arrival : best;
        least = cost < least ? cost : least;
    }
    return best;
}

// At once half of the time.
static Ticks pick_tick(const Survey *survey, int index) {
    const Arrival *arrival = arrival_at(survey, index);
    const Ticks longest = int_clamp(arrival->lull.last - arrival->tick, 0, LONGEST_DELAY);
    return arrival->tick + int_max(rng_between(survey->rng, -longest, longest), 0);
}

static WayOn way_on(const Survey *survey, NodeId node) {
    const Scout *scout = survey->scout;
    const Passage *passage = NULL;
    WayOn way = {0};
    for (; node != NO_NODE && way.count < WAY_NODES;
         node = prospect_descend(scout->prospect, scout->chart, node, &passage)) {
        way.places[way.count++] = chart_position(scout->chart, node);
    }
    return way;
}

// With `rng`, it is any who watches, by how much they do.
static int choose_watcher(const Survey *survey, const WayOn *way, Rng *rng) {
    int chosen = NO_GUARD;
    int most = 0;
    for (int guard = 0; guard < survey->forecast->stage->level->rounds.count; guard++) {
        int watching = 0;
        for (int beat = 0; beat < FORECAST_BEATS; beat += BEATS_BETWEEN_LOOKS) {
            for (int i = 0; i < way->count; i += 2) {
                const Zone zone = forecast_zone(survey->forecast, survey->sim->state, guard, beat,
                                                way->places[i]);
                watching += (int)zone * (int)zone * (WAY_NODES - i);
            }
        }
        watching = rng ? rng_between(rng, watching > 0, watching) : watching;
        chosen = watching > most ? guard : chosen;
        most = int_max(most, watching);
        patience_spend(survey->scout->patience, 50);
    }
    return chosen;
}

int gambits_blocker(const Survey *survey, NodeId node) {
    const WayOn way = way_on(survey, node);
    return choose_watcher(survey, &way, NULL);
}

// The simulation's state, with the player put somewhere.
static const State *with_player_at(const Survey *survey, Point place) {
    state_copy(survey->sim->stage, survey->sim->state, survey->scout->start);
    survey->sim->state->player.position = place;
    survey->sim->state->player.recovery_ticks = 0;
    return survey->sim->state;
}

static void offer_lamp(Survey *survey, const Frontier *frontier, int lamp) {
    const Scout *scout = survey->scout;
    const Stage *stage = scout->chart->stage;
    const Point flame = stage->lamps[lamp].position;
    Errand errand = {ERRAND_DOUSE, lamp, .estimate = HOPELESS};
    for (int i = 0; i < frontier->count; i += frontier->count / 64 + 1) {
        const Fixed beyond_light =
            point_distance(place_of(survey, frontier->items[i]), flame) - stage->lamps[lamp].radius;
        errand.estimate =
            int_min(errand.estimate, estimate_of(survey, frontier->items[i]) +
                                         fixed_mul(int_max(beyond_light, 0), TICKS_PER_SECOND));
    }
    const Cell middle = lattice_nearest(flame);
    const int rings = stage->tuning.player_reach / FIXED_HALF + 1;
    for (int i = 0; i < (2 * rings + 1) * (2 * rings + 1); i++) {
        const NodeId node =
            chart_node(scout->chart, (Cell){middle.col + i % (2 * rings + 1) - rings,
                                            middle.row + i / (2 * rings + 1) - rings});
        errand.arrival = node == NO_NODE ? NO_ARRIVAL : scout_first_at(scout, node);
        if (errand.arrival == NO_ARRIVAL) {
            continue;
        }
        // Nearer is better, as a move stops a little short.
        errand.place = chart_position(scout->chart, node);
        errand.doubt = fixed_mul(point_distance(errand.place, flame), 2 * TICKS_PER_SECOND);
        const Use use = use_available(stage, with_player_at(survey, errand.place));
        for (; use.kind == USE_DOUSE_LAMP && use.subject == lamp && errand.arrival != NO_ARRIVAL;
             errand.arrival = arrival_at(survey, errand.arrival)->next) {
            errand.tick = arrival_at(survey, errand.arrival)->tick;
            errands_offer(survey, errand);
        }
    }
}

// A good throw sends the guard far from the way on, with its back to it, and is made from near by.
static Fixed worth_of_throw(const WayOn *way, Point guard, const Errand *throw) {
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
static int arrival_round(const Survey *survey, Point centre, Fixed radius) {
    const NodeId node =
        chart_node(survey->scout->chart, lattice_nearest(scatter(survey->rng, centre, radius)));
    int soonest = node == NO_NODE ? NO_ARRIVAL : scout_first_at(survey->scout, node);
    for (int i = soonest; i != NO_ARRIVAL; i = arrival_at(survey, i)->next) {
        soonest = arrival_at(survey, i)->tick < arrival_at(survey, soonest)->tick ? i : soonest;
    }
    return soonest;
}

static void offer_throw(Survey *survey, int stopped) {
    const Stage *stage = survey->sim->stage;
    const WayOn way = way_on(survey, arrival_at(survey, stopped)->node);
    const int guard = choose_watcher(survey, &way, survey->rng);
    Errand best = {.arrival = NO_ARRIVAL};
    Fixed best_worth = INT32_MIN;
    for (int i = 0; i < AIMS_PER_THROW && guard != NO_GUARD; i++) {
        Errand throw = {ERRAND_THROW, guard, .estimate = estimate_of(survey, stopped)};
        throw.arrival = i % 4 == 0 ? stopped
                                   : arrival_round(survey, way.places[0],
                                                   stage->tuning.throw_range * (i % 4) / 2);
        if (throw.arrival == NO_ARRIVAL) {
            continue;
        }
        throw.place = place_of(survey, throw.arrival);
        throw.tick = pick_tick(survey, throw.arrival);
        const Point ear =
            forecast_pose(survey->forecast, guard, (throw.tick + STONE_FLIGHT_TICKS) / BEAT_TICKS)
                .position;
        const State *state = with_player_at(survey, throw.place);
        throw.aim =
            stone_landing(stage, state, scatter(survey->rng, ear, stage->tuning.noise_stone));
        noise_spread(survey->sim->spread, stage, state, throw.aim,
                     int_max(stage->tuning.noise_stone - FIXED_ONE / 4, 0));
        const Fixed worth =
            worth_of_throw(&way, ear, &throw) + rng_between(survey->rng, 0, 2 * FIXED_ONE);
        if (worth > best_worth && spread_distance(survey->sim->spread, ear) != SPREAD_BEYOND) {
            best = throw;
            best_worth = worth;
        }
        patience_spend(survey->scout->patience, 200);
    }
    if (best.arrival != NO_ARRIVAL) {
        best.doubt = fixed_mul(10 * FIXED_ONE - best_worth, TICKS_PER_SECOND);
        errands_offer(survey, best);
    }
}

// Goes downhill for some nodes, cutting what corners it can. Returns the node that it ends on.
static NodeId dash_downhill(const Survey *survey, Errand *dash, NodeId node, Gait gait) {
    const Scout *scout = survey->scout;
    Chart *chart = scout->chart;
    Point corner = dash->place;
    for (int left = rng_between(survey->rng, 3, 28); left > 0; left--) {
        const Passage *passage = NULL;
        const NodeId next = prospect_descend(scout->prospect, chart, node, &passage);
        if (next == NO_NODE || (passage && scout_finds_shut(scout, passage))) {
            break;
        }
        if (passage || !chart_is_clear(chart, corner, chart_position(chart, next))) {
            corner = chart_position(chart, node);
            ARRAY_PUSH(survey->arena, &dash->dash, (Waypoint){corner, .gait = gait});
        }
        if (passage) {
            corner = passage->onward;
            ARRAY_PUSH(survey->arena, &dash->dash, (Waypoint){passage->stand, .gait = gait});
            ARRAY_PUSH(survey->arena, &dash->dash,
                       (Waypoint){corner, .gait = gait, .by_leap = passage_is_leap(passage)});
        }
        node = next;
    }
    ARRAY_PUSH(survey->arena, &dash->dash, (Waypoint){chart_position(chart, node), .gait = gait});
    return node;
}

// Mostly it is onward. Otherwise it is any way, which can get out of sight, or make a noise that
// draws a guard off.
static void offer_dash(Survey *survey, int arrival) {
    const Scout *scout = survey->scout;
    Errand dash = {ERRAND_DASH, .arrival = arrival, .place = scout->start->player.position};
    if (arrival != NO_ARRIVAL) {
        dash.place = place_of(survey, arrival);
        dash.tick = pick_tick(survey, arrival);
    }
    const WallFilter filter = state_filter(scout->chart->stage, scout->start, LAYER_BODY);
    NodeId end = chart_nearest(scout->chart, filter, dash.place);
    if (end == NO_NODE) {
        return;
    }
    static const Gait GAITS[] = {GAIT_RUN, GAIT_RUN, GAIT_WALK, GAIT_CROUCH};
    const Gait gait = GAITS[rng_between(survey->rng, 0, COUNT_OF(GAITS) - 1)];
    if (rng_between(survey->rng, 0, 2) > 0) {
        end = dash_downhill(survey, &dash, end, gait);
    } else {
        const Point place = scatter(survey->rng, dash.place, 4 * FIXED_ONE);
        const Point reached =
            body_slide(&scout->chart->body, dash.place, point_sub(place, dash.place));
        ARRAY_PUSH(survey->arena, &dash.dash, (Waypoint){reached, .gait = gait});
    }
    dash.estimate = scout->prospect->of_node[end];
    if (dash.estimate != HOPELESS) {
        errands_offer(survey, dash);
    }
}

void gambits_offer(Survey *survey, Daring daring) {
    const Stage *stage = survey->sim->stage;
    const State *start = survey->scout->start;
    Arena scratch = {0};
    const Frontier frontier = find_frontier(&scratch, survey);
    for (int i = 0; i < stage->level->lamps.count && frontier.count > 0; i++) {
        if (!state_flag(stage, start, FLAG_LAMP_DOUSED, i) &&
            patience_spend(survey->scout->patience, 50)) {
            offer_lamp(survey, &frontier, i);
        }
    }
    for (int i = 0; i < THROWS && start->player.stones > 0 && frontier.count > 0; i++) {
        offer_throw(survey, pick(survey, &frontier));
    }
    for (int i = 0; i < DASHES && daring == DARING_DASHES; i++) {
        offer_dash(survey, frontier.count > 0 && i > 1 ? pick(survey, &frontier) : NO_ARRIVAL);
    }
    arena_free(&scratch);
}
