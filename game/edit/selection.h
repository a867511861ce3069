// Choosing objects: by a point, by a box, and again after an edit.
#pragma once

#include "game/edit/objects.h"

bool selection_has(const Selection *selection, int object);

// Adds it, or if it is there takes it out.
void selection_toggle(Arena *arena, Selection *selection, int object);

typedef struct ObjectHit {
    int object;    // or NO_OBJECT
    bool is_floor; // it is a room, with nothing else at the point
} ObjectHit;

// What a click at a point means, if it may miss by `reach`. Small things come before large ones.
// Rounds, events and named places count only `with_plans`.
ObjectHit selection_hit(const Objects *objects, Point point, Fixed reach, bool with_plans);

// The handle within reach, or NO_HANDLE.
int selection_hit_handle(const Object *object, Point point, Fixed reach);

enum { MOST_SELECTED = 1000 };

// All that lies wholly in the box, but for events, up to that many.
Selection selection_in_box(Arena *arena, const Objects *objects, Box box);

// With all that is in its rooms, the openings in its walls, what stands on its props, and what
// its guards carry.
Selection selection_with_contents(Arena *arena, const Objects *objects, const Selection *selection);

// Whether an opening lies in the walls of a room or a wall.
bool selection_holds_opening(const Object *built, const Object *opening);

// The same objects in another version of the level, as far as they can be told. An action
// `keeps_order`, which an edit by hand need not.
Selection selection_follow(Arena *arena, const Objects *old, const Selection *selection,
                           const Objects *new, bool keeps_order);

// What an edit has added.
Selection selection_of_new(Arena *arena, const Objects *old, const Objects *new);

// Round their outlines. There must be some.
Box selection_box(const Objects *objects, const Selection *selection);
