#include "game/sound/sound.h"

#include "engine/audio/speaker.h"
#include "engine/base/vec.h"
#include "game/sound/ears.h"
#include "game/sound/score.h"

// A sound with variants is heard often, so its pitch strays by up to this share too.
#define PITCH_SPREAD 0.03

struct Sound {
    Mixer *mixer;
    Speaker *speaker; // NULL if offline
    const Bank *bank;
    Ears ears;
    Situation situation;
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

static Sound *start(Arena *arena, Mixer *mixer, Speaker *speaker, const Bank *bank) {
    Sound *sound = ARENA_NEW(arena, Sound, 1);
    *sound = (Sound){mixer, speaker, .bank = bank};
    speaker_lock(speaker);
    score_start(mixer, bank);
    speaker_unlock(speaker);
    sound_set_volumes(sound, (Volumes){1, 1, 1, 1});
    return sound;
}

Sound *sound_open(Arena *arena, const char *assets_folder, Report *report) {
    Mixer *mixer = mixer_new(arena);
    Speaker *speaker = speaker_open(arena, mixer);
    return start(arena, mixer, speaker, bank_load(arena, assets_folder, report));
}

Sound *sound_open_offline(Arena *arena, const char *assets_folder, Report *report) {
    return start(arena, mixer_new(arena), NULL, bank_load(arena, assets_folder, report));
}

void sound_close(Sound *sound) {
    if (sound) {
        sound_set_volumes(sound, (Volumes){0});
        speaker_close(sound->speaker);
        sound->speaker = NULL;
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
    speaker_lock(sound->speaker);
    mixer_set_bus(sound->mixer, BUS_WORLD, master * gain_of(volumes.effects));
    mixer_set_bus(sound->mixer, BUS_MENUS, master * gain_of(volumes.effects));
    mixer_set_bus(sound->mixer, BUS_MUSIC, master * gain_of(volumes.music));
    mixer_set_bus(sound->mixer, BUS_AMBIENCE, master * gain_of(volumes.ambience));
    speaker_unlock(sound->speaker);
}

static void follow_situation(Sound *sound) {
    if (sound->has_scene) {
        speaker_lock(sound->speaker);
        score_follow(sound->mixer, &sound->situation);
        speaker_unlock(sound->speaker);
    }
}

static void hush_world(Sound *sound) {
    speaker_lock(sound->speaker);
    mixer_hush(sound->mixer, BUS_WORLD);
    speaker_unlock(sound->speaker);
}

bool sound_reconnect(Sound *sound, double now_seconds) {
    if (!sound) {
        return false;
    }
    speaker_reconnect(sound->speaker, now_seconds);
    const bool is_connected = speaker_is_connected(sound->speaker);
    // What was sounding when the device went would otherwise ring on when the next one comes.
    if (!is_connected) {
        hush_world(sound);
    }
    return is_connected;
}

void sound_set_scene(Sound *sound, SoundScene scene) {
    if (!sound || (sound->has_scene && scene == sound->situation.scene)) {
        return;
    }
    if (scene == SOUND_REWINDING) {
        hush_world(sound);
    } else if (scene == SOUND_MENUS || scene == SOUND_ENDING) {
        sound->situation = (Situation){.ambience = sound->situation.ambience};
    }
    sound->has_scene = true;
    sound->situation.scene = scene;
    follow_situation(sound);
}

void sound_set_ambience(Sound *sound, Ambience ambience) {
    if (sound && ambience != sound->situation.ambience) {
        sound->situation.ambience = ambience;
        follow_situation(sound);
    }
}

// Never the same variant twice running.
static void play(Sound *sound, Bus bus, Heard heard) {
    if (sound->speaker && !speaker_is_connected(sound->speaker)) {
        return;
    }
    const int variants = CLIP_TYPES[heard.clip].variants;
    int *variant = &sound->last_variants[heard.clip];
    if (variants > 1) {
        *variant = (*variant + rng_between(&sound->rng, 1, variants - 1)) % variants;
        heard.pitch *= 1 + real_random(&sound->rng, -PITCH_SPREAD, PITCH_SPREAD);
    }
    speaker_lock(sound->speaker);
    mixer_play(sound->mixer, (Shot){&sound->bank->clips[heard.clip][*variant], (int)bus, heard.gain,
                                    heard.pan, heard.pitch, heard.delay_seconds});
    speaker_unlock(sound->speaker);
}

void sound_cue(Sound *sound, Cue cue) {
    if (sound) {
        play(sound, BUS_MENUS, (Heard){CUE_CLIPS[cue], .gain = 1, .pitch = 1});
    }
}

void sound_hear(Sound *sound, const Sim *sim) {
    if (!sound) {
        return;
    }
    const Ears *ears = &sound->ears;
    Situation *situation = &sound->situation;
    const bool run_over = sim->state->outcome != OUTCOME_PLAYING;
    // The last run's result does not ring on into the next.
    if (situation->run_over && !run_over) {
        hush_world(sound);
    }
    ears_listen(&sound->ears, sim);
    for (int i = 0; i < ears->heard_count; i++) {
        play(sound, BUS_WORLD, ears->heard[i]);
    }
    if (ears->alarm != situation->alarm || ears->meter != situation->meter ||
        run_over != situation->run_over) {
        *situation =
            (Situation){situation->scene, situation->ambience, ears->alarm, ears->meter, run_over};
        follow_situation(sound);
    }
}

void sound_render(Sound *sound, int16_t *samples, int frames) {
    if (sound) {
        speaker_lock(sound->speaker);
        mixer_render(sound->mixer, samples, frames);
        speaker_unlock(sound->speaker);
    }
}
