// What can be said of an object besides where it is: a row for each option of the level's
// statements. A value is the word that the file has for it.
#pragma once

#include "game/edit/objects.h"

// In the order in which they are offered and written.
typedef enum Property {
    PROPERTY_GUARD_KIND,
    PROPERTY_LAMP_KIND,
    PROPERTY_LOOT_KIND,
    PROPERTY_WALLS,
    PROPERTY_FLOOR,
    PROPERTY_ROOF,
    PROPERTY_MATERIAL,
    PROPERTY_LOW,
    PROPERTY_WIDTH,
    PROPERTY_OPEN,
    PROPERTY_BARRED,
    PROPERTY_LOCKED,
    PROPERTY_RADIUS,
    PROPERTY_DARK,
    PROPERTY_OPTIONAL,
    PROPERTY_CARRIER,
    PROPERTY_EFFECT,
    PROPERTY_PATROL,
    PROPERTY_ASLEEP,
    PROPERTY_DELAY,
    PROPERTY_WAIT,
    PROPERTY_STOP_FACING,
    PROPERTY_PROP_FACING,
    PROPERTY_PROP_KIND,
    PROPERTY_COUNT,
} Property;

typedef enum PropertyForm {
    FORM_FLAG,   // its keyword, or nothing
    FORM_CHOICE, // its keyword and one of a list
    FORM_NUMBER, // its keyword and a number
    FORM_WORD,   // one of a list, with no keyword
} PropertyForm;

typedef struct PropertyType {
    const char *label;
    const char *keyword;
    PropertyForm form;
    uint32_t kinds;    // a bit for each kind of object that has it
    const char *usual; // the value that leaving it out means; or NULL if that is none
    Fixed step, least, most;
    const char *unit;
} PropertyType;

extern const PropertyType PROPERTY_TYPES[PROPERTY_COUNT];

// A value for each, or empty text for the usual.
typedef struct PropertyValues {
    Text of[PROPERTY_COUNT];
} PropertyValues;

// An object, and one of its stops or NO_HANDLE. A guard with one stop needs none.
typedef struct PropertyOwner {
    const Object *object;
    int stop;
} PropertyOwner;

bool property_applies(Property property, PropertyOwner owner);

// Whether one that is yet to be added can be given it.
bool property_applies_to_new(Property property, ObjectKind kind);

// As its statement has them.
PropertyValues properties_of(PropertyOwner owner);

// The same, with the usual filled in. A floor and a roof follow the walls.
Text property_value(const PropertyValues *values, Property property);

// Empty text is among them if it may have none.
TextList property_choices(Arena *arena, const Level *level, Property property, Text value);

// A number's value, so many steps on.
Text property_stepped(Arena *arena, Property property, Text value, int steps);

void property_set(LevelEdit *edit, PropertyOwner owner, Property property, Text value);

// Appends a space and the option, if it is not the usual.
void property_write(const PropertyValues *values, Property property, Buffer *out);

// The word for a direction: a compass point where it is one.
Text direction_word_for(Arena *arena, int degrees);
Text facing_word_for(Arena *arena, int facing);

// Of a direction's word, which must be well formed.
int direction_word_degrees(Text word);
