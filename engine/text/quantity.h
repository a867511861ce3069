// A number with its unit, however a person writes the two: 2s, 2 s, 2 seconds, 90°, 120 %.
#pragma once

#include "engine/text/text.h"

typedef enum Unit { UNIT_NONE, UNIT_SECONDS, UNIT_TICKS, UNIT_DEGREES, UNIT_PERCENT } Unit;

typedef struct Quantity {
    Text written; // all of it
    Text number;  // the same as `written` if there is no unit, and then it may be any word
    Unit unit;
} Quantity;

// Takes a word from `rest`, and the next too if those are a number and its unit.
Quantity quantity_take(Text *rest);

// The number in text that is one quantity of this unit. Any other text is given back trimmed.
Text quantity_number(Text text, Unit unit);

// The shortest way to write it, such as "deg".
const char *unit_symbol(Unit unit);
