// Signs for what a guard is doing, where that matters more than its mood, and for the whistles that
// it has heard. Each has a shape of its own.
#pragma once

#include "game/sim/state.h"
#include "game/widgets/overlay.h"

typedef enum TaskSignKind {
    TASK_SIGN_NONE,
    TASK_SIGN_ASLEEP,
    TASK_SIGN_OUT_COLD,
    TASK_SIGN_TRACKING,
    TASK_SIGN_RETRIEVING,
    TASK_SIGN_BELL,
    TASK_SIGN_OPENING, // a hiding place
    TASK_SIGN_CHOKING,
    TASK_SIGN_REVIVING,
    TASK_SIGN_COUNT,
} TaskSignKind;

typedef struct TaskSign {
    TaskSignKind kind;
    Ticks left, whole; // until something happens; both are 0 if there is no telling
} TaskSign;

// A guard who is noticing the player has none, since its meter matters most.
TaskSign task_sign_of(const Stage *stage, const State *state, int guard);

// `clock` is in seconds. The ink's opacity is the whole sign's.
void task_sign_draw(const Overlay *overlay, TaskSign sign, Vec centre, Ink ink, double clock);

// A note for each whistle heard, and a dot for each that it will bear before it searches. It is
// drawn to the right of `left`.
void task_sign_draw_whistles(const Overlay *overlay, int whistles, Vec left, double opacity);
