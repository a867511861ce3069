// Which face of a model is nearest at each pixel, to an eye or to a light.
#pragma once

#include "tools/art/props/solids.h"

enum { NO_FACE = -1 };

typedef struct DepthMap {
    int width, height;
    float *nearness;
    int *faces;
} DepthMap;

DepthMap depth_map_new(Arena *arena, int width, int height);

// Each corner is a position in pixels, with its nearness for z.
void depth_map_draw(const DepthMap *map, const Vec3 corners[3], int face);

// The shadows that a model casts under a light that is far away.
typedef struct Shadows {
    DepthMap map;
    Vec3 toward; // the light
    Vec3 across, down;
    Vec corner;
} Shadows;

Shadows shadows_cast(Arena *arena, const Solids *model, Vec3 toward, int pixels_per_hex);
bool shadows_cover(const Shadows *shadows, Vec3 point);
