#include "game/navigation/gaps.h"

#include <stdlib.h>

// Rounding can leave this much between walls that were typed to meet.
enum { HAIR = 8 };

typedef struct GapFinder {
    Arena *arena;
    const Walls *walls;
    WallFilter filter;
    Fixed widest;
    Budget *budget;
    GapList gaps;
} GapFinder;

static void try_end(GapFinder *finder, Point end, const Wall *wall, Point run, Gap gap) {
    gap.across = wall_offset_to(wall, end);
    gap.middle = point_sub(end, point_scale(gap.across, 1, 2));
    gap.in_line = llabs(point_dot(run, gap.across)) > llabs(point_cross(run, gap.across));
    const Fixed width = point_length(gap.across);
    if (width > HAIR && width < finder->widest &&
        walls_sweep_clear(finder->walls, finder->filter, gap.middle, gap.middle,
                          width / 2 - HAIR / 2 + 1)) {
        ARRAY_PUSH(finder->arena, &finder->gaps, gap);
    }
}

static void look_along(GapFinder *finder, Wall built, Text written) {
    const Point run = point_sub(built.b, built.a);
    WallCursor cursor =
        walls_along(finder->walls, finder->filter, built.a, built.b, finder->widest);
    for (const Wall *other;
         built.length > 0 && budget_spend(finder->budget, 5) && (other = walls_next(&cursor));) {
        Gap gap = {.written = written,
                   .at_its_end = true,
                   .is_by_prop = ((built.layers | other->layers) & MARKS_PROP) != 0,
                   .layers = built.layers & other->layers};
        if (!wall_touches(other, built.a, built.b)) {
            try_end(finder, built.a, other, run, gap);
            try_end(finder, built.b, other, run, gap);
            gap.at_its_end = false;
            try_end(finder, other->a, &built, run, gap);
            try_end(finder, other->b, &built, run, gap);
        }
    }
}

GapList gaps_find(Arena *arena, const Stage *stage, WallFilter filter, Fixed widest,
                  Budget *budget) {
    const Level *level = stage->level;
    GapFinder finder = {arena, &stage->walls, filter, widest, .budget = budget};
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        const Layers layers = wall->kind == WALL_FULL ? LAYERS_ALL : LAYERS_MOVEMENT;
        look_along(&finder, wall_between(wall->a, wall->b, layers), wall->written);
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        look_along(&finder, wall_between(door->a, door->b, LAYERS_ALL), door->written);
    }
    for (int i = 0; i < level->props.list.count; i++) {
        const Prop *prop = &level->props.list.items[i];
        Point corners[MOST_PROP_CORNERS];
        const Polygon outline = prop_outline(prop, corners);
        for (int side = 0; side < outline.count && prop->kind->play != PROP_FLAT; side++) {
            look_along(&finder, polygon_side(outline, side, LAYERS_MOVEMENT | MARKS_PROP),
                       prop->written);
        }
    }
    return finder.gaps;
}
