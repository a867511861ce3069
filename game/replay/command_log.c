#include "game/replay/command_log.h"

#include <assert.h>

static bool continues(Command held, Command command) {
    const bool same_stance = (held.gait == GAIT_CROUCH) == (command.gait == GAIT_CROUCH);
    const bool same_move = held.gait == command.gait && held.degrees == command.degrees;
    return command.act == ACT_NONE && held.moving == command.moving &&
           (command.moving ? same_move : same_stance);
}

void command_log_add(Arena *arena, CommandLog *command_log, Command command) {
    const int count = command_log->runs.count;
    command_log->length++;
    if (count == 0 || !continues(command_log->runs.items[count - 1].command, command)) {
        ARRAY_PUSH(arena, &command_log->runs, (CommandRun){command_log->length, command});
    }
}

static int run_at(const CommandLog *command_log, Ticks tick) {
    assert(tick >= 1 && tick <= command_log->length);
    int low = 0;
    for (int high = command_log->runs.count; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        if (command_log->runs.items[middle].first <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

void command_log_cut(CommandLog *command_log, Ticks length) {
    command_log->runs.count = length > 0 ? run_at(command_log, length) + 1 : 0;
    command_log->length = length;
}

void command_log_copy(Arena *arena, CommandLog *to, const CommandLog *from) {
    ARRAY_COPY(arena, &to->runs, &from->runs);
    to->length = from->length;
}

Command command_log_command(const CommandLog *command_log, Ticks tick) {
    const CommandRun *run = &command_log->runs.items[run_at(command_log, tick)];
    Command command = run->command;
    command.act = tick == run->first ? command.act : ACT_NONE;
    return command;
}

// The last tick of the stretch that a tick is in.
static Ticks run_end(const CommandLog *command_log, Ticks tick) {
    const int next = run_at(command_log, tick) + 1;
    return next < command_log->runs.count ? command_log->runs.items[next].first - 1
                                          : command_log->length;
}

bool command_log_has_action(const CommandLog *command_log) {
    for (int i = 0; i < command_log->runs.count; i++) {
        const Command *command = &command_log->runs.items[i].command;
        if (command->moving || command->act != ACT_NONE) {
            return true;
        }
    }
    return false;
}

static void write_step(Command command, Ticks ticks, Buffer *out) {
    if (command.act == ACT_USE) {
        buffer_printf(out, "use\n");
    } else if (command.act == ACT_THROW) {
        buffer_printf(out, "throw (%s %s)\n", number_format_exact(command.aim.x).chars,
                      number_format_exact(command.aim.y).chars);
    }
    if (command.moving) {
        buffer_printf(out, "%s %s", GAIT_NAMES[command.gait],
                      format_direction(command.degrees).chars);
    } else {
        buffer_append(out, text_of(command.gait == GAIT_CROUCH ? "crouch" : "wait"));
    }
    buffer_printf(out, " %s\n", format_time(ticks).chars);
}

void command_log_write(const CommandLog *command_log, Ticks first, Ticks last, Buffer *out) {
    while (first <= last) {
        const Ticks end = int_min(run_end(command_log, first), last);
        write_step(command_log_command(command_log, first), end + 1 - first, out);
        first = end + 1;
    }
}
