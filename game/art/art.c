#include "game/art/art.h"

#include "engine/platform/png_file.h"
#include "engine/system/system.h"
#include "game/asset_paths/ground_file.h"

#define USUAL_GROUND "mist"

// A picture is halved for as long as that leaves it this wide, since none is drawn much wider.
enum { WIDEST_NEEDED = 720 };

typedef struct Loader {
    Arena *arena;
    const char *folder;
    Report *report;  // or NULL, once it has been said that the whole folder is missing
    bool is_partial; // a picture that the folder does not have is left as it is
} Loader;

static Texture chequered(Arena *arena, Pixel first, Pixel second) {
    enum { SIZE = 64, SQUARE = 8 };
    const Image image = image_new(arena, SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE; i++) {
        image.pixels[i] = (i % SIZE / SQUARE + i / SIZE / SQUARE) % 2 ? first : second;
    }
    return texture_new(arena, &image);
}

static Texture stand_in(Arena *arena) {
    return chequered(arena, 0xFFFF00FFU, 0xFF202020U);
}

static bool load_file(const Loader *loader, const char *path, Texture *texture) {
    Arena scratch = {0};
    Image image = {0};
    const char *failure = picture_load(&scratch, path, &image);
    if (failure && loader->report) {
        report_file_error(loader->report, path, "cannot read this picture: %s", failure);
        report_suggest(loader->report, "a chequered stand-in takes its place");
    }
    if (failure) {
        *texture = stand_in(loader->arena);
    } else {
        while ((image.width + 1) / 2 >= WIDEST_NEEDED) {
            image = image_halved(&scratch, &image);
        }
        const Image kept = image_new(loader->arena, image.width, image.height);
        image_copy(&kept, &image, 0, 0);
        *texture = texture_new(loader->arena, &kept);
    }
    arena_free(&scratch);
    return !failure;
}

static bool load(const Loader *loader, const char *subfolder, const char *name, Texture *texture) {
    const char *path = arena_printf(loader->arena, "%s/%s/%s.png", loader->folder, subfolder, name);
    return (loader->is_partial && !system_exists(path)) || load_file(loader, path, texture);
}

// Chequers in a height or a mixer would hardly show, so the diffuse stands in for any of the three.
static void load_stamps(const Loader *loader, const char *terrain,
                        Texture images[STAMP_IMAGE_COUNT]) {
    for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
        const char *name = arena_printf(loader->arena, "%s-%s", terrain, STAMP_IMAGE_NAMES[which]);
        if (!load(loader, "terrain", name, &images[which])) {
            const Pixel plain = which == STAMP_MIXER ? 0xFFCCCCCCU : 0xFF000000U;
            images[which] = chequered(loader->arena, plain, plain);
            images[STAMP_DIFFUSE] = stand_in(loader->arena);
        }
    }
}

static void load_buildings(const Loader *loader, Art *art) {
    for (int kind = 0; kind < BLOCK_SKIN_COUNT; kind++) {
        load(loader, block_folder(kind), BLOCK_TYPES[kind].name, &art->skins[kind]);
    }
    for (int kind = 0; kind < WALL_BLOCK_COUNT && !loader->is_partial; kind++) {
        art->skins[BLOCK_SHELTERED + kind] = art->skins[kind];
    }
    for (int id = 0; id < FLOOR_PICTURE_COUNT; id++) {
        load(loader, "floors", FLOOR_PICTURE_NAMES[id], &art->materials.floors[id]);
    }
    for (int style = 0; style < ROOF_STYLE_COUNT; style++) {
        RoofSkin *skin = &art->roofs[style];
        skin->type = &ROOF_TYPES[style];
        for (int id = 0; id < ROOF_PICTURE_COUNT; id++) {
            load(loader, "roofs",
                 arena_printf(loader->arena, "%s%s", skin->type->name, ROOF_PICTURE_SUFFIXES[id]),
                 &skin->pictures[id]);
        }
    }
    for (int id = 0; id < ROOF_SHEET_COUNT; id++) {
        load(loader, "roofs", ROOF_SHEET_NAMES[id], &art->roof_sheets[id]);
    }
}

