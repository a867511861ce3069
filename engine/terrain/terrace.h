// The triangles of one cell of the mesh. Private to engine/terrain.
#pragma once

#include "engine/terrain/mesh.h"

enum { OWNED_SIDES = 3 };

// All that shapes a cell's part of the mesh.
typedef struct Levels {
    int8_t own;
    int8_t beyond[OWNED_SIDES]; // by HexSide
} Levels;

// Returns how many.
int terrace_build(Levels levels, Facet facets[MOST_FACETS]);
