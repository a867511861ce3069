// All that the player can get or set off, and where on a navigation graph each can be had from.
#pragma once

#include "game/navigation/nav_graph.h"

enum { NO_GOAL = -1, NO_FLAG = -1 };

// The kind of a goal that is a room or the alarm.
#define NO_THING THING_KIND_COUNT

typedef enum GoalWay {
    GOAL_WALK_OVER, // a key or loot that lies on the ground, or an exit
    GOAL_POCKET,    // a key or loot that a guard carries
    GOAL_USE,       // a lever, or a bell's rope
    GOAL_ENTER,     // a room that a trigger watches
    GOAL_ALARM,     // by being seen by a servant, if a trigger waits for that
} GoalWay;

typedef struct Approach {
    NodeId node;
    Point point;    // to walk on to, where the thing is within reach
    int after;      // the goal that sends a guard there, or NO_GOAL
    bool is_forced; // nobody stands on the node without having the goal
} Approach;

typedef struct Goal {
    ThingKind kind;
    int index; // among the level's things of that kind, or its rooms
    Point position;
    bool is_needed; // by a win, before an exit
    int first, end; // its approaches
    GoalWay way;
    Indexes triggers; // that it fires
    Indexes stops;    // at which its carrier can be robbed
    bool opens;       // a door may open for it, as for a key
    bool is_ordered;  // it may bar a door, or else it matters when it is had
} Goal;

typedef struct Goals {
    const Level *level;
    // The keys, in the level's order; then loot, levers, bells, rooms and the alarm; then the
    // exits.
    ARRAY(Goal) list;
    ARRAY(Approach) approaches;
    ARRAY(Point) stops;
    int first_bell, alarm; // the second may be NO_GOAL
    bool has_ordered;
    // How many flags say what is `held`: one for each goal, and then those of goal_effects.h.
    int flag_count;
    const int *door_flags; // where each door's start, or NO_FLAG
} Goals;

Goals goals_find(Arena *arena, NavGraph *nav, Budget *budget);

// The goal that fires a trigger.
int goals_firing(const Goals *goals, int trigger);

// These say whether some goal of a kind is held; every goal is, but for bells and the alarm;
// enough are for an exit to let the player out; or those and an exit are.
bool goals_hold_any(const Goals *goals, const bool *held, ThingKind kind);
bool goals_hold_all(const Goals *goals, const bool *held);
bool goals_open_the_exits(const Goals *goals, const bool *held);
bool goals_make_a_win(const Goals *goals, const bool *held);

// Or pulled, cut, entered or sounded. An exit never is.
bool goal_is_taken(const Stage *stage, const State *state, const Goal *goal);

// Such as "the loot at 3,2" or "the key 'iron'".
const char *thing_describe(Arena *arena, const Level *level, ThingKind kind, int index);
const char *goal_describe(Arena *arena, const Level *level, const Goal *goal);

// What the player does to it, such as "pulling" and "pulled".
typedef struct GoalVerb {
    const char *doing, *done;
} GoalVerb;

const GoalVerb *goal_verb(const Goal *goal);

// Where the level's text gives it.
Text goal_written(const Level *level, const Goal *goal);

// Of a goal that is one.
static inline const Thing *goal_thing(const Level *level, const Goal *goal) {
    return level_thing(level, goal->kind, goal->index);
}
