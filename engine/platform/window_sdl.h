// What the platform's own files share. Nothing outside engine/platform includes it.
#pragma once

#include "engine/platform/window.h"

#include <SDL.h>

typedef struct Trigger {
    bool is_down;
    SDL_JoystickID pad; // on which
} Trigger;

struct Window {
    SDL_Window *handle;
    SDL_Surface *offscreen; // instead of the handle
    SDL_Renderer *renderer;
    SDL_Texture *canvas;
    Arena canvas_arena;
    Image canvas_image; // which is painted, and then copied to the texture
    int device_resets;  // each one empties every texture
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

// The key that an event is about, once the user's remapping is allowed for.
KeyCode key_of_keysym(SDL_Keysym keysym);

// Opens and closes gamepads as they come and go. Returns false for an event that is no input.
bool gamepad_translate(Window *window, const SDL_Event *event, Input *input);
