#include "game/art/art.h"

#include "engine/platform/png_file.h"
#include "engine/system/system.h"
#include "game/asset_paths/ground_file.h"

#define USUAL_GROUND "mist"

// A picture is halved for as long as that leaves it this wide, since none is drawn much wider.
enum { WIDEST_NEEDED = 720 };

// A picture that is to be read.
typedef struct Request {
    FileRef file;
    Texture *texture;
    // For a stamp's height or mixer, in which chequers would hardly show: if it cannot be read it
    // is plain, and its diffuse is chequered.
    Texture *diffuse;
    Pixel plain;
    Arena scratch;
    Image image;
    const char *failure;
} Request;

// It gathers requests, and then shares the reading among the workers.
typedef struct Loader {
    Loop loop;
    Arena *arena;
    const char *folder;
    Report *report;  // or NULL, once it has been said that the whole folder is missing
    bool is_partial; // a picture that the folder does not have is left as it is
    ARRAY(Request) requests;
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

static void read_request(const Loop *loop, int index) {
    Request *request = &((const Loader *)loop)->requests.items[index];
    request->failure = picture_load_file(&request->scratch, request->file, &request->image);
    while (!request->failure && (request->image.width + 1) / 2 >= WIDEST_NEEDED) {
        // Many requests wait at once, so none keeps more than it needs.
        Arena smaller = {0};
        request->image = image_halved(&smaller, &request->image);
        arena_free(&request->scratch);
        request->scratch = smaller;
    }
}

static void keep_picture(Arena *arena, const Request *request) {
    const Image kept = image_new(arena, request->image.width, request->image.height);
    image_copy(&kept, &request->image, 0, 0);
    *request->texture = texture_new(arena, &kept);
}

static void use_stand_in(const Loader *loader, const Request *request) {
    if (loader->report) {
        report_file_error(loader->report, request->file.path, "cannot read this picture: %s",
                          request->failure);
        report_suggest(loader->report, "a chequered stand-in takes its place");
    }
    if (request->diffuse) {
        *request->texture = chequered(loader->arena, request->plain, request->plain);
    }
    *(request->diffuse ? request->diffuse : request->texture) = stand_in(loader->arena);
}

static void load_requests(Loader *loader, Workers *workers) {
    loader->loop.body = read_request;
    loader->loop.count = loader->requests.count;
    loop_run(workers, &loader->loop);
    for (int i = 0; i < loader->requests.count; i++) {
        Request *request = &loader->requests.items[i];
        if (request->failure) {
            use_stand_in(loader, request);
        } else {
            keep_picture(loader->arena, request);
        }
        arena_free(&request->scratch);
    }
}

static void add_request(Loader *loader, const char *subfolder, const char *name, Request request) {
    request.file =
        file_on_disk(arena_printf(loader->arena, "%s/%s/%s.png", loader->folder, subfolder, name));
    if (!loader->is_partial || file_exists(request.file)) {
        ARRAY_PUSH(loader->arena, &loader->requests, request);
    }
}

static void ask_for(Loader *loader, const char *subfolder, const char *name, Texture *texture) {
    add_request(loader, subfolder, name, (Request){.texture = texture});
}

static void ask_for_stamps(Loader *loader, const char *terrain, Texture images[STAMP_IMAGE_COUNT]) {
    for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
        add_request(loader, "terrain",
                    arena_printf(loader->arena, "%s-%s", terrain, STAMP_IMAGE_NAMES[which]),
                    (Request){.texture = &images[which],
                              .diffuse = &images[STAMP_DIFFUSE],
                              .plain = which == STAMP_MIXER ? 0xFFCCCCCCU : 0xFF000000U});
    }
}

static void ask_for_buildings(Loader *loader, Art *art) {
    for (int kind = 0; kind < BLOCK_SKIN_COUNT; kind++) {
        ask_for(loader, block_folder(kind), BLOCK_TYPES[kind].name, &art->skins[kind]);
    }
    for (int id = 0; id < FLOOR_PICTURE_COUNT; id++) {
        ask_for(loader, "floors", FLOOR_PICTURE_NAMES[id], &art->materials.floors[id]);
    }
    for (int style = 0; style < ROOF_STYLE_COUNT; style++) {
        RoofSkin *skin = &art->roofs[style];
        skin->type = &ROOF_TYPES[style];
        for (int id = 0; id < ROOF_PICTURE_COUNT; id++) {
            ask_for(
                loader, "roofs",
                arena_printf(loader->arena, "%s%s", skin->type->name, ROOF_PICTURE_SUFFIXES[id]),
                &skin->pictures[id]);
        }
    }
    for (int id = 0; id < ROOF_SHEET_COUNT; id++) {
        ask_for(loader, "roofs", ROOF_SHEET_NAMES[id], &art->roof_sheets[id]);
    }
}

static void load_pictures(Loader *loader, Art *art) {
    for (int id = 0; id < art->sprite_table.count; id++) {
        ask_for(loader, "sprites", art->sprite_table.types[id].name, &art->sprites[id]);
    }
    ask_for_buildings(loader, art);
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (TERRAIN_STYLES[terrain].name) {
            ask_for_stamps(loader, TERRAIN_STYLES[terrain].name, art->materials.stamps[terrain]);
        }
    }
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        ask_for(loader, "terrain", SHEET_NAMES[sheet], &art->materials.sheets[sheet]);
    }
    load_requests(loader, art->workers);
    for (int kind = 0; kind < WALL_BLOCK_COUNT && !loader->is_partial; kind++) {
        art->skins[BLOCK_SHELTERED + kind] = art->skins[kind];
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

const Art *art_load(Arena *arena, const char *assets_folder, Workers *workers, Report *report) {
    Art *art = ARENA_NEW(arena, Art, 1);
    art->folder = assets_folder;
    art->workers = workers;
    art->sprite_table = sprite_table_make();
    const bool has_folder = system_is_folder(assets_folder);
    if (!has_folder) {
        report_file_error(report, assets_folder, "cannot find this folder of pictures");
        report_suggest(report, "chequered stand-ins take their place");
    }
    load_pictures(
        &(Loader){.arena = arena, .folder = assets_folder, .report = has_folder ? report : NULL},
        art);
    return art_load_fonts(arena, art, report) ? art : NULL;
}

void art_load_season(Arena *arena, Art *art, Season season, Report *report) {
    const char *folder = arena_printf(arena, "%s/seasons/%s", art->folder, SEASON_NAMES[season]);
    if (season == SEASON_SUMMER) {
        return;
    }
    if (system_is_folder(folder)) {
        load_pictures(
            &(Loader){.arena = arena, .folder = folder, .report = report, .is_partial = true}, art);
    } else {
        report_file_error(report, folder, "cannot find this folder of pictures");
        report_suggest(report, "summer's take their place");
    }
}

const Texture *art_load_ground(Arena *arena, const Art *art, const Level *level, Report *report) {
    Loader loader = {.arena = arena, .folder = art->folder, .report = report};
    const FileRef file = level->ground.length > 0
                             ? ground_file_find(arena, art->folder, level, report)
                             : (FileRef){0};
    Texture *texture = ARENA_NEW(arena, Texture, 1);
    if (level->ground.length == 0) {
        loader.report = system_is_folder(art->folder) ? report : NULL;
        ask_for(&loader, "ground", USUAL_GROUND, texture);
    } else if (file.path) {
        ARRAY_PUSH(arena, &loader.requests, (Request){file, .texture = texture});
    } else {
        *texture = stand_in(arena);
    }
    load_requests(&loader, NULL);
    return texture;
}
