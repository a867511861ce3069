// A door or a gap with no way straight through it, for a prop or a wall that stands too near.
#include "game/check/check.h"

// A way through must be clear for this far to each side of it, and a body's radius more.
#define THRESHOLD FIXED_MILLI(400)
#define LANE_STEP FIXED_MILLI(50)

// A wall that comes this near an opening, and further in than its jamb, is in it.
#define TOUCHING FIXED_MILLI(30)
#define JAMB FIXED_MILLI(150)

static Point middle_of(const Wall *wall) {
    return point_midway(wall->a, wall->b);
}

static bool is_clear_of_props(const Stage *stage, const Wall *doorway, Budget *budget) {
    const Point run = point_sub(doorway->b, doorway->a);
    const Point through = point_with_length(point_right(run), THRESHOLD);
    const Fixed radius = int_min(stage->tuning.player_radius, doorway->length / 2);
    for (Fixed along = radius; along <= doorway->length - radius; along += LANE_STEP) {
        const Point middle = point_add(doorway->a, point_scale(run, along, doorway->length));
        if (!budget_spend(budget, 5) ||
            (!props_at(&stage->level->props, middle) &&
             walls_sweep_clear(&stage->walls, (WallFilter){MARKS_PROP, NULL},
                               point_sub(middle, through), point_add(middle, through), radius))) {
            return true;
        }
    }
    return false;
}

static void report_prop(const Stage *stage, const WallOpening *opening, Point middle,
                        Report *report) {
    const Level *level = stage->level;
    const Prop *prop = props_nearest(&level->props, middle);
    report_add(report, SEVERITY_WARNING, level->source, prop->written,
               "this %s blocks the %s of line %d", prop->kind->name, OPENING_NAMES[opening->kind],
               source_locate(level->source, opening->written).line);
    report_suggest(report, "leave a way straight through at %s, clear for %s to each side",
                   format_point(middle).chars,
                   number_format(THRESHOLD + stage->tuning.player_radius, 1).chars);
}

// A built wall that runs across the whole of the way through, or NULL.
static const LevelWall *wall_across(const Stage *stage, const Wall *doorway, Budget *budget) {
    const Point middle = middle_of(doorway);
    const Point run = point_sub(doorway->b, doorway->a);
    const Point through =
        point_with_length(point_right(run), THRESHOLD + stage->tuning.player_radius);
    const Point aside = point_scale(run, 1, 4);
    const Point ends[] = {point_sub(middle, through), point_add(middle, through)};
    WallCursor cursor =
        walls_along(&stage->walls, (WallFilter){LAYER_BODY, NULL}, ends[0], ends[1], 0);
    bool is_crossed = false;
    for (const Wall *wall;
         !is_crossed && budget_spend(budget, 1) && (wall = walls_next(&cursor));) {
        is_crossed = wall->door == NO_DOOR && wall_touches(wall, ends[0], ends[1]);
    }
    const LevelWalls *walls = &stage->level->walls;
    for (int i = 0; i < walls->count && is_crossed && budget_spend(budget, 1); i++) {
        const Wall wall = wall_between(walls->items[i].a, walls->items[i].b, 0);
        if (walls->items[i].kind != WALL_LOW &&
            wall_touches(&wall, point_sub(ends[0], aside), point_sub(ends[1], aside)) &&
            wall_touches(&wall, point_add(ends[0], aside), point_add(ends[1], aside))) {
            return &walls->items[i];
        }
    }
    return NULL;
}

static void report_wall(const Level *level, const WallOpening *opening, const LevelWall *built,
                        Point middle, Report *report) {
    const Wall wall = wall_between(built->a, built->b, 0);
    const Point offset = wall_offset_to(&wall, middle);
    report_add(report, SEVERITY_WARNING, level->source, opening->written,
               "this %s opens onto the wall of line %d, which is %s beyond it",
               OPENING_NAMES[opening->kind], source_locate(level->source, built->written).line,
               number_format(point_length(offset), 2).chars);
    report_suggest(report,
                   "to share a wall, put both on one line: it is at %s, and that at %s. Cells in "
                   "odd rows lie half a hex to the east",
                   format_point(middle).chars, format_point(point_sub(middle, offset)).chars);
}

// A full wall that ends in the middle of an opening, or goes through it; or NULL.
static const LevelWall *wall_within(const Stage *stage, const Wall *opening, Budget *budget) {
    const Point inward =
        point_with_length(point_sub(opening->b, opening->a), int_min(JAMB, opening->length / 3));
    const Wall inside =
        wall_between(point_add(opening->a, inward), point_sub(opening->b, inward), 0);
    WallCursor cursor =
        walls_along(&stage->walls, (WallFilter){LAYER_BODY, NULL}, inside.a, inside.b, TOUCHING);
    bool is_met = false;
    for (const Wall *wall; !is_met && budget_spend(budget, 1) && (wall = walls_next(&cursor));) {
        is_met = wall->door == NO_DOOR && wall->layers == LAYERS_ALL &&
                 wall_meets_sweep(wall, &inside, TOUCHING);
    }
    const LevelWalls *walls = &stage->level->walls;
    for (int i = 0; i < walls->count && is_met && budget_spend(budget, 1); i++) {
        const Wall wall = wall_between(walls->items[i].a, walls->items[i].b, 0);
        if (walls->items[i].kind == WALL_FULL && wall.length > 0 &&
            wall_meets_sweep(&wall, &inside, TOUCHING)) {
            return &walls->items[i];
        }
    }
    return NULL;
}

static void report_partition(const Level *level, const WallOpening *opening, const LevelWall *wall,
                             Report *report) {
    report_add(report, SEVERITY_WARNING, level->source, opening->written,
               "the wall of line %d runs into this %s, which so opens on both sides of it",
               source_locate(level->source, wall->written).line, OPENING_NAMES[opening->kind]);
    report_suggest(report, "move the %s clear of that wall", OPENING_NAMES[opening->kind]);
}

void check_doorways(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    for (int i = 0; i < level->openings.count && !report_is_full(report); i++) {
        const WallOpening *opening = &level->openings.items[i];
        const Wall doorway = wall_between(opening->a, opening->b, 0);
        const LevelWall *partition = opening->cuts ? wall_within(stage, &doorway, budget) : NULL;
        if (partition) {
            report_partition(level, opening, partition, report);
        }
        if (partition || opening->kind == OPENING_WINDOW || doorway.length == 0) {
            continue;
        }
        const LevelWall *wall = opening->cuts ? wall_across(stage, &doorway, budget) : NULL;
        if (wall) {
            report_wall(level, opening, wall, middle_of(&doorway), report);
        } else if (level->props.list.count > 0 && !is_clear_of_props(stage, &doorway, budget)) {
            report_prop(stage, opening, middle_of(&doorway), report);
        }
    }
}
