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

// A bank begins this far from the shore.
#define BANK (-0.25F)

enum { STRIP = 128 };

// Part of a row, which is worked on in steps so that most of them can use vectors.
typedef struct Strip {
    int left, y, count;
    // The planes, at each pixel.
    float wander_x[STRIP], wander_y[STRIP], wetness[STRIP], inland[STRIP], relief[STRIP];
    float mottle[STRIP], light[STRIP], shade[STRIP];
    Shape shapes[STRIP];
    float altitude[STRIP], cliff[STRIP], land[STRIP]; // the shapes' again, side by side
    float rise[STRIP];                                // above the cell's level
    float red[STRIP], green[STRIP], blue[STRIP];      // before the light
} Strip;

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

// How far a point is outside the cell with this centre, and negative inside it.
static inline float distance_outside(Vec centre, Vec point) {
    const Vec offset = vec_sub(point, centre);
    const double across = fabs(offset.x);
    return (float)(real_max(across, across / 2 + fabs(offset.y) * real_of(HEX_ROW_PITCH)) - 0.5);
}

static inline Colour strip_colour(const Strip *strip, int i) {
    return (Colour){strip->red[i], strip->green[i], strip->blue[i]};
}

static inline void set_strip_colour(Strip *strip, int i, Colour colour) {
    strip->red[i] = colour.r;
    strip->green[i] = colour.g;
    strip->blue[i] = colour.b;
}

static inline float alpha_share(Pixel pixel) {
    return (float)(int)(pixel >> 24) / 255;
}

