// What a `when EVENT then ACTION` statement says. Each fires once in a run.
#pragma once

#include "game/level/round.h"

typedef enum TriggerKind {
    TRIGGER_TAKEN,   // a piece of loot
    TRIGGER_ENTERED, // a room, or one inside it
    TRIGGER_PULLED,  // a lever
    TRIGGER_ALARM,   // any bell is rung
    TRIGGER_KIND_COUNT,
} TriggerKind;

// In the order in which they take effect, when one event has several.
typedef enum EffectKind {
    EFFECT_OPEN, // a door, however it is locked or barred
    EFFECT_SHUT, // a door, and bar it
    EFFECT_LIGHT,
    EFFECT_DOUSE, // a lamp, which no guard then relights
    EFFECT_WAKE,  // a sleeper, for good
    EFFECT_SEND,  // a guard, on a new round
    EFFECT_RING,  // a bell, unless its rope is cut
    EFFECT_SAY,
    EFFECT_KIND_COUNT,
} EffectKind;

extern const char *const TRIGGER_KEYWORDS[TRIGGER_KIND_COUNT];
extern const char *const EFFECT_KEYWORDS[EFFECT_KIND_COUNT];

typedef struct Trigger {
    TriggerKind kind;
    int subject; // the index of the loot, room or lever
    EffectKind effect;
    int target;  // the index of the door, lamp, guard or bell
    Round round; // of `send`
    Text text;   // of `say`
    Text text_written;
    Text written; // its statement
} Trigger;

static inline bool trigger_moves_door(const Trigger *trigger) {
    return trigger->effect == EFFECT_OPEN || trigger->effect == EFFECT_SHUT;
}

static inline bool triggers_share_event(const Trigger *a, const Trigger *b) {
    return a->kind == b->kind && a->subject == b->subject;
}
