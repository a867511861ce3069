// Everything that can be pressed, and what each is called on the screen and in a file.
#pragma once

#include "engine/text/text.h"

// Keys by where they are on the keyboard, whatever is printed on them. These are USB usage codes.
// Those that the game calls by a fixed name, such as Esc, Enter and the arrows, are instead
// wherever the user has mapped them.
typedef enum KeyCode {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_B = 5,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_G = 10,
    KEY_H = 11,
    KEY_I = 12,
    KEY_J = 13,
    KEY_K = 14,
    KEY_L = 15,
    KEY_M = 16,
    KEY_N = 17,
    KEY_O = 18,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_T = 23,
    KEY_U = 24,
    KEY_V = 25,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Y = 28,
    KEY_Z = 29,
    KEY_1 = 30, // the digits run on from here
    KEY_0 = 39,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_MINUS = 45,
    KEY_EQUALS = 46,
    KEY_LEFT_BRACKET = 47,
    KEY_RIGHT_BRACKET = 48,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_F1 = 58, // and the function keys from here
    KEY_F3 = 60,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_HOME = 74,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_KEYPAD_1 = 89, // and its digits from here
    KEY_KEYPAD_0 = 98,
    KEY_LEFT_SHIFT = 225,
    KEY_LEFT_ALT = 226,
    KEY_RIGHT_SHIFT = 229,
    KEY_RIGHT_ALT = 230,
    // Past the last of those, the mouse's buttons are keys too.
    KEY_MOUSE_LEFT = 512,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_BACK,
    KEY_MOUSE_FORWARD,
    // And so is each notch of its wheel, which never comes up.
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    // And a gamepad's buttons, in SDL's order, and then its triggers.
    KEY_PAD_A,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_BACK,
    KEY_PAD_GUIDE,
    KEY_PAD_START,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_LEFT_BUMPER,
    KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_LEFT_TRIGGER,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_COUNT,
} KeyCode;

// What the player is holding. A gamepad's buttons are marked with letters or with shapes.
typedef enum Device { DEVICE_KEYBOARD, DEVICE_LETTERED_PAD, DEVICE_SHAPED_PAD } Device;

typedef struct KeyLabel {
    char chars[32];
} KeyLabel;

static inline bool key_is_on_mouse(KeyCode key) {
    return key >= KEY_MOUSE_LEFT && key <= KEY_WHEEL_DOWN;
}

static inline bool key_is_on_wheel(KeyCode key) {
    return key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN;
}

static inline bool key_is_on_pad(KeyCode key) {
    return key >= KEY_PAD_A;
}

// The digit on a key of the top row or of the number pad, or -1.
static inline int key_digit(KeyCode key) {
    const int place = (int)key - (key >= KEY_KEYPAD_1 ? KEY_KEYPAD_1 : KEY_1);
    return place >= 0 && place < 10 ? (place + 1) % 10 : -1;
}

// What is printed on a key, in the player's layout or on that kind of gamepad.
KeyLabel key_label(KeyCode key, Device device);

// One word that is the same in every layout and every version, such as `w` or `pad-start`.
KeyLabel key_name(KeyCode key);

// Takes `usb-N` too for a key that has a better name.
bool key_named(Text name, KeyCode *key);
