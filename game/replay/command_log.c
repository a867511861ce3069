#include "game/replay/command_log.h"

#include <assert.h>

static bool continues(Command held, Command command) {
    const bool same_stance = (held.gait == GAIT_CROUCH) == (command.gait == GAIT_CROUCH);
    const bool same_move = held.gait == command.gait && held.degrees == command.degrees;
    return command.act == ACT_NONE && held.moving == command.moving &&
           (command.moving ? same_move : same_stance);
}

void command_log_add(Arena *arena, CommandLog *log, Command command) {
    const int count = log->runs.count;
    log->length++;
    if (count == 0 || !continues(log->runs.items[count - 1].command, command)) {
        ARRAY_PUSH(arena, &log->runs, (CommandRun){log->length, command});
    }
}

static int run_at(const CommandLog *log, Ticks tick) {
    assert(tick >= 1 && tick <= log->length);
    int low = 0;
    for (int high = log->runs.count; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        if (log->runs.items[middle].first <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

void command_log_cut(CommandLog *log, Ticks length) {
    log->runs.count = length > 0 ? run_at(log, length) + 1 : 0;
    log->length = length;
}

void command_log_copy(Arena *arena, CommandLog *to, const CommandLog *from) {
    ARRAY_COPY(arena, &to->runs, &from->runs);
    to->length = from->length;
}

Command command_log_command(const CommandLog *log, Ticks tick) {
    const CommandRun *run = &log->runs.items[run_at(log, tick)];
    Command command = run->command;
    command.act = tick == run->first ? command.act : ACT_NONE;
    return command;
}

// The last tick of the run of equal commands that a tick is in.
static Ticks run_end(const CommandLog *log, Ticks tick) {
    const int next = run_at(log, tick) + 1;
    return next < log->runs.count ? log->runs.items[next].first - 1 : log->length;
}

bool command_log_has_action(const CommandLog *log) {
    for (int i = 0; i < log->runs.count; i++) {
        const Command *command = &log->runs.items[i].command;
        if (command->moving || command->act != ACT_NONE) {
            return true;
        }
    }
    return false;
}

void command_write_hold(Command command, Ticks ticks, Buffer *out) {
    if (command.moving) {
        buffer_printf(out, "%s %s", GAIT_NAMES[command.gait],
                      format_direction(command.degrees).chars);
    } else {
        buffer_append(out, text_of(command.gait == GAIT_CROUCH ? "crouch" : "wait"));
    }
    buffer_printf(out, " %s", format_time(ticks).chars);
}

static void write_step(Command command, Ticks ticks, Buffer *out) {
    if (command.act == ACT_USE) {
        buffer_printf(out, "use\n");
    } else if (command.act != ACT_NONE) {
        const ToolType *tool = &TOOL_TYPES[tool_of_act(command.act)];
        buffer_append(out, text_of(tool->step));
        if (tool->is_aimed) {
            buffer_printf(out, " (%s %s)", number_format_exact(command.aim.x).chars,
                          number_format_exact(command.aim.y).chars);
        }
        buffer_append_char(out, '\n');
    }
    command_write_hold(command, ticks, out);
    buffer_append_char(out, '\n');
}

void command_log_write(const CommandLog *log, Ticks first, Ticks last, Buffer *out) {
    while (first <= last) {
        const Ticks end = int_min(run_end(log, first), last);
        write_step(command_log_command(log, first), end + 1 - first, out);
        first = end + 1;
    }
}
