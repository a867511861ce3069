#include "engine/terrain/bake.h"

#include "engine/paint/shapes.h"
#include "engine/terrain/foreground.h"
#include "engine/terrain/surface.h"

// The moon is in the north-east. A shadow has a crisp edge and a longer, softer body.
#define SHADOW_EDGE 0.12
#define SHADOW_BODY 0.3

static const Colour SHADOW = {8, 14, 28};

// The relief of a piece, and of the margin to its north and east that can shade it.
typedef struct ReliefMap {
    const Relief *origin; // of the piece's top left pixel
    int stride;
    int scale;
} ReliefMap;

static int margin_at(int scale) {
    return (int)(SHADOW_BODY * scale) + 1;
}

Relief *bake_scratch_new(Arena *arena, int size, int scale) {
    const int side = size + margin_at(scale);
    return ARENA_NEW(arena, Relief, side * side);
}

static Vec pixel_centre(int x, int y, int scale) {
    return (Vec){(x + 0.5) / scale, (y + 0.5) / scale};
}

static ReliefMap survey(const Land *land, const Image *image, int left, int top, Relief *scratch) {
    const int scale = land->sprites->scale;
    const int margin = margin_at(scale);
    const int stride = image->width + margin;
    Patch patch = {0};
    for (int y = 0; y < image->height + margin; y++) {
        for (int x = 0; x < stride; x++) {
            scratch[y * stride + x] =
                land_relief(land, &patch, pixel_centre(left + x, top + y - margin, scale));
        }
    }
    return (ReliefMap){scratch + (ptrdiff_t)margin * stride, stride, scale};
}

// How much higher the ground is, this many pixels toward the moon.
static double rise_toward_moon(const ReliefMap *map, const Relief *here, int pixels) {
    return here[(ptrdiff_t)pixels * (1 - map->stride)].height - here->height;
}

static double moonlight(const ReliefMap *map, const Relief *here) {
    const double slope = rise_toward_moon(map, here, 1) * map->scale;
    const double edge = rise_toward_moon(map, here, (int)(SHADOW_EDGE * map->scale));
    const double body = rise_toward_moon(map, here, (int)(SHADOW_BODY * map->scale));
    const double shadow = 0.14 * real_ease(0.1, 0.9, edge) + 0.26 * real_ease(0.1, 1.6, body);
    const double altitude = 1 + 0.6 * here->height / (here->height + 3);
    return altitude * (1 + here->exposure) * (1 - shadow) *
           (1 - real_clamp(slope * 0.03, -0.25, 0.22));
}

static void paint_ground(const Land *land, const Image *image, int left, int top, Relief *scratch) {
    const ReliefMap map = survey(land, image, left, top, scratch);
    Patch patch = {0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Relief *here = map.origin + (ptrdiff_t)y * map.stride + x;
            const Vec point = pixel_centre(left + x, top + y, map.scale);
            image_row(image, y)[x] =
                pixel_of(surface_colour(land, &patch, point, *here, moonlight(&map, here)));
        }
    }
}

static void paint_plant(const Land *land, const Image *image, Vec origin, const Plant *plant) {
    const int scale = land->sprites->scale;
    const Vec foot = vec_sub(vec_scale(plant->position, scale), origin);
    if (plant->upright) {
        const double size =
            SPRITE_TYPES[plant->sprite].width * sprite_variant_size(plant->variant) * scale;
        paint_blot(image, vec_add(foot, (Vec){-0.2 * size, 0.12 * size}),
                   (Vec){0.8 * size, 0.6 * size}, SHADOW, 0.6);
    } else {
        Shade shade = SHADE_PLAIN;
        shade.tint = colour_scale(shade.tint, plant->brightness);
        sprite_draw(land->sprites, image, plant->sprite, plant->variant, foot, shade);
    }
}

static void paint_plants(const Land *land, const Image *image, int left, int top) {
    const int scale = land->sprites->scale;
    const Vec reach = {PLANT_REACH, PLANT_REACH};
    const CellRange cells = land_cells_in(
        vec_sub(pixel_centre(left, top, scale), reach),
        vec_add(pixel_centre(left + image->width, top + image->height, scale), reach));
    for (int row = cells.first.row; row <= cells.last.row; row++) {
        for (int col = cells.first.col; col <= cells.last.col; col++) {
            Plant plants[MOST_PLANTS];
            const int count = foreground_plants(land, (Cell){col, row}, plants);
            for (int i = 0; i < count; i++) {
                paint_plant(land, image, (Vec){left, top}, &plants[i]);
            }
        }
    }
}

static void mark_cover(const Land *land, const Image *image, int left, int top) {
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            const Point point = vec_to_point(pixel_centre(left + x, top + y, land->sprites->scale));
            const bool hides = map_terrain(land->map, hex_at(point))->hides;
            const Pixel flags = GROUND_PLAIN | GROUND_UNLIT | (hides ? 0 : GROUND_IN_THE_OPEN);
            row[x] = flags << 24 | (row[x] & 0xFFFFFFU);
        }
    }
}

void bake_ground(const Land *land, const Image *image, int left, int top, Relief *scratch) {
    paint_ground(land, image, left, top, scratch);
    paint_plants(land, image, left, top);
    mark_cover(land, image, left, top);
}
