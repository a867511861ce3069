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
    TASK_SLEEP,
    TASK_OUT_COLD, // laid out by a cosh
    TASK_TRACK,    // a scent
    TASK_RETRIEVE, // a stone, which a hound cannot resist
    TASK_CHOKE,    // in smoke
    TASK_REVIVE,   // a guard who is out cold
    TASK_FLEE,     // to a bell or another guard
    TASK_RING,     // that bell
    TASK_COWER,    // having done what it can
    TASK_COUNT,
} Task;

extern const char *const TASK_NAMES[TASK_COUNT];

enum { NO_LAMP = -1, NO_PROP = -1, NO_BELL = -1, NO_TRIGGER = -1, NO_TALK = -1 };
enum { MOST_FLYING = 4, MOST_CLAMBERS = 4, MOST_CLOUDS = 4, CLOUD_CORNERS = 16, SCENT_MARKS = 40 };

// The ways of playing that a challenge can forbid, and that the solver can do without.
typedef enum Verb {
    VERB_WALK,
    VERB_RUN,
    VERB_CROUCH,
    VERB_STONES,
    VERB_LAMPS,
    VERB_VAULTS,
    VERB_WHISTLE,
    VERB_SMOKE,
    VERB_COSH,
    VERB_HIDING,
    VERB_COUNT,
} Verb;

extern const char *const VERB_NAMES[VERB_COUNT];

// A bit for each Verb.
typedef uint32_t VerbSet;

// What the player's hands last did.
typedef enum Animation {
    ANIMATION_NONE,
    ANIMATION_THROW,
    ANIMATION_WHISTLE,
    ANIMATION_COSH,
    ANIMATION_PICK_POCKET,
    ANIMATION_HANDLE, // a door, lamp, rope or lever
    ANIMATION_HIDE,
    ANIMATION_EMERGE,
} Animation;

typedef struct Player {
    Point position;
    Bearing facing;
    Gait gait;
    Steering steering;
    Fixed walked;         // since the last footstep
    Fixed loudest;        // and the furthest that any of that would have carried
    Ticks pressing_ticks; // against a ledge
    Point leapt_from;
    Ticks recovery_ticks;      // left to stand still for, after a leap
    int32_t tools[TOOL_COUNT]; // how many of each are left
    Ticks whistle_ticks;       // left until the next whistle
    // The prop that the player is in, or NO_PROP. `position` is then the way in, just outside it.
    int32_t hiding_place;

    // Nothing in play reads these, so they are not hashed.
    VerbSet used;
    Animation animation;
    Ticks animation_tick;
    Point animation_at; // what it was aimed at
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
    bool sees_player; // or smells or touches them
    bool curious;     // it will go to look, once it has stared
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

    bool is_sleeper;   // it dozes off at its first stop
    bool knows_hiding; // that the player is in its `hiding_place`, so nothing calls it away
    bool is_thwarted;  // it gave up a chase for want of a way, and has not yet calmed down
    Point thwarted_at; // where the player then was
    Ticks stuck_ticks; // for which it has chased with no way to the player, since it was calm

    int32_t sent_by;    // the trigger whose round it keeps, or NO_TRIGGER for its own
    Ticks stir_ticks;   // left of getting up, during which it senses nothing
    int32_t whistles;   // that it has heard, up to the number at which it searches
    Ticks fumble_ticks; // spent on the door in its way
    Ticks scent_tick;   // when the mark that it is heading for was left. It ignores older ones

    int32_t hiding_place; // the prop that it is going to open, or NO_PROP
    Ticks rummage_ticks;  // spent opening that
    uint32_t opened;      // a bit for each hiding place near `last_known`

    Ticks reported_tick; // when it was last found laid out by one who could not get to it, or 0
    int32_t comrade;     // whom it is reviving or fleeing to, or NO_GUARD
    int32_t bell;        // that it is fleeing to, ringing or has rung, or NO_BELL
} Guard;

typedef struct Stone {
    Point from, to;
    Ticks ticks_left; // 0 unless it is in the air
} Stone;

// A pot of smoke in the air, and then its cloud. smoke.h gives the outline.
typedef struct Cloud {
    Point from, centre;
    Ticks flight_ticks;             // left
    Ticks ticks_left;               // once it has burst. If both are 0 there is none
    uint8_t reaches[CLOUD_CORNERS]; // from the centre each way, as walls allow
    bool is_noticed;                // a guard has gone to look
} Cloud;

// Where the player was, a short while ago.
typedef struct ScentMark {
    Point position;
    Ticks tick; // 0 if there is none, as in water or smoke
} ScentMark;

// It stays zero in a level with no hound.
typedef struct Scent {
    ScentMark marks[SCENT_MARKS]; // round and round
    Fixed pool;                   // its radius round the player, by walkable paths
} Scent;

// The line of talk that the player last overheard. It is not hashed.
typedef struct Overheard {
    int32_t talk; // or NO_TALK
    Ticks start_tick, end_tick;
} Overheard;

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
    Cloud clouds[MOST_CLOUDS];
    Scent scent;
    Ticks alarm_tick;   // when a bell was last rung, or 0
    int32_t alarm_bell; // which that was. It is not hashed
    Overheard overheard;
    Guard guards[]; // one for each of the level's; the flags' words follow them
} State;

// Whether it is asleep or laid out.
static inline bool guard_is_down(const Guard *guard) {
    return guard->task == TASK_SLEEP || guard->task == TASK_OUT_COLD;
}

// Whether it senses nothing of the player but noise, and so has no cone.
static inline bool guard_is_blind(const Guard *guard) {
    return guard_is_down(guard) || guard->stir_ticks > 0 || guard->task == TASK_CHOKE ||
           (guard->task == TASK_RETRIEVE && !guard->arrived);
}

static inline bool player_is_hidden(const Player *player) {
    return player->hiding_place != NO_PROP;
}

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

// Whether a key or a piece of loot lies at its place: it is not on a belt, and has not been taken.
static inline bool state_thing_lies(const Stage *stage, const State *state, ThingKind kind,
                                    int index) {
    return stage->things[kind][index].carrier == NO_GUARD &&
           !state_flag(stage, state, thing_flag(kind), index);
}

// The round that a guard now keeps: its own, or one that it has been sent on.
static inline const Round *state_round(const Stage *stage, const State *state, int guard) {
    const int trigger = state->guards[guard].sent_by;
    return trigger == NO_TRIGGER ? &stage->level->guards.items[guard].round
                                 : &stage->level->triggers.items[trigger].round;
}

// Those of every kind, as `stage->flag_starts[FLAG_KIND_COUNT]` words.
uint32_t *state_flag_words(const Stage *stage, State *state);

// Adds those that play depends on to a hash.
uint32_t state_hash_flags(const Stage *stage, const State *state, uint32_t hash);

// The first of these whose flag is set, or -1. They then start after it.
int state_next_flag(const Stage *stage, const State *state, FlagKind kind, Indexes *among);

// Chooses the walls on these layers, leaving out the doors that are open.
WallFilter state_filter(const Stage *stage, const State *state, Layers layers);

// Chooses the walls that a guard must go round: all but the doors that it can open.
WallFilter state_route_filter(const Stage *stage, const State *state, int guard);

// Replays store it, so what it covers never changes. A new field counts only while it is in use.
StateHash state_hash(const Stage *stage, const State *state);

// Its part of that.
uint32_t state_hash_guard(const Guard *guard);