static void load_pictures(const Loader *loader, Art *art) {
    for (int id = 0; id < art->sprite_table.count; id++) {
        load(loader, "sprites", art->sprite_table.types[id].name, &art->sprites[id]);
    }
    load_buildings(loader, art);
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (TERRAIN_STYLES[terrain].name) {
            load_stamps(loader, TERRAIN_STYLES[terrain].name, art->materials.stamps[terrain]);
        }
    }
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        load(loader, "terrain", SHEET_NAMES[sheet], &art->materials.sheets[sheet]);
    }
}

// An installed game has its own copy of the font that was found when configuring.
static Font *load_font(Arena *arena, const char *assets_folder, const char *found,
                       Fallbacks *fallbacks, Report *report) {
    const char *folder = arena_printf(arena, "%s/fonts", assets_folder);
    const char *copy = arena_printf(arena, "%s/%.*s", folder, TEXT_ARG(system_file_name(found)));
    const bool is_copied =
        system_exists(copy) || (system_is_folder(folder) && !system_exists(found));
    const char *path = is_copied ? copy : found;
    const char *failure = NULL;
    Font *font = font_load(arena, path, fallbacks, &failure);
    if (!font) {
        report_file_error(report, path, "cannot read this font: %s", failure);
        report_suggest(report, "%s",
                       is_copied ? "install Nightjar again"
                                 : "install the font again, or run CMake again to find another");
    }
    return font;
}

bool art_load_fonts(Arena *arena, Art *art, Report *report) {
    Fallbacks *fallbacks = fallbacks_new(arena);
    Font *title = load_font(arena, art->folder, NIGHTJAR_TITLE_FONT, fallbacks, report);
    Font *text = load_font(arena, art->folder, NIGHTJAR_TEXT_FONT, fallbacks, report);
    art->title_font = title ? title : text;
    art->text_font = text ? text : title;
    return art->text_font != NULL;
}

const Art *art_load(Arena *arena, const char *assets_folder, Report *report) {
    Art *art = ARENA_NEW(arena, Art, 1);
    art->folder = assets_folder;
    art->sprite_table = sprite_table_make();
    const bool has_folder = system_is_folder(assets_folder);
    if (!has_folder) {
        report_file_error(report, assets_folder, "cannot find this folder of pictures");
        report_suggest(report, "chequered stand-ins take their place");
    }
    load_pictures(&(Loader){arena, assets_folder, .report = has_folder ? report : NULL}, art);
    return art_load_fonts(arena, art, report) ? art : NULL;
}

void art_load_season(Arena *arena, Art *art, Season season, Report *report) {
    const char *folder = arena_printf(arena, "%s/seasons/%s", art->folder, SEASON_NAMES[season]);
    if (season == SEASON_SUMMER) {
        return;
    }
    if (system_is_folder(folder)) {
        load_pictures(&(Loader){arena, folder, report, .is_partial = true}, art);
    } else {
        report_file_error(report, folder, "cannot find this folder of pictures");
        report_suggest(report, "summer's take their place");
    }
}

const Texture *art_load_ground(Arena *arena, const Art *art, const Level *level, Report *report) {
    const Loader loader = {arena, art->folder,
                           .report = system_is_folder(art->folder) ? report : NULL};
    const char *path =
        level->ground.length > 0 ? ground_file_find(arena, art->folder, level, report) : NULL;
    Texture *texture = ARENA_NEW(arena, Texture, 1);
    if (level->ground.length == 0) {
        load(&loader, "ground", USUAL_GROUND, texture);
    } else if (path) {
        load_file(&(Loader){arena, art->folder, .report = report}, path, texture);
    } else {
        *texture = stand_in(arena);
    }
    return texture;
}
