#include "game/navigation/goal_nodes.h"

#include "game/sim/player.h"
#include "game/sim/win.h"

// Straight at it, or else at a place round it from which it is just within reach.
static bool find_approach(const NavGraph *nav, Point from, const Thing *thing, Point *point) {
    enum { PLACES_ROUND = 12 };
    for (int i = -1; i < PLACES_ROUND; i++) {
        const Point aim =
            point_add(thing->position, i < 0 ? (Point){0, 0}
                                             : bearing_offset(DEGREES(360 * i / PLACES_ROUND),
                                                              FIXED_MILLI(400) + thing->inset));
        *point = body_slide(&nav->body, from, point_sub(aim, from));
        if (player_is_over(nav->stage, nav->state, *point, thing) &&
            (i < 0 || nav_is_clear(nav, from, *point))) {
            return true;
        }
    }
    return false;
}

static void add_approaches(Arena *arena, Goals *goals, NavGraph *nav, const Thing *thing) {
    const Cell middle = lattice_nearest(thing->position);
    // In the open the nearest node is enough. By a wall, the thing may be had from either side.
    const bool in_the_open =
        !thing->support && walls_sweep_clear(nav->body.walls, nav->body.filter, thing->position,
                                             thing->position, FIXED_MILLI(300) + nav->body.radius);
    const int rings = in_the_open && nav_node(nav, middle) != NO_NODE
                          ? 0
                          : 2 + (2 * thing->inset + FIXED_ONE - 1) / FIXED_ONE;
    const int side = 2 * rings + 1;
    for (int i = 0; i < side * side; i++) {
        const Cell cell = {middle.col + i % side - rings, middle.row + i / side - rings};
        const NodeId node = hex_distance(middle, cell) <= rings ? nav_node(nav, cell) : NO_NODE;
        if (node == NO_NODE) {
            continue;
        }
        Point point;
        if (find_approach(nav, nav_position(nav, node), thing, &point)) {
            ARRAY_PUSH(arena, &goals->approaches, (Approach){node, point});
        }
    }
}

static void add_goals(Arena *arena, Goals *goals, ThingKind kind) {
    for (int i = 0; i < goals->level->things[kind].count; i++) {
        const Thing *thing = level_thing(goals->level, kind, i);
        ARRAY_PUSH(arena, &goals->list,
                   (Goal){kind, i, thing->position, .is_needed = win_needs(kind, thing)});
    }
}

Goals goals_find(Arena *arena, NavGraph *nav, Budget *budget) {
    Goals goals = {.level = nav->stage->level};
    add_goals(arena, &goals, THING_KEY);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (THING_TYPES[kind].is_taken && kind != THING_KEY) {
            add_goals(arena, &goals, kind);
        }
    }
    add_goals(arena, &goals, THING_EXIT);
    for (int i = 0; i < goals.list.count && budget_spend(budget, 50); i++) {
        Goal *goal = &goals.list.items[i];
        goal->first = goals.approaches.count;
        add_approaches(arena, &goals, nav, goal_thing(goals.level, goal));
        goal->end = goals.approaches.count;
    }
    return goals;
}

bool goals_hold_any(const Goals *goals, const bool *held, ThingKind kind) {
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].kind == kind && held[i]) {
            return true;
        }
    }
    return false;
}

bool goals_hold_all(const Goals *goals, const bool *held) {
    for (int i = 0; i < goals->list.count; i++) {
        if (!held[i]) {
            return false;
        }
    }
    return true;
}

bool goals_open_the_exits(const Goals *goals, const bool *held) {
    int needed_held = 0;
    for (int i = 0; i < goals->list.count; i++) {
        needed_held += held[i] && goals->list.items[i].is_needed;
    }
    return win_is_open(goals->level, needed_held);
}

bool goals_make_a_win(const Goals *goals, const bool *held) {
    return goals_open_the_exits(goals, held) && goals_hold_any(goals, held, THING_EXIT);
}

bool goal_is_taken(const Stage *stage, const State *state, const Goal *goal) {
    return THING_TYPES[goal->kind].is_taken &&
           state_flag(stage, state, thing_flag(goal->kind), goal->index);
}

const char *goal_describe(Arena *arena, const Level *level, const Goal *goal) {
    const char *noun = THING_TYPES[goal->kind].keyword;
    const Text name = goal_thing(level, goal)->name;
    return name.length > 0
               ? arena_printf(arena, "the %s '%.*s'", noun, TEXT_ARG(name))
               : arena_printf(arena, "the %s at %s", noun, format_cell(goal->position).chars);
}

Text goal_written(const Level *level, const Goal *goal) {
    const Thing *thing = goal_thing(level, goal);
    return thing->name.length > 0 ? thing->name : thing->written;
}
