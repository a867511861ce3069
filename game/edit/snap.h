// Draws a point that was given by hand to what was most likely meant.
#pragma once

#include "game/edit/objects.h"

#define WALL_GRID FIXED_HALF
#define THING_GRID (FIXED_ONE / 4)

typedef struct Snapper {
    const Objects *objects;
    const Selection *moving; // these draw nothing to them
    Fixed reach;             // from which a corner or a wall draws a point; 0 leaves it free
} Snapper;

// With no reach, to a hundredth instead.
Point snap_to_grid(Snapper snapper, Point point, Fixed grid);

// For the corner of a room or a wall: to another, or to one of solid ground, or onto a wall; or
// else in line with a corner nearby, or to the grid.
Point snap_corner(Snapper snapper, Point point);

// For an opening: onto the nearest wall within a hex. Returns false if there is none.
bool snap_opening(Snapper snapper, Point *point, Wall *wall);

// For a lamp, loot or a key: to the grid, unless that would take it off a low prop.
Point snap_thing(Snapper snapper, Point point);

// For a prop: to the grid, and with its back to a wall if that is near. Only then is it turned.
Prop snap_prop(Snapper snapper, Prop prop);
