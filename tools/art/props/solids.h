// A model that is put together from simple solids, and kept as triangles.
//
// Lengths are in hexes, from the middle of its footprint: x runs to the right as one faces its
// front, y toward its front, and z up.
#pragma once

#include "game/level/theme.h"
#include "tools/art/props/finish.h"
#include "tools/art/props/vec3.h"

typedef struct Corner {
    Vec3 position, normal;
    Vec uv;
} Corner;

typedef struct SolidFace {
    Corner corners[3];
    int solid;
    Vec size; // of the side of a box that it is half of, whose edges are worn pale; or zero
} SolidFace;

typedef struct Axes {
    Vec3 origin, x, y, z;
} Axes;

enum { DEEPEST_NESTING = 8 };

typedef struct Solids {
    Arena *arena;
    ARRAY(SolidFace) faces;
    ARRAY(Finish) finishes; // of each solid
    Axes axes[DEEPEST_NESTING];
    int nesting;
    Rng rng;
    Season season;
    double phase; // from 0 to 1, how far a model that moves is through its cycle
} Solids;

typedef void Modeller(Solids *s);

Solids solids_new(Arena *arena, uint32_t seed, Season season, double phase);
double solids_random(Solids *s, double low, double high);

// Until the matching solids_leave, solids are placed from `origin` and turned, in degrees: by z
// clockwise from above, then by x with the top going back, then by y with the top going right.
void solids_enter(Solids *s, Vec3 origin, Vec3 degrees);
void solids_stretch(Solids *s, Vec3 factors);
void solids_leave(Solids *s);

#define UNTURNED XYZ(0, 0, 0)

typedef struct Contour {
    const Vec *points;
    int count;
} Contour;

#define CONTOUR(...) ((Contour){(const Vec[]){__VA_ARGS__}, COUNT_OF(((const Vec[]){__VA_ARGS__}))})

// A `base` is the middle of a solid's underside.
void solids_box(Solids *s, Finish finish, Vec3 base, Vec3 size);
void solids_drum(Solids *s, Finish finish, Vec3 base, double radius, double height);

// A profile of radii and heights, spun round the vertical.
void solids_lathe(Solids *s, Finish finish, Vec3 base, Contour profile);

// An upright outline in x and z, with a thickness in y. All of it must be in sight of its middle.
void solids_cutout(Solids *s, Finish finish, Vec3 origin, double thickness, Contour outline);

// A flat piece of cloth, by its corners in order.
void solids_quad(Solids *s, Finish finish, const Vec3 corners[4]);

void solids_rod(Solids *s, Finish finish, Vec3 from, Vec3 to, double radius);
void solids_cone(Solids *s, Finish finish, Vec3 from, Vec3 to, double radius, double end_radius);
void solids_egg(Solids *s, Finish finish, Vec3 centre, Vec3 radii);

// It is squat, so that it looks round in the game's projection.
void solids_ball(Solids *s, Finish finish, Vec3 centre, double radius);

// It lies level.
void solids_ring(Solids *s, Finish finish, Vec3 centre, double radius, double tube_radius);

// The point of a curved sheet at `uv`, each from 0 to 1. Its grain runs along the first.
typedef Vec3 SheetShape(const Solids *s, Vec uv);
void solids_sheet(Solids *s, Finish finish, SheetShape *shape);
