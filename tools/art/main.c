// Makes every picture and sound in assets/ from a seed: `nightjar-art FOLDER [SEED]`.
#include "engine/text/buffer.h"
#include "engine/text/number.h"
#include "game/art/sprite_table.h"
#include "tools/art/buildings.h"
#include "tools/art/icon.h"
#include "tools/art/prop_sheets.h"
#include "tools/art/sound/sounds.h"
#include "tools/art/surfaces.h"
#include "tools/art/terrain_recipes.h"
#include "tools/art/things.h"

#include <stdio.h>

enum { STAMP_SIZE = 256, SHEET_SIZE = 384, BACKDROP_SIZE = 768 };

static Pixel grey_pixel(double share) {
    return pixel_of(colour_scale(COLOUR_WHITE, share));
}

// A season changes only the colour, so that each terrain has the same extent all year.
static void make_stamps(Batch *batch, Terrain terrain) {
    Image images[STAMP_IMAGE_COUNT];
    for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
        images[which] = image_new(&batch->arena, STAMP_SIZE, STAMP_SIZE);
    }
    for (int i = 0; i < STAMP_SIZE * STAMP_SIZE; i++) {
        const Texel texel =
            terrain_texel(batch->season, terrain, hash_add(batch->seed, terrain), uv_of(images, i));
        images[STAMP_DIFFUSE].pixels[i] = pixel_of(texel.diffuse);
        images[STAMP_HEIGHT].pixels[i] = grey_pixel(texel.height);
        images[STAMP_MIXER].pixels[i] = grey_pixel(texel.mixer);
    }
    const int last = batch->season == SEASON_SUMMER ? STAMP_MIXER : STAMP_DIFFUSE;
    for (int which = 0; which <= last; which++) {
        batch_save(batch, "terrain",
                   arena_printf(&batch->arena, "%s-%s", TERRAIN_STYLES[terrain].name,
                                STAMP_IMAGE_NAMES[which]),
                   &images[which]);
    }
}

static void make_sheet(Batch *batch, SheetId sheet) {
    const Image image = image_new(&batch->arena, SHEET_SIZE, SHEET_SIZE);
    for (int i = 0; i < SHEET_SIZE * SHEET_SIZE; i++) {
        image.pixels[i] = pixel_of(sheet_colour(sheet, batch->seed, uv_of(&image, i)));
    }
    batch_save(batch, "terrain", SHEET_NAMES[sheet], &image);
}

static void make_backdrop(Batch *batch, int backdrop) {
    const Image image = image_new(&batch->arena, BACKDROP_SIZE, BACKDROP_SIZE);
    for (int i = 0; i < BACKDROP_SIZE * BACKDROP_SIZE; i++) {
        image.pixels[i] = grey_pixel(backdrop_grey(backdrop, batch->seed, uv_of(&image, i)));
    }
    batch_save(batch, "ground", BACKDROP_NAMES[backdrop], &image);
}

static void make_sprite(Batch *batch, const SpriteType *type, SpriteRecipe recipe, int number) {
    if (recipe.paint) {
        SpriteCanvas canvas = sprite_canvas_new(&batch->arena, type, hash_add(batch->seed, number));
        canvas.trim = recipe.trim;
        recipe.paint(&canvas, recipe.palette);
        batch_save(batch, "sprites", type->name, &canvas.brush.image);
    }
}

static void make_thing(Batch *batch, const SpriteType *type) {
    for (int row = 0; row < THING_RECIPE_COUNT; row++) {
        if (text_is(text_of(type->name), THING_RECIPES[row].name)) {
            make_sprite(batch, type, THING_RECIPES[row].recipe, SPRITE_COUNT + row);
            return;
        }
    }
    if (!prop_sheets_make_sprite(batch, type)) {
        fprintf(stderr,
                "nightjar-art: error: the sprite '%s' needs a recipe in tools/art/things.c, or a "
                "model in tools/art/props\n",
                type->name);
        batch->failed = true;
    }
}

static void make_season(Batch *batch) {
    buildings_make(batch);
    for (int id = 0; id < SPRITE_COUNT; id++) {
        make_sprite(batch, &SPRITE_TYPES[id], sprite_recipe(batch->season, (SpriteId)id), id);
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain_has_texels(batch->season, (Terrain)terrain)) {
            make_stamps(batch, (Terrain)terrain);
        }
    }
}

int main(int count, char **words) {
    int64_t seed = 1;
    if (count < 2 || count > 3 || words[1][0] == '-' ||
        (count == 3 && !number_parse_whole(text_of(words[2]), &seed))) {
        fprintf(stderr, "Usage: nightjar-art FOLDER [SEED]\n");
        return 2;
    }
    Batch batch = {.folder = words[1], .seed = (uint32_t)seed};
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        make_sheet(&batch, (SheetId)sheet);
    }
    for (int backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        make_backdrop(&batch, backdrop);
    }
    const SpriteTable sprites = sprite_table_make();
    for (int id = SPRITE_COUNT; id < sprites.count; id++) {
        make_thing(&batch, &sprites.types[id]);
    }
    prop_sheets_make(&batch);
    const Image icon = icon_paint(&batch.arena);
    batch_save(&batch, "desktop", "nightjar", &icon);
    batch.failed = batch.failed || !sounds_make(batch.folder, batch.seed);
    for (int season = 0; season < SEASON_COUNT; season++) {
        batch.season = (Season)season;
        make_season(&batch);
    }
    arena_free(&batch.arena);
    return batch.failed ? 2 : 0;
}
