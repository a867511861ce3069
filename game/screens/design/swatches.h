// Small pictures of what can be chosen. The game paints each from a level made for the purpose, so
// they show just what will be placed.
#pragma once

#include "game/edit/properties.h"
#include "game/view/scene.h"

typedef enum SwatchSet {
    SWATCHES_NONE,
    SWATCHES_TERRAIN,
    SWATCHES_GUARDS,
    SWATCHES_LAMPS,
    SWATCHES_LOOT,
    SWATCHES_WALLS,
    SWATCHES_FLOORS,
    SWATCHES_ROOFS,
    SWATCHES_PROPS,
    SWATCHES_COUNT,
} SwatchSet;

// A zeroed one is ready. Each set is painted when it is first wanted.
typedef struct Swatches {
    Arena arena;
    int size;
    ARRAY(Image) sets[SWATCHES_COUNT];
} Swatches;

void swatches_free(Swatches *swatches);

SwatchSet swatches_for(Property property);

// In the order of property_choices, or of the terrains. It is so many pixels square, and lasts
// until another size is asked for. NULL for a choice that has no picture.
const Image *swatches_get(Swatches *swatches, ViewResources resources, int size, SwatchSet set,
                          int index);
