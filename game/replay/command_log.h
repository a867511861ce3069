// The command of every tick of a run, with equal ones in a row merged. A zeroed log is empty.
//
// Ticks count from 1: the command of tick N leads from the state at N - 1 to the state at N.
#pragma once

#include "game/sim/sim.h"

// Equal commands in a row. Only the first tick may act.
typedef struct CommandRun {
    Ticks first;
    Command command;
} CommandRun;

typedef struct CommandLog {
    ARRAY(CommandRun) runs;
    Ticks length;
} CommandLog;

void command_log_add(Arena *arena, CommandLog *log, Command command);

// Drops every tick after this one.
void command_log_cut(CommandLog *log, Ticks length);

// Replaces `to`, which lives in `arena`.
void command_log_copy(Arena *arena, CommandLog *to, const CommandLog *from);

// The tick must be in the log.
Command command_log_command(const CommandLog *log, Ticks tick);

// Whether the player did anything but stand or crouch.
bool command_log_has_action(const CommandLog *log);

// Writes the ticks from `first` to `last` as the steps of a replay.
void command_log_write(const CommandLog *log, Ticks first, Ticks last, Buffer *out);

// One such step, which holds a command but for its act, with no line end.
void command_write_hold(Command command, Ticks ticks, Buffer *out);
