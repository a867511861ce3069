#include "tools/art/buildings.h"

#include "engine/text/buffer.h"
#include "tools/art/building_surfaces.h"

// Each picture has few hues, and this many shades of them do not band.
enum { COLOURS = 56 };

enum { SKIN_WIDTH = 176, SKIN_HEIGHT = 96, DOOR_WIDTH = 72, FLOOR_SIZE = 336, ROOF_SIZE = 256 };

static void save(Batch *batch, const char *folder, const char *name, const Image *image) {
    batch_save_small(batch, folder, name, image, COLOURS);
}

static uint32_t roof_seed(const Batch *batch, RoofStyle style) {
    return hash_add(batch->seed + 1, style);
}

// Its top is the foot of the roof, at about the roof's own size, and its face is in shadow.
static Pixel eaves_skin(const Batch *batch, RoofStyle style, SkinPoint point) {
    const Vec uv = {point.uv.x * 2 / 3, point.on_top ? 0.82 + 0.17 * point.down : 0.98};
    const Pixel cover = roof_pixel(style, ROOF_COVER, point.season, roof_seed(batch, style), uv);
    return pixel_of(colour_scale(colour_of(cover), point.on_top ? 1.1 : 0.6));
}

static Pixel skin_at(const Batch *batch, int kind, Vec uv) {
    const SkinPoint point = {hash_add(batch->seed, kind), batch->season,    uv, uv.y < 0.5,
                             uv.x * SKIN_BLOCKS,          fmod(uv.y * 2, 1)};
    if (kind < WALL_BLOCK_COUNT) {
        return wall_skin((WallMaterial)(kind / BLOCK_PART_COUNT),
                         (BlockPart)(kind % BLOCK_PART_COUNT), point);
    }
    if (kind >= BLOCK_EAVES) {
        return eaves_skin(batch, (RoofStyle)(kind - BLOCK_EAVES), point);
    }
    return pixel_of(kind == BLOCK_CHIMNEY ? chimney_skin(point) : stone_skin(BLOCK_WALL, point));
}

static bool has_skin(Season season, int kind) {
    if (kind < WALL_BLOCK_COUNT) {
        return wall_has_skin(season, (WallMaterial)(kind / BLOCK_PART_COUNT),
                             (BlockPart)(kind % BLOCK_PART_COUNT));
    }
    return season == SEASON_SUMMER || (season == SEASON_WINTER && kind >= BLOCK_EAVES);
}

static void make_skin(Batch *batch, int kind) {
    const bool is_door = block_is(kind, BLOCK_DOOR) || block_is(kind, BLOCK_LOCKED_DOOR);
    const Image image = image_new(&batch->arena, is_door ? DOOR_WIDTH : SKIN_WIDTH, SKIN_HEIGHT);
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = skin_at(batch, kind, uv_of(&image, i));
    }
    save(batch, block_folder(kind), BLOCK_TYPES[kind].name, &image);
}

static void make_floor(Batch *batch, FloorPicture picture) {
    const double depth = picture == FLOOR_PICTURE_BORDER ? BORDER_HEXES / SHEET_HEXES : 1;
    const int size = picture == FLOOR_PICTURE_LITTER ? FLOOR_SIZE * 2 / 3 : FLOOR_SIZE;
    const Image image = image_new(&batch->arena, size, (int)(size * depth));
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = floor_pixel(picture, batch->season, hash_add(batch->seed + 2, picture),
                                      uv_of(&image, i));
    }
    save(batch, "floors", FLOOR_PICTURE_NAMES[picture], &image);
}

static void make_roof(Batch *batch, RoofStyle style, RoofPicture picture) {
    const double depth =
        picture == ROOF_EDGE || picture == ROOF_RIDGE ? ROOF_STRIP / ROOF_REPEAT : 1;
    const Image image = image_new(&batch->arena, ROOF_SIZE, (int)(ROOF_SIZE * depth));
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] =
            roof_pixel(style, picture, batch->season, roof_seed(batch, style), uv_of(&image, i));
    }
    save(
        batch, "roofs",
        arena_printf(&batch->arena, "%s%s", ROOF_TYPES[style].name, ROOF_PICTURE_SUFFIXES[picture]),
        &image);
}

static void make_roof_sheet(Batch *batch, RoofSheet sheet) {
    const Image image = image_new(&batch->arena, ROOF_SIZE, ROOF_SIZE);
    for (int i = 0; i < ROOF_SIZE * ROOF_SIZE; i++) {
        image.pixels[i] = roof_sheet_pixel(sheet, batch->season, batch->seed + 3, uv_of(&image, i));
    }
    save(batch, "roofs", ROOF_SHEET_NAMES[sheet], &image);
}

void buildings_make(Batch *batch) {
    const bool is_summer = batch->season == SEASON_SUMMER;
    for (int kind = 0; kind < BLOCK_SKIN_COUNT; kind++) {
        if (has_skin(batch->season, kind)) {
            make_skin(batch, kind);
        }
    }
    for (int picture = is_summer ? 0 : FLOOR_PICTURE_LITTER; picture < FLOOR_PICTURE_COUNT;
         picture++) {
        make_floor(batch, (FloorPicture)picture);
    }
    for (int style = 0; style < ROOF_STYLE_COUNT; style++) {
        for (int picture = 0; picture < ROOF_PICTURE_COUNT; picture++) {
            if (is_summer || (batch->season == SEASON_WINTER && picture != ROOF_MELT)) {
                make_roof(batch, (RoofStyle)style, (RoofPicture)picture);
            }
        }
    }
    for (int sheet = is_summer ? 0 : ROOF_LITTER; sheet < ROOF_SHEET_COUNT; sheet++) {
        make_roof_sheet(batch, (RoofSheet)sheet);
    }
}
