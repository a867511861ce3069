// The part of watch.h that takes the keys, the mouse and a gamepad.
#include "game/screens/watch/scrubber.h"
#include "game/screens/watch/watch_internal.h"

#include <assert.h>
#include <stdio.h>

// A held key acts again after this long, and then this often.
#define REPEAT_DELAY 0.35
#define REPEAT_SECONDS 0.06
#define PAN_HEXES_A_SECOND 14.0

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Shortcut {
    KeyCode key;
    Operation operation;
    int direction;
} Shortcut;

static const Shortcut BINDINGS[] = {
    {KEY_SPACE, OPERATION_PAUSE, 0},
    {KEY_COMMA, OPERATION_STEP, -1},
    {KEY_PERIOD, OPERATION_STEP, 1},
    {KEY_LEFT, OPERATION_SKIP, -1},
    {KEY_RIGHT, OPERATION_SKIP, 1},
    {KEY_LEFT_BRACKET, OPERATION_MARK, -1},
    {KEY_RIGHT_BRACKET, OPERATION_MARK, 1},
    {KEY_HOME, OPERATION_END, -1},
    {KEY_END, OPERATION_END, 1},
    {KEY_DOWN, OPERATION_SPEED, -1},
    {KEY_UP, OPERATION_SPEED, 1},
    {KEY_V, OPERATION_VIEWPOINT, 0},
    {KEY_G, OPERATION_GUARD, 0},
    {KEY_A, OPERATION_PAN_ACROSS, -1},
    {KEY_D, OPERATION_PAN_ACROSS, 1},
    {KEY_W, OPERATION_PAN_DOWN, -1},
    {KEY_S, OPERATION_PAN_DOWN, 1},
    {KEY_MOUSE_LEFT, OPERATION_POINT, 0},
    {KEY_TAB, OPERATION_WHY, 0},
    {KEY_ESCAPE, OPERATION_BACK, 0},
    {KEY_Q, OPERATION_QUIT, 0},
    {KEY_PAD_A, OPERATION_PAUSE, 0},
    {KEY_PAD_LEFT_TRIGGER, OPERATION_STEP, -1},
    {KEY_PAD_RIGHT_TRIGGER, OPERATION_STEP, 1},
    {KEY_PAD_LEFT, OPERATION_SKIP, -1},
    {KEY_PAD_RIGHT, OPERATION_SKIP, 1},
    {KEY_PAD_LEFT_BUMPER, OPERATION_MARK, -1},
    {KEY_PAD_RIGHT_BUMPER, OPERATION_MARK, 1},
    {KEY_PAD_DOWN, OPERATION_SPEED, -1},
    {KEY_PAD_UP, OPERATION_SPEED, 1},
    {KEY_PAD_X, OPERATION_VIEWPOINT, 0},
    {KEY_PAD_BACK, OPERATION_GUARD, 0},
    {KEY_PAD_Y, OPERATION_WHY, 0},
    {KEY_PAD_B, OPERATION_BACK, 0},
};

static_assert(COUNT_OF(BINDINGS) <= 64, "each has a bit in `held`");

static void toggle_pause(Watch *watch) {
    Playhead *playhead = watch->playhead;
    const Ticks now = playhead->sim->state->tick;
    playhead_pause(playhead, !playhead->paused);
    if (playhead->sim->state->tick != now) {
        watch_cut(watch);
    }
}

static void step(Watch *watch, int direction) {
    Playhead *playhead = watch->playhead;
    if (direction < 0) {
        playhead_pause(playhead, true);
        watch_seek(watch, playhead->sim->state->tick - 1);
    } else if (playhead_step(playhead)) {
        watch_hear(watch);
        watch->run_seconds += TICK_SECONDS;
    }
}

// The nearest to a point, or NO_GUARD if none is within reach.
static int guard_near(const Watch *watch, Vec point, double reach) {
    const Sim *sim = watch->playhead->sim;
    int nearest = NO_GUARD;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const double distance = vec_distance(vec_of(sim->state->guards[i].position), point);
        nearest = distance < reach ? i : nearest;
        reach = real_min(reach, distance);
    }
    return nearest;
}

