#include "game/input/controls.h"

#include <assert.h>
#include <string.h>

// A stick that is tilted less than the first creeps, and more than the second stands up again.
#define GENTLE_TILT 0.55
#define FIRM_TILT 0.75
// Following the pointer is a tilt that grows from nothing to full between these, in hexes.
#define POINTER_NEAR 0.25
#define POINTER_FAR 2.0
// A steered aim starts this many hexes ahead, and keys move it this many a second.
#define FIRST_REACH 4.0
#define STEERING_SPEED 6.0
// Smoke's starts at the player's feet instead, for a chase.
#define SMOKE_REACH 0.1
// While the stick aims, it looks only this much of the way, which is about as far as a throw goes.
#define AIMING_LOOK 0.5
// The pointer looks furthest at this share of the way from the middle of the window to its edge.
#define POINTER_LOOK 0.8
// It must move this share of the window in one go to take over from the keys.
#define POINTER_NUDGE 0.002

enum {
    // With HOLD_MODE_EITHER, a shorter press toggles and a longer one holds.
    TAP_TICKS = TICKS_PER_SECOND / 4,
    // For this long, the keys go on moving a player who has smoke in hand, so a tap costs no step.
    SMOKE_TAP_TICKS = TICKS_PER_SECOND / 3,
    // A player who hammers the key spends one pot, and not all of them.
    SMOKE_REPEAT_TICKS = TICKS_PER_SECOND / 2,
    // A stick passes through a gentle tilt whenever it is pushed or let go.
    CREEP_TICKS = TICKS_PER_SECOND / 8,
    // A thumb's tremor would fill a recording with turns.
    LEAST_TURN = 3,
};

static_assert(ACTION_COUNT <= 32, "each needs a bit in Controls");
static_assert((int)ACTION_COUNT < MOST_HINT_KEYS, "a hint may name each");

static HoldMode hold_mode_of(const Controls *controls, Action action) {
    const int *values = controls->settings->values;
    switch (action) {
    case ACTION_CROUCH:
        return (HoldMode)values[SETTING_CROUCH];
    case ACTION_RUN:
        return (HoldMode)values[SETTING_RUN];
    case ACTION_THROW:
    case ACTION_LOB:
        return (HoldMode)values[SETTING_THROW];
    case ACTION_REWIND:
        return (HoldMode)values[SETTING_REWIND];
    default:
        return HOLD_MODE_HOLD;
    }
}

static bool is_engaged(const Controls *controls, Action action) {
    bool is_held = false;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        is_held |= bits_get(controls->held, (int)controls->settings->bindings.keys[action][slot]);
    }
    const HoldMode mode = hold_mode_of(controls, action);
    return (controls->latches[action].is_on && mode != HOLD_MODE_HOLD) ||
           (is_held && mode != HOLD_MODE_TOGGLE);
}

bool controls_is_active(const Controls *controls, Action action) {
    return is_engaged(controls, action) || (bits_get(&controls->tapped, (int)action) &&
                                            hold_mode_of(controls, action) != HOLD_MODE_TOGGLE);
}

void controls_unlatch(Controls *controls, Action action) {
    controls->latches[action] = (Latch){.down_ticks = TAP_TICKS};
}

void controls_set_crouch(Controls *controls, bool is_on) {
    controls_unlatch(controls, ACTION_CROUCH);
    controls->latches[ACTION_CROUCH].is_on = is_on && !controls->crept_last;
    controls->is_creeping = is_on && controls->crept_last;
}

static void cancel_throw(Controls *controls) {
    controls->aiming = AIMING_NOT;
    controls->throwing = false;
    controls_unlatch(controls, ACTION_THROW);
    controls_unlatch(controls, ACTION_LOB);
}

void controls_interrupt(Controls *controls) {
    controls->tapped = 0;
    cancel_throw(controls);
}

