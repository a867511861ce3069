// The screen of settings.
#include "game/screens/app_internal.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

// A dial's id is its setting.
enum { ID_CONTROLS = SETTING_COUNT, ID_DEFAULTS, ID_BACK };

static const Setting ROWS[] = {SETTING_FULLSCREEN,     SETTING_BRIGHTNESS,  SETTING_TEXT_SIZE,
                               SETTING_REDUCED_MOTION, SETTING_FRAME_LIMIT, SETTING_SPEED,
                               SETTING_VOLUME,         SETTING_EFFECTS,     SETTING_MUSIC,
                               SETTING_AMBIENCE,       SETTING_CROUCH,      SETTING_RUN,
                               SETTING_THROW,          SETTING_REWIND,      SETTING_DEAD_ZONE};

static_assert(COUNT_OF(ROWS) == SETTING_COUNT, "give each setting a row");

static void lay_out(App *app, Menu *menu) {
    (void)app;
    static const Item BUTTONS[] = {{ITEM_BUTTON, ID_CONTROLS, .label = "Controls"},
                                   {ITEM_BUTTON, ID_DEFAULTS, .label = "Defaults"},
                                   {ITEM_BUTTON, ID_BACK, .label = "Back"}};
    const Form form = layout_form(&menu->overlay, SETTING_COUNT);
    menu->list = form.list;
    for (int row = 0; row < SETTING_COUNT; row++) {
        menu_add(menu,
                 (Item){ITEM_DIAL, (int)ROWS[row], row,
                        .pane = pane_inset(menu_list_row(menu, row), 0, 2 * menu->overlay.unit),
                        .label = SETTING_TYPES[ROWS[row]].label});
    }
    layout_buttons(menu, form.buttons, BUTTONS, COUNT_OF(BUTTONS));
}

static int stepped(const SettingType *type, int value, int step) {
    return type->words ? (value + step + type->high + 1) % (type->high + 1)
                       : int_clamp(value + step * type->step, type->low, type->high);
}

// What a gesture on a dial makes of its value.
static int turned(const Menu *menu, Gesture gesture, int value) {
    const SettingType *type = &SETTING_TYPES[gesture.id];
    if (gesture.is_repeat && type->words) {
        return value;
    }
    if (!gesture.is_pointed) {
        return stepped(type, value,
                       gesture.kind == GESTURE_TURN ? gesture.step : type->words != NULL);
    }
    const Pane track = widgets_dial_track(menu, menu_focused(menu));
    const double share = (gesture.point.x - track.corner.x) / track.size.x;
    const bool is_on_dial = share > -0.2;
    if (gesture.kind == GESTURE_CHOOSE && (type->words || share < 0 || share > 1)) {
        return stepped(type, value, is_on_dial && share < 0 ? -1 : is_on_dial || type->words);
    }
    // The size of the text moves the dial, so a drag would chase its own tail.
    if (gesture.kind == GESTURE_DRAG &&
        (type->words || gesture.id == SETTING_TEXT_SIZE || share < 0 || share > 1)) {
        return value;
    }
    return type->low + type->step * real_floor(share * (type->high - type->low) / type->step + 0.5);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    Settings *settings = &app->profile->settings;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        app_go(app, app->session.play ? SCREEN_PLAY : SCREEN_TITLE);
    } else if (gesture.id == ID_CONTROLS) {
        app->rebinding = (Rebinding){0};
        app_go(app, SCREEN_CONTROLS);
    } else if (gesture.id == ID_DEFAULTS) {
        memcpy(settings->values, DEFAULT_SETTINGS.values, sizeof settings->values);
        app_apply_settings(app);
    } else {
        const int value = turned(menu, gesture, settings->values[gesture.id]);
        if (value == settings->values[gesture.id]) {
            return false;
        }
        settings->values[gesture.id] = value;
        app_apply_settings(app);
    }
    return true;
}

static void draw(const App *app, const Menu *menu) {
    const char *help = menu->focus < SETTING_COUNT ? SETTING_TYPES[menu->focus].help : "";
    layout_draw_form(&menu->overlay, "Settings", help, SETTING_COUNT);
    for (int row = 0; row < SETTING_COUNT; row++) {
        const Item *dial = &menu->items.items[row];
        const SettingType *type = &SETTING_TYPES[dial->id];
        const int value = app->profile->settings.values[dial->id];
        char amount[16];
        snprintf(amount, sizeof amount, "%d%s", value, type->is_per_second ? " fps" : "%");
        if (!dial->is_hidden) {
            widgets_draw_dial(menu, dial, type->words ? type->words[value].label : amount,
                              type->words ? -1
                                          : (double)(value - type->low) / (type->high - type->low));
        }
    }
}

const ScreenType SETTINGS_SCREEN = {lay_out, respond, NULL, draw};
