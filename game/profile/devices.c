#include "game/profile/devices.h"

#define MAPPINGS_FILE "gamecontrollerdb.txt"

void devices_set_up(const Profile *profile, Window *window) {
    const char *folder = profile->folders[PROFILE_SETTINGS];
    if (folder) {
        window_set_gamepad_mappings(window,
                                    arena_printf(profile->arena, "%s" MAPPINGS_FILE, folder));
    }
    devices_apply(&profile->settings, window);
}

void devices_apply(const Settings *settings, Window *window) {
    window_set_frame_limit(window, settings->values[SETTING_FRAME_LIMIT]);
    window_set_dead_zone(window, settings_share(settings, SETTING_DEAD_ZONE));
}

bool devices_switch_fullscreen_in_play(const Bindings *bindings, Input input) {
    return input_switches_fullscreen(input) &&
           (bindings_find(bindings, input.alt).action == ACTION_NONE ||
            bindings_find(bindings, input.key).action == ACTION_NONE);
}

const char *devices_mapping_advice(Arena *arena, Input input) {
    Buffer name = {.arena = arena};
    buffer_append_printable(&name, text_clip(text_of(input.name), 60));
    return arena_printf(
        arena,
        "“%s” has no gamepad mapping. Put an SDL mapping for it in %s, and plug it in again.",
        buffer_text(&name).chars,
        input.path ? input.path : "$XDG_CONFIG_HOME/nightjar/" MAPPINGS_FILE);
}
