// What watch.c and watch_keys.c share. Nothing else includes it.
#pragma once

#include "game/hud/hud.h"
#include "game/hud/why_panel.h"
#include "game/screens/watch/watch.h"

typedef enum Operation {
    OPERATION_PAUSE,
    OPERATION_STEP,
    OPERATION_SKIP,
    OPERATION_MARK,
    OPERATION_END,
    OPERATION_SPEED,
    OPERATION_VIEWPOINT,
    OPERATION_GUARD,
    OPERATION_PAN_ACROSS,
    OPERATION_PAN_DOWN,
    OPERATION_POINT,
    OPERATION_WHY,
    OPERATION_BACK,
    OPERATION_QUIT,
} Operation;

struct Watch {
    Window *window;
    Playhead *playhead;
    Scene *scene;
    const Settings *settings;
    bool is_embedded;
    Hud hud;
    WhyPanel why_panel;
    uint32_t held[2];      // a bit for each binding
    double repeat_seconds; // until a held key acts again
    Vec tilt;              // of the left stick, which pans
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

// The keys for an operation, on that device.
KeyLabel watch_label(Operation operation, Device device);

static inline Overlay watch_overlay(const Watch *watch) {
    return overlay_begin_magnified(watch->window, watch->scene->resources.art,
                                   settings_share(watch->settings, SETTING_TEXT_SIZE));
}

// Under the clock. Only an embedded viewer has it.
static inline Pane watch_back_button(const Overlay *overlay) {
    const double unit = overlay->unit;
    return (Pane){{overlay->size.x - 98 * unit, 58 * unit}, {84 * unit, 38 * unit}};
}

static inline Vec watch_pointer(const Overlay *overlay) {
    return overlay_point(overlay, window_pointer(overlay->window));
}
