// Whatever is taken from a settings file, sound or not, must be usable, and survive being written
// and read. A patch must be able to put it all back to the defaults.
#include "game/profile/settings.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void require_usable(const Settings *settings) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int value = settings->values[setting];
        REQUIRE(value >= SETTING_TYPES[setting].low && value <= SETTING_TYPES[setting].high);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            const KeyCode key = settings->bindings.keys[action][slot];
            const Binding first = bindings_find(&settings->bindings, key);
            REQUIRE(bindings_allow(slot, key));
            REQUIRE(key == KEY_NONE || (first.action == action && first.slot == slot));
        }
    }
}

static void require_patchable(const FuzzInput *input) {
    const Source *source = fuzz_source(input->arena, input->source->text);
    const Text patched = settings_patch(input->arena, source, input->source->text,
                                        &DEFAULT_SETTINGS, &DEFAULT_SETTINGS);
    Settings read = DEFAULT_SETTINGS;
    Report report = {0};
    settings_read(&read, fuzz_source(input->arena, patched), &report);
    report_free(&report);
    REQUIRE(memcmp(&read, &DEFAULT_SETTINGS, sizeof read) == 0);
}

void fuzz_check(const FuzzInput *input) {
    Settings first = DEFAULT_SETTINGS;
    const bool is_settings = settings_read(&first, input->source, input->report);
    require_usable(&first);
    Buffer written = {.arena = input->arena};
    settings_write(&first, &written);

    const int errors = input->report->error_count;
    Settings second = DEFAULT_SETTINGS;
    settings_read(&second, fuzz_source(input->arena, buffer_text(&written)), input->report);
    REQUIRE(input->report->error_count == errors);
    REQUIRE(memcmp(&first, &second, sizeof first) == 0);
    if (is_settings) {
        require_patchable(input);
    }
}
