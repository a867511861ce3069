// What the platform's own files share. Nothing outside engine/platform includes it.
#pragma once

#include "engine/platform/resolution.h"
#include "engine/platform/window.h"
#include "engine/raster/stretch.h"

#include <SDL.h>

typedef struct Trigger {
    bool is_down;
    SDL_JoystickID pad; // on which
} Trigger;

// What the world is painted on, where that cannot be the window's own surface.
typedef struct Canvas {
    Arena arena;
    Image image;
    SDL_Texture *texture; // that it is copied to, or NULL if it is stretched on to the surface
    Stretch stretch;
    Image rows; // working memory for that
    int device_resets;
} Canvas;

struct Window {
    SDL_Window *handle;
    SDL_Surface *offscreen; // instead of the handle
    SDL_Renderer *renderer;
    bool has_surface; // the renderer is SDL's software one, in a real window
    Canvas canvas;
    bool adapts_resolution;
    Resolution resolution;
    double canvas_begun, canvas_ended;
    double woken;      // when the frame in hand began, or 0
    int device_resets; // each one empties every texture
    bool has_vsync;
    bool wants_fullscreen; // as it was last asked
    int frame_limit;
    double frame_due;
    double dead_zone;
    const char *mappings_path; // or NULL
    bool is_tilted[2];         // each stick, in the latest input
    Device device;
    SDL_JoystickID pad;  // that was used last
    Trigger triggers[2]; // left and right
    char *dropped;       // the path in the latest input
};

// The pixels that will be presented, with all that has been drawn so far. They are NULL with a GPU,
// and in an offscreen window, which goes the GPU's way so that tests do too.
Image window_surface(const Window *window);

// The key that an event is about, once the user's remapping is allowed for.
KeyCode key_of_keysym(SDL_Keysym keysym);

// Opens and closes gamepads as they come and go. Returns false for an event that is no input.
bool gamepad_translate(Window *window, const SDL_Event *event, Input *input);
