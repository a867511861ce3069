// The part of window.h that reads the keyboard and the mouse.
#include "engine/platform/window_sdl.h"

#include "engine/base/array.h"

#include <assert.h>

static_assert((int)KEY_W == (int)SDL_SCANCODE_W && (int)KEY_UP == (int)SDL_SCANCODE_UP,
              "SDL's scancodes are USB usage codes");

static Input key_input(bool down, KeyCode key) {
    return (Input){down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = key};
}

// Shortcuts go by the letter on a key, or by its place where the layout has no Latin letters.
static char shortcut_of(SDL_Keysym key) {
    int letter = key.sym >= 'a' && key.sym <= 'z' ? key.sym - 'a' : -1;
    if (key.sym > 0x7F && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        letter = (int)key.scancode - SDL_SCANCODE_A;
    }
    if (letter < 0 || !(key.mod & (KMOD_CTRL | KMOD_GUI))) {
        return '\0';
    }
    return (char)(letter + (key.mod & KMOD_SHIFT ? 'A' : 'a'));
}

static KeyCode alt_of(SDL_Keysym key) {
    if (key.mod & KMOD_LALT) {
        return KEY_LEFT_ALT;
    }
    return key.mod & KMOD_RALT ? KEY_RIGHT_ALT : KEY_NONE;
}

static Vec share_of_window(const Window *window, int x, int y) {
    int width = 0;
    int height = 0;
    if (window->handle) {
        SDL_GetWindowSize(window->handle, &width, &height);
    }
    return (Vec){(x + 0.5) / int_max(width, 1), (y + 0.5) / int_max(height, 1)};
}

// Returns false for an event that is no input.
static bool translate(Window *window, const SDL_Event *event, Input *input) {
    static const KeyCode BUTTONS[] = {[SDL_BUTTON_LEFT] = KEY_MOUSE_LEFT,
                                      [SDL_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE,
                                      [SDL_BUTTON_RIGHT] = KEY_MOUSE_RIGHT,
                                      [SDL_BUTTON_X1] = KEY_MOUSE_BACK,
                                      [SDL_BUTTON_X2] = KEY_MOUSE_FORWARD};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *input = key_input(event->type == SDL_KEYDOWN, key_of_keysym(event->key.keysym));
        input->alt = alt_of(event->key.keysym);
        input->shortcut = shortcut_of(event->key.keysym);
        return !event->key.repeat && input->key != KEY_NONE;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button >= COUNT_OF(BUTTONS)) {
            return false;
        }
        *input = key_input(event->type == SDL_MOUSEBUTTONDOWN, BUTTONS[event->button.button]);
        input->pointer = share_of_window(window, event->button.x, event->button.y);
        return true;
    case SDL_MOUSEWHEEL:
        *input = key_input(true, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN);
        return event->wheel.y != 0;
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_POINTER,
                         .pointer = share_of_window(window, event->motion.x, event->motion.y)};
        return true;
    case SDL_WINDOWEVENT:
        *input = (Input){.kind = INPUT_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
               event->window.event == SDL_WINDOWEVENT_HIDDEN;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        SDL_free(window->dropped);
        window->dropped = event->drop.file;
        *input = (Input){INPUT_DROP, .path = window->dropped};
        return event->type == SDL_DROPFILE;
    case SDL_QUIT:
        *input = (Input){.kind = INPUT_CLOSE};
        return true;
    default:
        return gamepad_translate(window, event, input);
    }
}

bool window_poll(Window *window, Input *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (translate(window, &event, input)) {
            if (input->kind == INPUT_KEY_DOWN && !key_is_on_pad(input->key)) {
                window->device = DEVICE_KEYBOARD;
            }
            return true;
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            window->device_resets++;
        }
    }
    return false;
}

Vec window_pointer(const Window *window) {
    int x = 0;
    int y = 0;
    if (window->handle) {
        SDL_GetMouseState(&x, &y);
    }
    return share_of_window(window, x, y);
}

bool window_copy(Window *window, const char *text) {
    return window->handle && SDL_SetClipboardText(text) == 0;
}

Text window_paste(Arena *arena, const Window *window) {
    char *found = window->handle ? SDL_GetClipboardText() : NULL;
    const Text text = text_of(text_copy(arena, text_of(found ? found : "")));
    SDL_free(found);
    return text;
}

Device window_device(const Window *window) {
    return window->device;
}
