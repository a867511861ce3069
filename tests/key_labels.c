// Prints the keys that the game's prompts would name for moving and rewinding, in the display's
// layout.
#include "engine/platform/window.h"
#include "game/profile/settings.h"

#include <stdio.h>

int main(void) {
    Arena arena = {0};
    const char *failure = NULL;
    Window *window = window_open(&arena, RENDERER_SOFTWARE, "", 480, 320, &failure);
    if (window) {
        const Bindings *bindings = &DEFAULT_SETTINGS.bindings;
        printf("%s %s\n", bindings_movement_label(bindings, DEVICE_KEYBOARD).chars,
               bindings_label(bindings, ACTION_REWIND, DEVICE_KEYBOARD).chars);
        window_close(window);
    } else {
        fprintf(stderr, "%s\n", failure);
    }
    arena_free(&arena);
    return window ? 0 : 1;
}
