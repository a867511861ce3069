// Noise, and who hears it. Whatever stops a body stops noise, which finds any gap or open door.
#pragma once

#include "game/sim/sim.h"

// Readies a spread to measure a noise. The view draws a noise's reach from this too.
void noise_spread(DistanceField *field, const Stage *stage, const State *state, Point place,
                  Fixed reach);

// A guard who is chasing, has the player in view, or is running for the exit or for help, is too
// busy to hear anything but a shout.
bool noise_falls_on_deaf_ears(const Guard *guard);

// The nearest calm guard who hears it goes to look, and other calm ones turn to listen.
void noise_make(Sim *sim, NoiseKind kind, Point place, Fixed reach);

// Tells those who hear a guard where it sees the player.
void noise_shout(Sim *sim, int index);

// How far a footstep here carries.
Fixed noise_of_step(const Stage *stage, Point place, Gait gait);