static void begin_aiming(Controls *controls, Action action, KeyCode key) {
    const Aiming steered = action == ACTION_LOB ? AIMING_BY_KEYS : AIMING_BY_STICK;
    controls->aiming = action == ACTION_LOB || key_is_on_pad(key) ? steered : AIMING_BY_POINTER;
    controls->aiming_ticks = 0;
    controls->reach = (Vec){0, 0};
}

static void pick_tool(Controls *controls, int step) {
    if (!controls->throwing) {
        tool_pick_turn(&controls->tools, step);
        controls->aiming_ticks = 0;
        controls->reach = (Vec){0, 0};
    }
}

static void press(Controls *controls, Action action, KeyCode key) {
    Latch *latch = &controls->latches[action];
    const bool was_on = latch->is_on || (action == ACTION_CROUCH && controls->is_creeping);
    *latch = (Latch){hold_mode_of(controls, action) == HOLD_MODE_TOGGLE ? !was_on : latch->is_on,
                     was_on, 0};
    bits_set(&controls->tapped, (int)action, true);
    if (action == ACTION_CROUCH || action == ACTION_RUN) {
        controls_unlatch(controls, action == ACTION_RUN ? ACTION_CROUCH : ACTION_RUN);
        controls->is_creeping = false;
    } else if (action == ACTION_CANCEL || action == ACTION_FOLLOW) {
        cancel_throw(controls);
    } else if ((action == ACTION_THROW || action == ACTION_LOB) && controls->aiming == AIMING_NOT) {
        begin_aiming(controls, action, key);
    } else if (action == ACTION_TOOL) {
        pick_tool(controls, 1);
    } else if (action == ACTION_LOOK) {
        controls->looks_on_foot = key_is_on_mouse(key);
        controls->looking = key_is_on_mouse(key) ? LOOKING_BY_POINTER : LOOKING_AHEAD;
    }
}

static void release(Controls *controls, Action action) {
    Latch *latch = &controls->latches[action];
    if (hold_mode_of(controls, action) == HOLD_MODE_EITHER) {
        latch->is_on = !latch->was_on && latch->down_ticks < TAP_TICKS;
    }
}

static Action handle_key(Controls *controls, KeyCode key, bool is_down) {
    if (key_is_on_wheel(key) && is_down) {
        pick_tool(controls, key == KEY_WHEEL_UP ? -1 : 1);
        return ACTION_TOOL;
    }
    const Action action = bindings_find(&controls->settings->bindings, key).action;
    const bool was_down = bits_get(controls->held, (int)key);
    bits_set(controls->held, (int)key, is_down && action != ACTION_NONE);
    if (action == ACTION_NONE) {
        return (key == KEY_ESCAPE || key == KEY_PAD_START) && is_down ? ACTION_PAUSE : ACTION_NONE;
    }
    if (is_down) {
        press(controls, action, key);
    } else if (was_down) {
        release(controls, action);
    }
    if (controls->aiming != AIMING_NOT && !is_engaged(controls, ACTION_THROW) &&
        !is_engaged(controls, ACTION_LOB)) {
        controls->throwing = true;
    }
    return is_down ? action : ACTION_NONE;
}

Action controls_handle(Controls *controls, Input input) {
    if (input_lets_go(input)) {
        memset(controls->held, 0, sizeof controls->held);
        controls->move_tilt = controls->aim_tilt = (Vec){0, 0};
        controls_unlatch(controls, ACTION_REWIND);
        controls_interrupt(controls);
    }
    if (input.kind == INPUT_POINTER &&
        vec_distance(input.pointer, controls->pointer) > POINTER_NUDGE) {
        controls->looking = LOOKING_BY_POINTER;
    }
    controls->pointer = input_has_pointer(input) ? input.pointer : controls->pointer;
    controls->move_tilt = input.kind == INPUT_LEFT_STICK ? input.tilt : controls->move_tilt;
    controls->aim_tilt = input.kind == INPUT_RIGHT_STICK ? input.tilt : controls->aim_tilt;
    const bool is_key = input.kind == INPUT_KEY_DOWN || input.kind == INPUT_KEY_UP;
    return is_key ? handle_key(controls, input.key, input.kind == INPUT_KEY_DOWN) : ACTION_NONE;
}

