// Places as a person would write them: by name, as a cell, or to a decimal or two.
#pragma once

#include "game/level/level.h"

// From the plainest.
typedef enum PlaceForm {
    PLACE_FORM_NAME, // or a mark, such as $
    PLACE_FORM_CELL,
    PLACE_FORM_TENTHS,
    PLACE_FORM_HUNDREDTHS,
    PLACE_FORM_COUNT,
} PlaceForm;

// Moves a point to the nearest place of a form. Returns false if none is near.
bool places_round(const Level *level, PlaceForm form, Point *point);

// In the plainest form that reads back as that very point.
void places_write(const Level *level, Point point, Buffer *out);
