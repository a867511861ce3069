#include "game/site/buildings.h"

#include <assert.h>

// Between the buildings of a ring, which leaves room for a gate.
#define ALLEY FIXED_MILLI(2600)
// How far a wall runs out into water, and the least that it leaves open over a brook.
#define WATER_GATE FIXED_MILLI(1600)
#define WADING_DEPTH FIXED_MILLI(1200)

static Tenths natural_length(const BuildingPlan *building) {
    Tenths length = 0;
    for (const Purpose *room = building->rooms; *room; room++) {
        length += PURPOSES[*room].width;
    }
    return length;
}

Tenths building_length(const BuildingPlan *building) {
    return building->shape == SHAPE_ROUND ? building->depth
           : building->length > 0         ? building->length
                                          : natural_length(building);
}

// Of the part that is between two distances from its left end.
static SiteArea part_of(const BuildingPlan *building, Axes front, Tenths from, Tenths to) {
    const Tenths length = building_length(building);
    return (SiteArea){building->rooms[0],
                      axes_at(front, (from + to - length) / 2, -building->depth / 2, 0),
                      to - from,
                      building->depth,
                      to == length ? building->shape : SHAPE_BOX,
                      building->materials,
                      .is_room = true,
                      .is_inside = true};
}

void building_add(Site *site, Axes front, const BuildingPlan *building) {
    front.is_mirrored ^= building->shape == SHAPE_BOX && site_chance(site, 40);
    const Tenths length = building_length(building);
    Tenths from = 0;
    Tenths needed = 0;
    for (const Purpose *room = building->rooms; *room; room++) {
        needed += PURPOSES[*room].width;
        // Widths are even, so that a room's middle is a whole number of tenths.
        const Tenths to =
            !room[1]
                ? length
                : (needed * length / natural_length(building) / 2 + site_roll(site, -1, 1)) * 2;
        SiteArea area = part_of(building, front, from, to);
        area.purpose = *room;
        site_add_area(site, area);
        from = to;
    }
}

static Axes front_on_ellipse(const Site *site, Tenths radius_x, Tenths radius_y, int degrees) {
    const Point way = bearing_offset(bearing_wrap(DEGREES(degrees)), FIXED_ONE);
    Axes front = axes_at(site->axes, fixed_mul(radius_x, way.x), fixed_mul(radius_y, way.y), 0);
    const Point normal =
        axes_point(site->axes, fixed_mul(radius_y, way.x), fixed_mul(radius_x, way.y));
    front.up = bearing_squared(bearing_between(site->axes.origin, normal));
    return front;
}

// Across a wide gap the wall bows outward, so that it takes nothing from the yard.
static void lead_wall_to(Site *site, Footpath *corners, Point next) {
    if (corners->count > 0) {
        const Point last = corners->items[corners->count - 1];
        const Point middle = point_midway(last, next);
        const Fixed length = point_distance(last, next);
        if (length > 6 * FIXED_ONE) {
            const Bearing out = bearing_between(site->axes.origin, middle);
            ARRAY_PUSH(site->arena, corners, point_along(middle, out, length / 4));
        }
    }
    ARRAY_PUSH(site->arena, corners, next);
}

void buildings_add_ring(Site *site, Tenths radius_x, Tenths radius_y, const BuildingPlan *buildings,
                        int count, WallMaterial material) {
    enum { STEP_DEGREES = 3 };
    Footpath corners = {0};
    const int first = site_roll(site, -20, 20);
    const BuildingPlan *next = buildings;
    for (int degrees = first; degrees < first + 360 && next < buildings + count;
         degrees += STEP_DEGREES) {
        const Axes front = front_on_ellipse(site, radius_x, radius_y, degrees);
        const SiteArea whole = part_of(next, front, 0, building_length(next));
        if (site_has_room_for(site, &whole, ALLEY)) {
            building_add(site, front, next++);
            const Tenths end = whole.width / 2 - 4;
            lead_wall_to(site, &corners, axes_point(whole.axes, -end, 0));
            ARRAY_PUSH(site->arena, &corners, axes_point(whole.axes, end, 0));
        }
    }
    assert(corners.count > 0 && "the first building must fit somewhere on the ring");
    lead_wall_to(site, &corners, corners.items[0]);
    site_enclose(site, (Polygon){corners.items, corners.count - 1}, material);
}

