// Seeded levels and input. They need no library, so every build can make the same ones.
#pragma once

#include "game/replay/recorder.h"

// A level of every terrain, height and kind of wall, with guards, all placed at random.
const char *random_level_text(Arena *arena, uint32_t seed);

// The same as a whole file of level 2, with a mixed cast, and low walls that run right across it.
const char *random_level_2_file(Arena *arena, uint32_t seed);

// That again with every kind of guard, every tool, hiding places, bells, levers and triggers.
const char *random_cast_file(Arena *arena, uint32_t seed);

// Changes a command now and then, as a player mashing keys would.
void random_command(Rng *rng, Command *command);

// The same, but it uses any tool that the level grants.
void random_command_for(const Level *level, Rng *rng, Command *command);

void random_play(Recorder *recorder, Rng *rng, Ticks ticks);
