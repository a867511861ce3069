#include "game/navigation/passages.h"

#include "game/navigation/gaps.h"
#include "game/navigation/reachability.h"
#include "game/sim/leap.h"
#include "game/sim/movement.h"

// A door or a low wall is tried at places this far apart, from this far off the body.
#define SPACING FIXED_MILLI(600)
#define STANDING_OFF FIXED_MILLI(80)
#define NUDGE FIXED_MILLI(50)
// Awkward leaps are tried from a grid this fine.
#define GRID_STEP FIXED_MILLI(80)
#define LONGEST_PIECE FIXED_MILLI(3000)
// Links can be trusted to find any gap that is this much wider than the body.
#define ROOM_FOR_LINKS FIXED_MILLI(600)

typedef struct PassageFinder {
    Arena *arena;
    NavGraph *nav;
    Budget *budget;
    State *state;          // to try things in, with every door open
    PassageList *passages; // the navigation graph's
    int count_before;
} PassageFinder;

static PassageFinder finder_for(Arena *arena, NavGraph *nav, Budget *budget) {
    const Stage *stage = nav->stage;
    const PassageFinder finder = {
        arena, nav, budget, state_new(arena, stage), &nav->passages, nav->passages.count};
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        state_set_flag(stage, finder.state, FLAG_DOOR_OPEN, i, true);
    }
    return finder;
}

static void finish(const PassageFinder *finder) {
    if (finder->passages->count > finder->count_before &&
        budget_spend(finder->budget, finder->passages->count)) {
        nav_index_passages(finder->arena, finder->nav);
    } else {
        finder->passages->count = finder->count_before;
    }
}

static NodeId node_for(PassageFinder *finder, Point point) {
    NavGraph *nav = finder->nav;
    const NodeId nearest = nav_node(nav, lattice_nearest(point));
    if (nearest != NO_NODE && nav_is_clear(nav, point, nav_position(nav, nearest))) {
        return nearest;
    }
    budget_spend(finder->budget, 100);
    return nav_nearest(nav, nav->body.filter, point);
}

// Returns false if it joins no two nodes.
static bool add(PassageFinder *finder, Passage *passage) {
    passage->from = node_for(finder, passage->stand);
    passage->to = node_for(finder, passage->onward);
    if (passage->from == NO_NODE || passage->to == NO_NODE || passage->from == passage->to) {
        return false;
    }
    ARRAY_PUSH(finder->arena, finder->passages, *passage);
    return true;
}

static Point eased(const PassageFinder *finder, Point point) {
    return body_slide(&finder->nav->body, point, (Point){0, 0});
}

// Notes the doors in the way, in order. Returns false if there are too many, or a walk meets
// anything else.
static bool find_doors(const PassageFinder *finder, Passage *way) {
    int *doors = way->doors;
    const Body *body = &finder->nav->body;
    const Wall track = wall_between(way->stand, way->onward, 0);
    WallCursor cursor =
        walls_along(body->walls, body->filter, way->stand, way->onward, body->radius);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const bool meets =
            passage_is_leap(way)
                ? wall->door != NO_DOOR && wall_touches(wall, way->stand, way->onward)
                : wall_meets_sweep(wall, &track, body->radius - BODY_SLOP);
        if (meets) {
            if (wall->door == NO_DOOR || doors[1] != NO_DOOR) {
                return false;
            }
            doors[1] = int_min(doors[0], wall->door);
            doors[0] = int_max(doors[0], wall->door);
        }
    }
    return true;
}

// The step from a wall to where it is used from.
static Point standing_off(const NavGraph *nav, Point along) {
    const Fixed radius = nav->body.radius;
    const Fixed room = int_min(STANDING_OFF, (nav->stage->tuning.player_reach - radius) / 4);
    return point_with_length(point_right(along), radius + room);
}

// One end of a way through `middle`. Where another door follows too closely for anyone to stand
// between, it is beyond that one too.
static bool find_end(PassageFinder *finder, Point middle, Point step, Point *end) {
    enum { TRIES_PER_STEP = 3, MOST_STEPS = 3 };
    for (int i = TRIES_PER_STEP; i <= MOST_STEPS * TRIES_PER_STEP; i++) {
        *end = eased(finder, point_add(middle, point_scale(step, i, TRIES_PER_STEP)));
        if (nav_is_clear(finder->nav, *end, *end) && node_for(finder, *end) != NO_NODE) {
            return true;
        }
        budget_spend(finder->budget, 10);
    }
    return false;
}

