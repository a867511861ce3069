// The command of every tick of a run, with runs of equal input merged. A zeroed Tape is empty.
//
// Ticks count from 1: the command of tick N leads from the state at N - 1 to the state at N.
#pragma once

#include "game/sim/sim.h"

// Equal commands in a row. Only the first tick may act.
typedef struct Stretch {
    Ticks first;
    Command command;
} Stretch;

typedef struct Tape {
    ARRAY(Stretch) stretches;
    Ticks length;
} Tape;

void tape_add(Arena *arena, Tape *tape, Command command);

// Drops every tick after this one.
void tape_cut(Tape *tape, Ticks length);

// Replaces `to`, which lives in `arena`.
void tape_copy(Arena *arena, Tape *to, const Tape *from);

// The tick must be on the tape.
Command tape_command(const Tape *tape, Ticks tick);

// Whether the player did anything but stand or crouch.
bool tape_has_action(const Tape *tape);

// Writes the ticks from `first` to `last` as the steps of a replay.
void tape_write(const Tape *tape, Ticks first, Ticks last, Buffer *out);
