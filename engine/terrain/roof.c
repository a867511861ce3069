#include "engine/terrain/roof.h"

// Where two slopes differ by more than this, their valley is too far off to matter.
#define VALLEY_REACH 0.5

// A valley is followed round a curve for no more than this many sides.
enum { LONGEST_CURVE = 16 };

// `step` is 1 to take the corners in their order, or -1.
static void add_outline(Arena *arena, Roof *roof, const Vec *eaves, int count, int step) {
    const int first = roof->sides.count;
    for (int i = 0; i < count; i++) {
        const Vec start = eaves[int_wrap(i * step, count)];
        const Vec before = vec_unit(vec_sub(start, eaves[int_wrap((i - 1) * step, count)]));
        const Vec run = vec_sub(eaves[int_wrap((i + 1) * step, count)], start);
        ARRAY_PUSH(arena, &roof->sides,
                   (RoofSide){start, vec_unit(run), vec_length(run), first + int_wrap(i - 1, count),
                              first + int_wrap(i + 1, count),
                              vec_cross(before, vec_unit(run)) < -1e-3});
    }
}

void roof_set_eaves(Arena *arena, Roof *roof, const Vec *eaves, int count) {
    add_outline(arena, roof, eaves, count, 1);
    roof->min = roof->max = eaves[0];
    for (int i = 0; i < count; i++) {
        roof->min = (Vec){real_min(roof->min.x, eaves[i].x), real_min(roof->min.y, eaves[i].y)};
        roof->max = (Vec){real_max(roof->max.x, eaves[i].x), real_max(roof->max.y, eaves[i].y)};
    }
}

bool roof_add_hole(Arena *arena, Roof *roof, const Vec *eaves, int count) {
    if (roof->sides.count + count > MOST_ROOF_SIDES) {
        return false;
    }
    add_outline(arena, roof, eaves, count, -1);
    // It is no longer a cone.
    roof->radius = 0;
    return true;
}

// What one side alone would make of the roof at a point.
typedef struct Face {
    double depth;
    Vec uphill;
    double to_valley;
    bool is_past_end; // it only stands in for the sides beyond, so it makes no ridge
} Face;

// Across a valley the neighbour's slope takes over. Returns whether it does.
static bool meet_in_valley(Face *face, const RoofSide *neighbour, Vec point) {
    const Vec uphill = vec_right(neighbour->along);
    const double depth = vec_dot(vec_sub(point, neighbour->start), uphill);
    const double step = fabs(depth - face->depth);
    const double apart = step < VALLEY_REACH ? vec_distance(uphill, face->uphill) : 0;
    // The facets of a curve have no gutters between them.
    const double to_valley = apart > 0.5 ? step / apart : INFINITY;
    if (depth > face->depth) {
        *face = (Face){depth, uphill, to_valley, false};
        return true;
    }
    face->to_valley = real_min(face->to_valley, to_valley);
    return false;
}

static inline Face face_of(const Roof *roof, int index, Vec point) {
    const RoofSide *sides = roof->sides.items;
    const RoofSide *side = &sides[index];
    const Vec offset = vec_sub(point, side->start);
    const double inside = vec_cross(side->along, offset);
    Face face = {inside, vec_right(side->along), INFINITY, false};
    const RoofSide *at = side;
    for (int i = 0;
         i < LONGEST_CURVE && at->starts_valley && meet_in_valley(&face, &sides[at->before], point);
         i++) {
        at = &sides[at->before];
    }
    at = &sides[side->after];
    for (int i = 0; i < LONGEST_CURVE && at->starts_valley && meet_in_valley(&face, at, point);
         i++) {
        at = &sides[at->after];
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
    for (int i = 0; i < roof->sides.count && roof->radius == 0; i++) {
        const RoofSide *side = &roof->sides.items[i];
        const Face face = face_of(roof, i, point);
        // One that is far across a valley only repeats what its neighbour says.
        const bool is_repeat =
            !face.is_past_end &&
            vec_cross(side->along, vec_sub(point, side->start)) < face.depth - 2 * reach;
        if (face.depth <= deepest && !is_repeat) {
            near->items[near->count++] = (uint16_t)i;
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
    // Most of a roof is far from any ridge.
    if (near && near->count == 1) {
        const Face face = face_of(roof, near->items[0], point);
        return (RoofSlope){
            face.depth, vec_scale(face.uphill, -1), {0, 0}, INFINITY, face.to_valley};
    }
    // Outside the eaves, every side may have seemed to repeat another.
    near = near && near->count > 0 ? near : NULL;
    Face lowest = {.depth = INFINITY};
    Face second = lowest;
    for (int i = 0; i < (near ? near->count : roof->sides.count); i++) {
        Face face = face_of(roof, near ? near->items[i] : i, point);
        if (fabs(face.depth - lowest.depth) < 1e-4 && vec_dot(face.uphill, lowest.uphill) > 0.98) {
            // Two sides in line share one slope, and their valleys end where they meet.
            face.to_valley = lowest.to_valley = real_max(face.to_valley, lowest.to_valley);
        }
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
    const double to_ridge = apart > 0.1 ? (second.depth - lowest.depth) / apart : INFINITY;
    // Past the end of its valley, a slope lies on this one and makes no ridge with it.
    const bool is_ridge = fabs(to_ridge - second.to_valley) > 1e-4;
    return (RoofSlope){lowest.depth, vec_scale(lowest.uphill, -1), vec_scale(second.uphill, -1),
                       is_ridge ? to_ridge : INFINITY, lowest.to_valley};
}
