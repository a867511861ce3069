// Makes every picture and sound in assets/ from a seed: `nightjar-art FOLDER [SEED]`.
#include "engine/base/buffer.h"
#include "engine/base/number.h"
#include "engine/platform/picture.h"
#include "engine/platform/system.h"
#include "tools/art/easel.h"
#include "tools/art/sound/sounds.h"
#include "tools/art/surfaces.h"

#include <stdio.h>

enum {
    STAMP_SIZE = 256,
    SHEET_SIZE = 384,
    BACKDROP_SIZE = 768,
    SKIN_WIDTH = 256,
    SKIN_HEIGHT = 128
};

static const struct {
    Painter *paint;
    Palette palette;
} RECIPES[SPRITE_COUNT] = {
    [SPRITE_PINE] = {paint_conifer, {{14, 48, 52}, {84, 156, 124}}},
    [SPRITE_FIR] = {paint_conifer, {{16, 50, 44}, {98, 158, 104}}},
    [SPRITE_SPRUCE] = {paint_conifer, {{16, 44, 60}, {92, 150, 148}}},
    [SPRITE_OAK] = {paint_broadleaf, {{18, 48, 48}, {100, 156, 106}}},
    [SPRITE_BEECH] = {paint_broadleaf, {{24, 56, 50}, {126, 168, 106}}},
    [SPRITE_BIRCH] = {paint_birch, {{32, 66, 58}, {146, 180, 128}}},
    [SPRITE_MAPLE] = {paint_broadleaf, {{62, 42, 40}, {204, 142, 72}}},
    [SPRITE_BUSH] = {paint_bush, {{16, 46, 42}, {92, 150, 98}}},
    [SPRITE_BRAMBLE] = {paint_bush, {{22, 44, 42}, {112, 142, 88}}},
    [SPRITE_REEDS] = {paint_tall_grass, {{58, 74, 52}, {170, 166, 114}}},
    [SPRITE_SEDGE] = {paint_tall_grass, {{54, 76, 54}, {146, 156, 106}}},
    [SPRITE_TUFT] = {paint_grass, {{38, 80, 68}, {108, 154, 116}}},
    [SPRITE_FERN] = {paint_fern, {{34, 78, 62}, {104, 164, 112}}},
    [SPRITE_FLOWERS] = {paint_flowers, {{50, 92, 60}, {118, 160, 98}}},
    [SPRITE_BOULDER] = {paint_rock, {{48, 52, 70}, {178, 182, 194}}},
    [SPRITE_CRAG] = {paint_rock, {{46, 48, 66}, {172, 170, 184}}},
    [SPRITE_MASONRY] = {paint_masonry, {{70, 70, 88}, {196, 192, 192}}},
    [SPRITE_LAMP] = {paint_lamp, {{24, 24, 32}, {66, 64, 78}}},
    [SPRITE_LOOT] = {paint_chest, {{170, 104, 24}, {255, 226, 110}}},
    [SPRITE_KEY] = {paint_key, {{30, 28, 32}, {250, 250, 250}}},
    [SPRITE_PADLOCK] = {paint_padlock, {{30, 28, 32}, {250, 250, 250}}},
    [SPRITE_WAYMARK] = {paint_waymark, {{60, 42, 32}, {206, 176, 128}}},
};

typedef struct Batch {
    Arena arena;
    const char *folder;
    uint32_t seed;
    bool failed;
} Batch;

static void save(Batch *batch, const char *subfolder, const char *name, const Image *image) {
    const char *folder = arena_printf(&batch->arena, "%s/%s", batch->folder, subfolder);
    const char *path = arena_printf(&batch->arena, "%s/%s.png", folder, name);
    const char *failure = system_make_folder(batch->folder);
    failure = failure ? failure : system_make_folder(folder);
    failure = failure ? failure : picture_save(path, image);
    if (failure && !batch->failed) {
        fprintf(stderr, "nightjar-art: error: cannot write %s: %s\n", path, failure);
        batch->failed = true;
    }
}

