// Which part of the world the picture shows. Nothing here reaches the simulation.
#pragma once

#include "engine/terrain/baker.h"

typedef struct Camera {
    Vec centre; // in hexes
    int width, height;
    int scale;         // pixels to a hex
    int left, top;     // whole pixels, so that the baked ground is copied and never resampled
    double least_span; // in hexes, that the picture must show each way; or 0
} Camera;

// A window of any size shows about as much of the world, so none has an advantage.
void camera_resize(Camera *camera, int width, int height);

// The nearest centre to a point that keeps the picture over the map.
Vec camera_over_map(const Camera *camera, const Map *map, Vec point);

// Eases toward the target for this many seconds. INFINITY jumps there.
void camera_follow(Camera *camera, Vec target, double seconds);

static inline Vec camera_to_pixels(const Camera *camera, Vec point) {
    return (Vec){point.x * camera->scale - camera->left, point.y * camera->scale - camera->top};
}

static inline Vec camera_to_world(const Camera *camera, Vec pixel) {
    return (Vec){(pixel.x + camera->left) / camera->scale, (pixel.y + camera->top) / camera->scale};
}

static inline Rect camera_bounds(const Camera *camera) {
    return (Rect){0, 0, camera->width, camera->height};
}

// Whether anything within `reach` hexes of a point could be in the picture.
bool camera_sees(const Camera *camera, Vec point, double reach);

// How many hexes the picture reaches from its centre, the longer way.
static inline double camera_reach(const Camera *camera) {
    return int_max(camera->width, camera->height) / (2.0 * camera->scale);
}

Viewport camera_viewport(const Camera *camera);
Camera camera_of(Viewport view);

// From the centre of cell 0,0 to the furthest centres east and south.
Vec camera_map_extent(const Map *map);
