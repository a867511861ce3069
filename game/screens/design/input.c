// The design screen's keys and mouse.
#include "game/screens/design/designer_internal.h"

#include <assert.h>

// Of the view's height, each second.
#define PAN_SPEED 1.1
#define WINDING_SPEED 6.0

typedef struct Shortcut {
    KeyCode key;
    Operation operation;
    int value; // a direction, or what is shown
} Shortcut;

static const Shortcut BINDINGS[] = {
    {KEY_A, OPERATION_PAN_ACROSS, -1},
    {KEY_D, OPERATION_PAN_ACROSS, 1},
    {KEY_W, OPERATION_PAN_DOWN, -1},
    {KEY_S, OPERATION_PAN_DOWN, 1},
    {KEY_LEFT, OPERATION_PAN_ACROSS, -1},
    {KEY_RIGHT, OPERATION_PAN_ACROSS, 1},
    {KEY_UP, OPERATION_PAN_DOWN, -1},
    {KEY_DOWN, OPERATION_PAN_DOWN, 1},
    {KEY_MOUSE_RIGHT, OPERATION_DRAG, 0},
    {KEY_MOUSE_MIDDLE, OPERATION_DRAG, 0},
    {KEY_WHEEL_UP, OPERATION_ZOOM, 1},
    {KEY_WHEEL_DOWN, OPERATION_ZOOM, -1},
    {KEY_EQUALS, OPERATION_ZOOM, 1},
    {KEY_MINUS, OPERATION_ZOOM, -1},
    {KEY_F, OPERATION_FIT, 0},
    {KEY_G, OPERATION_OVERLAY, MAP_OVERLAY_PATROLS},
    {KEY_R, OPERATION_OVERLAY, MAP_OVERLAY_ROUTE},
    {KEY_X, OPERATION_OVERLAY, MAP_OVERLAY_EXPOSURE},
    {KEY_SPACE, OPERATION_RUN, 0},
    {KEY_COMMA, OPERATION_WIND, -1},
    {KEY_PERIOD, OPERATION_WIND, 1},
    {KEY_HOME, OPERATION_RESTART, 0},
    {KEY_P, OPERATION_PLAY, 0},
    {KEY_MOUSE_LEFT, OPERATION_CLICK, 0},
    {KEY_LEFT_SHIFT, OPERATION_FREE_POINT, 0},
    {KEY_RIGHT_SHIFT, OPERATION_FREE_POINT, 0},
    {KEY_LEFT_BRACKET, OPERATION_TOOL, -1},
    {KEY_RIGHT_BRACKET, OPERATION_TOOL, 1},
    {KEY_ESCAPE, OPERATION_POINTER, 0},
    {KEY_B, OPERATION_BRUSH_SIZE, 0},
    {KEY_Q, OPERATION_QUIT, 0},
};

static_assert(COUNT_OF(BINDINGS) <= 64, "each has a bit in `held`");

KeyLabel designer_input_label(Operation operation, int value) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].operation == operation && BINDINGS[i].value == value) {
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

bool designer_input_is_key(Operation operation, KeyCode key) {
    return binding_of(key) >= 0 && BINDINGS[binding_of(key)].operation == operation;
}

// The direction that an operation's held keys add up to, or 1 if they have none; 0 with none held.
static int held_for(const Designer *designer, Operation operation) {
    int sum = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (designer->held >> i & 1 && BINDINGS[i].operation == operation) {
            sum += BINDINGS[i].value != 0 ? BINDINGS[i].value : 1;
        }
    }
    return int_clamp(sum, -1, 1);
}

static const Map *map_of(const Designer *designer) {
    return &designer->stage->level->map;
}

bool designer_picked_place(const Designer *designer, PickedPlace *picked) {
    if (!map_camera_contains(&designer->map_camera, designer->pointer)) {
        return false;
    }
    *picked =
        picked_place_at(map_of(designer),
                        vec_to_point(map_camera_to_world(&designer->map_camera, designer->pointer)),
                        held_for(designer, OPERATION_FREE_POINT) != 0);
    return true;
}

static void drag_slider(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    designer->is_running = false;
    designer->seconds =
        bars_slider_share(&overlay, designer->pointer) * designer_span(designer) * TICK_SECONDS;
}

static void click(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    PickedPlace picked;
    if (bars_slider_contains(&overlay, designer->pointer)) {
        designer->drag = DRAG_TIME;
        drag_slider(designer);
    } else if (!designer_picked_place(designer, &picked)) {
        palette_click(designer);
    } else if (designer->tool != PALETTE_POINTER) {
        designer->drag = DRAG_PAINT;
        designer->document->conflicts.lost = 0;
        map_edits_begin_stroke(&designer->document->edits);
        brushes_drag(designer, designer->pointer, designer->pointer);
    } else {
        const bool copied = window_copy(designer->window, picked.written.chars);
        designer_notify(designer, "%s %s", copied ? "Copied" : "The clipboard would not take",
                        picked.written.chars);
    }
}

static void move_pointer(Designer *designer, Vec share) {
    const Vec size = window_size(designer->window);
    const Vec before = designer->pointer;
    designer->pointer = (Vec){share.x * size.x, share.y * size.y};
    if (designer->drag == DRAG_MAP) {
        map_camera_pan(&designer->map_camera, map_of(designer), vec_sub(before, designer->pointer));
    } else if (designer->drag == DRAG_TIME) {
        drag_slider(designer);
    } else if (designer->drag == DRAG_PAINT) {
        brushes_drag(designer, before, designer->pointer);
    }
}

