// The design screen's keys and mouse.
#include "game/screens/design/designer_internal.h"

#include <assert.h>

// Of the view's height, each second.
#define PAN_SPEED 1.1
#define WINDING_SPEED 6.0

typedef struct Shortcut {
    KeyCode key;
    Operation operation;
    int value; // a direction, a tool, or what is shown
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
    {KEY_Y, OPERATION_OVERLAY, MAP_OVERLAY_TIMING},
    {KEY_SPACE, OPERATION_RUN, 0},
    {KEY_COMMA, OPERATION_WIND, -1},
    {KEY_PERIOD, OPERATION_WIND, 1},
    {KEY_HOME, OPERATION_RESTART, 0},
    {KEY_P, OPERATION_PLAY, 0},
    {KEY_MOUSE_LEFT, OPERATION_CLICK, 0},
    {KEY_LEFT_SHIFT, OPERATION_FREE_POINT, 0},
    {KEY_RIGHT_SHIFT, OPERATION_FREE_POINT, 0},
    {KEY_LEFT_BRACKET, OPERATION_NEXT_KIND, -1},
    {KEY_RIGHT_BRACKET, OPERATION_NEXT_KIND, 1},
    {KEY_TAB, OPERATION_NEXT_TOOL, 0},
    {KEY_B, OPERATION_TOOL, DESIGN_PAINT},
    {KEY_H, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_ROOM},
    {KEY_J, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_WALL},
    {KEY_O, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_DOOR},
    {KEY_I, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_WINDOW},
    {KEY_C, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_GAP},
    {KEY_M, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_PROP},
    {KEY_L, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_LAMP},
    {KEY_N, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_LOOT},
    {KEY_K, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_KEY},
    {KEY_U, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_GUARD},
    {KEY_E, OPERATION_TOOL, DESIGN_FIRST_OBJECT + OBJECT_EVENT},
    {KEY_V, OPERATION_TOOL, DESIGN_ROUTE},
    {KEY_ESCAPE, OPERATION_BACK, 0},
    {KEY_ENTER, OPERATION_FINISH, 0},
    {KEY_KEYPAD_ENTER, OPERATION_FINISH, 0},
    {KEY_T, OPERATION_TURN, 0},
    {KEY_DELETE, OPERATION_DELETE, 0},
    {KEY_BACKSPACE, OPERATION_DELETE, 0},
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

bool designer_input_is_free(const Designer *designer) {
    return held_for(designer, OPERATION_FREE_POINT) != 0;
}

static void drag_slider(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    designer->is_running = false;
    designer->seconds =
        bars_slider_share(&overlay, designer->pointer) * designer_span(designer) * TICK_SECONDS;
}

static void click(Designer *designer) {
    const Overlay overlay = designer_overlay(designer);
    if (bars_slider_contains(&overlay, designer->pointer)) {
        designer->mouse.drag = DRAG_TIME;
        drag_slider(designer);
    } else if (map_camera_contains(&designer->map_camera, designer->pointer)) {
        mouse_press(designer);
    } else if (inspector_contains(&overlay, designer->pointer)) {
        inspector_click(designer);
    } else {
        tool_list_click(designer);
    }
}

static void move_pointer(Designer *designer, Vec share) {
    const Vec size = window_size(designer->window);
    const Vec before = designer->pointer;
    designer->pointer = (Vec){share.x * size.x, share.y * size.y};
    if (designer->is_panning) {
        map_camera_pan(&designer->map_camera, map_of(designer), vec_sub(before, designer->pointer));
    } else if (designer->mouse.drag == DRAG_TIME) {
        drag_slider(designer);
    } else {
        mouse_move(designer, before);
    }
}

// With the pointer off the map, it is from the level's own start.
static void play_from_pointer(Designer *designer) {
    designer_catch_up(designer);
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
        designer->is_panning = false;
        designer->is_running = false;
        designer_playtest(designer, is_chosen ? hex_centre(start) : designer->stage->level->start);
    }
}

static void zoom(Designer *designer, Shortcut binding) {
    MapCamera *map_camera = &designer->map_camera;
    const Overlay overlay = designer_overlay(designer);
    if (key_is_on_wheel(binding.key) && inspector_contains(&overlay, designer->pointer)) {
        inspector_scroll(designer, -binding.value);
    } else {
        map_camera_zoom(map_camera, map_of(designer), binding.value,
                        map_camera_contains(map_camera, designer->pointer)
                            ? designer->pointer
                            : map_camera_middle(map_camera));
    }
}

// With nothing else to choose among, it goes through the brushes and back to the select tool.
static void choose_next_kind(Designer *designer, int direction) {
    Toolbox *toolbox = &designer->toolbox;
    if (toolbox->tool > DESIGN_PAINT || designer->draft.selection.count > 0) {
        inspector_step(designer, direction);
        return;
    }
    const int brush = toolbox->tool == DESIGN_PAINT ? toolbox->brush : PAINT_COUNT;
    const int next = int_wrap(brush + direction, PAINT_COUNT + 1);
    mouse_choose_tool(designer, next == PAINT_COUNT ? DESIGN_SELECT : DESIGN_PAINT);
    toolbox->brush = next == PAINT_COUNT ? toolbox->brush : next;
}

