#include "game/replay/tape.h"

#include <assert.h>

static bool continues(Command held, Command command) {
    const bool same_stance = (held.gait == GAIT_CROUCH) == (command.gait == GAIT_CROUCH);
    const bool same_move = held.gait == command.gait && held.degrees == command.degrees;
    return command.act == ACT_NONE && held.moving == command.moving &&
           (command.moving ? same_move : same_stance);
}

void tape_add(Arena *arena, Tape *tape, Command command) {
    const int count = tape->stretches.count;
    tape->length++;
    if (count == 0 || !continues(tape->stretches.items[count - 1].command, command)) {
        ARRAY_PUSH(arena, &tape->stretches, (Stretch){tape->length, command});
    }
}

static int stretch_at(const Tape *tape, Ticks tick) {
    assert(tick >= 1 && tick <= tape->length);
    int low = 0;
    for (int high = tape->stretches.count; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        if (tape->stretches.items[middle].first <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

void tape_cut(Tape *tape, Ticks length) {
    tape->stretches.count = length > 0 ? stretch_at(tape, length) + 1 : 0;
    tape->length = length;
}

void tape_copy(Arena *arena, Tape *to, const Tape *from) {
    ARRAY_COPY(arena, &to->stretches, &from->stretches);
    to->length = from->length;
}

Command tape_command(const Tape *tape, Ticks tick) {
    const Stretch *stretch = &tape->stretches.items[stretch_at(tape, tick)];
    Command command = stretch->command;
    command.act = tick == stretch->first ? command.act : ACT_NONE;
    return command;
}

// The last tick of the stretch that a tick is in.
static Ticks stretch_end(const Tape *tape, Ticks tick) {
    const int next = stretch_at(tape, tick) + 1;
    return next < tape->stretches.count ? tape->stretches.items[next].first - 1 : tape->length;
}

bool tape_has_action(const Tape *tape) {
    for (int i = 0; i < tape->stretches.count; i++) {
        const Command *command = &tape->stretches.items[i].command;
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

void tape_write(const Tape *tape, Ticks first, Ticks last, Buffer *out) {
    while (first <= last) {
        const Ticks end = int_min(stretch_end(tape, first), last);
        write_step(tape_command(tape, first), end + 1 - first, out);
        first = end + 1;
    }
}
