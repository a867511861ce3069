// How a figure looks between ticks: where it is, how it moves, and whether the player can see it.
#pragma once

#include "engine/base/vec.h"
#include "game/sim/state.h"

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

// Two ticks of a run, and how far the picture is from the first to the second.
typedef struct TickBlend {
    const State *before, *now;
    double blend;
} TickBlend;

// The same, of a player alone.
typedef struct PlayerBlend {
    const Player *before, *now;
    double blend;
} PlayerBlend;

// What a figure does besides standing, walking and leaping. A later one covers an earlier.
typedef enum Activity {
    ACTIVITY_NODDING_OFF,
    ACTIVITY_TRACKING,
    ACTIVITY_FLEEING,
    ACTIVITY_COWERING,
    ACTIVITY_FUMBLING, // at a door
    ACTIVITY_HAULING,  // on a bell's rope
    ACTIVITY_CHOKING,
    ACTIVITY_REVIVING,
    ACTIVITY_RUMMAGING,
    ACTIVITY_CALLING, // with a horn or a bark
    ACTIVITY_SLEEPING,
    ACTIVITY_OUT_COLD,
    ACTIVITY_THROWING, // the rest are the thief's
    ACTIVITY_WHISTLING,
    ACTIVITY_COSHING,
    ACTIVITY_PICKING, // a pocket
    ACTIVITY_HANDLING,
    ACTIVITY_DIVING, // into a hiding place
    ACTIVITY_PEEPING,
    ACTIVITY_EMERGING,
    ACTIVITY_PULLED_OUT,
    ACTIVITY_COUNT,
} Activity;

// More than this many things on one belt would hide each other.
enum { MOST_ON_BELT = 3 };

typedef struct BeltItem {
    ThingKind kind;
    int index;
    bool is_optional;
    int style; // of its kind of thing
} BeltItem;

typedef struct Actor {
    Vec position;
    double facing;   // radians
    double distance; // walked so far, which drives the legs
    double speed;    // hexes a second, eased
    double crouch;   // from 0 to 1, eased
    double hop;      // how far off the ground, in a leap or a clamber
    double presence; // from 0, hidden from the player, to 1
    double in_sight; // of a guard: 1 if any of it shows, and otherwise 0, eased
    double clamber;  // from 0 to 1, how far over a low wall it has got; 0 if it is not on one
    double wave;     // from 0 to 1, eased: it waves, as it runs for help
    double leap;     // from 0 to 1 and back, through the player's vault or drop
    double moods[MOOD_COUNT]; // of a guard: from 0 to 1 for each, eased
    Vec recent, earlier;      // its velocity, eased quickly and slowly, which a cloak lags behind
    bool has_light;

    // activities.h sets the rest.
    double activities[ACTIVITY_COUNT]; // from 0 to 1 for each
    double seconds; // that drive those: since the thief's began, or for a guard since the run did
    double turn;    // radians from `facing` to the way that it is drawn
    Vec shift;      // from `position` to where it is drawn, in a lunge or a hiding place
    double rise;    // how much higher it is drawn there
    double lowered; // how far the top of it is below a standing figure's
    double ahead;   // how far south of `position` it is sorted, to be in front of a hiding place
    BeltItem belt[MOST_ON_BELT];
    int belt_count;
} Actor;

// Where its feet are drawn.
static inline Vec actor_drawn_at(const Actor *actor) {
    return vec_add(actor->position, actor->shift);
}

// The share of the way that a value with this time constant moves.
static inline double actor_easing(double seconds, double time_constant) {
    return 1 - exp(-seconds / time_constant);
}

// Whether the player is recovering from being dragged out of a hiding place, and not from a leap.
static inline bool actor_is_pulled_out(const Player *player) {
    return player->recovery_ticks > 0 && player->animation == ANIMATION_EMERGE &&
           point_equal(player->leapt_from, player->animation_at);
}

// Each moves an actor on by `seconds`. INFINITY puts it in place, at rest.
void actor_follow_player(Actor *actor, const Tuning *tuning, PlayerBlend stride, double seconds);
void actor_follow_guard(Actor *actor, const GuardTuning *tuning, TickBlend moment, int index,
                        double seconds);
