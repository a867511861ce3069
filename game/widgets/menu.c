#include "game/widgets/menu.h"

#define REPEAT_DELAY 0.4
#define REPEAT_SECONDS 0.11
// A stick points a way once tilted past the first, and until it is back inside the second.
#define STICK_OUT 0.55
#define STICK_BACK 0.3

// In units.
#define SCROLL_BAR_WIDTH 18.0

void menu_begin(Menu *menu, const Overlay *overlay) {
    menu->overlay = *overlay;
    menu->items.count = 0;
    menu->list = (List){.pitch = 1};
}

void menu_add(Menu *menu, Item item) {
    ARRAY_PUSH(menu->arena, &menu->items, item);
}

Pane menu_list_row(const Menu *menu, int index) {
    const List *list = &menu->list;
    return (Pane){vec_add(list->pane.corner, (Vec){0, index * list->pitch}),
                  {list->pane.size.x, list->pitch}};
}

int menu_rows_shown(const Menu *menu) {
    return int_max(real_floor(menu->list.pane.size.y / menu->list.pitch + 1e-6), 1);
}

Pane menu_scroll_bar(const Menu *menu) {
    return (Pane){
        pane_point(menu->list.pane, 1, 0),
        {SCROLL_BAR_WIDTH * menu->overlay.unit, menu_rows_shown(menu) * menu->list.pitch}};
}

const Item *menu_focused(const Menu *menu) {
    for (int i = 0; i < menu->items.count; i++) {
        if (menu->items.items[i].id == menu->focus) {
            return &menu->items.items[i];
        }
    }
    return menu->items.count > 0 ? menu->items.items : NULL;
}

static bool is_in_list(const Menu *menu, const Item *item) {
    return item->row >= menu->list.first_row &&
           item->row < menu->list.first_row + menu->list.row_count;
}

void menu_end(Menu *menu) {
    const List *list = &menu->list;
    const int shown = menu_rows_shown(menu);
    const Item *focused = menu_focused(menu);
    menu->focus = focused ? focused->id : menu->focus;
    if (focused && is_in_list(menu, focused) && !menu->is_scrolled_away) {
        const int index = focused->row - list->first_row;
        menu->scroll = int_clamp(menu->scroll, index - shown + 1, index);
    }
    menu->scroll = int_clamp(menu->scroll, 0, int_max(list->row_count - shown, 0));
    for (int i = 0; i < menu->items.count; i++) {
        Item *item = &menu->items.items[i];
        if (is_in_list(menu, item)) {
            const int place = item->row - list->first_row - menu->scroll;
            item->is_hidden = place < 0 || place >= shown;
            item->pane.corner.y -= menu->scroll * list->pitch;
        }
    }
}

void menu_focus(Menu *menu, int id) {
    menu->focus = id;
    menu->is_scrolled_away = false;
}

void menu_let_go(Menu *menu) {
    menu->held = DIRECTION_NONE;
    menu->is_dragging = menu->is_scrolling = false;
}

static Gesture move_to(Menu *menu, const Item *item) {
    const GestureKind kind = item->id == menu->focus ? GESTURE_NONE : GESTURE_MOVE;
    menu_focus(menu, item->id);
    return (Gesture){kind, .id = item->id};
}

// The item most nearly in line, in the next row that way. The rows wrap round.
static const Item *in_next_row(const Menu *menu, const Item *from, int step) {
    const int rows = menu->items.items[menu->items.count - 1].row + 1;
    const Item *best = from;
    double least = INFINITY;
    for (int i = 0; i < menu->items.count; i++) {
        const Item *item = &menu->items.items[i];
        const int rows_on = ((item->row - from->row) * step + rows) % rows;
        const double aside = fabs(item->pane.corner.x - from->pane.corner.x);
        const double cost = rows_on + aside / (menu->overlay.size.x + 1);
        if (rows_on > 0 && cost < least) {
            best = item;
            least = cost;
        }
    }
    return best;
}

static Gesture go(Menu *menu, Direction way) {
    const Item *from = menu_focused(menu);
    const int step = way == DIRECTION_UP || way == DIRECTION_LEFT ? -1 : 1;
    const bool is_across = way == DIRECTION_LEFT || way == DIRECTION_RIGHT;
    if (is_across && from->kind == ITEM_DIAL) {
        menu_focus(menu, from->id);
        return (Gesture){GESTURE_TURN, from->id, .step = step};
    }
    const Item *to = is_across ? from : in_next_row(menu, from, step);
    if (to == from) {
        const int next = (int)(from - menu->items.items) + step;
        to = &menu->items.items[int_clamp(next, 0, menu->items.count - 1)];
    }
    return move_to(menu, to);
}

static Gesture hold(Menu *menu, Direction way) {
    menu->held = way;
    menu->held_seconds = 0;
    return way == DIRECTION_NONE ? (Gesture){0} : go(menu, way);
}

Gesture menu_pass_time(Menu *menu, double seconds) {
    menu->held_seconds += real_min(seconds, REPEAT_SECONDS);
    if (menu->held == DIRECTION_NONE || menu->items.count == 0 ||
        menu->held_seconds < REPEAT_DELAY) {
        return (Gesture){0};
    }
    menu->held_seconds = REPEAT_DELAY - REPEAT_SECONDS;
    Gesture gesture = go(menu, menu->held);
    gesture.is_repeat = true;
    return gesture;
}

