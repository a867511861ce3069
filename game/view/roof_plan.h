// The roofs that a level's rooms have, gathered into buildings.
//
// A room inside another that has a roof needs none. One that stands against a larger runs its ridge
// into that one's roof. One with no roof, inside another, is a courtyard that the roof slopes down
// to.
#pragma once

#include "engine/terrain/roof.h"
#include "game/art/art.h"

enum { NO_BUILDING = -1, NO_HEARTH = -1 };

// What is over one room.
typedef struct RoomRoof {
    int building; // or NO_BUILDING
    int rank;     // among its roofs, from the largest
    Roof roof;
    const Vec *own; // the part that melts for this room. It has a corner for each of the room's
    PolygonList courtyards; // the outlines of the rooms that it has holes for
    Vec peak;               // on the ground, under a high point
    int hearth;             // the lamp that its chimney serves, or NO_HEARTH
    Vec chimney;
} RoomRoof;

typedef struct RoofPlan {
    ARRAY(Building) buildings;
    RoomRoof *rooms; // one for each of the level's
} RoofPlan;

// It lives in `arena`, and refers to the art's skins.
RoofPlan roof_plan_of(Arena *arena, const Level *level, const Art *art);

// How high a room's roof is over a point.
static inline double room_roof_height(const RoomRoof *over, Vec point) {
    return roof_height(&over->roof, roof_slope_at(&over->roof, NULL, point).depth);
}
