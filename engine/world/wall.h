// A wall is any line that stops something: masonry, a door, a cliff edge, the side of a trunk.
//
// What it stops is a set of layers. Sight has one layer for each eye level, so the height rule is
// the same mask test for the simulation and for what is drawn.
#pragma once

#include "engine/base/bits.h"
#include "engine/base/fixed.h"

typedef uint32_t Layers;

enum {
    LAYERS_SIGHT = 0x0FFE, // bit n: the sight that a top of height n or more blocks
    LAYER_BODY = 1 << 12,
    LAYER_ROUTE = 1 << 13, // a planned route must go round it; an unlocked door is not one
    LAYERS_MOVEMENT = LAYER_BODY | LAYER_ROUTE,
    LAYERS_ALL = LAYERS_SIGHT | LAYERS_MOVEMENT,
    // Marks stop nothing. They say what a wall is, and a filter can choose by them too.
    MARK_WINDOW = 1 << 0,
    MARK_LOW_WALL = 1 << 14,
    MARK_LEDGE = 1 << 15,    // a cliff that is low enough to drop from
    MARK_LOW_PROP = 1 << 16, // low cover that a hand reaches over, but nobody vaults
    MARK_TALL_PROP = 1 << 17,
    MARKS_PROP = MARK_LOW_PROP | MARK_TALL_PROP,
    MARKS_LOW_COVER = MARK_LOW_WALL | MARK_LOW_PROP,
    NO_DOOR = -1,
};

typedef enum SightRule {
    SIGHT_LOW = 1,  // blocked by tops one above the eye's ground, or more
    SIGHT_OPEN = 2, // blocked by tops two above it, or more
} SightRule;

typedef struct Wall {
    Point a, b;
    Fixed length;
    int32_t door; // the door that this is, or NO_DOOR
    Layers layers;
} Wall;

// Chooses the walls that count for one query.
typedef struct WallFilter {
    Layers layers;
    const uint32_t *open_doors; // a bit for each door, or NULL if all are closed
} WallFilter;

static inline Layers sight_layer(int ground_height, SightRule rule) {
    return (Layers)(1U << (ground_height + (int)rule));
}

// The sight layers that a top of this height blocks.
static inline Layers sight_layers_below(int top) {
    return (Layers)(((2U << top) - 1) & LAYERS_SIGHT);
}

static inline bool wall_counts(const Wall *wall, WallFilter filter) {
    return (wall->layers & filter.layers) != 0 && (wall->door == NO_DOOR || !filter.open_doors ||
                                                   !bits_get(filter.open_doors, wall->door));
}

Wall wall_between(Point a, Point b, Layers layers);

// Whether the wall and a segment share any point at all. Exact.
bool wall_touches(const Wall *wall, Point from, Point to);

// Whether a segment starts on one side of the wall and reaches it. Exact.
bool wall_stops(const Wall *wall, Point from, Point to);

// The offset from the wall's nearest point to `point`.
Point wall_offset_to(const Wall *wall, Point point);

// Whether a circle that travels along `track` touches the wall.
bool wall_meets_sweep(const Wall *wall, const Wall *track, Fixed radius);
