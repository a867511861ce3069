// The screen on which keys and buttons are bound to actions.
#include "game/screens/app_internal.h"

#include <stdio.h>

// A gamepad has no button to spare for giving up, so the wait ends by itself.
#define WAIT_SECONDS 5.0
#define DOUBLE_CLICK_SECONDS 0.4

// In units.
#define CELL_WIDTH 122.0

// Below these, an id is a binding.
enum { ID_DEFAULTS = ACTION_COUNT * SLOT_COUNT, ID_BACK };

static Binding binding_of(int id) {
    return (Binding){(Action)(id / SLOT_COUNT), (Slot)(id % SLOT_COUNT)};
}

static bool is_waiting(const App *app) {
    return app->rebinding.is_waiting && app->now < app->rebinding.since + WAIT_SECONDS;
}

static void lay_out(App *app, Menu *menu) {
    static const Item BUTTONS[] = {{ITEM_BUTTON, ID_DEFAULTS, .label = "Defaults"},
                                   {ITEM_BUTTON, ID_BACK, .label = "Back"}};
    const double unit = menu->overlay.unit;
    const Form form = layout_form(&menu->overlay, ACTION_COUNT);
    menu->list = form.list;
    for (int id = 0; id < ID_DEFAULTS; id++) {
        const Binding binding = binding_of(id);
        const KeyCode key = app->profile->settings.bindings.keys[binding.action][binding.slot];
        Pane row = menu_list_row(menu, (int)binding.action);
        pane_take_right(&row, (SLOT_COUNT - 1 - (int)binding.slot) * CELL_WIDTH * unit);
        Item cell = {ITEM_KEY, id, (int)binding.action,
                     .pane =
                         pane_inset(pane_take_right(&row, CELL_WIDTH * unit), 2 * unit, 2 * unit),
                     .key = key_label(key, window_device(menu->overlay.window))};
        if (is_waiting(app) && id == menu->focus) {
            cell.key = (KeyLabel){"Press…"};
        } else if (key == KEY_NONE) {
            cell.key = (KeyLabel){"–"};
        }
        menu_add(menu, cell);
    }
    layout_buttons(menu, form.buttons, BUTTONS, COUNT_OF(BUTTONS));
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    app->rebinding = (Rebinding){0};
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        app_go(app, SCREEN_SETTINGS);
    } else if (gesture.id == ID_DEFAULTS) {
        app->profile->settings.bindings = DEFAULT_SETTINGS.bindings;
        app_apply_settings(app);
    } else {
        app->rebinding = (Rebinding){true, binding_of(gesture.id), .since = app->now};
        menu_let_go(menu);
    }
    return true;
}

static void bind(App *app, KeyCode key) {
    Rebinding *rebinding = &app->rebinding;
    Bindings *bindings = &app->profile->settings.bindings;
    const Binding former = bindings_set(bindings, rebinding->binding, key);
    if (bindings->keys[ACTION_PAUSE][SLOT_PAD] == KEY_NONE && former.action == ACTION_PAUSE &&
        former.slot == SLOT_PAD) {
        bindings_set(bindings, former, key);
        snprintf(rebinding->outcome, sizeof rebinding->outcome,
                 "Give “Pause” another button first.");
        return;
    }
    if (former.action != ACTION_NONE && former.action != rebinding->binding.action) {
        const Device device = window_device(app->context.window);
        snprintf(rebinding->outcome, sizeof rebinding->outcome, "“%s” had %s, and has %s instead.",
                 ACTION_TYPES[former.action].label, key_label(key, device).chars,
                 key_label(bindings->keys[former.action][former.slot], device).chars);
    }
    app_apply_settings(app);
}

bool rebind_capture(App *app, Input input) {
    if (app->screen != SCREEN_CONTROLS || !is_waiting(app)) {
        return false;
    }
    const bool is_double_click =
        input.key == KEY_MOUSE_LEFT && app->now < app->rebinding.since + DOUBLE_CLICK_SECONDS;
    if (input.kind == INPUT_KEY_DOWN && !is_double_click) {
        const KeyCode key = input.key == KEY_DELETE ? KEY_NONE : input.key;
        if (bindings_allow(app->rebinding.binding.slot, key)) {
            bind(app, key);
        }
        app->rebinding.is_waiting = false;
    }
    return true;
}

static const char *help_of(const App *app) {
    const Rebinding *rebinding = &app->rebinding;
    if (is_waiting(app)) {
        return rebinding->binding.slot == SLOT_PAD
                   ? "Press a button on the gamepad, or wait to leave it. Delete clears it."
                   : "Press a key or a mouse button. Esc leaves it, and Delete clears it.";
    }
    return rebinding->outcome[0] != '\0'
               ? rebinding->outcome
               : "The sticks move, aim and look. The wheel picks a tool, and Esc pauses.";
}

static void draw(const App *app, const Menu *menu) {
    static const char *const SLOT_NAMES[SLOT_COUNT] = {"Key", "Or", "Gamepad"};
    const Overlay *overlay = &menu->overlay;
    layout_draw_form(overlay, "Controls", help_of(app), ACTION_COUNT);
    for (int id = 0; id < ID_DEFAULTS; id++) {
        const Item *cell = &menu->items.items[id];
        const Binding binding = binding_of(id);
        const double left = menu->list.pane.corner.x;
        if (binding.slot == SLOT_KEY && !cell->is_hidden) {
            const Pane room = {{left, cell->pane.corner.y},
                               {cell->pane.corner.x - left, cell->pane.size.y}};
            overlay_label(overlay, overlay_text_style(overlay, 16, INK_TEXT),
                          text_of(ACTION_TYPES[binding.action].label), room, 0);
        }
        if (cell->row == menu->scroll) {
            const Pane above = {vec_sub(cell->pane.corner, (Vec){0, 0.9 * cell->pane.size.y}),
                                cell->pane.size};
            overlay_label(overlay, overlay_text_style(overlay, 14, INK_TEXT),
                          text_of(SLOT_NAMES[binding.slot]), above, 0.5);
        }
    }
}

const ScreenType CONTROLS_SCREEN = {lay_out, respond, NULL, draw};
