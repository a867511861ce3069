// Noise, and who hears it. Whatever stops a body stops noise, which finds any gap or open door.
#pragma once

#include "game/sim/senses.h"
#include "game/sim/sim.h"

// Readies a field to measure a noise. The view draws a noise's reach from this too.
void noise_spread(DistanceField *field, const Stage *stage, const State *state, Point place,
                  Fixed reach);

// A guard who is chasing, has the player in view, is running for the exit or for help, or is
// reviving another, is too busy to hear anything but a call. So is one who is past telling.
bool noise_falls_on_deaf_ears(const Guard *guard);

// How far the noise that a field has been readied for travels to a guard, or OUT_OF_REACH if the
// guard does not hear it, or pays it no heed.
Fixed noise_distance_heard(DistanceField *field, const Stage *stage, const State *state, int guard,
                           NoiseKind kind);

// Tells the view of it, and readies the sim's field. Nobody reacts.
void noise_sound(Sim *sim, Noise noise);

// A guard searches on hearing this many whistles.
enum { WHISTLES_TO_SEARCH = 3 };

// The nearest calm guard who hears it goes to look, and other calm ones turn to listen.
void noise_make(Sim *sim, NoiseKind kind, Point place, Fixed reach);

// Tells those who hear a guard where it sees the player.
void noise_shout(Sim *sim, int index);

// How far a footstep here carries.
Fixed noise_of_step(const Stage *stage, Point place, Gait gait);

// How far footsteps carry, with a margin, for asking about many places.
typedef struct Earshot {
    const Stage *stage;
    Fixed margin;
    Fixed reach;                               // of any footstep
    Fixed least[GAIT_COUNT], most[GAIT_COUNT]; // whatever the ground
    Point round[SIDE_COUNT];                   // offsets to where a step near a place might fall
} Earshot;

Earshot noise_earshot(const Stage *stage, Fixed margin);

// The gaits at which a guard would hear a player who moves at a place. Distance is the same both
// ways, so `field` has been readied just once, as for a noise of the earshot's reach at the guard.
GaitSet noise_gaits_heard(const Earshot *earshot, DistanceField *field, const Guard *guard,
                          Point place);
