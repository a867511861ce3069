// What the plans in plans.h are drawn with: buildings, yards, and the wall round them.
#pragma once

#include "game/site/site.h"

enum { MOST_BUILDING_ROOMS = 4 };

// A row of rooms.
typedef struct BuildingPlan {
    Purpose rooms[MOST_BUILDING_ROOMS + 1];
    Tenths depth;
    RoomMaterials materials;
    Tenths length;   // or 0 for what its rooms need
    AreaShape shape; // of its last room. A round building has only one, as wide as it is deep
} BuildingPlan;

Tenths building_length(const BuildingPlan *building);

// `front` is at the middle of its front wall, and it stands above that in the plan. Its rooms are
// in order, from the left if it has an apse or a bow and otherwise from either end.
void building_add(Site *site, Axes front, const BuildingPlan *building);

// Buildings that face the middle of an ellipse from round its edge, in order, as many as fit. The
// outer wall runs from each to the next.
void buildings_add_ring(Site *site, Tenths radius_x, Tenths radius_y, const BuildingPlan *buildings,
                        int count, WallMaterial material);

void site_add_round_room(Site *site, Purpose purpose, Axes middle, Tenths width,
                         RoomMaterials materials);

void site_add_yard(Site *site, Purpose purpose, Axes middle, Tenths width, Tenths depth);

void site_add_pond(Site *site, Axes middle, Tenths half_length, Tenths radius);

// A terrace, which is a step above whatever it stands on.
void site_add_mound(Site *site, Axes middle, Tenths half_length, Tenths radius);

// Makes the precinct, once its buildings stand. The wall is left out where it would run through a
// room, or through deep water.
void site_enclose(Site *site, Polygon outline, WallMaterial material);

// The same for a box with its corners cut off, by as much as `cuts` has for each from the top left,
// clockwise.
void site_enclose_box(Site *site, Axes middle, Tenths width, Tenths depth, const Tenths cuts[4],
                      WallMaterial material);
