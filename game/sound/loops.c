#include "game/sound/loops.h"

#define SCENE_SECONDS 0.8
#define AMBIENCE_SECONDS 1.5
// Alarm comes at once, and wears off slowly.
#define ALARM_SECONDS 0.4
#define EASING_SECONDS 2.5
#define MUFFLE_SECONDS 0.3
#define HELD_SECONDS 0.12

static const struct {
    double theme, layers, ambience, rewind;
} SCENES[] = {
    [SOUND_MENUS] = {.theme = 0.8, .ambience = 0.6},
    [SOUND_PLAY] = {.layers = 1, .ambience = 1},
    [SOUND_PAUSED] = {.layers = 0.3, .ambience = 0.4},
    [SOUND_REWINDING] = {.ambience = 0.3, .rewind = 1},
    [SOUND_ENDING] = {.theme = 1, .ambience = 0.3},
};

// The music of play. The layers share a tempo and chords, and each has a gain for each mood.
static const struct {
    ClipId clip;
    double gains[MOOD_COUNT];
} LAYERS[] = {
    {CLIP_MUSIC_CALM, {1, 0.8, 0.5, 0}},
    {CLIP_MUSIC_SEARCH, {0, 0.55, 1, 0.5}},
    {CLIP_MUSIC_CHASE, {0, 0, 0, 1}},
};

// A mono loop on each side, half a turn apart, surrounds the listener. No two have the same
// length, so the whole does not repeat. Each has a gain for each ambience.
static const struct {
    ClipId clip;
    double pan, start, rest_seconds;
    double gains[AMBIENCE_COUNT];
} OUTDOORS[] = {
    {CLIP_WIND, -0.8, 0, 0, {0.45, 1, 0.4}},    {CLIP_WIND, 0.8, 0.5, 0, {0.45, 1, 0.4}},
    {CLIP_CRICKETS, -0.9, 0, 0, {1, 0, 0}},     {CLIP_CRICKETS, 0.9, 0.5, 0, {0.7, 0, 0}},
    {CLIP_RAIN, -0.9, 0, 0, {0, 0, 1}},         {CLIP_RAIN, 0.9, 0.5, 0, {0, 0, 1}},
    {CLIP_NIGHTJAR, 0.55, 0.85, 27, {1, 0, 0}}, {CLIP_OWL, -0.65, 0.6, 44, {1, 0, 0}},
};

enum {
    SLOT_THEME,
    SLOT_METER,
    SLOT_REWIND,
    SLOT_LAYERS,
    SLOT_OUTDOORS = SLOT_LAYERS + COUNT_OF(LAYERS),
};

_Static_assert(SLOT_OUTDOORS + COUNT_OF(OUTDOORS) <= MIXER_LOOPS, "raise MIXER_LOOPS");

void loops_start(Mixer *mixer, const Bank *bank) {
    mixer_set_loop(mixer, SLOT_THEME,
                   (ClipLoop){bank->clips[CLIP_MUSIC_THEME], BUS_MUSIC, .restarts = true});
    mixer_set_loop(mixer, SLOT_METER, (ClipLoop){bank->clips[CLIP_METER], .bus = BUS_WORLD});
    mixer_set_loop(mixer, SLOT_REWIND, (ClipLoop){bank->clips[CLIP_REWIND], .bus = BUS_WORLD});
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        mixer_set_loop(mixer, SLOT_LAYERS + i,
                       (ClipLoop){bank->clips[LAYERS[i].clip], .bus = BUS_MUSIC});
    }
    for (int i = 0; i < COUNT_OF(OUTDOORS); i++) {
        mixer_set_loop(mixer, SLOT_OUTDOORS + i,
                       (ClipLoop){bank->clips[OUTDOORS[i].clip], BUS_AMBIENCE, OUTDOORS[i].pan,
                                  OUTDOORS[i].rest_seconds, .start = OUTDOORS[i].start,
                                  .is_outside = true});
    }
}

static void follow_alarm(Mixer *mixer, const LoopState *loops) {
    const double level = loops->run_over ? 0 : SCENES[loops->scene].layers;
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        const double gain = level * LAYERS[i].gains[loops->alarm];
        const bool is_sudden = level < 1 || loops->alarm == MOOD_CHASING ||
                               gain > mixer_loop_gain(mixer, SLOT_LAYERS + i);
        mixer_fade_loop(mixer, SLOT_LAYERS + i, gain, is_sudden ? ALARM_SECONDS : EASING_SECONDS);
    }
}

// The tone rises by an octave as the meter fills.
static void follow_meter(Mixer *mixer, const LoopState *loops) {
    const bool sounds = loops->scene == SOUND_PLAY && !loops->run_over && loops->meter > 0;
    mixer_fade_loop(mixer, SLOT_METER, sounds ? 1 : 0, HELD_SECONDS);
    if (sounds) {
        mixer_bend_loop(mixer, SLOT_METER, 1 + loops->meter);
    }
}

void loops_follow(Mixer *mixer, const LoopState *loops) {
    const SoundScene scene = loops->scene;
    // The theme comes in quickly, so as not to lose its first note.
    mixer_fade_loop(mixer, SLOT_THEME, SCENES[scene].theme,
                    SCENES[scene].theme > 0 ? HELD_SECONDS : SCENE_SECONDS);
    mixer_fade_loop(mixer, SLOT_REWIND, SCENES[scene].rewind, HELD_SECONDS);
    mixer_muffle(mixer, loops->is_hidden, MUFFLE_SECONDS);
    follow_meter(mixer, loops);
    follow_alarm(mixer, loops);
    for (int i = 0; i < COUNT_OF(OUTDOORS); i++) {
        const double gain = SCENES[scene].ambience * OUTDOORS[i].gains[loops->ambience];
        mixer_fade_loop(mixer, SLOT_OUTDOORS + i, gain, AMBIENCE_SECONDS);
    }
}
