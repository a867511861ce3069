#include "engine/base/fixed.h"

#include "engine/base/array.h"
#include "engine/base/bits.h"

// round(32767 / sqrt(i / 64)) for i from 16 to 64.
static const uint16_t INVERSE_ROOTS[] = {
    65534, 63577, 61786, 60138, 58615, 57203, 55888, 54659, 53508, 52427, 51409, 50448, 49539,
    48677, 47859, 47081, 46340, 45632, 44956, 44309, 43689, 43095, 42524, 41975, 41447, 40939,
    40448, 39975, 39518, 39077, 38650, 38236, 37836, 37448, 37072, 36706, 36352, 36007, 35672,
    35346, 35029, 34721, 34420, 34127, 33842, 33563, 33291, 33026, 32767};

uint32_t int_sqrt(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    // Dividing 64 bits is slow on many processors, so this finds 1 / sqrt(x), which needs none.
    // x runs from a quarter to 1, and both have 30 fractional bits. The guess is good to 11 bits,
    // and each step doubles that: one is enough for any length up to 16.
    const int half_bits = bits_highest(value) / 2;
    const uint64_t x = value << 2 * (31 - half_bits) >> 34;
    const uint16_t *between = &INVERSE_ROOTS[(x >> 24) - 16];
    uint64_t inverse =
        ((uint64_t)between[0] << 15) - ((uint64_t)(between[0] - between[1]) * (x & 0xFFFFFF) >> 9);
    if (half_bits >= 20) {
        inverse = inverse * ((UINT64_C(3) << 30) - ((x * inverse >> 30) * inverse >> 30)) >> 31;
    }
    const uint64_t rough = x * inverse >> 30;
    uint64_t root = rough * ((UINT64_C(3) << 30) - (rough * inverse >> 30)) >> (60 - half_bits);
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
