#include "game/art/prop_pictures.h"

#include "engine/platform/png_file.h"
#include "engine/system/system.h"
#include "game/art/prop_stand_in.h"
#include "game/art/white_paper.h"
#include "game/asset_paths/prop_file.h"

// A picture is halved for as long as that leaves it this many pixels to a hex.
enum { FINEST_NEEDED = 150 };

// Fainter pixels than this are margin: many programs leave some behind their eraser.
enum { FAINTEST_ALPHA = 8 };

// A flat picture reaches this many hexes past its footprint, so that two that meet leave no seam.
#define BLEED 0.015

typedef struct Files {
    Image frames[MOST_PROP_FRAMES];
    int count;
    Image snow; // or empty
} Files;

static Rect painted_part(const Image *image) {
    Rect part = {0};
    for (int y = 0; y < image->height; y++) {
        const Pixel *row = image_row(image, y);
        Rect run = {0, y, image->width, y + 1};
        while (run.left < run.right && row[run.left] >> 24 < FAINTEST_ALPHA) {
            run.left++;
        }
        while (run.left < run.right && row[run.right - 1] >> 24 < FAINTEST_ALPHA) {
            run.right--;
        }
        part = rect_union(part, run);
    }
    return part;
}

// A flat picture may be white to its edges on purpose.
static const char *read_picture(Arena *arena, FileRef file, const PropKind *kind, Image *picture) {
    const char *failure = picture_load_file(arena, file, picture);
    if (!failure && kind->play != PROP_FLAT) {
        white_paper_clear(picture);
    }
    return !failure && rect_is_empty(painted_part(picture)) ? "it is blank" : failure;
}

bool prop_pictures_read_own(Arena *arena, const Level *level, const OwnKind *own, Image *picture,
                            Report *report) {
    const FileRef file = prop_file_find(arena, level, own);
    const char *failure = file.path ? read_picture(arena, file, &own->kind, picture) : NULL;
    if (!file.path) {
        prop_file_warn_missing(level, own, report);
    } else if (failure) {
        prop_file_warn_unreadable(level, own, file.path, failure, report);
    }
    return file.path && !failure;
}

static bool is_read(const char *path, const char *failure, Report *report) {
    if (failure) {
        report_file_error(report, path, "cannot read this picture: %s", failure);
        report_suggest(report, "the prop is drawn without it");
    }
    return !failure;
}

// One of another size was made for a picture that has since been replaced.
static bool read_matching(Arena *arena, const char *path, const Image *first, Image *picture,
                          Report *report) {
    Image read = {0};
    const bool matches = system_exists(path) &&
                         is_read(path, picture_load(arena, path, &read), report) &&
                         read.width == first->width && read.height == first->height;
    *picture = matches ? read : (Image){0};
    return matches;
}

static Files read_assets(Arena *arena, PropSource source, bool with_snow, Report *report) {
    const char *name = source.kind->name;
    const char *season = arena_printf(arena, "%s/seasons/%s", source.assets_folder,
                                      SEASON_NAMES[source.level->season]);
    const bool is_seasonal = system_exists(arena_printf(arena, "%s/props/%s.png", season, name));
    const char *stem =
        arena_printf(arena, "%s/props/%s", is_seasonal ? season : source.assets_folder, name);
    const char *path = arena_printf(arena, "%s.png", stem);
    Files files = {.count = 0};
    // That the whole folder is missing has been said already.
    if (!system_is_folder(source.assets_folder) ||
        !is_read(path, read_picture(arena, file_on_disk(path), source.kind, files.frames),
                 report)) {
        return files;
    }
    files.count = 1;
    while (files.count < MOST_PROP_FRAMES &&
           read_matching(arena, arena_printf(arena, "%s-%d.png", stem, files.count + 1),
                         files.frames, &files.frames[files.count], report)) {
        files.count++;
    }
    if (with_snow) {
        read_matching(arena, arena_printf(arena, "%s/snow/%s.png", season, name), files.frames,
                      &files.snow, report);
    }
    return files;
}

// How far a footprint reaches from its middle, east and south.
static Vec reach_of(const PropKind *kind, int facing) {
    Point corners[MOST_PROP_CORNERS];
    return vec_of(polygon_box(prop_outline(&(Prop){kind, .facing = facing}, corners)).max);
}

// It covers the footprint, since whatever blocks must show. It keeps its shape when it faces south,
// if that is tall enough, and rises as far above the footprint whichever way it faces.
static PropArea area_of_plain_picture(const PropKind *kind, int facing, Rect part) {
    const Vec unturned = reach_of(kind, PROP_FACING_SOUTH);
    const double height = 2 * unturned.x * (part.bottom - part.top) / (part.right - part.left);
    const double rise = real_clamp(height - 2 * unturned.y, 0, TALLEST_PROP_PICTURE);
    const Vec reach = reach_of(kind, facing);
    return (PropArea){{-reach.x, -reach.y - rise}, {2 * reach.x, 2 * reach.y + rise}};
}

