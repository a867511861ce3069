#include "game/navigation/reach_bound.h"

#include "game/navigation/goal_effects.h"
#include "game/sim/player.h"

#include <string.h>

// Only this many goals are compared with each other, since that takes their number squared.
enum { MOST_ORDERED = 256 };

// Takes what the latest flood reached, and says whether a door may open for it.
static bool take_gains(const ReachBound *bound, const bool *reached, int shunned) {
    bool opens = false;
    for (int i = 0; i < bound->goals->list.count; i++) {
        if (reached[i] && !bound->possible[i] && i != shunned &&
            goals_allow(bound->goals, bound->possible, i, NO_GOAL)) {
            goals_take_gains(bound->goals, bound->possible, i, shunned);
            opens |= bound->goals->list.items[i].opens;
        }
    }
    return opens;
}

// A door that opens changes the enclosures, so each round of those gets a graph of its own.
ReachBound reach_bound_from(const Stage *stage, const Goals *goals, Point from, const bool *held,
                            int shunned, Budget *budget) {
    ReachBound bound = {stage, goals, budget, .arena = {0}};
    Arena scratch = {0};
    bool *reached = goals_copy_held(&scratch, goals, NULL);
    bound.possible = goals_copy_held(&scratch, goals, held);
    do {
        arena_free(&bound.arena);
        bound.graph = enclosure_graph_new(&bound.arena, stage, goals, bound.possible, budget);
        if (!bound.graph) {
            memset(bound.possible, true, (size_t)goals->list.count * sizeof(bool));
            break;
        }
        enclosure_graph_flood(bound.graph, from, reached);
    } while (take_gains(&bound, reached, shunned));
    bound.possible = goals_copy_held(&bound.arena, goals, bound.possible);
    arena_free(&scratch);
    return bound;
}

ReachBound reach_bound_new(const Stage *stage, const Goals *goals, int shunned, Budget *budget) {
    Arena scratch = {0};
    const Point start = player_start_position(stage, state_new(&scratch, stage));
    arena_free(&scratch);
    return reach_bound_from(stage, goals, start, NULL, shunned, budget);
}

void reach_bound_free(ReachBound *bound) {
    arena_free(&bound->arena);
}

bool reach_bound_allows_all(const ReachBound *bound) {
    return goals_make_a_win(bound->goals, bound->possible);
}

void reach_bound_flood(const ReachBound *bound, Point from, bool *reached) {
    memset(reached, !bound->graph, (size_t)bound->goals->list.count * sizeof(bool));
    if (bound->graph) {
        enclosure_graph_flood(bound->graph, from, reached);
    }
}

// A goal that every win takes, and what may be reached after it.
typedef struct Need {
    int goal;
    const bool *after;
} Need;

typedef ARRAY(Need) NeedList;

// Whether loot that only this key leads to is out of reach once the key is taken.
static bool leaves_its_loot(const ReachBound *without, const bool *after) {
    for (int i = 0; i < without->goals->list.count; i++) {
        if (without->goals->list.items[i].is_needed && !without->possible[i] && !after[i]) {
            return true;
        }
    }
    return false;
}

static TrapKind add_if_needed(Arena *arena, const ReachBound *bound, int goal, NeedList *needs) {
    bool *after = ARENA_NEW(arena, bool, bound->goals->list.count);
    enclosure_graph_flood_from_goal(bound->graph, goal, after);
    bool is_needed = bound->goals->list.items[goal].is_needed;
    bool is_too_late = false;
    if (!is_needed && bound->goals->list.items[goal].opens) {
        ReachBound without = reach_bound_new(bound->stage, bound->goals, goal, bound->budget);
        is_needed = !reach_bound_allows_all(&without);
        is_too_late = leaves_its_loot(&without, after);
        reach_bound_free(&without);
    }
    if (!is_needed) {
        return TRAP_NONE;
    }
    for (int i = 0; i < needs->count; i++) {
        is_too_late |= !after[needs->items[i].goal] && !needs->items[i].after[goal];
    }
    ARRAY_PUSH(arena, needs, (Need){goal, after});
    if (!goals_hold_any(bound->goals, after, THING_EXIT)) {
        return TRAP_NO_EXIT;
    }
    return is_too_late ? TRAP_ORDER : TRAP_NONE;
}

Trap reach_bound_find_trap(const ReachBound *bound) {
    const Level *level = bound->stage->level;
    const int count = bound->graph ? bound->goals->list.count - level->things[THING_EXIT].count : 0;
    Arena arena = {0};
    NeedList needs = {0};
    Trap trap = {TRAP_NONE, 0};
    // A goal with no way out is the plainer fault, so it is the one to tell of.
    for (int i = 0; i < int_min(count, MOST_ORDERED) && trap.kind != TRAP_NO_EXIT; i++) {
        const TrapKind kind = add_if_needed(&arena, bound, i, &needs);
        trap = kind != TRAP_NONE ? (Trap){kind, i} : trap;
    }
    arena_free(&arena);
    return trap;
}
