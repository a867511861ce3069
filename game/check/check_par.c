// Holds the par against a time that no run can beat: the quickest way by a few things that every
// win takes, at full speed, with no guards and every door open that ever can be.
#include "game/check/check.h"
#include "game/navigation/guard_walks.h"
#include "game/navigation/nav_distances.h"
#include "game/sim/player.h"

// Every order of the stops is tried.
enum { MOST_STOPS = 5 };

// Ways along the navigation graph zigzag and go wide of corners, so the true way may be only this
// much of one.
#define STRAIGHTENED FIXED_MILLI(800)

// Distances are in 256ths of a hex, so that the longest way on the largest map fits.
enum { UNIT = FIXED_ONE / 256 };

typedef struct StopTable {
    int stops[MOST_STOPS]; // goals
    int count;
    // From each stop or else the start, to each stop or else the nearest exit.
    int64_t legs[MOST_STOPS + 1][MOST_STOPS + 1];
} StopTable;

typedef struct ParDistances {
    NavDistances distances;
    State *doors; // open, unless they are barred for good
} ParDistances;

static int32_t link_length(const NavGraph *nav, NodeId from, NodeId to) {
    const Stage *stage = nav->stage;
    const Point a = nav_position(nav, from);
    const Point b = nav_position(nav, to);
    const bool is_wet =
        level_terrain_at(stage->level, a)->wet && level_terrain_at(stage->level, b)->wet;
    return fixed_scale(point_distance(a, b) / UNIT, FIXED_ONE,
                       is_wet ? stage->tuning.water_speed : FIXED_ONE);
}

// A leap takes the time of its recovery, however far it goes.
static int32_t step_length(const NavDistances *distances, NodeId from, NodeId to,
                           const Passage *passage) {
    const Tuning *tuning = &distances->nav->stage->tuning;
    const State *doors = ((const ParDistances *)distances)->doors;
    for (int i = 0; passage && i < PASSAGE_DOORS && passage->doors[i] != NO_DOOR; i++) {
        if (!state_flag(distances->nav->stage, doors, FLAG_DOOR_OPEN, passage->doors[i])) {
            return INFINITE_COST;
        }
    }
    const int32_t walk = link_length(distances->nav, from, to);
    if (!passage || !passage_is_leap(passage)) {
        return walk;
    }
    return int_min(walk, player_top_speed(tuning) / UNIT * tuning->player_leap / TICKS_PER_SECOND);
}

static int32_t distance_to(const NavDistances *distances, const Goals *goals, int index) {
    const Goal *goal = &goals->list.items[index];
    int32_t least = INFINITE_COST;
    for (int i = goal->first; i < goal->end; i++) {
        least = int_min(least, distances->of_node[goals->approaches.items[i].node]);
    }
    return least;
}

static Fixed reach_for(const Stage *stage, const Goals *goals, const StopTable *table, int stop) {
    const bool is_used =
        stop < table->count && goals->list.items[table->stops[stop]].way == GOAL_USE;
    return is_used ? stage->tuning.player_reach : PICK_UP_DISTANCE;
}

static void measure_legs_from(NavDistances *distances, const Goals *goals, StopTable *table,
                              int from) {
    const Stage *stage = distances->nav->stage;
    nav_distances_clear(distances);
    if (from == table->count) {
        nav_distances_add_source(distances, nav_start(distances->nav), 0);
    } else {
        const Goal *goal = &goals->list.items[table->stops[from]];
        for (int i = goal->first; i < goal->end; i++) {
            nav_distances_add_source(distances, goals->approaches.items[i].node, 0);
        }
    }
    nav_distances_spread(distances);
    int32_t to_exit = INFINITE_COST;
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].kind == THING_EXIT) {
            to_exit = int_min(to_exit, distance_to(distances, goals, i));
        }
    }
    for (int to = 0; to <= table->count; to++) {
        const int32_t distance =
            to == table->count ? to_exit : distance_to(distances, goals, table->stops[to]);
        // A thing is had from a little way off, at each end.
        const Fixed spared =
            reach_for(stage, goals, table, from) + reach_for(stage, goals, table, to);
        table->legs[from][to] = int_max(distance - spared / UNIT, 0);
    }
}

// Through the stops that have no bit in `visited`, and then out.
static int64_t shortest_from(const StopTable *table, int from, unsigned visited) {
    int64_t least = visited + 1 == 1U << table->count ? table->legs[from][table->count] : INT64_MAX;
    for (int next = 0; next < table->count; next++) {
        if (!(visited >> next & 1)) {
            const int64_t length =
                table->legs[from][next] + shortest_from(table, next, visited | 1U << next);
            least = length < least ? length : least;
        }
    }
    return least;
}

// A guard may bring what it carries to the player, and a servant go to meet them.
static bool keeps_its_place(const Goal *goal) {
    return goal->way != GOAL_POCKET && goal->way != GOAL_ALARM;
}

// What a win needs, from all over the map, and then the keys and levers that lead to it.
static StopTable choose_stops(Arena *arena, Reachability *reachability) {
    const Goals *goals = &reachability->goals;
    ARRAY(int) needed = {0};
    for (int i = 0; i < reachability->goals.list.count; i++) {
        if (goals->list.items[i].is_needed && keeps_its_place(&goals->list.items[i])) {
            ARRAY_PUSH(arena, &needed, i);
        }
    }
    StopTable table = {.count = int_min(needed.count, MOST_STOPS)};
    for (int i = 0; i < table.count; i++) {
        table.stops[i] = needed.items[i * (needed.count - 1) / int_max(table.count - 1, 1)];
    }
    for (int i = 0; i < goals->list.count && table.count < MOST_STOPS; i++) {
        if (!goals->list.items[i].is_needed && keeps_its_place(&goals->list.items[i]) &&
            reachability_must_have(reachability, i, NO_GOAL)) {
            table.stops[table.count++] = i;
        }
    }
    return table;
}

static int64_t least_ticks(Reachability *reachability) {
    Arena arena = {0};
    const Stage *stage = reachability->nav->stage;
    ParDistances par = {{step_length, reachability->nav, NAV_FROM_SOURCES,
                         ARENA_NEW(&arena, int32_t, nav_node_count(reachability->nav)), &arena,
                         .budget = reachability->budget},
                        state_new(&arena, stage)};
    doors_open_all(stage, par.doors);
    StopTable table = choose_stops(&arena, reachability);
    for (int from = 0; from <= table.count; from++) {
        measure_legs_from(&par.distances, &reachability->goals, &table, from);
    }
    arena_free(&arena);
    return shortest_from(&table, table.count, 0) * STRAIGHTENED / FIXED_ONE * UNIT *
           TICKS_PER_SECOND / player_top_speed(&stage->tuning);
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
