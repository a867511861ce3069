// The things that the player must walk over, and where on a navigation graph each can be had from.
#pragma once

#include "game/navigation/nav_graph.h"

typedef struct Approach {
    NodeId node;
    Point point; // to walk on to, where the thing is within reach
} Approach;

typedef struct Goal {
    ThingKind kind;
    int index; // among the level's of that kind
    Point position;
    bool is_needed; // by a win, before an exit
    int first, end; // its approaches
} Goal;

typedef struct Goals {
    const Level *level;
    // The keys, in the level's order; then whatever else can be taken; then the exits.
    ARRAY(Goal) list;
    ARRAY(Approach) approaches;
} Goals;

Goals goals_find(Arena *arena, NavGraph *nav, Budget *budget);

// `held` has a flag for each goal. These say whether some goal of a kind is flagged; every
// goal is; enough are for an exit to let the player out; or those and an exit are.
bool goals_hold_any(const Goals *goals, const bool *held, ThingKind kind);
bool goals_hold_all(const Goals *goals, const bool *held);
bool goals_open_the_exits(const Goals *goals, const bool *held);
bool goals_make_a_win(const Goals *goals, const bool *held);

// An exit never is.
bool goal_is_taken(const Stage *stage, const State *state, const Goal *goal);

// Such as "the loot at 3,2" or "the key 'iron'".
const char *goal_describe(Arena *arena, const Level *level, const Goal *goal);

// Where the level's text gives it.
Text goal_written(const Level *level, const Goal *goal);

static inline const Thing *goal_thing(const Level *level, const Goal *goal) {
    return level_thing(level, goal->kind, goal->index);
}