void site_add_round_room(Site *site, Purpose purpose, Axes middle, Tenths width,
                         RoomMaterials materials) {
    site_add_area(site, (SiteArea){purpose, middle, width, width, SHAPE_ROUND, materials,
                                   .is_room = true, .is_inside = true});
}

void site_add_yard(Site *site, Purpose purpose, Axes middle, Tenths width, Tenths depth) {
    site_add_area(site, (SiteArea){purpose, middle, width, depth, .is_inside = true});
}

void site_add_pond(Site *site, Axes middle, Tenths half_length, Tenths radius) {
    site_add_water(site, axes_point(middle, -half_length, 0), axes_point(middle, half_length, 0),
                   radius);
}

void site_add_mound(Site *site, Axes middle, Tenths half_length, Tenths radius) {
    ARRAY_PUSH(site->arena, &site->mounds,
               (FixedCapsule){axes_point(middle, -half_length, 0),
                              axes_point(middle, half_length, 0), fixed_of_tenths(radius)});
}

static bool needs_wall(const Site *site, Point point) {
    const FixedCapsule dot = capsule_round(point, 0);
    for (int i = 0; i < site->areas.count; i++) {
        const SiteArea *area = site_area(site, i);
        if (area->is_room && capsule_meets_polygon(dot, area->outline, FIXED_MILLI(20))) {
            return false;
        }
    }
    for (int i = 0; i < site->waters.count; i++) {
        const FixedCapsule water = site->waters.items[i];
        if (capsules_meet(water, dot, -int_min(WADING_DEPTH, water.radius - WATER_GATE / 2))) {
            return false;
        }
    }
    return true;
}

// Each stretch runs a step into what it ends at, so that no light gets between them.
static void add_wall_along(Site *site, Wall side, WallMaterial material) {
    const int steps = (side.length * 10 + FIXED_HALF) / FIXED_ONE;
    const Point span = point_sub(side.b, side.a);
    int first = -1;
    for (int i = 0; i <= steps + 1; i++) {
        const bool is_needed =
            i <= steps && needs_wall(site, point_add(side.a, point_scale(span, i, steps)));
        if (is_needed && first < 0) {
            first = i;
        } else if (!is_needed && first >= 0) {
            const Point a = point_add(side.a, point_scale(span, int_max(first - 2, 0), steps));
            const Point b = point_add(side.a, point_scale(span, int_min(i + 1, steps), steps));
            ARRAY_PUSH(site->arena, &site->walls,
                       (SiteWall){a, b, AREA_PRECINCT, .material = material});
            first = -1;
        }
    }
}

void site_enclose(Site *site, Polygon outline, WallMaterial material) {
    SiteArea *precinct = &site->areas.items[AREA_PRECINCT];
    Point *corners = ARENA_NEW(site->arena, Point, outline.count);
    array_copy(corners, outline.corners, outline.count, sizeof(Point));
    precinct->outline = (Polygon){corners, outline.count};
    precinct->box = polygon_box(outline);
    precinct->materials.walls = material;
    precinct->axes = site->axes;
    Box whole = precinct->box;
    for (int i = AREA_PRECINCT; i < site->areas.count; i++) {
        whole = box_union(whole, site_area(site, i)->box);
    }
    site->centre = point_midway(whole.min, whole.max);
    for (int i = 0; i < outline.count; i++) {
        add_wall_along(site, polygon_side(outline, i, 0), material);
    }
}

void site_enclose_box(Site *site, Axes middle, Tenths width, Tenths depth, const Tenths cuts[4],
                      WallMaterial material) {
    ARRAY(Point) corners = {0};
    for (int i = 0; i < 4; i++) {
        const Axes turned = axes_at(middle, 0, 0, 90 * i);
        const Tenths x = -(i % 2 ? depth : width) / 2;
        const Tenths y = -(i % 2 ? width : depth) / 2;
        ARRAY_PUSH(site->arena, &corners, axes_point(turned, x, y + cuts[i]));
        if (cuts[i] > 0) {
            ARRAY_PUSH(site->arena, &corners, axes_point(turned, x + cuts[i], y));
        }
    }
    site_enclose(site, (Polygon){corners.items, corners.count}, material);
}
