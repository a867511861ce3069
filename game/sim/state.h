// Everything about a run that changes, as one block with no pointers: a snapshot is a copy.
#pragma once

#include "engine/base/hash.h"
#include "engine/world/path.h"
#include "game/sim/stage.h"

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_CAUGHT, OUTCOME_COUNT } Outcome;
typedef enum Gait { GAIT_WALK, GAIT_RUN, GAIT_CROUCH, GAIT_COUNT } Gait;
typedef enum Mood { MOOD_CALM, MOOD_SUSPICIOUS, MOOD_SEARCHING, MOOD_CHASING, MOOD_COUNT } Mood;

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];
extern const char *const GAIT_NAMES[GAIT_COUNT];
extern const char *const GAIT_LABELS[GAIT_COUNT]; // as the player is told them
extern const char *const MOOD_NAMES[MOOD_COUNT];

// What a guard is doing. Each belongs to one mood.
typedef enum Task {
    TASK_ROUND,
    TASK_LISTEN,
    TASK_RELIGHT,
    TASK_STARE,
    TASK_INVESTIGATE,
    TASK_RUSH,
    TASK_SEARCH,
    TASK_CHASE,
    TASK_CUT_OFF, // the exit, from a player whom it cannot get to
    TASK_FETCH,   // help, likewise
    TASK_COUNT,
} Task;

extern const char *const TASK_NAMES[TASK_COUNT];

enum { NO_LAMP = -1, MOST_FLYING = 4, MOST_CLAMBERS = 4 };

typedef struct Player {
    Point position;
    Bearing facing;
    Gait gait;
    Steering steering;
    Fixed walked;         // since the last footstep
    Fixed loudest;        // and the furthest that any of that would have carried
    Ticks pressing_ticks; // against a ledge
    Point leapt_from;
    Ticks recovery_ticks; // left to stand still for, after a leap
    int32_t stones;
} Player;

// A way over a low wall.
typedef struct Clamber {
    Point from, to;
} Clamber;

typedef struct Guard {
    Point position;
    Bearing facing;
    Mood mood;
    Task task;
    Ticks task_ticks;  // spent on it, since the last news of the player
    Ticks pause_ticks; // spent standing at the present spot; in a chase, left until the next shout
    Ticks held_ticks;  // left before it may set off
    int32_t stop;      // how far along its round the guard is

    Fixed meter;      // from 0 to 1, which is "seen"
    int32_t glimpses; // since it last went to look
    bool sees_player;
    bool curious; // it will go to look, once it has stared
    bool wary;
    bool arrived;      // at `goal`, or as near as it can get
    Point last_known;  // what the task is about: where the player or a noise was, or a lamp is
    Point last_step;   // how the player is seen to be moving
    uint64_t searched; // a bit for each spot round `last_known`
    int32_t dark_lamp; // that it means to relight, or NO_LAMP
    Ticks lamp_tick;   // when it next sees to lamps

    Bearing intent;     // of the turn that it is showing
    Ticks warned_ticks; // for which it has shown that

    Point goal;
    Route route;    // what is left of the way to `goal`
    Route way_back; // the turns that it has taken since it left its round, the latest last
    Ticks blocked_ticks;
    Ticks replan_tick; // before which a chaser keeps the route that it has
    Ticks owed_ticks;  // left until its share of the effort has paid for its last search on a round
    int32_t neighbour; // the nearest other guard, or NO_GUARD

    Clamber clamber;                  // that it is heading for or making, if `has_clamber`
    Ticks clamber_ticks;              // left of making it
    Clamber clambered[MOST_CLAMBERS]; // that it must undo to get back to its round, the latest last
    int32_t turns_before[MOST_CLAMBERS]; // how many of `way_back` came before each
    int32_t clambered_count;
    bool has_clamber;

    bool is_thwarted;  // it gave up a chase for want of a way, and has not yet calmed down
    Point thwarted_at; // where the player then was
    Ticks stuck_ticks; // for which it has chased with no way to the player, since it was calm
} Guard;

typedef struct Stone {
    Point from, to;
    Ticks ticks_left; // 0 unless it is in the air
} Stone;

// When and how a guard last noticed the player.
typedef struct Sighting {
    Ticks tick; // 0 if none has
    Point position;
    Bearing facing;
    Gait gait;
} Sighting;

typedef struct State {
    Ticks tick;
    Outcome outcome;
    int32_t caught_by; // the guard, once the outcome is "caught"
    int32_t loot_taken;
    int32_t times_seen;
    Rng rng;
    Player player;
    Stone stones[MOST_FLYING];
    Sighting sighting;
    Guard guards[]; // one for each of the level's; the flags' words follow them
} State;

// Each part is hashed apart, so that a mismatch says where to look.
typedef enum StatePart { PART_PLAYER, PART_GUARDS, PART_WORLD, PART_COUNT } StatePart;

extern const char *const PART_NAMES[PART_COUNT];

typedef struct StateHash {
    uint32_t parts[PART_COUNT];
} StateHash;

// Zeroed room for one state.
State *state_new(Arena *arena, const Stage *stage);
size_t state_size(const Stage *stage);
void state_copy(const Stage *stage, State *to, const State *from);

bool state_flag(const Stage *stage, const State *state, FlagKind kind, int index);
void state_set_flag(const Stage *stage, State *state, FlagKind kind, int index, bool value);

// Which of its kind's two states a thing is in.
static inline const ThingState *state_of_thing(const Stage *stage, const State *state,
                                               ThingKind kind, int index) {
    const ThingType *type = &THING_TYPES[kind];
    return &type->states[type->flags > 0 && state_flag(stage, state, thing_flag(kind), index)];
}

// Those of every kind, as `stage->flag_starts[FLAG_KIND_COUNT]` words.
uint32_t *state_flag_words(const Stage *stage, State *state);

// The first of these whose flag is set, or -1. They then start after it.
int state_next_flag(const Stage *stage, const State *state, FlagKind kind, Indexes *among);

// Chooses the walls on these layers, leaving out the doors that are open.
WallFilter state_filter(const Stage *stage, const State *state, Layers layers);

// Chooses the walls that a guard must go round: all but the doors that it can open.
WallFilter state_route_filter(const Stage *stage, const State *state);

// Replays store it, so what it covers never changes. A new field counts only while it is in use.
StateHash state_hash(const Stage *stage, const State *state);
