// A guard's mind: the task in hand, and how one leads to the next.
//
// A guard acts only on its own state. It learns of the player only by sight, touch and smell
// (awareness.c, hiding.c, tracking.c), by a noise, or by being told.
#pragma once

#include "game/sim/sim.h"

// Nothing is worth a longer walk than this.
enum { LONGEST_DETOUR_TICKS = 20 * TICKS_PER_SECOND };

void guard_start(Sim *sim, int index);
void guard_step(Sim *sim, int index);

// Drops whatever the guard was doing. `place` is what the task is about; a round needs none.
void guard_take_up(Sim *sim, int index, Task task, Point place, Cause cause);

void guard_go_back(Sim *sim, int index, Cause cause);

// Ends a search. The guard goes back to its round, and is wary from then on. One who is thwarted
// and has only just seen the player tries something else.
void guard_give_up(Sim *sim, int index);

// Notes what the task in hand was taken up for.
void guard_note_stimulus(Sim *sim, int index, StimulusKind kind);
void guard_note_noise(Sim *sim, int index, NoiseKind kind);
void guard_note_other(Sim *sim, int index, StimulusKind kind, int other);

// The guard learns that the player was at a place a moment ago, and runs there.
void guard_tell(Sim *sim, int index, Point place, NoiseKind call);

// Whether it senses the player and has taken notice. A glimpse that goes unremarked does not count.
static inline bool guard_is_watching(const Guard *guard) {
    return guard->sees_player && guard->mood != MOOD_CALM;
}

// Whether no noise, call or bell would move it.
static inline bool guard_is_past_telling(const Guard *guard) {
    return guard->task == TASK_OUT_COLD || guard->task == TASK_CHOKE || guard->task == TASK_COWER ||
           guard->knows_hiding || (guard->task == TASK_RETRIEVE && !guard->arrived);
}

// What a guard who is already searching does about a new clue.
static inline Task guard_searching_task(const Guard *guard) {
    return guard->task == TASK_RUSH ? TASK_RUSH : TASK_SEARCH;
}
