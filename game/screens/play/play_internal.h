// What play.c and play_draw.c share. Nothing else includes it.
#pragma once

#include "game/hud/hud.h"
#include "game/hud/why_panel.h"
#include "game/screens/play/key_bar.h"
#include "game/screens/play/pause_card.h"
#include "game/screens/play/play.h"

struct Play {
    Window *window;
    Run *run;
    PlayOptions options;
    Scene *scene;
    Hud hud;
    Controls controls;
    WhyPanel why_panel;
    Menu menu;
    Card card;
    PauseCard pause_card;
    PauseMap pause_map;
    // One for each of the run's two recorders, so that undoing a retry brings back what was seen.
    Observations *observations[2];
    const Recorder *first_recorder;
    HurryState hurry;
    bool holds_hurry_button;
    bool paused;
    bool hides_ghost;
    bool told_of_failure, told_of_missing_key;
    bool stays_in_attempt; // the present rewind was chosen to undo a catch, and no more
    bool has_undone_retry; // in the present rewind
    double rewind_look;    // from 0 to 1, eased
    bool debugging;
    bool has_mouse;     // a tool was last aimed with the pointer, or picked with the wheel
    int untimed_frames; // still to come
    double last_frame;
    double result_seconds; // since the run ended
    double moving_seconds;
    double button_seconds, rewind_seconds; // still to come
};

static inline bool play_has_ended(const Play *play) {
    return play->run->sim->state->outcome != OUTCOME_PLAYING;
}

static inline const Bindings *play_bindings(const Play *play) {
    return &play->options.settings->bindings;
}

static inline Observations *play_observations(const Play *play) {
    return play->observations[play->run->recorder != play->first_recorder];
}

static inline Overlay play_overlay(const Play *play) {
    return overlay_begin_magnified(play->window, play->scene->resources.art,
                                   settings_share(play->options.settings, SETTING_TEXT_SIZE));
}

// With no card the menu is left empty, and ready for the next.
void play_lay_out_card(Play *play);

// Moves the picture on by `seconds`, and presents it.
void play_draw(Play *play, double seconds);
