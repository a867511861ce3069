#include "game/reduce/script.h"

#include "game/reduce/places.h"
#include "game/replay/command_log.h"

ScriptStep script_step_of(const Replay *replay, const Step *step) {
    const Text all = replay_file(replay, step->file)->source->text;
    Text after = text_skip(all, (int)(step->statement.chars - all.chars) + step->statement.length);
    return (ScriptStep){*step, .comment = text_trim(text_take_line(&after))};
}

void script_copy(Arena *arena, Script *to, const Script *from) {
    Script copy = *from;
    copy.steps = to->steps;
    ARRAY_COPY(arena, &copy.steps, &from->steps);
    *to = copy;
}

int script_step_count(const Script *script) {
    int count = script->has_own_start;
    for (int i = 0; i < script->steps.count; i++) {
        count += script->steps.items[i].step.kind != STEP_EXPECT;
    }
    return count;
}

int script_first_closing_check(const Script *script) {
    int first = script->steps.count;
    while (first > 0 && script->steps.items[first - 1].step.kind == STEP_EXPECT) {
        first--;
    }
    return first;
}

// A message rounds places and clips names, which a file that is to be read back must not.
static void write_expectation(const Expectation *expectation, const Level *level, Buffer *out) {
    const ExpectationKind kind = expectation->kind;
    if (kind == EXPECT_GUARD_AT || kind == EXPECT_GUARD_FACING || kind == EXPECT_SEEN_BY) {
        buffer_append(out, text_of(kind == EXPECT_SEEN_BY ? "seen by " : "guard "));
        buffer_append(out, level->guards.items[expectation->subject].name);
    }
    if (kind == EXPECT_GUARD_AT || kind == EXPECT_AT) {
        buffer_append(out, text_of(kind == EXPECT_AT ? "at " : " at "));
        places_write(level, expectation->place, out);
    } else if (kind == EXPECT_GUARD_FACING) {
        buffer_printf(out, " facing %s", format_direction(expectation->degrees).chars);
    } else if (kind != EXPECT_SEEN_BY) {
        expectation_write(expectation, level, out);
    }
}

static void write_act(Command command, const Level *level, Buffer *out) {
    const ToolType *tool = command.act == ACT_USE ? NULL : &TOOL_TYPES[tool_of_act(command.act)];
    buffer_append(out, text_of(tool ? tool->step : "use"));
    if (tool && tool->is_aimed) {
        buffer_append_char(out, ' ');
        places_write(level, command.aim, out);
    }
}

static void write_step(const Step *step, const Level *level, Buffer *out) {
    switch (step->kind) {
    case STEP_HOLD:
        command_write_hold(step->command, step->ticks, out);
        break;
    case STEP_GO_TO:
        buffer_printf(out, "%s to ", GAIT_NAMES[step->command.gait]);
        places_write(level, step->place, out);
        break;
    case STEP_ACT:
        write_act(step->command, level, out);
        break;
    case STEP_WAIT_UNTIL:
        buffer_printf(out, "%s until ", step->stance == GAIT_CROUCH ? "crouch" : "wait");
        write_expectation(&step->expectation, level, out);
        break;
    case STEP_EXPECT:
        buffer_printf(out, "expect ");
        write_expectation(&step->expectation, level, out);
        break;
    case STEP_CHECKPOINT:
        break;
    }
}

void script_write(const Script *script, const Level *level, Buffer *out) {
    if (script->has_own_start) {
        buffer_printf(out, "start at ");
        places_write(level, script->start, out);
        buffer_append_char(out, '\n');
    }
    const int closing = script_first_closing_check(script);
    for (int i = 0; i < script->steps.count; i++) {
        const ScriptStep *step = &script->steps.items[i];
        buffer_append(out, text_of(i == closing && i > 0 ? "\n" : ""));
        if (step->step.statement.length > 0) {
            buffer_append_printable(out, step->step.statement);
        } else {
            write_step(&step->step, level, out);
        }
        buffer_append(out, text_of(step->comment.length > 0 ? "   " : ""));
        buffer_append_printable(out, step->comment);
        buffer_append_char(out, '\n');
    }
}
