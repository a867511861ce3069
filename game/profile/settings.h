// What the player has chosen, and its text. docs/formats.md has the grammar.
#pragma once

#include "engine/text/report.h"
#include "game/profile/bindings.h"

enum { SETTINGS_FORMAT_VERSION = 1 };

// A new one goes last.
typedef enum Setting {
    SETTING_FULLSCREEN,
    SETTING_BRIGHTNESS,
    SETTING_TEXT_SIZE,
    SETTING_REDUCED_MOTION,
    SETTING_SPEED,
    SETTING_VOLUME,
    SETTING_EFFECTS,
    SETTING_MUSIC,
    SETTING_AMBIENCE,
    SETTING_CROUCH,
    SETTING_RUN,
    SETTING_THROW,
    SETTING_REWIND,
    SETTING_DEAD_ZONE,
    SETTING_FRAME_LIMIT,
    SETTING_COUNT,
} Setting;

// How a key keeps its action going. With either, a tap toggles and a long press holds.
typedef enum HoldMode { HOLD_MODE_HOLD, HOLD_MODE_TOGGLE, HOLD_MODE_EITHER } HoldMode;

typedef struct SettingWord {
    const char *keyword, *label;
} SettingWord;

// A value runs from `low` to `high`. It is a percentage, unless it is a rate or picks one of some
// words.
typedef struct SettingType {
    const char *keyword, *label, *help;
    int low, high, step;
    bool is_per_second;
    const SettingWord *words;
} SettingType;

extern const SettingType SETTING_TYPES[SETTING_COUNT];

typedef struct Settings {
    int values[SETTING_COUNT];
    Bindings bindings;
} Settings;

extern const Settings DEFAULT_SETTINGS;

static inline double settings_share(const Settings *settings, Setting setting) {
    return settings->values[setting] / 100.0;
}

// Changes what the text states, and leaves the rest. A statement with an error is passed over.
// Returns false if the text as a whole is not settings that this game reads.
bool settings_read(Settings *settings, const Source *source, Report *report);

void settings_write(const Settings *settings, Buffer *out);

// Makes the changes that led from `before` to `after`, and no others.
void settings_merge(Settings *settings, const Settings *before, const Settings *after);

// The bytes of a file that settings_read accepts, with statements rewritten or added so that
// reading it over `base` gives `wanted`. Every other byte is kept.
Text settings_patch(Arena *arena, const Source *source, Text bytes, const Settings *base,
                    const Settings *wanted);
