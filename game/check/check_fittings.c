#include "game/check/check.h"

#include <stdlib.h>

// A door or window that is this near a wall for most of its length is taken to lie on it.
#define ON_WALL FIXED_MILLI(100)

enum { SAMPLES = 3 };

static Point sample_of(Point a, Point b, int index) {
    return point_add(a, point_scale(point_sub(b, a), index + 1, SAMPLES + 1));
}

// Being just past its end does not count.
static bool lies_on(const Wall *wall, Point point) {
    return point_dot(point_sub(point, wall->a), point_sub(wall->b, wall->a)) > 0 &&
           point_dot(point_sub(point, wall->b), point_sub(wall->a, wall->b)) > 0 &&
           point_length(wall_offset_to(wall, point)) < ON_WALL;
}

// By more than ends that were typed to meet would.
static bool overlaps(const Wall *a, const Wall *b) {
    const Point inward = point_with_length(point_sub(b->b, b->a), ON_WALL / 2);
    const Point middle = sample_of(a->a, a->b, SAMPLES / 2);
    return a->length > 0 && b->length > 0 &&
           (lies_on(b, middle) || lies_on(a, point_add(b->a, inward)) ||
            lies_on(a, point_sub(b->b, inward))) &&
           llabs(point_cross(point_sub(a->b, a->a), inward)) <
               llabs(point_dot(point_sub(a->b, a->a), inward));
}

// By the index, which cannot say whether what it finds was built.
static bool is_blind_at(const Stage *stage, Point point) {
    const Layers open = sight_layer(map_height_at(&stage->level->map, point), SIGHT_OPEN);
    WallCursor cursor = walls_near(&stage->walls, (WallFilter){open, NULL}, point, ON_WALL);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door == NO_DOOR && lies_on(wall, point)) {
            return true;
        }
    }
    return false;
}

// The full wall that a door or window has been laid along, or NULL.
static const LevelWall *wall_under(const Stage *stage, Point a, Point b, Budget *budget) {
    const Level *level = stage->level;
    for (int i = 0; i < SAMPLES; i++) {
        if (!is_blind_at(stage, sample_of(a, b, i))) {
            return NULL;
        }
    }
    const Point middle = sample_of(a, b, SAMPLES / 2);
    budget_spend(budget, level->walls.count / 32);
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *built = &level->walls.items[i];
        if (built->kind == WALL_FULL &&
            box_contains(box_around(built->a, built->b, ON_WALL), middle)) {
            const Wall wall = wall_between(built->a, built->b, 0);
            if (lies_on(&wall, middle)) {
                return built;
            }
        }
    }
    return NULL;
}

// How many doors and windows take up part of an opening.
static int count_overlaps(const Stage *stage, const Wall *own, Budget *budget) {
    int count = 0;
    WallCursor cursor =
        walls_along(&stage->walls, (WallFilter){LAYER_BODY, NULL}, own->a, own->b, ON_WALL);
    for (const Wall *wall; budget_spend(budget, 1) && (wall = walls_next(&cursor));) {
        const bool is_opening = wall->door != NO_DOOR || wall->layers & MARK_WINDOW;
        count += is_opening && overlaps(own, wall);
    }
    return count;
}

// It is told at the later of the two.
static void inspect_overlap(const Stage *stage, const WallOpening *opening, Budget *budget,
                            Report *report) {
    const Level *level = stage->level;
    const Wall own = wall_between(opening->a, opening->b, 0);
    const int itself = opening->kind != OPENING_GAP;
    if (!opening->cuts || count_overlaps(stage, &own, budget) <= itself) {
        return;
    }
    for (const WallOpening *other = level->openings.items;
         other < opening && budget_spend(budget, 1); other++) {
        const Wall wall = wall_between(other->a, other->b, 0);
        if (overlaps(&own, &wall)) {
            report_add(report, SEVERITY_WARNING, level->source, opening->written,
                       "this %s overlaps the %s of line %d", OPENING_NAMES[opening->kind],
                       OPENING_NAMES[other->kind],
                       source_locate(level->source, other->written).line);
            report_suggest(report, "move them apart, or give them a smaller 'width'");
            return;
        }
    }
}

static void inspect_opening(const Stage *stage, const WallOpening *opening, Budget *budget,
                            Report *report) {
    const Source *source = stage->level->source;
    const char *noun = OPENING_NAMES[opening->kind];
    if (point_equal(opening->a, opening->b)) {
        report_add(report, SEVERITY_WARNING, source, opening->written,
                   "this %s has no width: its two ends are the same place", noun);
        report_suggest(report, "give its two sides, as in '%s 3,2:ne 3,2:se'", noun);
        return;
    }
    const LevelWall *wall = wall_under(stage, opening->a, opening->b, budget);
    if (wall) {
        report_add(report, SEVERITY_WARNING, source, opening->written,
                   "this %s lies on the wall of line %d, which still blocks %s", noun,
                   source_locate(source, wall->written).line,
                   opening->kind == OPENING_WINDOW ? "sight" : "the way");
        report_suggest(report,
                       "end that wall at one side of the %s, and start another at the other", noun);
    } else if (opening->kind == OPENING_GAP && !opening->cuts) {
        report_add(report, SEVERITY_WARNING, source, opening->written,
                   "this gap lies along no wall");
        report_suggest(report, "put both its ends on a wall, or give only its middle");
    }
    inspect_overlap(stage, opening, budget, report);
}

static void inspect_lamp(const Level *level, const Thing *lamp, Report *report) {
    const Prop *prop = props_at(&level->props, lamp->position);
    if (prop && prop->kind->play == PROP_TALL) {
        report_add(report, SEVERITY_WARNING, level->source, lamp->written,
                   "this lamp is inside %s, which shuts in its light",
                   level_obstacle_at(&report->arena, level, lamp->position));
        report_suggest(report, "put it in front, or on a low prop such as a table");
    }
}

static void inspect_keys(const Level *level, Report *report) {
    Arena arena = {0};
    bool *is_used = ARENA_NEW(&arena, bool, level->things[THING_KEY].count);
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        const int key = door->starts_set ? door->spare_key : door->key;
        if (key != NO_KEY) {
            is_used[key] = true;
        }
    }
    for (int i = 0; i < level->things[THING_KEY].count && !report_is_full(report); i++) {
        const Text name = level_thing(level, THING_KEY, i)->name;
        if (!is_used[i]) {
            report_add(report, SEVERITY_WARNING, level->source, name,
                       "the key '%.*s' opens no door", TEXT_ARG(name));
            report_suggest(report, "add 'locked %.*s' to a door", TEXT_ARG(name));
        }
    }
    arena_free(&arena);
}

void check_fittings(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    for (int i = 0;
         i < level->openings.count && !report_is_full(report) && budget_spend(budget, 10); i++) {
        inspect_opening(stage, &level->openings.items[i], budget, report);
    }
    for (int i = 0; i < level->things[THING_LAMP].count && !report_is_full(report); i++) {
        inspect_lamp(level, &stage->things[THING_LAMP][i], report);
    }
    inspect_keys(level, report);
}