// Straight through `middle`, both ways. It and the next return whether there is a way.
static bool try_way_through(PassageFinder *finder, Point middle, Point along) {
    const NavGraph *nav = finder->nav;
    const Point step = standing_off(nav, along);
    Passage way = {.doors = {NO_DOOR, NO_DOOR}};
    const bool passable = find_end(finder, middle, step, &way.stand) &&
                          find_end(finder, middle, point_scale(step, -1, 1), &way.onward) &&
                          find_doors(finder, &way);
    way.kind = way.doors[0] == NO_DOOR ? PASSAGE_GAP : PASSAGE_DOOR;
    if (passable && add(finder, &way)) {
        ARRAY_PUSH(
            finder->arena, finder->passages,
            (Passage){
                way.to, way.from, way.onward, way.stand, way.kind, {way.doors[0], way.doors[1]}});
    }
    return passable;
}

static bool is_at_hand(const PassageFinder *finder, Point stand, const Wall *wall) {
    const NavGraph *nav = finder->nav;
    const Point hand = point_sub(stand, point_scale(wall_offset_to(wall, stand), 31, 32));
    return movement_can_touch(nav->stage, finder->state, stand, hand,
                              nav->stage->tuning.player_reach * 15 / 16);
}

static bool try_leap(PassageFinder *finder, Point stand, const Wall *wall) {
    const NavGraph *nav = finder->nav;
    Passage leap = {.stand = eased(finder, stand),
                    .kind = wall->layers & MARK_LEDGE ? PASSAGE_DROP : PASSAGE_VAULT,
                    .doors = {NO_DOOR, NO_DOOR}};
    const Body body = movement_body(nav->stage, finder->state, nav->stage->tuning.player_radius);
    const bool lands = nav_is_clear(nav, leap.stand, leap.stand) &&
                       is_at_hand(finder, leap.stand, wall) &&
                       leap_find_landing(nav->stage, &body, leap.stand, wall, &leap.onward) &&
                       find_doors(finder, &leap);
    if (lands) {
        add(finder, &leap);
    }
    return lands;
}

// What is built may run across a narrow place that is not where it was first tried.
static void try_round(PassageFinder *finder, Point middle, const Wall *wall, int side,
                      Fixed furthest) {
    const Point nudge = point_with_length(point_sub(wall->b, wall->a), NUDGE);
    const Point step = standing_off(finder->nav, point_scale(point_sub(wall->b, wall->a), side, 1));
    bool found = false;
    for (int i = 0; i <= 2 * (furthest / NUDGE) && !found && budget_spend(finder->budget, 15);
         i++) {
        const Point place = point_add(middle, point_scale(nudge, i % 2 ? (i + 1) / 2 : -i / 2, 1));
        found = wall->door != NO_DOOR ? try_way_through(finder, place, point_sub(wall->b, wall->a))
                                      : try_leap(finder, point_add(place, step), wall);
    }
}

static void try_along(PassageFinder *finder, const Wall *wall) {
    const Point run = point_sub(wall->b, wall->a);
    // An odd number, so that one is in the middle.
    const int places = (wall->length / SPACING + 1) | 1;
    const Fixed furthest = wall->layers & MARK_LEDGE ? 0 : wall->length / places / 2;
    for (int i = 0; i < places && budget_spend(finder->budget, 1); i++) {
        const Point middle = point_add(wall->a, point_scale(run, 2 * i + 1, 2 * places));
        if (!map_touches(&finder->nav->stage->level->map, middle)) {
            continue;
        }
        try_round(finder, middle, wall, 1, furthest);
        if (wall->door == NO_DOOR) {
            try_round(finder, middle, wall, -1, furthest);
        }
    }
}

// Doors are taken as open, since the way through one may be narrowed by something else.
static void try_gaps(PassageFinder *finder) {
    const NavGraph *nav = finder->nav;
    const Stage *stage = nav->stage;
    Arena scratch = {0};
    const Fixed body_width = 2 * (nav->body.radius - BODY_SLOP);
    const GapList gaps = gaps_find(&scratch, stage, state_filter(stage, finder->state, LAYER_BODY),
                                   body_width + ROOM_FOR_LINKS, finder->budget);
    for (int i = 0; i < gaps.count && budget_spend(finder->budget, 30); i++) {
        if (point_length(gaps.items[i].across) >= body_width) {
            try_way_through(finder, gaps.items[i].middle, gaps.items[i].across);
        }
    }
    arena_free(&scratch);
}

