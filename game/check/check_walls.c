#include "game/check/check.h"
#include "game/navigation/gaps.h"
#include "game/sim/movement.h"
#include "game/sim/vision.h"

// Someone who looks through a gap may stand up to this far from it.
#define FURTHEST_VIEWER FIXED_MILLI(1500)
#define VIEWER_STEP FIXED_MILLI(100)

static bool is_seen_through(const Stage *stage, const State *state, const Gap *gap, int side) {
    const Body body = movement_body(stage, state, stage->tuning.player_radius);
    for (Fixed distance = VIEWER_STEP; distance <= FURTHEST_VIEWER; distance += VIEWER_STEP) {
        const Point eye =
            point_add(gap->middle, point_with_length(point_right(gap->across), side * distance));
        const WallFilter sight = vision_filter(stage, state, eye, SIGHT_OPEN);
        // A gap beside a wall is seldom looked through from a place with room for a body.
        const Point feet = body_slide(&body, eye, (Point){0, 0});
        if (gap->layers & sight.layers && !level_is_solid_at(stage->level, feet) &&
            walls_sweep_clear(body.walls, body.filter, feet, feet, body.radius - BODY_SLOP) &&
            walls_line_clear(body.walls, sight, feet, gap->middle)) {
            return true;
        }
    }
    return false;
}

// A tree that stands beside a wall is no part of it.
static bool is_beside_tree(const Stage *stage, const Gap *gap) {
    const Cell cell = hex_at(gap->middle);
    return !gap->in_line && map_terrain(&stage->level->map, cell)->trunk &&
           point_within(gap->middle, hex_centre(cell),
                        TRUNK_RADIUS + point_length(gap->across) / 2 + BODY_SLOP);
}

static bool is_among(const GapList *gaps, Point place) {
    for (int i = 0; i < gaps->count; i++) {
        if (point_within(gaps->items[i].middle, place, FIXED_HALF)) {
            return true;
        }
    }
    return false;
}

static void report_leak(const Stage *stage, const Gap *gap, Report *report) {
    const Fixed width = point_length(gap->across);
    report_add(report, SEVERITY_WARNING, stage->level->source, gap->written,
               "a gap of %s at %s is too thin to walk through, but leaks sight",
               number_format(width, width < FIXED_MILLI(10) ? 4 : 2).chars,
               format_point(gap->middle).chars);
    report_suggest(report,
                   "join the ends or let them overlap; or widen it to %s or more; or make "
                   "it a 'window'",
                   number_format(2 * stage->tuning.player_radius + FIXED_MILLI(100), 1).chars);
}

void check_walls(const Stage *stage, Budget *budget, Report *report) {
    Arena arena = {0};
    const State *state = state_new(&arena, stage);
    const GapList gaps = gaps_find(&arena, stage, state_filter(stage, state, LAYER_BODY),
                                   2 * (stage->tuning.player_radius - BODY_SLOP), budget);
    GapList leaks = {0};
    for (int i = 0; i < gaps.count && !report_is_full(report) && budget_spend(budget, 100); i++) {
        const Gap *gap = &gaps.items[i];
        // A wall that runs close by a rock leaves a crevice, which is no gap in the wall.
        if (gap->at_its_end && !gap->is_by_prop && !is_beside_tree(stage, gap) &&
            !is_among(&leaks, gap->middle) && is_seen_through(stage, state, gap, 1) &&
            is_seen_through(stage, state, gap, -1)) {
            ARRAY_PUSH(&arena, &leaks, *gap);
            report_leak(stage, gap, report);
        }
    }
    arena_free(&arena);
}
