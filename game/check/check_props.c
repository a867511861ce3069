#include "game/check/check.h"

// A way through a door must be clear of props for this far to each side of it.
#define THRESHOLD FIXED_MILLI(400)
#define LANE_STEP FIXED_MILLI(50)

static const WallFilter PROPS = {MARKS_PROP, NULL};

static bool has_clear_lane(const Stage *stage, const Wall *doorway, Budget *budget) {
    const Point run = point_sub(doorway->b, doorway->a);
    const Point through = point_with_length(point_right(run), THRESHOLD);
    const Fixed radius = int_min(stage->tuning.player_radius, doorway->length / 2);
    for (Fixed along = radius; along <= doorway->length - radius; along += LANE_STEP) {
        const Point middle = point_add(doorway->a, point_scale(run, along, doorway->length));
        if (!budget_spend(budget, 5) ||
            (!props_at(&stage->level->props, middle) &&
             walls_sweep_clear(&stage->walls, PROPS, point_sub(middle, through),
                               point_add(middle, through), radius))) {
            return true;
        }
    }
    return false;
}

static const Prop *nearest_prop(const Props *props, Point place) {
    const Prop *nearest = props_at(props, place);
    Fixed least = nearest ? 0 : INT32_MAX;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        Point corners[MOST_PROP_CORNERS];
        const Fixed distance = polygon_distance(prop_outline(prop, corners), place);
        if (prop->kind->play != PROP_FLAT && distance < least) {
            nearest = prop;
            least = distance;
        }
    }
    return nearest;
}

static void inspect_doorway(const Stage *stage, const WallOpening *opening, Budget *budget,
                            Report *report) {
    const Level *level = stage->level;
    const Wall doorway = wall_between(opening->a, opening->b, 0);
    if (opening->kind == OPENING_WINDOW || doorway.length == 0 ||
        has_clear_lane(stage, &doorway, budget)) {
        return;
    }
    const Point middle = point_scale(point_add(doorway.a, doorway.b), 1, 2);
    const Prop *prop = nearest_prop(&level->props, middle);
    report_add(report, SEVERITY_WARNING, level->source, prop->written,
               "this %s blocks the %s of line %d", prop->kind->name, OPENING_NAMES[opening->kind],
               source_locate(level->source, opening->written).line);
    report_suggest(report, "leave a way straight through at %s, clear for %s to each side",
                   format_point(middle).chars,
                   number_format(THRESHOLD + stage->tuning.player_radius, 1).chars);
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

void check_props(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    if (level->props.list.count == 0) {
        return;
    }
    for (int i = 0; i < level->openings.count && !report_is_full(report); i++) {
        inspect_doorway(stage, &level->openings.items[i], budget, report);
    }
    const ThingList *lamps = &level->things[THING_LAMP];
    for (int i = 0; i < lamps->count && !report_is_full(report) && budget_spend(budget, 2); i++) {
        inspect_lamp(level, &stage->things[THING_LAMP][i], report);
    }
}
