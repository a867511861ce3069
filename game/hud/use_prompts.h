// Words on the things near the player: what `use` would do, and which key goes with which lock.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/occlusion.h"

// The bar beside the player. A zeroed one shows nothing.
typedef struct UsePrompt {
    bool is_wanted; // whoever takes the player's input sets these three
    KeyLabel use_key;
    Prompt tool; // goes beside the prompt for `use`, unless its action is NULL
    SignPlacement placement;
    double idle_seconds; // since it last had anything to say
    Pane pane;           // where it is, or empty
} UsePrompt;

// Finds it a place off the guards, and off the panels of the goal and the tool belt. `seconds` have
// passed since it was last placed. Here and below, the overlay must be over the scene.
void use_prompts_place(UsePrompt *prompt, const Overlay *overlay, const Scene *scene, Pane goal,
                       Pane belt, double seconds);

void use_prompts_draw_bar(const UsePrompt *prompt, const Overlay *overlay, const Scene *scene);

// The names on keys and locks.
void use_prompts_draw_tags(const Overlay *overlay, const Scene *scene);
