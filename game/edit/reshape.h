// Changing the shape of a room, a wall or a round, a handle at a time.
#pragma once

#include "game/edit/objects.h"

// The openings in a wall that moves go with it.
void reshape_move(LevelEdit *edit, const Objects *objects, const Object *object, int handle,
                  Point to);

// Whether it has corners or stops that more can be put between.
bool reshape_can_insert(const Object *object);

// Where the handle for that is: halfway to the next. Returns false if there is no next.
bool reshape_middle_after(const Object *object, int handle, Point *middle);

typedef struct NewStop {
    Point place;
    const char *facing; // or NULL for a corner, or a stop with no wait
    bool frees_sentry;  // of its facing, which is otherwise kept, with a wait
} NewStop;

// A sentry then paces.
void reshape_insert_after(LevelEdit *edit, const Object *object, int handle, NewStop stop);

// Whether it can do with one fewer.
bool reshape_can_remove(const Object *object);

// A guard with one stop left is a sentry.
void reshape_remove(LevelEdit *edit, const Object *object, int handle);