// The key for the brush, pressed again, widens it.
static void choose_tool(Designer *designer, DesignTool tool) {
    Toolbox *toolbox = &designer->toolbox;
    if (tool == DESIGN_PAINT && toolbox->tool == DESIGN_PAINT) {
        toolbox->brush_radius = (toolbox->brush_radius + 1) % (WIDEST_BRUSH_RADIUS + 1);
    }
    mouse_choose_tool(designer, tool);
}

// Each of these ends any drag first.
static void edit(Designer *designer, Shortcut binding) {
    const bool has_shift = designer_input_is_free(designer);
    mouse_release(designer);
    switch (binding.operation) {
    case OPERATION_PLAY:
        play_from_pointer(designer);
        break;
    case OPERATION_CLICK:
        click(designer);
        break;
    case OPERATION_TOOL:
        choose_tool(designer, (DesignTool)binding.value);
        break;
    case OPERATION_NEXT_TOOL:
        mouse_choose_tool(designer,
                          (DesignTool)int_wrap((int)designer->toolbox.tool + (has_shift ? -1 : 1),
                                               DESIGN_TOOL_COUNT));
        break;
    case OPERATION_NEXT_KIND:
        choose_next_kind(designer, binding.value);
        break;
    case OPERATION_FINISH:
        place_tool_finish(designer);
        break;
    case OPERATION_TURN:
        commands_turn(designer, has_shift);
        break;
    case OPERATION_DELETE:
        commands_delete(designer);
        break;
    default:
        break;
    }
}

static void act(Designer *designer, Shortcut binding) {
    MapCamera *map_camera = &designer->map_camera;
    switch (binding.operation) {
    case OPERATION_DRAG:
        designer->is_panning = true;
        break;
    case OPERATION_ZOOM:
        zoom(designer, binding);
        break;
    case OPERATION_FIT:
        map_camera_fit(map_camera, map_of(designer));
        break;
    case OPERATION_OVERLAY:
        tool_list_toggle(designer, (MapOverlay)binding.value);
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
    case OPERATION_BACK:
        mouse_back_out(designer);
        break;
    case OPERATION_PAN_ACROSS:
    case OPERATION_PAN_DOWN:
    case OPERATION_FREE_POINT:
    case OPERATION_QUIT:
        break;
    default:
        edit(designer, binding);
        break;
    }
}

static void take_shortcut(Designer *designer, char letter) {
    if (letter == 's') {
        editing_save(designer);
    } else if (letter == 'z' && designer->mouse.corner_count > 0) {
        designer->mouse.corner_count--;
    } else if (letter == 'z' || letter == 'Z' || letter == 'y') {
        editing_undo(designer, letter != 'z');
    } else if (letter == 'c' || letter == 'x') {
        commands_copy(designer, letter == 'x');
    } else if (letter == 'v' || letter == 'd') {
        commands_paste(designer, letter == 'v' ? &designer->clipboard : &designer->draft);
    }
}

static void press(Designer *designer, Input input) {
    const int index = binding_of(input.key);
    const Shortcut binding = BINDINGS[int_max(index, 0)];
    const bool is_digit = input.key >= KEY_1 && input.key <= KEY_0;
    const bool nudges =
        input.alt != KEY_NONE && (designer_input_is_key(OPERATION_PAN_ACROSS, input.key) ||
                                  designer_input_is_key(OPERATION_PAN_DOWN, input.key));
    if (input.shortcut || is_digit || nudges) {
        mouse_release(designer);
    }
    if (input.shortcut) {
        take_shortcut(designer, input.shortcut);
    } else if (is_digit) {
        mouse_choose_tool(designer, DESIGN_PAINT);
        designer->toolbox.brush = PAINT_HEIGHT;
        designer->toolbox.height = (int)(input.key - KEY_1 + 1) % 10;
    } else if (nudges) {
        const Fixed step = binding.value * THING_GRID;
        commands_nudge(designer, binding.operation == OPERATION_PAN_DOWN ? (Point){0, step}
                                                                         : (Point){step, 0});
    } else if (index >= 0 && !(input.alt != KEY_NONE && input.key == KEY_TAB)) {
        designer->held |= UINT64_C(1) << index;
        act(designer, binding);
    }
}

static void release(Designer *designer, KeyCode key) {
    designer->held &= ~(UINT64_C(1) << binding_of(key));
    designer->is_panning &= !designer_input_is_key(OPERATION_DRAG, key);
    if (designer_input_is_key(OPERATION_CLICK, key)) {
        mouse_release(designer);
    }
}

bool designer_input_handle(Designer *designer, Input input) {
    const bool is_press = input.kind == INPUT_KEY_DOWN;
    if (is_press && !input.shortcut && designer_input_is_key(OPERATION_QUIT, input.key)) {
        // Unsaved edits take a second asking.
        mouse_release(designer);
        designer->has_given_up_edits = designer->is_leaving;
        designer->is_leaving = designer_has_unsaved(designer);
        return designer->is_leaving;
    }
    designer->is_leaving &= !is_press;
    if (input.kind == INPUT_POINTER) {
        move_pointer(designer, input.pointer);
    } else if (input.kind == INPUT_FOCUS_LOST || input.kind == INPUT_CLOSE) {
        mouse_release(designer);
        designer->held = 0;
        designer->is_panning = false;
    } else if (input.kind == INPUT_KEY_UP && binding_of(input.key) >= 0) {
        release(designer, input.key);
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
