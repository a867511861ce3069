#include "game/sound/sound_placing.h"

#include "engine/base/vec.h"

// A sound this many hexes to one side is placed as far that way as any is.
#define WIDEST_OFFSET 5.0
#define WIDEST_PAN 0.9
// A sound this many hexes off has half the gain.
#define HALVING_DISTANCE 8.0

void sound_list_add(SoundList *list, SoundEvent sound) {
    if (sound.gain > 0 && list->count < MOST_HEARD) {
        list->items[list->count++] = sound;
    }
}

static Vec offset_to(const Sim *sim, Point place) {
    return vec_sub(vec_of(place), vec_of(sim->state->player.position));
}

SoundEvent sound_placed(const Sim *sim, ClipId clip, Point place) {
    const Vec offset = offset_to(sim, place);
    return (SoundEvent){clip, .gain = 1 / (1 + vec_length(offset) / HALVING_DISTANCE),
                        .pan = WIDEST_PAN * real_clamp(offset.x / WIDEST_OFFSET, -1, 1), .pitch = 1,
                        .is_outside = true};
}

SoundEvent sound_placed_if_near(const Sim *sim, ClipId clip, Point place) {
    SoundEvent heard = sound_placed(sim, clip, place);
    heard.gain *=
        real_ease(SOUND_NEAR_REACH, SOUND_NEAR_REACH - 2, vec_length(offset_to(sim, place)));
    return heard;
}

// Any other is grass.
static const struct {
    Terrain terrain;
    Surface surface;
} SURFACES[] = {
    {TERRAIN_TALL_GRASS, {CLIP_STEP_TALL_GRASS, CLIP_STONE_GRASS}},
    {TERRAIN_GRAVEL, {CLIP_STEP_GRAVEL, CLIP_STONE_GRAVEL}},
    {TERRAIN_FLOOR, {CLIP_STEP_FLOOR, CLIP_STONE_FLOOR}},
    {TERRAIN_WATER, {CLIP_STEP_WATER, CLIP_STONE_WATER}},
    {TERRAIN_BRIDGE, {CLIP_STEP_BRIDGE, CLIP_STONE_BRIDGE}},
};

Surface sound_surface_at(const Sim *sim, Point place) {
    static const Terrain SOUNDS_LIKE[FLOOR_MATERIAL_COUNT] = {[FLOOR_FLAGS] = TERRAIN_FLOOR,
                                                              [FLOOR_BOARDS] = TERRAIN_BRIDGE,
                                                              [FLOOR_RUG] = TERRAIN_GRASS,
                                                              [FLOOR_EARTH] = TERRAIN_GRASS,
                                                              [FLOOR_STRAW] = TERRAIN_TALL_GRASS};
    const Level *level = sim->stage->level;
    const FloorMaterial floor = rooms_floor_at(&level->rooms, place);
    const Terrain terrain = floor != FLOOR_NONE
                                ? SOUNDS_LIKE[floor]
                                : (Terrain)map_tile(&level->map, hex_at(place)).terrain;
    for (int i = 0; i < COUNT_OF(SURFACES); i++) {
        if (SURFACES[i].terrain == terrain) {
            return SURFACES[i].surface;
        }
    }
    return (Surface){CLIP_STEP_GRASS, CLIP_STONE_GRASS};
}
