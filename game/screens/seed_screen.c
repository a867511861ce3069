// Where a seed and a difficulty are typed, pasted, or picked from keys on the screen.
#include "game/screens/app_internal.h"

#include <stdio.h>
#include <string.h>

// A digit's id is itself.
enum { ID_DELETE = 10, ID_PASTE, ID_DIFFICULTY, ID_PLAY, ID_RANDOM, ID_BACK };

enum { KEYS_IN_A_ROW = 5 };

#define TOO_LARGE "That is too large. A seed is from 0 to 4294967295."

// In units.
#define KEYS_HEIGHT 48.0
#define WIDE_KEY_WIDTH 96.0

typedef struct Page {
    Pane title, words, field, fault, keys[2], dial, buttons;
} Page;

static Page page_of(const Overlay *overlay) {
    const double unit = overlay->unit;
    Pane column = layout_column(overlay, 430, 430);
    Page page = {.title = pane_take_top(&column, 64 * unit)};
    page.buttons = pane_take_bottom(&column, 52 * unit);
    pane_take_bottom(&column, 8 * unit);
    page.dial = pane_inset(pane_take_bottom(&column, KEYS_HEIGHT * unit), 0, 4 * unit);
    pane_take_bottom(&column, 8 * unit);
    page.keys[1] = pane_take_bottom(&column, KEYS_HEIGHT * unit);
    page.keys[0] = pane_take_bottom(&column, KEYS_HEIGHT * unit);
    page.fault = pane_take_bottom(&column, 32 * unit);
    page.field = pane_take_bottom(&column, 60 * unit);
    page.words = column;
    return page;
}

// Returns false if there is none, or it is too large.
static bool read_seed(Text digits, uint32_t *seed) {
    int64_t number = 0;
    const bool is_seed = number_parse_whole(digits, &number) && number >= 0 && number <= UINT32_MAX;
    *seed = (uint32_t)number;
    return is_seed;
}

static void set_seed(SeedForm *form, uint32_t seed) {
    snprintf(form->digits, sizeof form->digits, "%lu", (unsigned long)seed);
    form->fault = NULL;
}

void seed_open(App *app, const HeistSeed *seed) {
    SeedForm *form = &app->seed_form;
    form->fault = NULL;
    if (seed) {
        set_seed(form, seed->number);
        form->difficulty = seed->difficulty;
    }
    form->is_old = true;
    app_go(app, SCREEN_SEED);
    menu_focus(&app->menus[SCREEN_SEED], form->digits[0] != '\0' ? ID_PLAY : ID_RANDOM);
}

static void check_size(SeedForm *form) {
    uint32_t seed = 0;
    form->fault =
        form->digits[0] == '\0' || read_seed(text_of(form->digits), &seed) ? NULL : TOO_LARGE;
}

static bool type_digit(SeedForm *form, int digit) {
    const size_t length = form->is_old ? 0 : strlen(form->digits);
    form->is_old = false;
    if (length == MOST_SEED_DIGITS) {
        form->fault = "A seed has at most ten digits.";
        return false;
    }
    form->digits[length] = (char)('0' + digit);
    form->digits[length + 1] = '\0';
    check_size(form);
    return true;
}

static bool delete_digit(SeedForm *form) {
    const size_t length = strlen(form->digits);
    form->digits[length > 0 ? length - 1 : 0] = '\0';
    form->is_old = false;
    check_size(form);
    return length > 0;
}

static bool paste(App *app) {
    SeedForm *form = &app->seed_form;
    Arena scratch = {0};
    Text lines = window_paste(&scratch, app->context.window);
    const Text text = text_trim(text_take_line(&lines));
    uint32_t seed = 0;
    int64_t number = 0;
    if (read_seed(text, &seed)) {
        set_seed(form, seed);
        form->is_old = false;
    } else if (number_parse_whole(text, &number) && number > 0) {
        form->fault = TOO_LARGE;
    } else {
        form->fault = "There is no seed on the clipboard. Copy only its digits.";
    }
    arena_free(&scratch);
    return form->fault == NULL;
}

bool seed_capture(App *app, Input input) {
    if (app->screen != SCREEN_SEED || input.kind != INPUT_KEY_DOWN) {
        return false;
    }
    SeedForm *form = &app->seed_form;
    const bool is_letter = input.key >= KEY_A && input.key <= KEY_Z;
    const bool steers =
        bindings_find(&app->profile->settings.bindings, input.key).action <= ACTION_EAST;
    bool is_taken = false;
    if (input.shortcut == 'v') {
        is_taken = paste(app);
    } else if (key_digit(input.key) >= 0) {
        is_taken = type_digit(form, key_digit(input.key));
    } else if (input.key == KEY_BACKSPACE || input.key == KEY_DELETE || input.key == KEY_PAD_X) {
        is_taken = delete_digit(form);
    } else if ((is_letter || input.key == KEY_MINUS || input.key == KEY_PERIOD) && !steers) {
        form->fault = "A seed has only digits.";
    } else {
        return false;
    }
    if (!key_is_on_pad(input.key)) {
        menu_focus(&app->menus[SCREEN_SEED], ID_PLAY);
    }
    sound_cue(app->sound, is_taken ? CUE_MOVE : CUE_REFUSE);
    return true;
}

