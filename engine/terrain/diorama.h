// The terrain as a model to be seen at a tilt: the mesh, textured with the baked chunks, and the
// plants standing on it.
#pragma once

#include "engine/raster/model.h"
#include "engine/terrain/chunks.h"

// How many hexes tall one of the map's steps is.
#define DIORAMA_STEP 0.32

// A quad leans back from upright to face the eye, by at most this many radians.
#define MOST_LEAN (40 * PI / 180)

typedef struct Diorama {
    Model model;
    const Map *map;
    double tilt;
} Diorama;

// The point on the ground at this position.
Vec3 diorama_ground(const Diorama *diorama, Vec position);

// `texture` is the view's picture of the ground, and the mesh must hold the cells.
void diorama_add_mesh(Diorama *diorama, const Mesh *mesh, CellRange cells, Viewport view,
                      const Image *texture);

// A picture that stands on the ground. Lengths are in hexes.
typedef struct Billboard {
    const Image *image;
    Vec position;
    Vec size;
    double foot; // how far above its bottom edge its pivot is
    double lift; // and how far off the ground it hangs
} Billboard;

void diorama_add_billboard(Diorama *diorama, Billboard billboard, Colour tint);
void diorama_add_sprite(Diorama *diorama, const Atlas *atlas, int id, int variant, Vec position,
                        double lift, Colour tint);

// The perspective that just fits these cells into a picture of this size.
Perspective diorama_perspective(const Diorama *diorama, CellRange cells, Vec size);
