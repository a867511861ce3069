#include "game/profile/settings.h"

#include "engine/platform/window.h"
#include "engine/text/scanner.h"
#include "game/profile/append_lines.h"

#include <string.h>

static const SettingWord SWITCH[] = {{"off", "Off"}, {"on", "On"}};
static const SettingWord HOLD_MODES[] = {[HOLD_MODE_HOLD] = {"hold", "Hold"},
                                         [HOLD_MODE_TOGGLE] = {"toggle", "Toggle"},
                                         [HOLD_MODE_EITHER] = {"either", "Tap or hold"}};

static const char HOLD_MODE_HELP[] =
    "Whether it lasts while the key is down, or until the next press.";

const SettingType SETTING_TYPES[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen",
                            "F11 or Alt+Enter switches it from any screen.", 0, 1, 1,
                            .words = SWITCH},
    [SETTING_BRIGHTNESS] = {"brightness", "Brightness", "The dark should be dark, but not black.",
                            70, 160, 10, .words = NULL},
    [SETTING_TEXT_SIZE] = {"text-size", "Text size", "Of menus, hints and signs.", 80, 150, 10,
                           .words = NULL},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "Reduced motion",
                                "No transitions, flicker or weather, and a steadier camera.", 0, 1,
                                1, .words = SWITCH},
    [SETTING_SPEED] = {"speed", "Game speed",
                       "The clock slows too, so par and ratings are unchanged.", 50, 100, 10,
                       .words = NULL},
    [SETTING_VOLUME] = {"volume", "Volume", "Everything that you can hear, you can also see.", 0,
                        100, 10, .words = NULL},
    [SETTING_EFFECTS] = {"effects", "Effects", "Footsteps, stones, doors and guards.", 0, 100, 10,
                         .words = NULL},
    [SETTING_MUSIC] = {"music", "Music", "It follows the alarm.", 0, 100, 10, .words = NULL},
    [SETTING_AMBIENCE] = {"ambience", "Ambience", "Wind, rain and the creatures of the night.", 0,
                          100, 10, .words = NULL},
    [SETTING_CROUCH] = {"crouch", "Crouch", HOLD_MODE_HELP, 0, HOLD_MODE_EITHER, 1,
                        .words = HOLD_MODES},
    [SETTING_RUN] = {"run", "Run", HOLD_MODE_HELP, 0, HOLD_MODE_EITHER, 1, .words = HOLD_MODES},
    [SETTING_THROW] = {"aim", "Aim a tool", HOLD_MODE_HELP, 0, HOLD_MODE_EITHER, 1,
                       .words = HOLD_MODES},
    [SETTING_REWIND] = {"rewind", "Rewind", HOLD_MODE_HELP, 0, HOLD_MODE_EITHER, 1,
                        .words = HOLD_MODES},
    [SETTING_DEAD_ZONE] = {"dead-zone", "Stick dead zone",
                           "Raise it if the thief creeps while you leave the stick alone.", 5, 60,
                           5, .words = NULL},
    [SETTING_FRAME_LIMIT] = {"frame-limit", "Frame limit",
                             "More is smoother on a fast display. Less saves power.", 30, 240, 10,
                             .is_per_second = true},
};