static void change_viewpoint(Watch *watch, Operation operation) {
    const Sim *sim = watch->playhead->sim;
    Viewpoint *viewpoint = &watch->scene->viewpoint;
    const int nearest = guard_near(watch, vec_of(sim->state->player.position), INFINITY);
    if (viewpoint->kind == VIEWPOINT_GUARD && operation == OPERATION_GUARD) {
        *viewpoint = (Viewpoint){VIEWPOINT_GUARD,
                                 .guard = (viewpoint->guard + 1) % sim->stage->level->guards.count};
    } else if (nearest != NO_GUARD &&
               (viewpoint->kind == VIEWPOINT_PLAYER || operation == OPERATION_GUARD)) {
        *viewpoint = (Viewpoint){VIEWPOINT_GUARD, .guard = nearest};
    } else if (operation == OPERATION_VIEWPOINT) {
        *viewpoint = (Viewpoint){.kind = viewpoint->kind == VIEWPOINT_ALL ? VIEWPOINT_PLAYER
                                                                          : VIEWPOINT_ALL};
    }
}

// A click on the bar starts a drag, one on a guard takes that guard's sight, and any other pauses.
static void point(Watch *watch) {
    Scene *scene = watch->scene;
    const Overlay overlay = watch_overlay(watch);
    const Vec pointer = watch_pointer(&overlay);
    watch->dragging = scrubber_contains(&overlay, pointer);
    if (watch->dragging) {
        watch_seek(watch, scrubber_tick_at(&overlay, watch->playhead, pointer));
    } else if (scene->camera.scale > 0) {
        const Vec body = camera_to_world(&scene->camera,
                                         vec_scale(pointer, scene->camera.width / overlay.size.x));
        const int guard = guard_near(watch, vec_add(body, (Vec){0, 0.35}), 0.7);
        if (guard == NO_GUARD) {
            toggle_pause(watch);
        } else {
            scene->viewpoint = (Viewpoint){VIEWPOINT_GUARD, .guard = guard};
        }
    }
}

static void act(Watch *watch, Shortcut binding) {
    Playhead *playhead = watch->playhead;
    const Ticks now = playhead->sim->state->tick;
    switch (binding.operation) {
    case OPERATION_PAUSE:
        toggle_pause(watch);
        break;
    case OPERATION_STEP:
        step(watch, binding.direction);
        break;
    case OPERATION_SKIP:
    case OPERATION_END:
        watch_seek(watch,
                   now + binding.direction *
                             (binding.operation == OPERATION_SKIP ? SKIP_TICKS : TICKS_LIMIT));
        break;
    case OPERATION_MARK:
        playhead_pause(playhead, true);
        watch_seek(watch, playhead_next_mark(playhead, binding.direction));
        break;
    case OPERATION_SPEED:
        playhead->speed_power =
            int_clamp(playhead->speed_power + binding.direction, SLOWEST_POWER, FASTEST_POWER);
        break;
    case OPERATION_VIEWPOINT:
    case OPERATION_GUARD:
        change_viewpoint(watch, binding.operation);
        break;
    case OPERATION_POINT:
        point(watch);
        break;
    case OPERATION_WHY:
        why_panel_open(&watch->why_panel, watch->scene, playhead->timeline, now);
        if (why_panel_is_open(&watch->why_panel)) {
            playhead_pause(playhead, true);
            watch_seek(watch, watch->why_panel.explanation.lead_up.last.tick);
        } else {
            hud_notify(&watch->hud, playhead->loaded
                                        ? "The player is never seen in this run."
                                        : "The player is not seen in what has been run so far.");
        }
        break;
    default:
        break;
    }
}

