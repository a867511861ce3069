// Floating-point vectors, for what is drawn. Nothing that decides play may use them.
#pragma once

#include "engine/base/fixed.h"
#include "engine/base/hash.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef struct Vec {
    double x, y;
} Vec;

static inline double real_of(Fixed value) {
    return value / (double)FIXED_ONE;
}

static inline double real_min(double a, double b) {
    return a < b ? a : b;
}

static inline double real_max(double a, double b) {
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high) {
    return real_min(real_max(value, low), high);
}

static inline double real_mix(double from, double to, double share) {
    return from + (to - from) * share;
}

// Rounds down, without a call into libm.
static inline int real_floor(double value) {
    const int whole = (int)value;
    return whole - (value < whole);
}

// Eases from 0 at `from` to 1 at `to`, in either direction.
static inline double real_ease(double from, double to, double value) {
    const double share = real_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

// These three serve loops over pixels, which single precision makes twice as wide.
static inline float float_clamp(float value, float low, float high) {
    const float floored = value > low ? value : low;
    return floored < high ? floored : high;
}

static inline float float_mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float float_ease(float from, float to, float value) {
    const float share = float_clamp((value - from) * (1 / (to - from)), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline double real_random(Rng *rng, double low, double high) {
    return real_mix(low, high, rng_next(rng) / 4294967296.0);
}

// Radians clockwise on screen from east, for a compass bearing.
static inline double radians_of(Fixed bearing) {
    return (real_of(bearing) - 90) * PI / 180;
}

static inline Vec vec_of(Point p) {
    return (Vec){real_of(p.x), real_of(p.y)};
}

static inline Point vec_to_point(Vec v) {
    return (Point){real_floor(v.x * FIXED_ONE + 0.5), real_floor(v.y * FIXED_ONE + 0.5)};
}

static inline Vec vec_polar(double radians, double length) {
    return (Vec){cos(radians) * length, sin(radians) * length};
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor) {
    return (Vec){v.x * factor, v.y * factor};
}

// `from` moved by `times` of `step`.
static inline Vec vec_along(Vec from, Vec step, double times) {
    return vec_add(from, vec_scale(step, times));
}

static inline Vec vec_mix(Vec from, Vec to, double share) {
    return vec_along(from, vec_sub(to, from), share);
}

// A quarter turn clockwise, as seen on screen.
static inline Vec vec_right(Vec v) {
    return (Vec){-v.y, v.x};
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec v) {
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec a, Vec b) {
    return vec_length(vec_sub(a, b));
}

// Length 1, or zero for a zero vector.
static inline Vec vec_unit(Vec v) {
    const double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

// How far along the segment, from 0 to 1, its nearest point to `p` lies.
static inline double vec_project(Vec p, Vec a, Vec b) {
    const Vec run = vec_sub(b, a);
    const double length_squared = vec_dot(run, run);
    return length_squared > 0 ? real_clamp(vec_dot(vec_sub(p, a), run) / length_squared, 0, 1) : 0;
}

static inline double vec_segment_distance(Vec p, Vec a, Vec b) {
    return vec_distance(p, vec_mix(a, b, vec_project(p, a, b)));
}