const Settings DEFAULT_SETTINGS = {
    {
        [SETTING_BRIGHTNESS] = 100,
        [SETTING_TEXT_SIZE] = 100,
        [SETTING_SPEED] = 100,
        [SETTING_VOLUME] = 80,
        [SETTING_EFFECTS] = 100,
        [SETTING_MUSIC] = 80,
        [SETTING_AMBIENCE] = 80,
        [SETTING_CROUCH] = HOLD_MODE_EITHER,
        [SETTING_DEAD_ZONE] = DEFAULT_DEAD_ZONE_PERCENT,
        [SETTING_FRAME_LIMIT] = DEFAULT_FRAME_LIMIT,
    },
    {{
        [ACTION_NORTH] = {KEY_W, KEY_UP, KEY_PAD_UP},
        [ACTION_WEST] = {KEY_A, KEY_LEFT, KEY_PAD_LEFT},
        [ACTION_SOUTH] = {KEY_S, KEY_DOWN, KEY_PAD_DOWN},
        [ACTION_EAST] = {KEY_D, KEY_RIGHT, KEY_PAD_RIGHT},
        [ACTION_FOLLOW] = {KEY_MOUSE_RIGHT},
        [ACTION_RUN] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, KEY_PAD_LEFT_TRIGGER},
        [ACTION_CROUCH] = {KEY_C, KEY_MOUSE_BACK, KEY_PAD_B},
        [ACTION_USE] = {KEY_E, KEY_MOUSE_MIDDLE, KEY_PAD_A},
        [ACTION_TOOL] = {KEY_V, KEY_NONE, KEY_PAD_RIGHT_STICK},
        [ACTION_THROW] = {KEY_MOUSE_LEFT, KEY_NONE, KEY_PAD_RIGHT_TRIGGER},
        [ACTION_LOB] = {KEY_F},
        [ACTION_CANCEL] = {KEY_X, KEY_NONE, KEY_PAD_X},
        [ACTION_LOOK] = {KEY_SPACE, KEY_MOUSE_FORWARD},
        [ACTION_HURRY] = {KEY_T, KEY_NONE, KEY_PAD_LEFT_STICK},
        [ACTION_REWIND] = {KEY_Z, KEY_BACKSPACE, KEY_PAD_LEFT_BUMPER},
        [ACTION_RETRY] = {KEY_R, KEY_NONE, KEY_PAD_BACK},
        [ACTION_WHY] = {KEY_TAB, KEY_NONE, KEY_PAD_Y},
        [ACTION_GHOST] = {KEY_G, KEY_NONE, KEY_PAD_RIGHT_BUMPER},
        [ACTION_PAUSE] = {KEY_NONE, KEY_NONE, KEY_PAD_START},
        [ACTION_QUIT] = {KEY_Q},
        [ACTION_DEBUG] = {KEY_F3},
    }},
};

static bool scan_key(Scanner *scanner, Slot slot, KeyCode *found) {
    const char *what = slot == SLOT_PAD ? "a gamepad's button, or none" : "a key, or none";
    const Text word = scanner_take(scanner);
    return (key_named(word, found) && bindings_allow(slot, *found)) ||
           scan_expected(scanner, word, what);
}

// A statement's subject is a setting, or the keys of an action.
enum { FIRST_ACTION = SETTING_COUNT, SUBJECT_COUNT = FIRST_ACTION + ACTION_COUNT, NO_SUBJECT = -1 };

static void bind_all(Bindings *bindings, Action action, const KeyCode keys[SLOT_COUNT]) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Binding former = bindings_set(bindings, (Binding){action, slot}, keys[slot]);
        if (former.action != ACTION_NONE && former.action != action &&
            ACTION_TYPES[former.action].takes_free_keys) {
            bindings->keys[former.action][former.slot] = KEY_NONE;
        }
    }
}

static int read_binding(Scanner *scanner, Bindings *bindings) {
    int action = 0;
    KeyCode keys[SLOT_COUNT] = {0};
    bool is_sound = scan_keyword(scanner, "an action", KEYWORDS(ACTION_TYPES), &action);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        is_sound = is_sound && scan_key(scanner, slot, &keys[slot]);
    }
    if (!is_sound || !scan_end(scanner)) {
        return NO_SUBJECT;
    }
    bind_all(bindings, (Action)action, keys);
    return FIRST_ACTION + action;
}

static bool scan_value(Scanner *scanner, const SettingType *type, int *value) {
    if (type->words) {
        const Keywords words = {type->words, type->high + 1, sizeof type->words[0]};
        return scan_keyword(scanner, type->words == SWITCH ? "on or off" : "hold, toggle or either",
                            words, value);
    }
    int64_t amount = 0;
    const bool is_sound =
        type->is_per_second ? scan_whole(scanner, "frames a second", type->low, type->high, &amount)
                            : scan_percentage(scanner, type->low, type->high, &amount);
    *value = (int)amount;
    return is_sound;
}

// Returns its subject, or NO_SUBJECT if it has an error.
static int read_statement(Scanner *scanner, Settings *settings) {
    if (scanner_accept(scanner, "bind")) {
        return read_binding(scanner, &settings->bindings);
    }
    int setting = 0;
    int value = 0;
    if (!scan_keyword(scanner, "a setting", KEYWORDS(SETTING_TYPES), &setting) ||
        !scan_value(scanner, &SETTING_TYPES[setting], &value) || !scan_end(scanner)) {
        return NO_SUBJECT;
    }
    settings->values[setting] = value;
    return setting;
}

