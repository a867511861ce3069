#include "engine/base/fixed.h"

#include "engine/base/array.h"

uint32_t int_sqrt(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    int half_bits = 0;
    for (int step = 16; step > 0; step /= 2) {
        half_bits += value >> 2 * (half_bits + step) != 0 ? step : 0;
    }
    // A straight line through the range guesses within 5%. Newton's method never ends too low, and
    // three steps of it leave next to nothing to take off.
    uint64_t root = ((value >> half_bits) + (UINT64_C(2) << half_bits)) * 11 / 32 + 1;
    for (int step = 0; step < 3; step++) {
        root = (root + value / root) / 2;
    }
    while (root > UINT32_MAX || root * root > value) {
        root--;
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
