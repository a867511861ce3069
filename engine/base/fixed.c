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
    // Dividing 64 bits is slow on many processors, so this finds 1 / sqrt(x), which needs none.
    // x runs from a quarter to 1, and both have 30 fractional bits. The guess is within 3%.
    const uint64_t x = value << 2 * (31 - half_bits) >> 34;
    uint64_t inverse = ((x * x >> 30) * 1676 + (UINT64_C(2734) << 30) - x * 3364) >> 10;
    for (int step = 0; step < 3; step++) {
        inverse = inverse * ((UINT64_C(3) << 30) - ((x * inverse >> 30) * inverse >> 30)) >> 31;
    }
    uint64_t root = x * inverse >> 28 >> (31 - half_bits);
    while (root > UINT32_MAX || root * root > value) {
        root--;
    }
    while (value - root * root > 2 * root) {
        root++;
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
