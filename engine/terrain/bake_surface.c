// The pass that puts each pixel together: ground, slopes, water last, and then the light.
#include "engine/terrain/bake_internal.h"

static const Colour OUTLINE = {30, 36, 40};
static const Colour FOAM = {196, 224, 236};

// What the water's own colour is multiplied by, in 255ths, at the shore and far from it.
static const Colour SHALLOWS = {380, 370, 300};
static const Colour DEPTHS = {170, 180, 215};

// A step of height, in the units of the kept height.
#define KEPT_PER_STEP 64

// Fallen stones lie up to this far from the middle of a cliff, on its lower side.
#define SCREE_REACH 0.42F

// What is known of the pixel in hand.
typedef struct SurfacePoint {
    int x, y;
    Vec point;
    Cell cell;
    bool below_cliff; // its cell is
    Shape shape;
    float shore; // above 0 in the water, and about a half in the middle of a lake
} SurfacePoint;

typedef struct Sheets {
    const Image *earth, *cliff, *ripples;
} Sheets;

static Colour sheet_at(const Image *sheet, Vec point) {
    return colour_of(image_sample_tiled(sheet, vec_scale(point, 1.0 / SHEET_HEXES)));
}

// How far a point is outside a cell, and negative inside it.
static float distance_outside(Cell cell, Vec point) {
    const Vec offset = vec_sub(point, cell_centre(cell));
    const double across = fabs(offset.x);
    return (float)(real_max(across, across / 2 + fabs(offset.y) * real_of(HEX_ROW_PITCH)) - 0.5);
}

static Colour ground_colour(const Bake *bake, const SurfacePoint *here) {
    const Pixel stamped = image_row(&bake->layers[STAMP_LAYER_GROUND], here->y)[here->x];
    const float natural = (float)(stamped >> 24) / 255;
    // High ground is drier, so each step up is a little yellower as well as brighter.
    const float altitude = float_clamp(here->shape.altitude, 0, MAP_HEIGHT_LIMIT);
    const float dryness = natural * (1 + bake->materials->climate.dryness) *
                          (0.5F * altitude / (altitude + 4) +
                           0.12F * plane_at_pixel(bake, PLANE_MOTTLE, here->x, here->y));
    Colour colour = colour_of(stamped);
    colour = (Colour){colour.r * (1 + dryness), colour.g, colour.b * (1 - 0.6F * dryness)};
    const float line = float_ease(0.008F + 0.8F / (float)bake->scale, 0,
                                  -distance_outside(here->cell, here->point));
    return colour_mix(colour, OUTLINE, 0.22F * line * natural);
}

// From -1 to 1, how much a slope looks toward the moon.
static float facing(const Shape *shape) {
    return 0.707F * (shape->downhill_x - shape->downhill_y);
}

// Worn treads, each with a lip that catches the light and earth in the shadow under it.
static Colour with_terraces(Colour ground, const Sheets *sheets, const SurfacePoint *here,
                            float sloping) {
    const Shape *shape = &here->shape;
    const Colour earth = sheet_at(sheets->earth, here->point);
    const Colour face = colour_scale(colour_mix(earth, ground, 0.15), 0.72F + 0.1F * facing(shape));
    const float bare = float_ease(0.05F, 0.45F, shape->drop + (earth.g - 90) * 0.01F);
    const Colour tread = colour_mix(ground, colour_scale(earth, 1.35), 0.3F * sloping);
    return colour_mix(tread, colour_mix(colour_scale(tread, 1.25), face, bare), shape->riser);
}

// From a point in a cell, or 1 if the cell is below none.
static float distance_below_cliff(const BakeInput *input, Cell cell, Vec point) {
    float nearest = 1;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Cell neighbour = hex_neighbour(cell, (HexSide)side);
        if (bake_input_tile(input, neighbour).height > bake_input_tile(input, cell).height + 1) {
            nearest = float_clamp(distance_outside(neighbour, point), 0, nearest);
        }
    }
    return nearest;
}

