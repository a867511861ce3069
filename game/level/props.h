// A level's props: where each stands, and the ground that it covers.
#pragma once

#include "engine/base/bearing.h"
#include "engine/text/text.h"
#include "engine/world/box_grid.h"
#include "engine/world/polygon.h"
#include "game/level/prop_kinds.h"

// A prop faces one of this many ways, since its picture has a view for each.
enum { PROP_FACINGS = 16, PROP_FACING_SOUTH = PROP_FACINGS / 2 };

enum { MOST_PROP_CORNERS = 12 };

typedef struct Prop {
    const PropKind *kind;
    Point position;
    int facing;   // the way its front looks, clockwise from north
    Text written; // its statement
} Prop;

// A kind that a level brings with it.
typedef struct OwnKind {
    Text name; // as it is written, which is how its picture is named
    PropKind kind;
} OwnKind;

typedef struct Props {
    ARRAY(Prop) list;         // from north to south
    ARRAY(OwnKind) own_kinds; // by name
    BoxGrid grid;
} Props;

// The facing that is nearest to a bearing.
int prop_facing_of(Bearing bearing);

// The ground that it covers. The polygon refers to `corners`.
Polygon prop_outline(const Prop *prop, Point corners[MOST_PROP_CORNERS]);

// Sorts the list, once it is whole, and makes the grid in `arena`.
void props_index(Arena *arena, Props *props, const Map *map);

// The tallest low or tall prop that covers a point, or NULL.
const Prop *props_at(const Props *props, Point point);

// The low or tall prop that covers a point, or else comes nearest to it; or NULL. It tries them
// all.
const Prop *props_nearest(const Props *props, Point point);
