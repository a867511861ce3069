// A Z-shaped curve through the plane. Points that are near each other on it are near in space, so
// sorting by it makes neighbours in memory of neighbours on the map. Private to engine/sight.
#pragma once

#include "engine/base/array.h"
#include "engine/base/fixed.h"

// Something that stands at a place on the curve.
typedef struct MortonEntry {
    uint64_t key;
    int32_t subject;
} MortonEntry;

typedef ARRAY(MortonEntry) MortonEntries;

// No two points share a key.
uint64_t morton_key(Point point);

void morton_sort(MortonEntries *entries);

// The index of the last entry at or before a point, or 0 if there is none.
int morton_find(const MortonEntries *entries, Point point);
