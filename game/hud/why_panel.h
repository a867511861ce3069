// "Why was I seen?": the moment of a sighting through the guard's eyes, beside the facts.
// Those show at once, and the advice follows when a job has found it.
#pragma once

#include "engine/base/jobs.h"
#include "game/view/scene.h"
#include "game/why/explanation.h"
#include "game/widgets/overlay.h"

// A zeroed WhyPanel is closed.
typedef struct WhyPanel {
    Job job;      // which adds the advice
    Scene *scene; // NULL while it is closed
    Viewpoint former_viewpoint;
    Arena arena;
    Timeline *timeline;
    Sim *sim; // at the sighting
    Explanation explanation;
} WhyPanel;

// Borrows a scene to show the last sighting at or before a tick, or else the first after it. Does
// nothing if the player was never seen. The timeline must not be added to or cut while the
// panel is busy.
void why_panel_open(WhyPanel *why_panel, Scene *scene, Timeline *timeline, Ticks tick);
void why_panel_close(WhyPanel *why_panel);

static inline bool why_panel_is_open(const WhyPanel *why_panel) {
    return why_panel->scene != NULL;
}

// Whether the advice is still being looked for.
static inline bool why_panel_is_busy(const WhyPanel *why_panel) {
    return why_panel_is_open(why_panel) && !job_is_done(&why_panel->job);
}

// These take the place of advancing and painting the scene, and of the HUD. Painting also gives the
// job its time.
void why_panel_paint(WhyPanel *why_panel, const Overlay *overlay, const Image *picture);
void why_panel_draw(const WhyPanel *why_panel, const Overlay *overlay, const Prompt *prompts,
                    int count);