static void lay_over(const Image *picture, const Image *layer) {
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Pixel top = image_row(layer, y)[x];
            Pixel *under = &image_row(picture, y)[x];
            *under = top + pixel_between(*under, 0, (top >> 24) + (top >> 31));
        }
    }
}

// `snow` is NULL, or as large as the picture.
static Texture cut_out(Arena *arena, const Image *picture, const Image *snow, Rect part, Vec size) {
    Arena scratch = {0};
    const Image whole = image_part(picture, part);
    Image cut = image_new(&scratch, whole.width, whole.height);
    image_copy(&cut, &whole, 0, 0);
    if (snow) {
        const Image layer = image_part(snow, part);
        lay_over(&cut, &layer);
    }
    while (cut.width > 2 * FINEST_NEEDED * size.x && cut.height > 2 * FINEST_NEEDED * size.y) {
        cut = image_halved(&scratch, &cut);
    }
    const Image kept = image_new(arena, cut.width, cut.height);
    image_copy(&kept, &cut, 0, 0);
    arena_free(&scratch);
    return texture_new(arena, &kept);
}

// `views` is as prop_sheet_views gives it.
static PropView view_of(Arena *arena, const PropKind *kind, int facing, const Image *picture,
                        const Image *snow, int views) {
    PropArea area = prop_sheet_cell(kind);
    Rect part = image_bounds(picture);
    if (kind->play == PROP_FLAT) {
        area = (PropArea){vec_sub(area.corner, (Vec){BLEED, BLEED}),
                          vec_add(area.size, (Vec){2 * BLEED, 2 * BLEED})};
    } else if (views == 0) {
        part = painted_part(picture);
        area = area_of_plain_picture(kind, facing, part);
    } else {
        const int view = facing % views;
        const Rect cell = {picture->width * view / views, 0, picture->width * (view + 1) / views,
                           picture->height};
        const Image in_cell = image_part(picture, cell);
        const Vec pixel = {area.size.x / in_cell.width, area.size.y / in_cell.height};
        part = rect_intersect(rect_grow(painted_part(&in_cell), 1), image_bounds(&in_cell));
        area = (PropArea){vec_add(area.corner, (Vec){part.left * pixel.x, part.top * pixel.y}),
                          {(part.right - part.left) * pixel.x, (part.bottom - part.top) * pixel.y}};
        part = rect_shift(part, cell.left, 0);
    }
    return (PropView){cut_out(arena, picture, snow, part, area.size), .area = area};
}

static PropView *views_of(Arena *arena, PropSource source, const Files *files, int look) {
    const PropKind *kind = source.kind;
    const int facing = kind->play == PROP_FLAT ? PROP_FACING_SOUTH : look % PROP_FACINGS;
    const Image *snow = look >= PROP_FACINGS && files->snow.pixels ? &files->snow : NULL;

    PropView *views = ARENA_NEW(arena, PropView, int_max(files->count, 1));
    for (int i = 0; i < files->count; i++) {
        const Image *picture = &files->frames[i];
        views[i] = view_of(arena, kind, facing, picture, snow, prop_sheet_views(kind, picture));
    }
    if (files->count == 0) {
        Arena scratch = {0};
        const Image stand_in = prop_stand_in_paint(&scratch, kind, facing);
        views[0] = view_of(arena, kind, facing, &stand_in, NULL, 1);
        arena_free(&scratch);
    }
    return views;
}

PropPictures prop_pictures_load(Arena *arena, PropSource source, uint32_t wanted, Report *report) {
    Arena scratch = {0};
    Files files = {.count = 0};
    if (!source.own) {
        files = read_assets(&scratch, source, wanted >> PROP_FACINGS != 0, report);
    } else if (prop_pictures_read_own(&scratch, source.level, source.own, files.frames, report)) {
        files.count = 1;
    }
    PropPictures pictures = {.frames = int_max(files.count, 1)};
    // A flat kind's facings all share one picture.
    const PropView *unturned[2] = {NULL, NULL};
    for (int look = 0; look < PROP_LOOKS; look++) {
        if (wanted >> look & 1 && source.kind->play != PROP_FLAT) {
            pictures.looks[look] = views_of(arena, source, &files, look);
        } else if (wanted >> look & 1) {
            const PropView **shared = &unturned[look / PROP_FACINGS];
            *shared = *shared ? *shared : views_of(arena, source, &files, look);
            pictures.looks[look] = ARENA_NEW(arena, PropView, pictures.frames);
            for (int i = 0; i < pictures.frames; i++) {
                pictures.looks[look][i] = (*shared)[i];
                pictures.looks[look][i].turn = prop_sheet_turn(look % PROP_FACINGS);
            }
        }
    }
    arena_free(&scratch);
    return pictures;
}
