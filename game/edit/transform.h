// Moving, turning and copying objects.
#pragma once

#include "game/edit/objects.h"

// A turn clockwise about a pivot, and then a move.
typedef struct Transform {
    Point pivot;
    int degrees;
    Point offset;
} Transform;

// A place that is given by the name of something which moves too keeps that name. An event that
// knows a thing by its place follows it. A mark goes to the nearest cell.
void transform_objects(LevelEdit *edit, const Objects *objects, const Selection *selection,
                       Transform transform);

// Adds copies with new names, moved by `offset`. `from` may be of any version of the level. The
// start, events and letters on the map are left out.
void transform_copy(LevelEdit *edit, const Objects *objects, const Objects *from,
                    const Selection *selection, Point offset);

// Replaces one word.
void transform_write_place(LevelEdit *edit, const Statement *statement, int word, Point position);