static Direction way_of_key(const Bindings *bindings, KeyCode key) {
    static const KeyCode KEYS[][2] = {[DIRECTION_UP] = {KEY_UP, KEY_PAD_UP},
                                      [DIRECTION_LEFT] = {KEY_LEFT, KEY_PAD_LEFT},
                                      [DIRECTION_DOWN] = {KEY_DOWN, KEY_PAD_DOWN},
                                      [DIRECTION_RIGHT] = {KEY_RIGHT, KEY_PAD_RIGHT}};
    for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++) {
        if (key == KEYS[way][0] || key == KEYS[way][1]) {
            return way;
        }
    }
    const Action action = bindings_find(bindings, key).action;
    return action <= ACTION_EAST ? (Direction)(DIRECTION_UP + (action - ACTION_NORTH))
                                 : DIRECTION_NONE;
}

// Returns whether the stick has left the middle, or come back to it.
static bool follow_stick(Menu *menu, Vec tilt) {
    const Direction across = tilt.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    const Direction along = tilt.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
    const double length = vec_length(tilt);
    if (menu->tilted == DIRECTION_NONE ? length < STICK_OUT : length > STICK_BACK) {
        return false;
    }
    const Direction way = fabs(tilt.x) > fabs(tilt.y) ? across : along;
    menu->tilted = menu->tilted == DIRECTION_NONE ? way : DIRECTION_NONE;
    return true;
}

void menu_overhear(Menu *menu, Input input) {
    menu_let_go(menu);
    if (input.kind == INPUT_LEFT_STICK || input_lets_go(input)) {
        follow_stick(menu, input.tilt);
    }
}

static void scroll_to(Menu *menu, int row) {
    menu->scroll = row;
    menu->is_scrolled_away = true;
}

static Gesture point(Menu *menu, Vec at, bool is_click) {
    const Pane bar = menu_scroll_bar(menu);
    menu->is_scrolling |= is_click && pane_holds(bar, at);
    if (menu->is_scrolling) {
        const double middle_row = (at.y - bar.corner.y) / bar.size.y * menu->list.row_count;
        scroll_to(menu, real_floor(middle_row - menu_rows_shown(menu) / 2.0 + 0.5));
        return (Gesture){0};
    }
    if (menu->is_dragging && !is_click) {
        return (Gesture){GESTURE_DRAG, menu->focus, .is_pointed = true, at};
    }
    for (int i = 0; i < menu->items.count; i++) {
        const Item *item = &menu->items.items[i];
        if (!item->is_hidden && pane_holds(item->pane, at)) {
            const Gesture move = move_to(menu, item);
            menu->is_dragging = is_click;
            return is_click ? (Gesture){GESTURE_CHOOSE, item->id, .is_pointed = true, at} : move;
        }
    }
    return (Gesture){0};
}

static GestureKind gesture_of_key(KeyCode key) {
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_SPACE || key == KEY_PAD_A) {
        return GESTURE_CHOOSE;
    }
    return key == KEY_ESCAPE || key == KEY_PAD_B ? GESTURE_BACK : GESTURE_NONE;
}

bool menu_reserves(KeyCode key) {
    return gesture_of_key(key) != GESTURE_NONE || key == KEY_MOUSE_LEFT;
}

static Gesture press(Menu *menu, const Bindings *bindings, Input input) {
    if (gesture_of_key(input.key) != GESTURE_NONE) {
        menu_focus(menu, menu->focus);
        return (Gesture){gesture_of_key(input.key), .id = menu->focus};
    }
    switch (input.key) {
    case KEY_MOUSE_LEFT:
        return point(menu, overlay_point(&menu->overlay, input.pointer), true);
    case KEY_WHEEL_UP:
    case KEY_WHEEL_DOWN:
        scroll_to(menu, menu->scroll + (input.key == KEY_WHEEL_UP ? -1 : 1));
        return (Gesture){0};
    default:
        return hold(menu, way_of_key(bindings, input.key));
    }
}

Gesture menu_handle(Menu *menu, const Bindings *bindings, Input input) {
    const bool is_release = input.kind == INPUT_KEY_UP;
    if (input_lets_go(input) || (is_release && input.key == KEY_MOUSE_LEFT) ||
        (is_release && menu->held != DIRECTION_NONE &&
         way_of_key(bindings, input.key) == menu->held)) {
        menu_overhear(menu, input);
    }
    if (menu->items.count == 0) {
        return (Gesture){0};
    }
    switch (input.kind) {
    case INPUT_KEY_DOWN:
        return press(menu, bindings, input);
    case INPUT_POINTER:
        return point(menu, overlay_point(&menu->overlay, input.pointer), false);
    case INPUT_LEFT_STICK:
        return follow_stick(menu, input.tilt) ? hold(menu, menu->tilted) : (Gesture){0};
    default:
        return (Gesture){0};
    }
}

void menu_sound(Sound *sound, Gesture gesture, bool is_taken) {
    static const Cue CUES[] = {[GESTURE_MOVE] = CUE_MOVE,
                               [GESTURE_CHOOSE] = CUE_CHOOSE,
                               [GESTURE_TURN] = CUE_MOVE,
                               [GESTURE_DRAG] = CUE_MOVE,
                               [GESTURE_BACK] = CUE_BACK};
    if (gesture.kind != GESTURE_NONE && (is_taken || gesture.kind == GESTURE_CHOOSE)) {
        sound_cue(sound, is_taken ? CUES[gesture.kind] : CUE_REFUSE);
    }
}
