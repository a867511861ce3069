// Holds the par against a time that no run can beat: the quickest tour of a few things that every
// win takes, at full speed, with no guards and every door open.
#include "engine/base/heap.h"
#include "game/check/check.h"
#include "game/sim/player.h"

// Every order of the stops is tried.
enum { MOST_STOPS = 5, FAR = INT32_MAX };

// Ways along the navigation graph zigzag and go wide of corners, so the true way may be only this
// much of one.
#define STRAIGHTENED FIXED_MILLI(800)

// Distances are in 256ths of a hex, so that the longest way on the largest map fits.
enum { UNIT = FIXED_ONE / 256 };

typedef struct Tour {
    int stops[MOST_STOPS]; // goals
    int count;
    // From each stop or else the start, to each stop or else the nearest exit.
    int64_t legs[MOST_STOPS + 1][MOST_STOPS + 1];
} Tour;

typedef struct Search {
    Arena *arena;
    Reachability *reachability;
    int32_t *distances; // for each node
    ARRAY(uint64_t) queue;
} Search;

static void offer(Search *search, NodeId node, int32_t distance) {
    if (distance < search->distances[node]) {
        search->distances[node] = distance;
        ARRAY_RESERVE(search->arena, &search->queue, search->queue.count + 1);
        heap_push(&(Heap){search->queue.items, search->queue.count++},
                  (uint64_t)distance << 32 | (uint64_t)node);
    }
}

static int32_t link_length(const NavGraph *nav, NodeId from, NodeId to) {
    const Stage *stage = nav->stage;
    const Point a = nav_position(nav, from);
    const Point b = nav_position(nav, to);
    const bool is_wet = map_terrain(&stage->level->map, hex_at(a))->wet &&
                        map_terrain(&stage->level->map, hex_at(b))->wet;
    return fixed_scale(point_distance(a, b) / UNIT, FIXED_ONE,
                       is_wet ? stage->tuning.water_speed : FIXED_ONE);
}

// A leap takes the time of its recovery, however far it goes.
static int32_t passage_length(const NavGraph *nav, const Passage *passage) {
    const Tuning *tuning = &nav->stage->tuning;
    const int32_t walk = link_length(nav, passage->from, passage->to);
    const int32_t recovery =
        player_top_speed(tuning) / UNIT * tuning->player_leap / TICKS_PER_SECOND;
    return passage_is_leap(passage) ? int_min(walk, recovery) : walk;
}

static void spread(Search *search) {
    NavGraph *nav = search->reachability->nav;
    while (search->queue.count > 0 && budget_spend(search->reachability->budget, 4)) {
        const uint64_t key = heap_pop(&(Heap){search->queue.items, search->queue.count--});
        const NodeId node = (NodeId)(key & INT32_MAX);
        const int32_t distance = (int32_t)(key >> 32);
        if (distance != search->distances[node] || distance > FAR / 2) {
            continue;
        }
        NodeId links[MOST_LINKS];
        for (int i = nav_links(nav, node, links) - 1; i >= 0; i--) {
            offer(search, links[i], distance + link_length(nav, node, links[i]));
        }
        for (PassageRange out = nav_passages_from(nav, node); out.first != out.end; out.first++) {
            offer(search, out.first->to, distance + passage_length(nav, out.first));
        }
    }
}

static int32_t distance_to(const Search *search, const Goal *goal) {
    int32_t least = FAR;
    for (int i = goal->first; i < goal->end; i++) {
        least =
            int_min(least, search->distances[search->reachability->goals.approaches.items[i].node]);
    }
    return least;
}

static void measure_legs_from(Search *search, Tour *tour, int from) {
    NavGraph *nav = search->reachability->nav;
    const Goals *goals = &search->reachability->goals;
    for (NodeId node = 0; node < nav_node_count(nav); node++) {
        search->distances[node] = FAR;
    }
    if (from == tour->count) {
        offer(search, nav_start(nav), 0);
    } else {
        const Goal *goal = &goals->list.items[tour->stops[from]];
        for (int i = goal->first; i < goal->end; i++) {
            offer(search, goals->approaches.items[i].node, 0);
        }
    }
    spread(search);
    int32_t to_exit = FAR;
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].kind == THING_EXIT) {
            to_exit = int_min(to_exit, distance_to(search, &goals->list.items[i]));
        }
    }
    for (int to = 0; to <= tour->count; to++) {
        const int32_t distance =
            to == tour->count ? to_exit : distance_to(search, &goals->list.items[tour->stops[to]]);
        // A thing is had from a little way off, at each end.
        tour->legs[from][to] = int_max(distance - 2 * PICK_UP_DISTANCE / UNIT, 0);
    }
}

// Through the stops that have no bit in `visited`, and then out.
static int64_t shortest_from(const Tour *tour, int from, unsigned visited) {
    int64_t least = visited + 1 == 1U << tour->count ? tour->legs[from][tour->count] : INT64_MAX;
    for (int next = 0; next < tour->count; next++) {
        if (!(visited >> next & 1)) {
            const int64_t length =
                tour->legs[from][next] + shortest_from(tour, next, visited | 1U << next);
            least = length < least ? length : least;
        }
    }
    return least;
}

// Loot from all over the map, and then keys.
static Tour choose_stops(Arena *arena, Reachability *reachability) {
    const Level *level = reachability->nav->stage->level;
    Tour tour = {.count = int_min(level->things[THING_LOOT].count, MOST_STOPS)};
    for (int i = 0; i < tour.count; i++) {
        tour.stops[i] = level->things[THING_KEY].count +
                        i * (level->things[THING_LOOT].count - 1) / int_max(tour.count - 1, 1);
    }
    for (int key = 0; key < level->things[THING_KEY].count && tour.count < MOST_STOPS; key++) {
        if (reachability_need_key(reachability, key,
                                  ARENA_NEW(arena, bool, reachability->goals.list.count))) {
            tour.stops[tour.count++] = key;
        }
    }
    return tour;
}

static int64_t least_ticks(Reachability *reachability) {
    Arena arena = {0};
    Search search = {&arena, reachability,
                     .distances = ARENA_NEW(&arena, int32_t, nav_node_count(reachability->nav))};
    Tour tour = choose_stops(&arena, reachability);
    for (int from = 0; from <= tour.count; from++) {
        measure_legs_from(&search, &tour, from);
    }
    arena_free(&arena);
    return shortest_from(&tour, tour.count, 0) * STRAIGHTENED / FIXED_ONE * UNIT *
           TICKS_PER_SECOND / player_top_speed(&reachability->nav->stage->tuning);
}

void check_par(Reachability *reachability, Report *report) {
    const Level *level = reachability->nav->stage->level;
    int64_t ticks = level->par > 0 ? least_ticks(reachability) : 0;
    if (ticks > level->par && !reachability->is_complete) {
        // Leaps and narrow gaps may be short cuts.
        reachability_complete(reachability);
        ticks = least_ticks(reachability);
    }
    if (ticks > level->par && !reachability->budget->is_spent) {
        report_add(report, SEVERITY_WARNING, level->source, level->par_written,
                   "the par cannot be met: at a run, and with no guards, a win takes over %s",
                   format_clock_tenths((Ticks)(ticks < TICKS_LIMIT ? ticks : TICKS_LIMIT)).chars);
        report_suggest(report, "'nightjar solve' gives the time of a route that wins unseen");
    }
}
