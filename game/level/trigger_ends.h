// What a trigger's `subject` and `target` are indexes of.
#pragma once

#include "game/level/things.h"
#include "game/level/triggers.h"

// Of one that waits for loot or a lever.
static inline ThingKind trigger_subject_kind(const Trigger *trigger) {
    return trigger->kind == TRIGGER_TAKEN ? THING_LOOT : THING_LEVER;
}

static inline bool trigger_moves_guard(const Trigger *trigger) {
    return trigger->effect == EFFECT_WAKE || trigger->effect == EFFECT_SEND;
}

// Of one that neither moves a guard nor says something.
static inline ThingKind trigger_target_kind(const Trigger *trigger) {
    if (trigger->effect == EFFECT_RING) {
        return THING_BELL;
    }
    return trigger_moves_door(trigger) ? THING_DOOR : THING_LAMP;
}
