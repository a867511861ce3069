#include "game/audit/audit.h"
#include "game/sim/ground.h"
#include "game/sim/sim.h"

#include <string.h>

// A player is given this long to take in the scene.
enum { FIRST_LOOK_TICKS = TICKS_PER_SECOND };

// In nodes: a place that leads to no more than a pocket is looked for only so far, and not over
// the whole of a large map.
enum { POCKET_EFFORT = 2000, POCKET_SEEKING_EFFORT = 20000 };

typedef struct Inspection {
    const Stage *stage;
    const State *state; // with every door shut
    PathFinder *finder;
    const uint32_t *all_doors; // as open
    Patience *patience;
    Report *report;
} Inspection;

// What a place is inside, or NULL.
static const char *obstacle_at(const Stage *stage, Point place) {
    const char *terrain = map_obstacle_at(&stage->level->map, place);
    if (terrain) {
        return terrain;
    }
    // On the edge of a cell a guard takes the open side, but a built wall has two.
    const Fixed reach = stage->tuning.guard_radius / 2;
    for (int i = 0; i < stage->level->walls.count; i++) {
        const LevelWall *built = &stage->level->walls.items[i];
        if (!box_contains(box_around(built->a, built->b, reach), place)) {
            continue;
        }
        const Wall wall = wall_between(built->a, built->b, 0);
        if (wall.length > 0 && point_length(wall_offset_to(&wall, place)) < reach) {
            return "a wall";
        }
    }
    WallCursor cursor = walls_near(&stage->walls, (WallFilter){LAYER_BODY, NULL}, place, reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR && point_length(wall_offset_to(wall, place)) < reach) {
            return "a door";
        }
    }
    return NULL;
}

// By the search that the guard itself would make.
static bool has_way(const Inspection *inspection, const uint32_t *open_doors, Point from,
                    Point to) {
    const Stage *stage = inspection->stage;
    const Body body = {&stage->walls, {LAYER_ROUTE, open_doors}, stage->tuning.guard_radius};
    int effort = POCKET_EFFORT;
    const bool is_in_pocket =
        !path_find(inspection->finder, &body, to, from, &effort).is_way && effort > 0;
    effort = is_in_pocket ? POCKET_SEEKING_EFFORT : INT32_MAX;
    patience_spend(inspection->patience, 20);
    return path_find(inspection->finder, &body, from, to, &effort).is_way;
}

static Point settled(const Inspection *inspection, Point place) {
    return ground_settle(inspection->stage, inspection->state, place,
                         inspection->stage->tuning.guard_radius);
}

static void suggest_cause(const Inspection *inspection, Point from, Point to) {
    const Stage *stage = inspection->stage;
    const char *obstacle = obstacle_at(stage, to);
    if (obstacle) {
        report_suggest(inspection->report, "the stop is inside %s", obstacle);
    } else if (stage->level->keys.count > 0 &&
               has_way(inspection, inspection->all_doors, from, to)) {
        report_suggest(inspection->report, "a locked door is in the way, and guards have no keys");
    } else {
        report_suggest(inspection->report,
                       "guards never vault or drop, and need a gap about one hex wide");
    }
}

static void inspect_round(const Inspection *inspection, int index) {
    const Stage *stage = inspection->stage;
    const Source *source = stage->level->source;
    const Round *round = &stage->level->rounds.items[index];
    const Stop *stops = round->stops.items;
    const char *obstacle = obstacle_at(stage, stops[0].position);
    if (obstacle) {
        report_add(inspection->report, SEVERITY_WARNING, source, stops[0].written,
                   "%.*s starts inside %s", TEXT_ARG(round->guard_name), obstacle);
        report_suggest(inspection->report, "move the guard to open ground");
        return;
    }
    Point from = settled(inspection, stops[0].position);
    for (int i = 1; i < round->stops.count && !inspection->patience->is_lost; i++) {
        const Point to = settled(inspection, stops[i].position);
        if (has_way(inspection, NULL, from, to)) {
            from = to;
        } else if (!inspection->patience->is_lost) {
            report_add(inspection->report, SEVERITY_WARNING, source, stops[i].written,
                       "%.*s cannot reach the stop %.*s", TEXT_ARG(round->guard_name),
                       TEXT_ARG(stops[i].written));
            suggest_cause(inspection, from, to);
        }
    }
}

// Starting the guards means finding each a route, which is worth sparing a large map.
static bool has_guard_near_start(const Stage *stage) {
    const Level *level = stage->level;
    const Fixed near = stage->tuning.guard_range + 2 * FIXED_ONE +
                       fixed_scale(stage->tuning.guard_patrol, FIRST_LOOK_TICKS, TICKS_PER_SECOND);
    for (int i = 0; i < level->rounds.count; i++) {
        if (point_within(level->rounds.items[i].stops.items[0].position, hex_centre(level->start),
                         near)) {
            return true;
        }
    }
    return false;
}

static void inspect_start(const Inspection *inspection, Sim *sim) {
    const Level *level = sim->stage->level;
    for (Ticks tick = 0; tick < FIRST_LOOK_TICKS; tick++) {
        sim_step(sim, (Command){0});
        for (int i = 0; i < level->rounds.count && !inspection->patience->is_lost; i++) {
            if (sim->state->guards[i].sees_player) {
                report_add(inspection->report, SEVERITY_WARNING, level->source,
                           level_cell_word(level, level->start),
                           "the start is in plain view of %.*s%s",
                           TEXT_ARG(level->rounds.items[i].guard_name),
                           tick > 0 ? ", within the first second" : "");
                report_suggest(inspection->report,
                               "move the start, turn the guard, or put a wall between them");
                return;
            }
        }
    }
}

void audit_guards(const Stage *stage, Patience *patience, Report *report) {
    const Level *level = stage->level;
    if (level->rounds.count == 0) {
        return;
    }
    Arena arena = {0};
    const size_t door_bytes = (size_t)bits_word_count(level->doors.count) * sizeof(uint32_t);
    const Inspection inspection = {stage,
                                   state_new(&arena, stage),
                                   path_finder_new(&arena, &level->map),
                                   memset(arena_alloc(&arena, door_bytes, 1), 0xFF, door_bytes),
                                   patience,
                                   report};
    path_finder_spend(inspection.finder, patience);
    for (int i = 0; i < level->rounds.count && patience_spend(patience, level->walls.count / 32);
         i++) {
        inspect_round(&inspection, i);
    }
    if (!patience->is_lost && has_guard_near_start(stage)) {
        inspect_start(&inspection, sim_new_patient(&arena, stage, patience));
    }
    arena_free(&arena);
}
