// The workshop's keys and mouse.
#include "game/workshop/parts.h"

#include <assert.h>

// Of the view's height, each second.
#define PAN_SPEED 1.1
#define WINDING_SPEED 6.0

typedef struct Shortcut {
    KeyCode key;
    Verb verb;
    int value; // a direction, or what is shown
} Shortcut;

static const Shortcut BINDINGS[] = {
    {KEY_A, VERB_PAN_ACROSS, -1},
    {KEY_D, VERB_PAN_ACROSS, 1},
    {KEY_W, VERB_PAN_DOWN, -1},
    {KEY_S, VERB_PAN_DOWN, 1},
    {KEY_LEFT, VERB_PAN_ACROSS, -1},
    {KEY_RIGHT, VERB_PAN_ACROSS, 1},
    {KEY_UP, VERB_PAN_DOWN, -1},
    {KEY_DOWN, VERB_PAN_DOWN, 1},
    {KEY_MOUSE_RIGHT, VERB_DRAG, 0},
    {KEY_MOUSE_MIDDLE, VERB_DRAG, 0},
    {KEY_WHEEL_UP, VERB_ZOOM, 1},
    {KEY_WHEEL_DOWN, VERB_ZOOM, -1},
    {KEY_EQUALS, VERB_ZOOM, 1},
    {KEY_MINUS, VERB_ZOOM, -1},
    {KEY_F, VERB_FIT, 0},
    {KEY_G, VERB_SHOW, SHOW_PATROLS},
    {KEY_R, VERB_SHOW, SHOW_ROUTE},
    {KEY_X, VERB_SHOW, SHOW_EXPOSURE},
    {KEY_SPACE, VERB_RUN, 0},
    {KEY_COMMA, VERB_WIND, -1},
    {KEY_PERIOD, VERB_WIND, 1},
    {KEY_HOME, VERB_RESTART, 0},
    {KEY_P, VERB_PLAY, 0},
    {KEY_MOUSE_LEFT, VERB_CLICK, 0},
    {KEY_LEFT_SHIFT, VERB_FREE_POINT, 0},
    {KEY_RIGHT_SHIFT, VERB_FREE_POINT, 0},
    {KEY_LEFT_BRACKET, VERB_TOOL, -1},
    {KEY_RIGHT_BRACKET, VERB_TOOL, 1},
    {KEY_ESCAPE, VERB_POINTER, 0},
    {KEY_B, VERB_BRUSH_SIZE, 0},
    {KEY_Q, VERB_QUIT, 0},
};

static_assert(COUNT_OF(BINDINGS) <= 64, "each has a bit in `held`");

KeyLabel hands_label(Verb verb, int value) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].verb == verb && BINDINGS[i].value == value) {
            return key_label(BINDINGS[i].key, DEVICE_KEYBOARD);
        }
    }
    return (KeyLabel){""};
}

static int binding_of(KeyCode key) {
    int found = COUNT_OF(BINDINGS) - 1;
    while (found >= 0 && BINDINGS[found].key != key) {
        found--;
    }
    return found;
}

bool hands_is_key(Verb verb, KeyCode key) {
    return binding_of(key) >= 0 && BINDINGS[binding_of(key)].verb == verb;
}

// The direction that a verb's held keys add up to, or 1 if they have none; 0 with none held.
static int held_for(const Workshop *workshop, Verb verb) {
    int sum = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (workshop->held >> i & 1 && BINDINGS[i].verb == verb) {
            sum += BINDINGS[i].value != 0 ? BINDINGS[i].value : 1;
        }
    }
    return int_clamp(sum, -1, 1);
}

static const Map *map_of(const Workshop *workshop) {
    return &workshop->stage->level->map;
}

bool hands_pointee(const Workshop *workshop, Pointee *pointee) {
    if (!lens_contains(&workshop->lens, workshop->pointer)) {
        return false;
    }
    *pointee = pointee_at(map_of(workshop),
                          vec_to_point(lens_to_world(&workshop->lens, workshop->pointer)),
                          held_for(workshop, VERB_FREE_POINT) != 0);
    return true;
}

static void drag_slider(Workshop *workshop) {
    const Overlay overlay = workshop_overlay(workshop);
    workshop->is_running = false;
    workshop->seconds =
        bars_slider_share(&overlay, workshop->pointer) * workshop_span(workshop) * TICK_SECONDS;
}

static void click(Workshop *workshop) {
    const Overlay overlay = workshop_overlay(workshop);
    Pointee pointee;
    if (bars_slider_contains(&overlay, workshop->pointer)) {
        workshop->drag = DRAG_TIME;
        drag_slider(workshop);
    } else if (!hands_pointee(workshop, &pointee)) {
        palette_click(workshop);
    } else if (workshop->tool != TOOL_POINTER) {
        workshop->drag = DRAG_PAINT;
        workshop->draft->disturbance.lost = 0;
        paintwork_begin_stroke(&workshop->draft->paintwork);
        brushes_drag(workshop, workshop->pointer, workshop->pointer);
    } else {
        const bool copied = window_copy(workshop->window, pointee.written.chars);
        workshop_notify(workshop, "%s %s", copied ? "Copied" : "The clipboard would not take",
                        pointee.written.chars);
    }
}