Action controls_handle_on_card(Controls *controls, Input input) {
    const Latch crouch = controls->latches[ACTION_CROUCH];
    const Latch run = controls->latches[ACTION_RUN];
    const bool is_creeping = controls->is_creeping;
    const ToolPick tools = controls->tools;
    const Action action = controls_handle(controls, input);
    controls->tools = tools;
    controls->latches[ACTION_CROUCH] = crouch;
    controls->latches[ACTION_RUN] = run;
    controls->is_creeping = is_creeping;
    return action;
}

static Vec way_of_keys(const Controls *controls) {
    return (Vec){
        controls_is_active(controls, ACTION_EAST) - controls_is_active(controls, ACTION_WEST),
        controls_is_active(controls, ACTION_SOUTH) - controls_is_active(controls, ACTION_NORTH)};
}

bool controls_show_aim(const Controls *controls) {
    return controls->aiming != AIMING_NOT ||
           (vec_length(controls->aim_tilt) > 0 && TOOL_TYPES[controls->tools.picked].is_aimed);
}

static bool keys_steer_aim(const Controls *controls) {
    const Tool tool = controls->tools.picked;
    return controls->aiming == AIMING_BY_KEYS && TOOL_TYPES[tool].is_aimed &&
           (tool != TOOL_SMOKE || controls->aiming_ticks == SMOKE_TAP_TICKS);
}

static bool keys_steer_look(const Controls *controls) {
    return is_engaged(controls, ACTION_LOOK) && !controls->looks_on_foot;
}

static Vec at_most_unit(Vec vec) {
    return vec_length(vec) > 1 ? vec_unit(vec) : vec;
}

// Keys leave the view where they took it, so that both hands need not stay down.
static void steer_look(Controls *controls, AimContext context) {
    const Vec way = vec_add(vec_unit(way_of_keys(controls)), controls->move_tilt);
    if (vec_length(controls->aim_tilt) > 0 || !is_engaged(controls, ACTION_LOOK)) {
        controls->look =
            vec_scale(controls->aim_tilt, controls->aiming == AIMING_NOT ? 1 : AIMING_LOOK);
    } else if (vec_length(way) > 0 && keys_steer_look(controls) && !keys_steer_aim(controls)) {
        controls->looking = LOOKING_BY_KEYS;
        controls->look = vec_unit(way);
    } else if (controls->looking == LOOKING_BY_POINTER) {
        controls->look =
            at_most_unit(vec_scale(vec_sub(controls->pointer, (Vec){0.5, 0.5}), 2 / POINTER_LOOK));
    } else if (controls->looking == LOOKING_AHEAD) {
        controls->look = vec_polar(context.facing, 1);
    }
}

static Vec steer(const Controls *controls, AimContext context, double seconds) {
    if (vec_length(controls->aim_tilt) > 0) {
        return vec_scale(controls->aim_tilt, context.throw_range);
    }
    const double first = controls->tools.picked == TOOL_SMOKE ? SMOKE_REACH : FIRST_REACH;
    Vec reach =
        vec_length(controls->reach) > 0 ? controls->reach : vec_polar(context.facing, first);
    if (keys_steer_aim(controls)) {
        reach = vec_along(reach, vec_unit(way_of_keys(controls)), STEERING_SPEED * seconds);
    }
    return vec_scale(vec_unit(reach), real_min(vec_length(reach), context.throw_range));
}

void controls_locate(Controls *controls, AimContext context, double seconds) {
    controls->to_pointer = vec_sub(context.pointer, context.player);
    steer_look(controls, context);
    controls->reach = steer(controls, context, seconds);
    const Vec aim = controls->aiming == AIMING_BY_POINTER
                        ? context.pointer
                        : vec_add(context.player, controls->reach);
    // Hundredths keep a recording short.
    controls->aim = vec_to_point((Vec){round(aim.x * 100) / 100, round(aim.y * 100) / 100});
}

static int degrees_of(Vec way) {
    return bearing_whole_degrees(bearing_of(vec_to_point(vec_unit(way))));
}

