// A replay's steps in a form that can be edited, run again and written out.
#pragma once

#include "game/replay/replay.h"

typedef struct ScriptStep {
    Step step;    // whose statement, unless it is empty, is what is written
    Text comment; // with its slashes, or empty
    // When and where it began, as the script was last run.
    Ticks begin_tick;
    Point begin_at;
    Ticks from, to; // the ticks of the original run that it stands for
    Ticks ends_at;  // if not 0, the next run makes the wait last until then
    bool is_kept;   // no edit may drop it
    bool is_plain;  // its place or time has been made as plain as it can be
} ScriptStep;

typedef struct Script {
    ARRAY(ScriptStep) steps;
    bool has_own_start;
    Point start;
    int rewinds;
    Ticks end_tick; // of the last run, as is the next
    Point end_at;
} Script;

// One of a replay's steps, as it is written there.
ScriptStep script_step_of(const Replay *replay, const Step *step);

static inline ScriptStep script_hold(Command command, Ticks ticks) {
    command.act = ACT_NONE;
    return (ScriptStep){.step = {.kind = STEP_HOLD, .command = command, .ticks = ticks}};
}

static inline Gait script_stance(Gait gait) {
    return gait == GAIT_CROUCH ? GAIT_CROUCH : GAIT_WALK;
}

static inline ScriptStep script_wait(Gait gait, Ticks ticks) {
    return script_hold((Command){.gait = script_stance(gait)}, ticks);
}

static inline ScriptStep script_go_to(Gait gait, Point place) {
    return (ScriptStep){
        .step = {.kind = STEP_GO_TO, .command = {.gait = gait, .moving = true}, .place = place}};
}

static inline bool script_step_is_wait(const ScriptStep *step) {
    return step->step.kind == STEP_HOLD && !step->step.command.moving;
}

static inline bool script_step_moves(const ScriptStep *step) {
    return step->step.kind == STEP_GO_TO ||
           (step->step.kind == STEP_HOLD && step->step.command.moving);
}

// When and where a step began, or for `index` one past the last, how the run ended.
static inline Ticks script_tick_at(const Script *script, int index) {
    return index < script->steps.count ? script->steps.items[index].begin_tick : script->end_tick;
}

static inline Point script_place_at(const Script *script, int index) {
    return index < script->steps.count ? script->steps.items[index].begin_at : script->end_at;
}

// Replaces `to`, which lives in `arena` and may be zeroed.
void script_copy(Arena *arena, Script *to, const Script *from);

// How many of its statements are not an `expect`, counting any `start at`.
int script_step_count(const Script *script);

// The index of the first of the expectations that it ends in, or its length if there are none.
int script_first_closing_check(const Script *script);

// Writes any `start at`, and the steps.
void script_write(const Script *script, const Level *level, Buffer *out);
