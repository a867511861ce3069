// The part of window.h that reads the keyboard and the mouse.
#include "engine/platform/window_sdl.h"

#include <assert.h>
#include <stdio.h>

static_assert((int)KEY_W == (int)SDL_SCANCODE_W && (int)KEY_UP == (int)SDL_SCANCODE_UP,
              "SDL's scancodes are USB usage codes");

static Input key_input(bool down, KeyCode key) {
    return (Input){down ? INPUT_KEY_DOWN : INPUT_KEY_UP, key};
}

// Returns false for an event that is no input.
static bool translate(const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *input = key_input(event->type == SDL_KEYDOWN, (KeyCode)event->key.keysym.scancode);
        return !event->key.repeat;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *input =
            key_input(event->type == SDL_MOUSEBUTTONDOWN,
                      event->button.button == SDL_BUTTON_LEFT ? KEY_MOUSE_LEFT : KEY_MOUSE_RIGHT);
        return event->button.button == SDL_BUTTON_LEFT || event->button.button == SDL_BUTTON_RIGHT;
    case SDL_WINDOWEVENT:
        *input = (Input){.kind = INPUT_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        *input = (Input){.kind = INPUT_CLOSE};
        return event->type == SDL_QUIT;
    }
}

bool window_poll(Window *window, Input *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (translate(&event, input)) {
            return true;
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            window->device_resets++;
            window->canvas_width = 0;
        }
    }
    return false;
}

Vec window_pointer(const Window *window) {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    if (window->handle) {
        SDL_GetMouseState(&x, &y);
        SDL_GetWindowSize(window->handle, &width, &height);
    }
    return (Vec){(x + 0.5) / int_max(width, 1), (y + 0.5) / int_max(height, 1)};
}

KeyLabel window_key_label(KeyCode key) {
    if (key >= KEY_MOUSE_LEFT) {
        return key == KEY_MOUSE_LEFT ? (KeyLabel){"Mouse"} : (KeyLabel){"Right button"};
    }
    if (key >= KEY_RIGHT && key <= KEY_UP) {
        static const KeyLabel ARROWS[] = {{"→"}, {"←"}, {"↓"}, {"↑"}};
        return ARROWS[key - KEY_RIGHT];
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    KeyLabel label;
    snprintf(label.chars, sizeof label.chars, "%s",
             name[0] != '\0' ? name : SDL_GetScancodeName((SDL_Scancode)key));
    return label;
}