// Sight from below ends halfway up a cliff, so it is the stones at its foot that show it best.
// The palest of the sheet's reach furthest.
static Colour with_scree(Colour ground, const Sheets *sheets, const SurfacePoint *here,
                         float distance) {
    const Colour rock = sheet_at(sheets->cliff, here->point);
    const float reach = float_clamp(0.16F + (rock.g - 105) * 0.005F, 0.14F, SCREE_REACH - 0.02F);
    return colour_mix(ground, colour_scale(rock, 1.35),
                      float_ease(reach + 0.02F, reach - 0.02F, distance));
}

// The sheet is drawn out down the face, into ribs that darken toward the foot, under an overhang
// of turf. Most of `light` is undone, or faces would be white to the moon and black from it.
static Colour with_cliff(Colour ground, const Sheets *sheets, const SurfacePoint *here,
                         float light) {
    const Shape *shape = &here->shape;
    const Vec downhill = {shape->downhill_x, shape->downhill_y};
    const Colour rock =
        sheet_at(sheets->cliff, vec_along(here->point, downhill, -0.23 * shape->drop));
    const float depth = shape->drop + (rock.g - 110) * 0.003F;
    const float shade =
        float_mix(1.35F, 0.3F, shape->drop) * (0.45F + 0.55F * float_ease(0.1F, 0.3F, depth));
    const Colour face =
        colour_scale(rock, shade * (1 + 0.15F * facing(shape)) / (0.1F + 0.9F * light));
    return colour_mix(ground, face, shape->cliff * float_ease(0.05F, 0.1F, depth));
}

// From 0 to 1, how much water here is falling.
static float falling(const SurfacePoint *here) {
    return here->shape.cliff + 0.4F * here->shape.riser;
}

static Colour with_water(Colour colour, const Bake *bake, const Sheets *sheets,
                         const SurfacePoint *here) {
    const Colour earth = sheet_at(sheets->earth, here->point);
    const float shore = here->shore;
    const float ragged = (earth.g - 90) * 0.002F;
    const Colour bank = colour_scale(earth, 1.15F - 0.55F * float_ease(-0.09F, 0.01F, shore));
    colour = colour_mix(colour, bank,
                        float_ease(-0.17F, -0.11F, shore + ragged) * (1 - here->shape.cliff));
    if (shore < -0.02F) {
        return colour;
    }
    const Colour depth = colour_mix(SHALLOWS, DEPTHS, float_ease(-0.05F, 0.36F, shore));
    const Pixel stamped = image_row(&bake->layers[STAMP_LAYER_WATER], here->y)[here->x];
    Colour water = colour_tint(colour_of(stamped), depth);
    water = colour_mix(water, earth, 0.4F * float_ease(0.1F, 0, shore));
    if (falling(here) > 0) {
        const Vec downhill = {here->shape.downhill_x, here->shape.downhill_y};
        const Vec streak = {vec_cross(downhill, vec_sub(here->point, cell_centre(here->cell))) *
                                2.5,
                            0.06 * here->shape.drop};
        const float froth = float_ease(60, 170, sheet_at(sheets->ripples, streak).g);
        water = colour_mix(water, FOAM,
                           falling(here) * (0.1F + 0.45F * here->shape.drop + 0.45F * froth));
    }
    return colour_mix(colour, water, float_ease(-0.015F, 0.015F, shore));
}

// Shadows keep more of their blue, as they do under a night sky.
static Colour lit(Colour colour, float light) {
    const float blue = light < 1 ? 0.22F + 0.78F * light : light;
    return (Colour){colour.r * light, colour.g * (0.7F * light + 0.3F * blue), colour.b * blue};
}

// Land fades into the backdrop on its way down the cliff at its edge.
static unsigned coverage_at(const Bake *bake, const SurfacePoint *here) {
    const float inland = plane_at_pixel(bake, PLANE_INLAND, here->x, here->y);
    const float coverage = float_ease(0, 0.9F, here->shape.land) * float_ease(-0.1F, 0.8F, inland);
    return (unsigned)(coverage * 255 + 0.5F);
}

// The face of a cliff is kept as a peak, since nothing grows there either.
static uint8_t kept_height(const Bake *bake, const SurfacePoint *here) {
    const float level = bake_input_tile(&bake->input, here->cell).height;
    const float dry =
        here->shape.height - level + plane_at_pixel(bake, PLANE_RELIEF, here->x, here->y);
    const float height = here->shore > 0 ? -0.05F - 3 * here->shore : dry + 9 * here->shape.cliff;
    return (uint8_t)float_clamp(WATERLINE + KEPT_PER_STEP * height, 0, 255);
}