bool settings_read(Settings *settings, const Source *source, Report *report) {
    Scanner scanner = scanner_start(source, source->text, report);
    if (!scan_header(&scanner, "settings", SETTINGS_FORMAT_VERSION)) {
        return false;
    }
    while (scanner_next_statement(&scanner)) {
        read_statement(&scanner, settings);
    }
    return true;
}

static Text statement_of(Arena *arena, const Settings *settings, int subject) {
    if (subject >= FIRST_ACTION) {
        const KeyCode *keys = settings->bindings.keys[subject - FIRST_ACTION];
        return text_of(arena_printf(
            arena, "bind %-9s %-12s %-12s %s", ACTION_TYPES[subject - FIRST_ACTION].keyword,
            key_name(keys[SLOT_KEY]).chars, key_name(keys[SLOT_OTHER_KEY]).chars,
            key_name(keys[SLOT_PAD]).chars));
    }
    const SettingType *type = &SETTING_TYPES[subject];
    const int value = settings->values[subject];
    return text_of(type->words
                       ? arena_printf(arena, "%s %s", type->keyword, type->words[value].keyword)
                       : arena_printf(arena, "%s %d", type->keyword, value));
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "nightjar settings %d\n\n", SETTINGS_FORMAT_VERSION);
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (subject == FIRST_ACTION) {
            buffer_printf(out, "\n// Keys are named by their places on an American keyboard.\n");
        }
        buffer_printf(out, "%s\n", statement_of(out->arena, settings, subject).chars);
    }
}

void settings_merge(Settings *settings, const Settings *before, const Settings *after) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (after->values[setting] != before->values[setting]) {
            settings->values[setting] = after->values[setting];
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            const KeyCode key = after->bindings.keys[action][slot];
            if (key != before->bindings.keys[action][slot]) {
                bindings_set(&settings->bindings, (Binding){action, slot}, key);
            }
        }
    }
}

static bool differ(const Settings *one, const Settings *other, int subject) {
    if (subject < FIRST_ACTION) {
        return one->values[subject] != other->values[subject];
    }
    return memcmp(one->bindings.keys[subject - FIRST_ACTION],
                  other->bindings.keys[subject - FIRST_ACTION], sizeof one->bindings.keys[0]) != 0;
}

// Does what reading the statement of `from` would.
static void copy_subject(Settings *to, const Settings *from, int subject) {
    if (subject < FIRST_ACTION) {
        to->values[subject] = from->values[subject];
    } else {
        const Action action = (Action)(subject - FIRST_ACTION);
        bind_all(&to->bindings, action, from->bindings.keys[action]);
    }
}

Text settings_patch(Arena *arena, const Source *source, Text bytes, const Settings *base,
                    const Settings *wanted) {
    Report ignored = {0};
    Scanner start = scanner_start(source, source->text, &ignored);
    scan_header(&start, "settings", SETTINGS_FORMAT_VERSION);

    Settings stated = *base;
    const char *last[SUBJECT_COUNT] = {0};
    for (Scanner scanner = start; scanner_next_statement(&scanner);) {
        const int subject = read_statement(&scanner, &stated);
        if (subject != NO_SUBJECT) {
            last[subject] = scanner.statement.chars;
        }
    }

    // A `bind` can swap another action's key, so what the new text gives is followed line by line.
    Patcher *patcher = patcher_new(arena, source, bytes);
    Settings result = *base;
    for (Scanner scanner = start; scanner_next_statement(&scanner);) {
        Settings next = result;
        const int subject = read_statement(&scanner, &next);
        if (subject != NO_SUBJECT && last[subject] == scanner.statement.chars &&
            differ(&stated, wanted, subject)) {
            patcher_replace(patcher, scanner.statement, statement_of(arena, wanted, subject));
            copy_subject(&result, wanted, subject);
        } else {
            result = next;
        }
    }
    Buffer added = {.arena = arena};
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (differ(&result, wanted, subject)) {
            buffer_printf(&added, "%s\n", statement_of(arena, wanted, subject).chars);
            copy_subject(&result, wanted, subject);
        }
    }
    report_free(&ignored);
    return patch_finish_with_lines(patcher, source, buffer_text(&added));
}