static void lay_out(App *app, Menu *menu) {
    (void)app;
    static const char *const DIGITS[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    static const Item WIDE_KEYS[] = {{ITEM_BUTTON, ID_DELETE, .label = "Delete"},
                                     {ITEM_BUTTON, ID_PASTE, .label = "Paste"}};
    static const Item BUTTONS[] = {{ITEM_BUTTON, ID_PLAY, .label = "Play"},
                                   {ITEM_BUTTON, ID_RANDOM, .label = "Random"},
                                   {ITEM_BUTTON, ID_BACK, .label = "Back"}};
    const double unit = menu->overlay.unit;
    Page page = page_of(&menu->overlay);
    for (int row = 0; row < COUNT_OF(page.keys); row++) {
        Item wide = WIDE_KEYS[row];
        wide.row = row;
        wide.pane =
            pane_inset(pane_take_right(&page.keys[row], WIDE_KEY_WIDTH * unit), 0, 4 * unit);
        pane_take_right(&page.keys[row], 8 * unit);
        Item keys[KEYS_IN_A_ROW];
        for (int i = 0; i < KEYS_IN_A_ROW; i++) {
            const int digit = (row * KEYS_IN_A_ROW + i + 1) % 10;
            keys[i] = (Item){ITEM_BUTTON, digit, .label = DIGITS[digit]};
        }
        layout_buttons(menu, page.keys[row], keys, KEYS_IN_A_ROW);
        menu_add(menu, wide);
    }
    menu_add(menu, (Item){ITEM_DIAL, ID_DIFFICULTY, COUNT_OF(page.keys), .pane = page.dial,
                          .label = "Difficulty"});
    layout_buttons(menu, page.buttons, BUTTONS, COUNT_OF(BUTTONS));
}

static bool turn_difficulty(SeedForm *form, const Menu *menu, Gesture gesture) {
    const int before = form->difficulty;
    if (gesture.kind == GESTURE_DRAG) {
        return false;
    }
    if (gesture.is_pointed) {
        const Pane track = widgets_dial_track(menu, menu_focused(menu));
        gesture.step = gesture.point.x < pane_point(track, 0.5, 0).x ? -1 : 1;
    }
    form->difficulty = gesture.step == 0 ? before % HARDEST_DIFFICULTY + 1
                                         : int_clamp(before + gesture.step, EASIEST_DIFFICULTY,
                                                     HARDEST_DIFFICULTY);
    return form->difficulty != before;
}

static bool play(App *app) {
    SeedForm *form = &app->seed_form;
    HeistSeed seed = {.difficulty = form->difficulty};
    if (!read_seed(text_of(form->digits), &seed.number)) {
        form->fault = form->digits[0] == '\0' ? "Type a seed first, or choose Random." : TOO_LARGE;
        return false;
    }
    heist_flow_choose_seed(app, seed);
    return true;
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    SeedForm *form = &app->seed_form;
    switch (gesture.kind == GESTURE_BACK ? ID_BACK : gesture.id) {
    case ID_BACK:
        app_go(app, SCREEN_TITLE);
        return true;
    case ID_DELETE:
        return delete_digit(form);
    case ID_PASTE:
        return paste(app);
    case ID_DIFFICULTY:
        return turn_difficulty(form, menu, gesture);
    case ID_RANDOM:
        set_seed(form, heist_flow_take_seed(app));
        form->is_old = true;
        menu_focus(menu, ID_PLAY);
        return true;
    case ID_PLAY:
        return play(app);
    default:
        return type_digit(form, gesture.id);
    }
}

static void draw_field(const Overlay *overlay, Pane field, const SeedForm *form) {
    const double unit = overlay->unit;
    overlay_panel(overlay, field, 8, form->fault ? INK_ALARM : INK_RAISED);
    overlay_panel(overlay, pane_inset(field, 2 * unit, 2 * unit), 6, INK_BAR);
    Pane room = pane_inset(field, 16 * unit, 12 * unit);
    const TextStyle style = overlay_text_style(overlay, 30, INK_TITLE);
    const Text digits = text_of(form->digits);
    const Pane typed = pane_take_left(&room, font_width(style, digits) + 3 * unit);
    if (form->is_old && digits.length > 0) {
        overlay_panel(overlay, pane_inset(typed, -4 * unit, 0), 3, INK_RAISED);
    } else {
        overlay_panel(overlay, pane_take_left(&room, 2 * unit), 0, INK_FOCUS);
    }
    overlay_label(overlay, style, digits, typed, 0);
    if (digits.length == 0) {
        overlay_label(overlay, overlay_text_style(overlay, 17, INK_QUIET),
                      text_of("Any number up to 4294967295"), pane_inset(room, 8 * unit, 0), 0);
    }
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const SeedForm *form = &app->seed_form;
    Page page = page_of(overlay);
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE), text_of("From a seed"),
                  page.title, 0);
    layout_words(overlay, &page.words, overlay_text_style(overlay, 17, INK_TEXT),
                 text_of("A seed and a difficulty make the same heist for everyone, so you can "
                         "pass a good one on."));
    draw_field(overlay, page.field, form);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_ALARM),
                  text_of(form->fault ? form->fault : ""), page.fault, 0);
    char value[32];
    snprintf(value, sizeof value, "%d of %d", form->difficulty, HARDEST_DIFFICULTY);
    for (int i = 0; i < menu->items.count; i++) {
        if (menu->items.items[i].kind == ITEM_DIAL) {
            widgets_draw_dial(menu, &menu->items.items[i], value, -1);
        }
    }
}

const ScreenType SEED_SCREEN = {lay_out, respond, NULL, draw};
