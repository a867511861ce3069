#include "tools/art/sound/sounds.h"

#include "engine/audio/wav.h"
#include "engine/system/system.h"
#include "game/sound/bank.h"
#include "tools/art/sound/finish.h"
#include "tools/art/sound/recipes.h"
#include "tools/art/sound/synths.h"

#include <stdio.h>

static const Room ROOMS[] = {
    [CLOSE] = {0.25, 0.08},
    [YARD] = {0.7, 0.16},
    [HALL] = {2.4, 0.34},
    [VALLEY] = {1.8, 0.55},
};

static Clip record(Arena *arena, ClipId id, int row, int variant, uint32_t seed) {
    const SoundRecipe *recipe = &SOUND_RECIPES[row];
    const int frames = frames_of(recipe->seconds);
    Take take = {.sides = {ARENA_NEW(arena, float, frames), ARENA_NEW(arena, float, frames)},
                 .frames = frames,
                 .seamless = clip_type(id).seamless,
                 .variant = variant,
                 .has_variants = clip_type(id).variants > 1,
                 .strokes = recipe->strokes,
                 .rng = {hash_add(hash_add(seed, row), variant)}};
    (recipe->perform ? recipe->perform : synth_foley)(&take);
    // The game places everything else itself.
    const int channels = id == CLIP_MUSIC_THEME ? 2 : 1;
    return finish_take(arena, &take,
                       (Finish){recipe->rate, channels, recipe->decibels, ROOMS[recipe->space]});
}

static bool make(const char *assets_folder, ClipId id, int variant, uint32_t seed) {
    int row = 0;
    while (row < SOUND_RECIPE_COUNT && clip_named(SOUND_RECIPES[row].name) != id) {
        row++;
    }
    if (row == SOUND_RECIPE_COUNT) {
        fprintf(stderr,
                "nightjar-art: error: the sound '%s' needs a recipe in tools/art/sound/recipes.c\n",
                clip_type(id).name);
        return false;
    }
    Arena arena = {0};
    const char *path = bank_path(&arena, assets_folder, id, variant);
    const char *failure = system_make_folder(assets_folder);
    failure =
        failure ? failure : system_make_folder(arena_printf(&arena, "%s/sounds", assets_folder));
    if (!failure) {
        const Clip clip = record(&arena, id, row, variant, seed);
        failure = wav_save(path, &clip);
    }
    if (failure) {
        fprintf(stderr, "nightjar-art: error: cannot write %s: %s\n", path, failure);
    }
    arena_free(&arena);
    return !failure;
}

bool sounds_make(const char *assets_folder, uint32_t seed) {
    for (ClipId id = 0; id < CLIP_COUNT; id++) {
        for (int variant = 0; variant < clip_type(id).variants; variant++) {
            if (!make(assets_folder, id, variant, seed)) {
                return false;
            }
        }
    }
    return true;
}
