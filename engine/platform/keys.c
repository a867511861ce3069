#include "engine/platform/keys.h"

#include "engine/base/array.h"
#include "engine/platform/window_sdl.h"
#include "engine/text/number.h"

#include <stdio.h>

typedef struct NamedKey {
    int key;
    const char *name;
    const char *label;        // NULL if it depends on the layout
    const char *shaped_label; // on a gamepad with shapes, if that differs
} NamedKey;

// Users' settings hold these names, so none may ever change.
static const NamedKey NAMED[] = {
    {KEY_NONE, "none", "none", NULL},
    {KEY_ENTER, "enter", "Enter", NULL},
    {KEY_ESCAPE, "escape", "Esc", NULL},
    {KEY_BACKSPACE, "backspace", NULL, NULL},
    {KEY_TAB, "tab", NULL, NULL},
    {KEY_SPACE, "space", NULL, NULL},
    {KEY_RIGHT, "right", "→", NULL},
    {KEY_LEFT, "left", "←", NULL},
    {KEY_DOWN, "down", "↓", NULL},
    {KEY_UP, "up", "↑", NULL},
    {KEY_LEFT_SHIFT, "left-shift", "Shift", NULL},
    {KEY_RIGHT_SHIFT, "right-shift", NULL, NULL},
    {SDL_SCANCODE_LCTRL, "left-ctrl", NULL, NULL},
    {SDL_SCANCODE_RCTRL, "right-ctrl", NULL, NULL},
    {KEY_LEFT_ALT, "left-alt", NULL, NULL},
    {KEY_RIGHT_ALT, "right-alt", NULL, NULL},
    {KEY_MOUSE_LEFT, "mouse-left", "Left mouse", NULL},
    {KEY_MOUSE_RIGHT, "mouse-right", "Right mouse", NULL},
    {KEY_MOUSE_MIDDLE, "mouse-middle", "Middle mouse", NULL},
    {KEY_MOUSE_BACK, "mouse-back", "Mouse 4", NULL},
    {KEY_MOUSE_FORWARD, "mouse-forward", "Mouse 5", NULL},
    {KEY_WHEEL_UP, "wheel-up", "Wheel", NULL},
    {KEY_WHEEL_DOWN, "wheel-down", "Wheel", NULL},
    {KEY_PAD_A, "pad-a", "A", "Cross"},
    {KEY_PAD_B, "pad-b", "B", "Circle"},
    {KEY_PAD_X, "pad-x", "X", "Square"},
    {KEY_PAD_Y, "pad-y", "Y", "Triangle"},
    {KEY_PAD_BACK, "pad-back", "Back", "Share"},
    {KEY_PAD_GUIDE, "pad-guide", "Guide", "PS"},
    {KEY_PAD_START, "pad-start", "Start", "Options"},
    {KEY_PAD_LEFT_STICK, "pad-left-stick", "LS", "L3"},
    {KEY_PAD_RIGHT_STICK, "pad-right-stick", "RS", "R3"},
    {KEY_PAD_LEFT_BUMPER, "pad-left-bumper", "LB", "L1"},
    {KEY_PAD_RIGHT_BUMPER, "pad-right-bumper", "RB", "R1"},
    {KEY_PAD_UP, "pad-up", "Pad ↑", NULL},
    {KEY_PAD_DOWN, "pad-down", "Pad ↓", NULL},
    {KEY_PAD_LEFT, "pad-left", "Pad ←", NULL},
    {KEY_PAD_RIGHT, "pad-right", "Pad →", NULL},
    {KEY_PAD_LEFT_TRIGGER, "pad-left-trigger", "LT", "L2"},
    {KEY_PAD_RIGHT_TRIGGER, "pad-right-trigger", "RT", "R2"},
};

static NamedKey find(KeyCode key) {
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].key == (int)key) {
            return NAMED[i];
        }
    }
    return (NamedKey){0};
}

