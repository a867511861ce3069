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
} Actor;

// Each moves an actor on by `seconds`. INFINITY puts it in place, at rest.
void actor_follow_player(Actor *actor, const Tuning *tuning, PlayerBlend stride, double seconds);
void actor_follow_guard(Actor *actor, const GuardTuning *tuning, TickBlend moment, int index,
                        double seconds);
