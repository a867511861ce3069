// Divides a text that is too long to show at once into pages, which are shown in turn.
#pragma once

#include "engine/text/text.h"

typedef struct Page {
    Text text;
    double seconds; // to read it
} Page;

// Takes the next page from `rest`, ending at a full stop if one is near. A letter takes one column,
// and a Chinese character two.
Page page_take(Text *rest, int most_columns);
