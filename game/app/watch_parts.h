// What watch.c and watch_keys.c share. Nothing else includes it.
#pragma once

#include "game/app/debrief.h"
#include "game/app/watch.h"
#include "game/view/hud.h"

typedef enum Verb {
    VERB_PAUSE,
    VERB_STEP,
    VERB_SKIP,
    VERB_MARK,
    VERB_END,
    VERB_SPEED,
    VERB_VANTAGE,
    VERB_GUARD,
    VERB_PAN_ACROSS,
    VERB_PAN_DOWN,
    VERB_POINT,
    VERB_WHY,
    VERB_BACK,
    VERB_QUIT,
} Verb;

struct Watch {
    Window *window;
    Playhead *playhead;
    Scene *scene;
    Hud hud;
    Debrief debrief;
    uint32_t held;         // a bit for each binding
    double repeat_seconds; // until a held key acts again
    bool dragging;
    double run_seconds;   // that have been shown since the last frame
    double quiet_seconds; // since anything moved
    double last_frame;
};

// For a jump in time.
void watch_cut(Watch *watch);

// Takes note of the latest tick's events.
void watch_hear(Watch *watch);

void watch_follow_held_keys(Watch *watch, double seconds);

// The keys for a verb.
KeyLabel watch_label(Verb verb);

static inline Vec watch_pointer(const Overlay *overlay) {
    return overlay_point(overlay, window_pointer(overlay->window));
}