// Any key closes the why panel, and those that only close it do no more. Returns false to leave.
static bool press(Watch *watch, Shortcut binding) {
    const bool showed_why = why_panel_is_open(&watch->why_panel);
    why_panel_close(&watch->why_panel);
    watch->repeat_seconds = REPEAT_DELAY;
    if (!showed_why ||
        (binding.operation != OPERATION_WHY && binding.operation != OPERATION_POINT)) {
        act(watch, binding);
    }
    return binding.operation != OPERATION_QUIT &&
           (binding.operation != OPERATION_BACK || showed_why);
}

static bool lets_go(Input input, KeyCode key) {
    return input_lets_go(input) || (input.kind == INPUT_KEY_UP && input.key == key);
}

static bool is_on_back_button(const Watch *watch, Input input) {
    const Overlay overlay = watch_overlay(watch);
    return watch->is_embedded && !why_panel_is_open(&watch->why_panel) &&
           input.kind == INPUT_KEY_DOWN && input.key == KEY_MOUSE_LEFT &&
           pane_holds(watch_back_button(&overlay), overlay_point(&overlay, input.pointer));
}

bool watch_handle(Watch *watch, Input input) {
    if (is_on_back_button(watch, input)) {
        return false;
    }
    watch->quiet_seconds = 0;
    if (input.kind == INPUT_LEFT_STICK || input_lets_go(input)) {
        watch->tilt = input.tilt;
    }
    if (input_switches_fullscreen(input)) {
        window_switch_fullscreen(watch->window);
    }
    watch->dragging &= !lets_go(input, KEY_MOUSE_LEFT);
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (input.kind == INPUT_KEY_DOWN && input.key == BINDINGS[i].key) {
            bits_set(watch->held, i, true);
            return press(watch, BINDINGS[i]);
        }
        if (lets_go(input, BINDINGS[i].key)) {
            bits_set(watch->held, i, false);
        }
    }
    return input.kind != INPUT_CLOSE;
}

static void pan(Scene *scene, Vec offset) {
    const Vec extent = camera_map_extent(&scene->stage->level->map);
    const Vec aim =
        vec_add(scene->viewpoint.is_aimed ? scene->viewpoint.aim : scene->camera.centre, offset);
    scene->viewpoint.aim = (Vec){real_clamp(aim.x, 0, extent.x), real_clamp(aim.y, 0, extent.y)};
    scene->viewpoint.is_aimed = true;
}

void watch_follow_held_keys(Watch *watch, double seconds) {
    if (vec_length(watch->tilt) > 0 && !why_panel_is_open(&watch->why_panel)) {
        pan(watch->scene, vec_scale(watch->tilt, PAN_HEXES_A_SECOND * seconds));
        watch->quiet_seconds = 0;
    }
    watch->repeat_seconds -= seconds;
    const bool repeats = watch->repeat_seconds <= 0;
    watch->repeat_seconds = repeats ? REPEAT_SECONDS : watch->repeat_seconds;
    for (int i = 0; i < COUNT_OF(BINDINGS) && !why_panel_is_open(&watch->why_panel); i++) {
        const Operation operation = BINDINGS[i].operation;
        const bool is_held = bits_get(watch->held, i);
        const double distance = BINDINGS[i].direction * PAN_HEXES_A_SECOND * seconds;
        if (is_held && (operation == OPERATION_PAN_ACROSS || operation == OPERATION_PAN_DOWN)) {
            pan(watch->scene,
                operation == OPERATION_PAN_ACROSS ? (Vec){distance, 0} : (Vec){0, distance});
        } else if (is_held && repeats &&
                   (operation == OPERATION_STEP || operation == OPERATION_SKIP)) {
            act(watch, BINDINGS[i]);
        }
        watch->quiet_seconds = is_held ? 0 : watch->quiet_seconds;
    }
}

KeyLabel watch_label(Operation operation, Device device) {
    KeyLabel label = {""};
    int length = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].operation == operation &&
            key_is_on_pad(BINDINGS[i].key) == (device != DEVICE_KEYBOARD)) {
            length += snprintf(label.chars + length, sizeof label.chars - (size_t)length, "%s%.14s",
                               length > 0 ? " " : "", key_label(BINDINGS[i].key, device).chars);
        }
    }
    return label;
}
