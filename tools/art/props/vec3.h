// Arithmetic on points in space.
#pragma once

#include "engine/raster/model.h"

#define XYZ(x, y, z) ((Vec3){x, y, z})

// `from` moved by `times` of `step`.
static inline Vec3 vec3_along(Vec3 from, Vec3 step, double times) {
    return XYZ(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return vec3_along(a, b, -1);
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return XYZ(v.x * factor, v.y * factor, v.z * factor);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return XYZ(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline Vec3 vec3_unit(Vec3 v) {
    const double length = sqrt(vec3_dot(v, v));
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}

// Some direction at right angles to this one, of length 1.
static inline Vec3 vec3_across(Vec3 v) {
    return vec3_unit(vec3_cross(v, fabs(v.z) > fabs(v.x) ? XYZ(1, 0, 0) : XYZ(0, 0, 1)));
}

// Clockwise about the vertical, as seen from above.
static inline Vec3 vec3_turn(Vec3 v, double radians) {
    const Vec east = vec_polar(radians, 1);
    return XYZ(v.x * east.x - v.y * east.y, v.x * east.y + v.y * east.x, v.z);
}

// A point on a level circle round the vertical, `turns` of the way from east.
static inline Vec3 vec3_round(double turns, double radius, double z) {
    return vec3_turn(XYZ(radius, 0, z), turns * 2 * PI);
}
