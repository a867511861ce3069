// Which keys do what in play.
#pragma once

#include "engine/platform/keys.h"
#include "game/level/actions.h"

// The first two take keys and the mouse's buttons.
typedef enum Slot { SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD, SLOT_COUNT } Slot;

// No key is in it twice.
typedef struct Bindings {
    KeyCode keys[ACTION_COUNT][SLOT_COUNT];
} Bindings;

typedef struct Binding {
    Action action;
    Slot slot;
} Binding;

// The action is ACTION_NONE if the key does nothing.
Binding bindings_find(const Bindings *bindings, KeyCode key);

// Esc, F11 and the wheel are never bound. Esc pauses, and so does Start while it is bound to
// nothing.
bool bindings_allow(Slot slot, KeyCode key);

// A key that did something else is swapped for the one that it replaces. Returns where that went.
Binding bindings_set(Bindings *bindings, Binding binding, KeyCode key);

// What to press for an action on this device.
KeyCode bindings_key(const Bindings *bindings, Action action, Device device);
KeyLabel bindings_label(const Bindings *bindings, Action action, Device device);

// The same for moving, such as WASD or ZQSD.
KeyLabel bindings_movement_label(const Bindings *bindings, Device device);

// Whether the action can be had on this device. The right stick looks with no button.
bool bindings_reach(const Bindings *bindings, Action action, Device device);
