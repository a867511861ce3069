// The inside of a Bake, and its passes. Private to engine/terrain.
//
// A pixel is counted from the square's top left. A sample lies on every other pixel each way.
// Heights are in the map's steps.
#pragma once

#include "engine/raster/mask.h"
#include "engine/terrain/bake.h"
#include "engine/terrain/noise.h"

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

// What the stamps of one layer add up to along a row. Each is indexed by pixel, from -margin.
typedef struct Blend {
    float *strongest;
    float *weight;
    float *red, *green, *blue;
    float *height, *unpaved;
} Blend;

// Some of a row's pixels or samples.
typedef struct Run {
    int first, end;
} Run;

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
    Blend blends[STAMP_LAYER_COUNT]; // and for a row of what they add up to
};

static inline float *plane_row(const Bake *bake, PlaneId id, int y) {
    return bake->planes[id].origin + (ptrdiff_t)y * bake->planes[id].stride;
}

static inline Vec bake_point(const Bake *bake, int x, int y) {
    const double pixel = 1.0 / bake->scale;
    return (Vec){(bake->left + x + 0.5) * pixel, (bake->top + y + 0.5) * pixel};
}

// The part of `area`, in steps of `pixels` pixels, that is within `reach` hexes of these points.
Rect bake_area_near(const Bake *bake, Rect area, int pixels, const Vec *points, int count,
                    double reach);

// The start of a run, in steps of `pixels` pixels, that is all in one cell.
typedef struct CellRun {
    Cell cell;
    Run run;
} CellRun;

CellRun bake_cell_run(const Bake *bake, Run run, int y, int pixels);

// Fills an area of a plane with noise, times `gain`.
void bake_noise(const Bake *bake, PlaneId id, Rect area, Octaves octaves, double gain);

static inline Shape shape_mix(const Shape *a, const Shape *b, float share) {
    return (Shape){float_mix(a->height, b->height, share),
                   float_mix(a->altitude, b->altitude, share),
                   float_mix(a->land, b->land, share),
                   float_mix(a->riser, b->riser, share),
                   float_mix(a->cliff, b->cliff, share),
                   float_mix(a->drop, b->drop, share),
                   float_mix(a->downhill_x, b->downhill_x, share),
                   float_mix(a->downhill_y, b->downhill_y, share)};
}

// The mesh at a pixel that has wandered by this much.
static inline Shape bake_shape_at(const Bake *bake, int x, int y, float wander_x, float wander_y) {
    const int across = real_floor(wander_x);
    const int down = real_floor(wander_y);
    const Shape *above = bake->shapes + (ptrdiff_t)(y + down) * bake->shapes_stride + x + across;
    const Shape *below = above + bake->shapes_stride;
    if (above[0].drop + above[1].drop + below[0].drop + below[1].drop == 0) {
        return *above;
    }
    const Shape upper = shape_mix(above, above + 1, wander_x - (float)across);
    const Shape lower = shape_mix(below, below + 1, wander_x - (float)across);
    return shape_mix(&upper, &lower, wander_y - (float)down);
}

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
