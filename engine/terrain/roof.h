// The shape of a pitched roof over any simple polygon, which may have holes. Lengths are in hexes.
//
// Every side slopes up at one pitch until it meets another, so the height at a point follows its
// distance from the eaves, with corners mitred. That gives ridges, hips and valleys with no mesh.
#pragma once

#include "engine/terrain/roof_skin.h"
#include "engine/terrain/terrain_source.h"

// How high the eaves are.
#define EAVES_HEIGHT 0.42

typedef ARRAY(Polygon) PolygonList;

typedef struct RoofSide {
    Vec start, along; // the roof is on its right
    double length;
    int before, after;  // its neighbours round the same outline
    bool starts_valley; // its start is a corner that points into the roof
} RoofSide;

typedef struct Roof {
    const RoofSkin *skin;
    ARRAY(RoofSide)
    sides; // of its eaves: clockwise round it, and then the other way round each hole
    Vec min, max;
    Vec centre;
    double radius; // of a cone round that; or 0
    double pitch;  // rise over run. It is under 1, so that no slope hides anything behind it
} Roof;

// Gives a roof its sides, which live in `arena`, and its box. The eaves run clockwise.
void roof_set_eaves(Arena *arena, Roof *roof, const Vec *eaves, int count);

enum { MOST_ROOF_SIDES = 2 * POLYGON_CORNER_LIMIT };

// Opens a hole, which the roof slopes down to. Its eaves run clockwise too, and may reach outside
// the roof's. Returns false if that would make too many sides.
bool roof_add_hole(Arena *arena, Roof *roof, const Vec *eaves, int count);

// Some of a roof's sides.
typedef struct RoofSides {
    uint16_t items[MOST_ROOF_SIDES];
    int count;
} RoofSides;

// Those that can shape the roof within `reach` of a point.
void roof_sides_near(const Roof *roof, Vec point, double reach, RoofSides *near);

// The roof over one point.
typedef struct RoofSlope {
    double depth;               // how far in from the eaves, on the level
    Vec downhill;               // a unit vector
    Vec beyond;                 // the same for the slope across the nearest ridge or hip
    double to_ridge, to_valley; // on the level, or INFINITY
} RoofSlope;

// `near` may be NULL, to try every side.
RoofSlope roof_slope_at(const Roof *roof, const RoofSides *near, Vec point);

static inline double roof_height(const Roof *roof, double depth) {
    return EAVES_HEIGHT + roof->pitch * depth;
}

// Roofs that run into one another. Where they overlap, the higher shows.
typedef struct Building {
    ARRAY(Roof) roofs;
    PlotList notches; // cut from the eaves, to show the doors and windows under them
    Vec min, max;
} Building;
