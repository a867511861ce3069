// Where there is room on a site, once its map is painted.
#pragma once

#include "game/site/site.h"

// Between two things, so that a guard finds a way between them.
#define PASSING_ROOM FIXED_MILLI(1050)

static inline Fixed space_width_of(const PropKind *kind) {
    return FIXED_MILLI(kind->width);
}

static inline Fixed space_depth_of(const PropKind *kind) {
    return kind->depth > 0 ? FIXED_MILLI(kind->depth) : space_width_of(kind);
}

// The ground that it covers, near enough.
FixedCapsule space_of_prop(const SiteProp *prop);

// Where somebody stands to use it.
Point space_before_prop(const SiteProp *prop);

// Whether it is all on dry, level ground, and `gap` from any tree, wood or rock.
bool space_is_on_ground(const Site *site, FixedCapsule capsule, Fixed gap);

// The same, and as far from every wall and from every prop that is not flat.
bool space_is_clear(const Site *site, FixedCapsule capsule, Fixed gap);

// The nearest place to stand that is within two hexes of a point, and that no wall parts from it.
bool space_find_footing(const Site *site, Point near, Point *footing);

// A place by a wall of an area, where `use` would do nothing else. Returns false if it finds none.
bool space_find_by_wall(Site *site, int area, Point *place);
