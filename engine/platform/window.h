// The game's window: events in, frames out.
//
// A frame is the world, painted into a canvas on the CPU, and then shapes and text drawn over it
// (see draw.h and font.h) at the window's full resolution.
#pragma once

#include "engine/paint/image.h"

typedef struct Window Window;

// Keys by where they are on the keyboard, whatever is printed on them. These are USB usage codes.
typedef enum KeyCode {
    KEY_A = 4,
    KEY_B = 5,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_G = 10,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_X = 27,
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
    KEY_F3 = 60,
    KEY_HOME = 74,
    KEY_END = 77,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    // Past the last of those, the mouse's buttons are keys too.
    KEY_MOUSE_LEFT = 512,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    // And so is each notch of its wheel, which never comes up.
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
} KeyCode;

typedef enum InputKind {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_POINTER,
    INPUT_FOCUS_LOST,
    INPUT_CLOSE,
} InputKind;

typedef struct Input {
    InputKind kind;
    KeyCode key;
    char shortcut; // with Ctrl or Command held, the key's small letter, or its capital with Shift
    Vec pointer;   // where it has moved to, as window_pointer gives it
} Input;

typedef struct KeyLabel {
    char chars[32];
} KeyLabel;

typedef enum Renderer {
    RENDERER_BEST, // a real GPU with vsync if there is one, and otherwise software
    RENDERER_SOFTWARE,
    RENDERER_OFFSCREEN, // software, into memory: it needs no display and gets no input
} Renderer;

// Returns NULL and the reason if there is no display. The window lives in `arena`, and must be
// closed before that is freed.
Window *window_open(Arena *arena, Renderer renderer, const char *title, int width, int height,
                    const char **failure);
void window_close(Window *window);

// Takes the next input, if there is one. A held key does not repeat.
bool window_poll(Window *window, Input *input);

// Where the pointer is, from 0 to 1 across and down the window, whatever the display's density.
Vec window_pointer(const Window *window);

// Puts text on the clipboard. Returns false if that failed.
bool window_copy(Window *window, const char *text);

// What is printed on a key, in the player's layout.
KeyLabel window_key_label(KeyCode key);

// In real pixels.
Vec window_size(const Window *window);

// Starts a frame. The canvas has the window's shape, and its size unless that is very large.
// Its pixels are NULL if there is nothing to draw on for now.
Image window_begin_canvas(Window *window);
void window_end_canvas(Window *window);

void window_present(Window *window);

// What an offscreen window last presented. It is opaque, and lasts as long as the window.
Image window_picture(const Window *window);

// A yardstick for benchmarks, and the least that any frame of this game could do: copies one
// texture over the whole window, multiplies another over that, and presents.
void window_present_floor(Window *window);

// Sleeps until the next frame is due. When `idle`, that is a while, or the next input.
void window_wait(Window *window, bool idle);

// Seconds since some fixed time.
double window_clock(void);

// The folder that the program is in, ending in a separator, or "" if that is not known.
const char *window_program_folder(Arena *arena);

// The user's folder for the game's data, ending in a separator. It is made if need be. Returns NULL
// and the reason if it cannot be.
const char *window_user_folder(Arena *arena, const char **failure);
