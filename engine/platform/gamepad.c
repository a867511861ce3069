// The part of window.h that reads gamepads. Any number may be plugged in, and all of them work. The
// one that was pressed or tilted last is in use, and prompts name its buttons.
#include "engine/platform/window_sdl.h"

#include "engine/system/system.h"

#include <assert.h>

enum { MAPPINGS_LIMIT_BYTES = 16 << 20 };

// A trigger that hovers between these stays as it was.
#define TRIGGER_DOWN 0.45
#define TRIGGER_UP 0.3

static_assert(KEY_PAD_RIGHT - KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
              "the buttons are in SDL's order");

static void set_active_pad(Window *window, SDL_JoystickID pad) {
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
    set_active_pad(window, event->which);
    *input = (Input){is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                     .key = is_right ? KEY_PAD_RIGHT_TRIGGER : KEY_PAD_LEFT_TRIGGER};
    return true;
}

// The dead zone is round, so that no direction is favoured.
static Vec tilt_of(const Window *window, SDL_JoystickID id, bool is_right) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (!pad || !SDL_GameControllerGetAttached(pad)) {
        return (Vec){0, 0};
    }
    const Vec raw = {share_of(SDL_GameControllerGetAxis(pad, is_right ? SDL_CONTROLLER_AXIS_RIGHTX
                                                                      : SDL_CONTROLLER_AXIS_LEFTX)),
                     share_of(SDL_GameControllerGetAxis(
                         pad, is_right ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_LEFTY))};
    const double length = (vec_length(raw) - window->dead_zone) / (1 - window->dead_zone);
    return vec_scale(vec_unit(raw), real_clamp(length, 0, 1));
}

// Of all the gamepads' sticks on that side, the one that is tilted furthest counts.
static bool translate_stick(Window *window, const SDL_ControllerAxisEvent *event, Input *input) {
    const bool is_right = event->axis >= SDL_CONTROLLER_AXIS_RIGHTX;
    if (vec_length(tilt_of(window, event->which, is_right)) > 0) {
        set_active_pad(window, event->which);
    }
    *input = (Input){.kind = is_right ? INPUT_RIGHT_STICK : INPUT_LEFT_STICK};
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        const Vec tilt = tilt_of(window, SDL_JoystickGetDeviceInstanceID(index), is_right);
        input->tilt = vec_length(tilt) > vec_length(input->tilt) ? tilt : input->tilt;
    }
    const bool was_tilted = window->is_tilted[is_right];
    window->is_tilted[is_right] = vec_length(input->tilt) > 0;
    return was_tilted || window->is_tilted[is_right];
}

static void load_mappings(const char *path) {
    Arena scratch = {0};
    Text text = {0};
    if (path && !system_read_ordinary_file(&scratch, path, MAPPINGS_LIMIT_BYTES, &text)) {
        SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text.chars, text.length), 1);
    }
    arena_free(&scratch);
}

// Returns false for a joystick that is gone, or is a gamepad.
static bool report_if_unmapped(const Window *window, SDL_JoystickID id, Input *input) {
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    if (!joystick || SDL_GameControllerFromInstanceID(id)) {
        return false;
    }
    const char *name = SDL_JoystickName(joystick);
    *input = (Input){INPUT_UNMAPPED_JOYSTICK, .path = window->mappings_path,
                     .name = name ? name : "Joystick"};
    return true;
}

// One with no mapping is opened too, so that it is heard when the player tries it.
static bool plug_in(const Window *window, int index, Input *input) {
    load_mappings(window->mappings_path);
    if (SDL_IsGameController(index)) {
        SDL_GameControllerOpen(index);
    } else {
        SDL_JoystickOpen(index);
    }
    return report_if_unmapped(window, SDL_JoystickGetDeviceInstanceID(index), input);
}

// SDL has just centred its sticks and let go of its buttons.
static bool unplug(Window *window, SDL_JoystickID pad, Input *input) {
    if (SDL_GameControllerFromInstanceID(pad)) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    } else {
        SDL_JoystickClose(SDL_JoystickFromInstanceID(pad));
    }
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
    case SDL_JOYDEVICEADDED:
        return plug_in(window, event->jdevice.which, input);
    case SDL_JOYDEVICEREMOVED:
        return unplug(window, event->jdevice.which, input);
    case SDL_JOYBUTTONDOWN:
        return report_if_unmapped(window, event->jbutton.which, input);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *input = (Input){event->cbutton.state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                         .key = (KeyCode)(KEY_PAD_A + event->cbutton.button)};
        if (input->kind == INPUT_KEY_DOWN) {
            set_active_pad(window, event->cbutton.which);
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

void window_set_dead_zone(Window *window, double share) {
    window->dead_zone = share;
}

void window_set_gamepad_mappings(Window *window, const char *path) {
    window->mappings_path = path;
}
