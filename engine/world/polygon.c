#include "engine/world/polygon.h"

#include "engine/base/array.h"

#include <stdlib.h>

static Point corner_after(Polygon polygon, int corner) {
    return polygon.corners[(corner + 1) % polygon.count];
}

Box polygon_box(Polygon polygon) {
    Box box = {polygon.corners[0], polygon.corners[0]};
    for (int i = 1; i < polygon.count; i++) {
        box = box_union(box, (Box){polygon.corners[i], polygon.corners[i]});
    }
    return box;
}

// Twice the signed area between a side and the first corner.
static int64_t area_under(Polygon polygon, int side) {
    return point_cross(point_sub(polygon.corners[side], polygon.corners[0]),
                       point_sub(corner_after(polygon, side), polygon.corners[0]));
}

int64_t polygon_area(Polygon polygon) {
    int64_t twice = 0;
    for (int side = 0; side < polygon.count; side++) {
        twice += area_under(polygon, side);
    }
    return llabs(twice) / 2;
}

// Whether a side crosses this row, and where. It holds its northern end, and not its southern.
static bool crosses_row(Polygon polygon, int side, Fixed y, Fixed *x) {
    const Point a = polygon.corners[side];
    const Point b = corner_after(polygon, side);
    const Point north = a.y < b.y ? a : b;
    const Point south = a.y < b.y ? b : a;
    if (y < north.y || y >= south.y) {
        return false;
    }
    *x = north.x + fixed_scale(south.x - north.x, y - north.y, south.y - north.y);
    return true;
}

bool polygon_contains(Polygon polygon, Point point) {
    bool is_inside = false;
    for (int side = 0; side < polygon.count; side++) {
        Fixed x = 0;
        is_inside ^= crosses_row(polygon, side, point.y, &x) && x <= point.x;
    }
    return is_inside;
}

Fixed polygon_distance(Polygon polygon, Point point) {
    Fixed nearest = INT32_MAX;
    for (int side = 0; side < polygon.count; side++) {
        const Wall wall = polygon_side(polygon, side, 0);
        nearest = int_min(nearest, point_length(wall_offset_to(&wall, point)));
    }
    return nearest;
}

static Point centre_of_area(Polygon polygon) {
    // Weights lose this much of their precision, so that the sums fit.
    enum { COARSENESS = 1 << 20 };
    const Point origin = polygon.corners[0];
    int64_t total = 0;
    int64_t x = 0;
    int64_t y = 0;
    for (int side = 0; side < polygon.count; side++) {
        const int64_t weight = area_under(polygon, side) / COARSENESS;
        const Point ends = point_add(point_sub(polygon.corners[side], origin),
                                     point_sub(corner_after(polygon, side), origin));
        total += 3 * weight;
        x += weight * ends.x;
        y += weight * ends.y;
    }
    return total == 0 ? origin : point_add(origin, (Point){(Fixed)(x / total), (Fixed)(y / total)});
}

static int compare_fixed(const void *left, const void *right) {
    return COMPARE(*(const Fixed *)left, *(const Fixed *)right);
}

Point polygon_middle(Polygon polygon) {
    Point middle = centre_of_area(polygon);
    if (polygon_contains(polygon, middle)) {
        return middle;
    }
    Fixed crossings[POLYGON_CORNER_LIMIT];
    int count = 0;
    for (int side = 0; side < polygon.count; side++) {
        count += crosses_row(polygon, side, middle.y, &crossings[count]);
    }
    array_sort(crossings, count, sizeof(Fixed), compare_fixed);
    Fixed widest = 0;
    for (int i = 0; i + 1 < count; i += 2) {
        if (crossings[i + 1] - crossings[i] > widest) {
            widest = crossings[i + 1] - crossings[i];
            middle.x = crossings[i] + widest / 2;
        }
    }
    return middle;
}

// Whether the outline goes straight back on itself at the end of this side.
static bool doubles_back(Polygon polygon, int side) {
    const Point corner = corner_after(polygon, side);
    const Point back = point_sub(polygon.corners[side], corner);
    const Point on = point_sub(corner_after(polygon, side + 1), corner);
    return point_cross(back, on) == 0 && point_dot(back, on) > 0;
}

bool polygon_find_crossing(Polygon polygon, SidePair *sides) {
    for (int first = 0; first < polygon.count; first++) {
        const Wall wall = polygon_side(polygon, first, 0);
        for (int second = first + 1; second < polygon.count; second++) {
            const bool follows = second == first + 1;
            const bool closes = first == 0 && second == polygon.count - 1;
            if (follows || closes
                    ? doubles_back(polygon, follows ? first : second)
                    : wall_touches(&wall, polygon.corners[second], corner_after(polygon, second))) {
                *sides = (SidePair){first, second};
                return true;
            }
        }
    }
    return false;
}
