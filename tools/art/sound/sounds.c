#include "tools/art/sound/sounds.h"

#include "engine/audio/wav.h"
#include "engine/system/system.h"
#include "tools/art/sound/finish.h"
#include "tools/art/sound/performers.h"

#include <stdio.h>

// Each is stored at the lowest rate that holds it.
enum { DULL = 12000, MELLOW = 16000, BRIGHT = 24000 };

typedef enum Space { CLOSE, YARD, HALL, VALLEY } Space;

static const Room ROOMS[] = {
    [CLOSE] = {0.25, 0.08},
    [YARD] = {0.7, 0.16},
    [HALL] = {2.4, 0.34},
    [VALLEY] = {1.8, 0.55},
};

// The game plays them as they are, so these loudnesses are the balance of the whole.
static const struct {
    double seconds;
    double decibels;
    int rate;
    Space space;
    Performer *perform; // or NULL for foley alone
} RECIPES[CLIP_COUNT] = {
    [CLIP_STEP_GRASS] = {0.22, -32, BRIGHT, CLOSE, NULL},
    [CLIP_STEP_TALL_GRASS] = {0.36, -32, BRIGHT, CLOSE, NULL},
    [CLIP_STEP_GRAVEL] = {0.28, -27, BRIGHT, CLOSE, NULL},
    [CLIP_STEP_FLOOR] = {0.24, -31, MELLOW, YARD, NULL},
    [CLIP_STEP_WATER] = {0.4, -26, MELLOW, CLOSE, NULL},
    [CLIP_STEP_BRIDGE] = {0.26, -29, DULL, CLOSE, NULL},
    [CLIP_VAULT] = {0.36, -28, BRIGHT, CLOSE, NULL},
    [CLIP_DROP] = {0.4, -21, MELLOW, CLOSE, NULL},
    [CLIP_THROW] = {0.3, -28, MELLOW, CLOSE, NULL},
    [CLIP_STONE_GRASS] = {0.4, -23, BRIGHT, YARD, NULL},
    [CLIP_STONE_GRAVEL] = {0.5, -23, BRIGHT, YARD, NULL},
    [CLIP_STONE_FLOOR] = {0.6, -23, MELLOW, YARD, NULL},
    [CLIP_STONE_WATER] = {0.55, -20, MELLOW, YARD, NULL},
    [CLIP_STONE_BRIDGE] = {0.5, -21, MELLOW, YARD, NULL},
    [CLIP_DOOR_OPEN] = {0.6, -26, MELLOW, YARD, perform_creaking_door},
    [CLIP_DOOR_SHUT] = {0.5, -24, MELLOW, YARD, NULL},
    [CLIP_DOOR_LOCKED] = {0.45, -24, MELLOW, YARD, NULL},
    [CLIP_KEY] = {1.3, -22, BRIGHT, YARD, perform_key},
    [CLIP_LOOT] = {2, -19, BRIGHT, HALL, perform_loot},
    [CLIP_LAMP_DOUSED] = {0.55, -26, BRIGHT, CLOSE, NULL},
    [CLIP_LAMP_RELIT] = {0.7, -25, MELLOW, CLOSE, NULL},
    [CLIP_GUARD_QUERY] = {0.55, -19, DULL, YARD, perform_query},
    [CLIP_GUARD_ALARM] = {0.85, -14, MELLOW, YARD, perform_alarm},
    [CLIP_GUARD_ANSWER] = {0.55, -19, DULL, YARD, perform_answer},
    [CLIP_GUARD_GRUMBLE] = {0.65, -21, DULL, YARD, perform_grumble},
    [CLIP_GUARD_SIGH] = {0.8, -23, DULL, YARD, perform_sigh},
    [CLIP_METER] = {1, -25, DULL, CLOSE, perform_meter},
    [CLIP_CAUGHT] = {2.4, -18, DULL, HALL, perform_caught},
    [CLIP_WON] = {3.2, -16, MELLOW, HALL, perform_won},
    [CLIP_REWIND] = {1.6, -23, DULL, YARD, perform_rewind},
    [CLIP_MENU_MOVE] = {0.3, -28, MELLOW, YARD, perform_move},
    [CLIP_MENU_CHOOSE] = {0.6, -23, MELLOW, YARD, perform_choose},
    [CLIP_MENU_BACK] = {0.45, -25, MELLOW, YARD, perform_back},
    [CLIP_MENU_REFUSE] = {0.45, -24, DULL, CLOSE, perform_refuse},
    [CLIP_WIND] = {13, -31, DULL, CLOSE, perform_wind},
    [CLIP_CRICKETS] = {9, -39, MELLOW, VALLEY, perform_crickets},
    [CLIP_RAIN] = {7, -35, BRIGHT, YARD, perform_rain},
    [CLIP_NIGHTJAR] = {4.8, -37, DULL, YARD, perform_nightjar},
    [CLIP_OWL] = {3.6, -34, DULL, VALLEY, perform_owl},
    [CLIP_MUSIC_THEME] = {32, -17, MELLOW, HALL, perform_theme},
    [CLIP_MUSIC_CALM] = {25.6, -28, DULL, HALL, perform_calm},
    [CLIP_MUSIC_SEARCH] = {12.8, -22, DULL, HALL, perform_search},
    [CLIP_MUSIC_CHASE] = {12.8, -19, MELLOW, YARD, perform_chase},
};

static Clip record(Arena *arena, ClipId id, int variant, uint32_t seed) {
    const int frames = frames_of(RECIPES[id].seconds);
    Take take = {.sides = {ARENA_NEW(arena, float, frames), ARENA_NEW(arena, float, frames)},
                 .frames = frames,
                 .seamless = CLIP_TYPES[id].seamless,
                 .variant = variant,
                 .rng = {hash_add(hash_add(seed, id), variant)}};
    if (RECIPES[id].perform) {
        RECIPES[id].perform(&take);
    } else {
        perform_foley(&take, id);
    }
    // The game places everything else itself.
    const int channels = id == CLIP_MUSIC_THEME ? 2 : 1;
    return finish_take(
        arena, &take,
        (Finish){RECIPES[id].rate, channels, RECIPES[id].decibels, ROOMS[RECIPES[id].space]});
}

static bool make(const char *assets_folder, ClipId id, int variant, uint32_t seed) {
    Arena arena = {0};
    const char *path = bank_path(&arena, assets_folder, id, variant);
    const char *failure = system_make_folder(assets_folder);
    failure =
        failure ? failure : system_make_folder(arena_printf(&arena, "%s/sounds", assets_folder));
    if (!failure) {
        const Clip clip = record(&arena, id, variant, seed);
        failure = wav_save(path, &clip);
    }
    if (failure) {
        fprintf(stderr, "nightjar-art: error: cannot write %s: %s\n", path, failure);
    }
    arena_free(&arena);
    return !failure;
}

bool sounds_make(const char *assets_folder, uint32_t seed) {
    for (int id = 0; id < CLIP_COUNT; id++) {
        for (int variant = 0; variant < CLIP_TYPES[id].variants; variant++) {
            if (!make(assets_folder, (ClipId)id, variant, seed)) {
                return false;
            }
        }
    }
    return true;
}
