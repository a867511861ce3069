// The things that a level puts in the world, one row for each kind: how it is written, its two
// states, and in each of those what `use` does, and its light, look and sound.
#pragma once

#include "engine/base/array.h"
#include "engine/base/fixed.h"
#include "engine/text/text.h"
#include "game/level/building_materials.h"
#include "game/level/props.h"
#include "game/level/rules.h"

// States are hashed in this order, and it breaks a tie for `use`, so a new kind goes last.
typedef enum ThingKind {
    THING_DOOR,
    THING_LOOT,
    THING_KEY,
    THING_LAMP,
    THING_EXIT,
    THING_BELL,
    THING_LEVER,
    THING_KIND_COUNT,
} ThingKind;

typedef enum ThingForm {
    THING_FORM_MARK,    // a mark on a cell of the map or, from level 2, as a point
    THING_FORM_POINT,   // KEYWORD [NAME] PLACE
    THING_FORM_SEGMENT, // KEYWORD PLACE [PLACE], an opening in a wall
} ThingForm;

// A picture in assets/sprites. Sizes are in thousandths of a hex.
typedef struct ThingLook {
    const char *sprite; // or NULL for nothing
    int width, height;
    int foot;        // how far above its bottom edge it meets the ground
    int east, south; // how far it stands from the thing's own place
    int flame;       // how far above its foot a flame burns, or 0 if none does
    bool glows;      // the ground round it is gold
} ThingLook;

typedef struct ThingState {
    const char *name;
    const char
        *use;    // the verb for `use`, which puts it in its other state; or NULL if it has no use
    bool shines; // as far as its radius
    ThingLook look;
    const char *sound; // in assets/sounds, as it comes into this state; or NULL
} ThingState;

typedef struct ThingType {
    const char *keyword; // of its statement, and its noun in messages
    ThingForm form;
    char mark;
    bool takes_name;  // its statement starts with one
    bool is_named;    // every one has a name, and a level lists them by it
    bool is_taken;    // by walking over it, which puts it in its second state
    bool stands_free; // it is eased off any wall that it was put on, so that it has one side
    bool is_goal;     // the thief knows where it is, so it is never drawn quite dark
    bool is_tinted;   // each has a colour of its own, which the locks that it opens share
    Fixed radius;     // unless its statement gives another; 0 if it has none
    int flags;        // bits of state: 0 with one state, 1 with two, and 2 if it needs one more
    int most;         // in a level, or 0 if another limit covers it
    int since;      // the first version of the level format that has it; the newest, for a new kind
    ThingLook lock; // hangs on one that has a key, until its second flag is set
    ThingState states[2];
} ThingType;

extern const ThingType THING_TYPES[THING_KIND_COUNT];

enum { NO_KEY = -1 };

// One of them, as the level gives it.
typedef struct Thing {
    Text name; // or empty
    Point position;
    Point a, b; // the ends of a segment, whose position is its middle; or else both its position
    int key;    // that unlocks a segment, or NO_KEY
    Fixed radius;
    int spare_key;         // one that it would need, if it did not start open; or NO_KEY
    int style;             // which of thing_styles
    WallMaterial material; // of the wall that a segment is in
    bool starts_set;       // in its second state
    bool is_barred;        // a door that only a trigger opens
    int carrier; // the guard on whose belt it hangs, or NO_GUARD. It is listed at their first stop
    bool is_optional; // a win does not need it
    Text title;       // what a player knows it as, or empty
    Text title_written;
    const Prop *support; // the low prop that it stands on, or NULL
    Fixed inset;         // how far a hand may have to reach across that, from its far side
    Text written;        // its statement, or its cell of the map
} Thing;

typedef ARRAY(Thing) ThingList;

static inline Thing thing_at(Point position, Text written) {
    return (Thing){.position = position,
                   .a = position,
                   .b = position,
                   .key = NO_KEY,
                   .spare_key = NO_KEY,
                   .carrier = NO_GUARD,
                   .written = written};
}
