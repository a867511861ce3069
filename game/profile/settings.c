#include "game/profile/settings.h"

#include "engine/base/scanner.h"

static const SettingWord SWITCH[] = {{"off", "Off"}, {"on", "On"}};
static const SettingWord GRIPS[] = {[GRIP_HOLD] = {"hold", "Hold"},
                                    [GRIP_TOGGLE] = {"toggle", "Toggle"},
                                    [GRIP_EITHER] = {"either", "Tap or hold"}};

static const char GRIP_HELP[] = "Whether it lasts while the key is down, or until the next press.";

const SettingType SETTING_TYPES[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"fullscreen", "Fullscreen", "F11 switches it from any screen.", 0, 1, 1,
                            SWITCH},
    [SETTING_BRIGHTNESS] = {"brightness", "Brightness", "The dark should be dark, but not black.",
                            70, 160, 10, NULL},
    [SETTING_TEXT_SIZE] = {"text-size", "Text size", "Of menus, hints and signs.", 80, 150, 10,
                           NULL},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "Reduced motion",
                                "No transitions, flicker or weather, and a steadier camera.", 0, 1,
                                1, SWITCH},
    [SETTING_SPEED] = {"speed", "Game speed",
                       "The clock slows too, so par and ratings are unchanged.", 50, 100, 10, NULL},
    [SETTING_VOLUME] = {"volume", "Volume", "Everything that you can hear, you can also see.", 0,
                        100, 10, NULL},
    [SETTING_EFFECTS] = {"effects", "Effects", "Footsteps, stones, doors and guards.", 0, 100, 10,
                         NULL},
    [SETTING_MUSIC] = {"music", "Music", "It follows the alarm.", 0, 100, 10, NULL},
    [SETTING_AMBIENCE] = {"ambience", "Ambience", "Wind, rain and the creatures of the night.", 0,
                          100, 10, NULL},
    [SETTING_CROUCH] = {"crouch", "Crouch", GRIP_HELP, 0, GRIP_EITHER, 1, GRIPS},
    [SETTING_RUN] = {"run", "Run", GRIP_HELP, 0, GRIP_EITHER, 1, GRIPS},
    [SETTING_THROW] = {"aim", "Aim a stone", GRIP_HELP, 0, GRIP_EITHER, 1, GRIPS},
    [SETTING_REWIND] = {"rewind", "Rewind", GRIP_HELP, 0, GRIP_EITHER, 1, GRIPS},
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
        [SETTING_CROUCH] = GRIP_EITHER,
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
        [ACTION_THROW] = {KEY_MOUSE_LEFT, KEY_NONE, KEY_PAD_RIGHT_TRIGGER},
        [ACTION_LOB] = {KEY_F},
        [ACTION_CANCEL] = {KEY_X, KEY_NONE, KEY_PAD_X},
        [ACTION_REWIND] = {KEY_Z, KEY_BACKSPACE, KEY_PAD_LEFT_BUMPER},
        [ACTION_RETRY] = {KEY_R, KEY_NONE, KEY_PAD_BACK},
        [ACTION_WHY] = {KEY_TAB, KEY_NONE, KEY_PAD_Y},
        [ACTION_RIVAL] = {KEY_G, KEY_NONE, KEY_PAD_RIGHT_BUMPER},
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

static void read_binding(Scanner *scanner, Bindings *bindings) {
    int action = 0;
    KeyCode keys[SLOT_COUNT] = {0};
    bool is_sound = scan_keyword(scanner, "an action", KEYWORDS(ACTION_TYPES), &action);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        is_sound = is_sound && scan_key(scanner, slot, &keys[slot]);
    }
    if (is_sound && scan_end(scanner)) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            bindings_set(bindings, (Binding){(Action)action, slot}, keys[slot]);
        }
    }
}

static bool scan_value(Scanner *scanner, const SettingType *type, int *value) {
    if (type->words) {
        const Keywords words = {type->words, type->high + 1, sizeof type->words[0]};
        return scan_keyword(scanner, type->words == SWITCH ? "on or off" : "hold, toggle or either",
                            words, value);
    }
    int64_t percentage = 0;
    const bool is_sound = scan_whole(scanner, "a percentage", type->low, type->high, &percentage);
    *value = (int)percentage;
    return is_sound;
}

void settings_read(Settings *settings, const Source *source, Report *report) {
    Scanner scanner = scanner_start(source, source->text, report);
    if (!scan_header(&scanner, "settings", SETTINGS_FORMAT_VERSION)) {
        return;
    }
    while (scanner_next_statement(&scanner)) {
        int setting = 0;
        int value = 0;
        if (scanner_accept(&scanner, "bind")) {
            read_binding(&scanner, &settings->bindings);
        } else if (scan_keyword(&scanner, "a setting", KEYWORDS(SETTING_TYPES), &setting) &&
                   scan_value(&scanner, &SETTING_TYPES[setting], &value) && scan_end(&scanner)) {
            settings->values[setting] = value;
        }
    }
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "nightjar settings %d\n\n", SETTINGS_FORMAT_VERSION);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingType *type = &SETTING_TYPES[setting];
        const int value = settings->values[setting];
        if (type->words) {
            buffer_printf(out, "%s %s\n", type->keyword, type->words[value].keyword);
        } else {
            buffer_printf(out, "%s %d\n", type->keyword, value);
        }
    }
    buffer_printf(out, "\n// Keys are named by their places on an American keyboard.\n");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const KeyCode *keys = settings->bindings.keys[action];
        buffer_printf(out, "bind %-9s %-12s %-12s %s\n", ACTION_TYPES[action].keyword,
                      key_name(keys[SLOT_KEY]).chars, key_name(keys[SLOT_OTHER_KEY]).chars,
                      key_name(keys[SLOT_PAD]).chars);
    }
}
