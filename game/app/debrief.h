// "Why was I seen?": the moment of a sighting through the guard's eyes, beside its account.
#pragma once

#include "game/view/overlay.h"
#include "game/view/scene.h"
#include "game/why/account.h"

// A zeroed Debrief is closed.
typedef struct Debrief {
    Scene *scene; // NULL while it is closed
    Vantage former_vantage;
    Arena arena;
    Sim *sim;
    Account account;
} Debrief;

// Borrows a scene to show the last sighting at or before a tick, or else the first after it. Does
// nothing if the player was never seen.
void debrief_open(Debrief *debrief, Scene *scene, Timeline *timeline, Ticks tick);
void debrief_close(Debrief *debrief);

static inline bool debrief_is_open(const Debrief *debrief) {
    return debrief->scene != NULL;
}

// These take the place of advancing and painting the scene, and of the HUD.
void debrief_paint(Debrief *debrief, const Overlay *overlay, const Image *picture);
void debrief_draw(const Debrief *debrief, const Overlay *overlay, const Prompt *prompts, int count);
