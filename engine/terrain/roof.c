#include "engine/terrain/roof.h"

void roof_set_eaves(Arena *arena, Roof *roof, const Vec *eaves, int count) {
    RoofSide *sides = ARENA_NEW(arena, RoofSide, count);
    roof->sides = sides;
    roof->count = count;
    roof->min = roof->max = eaves[0];
    for (int i = 0; i < count; i++) {
        const Vec before = vec_unit(vec_sub(eaves[i], eaves[(i + count - 1) % count]));
        const Vec run = vec_sub(eaves[(i + 1) % count], eaves[i]);
        sides[i] = (RoofSide){eaves[i], vec_unit(run), vec_length(run),
                              vec_cross(before, vec_unit(run)) < -1e-3};
        roof->min = (Vec){real_min(roof->min.x, eaves[i].x), real_min(roof->min.y, eaves[i].y)};
        roof->max = (Vec){real_max(roof->max.x, eaves[i].x), real_max(roof->max.y, eaves[i].y)};
    }
}

// What one side alone would make of the roof at a point.
typedef struct Face {
    double depth;
    Vec uphill;
    double to_valley;
    bool is_past_end; // it only stands in for the sides beyond, so it makes no ridge
} Face;

// Across a valley the neighbour's slope takes over.
static void meet_in_valley(Face *face, const RoofSide *neighbour, Vec point) {
    const Vec uphill = vec_right(neighbour->along);
    const double depth = vec_dot(vec_sub(point, neighbour->start), uphill);
    const double apart = vec_distance(uphill, face->uphill) + 1e-9;
    face->to_valley = real_min(face->to_valley, fabs(depth - face->depth) / apart);
    if (depth > face->depth) {
        face->depth = depth;
        face->uphill = uphill;
    }
}

static inline Face face_of(const Roof *roof, int index, Vec point) {
    const RoofSide *side = &roof->sides[index];
    const RoofSide *next = &roof->sides[index + 1 < roof->count ? index + 1 : 0];
    const Vec offset = vec_sub(point, side->start);
    const double inside = vec_cross(side->along, offset);
    Face face = {inside, vec_right(side->along), INFINITY, false};
    if (side->starts_valley) {
        meet_in_valley(&face, &roof->sides[(index + roof->count - 1) % roof->count], point);
    }
    if (next->starts_valley) {
        meet_in_valley(&face, next, point);
    }
    const double along = vec_dot(side->along, offset);
    const double past = real_max(-along, along - side->length);
    if (past > face.depth + 1e-6 && past > -inside) {
        return (Face){past, vec_scale(side->along, along < 0 ? -1 : 1), INFINITY, true};
    }
    return -inside > face.depth
               ? (Face){-inside, vec_right(vec_scale(side->along, -1)), INFINITY, true}
               : face;
}

void roof_sides_near(const Roof *roof, Vec point, double reach, RoofSides *near) {
    // No side's depth changes faster than the point moves.
    const double deepest = roof_slope_at(roof, NULL, point).depth + 2 * reach;
    near->count = 0;
    for (int i = 0; i < roof->count && roof->radius == 0; i++) {
        if (face_of(roof, i, point).depth <= deepest) {
            near->items[near->count++] = (uint8_t)i;
        }
    }
}

RoofSlope roof_slope_at(const Roof *roof, const RoofSides *near, Vec point) {
    if (roof->radius > 0) {
        const Vec out = vec_sub(point, roof->centre);
        const double distance = vec_length(out) + 1e-9;
        const Vec downhill = vec_scale(out, 1 / distance);
        return (RoofSlope){roof->radius - distance, downhill, downhill, INFINITY, INFINITY};
    }
    Face lowest = {.depth = INFINITY};
    Face second = lowest;
    for (int i = 0; i < (near ? near->count : roof->count); i++) {
        Face face = face_of(roof, near ? near->items[i] : i, point);
        if (face.depth < lowest.depth) {
            const Face higher = lowest;
            lowest = face;
            face = higher;
        }
        if (face.depth < second.depth && !face.is_past_end &&
            vec_dot(face.uphill, lowest.uphill) < 0.98) {
            second = face;
        }
    }
    const double apart = vec_distance(lowest.uphill, second.uphill);
    return (RoofSlope){lowest.depth, vec_scale(lowest.uphill, -1), vec_scale(second.uphill, -1),
                       apart > 0.1 ? (second.depth - lowest.depth) / apart : INFINITY,
                       lowest.to_valley};
}
