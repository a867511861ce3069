#include "game/sound/sound.h"

#include "engine/audio/audio_device.h"
#include "engine/base/vec.h"
#include "game/sound/loops.h"
#include "game/sound/sound_events.h"

// A sound with variants is heard often, so its pitch strays by up to this share too.
#define PITCH_SPREAD 0.03

struct Sound {
    Mixer *mixer;
    AudioDevice *audio; // NULL if offline
    const Bank *bank;
    SoundEvents events;
    LoopState loops;
    bool has_scene;
    Rng rng;
    int last_variants[CLIP_COUNT];
};

static const ClipId CUE_CLIPS[] = {
    [CUE_MOVE] = CLIP_MENU_MOVE,
    [CUE_CHOOSE] = CLIP_MENU_CHOOSE,
    [CUE_BACK] = CLIP_MENU_BACK,
    [CUE_REFUSE] = CLIP_MENU_REFUSE,
};

static Sound *start(Arena *arena, Mixer *mixer, AudioDevice *audio, const Bank *bank) {
    Sound *sound = ARENA_NEW(arena, Sound, 1);
    *sound = (Sound){mixer, audio, .bank = bank};
    audio_device_lock(audio);
    loops_start(mixer, bank);
    audio_device_unlock(audio);
    sound_set_volumes(sound, (Volumes){1, 1, 1, 1});
    return sound;
}

Sound *sound_open(Arena *arena, const char *assets_folder, Report *report) {
    Mixer *mixer = mixer_new(arena);
    AudioDevice *audio = audio_device_open(arena, mixer);
    return start(arena, mixer, audio, bank_load(arena, assets_folder, report));
}

Sound *sound_open_offline(Arena *arena, const char *assets_folder, Report *report) {
    return start(arena, mixer_new(arena), NULL, bank_load(arena, assets_folder, report));
}

void sound_close(Sound *sound) {
    if (sound) {
        sound_set_volumes(sound, (Volumes){0});
        audio_device_close(sound->audio);
        sound->audio = NULL;
    }
}

// Squaring makes equal moves of a slider sound about equal.
static double gain_of(double slider) {
    const double share = real_clamp(slider, 0, 1);
    return share * share;
}

void sound_set_volumes(Sound *sound, Volumes volumes) {
    if (!sound) {
        return;
    }
    const double master = gain_of(volumes.master);
    audio_device_lock(sound->audio);
    mixer_set_bus(sound->mixer, BUS_WORLD, master * gain_of(volumes.effects));
    mixer_set_bus(sound->mixer, BUS_MENUS, master * gain_of(volumes.effects));
    mixer_set_bus(sound->mixer, BUS_MUSIC, master * gain_of(volumes.music));
    mixer_set_bus(sound->mixer, BUS_AMBIENCE, master * gain_of(volumes.ambience));
    audio_device_unlock(sound->audio);
}

static void follow_situation(Sound *sound) {
    if (sound->has_scene) {
        audio_device_lock(sound->audio);
        loops_follow(sound->mixer, &sound->loops);
        audio_device_unlock(sound->audio);
    }
}

static void hush_world(Sound *sound) {
    audio_device_lock(sound->audio);
    mixer_hush(sound->mixer, BUS_WORLD);
    audio_device_unlock(sound->audio);
}

bool sound_reconnect(Sound *sound, double now_seconds) {
    if (!sound) {
        return false;
    }
    audio_device_reconnect(sound->audio, now_seconds);
    const bool is_connected = audio_device_is_connected(sound->audio);
    // What was sounding when the device went would otherwise ring on when the next one comes.
    if (!is_connected) {
        hush_world(sound);
    }
    return is_connected;
}

void sound_set_scene(Sound *sound, SoundScene scene) {
    if (!sound || (sound->has_scene && scene == sound->loops.scene)) {
        return;
    }
    if (scene == SOUND_REWINDING) {
        hush_world(sound);
    } else if (scene == SOUND_MENUS || scene == SOUND_ENDING) {
        sound->loops = (LoopState){.ambience = sound->loops.ambience};
    }
    sound->has_scene = true;
    sound->loops.scene = scene;
    follow_situation(sound);
}

void sound_set_ambience(Sound *sound, Ambience ambience) {
    if (sound && ambience != sound->loops.ambience) {
        sound->loops.ambience = ambience;
        follow_situation(sound);
    }
}

// Never the same variant twice running.
static void play(Sound *sound, Bus bus, SoundEvent heard) {
    if (sound->audio && !audio_device_is_connected(sound->audio)) {
        return;
    }
    const int variants = clip_type(heard.clip).variants;
    int *variant = &sound->last_variants[heard.clip];
    if (variants > 1) {
        *variant = (*variant + rng_between(&sound->rng, 1, variants - 1)) % variants;
        heard.pitch *= 1 + real_random(&sound->rng, -PITCH_SPREAD, PITCH_SPREAD);
    }
    audio_device_lock(sound->audio);
    mixer_play(sound->mixer,
               (OneShot){&sound->bank->clips[heard.clip][*variant], (int)bus, heard.gain, heard.pan,
                         heard.pitch, heard.delay_seconds, heard.is_outside});
    audio_device_unlock(sound->audio);
}

void sound_cue(Sound *sound, Cue cue) {
    if (sound) {
        play(sound, BUS_MENUS, (SoundEvent){CUE_CLIPS[cue], .gain = 1, .pitch = 1});
    }
}

void sound_hear(Sound *sound, const Sim *sim) {
    if (!sound) {
        return;
    }
    const SoundEvents *events = &sound->events;
    LoopState *loops = &sound->loops;
    const bool run_over = sim->state->outcome != OUTCOME_PLAYING;
    const bool is_hidden = player_is_hidden(&sim->state->player);
    // The last run's result does not ring on into the next.
    if (loops->run_over && !run_over) {
        hush_world(sound);
    }
    sound_events_collect(&sound->events, sim);
    for (int i = 0; i < events->heard.count; i++) {
        play(sound, BUS_WORLD, events->heard.items[i]);
    }
    if (events->alarm != loops->alarm || events->meter != loops->meter ||
        run_over != loops->run_over || is_hidden != loops->is_hidden) {
        *loops = (LoopState){loops->scene,  loops->ambience, events->alarm,
                             events->meter, run_over,        is_hidden};
        follow_situation(sound);
    }
}

void sound_render(Sound *sound, int16_t *samples, int frames) {
    if (sound) {
        audio_device_lock(sound->audio);
        mixer_render(sound->mixer, samples, frames);
        audio_device_unlock(sound->audio);
    }
}
