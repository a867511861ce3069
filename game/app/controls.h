// Turns keys into actions, and held actions into one Command a tick.
#pragma once

#include "engine/platform/window.h"
#include "game/sim/sim.h"

typedef enum Action {
    ACTION_NONE,
    ACTION_NORTH,
    ACTION_WEST,
    ACTION_SOUTH,
    ACTION_EAST,
    ACTION_RUN,
    ACTION_CROUCH,
    ACTION_USE,
    ACTION_THROW, // aims while it is held, and throws when let go
    ACTION_CANCEL,
    ACTION_REWIND, // while it is held
    ACTION_WHY,
    ACTION_RIVAL,
    ACTION_RETRY,
    ACTION_CONFIRM,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_DEBUG,
    ACTION_COUNT,
} Action;

// A zeroed Controls has nothing held.
typedef struct Controls {
    uint32_t held;   // a bit for each binding
    uint32_t tapped; // a bit for each action pressed since the last tick, so no tap is too short
    bool crouch_latched;
    Ticks crouch_ticks; // for which the crouch key has been down
    bool crouch_was_latched;
    bool aiming;
    bool throwing; // on the next tick
    Point aim;
} Controls;

// Returns the action that a key press begins, or ACTION_NONE.
Action controls_handle(Controls *controls, Input input);

// Whether an action is held, or was tapped since the last tick.
bool controls_is_active(const Controls *controls, Action action);

// Where the pointer is in the world.
void controls_aim(Controls *controls, Vec point);

// Drops a throw that is being aimed.
void controls_cancel_throw(Controls *controls);

// The command for the next tick. Call it once for each.
Command controls_take_command(Controls *controls);

// Forgets taps and the latched crouch, but not what is held down.
void controls_reset(Controls *controls);

bool action_is_movement(Action action);

// What is printed on the first key bound to an action.
KeyLabel controls_label(Action action);

// The four movement keys, such as WASD or ZQSD.
KeyLabel controls_movement_label(void);