static Vec uv_of(const Image *image, int index) {
    const int row = index / image->width;
    return (Vec){(index % image->width + 0.5) / image->width, (row + 0.5) / image->height};
}

static Pixel grey_pixel(double share) {
    return pixel_of(colour_scale(COLOUR_WHITE, share));
}

static void make_stamps(Batch *batch, Terrain terrain) {
    Image images[STAMP_IMAGE_COUNT];
    for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
        images[which] = image_new(&batch->arena, STAMP_SIZE, STAMP_SIZE);
    }
    for (int i = 0; i < STAMP_SIZE * STAMP_SIZE; i++) {
        const Texel texel =
            terrain_texel(terrain, hash_add(batch->seed, terrain), uv_of(images, i));
        images[STAMP_DIFFUSE].pixels[i] = pixel_of(texel.diffuse);
        images[STAMP_HEIGHT].pixels[i] = grey_pixel(texel.height);
        images[STAMP_MIXER].pixels[i] = grey_pixel(texel.mixer);
    }
    for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
        save(batch, "terrain",
             arena_printf(&batch->arena, "%s-%s", STAMP_TYPES[terrain].name,
                          STAMP_IMAGE_NAMES[which]),
             &images[which]);
    }
}

static void make_sheet(Batch *batch, SheetId sheet) {
    const Image image = image_new(&batch->arena, SHEET_SIZE, SHEET_SIZE);
    for (int i = 0; i < SHEET_SIZE * SHEET_SIZE; i++) {
        image.pixels[i] = pixel_of(sheet_colour(sheet, batch->seed, uv_of(&image, i)));
    }
    save(batch, "terrain", SHEET_NAMES[sheet], &image);
}

static void make_backdrop(Batch *batch, int backdrop) {
    const Image image = image_new(&batch->arena, BACKDROP_SIZE, BACKDROP_SIZE);
    for (int i = 0; i < BACKDROP_SIZE * BACKDROP_SIZE; i++) {
        image.pixels[i] = grey_pixel(backdrop_grey(backdrop, batch->seed, uv_of(&image, i)));
    }
    save(batch, "ground", BACKDROP_NAMES[backdrop], &image);
}

static void make_skin(Batch *batch, BlockKind kind) {
    const Image image = image_new(&batch->arena, SKIN_WIDTH, SKIN_HEIGHT);
    for (int i = 0; i < SKIN_WIDTH * SKIN_HEIGHT; i++) {
        image.pixels[i] = skin_pixel(kind, hash_add(batch->seed, kind), uv_of(&image, i));
    }
    save(batch, "stonework", BLOCK_TYPES[kind].name, &image);
}

static void make_sprite(Batch *batch, SpriteId id) {
    Easel easel = easel_new(&batch->arena, id, batch->seed);
    RECIPES[id].paint(&easel, RECIPES[id].palette);
    save(batch, "sprites", SPRITE_TYPES[id].name, &easel.brush.image);
}

int main(int count, char **words) {
    int64_t seed = 1;
    if (count < 2 || count > 3 || words[1][0] == '-' ||
        (count == 3 && !number_parse_whole(text_of(words[2]), &seed))) {
        fprintf(stderr, "Usage: nightjar-art FOLDER [SEED]\n");
        return 2;
    }
    Batch batch = {.folder = words[1], .seed = (uint32_t)seed};
    for (int id = 0; id < SPRITE_COUNT; id++) {
        make_sprite(&batch, (SpriteId)id);
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (STAMP_TYPES[terrain].name) {
            make_stamps(&batch, (Terrain)terrain);
        }
    }
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        make_sheet(&batch, (SheetId)sheet);
    }
    for (int backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        make_backdrop(&batch, backdrop);
    }
    for (int kind = 0; kind < BLOCK_KIND_COUNT; kind++) {
        make_skin(&batch, (BlockKind)kind);
    }
    batch.failed = batch.failed || !sounds_make(batch.folder, batch.seed);
    arena_free(&batch.arena);
    return batch.failed ? 2 : 0;
}
