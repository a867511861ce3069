// Textured triangles in space, drawn in perspective with a depth buffer.
#pragma once

#include "engine/base/array.h"
#include "engine/base/jobs.h"
#include "engine/raster/texture.h"

// x runs east, y south, and z up.
typedef struct Vec3 {
    double x, y, z;
} Vec3;

typedef struct Vertex {
    Vec3 position;
    Vec uv;
} Vertex;

typedef struct Triangle {
    Vertex vertices[3];
    const Image *image;
    Colour tint;
} Triangle;

// Triangles that are partly clear blend well only if those behind them come first.
typedef struct Model {
    Arena *arena;
    ARRAY(Triangle) triangles;
} Model;

// An eye that looks north and down.
typedef struct Perspective {
    Vec3 eye;
    double tilt;  // in radians from straight down
    double focal; // in pixels
    Vec centre;   // the pixel that it looks straight at
} Perspective;

// The corners run round it from the image's top left.
void model_add_quad(Model *model, const Vec3 corners[4], const Image *image, Colour tint);

// The pixel that shows a point in front of the eye.
Vec perspective_project(const Perspective *perspective, Vec3 point);

// Draws over what is in the picture.
void model_draw(const Model *model, const Perspective *perspective, const Image *picture,
                Workers *workers);