// Follows the stick or the pointer, and says whether either leads anywhere. A creep lasts when it
// stops, so that nobody stands up in the grass by letting go.
static bool follow_tilt(Controls *controls) {
    Vec tilt = keys_steer_look(controls) ? (Vec){0, 0} : controls->move_tilt;
    if (is_engaged(controls, ACTION_FOLLOW)) {
        const double share =
            (vec_length(controls->to_pointer) - POINTER_NEAR) / (POINTER_FAR - POINTER_NEAR);
        tilt = vec_scale(vec_unit(controls->to_pointer), real_clamp(share, 0, 1));
    }
    const double length = vec_length(tilt);
    const bool is_gentle = length > 0 && length < GENTLE_TILT;
    controls->gentle_ticks = is_gentle ? int_min(controls->gentle_ticks + 1, CREEP_TICKS) : 0;
    controls->is_creeping =
        (controls->is_creeping || controls->gentle_ticks == CREEP_TICKS) && length < FIRM_TILT;
    const int turn = (degrees_of(tilt) - controls->degrees + 360) % 360;
    if (length > 0 && turn >= LEAST_TURN && turn <= 360 - LEAST_TURN) {
        controls->degrees = degrees_of(tilt);
    }
    // Until it is known to be a creep, a gentle start takes no step, which might be a loud one.
    return length > 0 && (controls->is_creeping || !is_gentle);
}

static Command movement(Controls *controls) {
    const bool keys_steer = keys_steer_aim(controls) || keys_steer_look(controls);
    const Vec way = keys_steer ? (Vec){0, 0} : way_of_keys(controls);
    Command command = {.moving = true, .degrees = degrees_of(way)};
    if (vec_length(way) > 0) {
        controls->is_creeping = false;
    } else {
        command.moving = follow_tilt(controls);
        command.degrees = command.moving ? controls->degrees : 0;
    }
    if (controls->is_creeping || is_engaged(controls, ACTION_CROUCH)) {
        command.gait = GAIT_CROUCH;
        controls->crept_last = !is_engaged(controls, ACTION_CROUCH);
    } else {
        command.gait = controls_is_active(controls, ACTION_RUN) ? GAIT_RUN : GAIT_WALK;
    }
    return command;
}

Command controls_take_command(Controls *controls) {
    Command command = movement(controls);
    const Tool tool = controls->tools.picked;
    controls->smoke_ticks = int_max(controls->smoke_ticks - 1, 0);
    // A tick has room for one act, so a tool waits for a `use`.
    if (bits_get(&controls->tapped, ACTION_USE)) {
        command.act = ACT_USE;
    } else if (controls->throwing && tool == TOOL_SMOKE && controls->smoke_ticks > 0) {
        controls->smoke_ticks = SMOKE_REPEAT_TICKS;
        cancel_throw(controls);
    } else if (controls->throwing) {
        controls->smoke_ticks = tool == TOOL_SMOKE ? SMOKE_REPEAT_TICKS : 0;
        command.act = act_of_tool(tool);
        command.aim = TOOL_TYPES[tool].is_aimed ? controls->aim : (Point){0, 0};
        cancel_throw(controls);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Latch *latch = &controls->latches[action];
        latch->down_ticks = int_min(latch->down_ticks + 1, TAP_TICKS);
    }
    controls->aiming_ticks = int_min(controls->aiming_ticks + 1, SMOKE_TAP_TICKS);
    controls->tapped = 0;
    return command;
}

void controls_reset(Controls *controls) {
    controls_interrupt(controls);
    controls->is_creeping = false;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        controls_unlatch(controls, action);
    }
}

HintKeys controls_hint_keys(const Bindings *bindings, Device device) {
    HintKeys keys = {{{bindings_movement_label(bindings, device), MOVE_KEYWORD}}, 1};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        keys.prompts[keys.count++] =
            (Prompt){bindings_label(bindings, action, device), ACTION_TYPES[action].keyword};
    }
    return keys;
}
