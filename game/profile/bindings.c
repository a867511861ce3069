#include "game/profile/bindings.h"

#include <stdio.h>

Binding bindings_find(const Bindings *bindings, KeyCode key) {
    for (Action action = 0; action < ACTION_COUNT && key != KEY_NONE; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (bindings->keys[action][slot] == key) {
                return (Binding){action, slot};
            }
        }
    }
    return (Binding){ACTION_NONE, SLOT_KEY};
}

bool bindings_allow(Slot slot, KeyCode key) {
    return key == KEY_NONE || (key != KEY_ESCAPE && key != KEY_F11 && !key_is_on_wheel(key) &&
                               key_is_on_pad(key) == (slot == SLOT_PAD));
}

Binding bindings_set(Bindings *bindings, Binding binding, KeyCode key) {
    const Binding former = bindings_find(bindings, key);
    if (former.action != ACTION_NONE) {
        bindings->keys[former.action][former.slot] = bindings->keys[binding.action][binding.slot];
    }
    bindings->keys[binding.action][binding.slot] = key;
    return former;
}

KeyCode bindings_key(const Bindings *bindings, Action action, Device device) {
    const KeyCode *keys = bindings->keys[action];
    if (device != DEVICE_KEYBOARD && keys[SLOT_PAD] != KEY_NONE) {
        return keys[SLOT_PAD];
    }
    return action == ACTION_PAUSE ? KEY_ESCAPE
                                  : keys[keys[SLOT_KEY] != KEY_NONE ? SLOT_KEY : SLOT_OTHER_KEY];
}

static bool is_on_stick(const Bindings *bindings, Action action, Device device) {
    return action == ACTION_LOOK && device != DEVICE_KEYBOARD &&
           bindings->keys[action][SLOT_PAD] == KEY_NONE;
}

bool bindings_reach(const Bindings *bindings, Action action, Device device) {
    const KeyCode key = bindings_key(bindings, action, device);
    return is_on_stick(bindings, action, device) ||
           (key != KEY_NONE && key_is_on_pad(key) == (device != DEVICE_KEYBOARD));
}

KeyLabel bindings_label(const Bindings *bindings, Action action, Device device) {
    if (is_on_stick(bindings, action, device)) {
        return (KeyLabel){"Right stick"};
    }
    const KeyCode key = bindings_key(bindings, action, device);
    return key == KEY_NONE ? (KeyLabel){"no key"} : key_label(key, device);
}

KeyLabel bindings_movement_label(const Bindings *bindings, Device device) {
    if (device != DEVICE_KEYBOARD) {
        return (KeyLabel){"Left stick"};
    }
    KeyLabel ways[ACTION_EAST + 1];
    const char *gap = "";
    for (Action way = ACTION_NORTH; way <= ACTION_EAST; way++) {
        ways[way] = bindings_label(bindings, way, device);
        gap = text_char_count(text_of(ways[way].chars)) > 1 ? "/" : gap;
    }
    KeyLabel label = {0};
    int length = 0;
    for (Action way = ACTION_NORTH; way <= ACTION_EAST; way++) {
        // A quarter of the label each. The end of a long name, such as Keypad 8, tells the most.
        Text rest = text_of(ways[way].chars);
        Text last = rest;
        while (rest.length > 0) {
            last = text_clip(text_take_word(&rest), 7);
        }
        length += snprintf(label.chars + length, sizeof label.chars - (size_t)length, "%s%.*s",
                           way > ACTION_NORTH ? gap : "", last.length, last.chars);
    }
    return label;
}
