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
    SDL_Texture *floor[2];
    int canvas_width, canvas_height;
    int device_resets; // each one empties every texture
    bool has_vsync;
    double frame_due;
    Device device;
    SDL_JoystickID pad;  // that was used last
    Trigger triggers[2]; // left and right
    char *dropped;       // the path in the latest input
};

// Opens and closes gamepads as they come and go. Returns false for an event that is no input.
bool gamepad_translate(Window *window, const SDL_Event *event, Input *input);