static void move_pointer(Workshop *workshop, Vec share) {
    const Vec size = window_size(workshop->window);
    const Vec before = workshop->pointer;
    workshop->pointer = (Vec){share.x * size.x, share.y * size.y};
    if (workshop->drag == DRAG_MAP) {
        lens_pan(&workshop->lens, map_of(workshop), vec_sub(before, workshop->pointer));
    } else if (workshop->drag == DRAG_TIME) {
        drag_slider(workshop);
    } else if (workshop->drag == DRAG_PAINT) {
        brushes_drag(workshop, before, workshop->pointer);
    }
}

// With the pointer off the map, it is from the level's own start.
static void play_from_pointer(Workshop *workshop) {
    Pointee pointee;
    const bool is_chosen =
        hands_pointee(workshop, &pointee) && map_contains(map_of(workshop), pointee.cell);
    const Cell start = is_chosen ? pointee.cell : workshop->stage->level->start;
    const TerrainType *terrain = map_terrain(map_of(workshop), start);
    if (!terrain_is_open(terrain)) {
        workshop_notify(workshop, "Nobody can stand on %d,%d: it is %s.", start.col, start.row,
                        terrain->name);
    } else {
        workshop->held = 0;
        workshop->drag = DRAG_NONE;
        workshop->is_running = false;
        workshop_try_out(workshop, start);
    }
}

static void act(Workshop *workshop, Shortcut binding) {
    Lens *lens = &workshop->lens;
    switch (binding.verb) {
    case VERB_DRAG:
        workshop->drag = DRAG_MAP;
        break;
    case VERB_ZOOM:
        lens_zoom(lens, map_of(workshop), binding.value,
                  lens_contains(lens, workshop->pointer) ? workshop->pointer : lens_middle(lens));
        break;
    case VERB_FIT:
        lens_fit(lens, map_of(workshop));
        break;
    case VERB_SHOW:
        palette_toggle(workshop, (Show)binding.value);
        break;
    case VERB_RUN:
        workshop->is_running = !workshop->is_running;
        if (workshop->seconds >= workshop_span(workshop) * TICK_SECONDS) {
            workshop->seconds = 0;
        }
        break;
    case VERB_WIND:
        workshop->is_running = false;
        workshop->seconds += binding.value * TICK_SECONDS;
        break;
    case VERB_RESTART:
        workshop->seconds = 0;
        break;
    case VERB_PLAY:
        play_from_pointer(workshop);
        break;
    case VERB_CLICK:
        click(workshop);
        break;
    case VERB_TOOL:
        workshop->tool = int_wrap(workshop->tool + binding.value, TOOL_COUNT);
        break;
    case VERB_POINTER:
        workshop->tool = TOOL_POINTER;
        break;
    case VERB_BRUSH_SIZE:
        brushes_widen(workshop);
        break;
    default:
        break;
    }
}

static void take_shortcut(Workshop *workshop, char letter) {
    if (letter == 's') {
        brushes_save(workshop);
    } else if (letter == 'z' || letter == 'Z' || letter == 'y') {
        brushes_undo(workshop, letter != 'z');
    }
}

static void press(Workshop *workshop, Input input) {
    const int binding = binding_of(input.key);
    if (input.shortcut) {
        take_shortcut(workshop, input.shortcut);
    } else if (input.key >= KEY_1 && input.key <= KEY_0) {
        workshop->tool = TOOL_HEIGHT;
        workshop->height = (int)(input.key - KEY_1 + 1) % 10;
    } else if (binding >= 0) {
        workshop->held |= UINT64_C(1) << binding;
        act(workshop, BINDINGS[binding]);
    }
}

bool hands_handle(Workshop *workshop, Input input) {
    const bool is_press = input.kind == INPUT_KEY_DOWN;
    if (is_press && !input.shortcut && hands_is_key(VERB_QUIT, input.key)) {
        // Unsaved paint takes a second asking.
        workshop->has_given_up_paint = workshop->is_leaving;
        workshop->is_leaving = workshop_has_unsaved(workshop);
        return workshop->is_leaving;
    }
    workshop->is_leaving &= !is_press;
    if (input.kind == INPUT_POINTER) {
        move_pointer(workshop, input.pointer);
    } else if (input.kind == INPUT_FOCUS_LOST) {
        workshop->held = 0;
        workshop->drag = DRAG_NONE;
    } else if (input.kind == INPUT_KEY_UP && binding_of(input.key) >= 0) {
        workshop->held &= ~(UINT64_C(1) << binding_of(input.key));
        workshop->drag = input.key >= KEY_MOUSE_LEFT ? DRAG_NONE : workshop->drag;
    } else if (is_press && workshop->lens.camera.scale > 0) {
        press(workshop, input);
    }
    return input.kind != INPUT_CLOSE;
}

void hands_follow_held(Workshop *workshop, double seconds) {
    Lens *lens = &workshop->lens;
    const Vec way = {held_for(workshop, VERB_PAN_ACROSS), held_for(workshop, VERB_PAN_DOWN)};
    if (way.x != 0 || way.y != 0) {
        lens_pan(lens, map_of(workshop),
                 vec_scale(way, PAN_SPEED * lens->camera.height * lens->stretch * seconds));
        workshop->must_draw = true;
    }
    workshop->seconds += held_for(workshop, VERB_WIND) * WINDING_SPEED * seconds;
}
