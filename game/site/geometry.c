#include "game/site/geometry.h"

#include "game/level/props.h"

Bearing axes_bearing(Axes axes, int degrees) {
    return bearing_plus(axes.up, axes.is_mirrored ? -degrees : degrees);
}

Point axes_point(Axes axes, Tenths x, Tenths y) {
    const Point across = point_along(axes.origin, axes_bearing(axes, 90), fixed_of_tenths(x));
    return point_along(across, axes_bearing(axes, 180), fixed_of_tenths(y));
}

Axes axes_at(Axes axes, Tenths x, Tenths y, int degrees) {
    return (Axes){axes_point(axes, x, y), axes_bearing(axes, degrees), axes.is_mirrored};
}

Bearing bearing_squared(Bearing bearing) {
    return prop_facing_of(bearing) * (DEGREES(360) / PROP_FACINGS);
}

bool capsules_meet(FixedCapsule first, FixedCapsule second, Fixed gap) {
    if (!boxes_overlap(box_around(first.a, first.b, first.radius + gap), capsule_box(second))) {
        return false;
    }
    const Fixed reach = first.radius + second.radius + gap;
    const Wall one = wall_between(first.a, first.b, 0);
    const Wall other = wall_between(second.a, second.b, 0);
    // A wall must have a length.
    return one.length > 0     ? wall_meets_sweep(&one, &other, reach)
           : other.length > 0 ? wall_meets_sweep(&other, &one, reach)
                              : reach > 0 && point_within(first.a, second.a, reach);
}

bool capsule_meets_polygon(FixedCapsule capsule, Polygon polygon, Fixed gap) {
    for (int i = 0; i < polygon.count; i++) {
        const FixedCapsule side = {polygon.corners[i], polygon.corners[(i + 1) % polygon.count], 0};
        if (capsules_meet(capsule, side, gap)) {
            return true;
        }
    }
    return polygon_contains(polygon, capsule.a);
}
