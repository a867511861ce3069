#include "game/solve/goal_roles.h"

// A bit for each EffectKind.
typedef unsigned EffectSet;

static EffectSet effects_of(const Goals *goals, const Goal *goal) {
    EffectSet effects = 0;
    for (int i = goal->triggers.first; i < goal->triggers.end; i++) {
        effects |= 1U << goals->level->triggers.items[i].effect;
    }
    return effects;
}

bool goal_changes_play(const Goals *goals, const Goal *goal) {
    return (effects_of(goals, goal) & ~(1U << EFFECT_SAY)) != 0;
}

bool goal_is_errand(const Goals *goals, const Goal *goal) {
    // A door may shut a guard in, and a bell draw one off.
    const EffectSet helpful =
        1U << EFFECT_DOUSE | 1U << EFFECT_SEND | 1U << EFFECT_SHUT | 1U << EFFECT_RING;
    return !goal->is_needed && !goal->opens && goal->way != GOAL_ALARM &&
           (effects_of(goals, goal) & helpful) != 0;
}

bool goal_rings_bell(const Goals *goals, const bool *held, const Goal *goal) {
    for (int i = goal->triggers.first; i < goal->triggers.end; i++) {
        const Trigger *trigger = &goals->level->triggers.items[i];
        if (trigger->effect == EFFECT_RING && !held[goals->first_bell + trigger->target]) {
            return true;
        }
    }
    return false;
}

int goal_ringer(const Goals *goals, const bool *held, const Goal *bell) {
    for (int i = 0; i < goals->level->triggers.count; i++) {
        const Trigger *trigger = &goals->level->triggers.items[i];
        if (trigger->effect == EFFECT_RING && trigger->target == bell->index &&
            !held[goals_firing(goals, i)]) {
            return goals_firing(goals, i);
        }
    }
    return NO_GOAL;
}

bool goal_is_progress(const Goals *goals, const Goal *goal) {
    return goal->way != GOAL_ALARM &&
           (goal->is_needed || goal->opens || goal->kind == THING_BELL ||
            (goal->kind == THING_LOOT && !goal_changes_play(goals, goal)));
}
