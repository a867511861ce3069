// The inside of a Bake, and its passes. Private to engine/terrain.
//
// A pixel is counted from the square's top left. A sample lies on every other pixel each way.
// Heights are in the map's steps.
#pragma once

#include "engine/raster/mask.h"
#include "engine/terrain/bake.h"

// The moon is in the north-east. A shadow has a crisp edge and a longer body, in hexes.
#define SHADOW_EDGE 0.15
#define SHADOW_BODY 0.3

// The ground's outlines wander from the mesh's straight edges by at most this much.
#define WANDER 0.075F

// The share of nearby cells that are water at which the shore lies.
#define SHORE 0.47F

// How far dry ground is above the waterline at the least.
#define FREEBOARD 0.1F

// The mesh at one pixel.
typedef struct Shape {
    float height, altitude, land;
    float riser, cliff;           // from 0 to 1
    float drop;                   // from 0 at the top of either to 1 at its foot
    float downhill_x, downhill_y; // a unit vector, or zero on the level
} Shape;

// Samples, which may be indexed from -margin.
typedef struct Plane {
    float *origin;
    int stride;
} Plane;

typedef enum PlaneId {
    PLANE_RELIEF,   // the stamps' height
    PLANE_DECK,     // and a bridge's
    PLANE_WETNESS,  // the share of the nearby land that is water
    PLANE_INLAND,   // the share of the nearby cells that are land
    PLANE_LIE,      // how far the mesh is above the nearby cells' mean level
    PLANE_WANDER_X, // in pixels
    PLANE_WANDER_Y,
    PLANE_MOTTLE, // broad noise, from -1 to 1
    PLANE_HEIGHT,
    PLANE_SMOOTH_ACROSS, // the height, halfway to each of its two blurs
    PLANE_AROUND_ACROSS,
    PLANE_SMOOTH,
    PLANE_AROUND,
    PLANE_LIGHT, // 1 is neutral
    PLANE_SHADE, // from 0 to 1, the shadows of what stands on the ground
    PLANE_COUNT,
} PlaneId;

enum { MOST_STAMP_WALLS = 6 };

typedef struct Stamp {
    Vec centre; // in the world's pixels
    float cosine, sine;
    float order; // a stamp laid later is a little stronger
    Terrain terrain;
    int wall_count;
    const Wall *walls[MOST_STAMP_WALLS]; // that it ends at
    int first, end;                      // the pixels that it covers of the row in hand
    float *strengths;                    // from `first`
} Stamp;

// What the stamps of one layer add up to at one pixel.
typedef struct Blend {
    float strongest;
    float weight;
    Colour colour;
    float height, unpaved;
} Blend;

// How many samples past the square each step must be known for the later ones.
typedef struct Margins {
    int light, smooth, height, mesh;
} Margins;

struct Bake {
    Arena arena; // for all that depends on the size
    const Materials *materials;
    BakeInput input;
    Baked *result;
    int pass, slice;
    int scale, size; // in pixels
    int left, top;   // in the world's pixels
    Rect land;       // the pixels that are baked, in whole samples. The rest are all backdrop
    Margins margins;
    int smooth_radius, around_radius; // in samples
    Shape *shapes;                    // that of pixel 0,0
    int shapes_stride;
    Plane planes[PLANE_COUNT];
    Image
        layers[STAMP_LAYER_COUNT]; // the stamps' colour; the ground's alpha is 0 where it is paved
    Image floors;                  // the rooms', which is clear where there is none
    uint8_t *unfloored; // for each pixel, how much of it the floors so far leave to those below
    Mask floor_mask;
    ARRAY(Stamp) stamps;                                         // by their cells, in reading order
    const Image *stamp_images[TERRAIN_COUNT][STAMP_IMAGE_COUNT]; // at this scale
    float *strengths;                                            // room for a row of every stamp
    Blend *blends; // and for a row of what they add up to
};

static inline float *plane_row(const Bake *bake, PlaneId id, int y) {
    return bake->planes[id].origin + (ptrdiff_t)y * bake->planes[id].stride;
}

// At a pixel inside the square.
static inline float plane_at_pixel(const Bake *bake, PlaneId id, int x, int y) {
    const float *upper = plane_row(bake, id, y / 2);
    const float *lower = plane_row(bake, id, (y + 1) / 2);
    return (upper[x / 2] + upper[(x + 1) / 2] + lower[x / 2] + lower[(x + 1) / 2]) * 0.25F;
}

static inline Vec bake_point(const Bake *bake, int x, int y) {
    const double pixel = 1.0 / bake->scale;
    return (Vec){(bake->left + x + 0.5) * pixel, (bake->top + y + 0.5) * pixel};
}

// The part of `area`, in steps of `pixels` pixels, that is within `reach` hexes of these points.
Rect bake_area_near(const Bake *bake, Rect area, int pixels, const Vec *points, int count,
                    double reach);

// The mesh at a pixel that has wandered by this much.
Shape bake_shape_at(const Bake *bake, int x, int y, float wander_x, float wander_y);

// Each pass fills an area, in pixels or samples.
typedef void BakePass(Bake *bake, Rect area);

BakePass pass_mesh;                                     // bake_relief.c, pixels
BakePass pass_height, pass_blur_across, pass_blur_down; // bake_relief.c, samples
BakePass pass_stamps;                                   // bake_stamps.c, pixels
BakePass pass_light, pass_shade;                        // bake_shadow.c, samples
BakePass pass_floors;                                   // bake_floors.c, pixels
BakePass pass_surface;                                  // bake_surface.c, pixels

// These two come before the first pass, and the third after the last.
void bake_store_backdrop(const Bake *bake);
void stamps_lay(Bake *bake);
void bake_store_light_and_plants(Bake *bake);
