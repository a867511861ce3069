#include "game/site/geometry.h"

#include "game/level/props.h"

Bearing placement_bearing(Placement placement, int degrees) {
    return bearing_plus(placement.up, placement.is_mirrored ? -degrees : degrees);
}

Point placement_point(Placement placement, Tenths x, Tenths y) {
    const Point across =
        point_along(placement.origin, placement_bearing(placement, 90), fixed_of_tenths(x));
    return point_along(across, placement_bearing(placement, 180), fixed_of_tenths(y));
}

Placement placement_at(Placement placement, Tenths x, Tenths y, int degrees) {
    return (Placement){placement_point(placement, x, y), placement_bearing(placement, degrees),
                       placement.is_mirrored};
}

Bearing bearing_squared(Bearing bearing) {
    return prop_facing_of(bearing) * (DEGREES(360) / PROP_FACINGS);
}

bool capsules_meet(Capsule first, Capsule second, Fixed gap) {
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

bool capsule_meets_polygon(Capsule capsule, Polygon polygon, Fixed gap) {
    for (int i = 0; i < polygon.count; i++) {
        const Capsule side = {polygon.corners[i], polygon.corners[(i + 1) % polygon.count], 0};
        if (capsules_meet(capsule, side, gap)) {
            return true;
        }
    }
    return polygon_contains(polygon, capsule.a);
}