static bool goes_by_meaning(SDL_Scancode code) {
    static const KeyCode KEYS[] = {KEY_ESCAPE,     KEY_ENTER,      KEY_KEYPAD_ENTER, KEY_SPACE,
                                   KEY_DELETE,     KEY_UP,         KEY_DOWN,         KEY_LEFT,
                                   KEY_RIGHT,      KEY_HOME,       KEY_END,          KEY_F11,
                                   KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT};
    bool is_listed = false;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        is_listed |= (int)KEYS[i] == (int)code;
    }
    return is_listed;
}

KeyCode key_of_keysym(SDL_Keysym keysym) {
    // Where a key of this meaning is on an American keyboard.
    const SDL_Scancode usual = SDL_GetScancodeFromName(SDL_GetKeyName(keysym.sym));
    const bool is_moved = usual != SDL_SCANCODE_UNKNOWN &&
                          (goes_by_meaning(usual) || goes_by_meaning(keysym.scancode));
    return (KeyCode)(is_moved ? usual : keysym.scancode);
}

static KeyLabel label_of(const char *words) {
    KeyLabel label;
    snprintf(label.chars, sizeof label.chars, "%s", words);
    return label;
}

static KeyLabel label_in_layout(SDL_Scancode code) {
    enum { CASE_DISTANCE = 'a' - 'A' };
    SDL_Keycode letter = SDL_GetKeyFromScancode(code);
    if (key_of_keysym((SDL_Keysym){.scancode = code, .sym = letter}) != (KeyCode)code) {
        // The key in this place is heard as another, so only its usual name is true.
        letter = SDLK_UNKNOWN;
    }
    // SDL gives capitals only for ASCII, but every keyboard is marked in them.
    if (letter > 'z' && unicode_fold((Codepoint)(letter - CASE_DISTANCE)) == (Codepoint)letter) {
        letter -= CASE_DISTANCE;
    }
    const char *name = SDL_GetKeyName(letter);
    name = name[0] != '\0' ? name : SDL_GetScancodeName(code);
    return name[0] != '\0' ? label_of(name) : key_name((KeyCode)code);
}

KeyLabel key_label(KeyCode key, Device device) {
    const NamedKey named = find(key);
    if (named.shaped_label && device == DEVICE_SHAPED_PAD) {
        return label_of(named.shaped_label);
    }
    return named.label ? label_of(named.label) : label_in_layout((SDL_Scancode)key);
}

KeyLabel key_name(KeyCode key) {
    const char *known = find(key).name;
    KeyLabel name = {0};
    if (known) {
        name = label_of(known);
    } else if (key >= KEY_A && key <= KEY_Z) {
        name.chars[0] = (char)('a' + (key - KEY_A));
    } else if (key >= KEY_1 && key <= KEY_0) {
        name.chars[0] = (char)('0' + (key - KEY_1 + 1) % 10);
    } else if (key >= KEY_F1 && key <= KEY_F12) {
        snprintf(name.chars, sizeof name.chars, "f%d", (int)key - KEY_F1 + 1);
    } else {
        snprintf(name.chars, sizeof name.chars, "usb-%d", (int)key);
    }
    return name;
}

static bool is_named_among(Text name, KeyCode first, KeyCode last, KeyCode *key) {
    for (*key = first; *key <= last; (*key)++) {
        if (text_is(name, key_name(*key).chars)) {
            return true;
        }
    }
    return false;
}

bool key_named(Text name, KeyCode *key) {
    const Text prefix = text_of("usb-");
    int64_t code = 0;
    if (name.length > prefix.length &&
        text_compare(text_prefix(name, prefix.length), prefix) == 0 &&
        number_parse_whole(text_skip(name, prefix.length), &code) && code > 0 &&
        code < KEY_MOUSE_LEFT) {
        *key = (KeyCode)code;
        return true;
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (text_is(name, NAMED[i].name)) {
            *key = (KeyCode)NAMED[i].key;
            return true;
        }
    }
    return is_named_among(name, KEY_A, KEY_0, key) || is_named_among(name, KEY_F1, KEY_F12, key);
}
