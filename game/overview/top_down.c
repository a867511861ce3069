#include "game/overview/top_down.h"

#include "engine/platform/png_file.h"
#include "engine/terrain/backdrop.h"
#include "game/overview/heat_map.h"

// Room round the outermost centres, in hexes: for the cliff at the edge, and above for trees.
static const Vec MARGIN_BEFORE = {1.2, 2};
static const Vec MARGIN_AFTER = {1.2, 1.2};

enum {
    // It is painted in parts, so that working memory does not grow with the map.
    MOST_PART_HEXES = 48,
    MOST_PART_PIXELS = 2048,
    LARGEST_SCALE = 256,
};

static void paint_parts(Scene *scene, const State *state, const Image *sheet, Viewport view,
                        const Exposure *exposure) {
    const int side = int_min(MOST_PART_HEXES * view.scale, MOST_PART_PIXELS);
    baker_suit_still(scene->baker, view.scale);
    for (int top = 0; top < sheet->height; top += side) {
        for (int left = 0; left < sheet->width; left += side) {
            const Rect place =
                rect_intersect(image_bounds(sheet), (Rect){left, top, left + side, top + side});
            const Image part = image_part(sheet, place);
            const Viewport part_view = {view.scale,
                                        rect_shift(place, view.pixels.left, view.pixels.top)};
            scene_show_whole(scene, state, camera_of(part_view));
            scene_paint_ground(scene, &part, &part);
            if (exposure) {
                heat_paint(&part, &scene->camera, exposure);
            }
            scene_paint_above_ground(scene, !exposure);
        }
    }
}

static Vec extent_of(const Map *map) {
    return vec_add(camera_map_extent(map), vec_add(MARGIN_BEFORE, MARGIN_AFTER));
}

double top_down_scale(const Map *map, const Image *picture) {
    const Vec extent = extent_of(map);
    return real_min(real_min(picture->width / extent.x, picture->height / extent.y), LARGEST_SCALE);
}

MapPicture top_down_paint(Scene *scene, const State *state, const Image *picture,
                          const Exposure *exposure) {
    const Vec extent = extent_of(&scene->stage->level->map);
    const double wanted = top_down_scale(&scene->stage->level->map, picture);
    const int width = int_clamp((int)(extent.x * wanted + 0.5), 1, picture->width);
    const int height = int_clamp((int)(extent.y * wanted + 0.5), 1, picture->height);
    const Rect place = rect_shift((Rect){0, 0, width, height}, (picture->width - width) / 2,
                                  (picture->height - height) / 2);
    const Image map_part = image_part(picture, place);
    backdrop_paint(picture, scene->resources.ground, scene_sky(scene)->fog,
                   scene->resources.workers);

    // The ground is baked only at some scales, so it is painted at the next one up and shrunk.
    const int scale = (int)ceil(wanted / SCALE_STEP) * SCALE_STEP;
    Arena scratch = {0};
    const Image sheet =
        image_new(&scratch, (int)(extent.x * scale + 0.5), (int)(extent.y * scale + 0.5));
    const Viewport view = {scale, rect_shift(image_bounds(&sheet), (int)(-MARGIN_BEFORE.x * scale),
                                             (int)(-MARGIN_BEFORE.y * scale))};
    picture_resize(&sheet, &map_part);
    paint_parts(scene, state, &sheet, view, exposure);
    picture_resize(&map_part, &sheet);
    arena_free(&scratch);
    const double shown = (double)scale * width / sheet.width;
    return (MapPicture){*picture, vec_along((Vec){place.left, place.top}, MARGIN_BEFORE, shown),
                        shown, .unit = 1};
}