void passages_find_doors(Arena *arena, NavGraph *nav, Budget *budget) {
    const WallList *walls = &nav->stage->walls.list;
    PassageFinder finder = finder_for(arena, nav, budget);
    for (int i = 0; i < walls->count; i++) {
        if (walls->items[i].door != NO_DOOR) {
            try_along(&finder, &walls->items[i]);
        }
    }
    finish(&finder);
}

void passages_find_leaps_and_gaps(Arena *arena, NavGraph *nav, Budget *budget) {
    const WallList *walls = &nav->stage->walls.list;
    PassageFinder finder = finder_for(arena, nav, budget);
    for (int i = 0; i < walls->count; i++) {
        if (walls->items[i].layers & (MARK_LOW_WALL | MARK_LEDGE)) {
            try_along(&finder, &walls->items[i]);
        }
    }
    try_gaps(&finder);
    finish(&finder);
}

static bool regions_meet_in(const PassageFinder *finder, const int32_t *region_of, Box box) {
    const Cell first = lattice_nearest(box.min);
    const Cell last = lattice_nearest(box.max);
    NodeId seen = NO_NODE;
    for (int row = first.row; row <= last.row; row++) {
        for (int col = first.col; col <= last.col; col++) {
            const NodeId node = nav_node(finder->nav, (Cell){col, row});
            if (node != NO_NODE && seen != NO_NODE && region_of[node] != region_of[seen]) {
                return true;
            }
            seen = node != NO_NODE ? node : seen;
        }
    }
    return false;
}

// One from each region to each node is enough.
static void keep_if_new(PassageFinder *finder, const int32_t *region_of, int first) {
    const Passage *found = &finder->passages->items[finder->passages->count - 1];
    bool is_new =
        region_of[found->from] != region_of[found->to] || region_of[found->to] == NO_REGION;
    for (const Passage *old = finder->passages->items + first; old != found && is_new; old++) {
        is_new = old->to != found->to || (region_of[found->from] == NO_REGION
                                              ? old->from != found->from
                                              : region_of[old->from] != region_of[found->from]);
    }
    finder->passages->count -= !is_new;
}

static void try_all_over(PassageFinder *finder, const int32_t *region_of, const Wall *wall,
                         Box box) {
    const int first = finder->passages->count;
    for (Fixed y = box.min.y; y <= box.max.y; y += GRID_STEP) {
        for (Fixed x = box.min.x; x <= box.max.x && budget_spend(finder->budget, 15);
             x += GRID_STEP) {
            const int count = finder->passages->count;
            if (try_leap(finder, (Point){x, y}, wall) && finder->passages->count > count) {
                keep_if_new(finder, region_of, first);
            }
        }
    }
}

// A piece at a time, since a wall may be as long as the map.
static bool try_where_regions_meet(PassageFinder *finder, const int32_t *region_of,
                                   const Wall *wall) {
    const Fixed reach = finder->nav->stage->tuning.player_reach;
    const Point run = point_sub(wall->b, wall->a);
    const int pieces = wall->length / LONGEST_PIECE + 1;
    bool any_meet = false;
    for (int i = 0; i < pieces && budget_spend(finder->budget, 10); i++) {
        const Point from = point_add(wall->a, point_scale(run, i, pieces));
        const Point to = point_add(wall->a, point_scale(run, i + 1, pieces));
        if (regions_meet_in(finder, region_of, box_around(from, to, reach + FIXED_HALF))) {
            try_all_over(finder, region_of, wall, box_around(from, to, reach));
            any_meet = true;
        }
    }
    return any_meet;
}

void passages_find_awkward(Arena *arena, NavGraph *nav, Budget *budget, const int32_t *region_of,
                           bool *tried, int64_t last_work) {
    const WallList *walls = &nav->stage->walls.list;
    PassageFinder finder = finder_for(arena, nav, budget);
    for (int i = 0; i < walls->count && budget->work < last_work; i++) {
        if (!tried[i] && walls->items[i].layers & (MARK_LOW_WALL | MARK_LEDGE)) {
            tried[i] = try_where_regions_meet(&finder, region_of, &walls->items[i]);
        }
    }
    finish(&finder);
}
