// "Why was I seen?": the moment of a sighting through the guard's eyes, beside its account.
#pragma once

#include "game/view/scene.h"
#include "game/why/explanation.h"
#include "game/widgets/overlay.h"

// A zeroed WhyPanel is closed.
typedef struct WhyPanel {
    Scene *scene; // NULL while it is closed
    Viewpoint former_viewpoint;
    Arena arena;
    Sim *sim;
    Explanation explanation;
} WhyPanel;

// Borrows a scene to show the last sighting at or before a tick, or else the first after it. Does
// nothing if the player was never seen.
void why_panel_open(WhyPanel *why_panel, Scene *scene, Timeline *timeline, Ticks tick);
void why_panel_close(WhyPanel *why_panel);

static inline bool why_panel_is_open(const WhyPanel *why_panel) {
    return why_panel->scene != NULL;
}

// These take the place of advancing and painting the scene, and of the HUD.
void why_panel_paint(WhyPanel *why_panel, const Overlay *overlay, const Image *picture);
void why_panel_draw(const WhyPanel *why_panel, const Overlay *overlay, const Prompt *prompts,
                    int count);
