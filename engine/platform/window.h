// The game's window: events in, frames out.
//
// A frame is the world, painted into a canvas on the CPU, and then shapes and text drawn over it
// (see draw.h and font.h) at the window's full resolution.
#pragma once

#include "engine/paint/image.h"
#include "engine/platform/keys.h"

typedef struct Window Window;

typedef enum InputKind {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_POINTER,
    INPUT_LEFT_STICK,
    INPUT_RIGHT_STICK,
    INPUT_FOCUS_LOST,
    INPUT_PAD_LOST, // the gamepad in use was unplugged
    INPUT_DROP,     // of a file on the window
    INPUT_CLOSE,
} InputKind;

typedef struct Input {
    InputKind kind;
    KeyCode key;
    char shortcut; // with Ctrl or Command held, the key's small letter, or its capital with Shift
    Vec pointer;   // where it moved to or was clicked, as window_pointer gives it
    Vec tilt;      // of a stick, at most 1 long, and exactly 0 at rest
    const char *path; // of what was dropped; it lasts until the next poll
} Input;

static inline bool input_has_pointer(Input input) {
    const bool is_key = input.kind == INPUT_KEY_DOWN || input.kind == INPUT_KEY_UP;
    return input.kind == INPUT_POINTER ||
           (is_key && key_is_on_mouse(input.key) && !key_is_on_wheel(input.key));
}

// After these, no key that was down will be heard to come up.
static inline bool input_lets_go(Input input) {
    return input.kind == INPUT_FOCUS_LOST || input.kind == INPUT_PAD_LOST;
}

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
void window_hide(Window *window);

// Takes the next input, if there is one. A held key does not repeat.
bool window_poll(Window *window, Input *input);

// Where the pointer is, from 0 to 1 across and down the window, whatever the display's density.
Vec window_pointer(const Window *window);

// Puts text on the clipboard. Returns false if that failed.
bool window_copy(Window *window, const char *text);

// The one that was used last.
Device window_device(const Window *window);

void window_set_icon(Window *window, const Image *icon);

// Fills the screen at the desktop's own resolution.
void window_set_fullscreen(Window *window, bool fullscreen);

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
