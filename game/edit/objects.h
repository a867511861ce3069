// What a designer can take hold of in a level: each statement that has a place, each event, and
// each mark on the map.
#pragma once

#include "game/edit/level_edit.h"

typedef enum ObjectKind {
    OBJECT_ROOM,
    OBJECT_WALL,
    OBJECT_DOOR,
    OBJECT_WINDOW,
    OBJECT_GAP,
    OBJECT_PROP,
    OBJECT_LAMP,
    OBJECT_LOOT,
    OBJECT_KEY,
    OBJECT_BELL,
    OBJECT_LEVER,
    OBJECT_GUARD,
    OBJECT_START,
    OBJECT_EXIT,
    OBJECT_EVENT,
    OBJECT_HINT,
    OBJECT_PLACE,
    OBJECT_KIND_COUNT,
} ObjectKind;

// Of its statement.
extern const char *const OBJECT_KEYWORDS[OBJECT_KIND_COUNT];

enum { NO_OBJECT = -1, NO_HANDLE = -1 };

// A point by which an object is reshaped. Each coordinate is that of some word of its statement:
// the same word, but for a rectangle, whose sides have only one. The rim of a round room has
// neither.
typedef struct Handle {
    Point position;
    int x_word, y_word;
} Handle;

typedef struct Object {
    ObjectKind kind;
    const Statement *statement;
    int mark;  // the column, if it is a mark and the statement a row; otherwise NO_WORD
    Text name; // or empty
    Point position;
    ARRAY(Point) outline; // its walls, its footprint, its round or its thread; or else its position
    bool is_closed;
    bool is_rectangle; // a room that is given by two corners
    int carrier;       // the object of the guard who has it, or NO_OBJECT
    ARRAY(Handle) handles;
    // Whichever of these it is.
    const Room *room;
    const Prop *prop;
    const Round *round; // of a guard, or of an event that sends one
    const Trigger *trigger;
    int cause, target; // the objects at the two ends of an event, or NO_OBJECT
} Object;

// In the order of the file. They refer to the level, which must have no error.
typedef struct Objects {
    const Level *level;
    ARRAY(Object) list;
} Objects;

// Indexes into the list, each once.
typedef ARRAY(int) Selection;

Objects objects_list(Arena *arena, const Level *level);

// The one whose statement or cell holds a slice of the level's text, or NO_OBJECT.
int objects_written_at(const Objects *objects, Text where);

// The one that a diagnostic of its level points at, or NO_OBJECT.
int objects_at_fault(const Objects *objects, const Diagnostic *diagnostic);

// The one whose name or mark a place's word uses, or NO_OBJECT.
int objects_named_by(const Objects *objects, Text word);

static inline bool object_is_opening(const Object *object) {
    return object->kind == OBJECT_DOOR || object->kind == OBJECT_WINDOW ||
           object->kind == OBJECT_GAP;
}

static inline bool object_is_built(const Object *object) {
    return object->kind == OBJECT_ROOM || object->kind == OBJECT_WALL;
}

static inline int object_side_count(const Object *object) {
    return object->outline.count - !object->is_closed;
}

static inline Wall object_side(const Object *object, int side) {
    return polygon_side((Polygon){object->outline.items, object->outline.count}, side, 0);
}

// From a point to the nearest of its outline. `side` may be NULL.
Fixed object_distance(const Object *object, Point point, int *side);

typedef enum EventEnd { EVENT_CAUSE, EVENT_TARGET, EVENT_END_COUNT } EventEnd;

// The word by which an event gives a place for the thing at one end, or NO_WORD if it does not.
int object_event_place(const Object *event, EventEnd end, int *thing);

// The word after a stop's place and its `wait` and `face`.
int object_stop_end(const Object *object, int stop);
