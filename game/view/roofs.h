// A level's roofs as the player sees them: whole and dim, but melted wherever something must show.
//
// A view of the whole level has none, and shows only a row of eaves on the walls.
#pragma once

#include "engine/terrain/roof_tiles.h"
#include "game/view/roof_plan.h"

typedef struct Scene Scene;

// How one building looks just now.
typedef struct BuildingLook {
    double exposure;     // eases up while any of its walls is in sight
    double open_seconds; // how much longer any of its roofs may be melted
    bool is_in_sight;
} BuildingLook;

typedef struct Roofs {
    RoofPlan plan;
    BuildingLook *looks;
    ARRAY(int) in_view; // the rooms whose roofs are
    RoofTiles *tiles;
    Melt melt;
    double seconds; // since the last picture
} Roofs;

// For the scene's stage and art. Roofs start zeroed, and must be closed before the scene's arena
// is freed.
void roofs_set_stage(Scene *scene);
void roofs_close(Roofs *roofs);

// For each picture, once its sight and its cones are listed: melts the roofs over the viewpoint's
// own room, its fan, the cones of known guards and any smoke. Returns false if no roof is in view,
// and then the rest must not be called.
bool roofs_begin(Scene *scene);

// A box in the picture, in hexes.
typedef struct Extent {
    Vec min, max;
} Extent;

// Whether any of the roof over a room may be melted.
bool roofs_are_open(const Scene *scene, const Room *shelter);

// Melts them round something that stands indoors.
void roofs_show(Scene *scene, const Room *shelter, Extent extent);
void roofs_settle(Scene *scene);

// From 0 to 1, how much to draw of such a thing, so that none of it pokes out of its roof.
double roofs_reveal(const Scene *scene, const Room *shelter, Extent extent);

void roofs_list(Scene *scene);

// After that, how far they hide a pixel, from 0 to 1.
static inline double roofs_cover(const Roofs *roofs, Vec pixel) {
    return roof_tiles_cover(roofs->tiles, pixel);
}

// How a building's roofs are lit.
Shade roofs_shade(const Scene *scene, int building);