VECTOR_LOOP static void colour_ground(Strip *restrict strip, const Bake *bake, CellRun part) {
    const Pixel *stamped = image_row(&bake->layers[STAMP_LAYER_GROUND], strip->y);
    const Pixel *floors = image_row(&bake->floors, strip->y);
    const Vec centre = cell_centre(part.cell);
    const float climate = 1 + bake->materials->climate.dryness;
    const float line_width = 0.008F + 0.8F / (float)bake->scale;
    for (int x = part.run.first; x < part.run.end; x++) {
        const int i = x - strip->left;
        const float natural = alpha_share(stamped[x]);
        // High ground is drier, so each step up is a little yellower as well as brighter.
        const float altitude = float_clamp(strip->altitude[i], 0, MAP_HEIGHT_LIMIT);
        const float dryness =
            natural * climate * (0.5F * altitude / (altitude + 4) + 0.12F * strip->mottle[i]);
        Colour colour = colour_of(stamped[x]);
        colour = (Colour){colour.r * (1 + dryness), colour.g, colour.b * (1 - 0.6F * dryness)};
        const float line =
            float_ease(line_width, 0, -distance_outside(centre, bake_point(bake, x, strip->y)));
        colour = colour_mix(colour, OUTLINE, 0.22F * line * natural);

        // A floor hides the bumps of the ground under it, but not its steps and cliffs.
        const float floored = alpha_share(floors[x]);
        const float even = 1 + 0.07F * strip->mottle[i];
        strip->light[i] = float_mix(strip->light[i], even, floored * (1 - strip->cliff[i]));
        set_strip_colour(strip, i, colour_add(colour_of(floors[x]), colour, 1 - floored));
    }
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
            nearest = float_clamp(distance_outside(cell_centre(neighbour), point), 0, nearest);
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
static inline Colour lit(Colour colour, float light) {
    const float blue = light < 1 ? 0.22F + 0.78F * light : light;
    return (Colour){colour.r * light, colour.g * (0.7F * light + 0.3F * blue), colour.b * blue};
}

// Scree, terraces, cliffs, water and bridges, which most pixels have none of.
static Colour with_features(Colour colour, const Bake *bake, const Sheets *sheets,
                            const SurfacePoint *here, float light) {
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
    if (here->shore > BANK) {
        colour = with_water(colour, bake, sheets, here);
    }
    const Pixel deck = image_row(&bake->layers[STAMP_LAYER_DECK], here->y)[here->x];
    colour = colour_mix(colour, colour_of(deck), alpha_share(deck));
    return colour_mix(colour, dry, alpha_share(image_row(&bake->floors, here->y)[here->x]));
}

static void add_features(Strip *strip, const Bake *bake, const Sheets *sheets, CellRun part) {
    const Pixel *deck = image_row(&bake->layers[STAMP_LAYER_DECK], strip->y);
    const bool below_cliff =
        distance_below_cliff(&bake->input, part.cell, cell_centre(part.cell)) < 1;
    for (int x = part.run.first; x < part.run.end; x++) {
        const int i = x - strip->left;
        const Shape *shape = &strip->shapes[i];
        const float shore = strip->wetness[i] - SHORE;
        const bool is_level =
            shape->riser + shape->cliff == 0 && shape->altitude == (float)(int)shape->altitude;
        if (below_cliff || !is_level || shore > BANK || deck[x] != 0) {
            const SurfacePoint here = {
                x, strip->y, bake_point(bake, x, strip->y), part.cell, below_cliff, *shape, shore};
            set_strip_colour(
                strip, i,
                with_features(strip_colour(strip, i), bake, sheets, &here, strip->light[i]));
        }
    }
}

// A strip starts and ends on a sample.
VECTOR_LOOP static void read_plane(float *restrict pixels, const Bake *bake, PlaneId id,
                                   Rect strip) {
    const float *upper = plane_row(bake, id, strip.top / 2);
    const float *lower = plane_row(bake, id, strip.bottom / 2);
    for (int x = strip.left / 2; x < strip.right / 2; x++, pixels += 2) {
        pixels[0] = (upper[x] + upper[x] + lower[x] + lower[x]) * 0.25F;
        pixels[1] = (upper[x] + upper[x + 1] + lower[x] + lower[x + 1]) * 0.25F;
    }
}

static void read_planes(Strip *strip, const Bake *bake) {
    const Rect area = {strip->left, strip->y, strip->left + strip->count, strip->y + 1};
    read_plane(strip->wander_x, bake, PLANE_WANDER_X, area);
    read_plane(strip->wander_y, bake, PLANE_WANDER_Y, area);
    read_plane(strip->wetness, bake, PLANE_WETNESS, area);
    read_plane(strip->inland, bake, PLANE_INLAND, area);
    read_plane(strip->relief, bake, PLANE_RELIEF, area);
    read_plane(strip->mottle, bake, PLANE_MOTTLE, area);
    read_plane(strip->light, bake, PLANE_LIGHT, area);
    read_plane(strip->shade, bake, PLANE_SHADE, area);
}

static void read_shapes(Strip *strip, const Bake *bake, CellRun part) {
    const float level = bake_input_tile(&bake->input, part.cell).height;
    for (int x = part.run.first; x < part.run.end; x++) {
        const int i = x - strip->left;
        const Shape shape =
            bake_shape_at(bake, x, strip->y, strip->wander_x[i], strip->wander_y[i]);
        strip->shapes[i] = shape;
        strip->altitude[i] = shape.altitude;
        strip->cliff[i] = shape.cliff;
        strip->land[i] = shape.land;
        strip->rise[i] = shape.height - level;
    }
}

// The face of a cliff is kept as a peak, since nothing grows there either.
VECTOR_LOOP static void keep_heights(uint8_t *restrict heights, const Strip *restrict strip) {
    for (int i = 0; i < strip->count; i++) {
        const float shore = strip->wetness[i] - SHORE;
        const float dry = strip->rise[i] + strip->relief[i] + 9 * strip->cliff[i];
        const float height = shore > 0 ? -0.05F - 3 * shore : dry;
        heights[i] = (uint8_t)float_clamp(WATERLINE + KEPT_PER_STEP * height, 0, 255);
    }
}

VECTOR_LOOP static void keep_pixels(Pixel *restrict pixels, const Strip *restrict strip,
                                    const Bake *bake) {
    const Pixel *deck = image_row(&bake->layers[STAMP_LAYER_DECK], strip->y) + strip->left;
    const Pixel *floors = image_row(&bake->floors, strip->y) + strip->left;
    for (int i = 0; i < strip->count; i++) {
        const Colour colour = lit(strip_colour(strip, i), strip->light[i] * (1 - strip->shade[i]));
        // Land fades into the backdrop on its way down the cliff at its edge.
        const float share =
            float_ease(0, 0.9F, strip->land[i]) * float_ease(-0.1F, 0.8F, strip->inland[i]);
        const int coverage = (int)(share * 255 + 0.5F);
        const bool is_wet =
            (strip->wetness[i] > SHORE) & ((deck[i] | floors[i]) == 0) & (coverage > 200);
        const Pixel alpha =
            pixel_with_alpha(0, ((unsigned)coverage | GROUND_LOW_BITS) ^ (is_wet ? GROUND_DRY : 0));
        const unsigned shown = ground_coverage(alpha);
        pixels[i] =
            pixel_with_alpha(pixel_between(0, pixel_of(colour), shown + shown / 128), alpha >> 24);
    }
}

static void note_water_and_backdrop(Baked *result, const Strip *strip) {
    const Pixel *pixels = image_row(&result->diffuse, strip->y);
    Pixel in_all = UINT32_MAX;
    for (int x = strip->left; x < strip->left + strip->count; x++) {
        in_all &= pixels[x];
    }
    result->is_solid &= ground_coverage(in_all) == 255;
    for (int x = strip->left; x < strip->left + strip->count && !(in_all >> 24 & GROUND_DRY); x++) {
        if (!(pixels[x] >> 24 & GROUND_DRY)) {
            result->water =
                (Rect){int_min(result->water.left, x), int_min(result->water.top, strip->y),
                       int_max(result->water.right, x + 1), strip->y + 1};
        }
    }
}

static void paint_strip(Strip *strip, const Bake *bake, const Sheets *sheets) {
    Baked *result = bake->result;
    read_planes(strip, bake);
    for (Run rest = {strip->left, strip->left + strip->count}; rest.first < rest.end;) {
        const CellRun part = bake_cell_run(bake, rest, strip->y, 1);
        read_shapes(strip, bake, part);
        colour_ground(strip, bake, part);
        add_features(strip, bake, sheets, part);
        rest.first = part.run.end;
    }
    keep_heights(&result->height[strip->y * bake->size + strip->left], strip);
    keep_pixels(image_row(&result->diffuse, strip->y) + strip->left, strip, bake);
    note_water_and_backdrop(result, strip);
}

void pass_surface(Bake *bake, Rect area) {
    const Texture *textures = bake->materials->sheets;
    const int width = SHEET_HEXES * bake->scale;
    const Sheets sheets = {texture_level(&textures[SHEET_EARTH], width),
                           texture_level(&textures[SHEET_CLIFF], width),
                           texture_level(&textures[SHEET_RIPPLES], width)};
    Strip strip = {0};
    for (strip.y = area.top; strip.y < area.bottom; strip.y++) {
        for (strip.left = area.left; strip.left < area.right; strip.left += STRIP) {
            strip.count = int_min(area.right - strip.left, STRIP);
            paint_strip(&strip, bake, &sheets);
        }
    }
}
