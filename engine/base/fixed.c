#include "engine/base/fixed.h"

#include "engine/base/array.h"

uint32_t int_sqrt(uint64_t value) {
    uint64_t bit = UINT64_C(1) << 62;
    while (bit > value) {
        bit >>= 2;
    }
    uint64_t root = 0;
    for (; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        value -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return (uint32_t)root;
}

Fixed point_length(Point p) {
    return (Fixed)int_sqrt((uint64_t)point_dot(p, p));
}

Fixed point_distance(Point a, Point b) {
    return point_length(point_sub(a, b));
}

Point point_with_length(Point p, Fixed length) {
    const Fixed current = point_length(p);
    return current == 0 ? p : point_scale(p, length, current);
}

int point_compare(Point a, Point b) {
    return a.y != b.y ? COMPARE(a.y, b.y) : COMPARE(a.x, b.x);
}
