// A Z-shaped curve through the plane. Points that are near each other on it are near in space, so
// sorting by it makes neighbours in memory of neighbours on the map. Private to engine/sight.
#pragma once

#include "engine/base/array.h"
#include "engine/base/fixed.h"

// Something that stands at a place on the curve.
typedef struct Landmark {
    uint64_t key;
    int32_t subject;
} Landmark;

typedef ARRAY(Landmark) Landmarks;

// No two points share a key.
uint64_t curve_key(Point point);

void curve_sort(Landmarks *landmarks);

// The index of the last landmark at or before a point, or 0 if there is none.
int curve_find(const Landmarks *landmarks, Point point);
