// Adding objects to a level, with names of their own.
#pragma once

#include "game/edit/properties.h"

typedef struct NewObject {
    ObjectKind kind; // any but an event, a hint or a place
    Polygon places;
    Fixed radius;       // of a round room, or 0
    const char *facing; // of a guard
    const PropertyValues *values;
} NewObject;

// A guard starts as a sentry. A start takes the place of the one that there is.
void add_object(LevelEdit *edit, const Objects *objects, NewObject object);

bool add_can_cause(const Object *object);
bool add_can_answer(const Object *object);

typedef struct Post {
    Point place;
    const char *facing;
} Post;

// `when CAUSE then ...`, which puts the target in its other state, and names it if need be. A guard
// is sent to `post`, or with NULL is woken.
void add_event(LevelEdit *edit, const Object *cause, const Object *target, const Post *post);

// One that nothing in the level has, and that is like `wanted`.
Text add_name(LevelEdit *edit, ObjectKind kind, Text wanted);

// Writes out the place wherever an object's name or mark stands for it.
void add_pin_uses(LevelEdit *edit, const Objects *objects, int object);

// An event that knows a thing by a place near it would pass to another that came nearer. This gives
// it the thing's very place, if one of that kind is coming to `place` and the thing is not
// `moving`.
void add_anchor_events(LevelEdit *edit, const Objects *objects, ObjectKind kind, Point place,
                       const Selection *moving);

// That, and pinning `$` or `>`, which stop being places once there is a second of their kind.
void add_make_way_for(LevelEdit *edit, const Objects *objects, ObjectKind kind, Point place);
