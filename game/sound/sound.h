// The game's sound: effects, ambience and music. docs/sound.md says what is heard.
//
// A Sound lives in the arena it was opened in, and allocates nothing after that. It only ever reads
// the simulation. Every function accepts a NULL Sound, and then does nothing.
#pragma once

#include "engine/text/report.h"
#include "game/sim/sim.h"

typedef struct Sound Sound;

// Each from 0 to 1, as a slider shows it. They start at 1.
typedef struct Volumes {
    double master, effects, music, ambience;
} Volumes;

typedef enum SoundScene {
    SOUND_MENUS,
    SOUND_PLAY,
    SOUND_PAUSED,
    SOUND_REWINDING,
    SOUND_ENDING,
} SoundScene;

typedef enum Ambience { AMBIENCE_CRICKETS, AMBIENCE_WIND, AMBIENCE_RAIN, AMBIENCE_COUNT } Ambience;

typedef enum Cue { CUE_MOVE, CUE_CHOOSE, CUE_BACK, CUE_REFUSE } Cue;

// With no audio device it is silent, and gives no message. Call it after window_open. Music and
// ambience wait for the first scene.
Sound *sound_open(Arena *arena, const char *assets_folder, Report *report);

// Call it every frame, so that sound comes back when a device is plugged in. Returns whether there
// is one.
bool sound_reconnect(Sound *sound, double now_seconds);

// Call it before window_close. It takes a moment, to fade out.
void sound_close(Sound *sound);

void sound_set_volumes(Sound *sound, Volumes volumes);

// Cheap enough for every frame.
void sound_set_scene(Sound *sound, SoundScene scene);

void sound_set_ambience(Sound *sound, Ambience ambience);
void sound_cue(Sound *sound, Cue cue);

// Call it after every tick of play. A retry, a rewind or another level needs no other call.
void sound_hear(Sound *sound, const Sim *sim);

// A Sound with no device, whose time passes only in sound_render. That gives 16-bit stereo at
// MIXER_RATE.
Sound *sound_open_offline(Arena *arena, const char *assets_folder, Report *report);
void sound_render(Sound *sound, int16_t *samples, int frames);