// With the pointer off the map, it is from the level's own start.
static void play_from_pointer(Designer *designer) {
    PickedPlace picked;
    const bool is_chosen =
        designer_picked_place(designer, &picked) && map_contains(map_of(designer), picked.cell);
    const Cell start = is_chosen ? picked.cell : hex_at(designer->stage->level->start);
    const TerrainType *terrain = map_terrain(map_of(designer), start);
    const Prop *prop =
        is_chosen ? props_at(&designer->stage->level->props, hex_centre(start)) : NULL;
    if (prop) {
        designer_notify(designer, "Nobody can stand on %d,%d: the %s is there.", start.col,
                        start.row, prop->kind->name);
    } else if (!terrain_is_open(terrain)) {
        designer_notify(designer, "Nobody can stand on %d,%d: it is %s.", start.col, start.row,
                        terrain->name);
    } else {
        designer->held = 0;
        designer->drag = DRAG_NONE;
        designer->is_running = false;
        designer_playtest(designer, is_chosen ? hex_centre(start) : designer->stage->level->start);
    }
}

static void act(Designer *designer, Shortcut binding) {
    MapCamera *map_camera = &designer->map_camera;
    switch (binding.operation) {
    case OPERATION_DRAG:
        designer->drag = DRAG_MAP;
        break;
    case OPERATION_ZOOM:
        map_camera_zoom(map_camera, map_of(designer), binding.value,
                        map_camera_contains(map_camera, designer->pointer)
                            ? designer->pointer
                            : map_camera_middle(map_camera));
        break;
    case OPERATION_FIT:
        map_camera_fit(map_camera, map_of(designer));
        break;
    case OPERATION_OVERLAY:
        palette_toggle(designer, (MapOverlay)binding.value);
        break;
    case OPERATION_RUN:
        designer->is_running = !designer->is_running;
        if (designer->seconds >= designer_span(designer) * TICK_SECONDS) {
            designer->seconds = 0;
        }
        break;
    case OPERATION_WIND:
        designer->is_running = false;
        designer->seconds += binding.value * TICK_SECONDS;
        break;
    case OPERATION_RESTART:
        designer->seconds = 0;
        break;
    case OPERATION_PLAY:
        play_from_pointer(designer);
        break;
    case OPERATION_CLICK:
        click(designer);
        break;
    case OPERATION_TOOL:
        designer->tool = int_wrap(designer->tool + binding.value, PALETTE_COUNT);
        break;
    case OPERATION_POINTER:
        designer->tool = PALETTE_POINTER;
        break;
    case OPERATION_BRUSH_SIZE:
        brushes_widen(designer);
        break;
    default:
        break;
    }
}

static void take_shortcut(Designer *designer, char letter) {
    if (letter == 's') {
        brushes_save(designer);
    } else if (letter == 'z' || letter == 'Z' || letter == 'y') {
        brushes_undo(designer, letter != 'z');
    }
}

static void press(Designer *designer, Input input) {
    const int binding = binding_of(input.key);
    if (input.shortcut) {
        take_shortcut(designer, input.shortcut);
    } else if (input.key >= KEY_1 && input.key <= KEY_0) {
        designer->tool = PALETTE_HEIGHT;
        designer->height = (int)(input.key - KEY_1 + 1) % 10;
    } else if (binding >= 0) {
        designer->held |= UINT64_C(1) << binding;
        act(designer, BINDINGS[binding]);
    }
}

bool designer_input_handle(Designer *designer, Input input) {
    const bool is_press = input.kind == INPUT_KEY_DOWN;
    if (is_press && !input.shortcut && designer_input_is_key(OPERATION_QUIT, input.key)) {
        // Unsaved paint takes a second asking.
        designer->has_given_up_paint = designer->is_leaving;
        designer->is_leaving = designer_has_unsaved(designer);
        return designer->is_leaving;
    }
    designer->is_leaving &= !is_press;
    if (input.kind == INPUT_POINTER) {
        move_pointer(designer, input.pointer);
    } else if (input.kind == INPUT_FOCUS_LOST) {
        designer->held = 0;
        designer->drag = DRAG_NONE;
    } else if (input.kind == INPUT_KEY_UP && binding_of(input.key) >= 0) {
        designer->held &= ~(UINT64_C(1) << binding_of(input.key));
        designer->drag = input.key >= KEY_MOUSE_LEFT ? DRAG_NONE : designer->drag;
    } else if (is_press && designer->map_camera.camera.scale > 0) {
        press(designer, input);
    }
    return input.kind != INPUT_CLOSE;
}

void designer_input_follow_held(Designer *designer, double seconds) {
    MapCamera *map_camera = &designer->map_camera;
    const Vec way = {held_for(designer, OPERATION_PAN_ACROSS),
                     held_for(designer, OPERATION_PAN_DOWN)};
    if (way.x != 0 || way.y != 0) {
        map_camera_pan(
            map_camera, map_of(designer),
            vec_scale(way, PAN_SPEED * map_camera->camera.height * map_camera->stretch * seconds));
        designer->must_draw = true;
    }
    designer->seconds += held_for(designer, OPERATION_WIND) * WINDING_SPEED * seconds;
}
