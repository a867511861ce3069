// Paints the sprites in assets/sprites from a seed: `nightjar-art FOLDER [SEED]`.
#include "engine/base/buffer.h"
#include "engine/base/number.h"
#include "engine/platform/picture.h"
#include "tools/art/easel.h"

#include <stdio.h>

static const struct {
    Painter *paint;
    Palette palette;
} RECIPES[SPRITE_COUNT] = {
    [SPRITE_PINE] = {paint_conifer, {{14, 48, 50}, {76, 150, 116}}},
    [SPRITE_FIR] = {paint_conifer, {{16, 50, 42}, {92, 152, 96}}},
    [SPRITE_SPRUCE] = {paint_conifer, {{16, 44, 58}, {82, 142, 138}}},
    [SPRITE_OAK] = {paint_broadleaf, {{18, 48, 40}, {112, 164, 88}}},
    [SPRITE_BEECH] = {paint_broadleaf, {{26, 58, 40}, {146, 180, 92}}},
    [SPRITE_MAPLE] = {paint_broadleaf, {{62, 42, 34}, {206, 146, 66}}},
    [SPRITE_BUSH] = {paint_bush, {{16, 46, 40}, {88, 146, 88}}},
    [SPRITE_BRAMBLE] = {paint_bush, {{22, 44, 40}, {108, 138, 80}}},
    [SPRITE_REEDS] = {paint_grass, {{70, 80, 42}, {222, 206, 122}}},
    [SPRITE_SEDGE] = {paint_grass, {{66, 82, 44}, {190, 192, 108}}},
    [SPRITE_TUFT] = {paint_grass, {{50, 92, 60}, {132, 172, 104}}},
    [SPRITE_FLOWERS] = {paint_flowers, {{50, 92, 60}, {118, 160, 98}}},
    [SPRITE_BOULDER] = {paint_rock, {{44, 48, 66}, {184, 186, 196}}},
    [SPRITE_CRAG] = {paint_rock, {{42, 44, 62}, {176, 174, 186}}},
    [SPRITE_MASONRY] = {paint_masonry, {{70, 70, 88}, {196, 192, 192}}},
    [SPRITE_LAMP] = {paint_lamp, {{24, 24, 32}, {66, 64, 78}}},
    [SPRITE_LOOT] = {paint_chest, {{170, 104, 24}, {255, 226, 110}}},
    [SPRITE_KEY] = {paint_key, {{40, 30, 22}, {250, 214, 110}}},
};

int main(int count, char **words) {
    int64_t seed = 1;
    if (count < 2 || count > 3 || words[1][0] == '-' ||
        (count == 3 && !number_parse_whole(text_of(words[2]), &seed))) {
        fprintf(stderr, "Usage: nightjar-art FOLDER [SEED]\n");
        return 2;
    }
    const char *failure = NULL;
    for (int id = 0; id < SPRITE_COUNT && !failure; id++) {
        Arena arena = {0};
        Easel easel = easel_new(&arena, (SpriteId)id, (uint32_t)seed);
        RECIPES[id].paint(&easel, RECIPES[id].palette);
        const char *path = arena_printf(&arena, "%s/%s.png", words[1], SPRITE_TYPES[id].name);
        failure = picture_save(path, &easel.brush.image);
        if (failure) {
            fprintf(stderr, "nightjar-art: error: cannot write %s: %s\n", path, failure);
        }
        arena_free(&arena);
    }
    return failure ? 2 : 0;
}
