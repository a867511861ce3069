#include "game/view/perimeter.h"

Vec perimeter_corner(const Perimeter *walls, int index) {
    return walls->corners[int_wrap(index, walls->count)];
}

Vec perimeter_direction(const Perimeter *walls, int side) {
    return vec_unit(vec_sub(perimeter_corner(walls, side + 1), perimeter_corner(walls, side)));
}

void perimeter_trace(Perimeter *walls, Polygon polygon) {
    double area = 0;
    walls->count = polygon.count;
    walls->length = 0;
    for (int i = 0; i < polygon.count; i++) {
        const Vec a = vec_of(polygon.corners[i]);
        const Vec b = vec_of(polygon.corners[(i + 1) % polygon.count]);
        area += vec_cross(a, b);
        walls->length += vec_distance(a, b);
    }
    for (int i = 0; i < polygon.count; i++) {
        walls->corners[i] = vec_of(polygon.corners[area > 0 ? i : polygon.count - 1 - i]);
    }
}

Vec perimeter_moved_corner(const Perimeter *walls, int corner, double before, double after) {
    const Vec in = perimeter_direction(walls, corner - 1);
    const Vec out = perimeter_direction(walls, corner);
    const double turn = vec_cross(in, out);
    if (before != after && fabs(turn) > 0.5) {
        return vec_add(perimeter_corner(walls, corner),
                       vec_scale(vec_sub(vec_scale(in, after), vec_scale(out, before)), 1 / turn));
    }
    // A sharp corner is cut short.
    return vec_along(perimeter_corner(walls, corner), vec_right(vec_add(in, out)),
                     -real_max(before, after) / real_max(1 + vec_dot(in, out), 0.5));
}

Vec perimeter_beyond(const Perimeter *walls, int side, double share) {
    return vec_along(
        vec_mix(perimeter_corner(walls, side), perimeter_corner(walls, side + 1), share),
        vec_right(perimeter_direction(walls, side)), -BEYOND_WALL);
}

double perimeter_side_length(const Perimeter *walls, int side) {
    return vec_distance(perimeter_corner(walls, side), perimeter_corner(walls, side + 1));
}
