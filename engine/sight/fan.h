// The fan: everything that one eye can see, as an outline of hits in order of angle.
//
// One fan serves the player's view, the guards' cones and the lights. It is for drawing: Chipmunk
// works in floating point, so play asks walls_line_clear instead, of the same walls.
//
// Casting allocates nothing and writes only to the Fan, so threads may share the walls and index.
#pragma once

#include "engine/base/vec.h"
#include "engine/world/polygon.h"
#include "engine/world/walls.h"

#define FULL_CIRCLE (2 * PI)

// Further than any wall can be.
#define RANGE_UNLIMITED (4.0 * COORDINATE_LIMIT)

// Angles are in radians, clockwise on screen from east.
typedef struct FanQuery {
    Vec eye; // within COORDINATE_LIMIT
    double range;
    double facing;
    double spread; // the cone's whole width, or FULL_CIRCLE
    WallFilter filter;
} FanQuery;

typedef struct FanWork FanWork;

typedef struct Fan {
    FanQuery query;
    // A closed polygon, clockwise. A cone's starts at the eye. Each edge makes a triangle with it.
    Vec *points;
    int count;
    int rays;        // how many were cast
    bool unbounded;  // some ray ran to the range without meeting a wall
    bool incomplete; // it needed more points than there is room for, and has no true outline
    int capacity;
    FanWork *work;
} Fan;

// Room for any fan among this many walls, short of a thicket of crossings.
Fan *fan_new(Arena *arena, int wall_count);

// The walls, triangulated for the fast method. It lives in `arena` and refers to `walls`.
typedef struct SightIndex SightIndex;

const SightIndex *sight_index_build(Arena *arena, const Walls *walls);

// False if the walls cross so often that the index gave up. fan_cast then uses the plain method.
bool sight_index_is_fast(const SightIndex *index);

// The fast method: rays only at the corners that can be seen, each asked only of the wall it meets.
// It leaves to the plain method the rare fans that rounding in the index could spoil.
void fan_cast(Fan *fan, const SightIndex *index, FanQuery query);

// The plain method, which is the reference: a ray at every corner in range, and one just either
// side.
void fan_cast_plain(Fan *fan, const Walls *walls, FanQuery query);

// The rough method, for drawing where there is no index: rays at even angles, `spacing` hexes apart
// at the range, or as near to that as this many allow. However the walls cross, each costs once.
enum { MOST_ROUGH_RAYS = 4096 };
void fan_cast_rough(Fan *fan, const Walls *walls, FanQuery query, double spacing);

// Stops a fan that has been cast, by any method, at the sides of a polygon too. It casts rays at
// the corners, and where the sides cross the outline. An eye within the polygon sees only its
// inside.
void fan_block(Fan *fan, Polygon blocker);

double fan_area(const Fan *fan);
