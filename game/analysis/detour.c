#include "game/analysis/detour.h"

#include "game/navigation/goal_effects.h"
#include "game/navigation/nav_distances.h"
#include "game/navigation/shortest_way.h"

// A little more than course_share_apart asks, since a route will cut the detour's corners.
#define TOLLED_WIDTH FIXED_MILLI(3400)
#define DOORWAY_WIDTH FIXED_MILLI(700)

// What a route is left, beside the detour, in which to dodge guards.
#define ROOM_BY_DOORWAY FIXED_MILLI(900)
#define ROOM_ELSEWHERE FIXED_MILLI(2000)

// How many times as dear a step is.
enum { TOLL_NEAR = 3, TOLL_IN_DOORWAY = 12 };

typedef struct Search {
    NavDistances distances;
    const Goals *goals;
    bool *held;
    int *tolls; // for each node; 0 until it is asked for
    Course marks;
    Course doorways; // that the first way goes through
} Search;

static int32_t step_cost(const NavDistances *distances, NodeId from, NodeId to,
                         const Passage *passage) {
    const Search *search = (const Search *)distances;
    if (passage && !goals_let_through(search->goals, search->held, passage->doors)) {
        return INFINITE_COST;
    }
    const Point place = nav_position(distances->nav, to);
    int *toll = &search->tolls[to];
    if (*toll == 0) {
        *toll = course_passes_within(&search->doorways, place, DOORWAY_WIDTH) ? TOLL_IN_DOORWAY
                : course_passes_within(&search->marks, place, TOLLED_WIDTH)   ? TOLL_NEAR
                                                                              : 1;
    }
    return *toll * point_distance(nav_position(distances->nav, from), place);
}

static bool leads_to(const NavDistances *distances, NodeId from, NodeId to,
                     const Passage *passage) {
    const int32_t gain = distances->of_node[to] - distances->of_node[from];
    return gain > 0 && step_cost(distances, from, to, passage) == gain;
}

// On the cheapest way to a node, or NO_NODE at its start.
static NodeId node_before(const NavDistances *distances, NodeId node) {
    NodeId links[MOST_LINKS];
    for (int i = nav_links(distances->nav, node, links) - 1; i >= 0; i--) {
        if (leads_to(distances, links[i], node, NULL)) {
            return links[i];
        }
    }
    for (PassageRange range = nav_passages_to(distances->nav, node); range.first != range.end;
         range.first++) {
        if (leads_to(distances, range.first->from, node, range.first)) {
            return range.first->from;
        }
    }
    return NO_NODE;
}

// Adds the way from a node to a goal, and returns the node at which it ends; or NO_NODE.
static NodeId add_leg(Search *search, NodeId from, const Goal *goal, Course *course) {
    NavDistances *distances = &search->distances;
    nav_distances_clear(distances);
    nav_distances_add_source(distances, from, 0);
    nav_distances_spread(distances);
    NodeId end = NO_NODE;
    int32_t least = INFINITE_COST;
    for (int i = goal->first; i < goal->end; i++) {
        const NodeId node = search->goals->approaches.items[i].node;
        end = distances->of_node[node] < least ? node : end;
        least = int_min(least, distances->of_node[node]);
    }
    Course backward = {0};
    for (NodeId node = end; node != NO_NODE; node = node_before(distances, node)) {
        ARRAY_PUSH(distances->arena, &backward, nav_position(distances->nav, node));
    }
    while (backward.count > 0) {
        ARRAY_PUSH(distances->arena, course, backward.items[--backward.count]);
    }
    goals_take(search->goals, search->held, (int)(goal - search->goals->list.items));
    return end;
}

static Course doorways_on(Arena *arena, const Level *level, const Course *course) {
    Course doorways = {0};
    for (int i = 0; i < level->openings.count; i++) {
        const WallOpening *opening = &level->openings.items[i];
        const Point middle = point_midway(opening->a, opening->b);
        if (opening->kind != OPENING_WINDOW &&
            course_passes_within(course, middle, DOORWAY_WIDTH)) {
            ARRAY_PUSH(arena, &doorways, middle);
        }
    }
    return doorways;
}

// Adds those of the places that the detour keeps away from.
static void add_avoided(Arena *arena, const Course *places, const Course *detour, Fixed room,
                        PlaceList *avoid) {
    for (int i = 0; i < places->count; i++) {
        if (!course_passes_within(detour, places->items[i], AVOID_DISTANCE + room)) {
            ARRAY_PUSH(arena, avoid, places->items[i]);
        }
    }
}

static Course course_of_way(Arena *arena, const Way *way) {
    Course course = {0};
    for (int i = 1; i < way->count; i++) {
        const Point from = way->items[i - 1].place;
        const Point run = point_sub(way->items[i].place, from);
        const int parts = point_length(run) / (FIXED_ONE / 4) + 1;
        for (int part = 0; part <= parts; part++) {
            ARRAY_PUSH(arena, &course, point_add(from, point_scale(run, part, parts)));
        }
    }
    return course;
}

// To the same goals as a way, in the same order.
static Detour find_beside(Arena *arena, Arena *scratch, const Reachability *reachability,
                          const Way *way, Course from) {
    NavGraph *nav = reachability->nav;
    Search search = {{step_cost, nav, NAV_FROM_SOURCES,
                      ARENA_NEW(scratch, int32_t, nav_node_count(nav)), scratch,
                      .budget = reachability->budget},
                     &reachability->goals,
                     goals_copy_held(scratch, &reachability->goals, NULL),
                     ARENA_NEW(scratch, int, nav_node_count(nav)),
                     course_marks(scratch, &from, FIXED_ONE),
                     doorways_on(scratch, nav->stage->level, &from)};
    Course course = {0};
    NodeId node = nav_start(nav);
    for (int i = 0; i < way->count && node != NO_NODE; i++) {
        node = way->items[i].goal ? add_leg(&search, node, way->items[i].goal, &course) : node;
    }
    Detour detour = {.from = from};
    ARRAY_COPY(arena, &detour.course, &course);
    add_avoided(arena, &search.doorways, &course, ROOM_BY_DOORWAY, &detour.avoid);
    if (node != NO_NODE && detour.avoid.count > 0) {
        detour.share_apart = int_max(course_share_apart(&course, &search.marks),
                                     course_share_apart(&search.marks, &course));
    }
    add_avoided(arena, &search.marks, &course, ROOM_ELSEWHERE, &detour.avoid);
    return detour;
}

Detour detour_find(Arena *arena, const Stage *stage, const Course *from, Budget *budget) {
    Arena scratch = {0};
    const Reachability *reachability = reachability_new(&scratch, stage, budget);
    const Way way =
        budget->is_spent ? (Way){0} : shortest_way(&scratch, reachability, &(BarredPassages){0});
    const Detour detour = way.count == 0 ? (Detour){0}
                                         : find_beside(arena, &scratch, reachability, &way,
                                                       from ? *from : course_of_way(arena, &way));
    arena_free(&scratch);
    return detour;
}
