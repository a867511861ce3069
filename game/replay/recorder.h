// Notes a run as it is played, and writes it as a replay that needs no other file.
#pragma once

#include "game/sim/sim.h"

typedef struct Recorder Recorder;

Recorder *recorder_new(Arena *arena);

// Forgets the run so far, for a restart.
void recorder_clear(Recorder *recorder);

// Steps the simulation and notes the command, so that the two cannot disagree.
void recorder_step(Recorder *recorder, Sim *sim, Command command);

bool recorder_has_movement(const Recorder *recorder);

// Writes the level, the tuning, the steps, and expectations of how the run stands now.
void recorder_write(const Recorder *recorder, const Sim *sim, Buffer *out);
