// A run that can be gone back into: its commands, its markers, and snapshots to start from.
//
// A seek restores the latest snapshot before the tick, and simulates the rest. Snapshots start half
// a second apart and have a fixed amount of memory. When that is full, every other one is dropped.
#pragma once

#include "game/replay/command_log.h"
#include "game/replay/marker.h"

// It holds over an hour of a usual level before any snapshot is dropped.
enum { TIMELINE_BYTES = 32 << 20 };

typedef struct Timeline Timeline;

// `sim` must be at tick 0. The timeline lives in `arena`, and gives its snapshots at most `bytes`,
// or room for a few if that is more.
Timeline *timeline_new(Arena *arena, const Sim *sim, size_t bytes);

// Adds the tick that `sim` has just made, from the timeline's end, with this command.
void timeline_note(Timeline *timeline, const Sim *sim, Command command);

// Drops every tick after this one.
void timeline_cut(Timeline *timeline, Ticks length);

// Puts any simulation of the same stage at a tick from 0 to the length, with no events.
void timeline_seek(Timeline *timeline, Sim *sim, Ticks tick);

// Moves a simulation that is on the timeline one tick along it. Returns false at the end.
bool timeline_step(const Timeline *timeline, Sim *sim);

Ticks timeline_length(const Timeline *timeline);
const CommandLog *timeline_command_log(const Timeline *timeline);
const MarkerList *timeline_markers(const Timeline *timeline);
