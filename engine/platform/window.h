// The game's window: events in, frames out.
//
// A frame is the world, painted into a canvas on the CPU, and then shapes and text drawn over it
// (see draw.h and font.h) at the window's full resolution.
#pragma once

#include "engine/platform/keys.h"
#include "engine/raster/image.h"

typedef struct Window Window;

typedef enum InputKind {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_POINTER,
    INPUT_LEFT_STICK,
    INPUT_RIGHT_STICK,
    INPUT_FOCUS_LOST,        // or the window was minimised or hidden
    INPUT_PAD_LOST,          // the gamepad in use was unplugged
    INPUT_UNMAPPED_JOYSTICK, // one that cannot be used as a gamepad was plugged in or pressed
    INPUT_DROP,              // of a file on the window
    INPUT_CLOSE,
} InputKind;

typedef struct Input {
    InputKind kind;
    KeyCode key;
    KeyCode alt;   // the Alt key that is held, or KEY_NONE
    char shortcut; // with Ctrl or Command held, the key's letter: a capital with Shift
    Vec pointer;   // where it moved to or was clicked, as window_pointer gives it
    Vec tilt;      // of a stick, at most 1 long, and exactly 0 at rest
    // These last until the next poll.
    const char *path; // of what was dropped; or of the file of mappings, if there is one
    const char *name; // of the unmapped joystick
} Input;

// F11, or Alt+Enter.
static inline bool input_switches_fullscreen(Input input) {
    const bool is_enter = input.key == KEY_ENTER || input.key == KEY_KEYPAD_ENTER;
    return input.kind == INPUT_KEY_DOWN &&
           (input.key == KEY_F11 || (is_enter && input.alt != KEY_NONE));
}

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

// Or minimised. There is then no canvas, and every wait is an idle one.
bool window_is_hidden(const Window *window);

// Takes the next input, if there is one. A held key does not repeat.
bool window_poll(Window *window, Input *input);

// Where the pointer is, from 0 to 1 across and down the window, whatever the display's density.
Vec window_pointer(const Window *window);

// Puts text on the clipboard. Returns false if that failed.
bool window_copy(Window *window, const char *text);

// The text on the clipboard, which may be none.
Text window_paste(Arena *arena, const Window *window);

// The one that was used last.
Device window_device(const Window *window);

void window_set_icon(Window *window, const Image *icon);

// Fills the screen at the desktop's own resolution. Asking for the same again does nothing, so a
// change that the window manager has made meanwhile stays.
void window_set_fullscreen(Window *window, bool fullscreen);

// From whichever it is now. Returns whether it has become fullscreen.
bool window_switch_fullscreen(Window *window);

// The screen saver is allowed until this blocks it.
void window_block_screen_saver(Window *window, bool is_blocked);

enum { DEFAULT_FRAME_LIMIT = 60, DEFAULT_DEAD_ZONE_PERCENT = 30 };

// The most frames that window_wait lets through.
void window_set_frame_limit(Window *window, int per_second);

// A stick within this share of a full tilt is at rest.
void window_set_dead_zone(Window *window, double share);

// Names a file of SDL's gamepad mappings, which need not exist. It is read each time that a
// joystick is plugged in, so call this before the first poll. The path must last as long as the
// window.
void window_set_gamepad_mappings(Window *window, const char *path);

// In real pixels.
Vec window_size(const Window *window);

// Starts a frame. The canvas has the window's shape, and its size unless that is very large.
// Its pixels are NULL if there is nothing to draw on for now. All of it must be painted.
Image window_begin_canvas(Window *window);
void window_end_canvas(Window *window);

void window_present(Window *window);

// In place of beginning and presenting, for frames that must keep up with play. Once the window is
// told to adapt, their canvas shrinks while they come too slowly, as resolution.h decides.
Image window_begin_world(Window *window);
void window_present_world(Window *window, bool is_loading);
void window_adapt_resolution(Window *window);

// What an offscreen window last presented. It is opaque, and lasts as long as the window.
Image window_picture(const Window *window);

// For a tool that uses SDL itself.
struct SDL_Renderer *window_renderer(const Window *window);

// Sleeps until the next frame is due. When `idle`, that is a while, or the next input.
void window_wait(Window *window, bool idle);

// How long is left until then. It is negative if this frame is late.
double window_spare_seconds(const Window *window);

// Seconds since some fixed time.
double window_clock(void);

// The folder that the program is in, ending in a separator, or "" if that is not known.
const char *window_program_folder(Arena *arena);
