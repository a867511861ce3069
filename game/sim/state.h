// Everything about a run that changes, as one block with no pointers: a snapshot is a copy.
#pragma once

#include "engine/base/hash.h"
#include "engine/world/path.h"
#include "game/sim/stage.h"

// The version of the rules that this code plays by. Replays name it.
enum { RULES_VERSION = 1 };

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_CAUGHT, OUTCOME_COUNT } Outcome;
typedef enum Gait { GAIT_WALK, GAIT_RUN, GAIT_CROUCH, GAIT_COUNT } Gait;
typedef enum Mood { MOOD_CALM, MOOD_SUSPICIOUS, MOOD_SEARCHING, MOOD_CHASING, MOOD_COUNT } Mood;

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];
extern const char *const GAIT_NAMES[GAIT_COUNT];
extern const char *const MOOD_NAMES[MOOD_COUNT];

typedef struct Player {
    Point position;
    Bearing facing;
    Gait gait;
    Steering steering;
} Player;

typedef struct Guard {
    Point position;
    Bearing facing;
    Mood mood;
    Fixed meter; // from 0 to 1, which is "seen"
    bool sees_player;
    Ticks mood_ticks;  // spent in this mood, since the player was last in sight
    Ticks pause_ticks; // spent standing at the present stop or search spot
    Point last_known;  // where the player was last noticed
    int32_t stop;      // how far along its round the guard is
    bool arrived;      // at `goal`, or as near as it can get
    Point goal;
    Route route; // what is left of the way to `goal`
    Ticks blocked_ticks;
} Guard;

typedef struct State {
    Ticks tick;
    Outcome outcome;
    int32_t caught_by; // the guard, once the outcome is "caught"
    int32_t loot_taken;
    int32_t times_seen;
    Rng rng;
    Player player;
    Guard guards[]; // one for each of the level's rounds; the flags' words follow them
} State;

// Each part is hashed apart, so that a mismatch says where to look.
typedef enum StatePart { PART_PLAYER, PART_GUARDS, PART_WORLD, PART_COUNT } StatePart;

typedef struct StateHash {
    uint32_t parts[PART_COUNT];
} StateHash;

// Zeroed room for one state.
State *state_new(Arena *arena, const Stage *stage);
size_t state_size(const Stage *stage);
void state_copy(const Stage *stage, State *to, const State *from);

bool state_flag(const Stage *stage, const State *state, FlagKind kind, int index);
void state_set_flag(const Stage *stage, State *state, FlagKind kind, int index, bool value);

// Chooses the walls on these layers, leaving out the doors that are open.
WallFilter state_filter(const Stage *stage, const State *state, Layers layers);

// Covers a list of fields that is fixed for each version of the rules.
StateHash state_hash(const Stage *stage, const State *state);
