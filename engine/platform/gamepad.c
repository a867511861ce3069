// The part of window.h that reads gamepads. Any number may be plugged in; the one that was pressed
// or tilted last is in use.
#include "engine/platform/window_sdl.h"

#include <assert.h>

// Worn sticks rest up to this far from the middle.
#define DEAD_ZONE 0.22
// A trigger that hovers between these stays as it was.
#define TRIGGER_DOWN 0.45
#define TRIGGER_UP 0.3

static_assert(KEY_PAD_RIGHT - KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
              "the buttons are in SDL's order");

static void take_up(Window *window, SDL_JoystickID pad) {
    const SDL_GameControllerType type =
        SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(pad));
    const bool has_shapes = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                            type == SDL_CONTROLLER_TYPE_PS5;
    window->pad = pad;
    window->device = has_shapes ? DEVICE_SHAPED_PAD : DEVICE_LETTERED_PAD;
}

static double share_of(Sint16 value) {
    return value / (double)SDL_JOYSTICK_AXIS_MAX;
}

static bool translate_trigger(Window *window, const SDL_ControllerAxisEvent *event, Input *input) {
    const bool is_right = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    Trigger *trigger = &window->triggers[is_right];
    const bool was_down = trigger->is_down;
    const bool is_down = share_of(event->value) > (was_down ? TRIGGER_UP : TRIGGER_DOWN);
    if (is_down == was_down || (was_down && event->which != trigger->pad)) {
        return false;
    }
    *trigger = (Trigger){is_down, event->which};
    take_up(window, event->which);
    *input = (Input){is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                     .key = is_right ? KEY_PAD_RIGHT_TRIGGER : KEY_PAD_LEFT_TRIGGER};
    return true;
}

// The dead zone is round, so that no direction is favoured.
static bool translate_stick(Window *window, const SDL_ControllerAxisEvent *event, Input *input) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->which);
    const bool is_left = event->axis <= SDL_CONTROLLER_AXIS_LEFTY;
    const Vec raw = {share_of(SDL_GameControllerGetAxis(pad, is_left ? SDL_CONTROLLER_AXIS_LEFTX
                                                                     : SDL_CONTROLLER_AXIS_RIGHTX)),
                     share_of(SDL_GameControllerGetAxis(
                         pad, is_left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY))};
    const double length = real_clamp((vec_length(raw) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    if (length > 0) {
        take_up(window, event->which);
    }
    *input = (Input){is_left ? INPUT_LEFT_STICK : INPUT_RIGHT_STICK,
                     .tilt = vec_scale(vec_unit(raw), length)};
    return event->which == window->pad;
}

static bool unplug(Window *window, SDL_JoystickID pad, Input *input) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    if (pad != window->pad || window->device == DEVICE_KEYBOARD) {
        return false;
    }
    window->device = DEVICE_KEYBOARD;
    window->triggers[0] = window->triggers[1] = (Trigger){0};
    *input = (Input){.kind = INPUT_PAD_LOST};
    return true;
}

bool gamepad_translate(Window *window, const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(window, event->cdevice.which, input);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *input = (Input){event->cbutton.state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                         .key = (KeyCode)(KEY_PAD_A + event->cbutton.button)};
        if (input->kind == INPUT_KEY_DOWN) {
            take_up(window, event->cbutton.which);
        }
        return input->key <= KEY_PAD_RIGHT;
    case SDL_CONTROLLERAXISMOTION:
        return event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT
                   ? translate_trigger(window, &event->caxis, input)
                   : translate_stick(window, &event->caxis, input);
    default:
        return false;
    }
}
