#include "game/app/controls.h"

#include <assert.h>
#include <stdio.h>

static const struct {
    KeyCode key;
    Action action;
} BINDINGS[] = {
    {KEY_W, ACTION_NORTH},         {KEY_UP, ACTION_NORTH},         {KEY_A, ACTION_WEST},
    {KEY_LEFT, ACTION_WEST},       {KEY_S, ACTION_SOUTH},          {KEY_DOWN, ACTION_SOUTH},
    {KEY_D, ACTION_EAST},          {KEY_RIGHT, ACTION_EAST},       {KEY_LEFT_SHIFT, ACTION_RUN},
    {KEY_RIGHT_SHIFT, ACTION_RUN}, {KEY_C, ACTION_CROUCH},         {KEY_E, ACTION_USE},
    {KEY_R, ACTION_RETRY},         {KEY_ENTER, ACTION_CONFIRM},    {KEY_SPACE, ACTION_CONFIRM},
    {KEY_ESCAPE, ACTION_PAUSE},    {KEY_Q, ACTION_QUIT},           {KEY_F3, ACTION_DEBUG},
    {KEY_Z, ACTION_REWIND},        {KEY_BACKSPACE, ACTION_REWIND}, {KEY_TAB, ACTION_WHY},
    {KEY_G, ACTION_RIVAL},         {KEY_MOUSE_LEFT, ACTION_THROW}, {KEY_MOUSE_RIGHT, ACTION_CANCEL},
};

static_assert(COUNT_OF(BINDINGS) <= 32 && ACTION_COUNT <= 32, "each needs a bit in Controls");

// A press of the crouch key that is shorter than this latches; a longer one lasts while held.
enum { CROUCH_TAP_TICKS = TICKS_PER_SECOND / 4 };

static bool is_held(const Controls *controls, Action action) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].action == action && bits_get(&controls->held, i)) {
            return true;
        }
    }
    return false;
}

bool controls_is_active(const Controls *controls, Action action) {
    return is_held(controls, action) || bits_get(&controls->tapped, (int)action);
}

static void press(Controls *controls, Action action) {
    bits_set(&controls->tapped, (int)action, true);
    if (action == ACTION_CROUCH) {
        controls->crouch_was_latched = controls->crouch_latched;
        controls->crouch_ticks = 0;
    } else if (action == ACTION_RUN) {
        controls->crouch_latched = false;
    } else if (action == ACTION_THROW || action == ACTION_CANCEL) {
        controls->aiming = action == ACTION_THROW;
    }
}

void controls_aim(Controls *controls, Vec point) {
    // Hundredths keep a recording short.
    controls->aim = vec_to_point((Vec){round(point.x * 100) / 100, round(point.y * 100) / 100});
}

void controls_cancel_throw(Controls *controls) {
    controls->aiming = controls->throwing = false;
}

Action controls_handle(Controls *controls, Input input) {
    if (input.kind == INPUT_FOCUS_LOST) {
        controls->held = 0;
        controls->tapped = 0;
        controls_cancel_throw(controls);
    }
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        const Action action = BINDINGS[i].action;
        if (input.kind == INPUT_KEY_DOWN && input.key == BINDINGS[i].key) {
            bits_set(&controls->held, i, true);
            press(controls, action);
            return action;
        }
        if (input.kind == INPUT_KEY_UP && input.key == BINDINGS[i].key &&
            bits_get(&controls->held, i)) {
            bits_set(&controls->held, i, false);
            if (action == ACTION_CROUCH) {
                controls->crouch_latched =
                    !controls->crouch_was_latched && controls->crouch_ticks < CROUCH_TAP_TICKS;
            } else if (action == ACTION_THROW) {
                controls->throwing |= controls->aiming;
                controls->aiming = false;
            }
        }
    }
    return ACTION_NONE;
}

Command controls_take_command(Controls *controls) {
    const Point direction = {
        controls_is_active(controls, ACTION_EAST) - controls_is_active(controls, ACTION_WEST),
        controls_is_active(controls, ACTION_SOUTH) - controls_is_active(controls, ACTION_NORTH)};
    Command command = {.gait = controls_is_active(controls, ACTION_RUN) ? GAIT_RUN : GAIT_WALK,
                       .moving = direction.x != 0 || direction.y != 0,
                       .degrees = bearing_whole_degrees(bearing_of(direction))};
    // A tick has room for one act, so a throw waits for a `use`.
    if (bits_get(&controls->tapped, ACTION_USE)) {
        command.act = ACT_USE;
    } else if (controls->throwing) {
        command.act = ACT_THROW;
        command.aim = controls->aim;
        controls->throwing = false;
    }
    if (controls->crouch_latched || is_held(controls, ACTION_CROUCH)) {
        command.gait = GAIT_CROUCH;
    }
    controls->crouch_ticks = int_min(controls->crouch_ticks + 1, CROUCH_TAP_TICKS);
    controls->tapped = 0;
    return command;
}

void controls_reset(Controls *controls) {
    *controls = (Controls){.held = controls->held, .crouch_ticks = CROUCH_TAP_TICKS};
}

bool action_is_movement(Action action) {
    return action >= ACTION_NORTH && action <= ACTION_EAST;
}

KeyLabel controls_label(Action action) {
    if (action == ACTION_RUN || action == ACTION_PAUSE) {
        // Shorter than SDL's "Left Shift" and "Escape", and the same in every layout.
        return action == ACTION_RUN ? (KeyLabel){"Shift"} : (KeyLabel){"Esc"};
    }
    int row = 0;
    while (row + 1 < COUNT_OF(BINDINGS) && BINDINGS[row].action != action) {
        row++;
    }
    return window_key_label(BINDINGS[row].key);
}

KeyLabel controls_movement_label(void) {
    KeyLabel label;
    snprintf(label.chars, sizeof label.chars, "%.7s%.7s%.7s%.7s",
             controls_label(ACTION_NORTH).chars, controls_label(ACTION_WEST).chars,
             controls_label(ACTION_SOUTH).chars, controls_label(ACTION_EAST).chars);
    return label;
}
