// Fixed-point numbers and points: the only arithmetic that may decide anything in play.
//
// Every operation rounds toward zero, so mirrored inputs give mirrored results and nothing
// depends on how a compiler shifts negative numbers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 16 whole bits and 16 fractional bits.
typedef int32_t Fixed;

enum {
    FIXED_ONE = 1 << 16,
    FIXED_HALF = FIXED_ONE / 2,
    // Within this many whole units of the origin, dot and cross products fit in 64 bits.
    COORDINATE_LIMIT = 4096,
};

// A constant, given in thousandths.
#define FIXED_MILLI(thousandths) ((Fixed)(((int64_t)(thousandths)*FIXED_ONE + 500) / 1000))

// A position or an offset in hexes: x runs east, y south.
typedef struct Point {
    Fixed x, y;
} Point;

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}

// Division that rounds down, for a positive divisor.
static inline int32_t int_floor_div(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

// What that division leaves: from 0 up to the divisor.
static inline int32_t int_wrap(int32_t value, int32_t divisor) {
    return value - int_floor_div(value, divisor) * divisor;
}

// value * numerator / denominator, with no overflow in between.
static inline Fixed fixed_scale(Fixed value, int32_t numerator, int32_t denominator) {
    return (Fixed)((int64_t)value * numerator / denominator);
}

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return fixed_scale(a, b, FIXED_ONE);
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point p, int32_t numerator, int32_t denominator) {
    return (Point){fixed_scale(p.x, numerator, denominator),
                   fixed_scale(p.y, numerator, denominator)};
}

static inline Point point_midway(Point a, Point b) {
    return point_scale(point_add(a, b), 1, 2);
}

// A quarter turn clockwise, as seen on screen.
static inline Point point_right(Point p) {
    return (Point){-p.y, p.x};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// Products keep all 32 fractional bits, so their signs and order are exact.
static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t point_cross(Point a, Point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline bool point_within(Point a, Point b, Fixed distance) {
    const Point offset = point_sub(a, b);
    return point_dot(offset, offset) <= (int64_t)distance * distance;
}

// The square root, rounded down.
uint32_t int_sqrt(uint64_t value);

Fixed point_length(Point p);
Fixed point_distance(Point a, Point b);

// The same direction with the given length. A zero offset stays zero.
Point point_with_length(Point p, Fixed length);

// Orders points by row, then from west to east.
int point_compare(Point a, Point b);