static void paint_pixel(const Bake *bake, const Sheets *sheets, const SurfacePoint *here) {
    const int x = here->x;
    const int y = here->y;
    const Pixel floor = image_row(&bake->floors, y)[x];
    const float floored = (float)(floor >> 24) / 255;
    float light = plane_at_pixel(bake, PLANE_LIGHT, x, y);
    Colour colour = ground_colour(bake, here);
    if (floored > 0) {
        // A floor hides the bumps of the ground under it, but not its steps and cliffs.
        const float even = 1 + 0.07F * plane_at_pixel(bake, PLANE_MOTTLE, x, y);
        light = float_mix(light, even, floored * (1 - here->shape.cliff));
        colour = colour_add(colour_of(floor), colour, 1 - floored);
    }
    const float to_cliff = here->below_cliff
                               ? distance_below_cliff(&bake->input, here->cell, here->point)
                               : SCREE_REACH;
    if (to_cliff < SCREE_REACH) {
        colour = with_scree(colour, sheets, here, to_cliff);
    }
    const float off_level =
        fabsf(here->shape.altitude - (float)real_floor(here->shape.altitude + 0.5));
    const float sloping = float_ease(0.01F, 0.15F, off_level) * (1 - here->shape.cliff);
    if (sloping + here->shape.riser > 0) {
        colour = with_terraces(colour, sheets, here, sloping);
    }
    if (here->shape.cliff > 0) {
        colour = with_cliff(colour, sheets, here, light);
    }
    const Colour dry = colour;
    if (here->shore > -0.25F) {
        colour = with_water(colour, bake, sheets, here);
    }
    const Pixel deck = image_row(&bake->layers[STAMP_LAYER_DECK], y)[x];
    colour = colour_mix(colour, colour_of(deck), (float)(deck >> 24) / 255);
    colour = colour_mix(colour, dry, floored);
    colour = lit(colour, light * (1 - plane_at_pixel(bake, PLANE_SHADE, x, y)));

    const unsigned coverage = coverage_at(bake, here);
    const bool wet = here->shore > 0 && deck == 0 && floor == 0 && coverage > 200;
    const Pixel alpha = pixel_with_alpha(0, (coverage | GROUND_LOW_BITS) ^ (wet ? GROUND_DRY : 0));
    const Pixel seen =
        pixel_between(0, pixel_of(colour), ground_coverage(alpha) + ground_coverage(alpha) / 128U);

    Baked *result = bake->result;
    image_row(&result->diffuse, y)[x] = pixel_with_alpha(seen, alpha >> 24);
    result->height[y * bake->size + x] = kept_height(bake, here);
    result->is_solid &= ground_coverage(alpha) == 255;
    if (wet) {
        result->water = (Rect){int_min(result->water.left, x), int_min(result->water.top, y),
                               int_max(result->water.right, x + 1), y + 1};
    }
}

void pass_surface(Bake *bake, Rect area) {
    const Texture *textures = bake->materials->sheets;
    const int width = SHEET_HEXES * bake->scale;
    const Sheets sheets = {texture_level(&textures[SHEET_EARTH], width),
                           texture_level(&textures[SHEET_CLIFF], width),
                           texture_level(&textures[SHEET_RIPPLES], width)};
    for (int y = area.top; y < area.bottom; y++) {
        SurfacePoint here = {.y = y, .cell = bake->input.cells.first};
        for (int x = area.left; x < area.right; x++) {
            here.x = x;
            here.point = bake_point(bake, x, y);
            const Cell cell = hex_at(vec_to_point(here.point));
            if (!cell_equal(cell, here.cell)) {
                here.cell = cell;
                here.below_cliff = distance_below_cliff(&bake->input, cell, cell_centre(cell)) < 1;
            }
            here.shape = bake_shape_at(bake, x, y, plane_at_pixel(bake, PLANE_WANDER_X, x, y),
                                       plane_at_pixel(bake, PLANE_WANDER_Y, x, y));
            here.shore = plane_at_pixel(bake, PLANE_WETNESS, x, y) - SHORE;
            paint_pixel(bake, &sheets, &here);
        }
    }
}
