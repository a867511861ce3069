#include "game/site/outskirts.h"

#include "game/site/buildings.h"

static Point beyond_wall(const Site *site, Bearing bearing, Tenths distance) {
    return point_along(site->centre, bearing,
                       site_reach(site, bearing) + fixed_of_tenths(distance));
}

// How far the site stands out toward a bearing, at its widest.
static Fixed extent_toward(const Site *site, Bearing bearing) {
    const Point way = bearing_offset(bearing, FIXED_ONE);
    Fixed extent = 0;
    for (int i = AREA_PRECINCT; i < site->areas.count; i++) {
        const Polygon outline = site_area(site, i)->outline;
        for (int corner = 0; corner < outline.count; corner++) {
            const Point offset = point_sub(outline.corners[corner], site->centre);
            extent = int_max(extent, (Fixed)(point_dot(offset, way) / FIXED_ONE));
        }
    }
    return extent;
}

// It bends round that side of the site, and wanders as it goes.
static void add_river(Site *site, Bearing side) {
    enum { REACHES = 8, REACH_LENGTH = 40 };
    const Tenths radius = site_roll(site, 9, 17);
    const int curve = site_roll(site, 0, 5);
    const Fixed distance = extent_toward(site, side) + fixed_of_tenths(radius + 20);
    const Placement plan = {point_along(site->centre, side, distance), .up = side};
    Point last = {0};
    for (int i = -REACHES; i <= REACHES; i++) {
        const int far = int_max(int_max(i, -i) - 1, 0);
        const Point next = placement_point(plan, i * REACH_LENGTH,
                                           int_min(curve * far * far, 90) - site_roll(site, 0, 16));
        const Capsule reach = {last, next, fixed_of_tenths(radius + site_roll(site, -2, 3))};
        bool is_clear = i > -REACHES;
        for (int area = AREA_PRECINCT; area < site->areas.count; area++) {
            is_clear &= !capsule_meets_polygon(reach, site_area(site, area)->outline, FIXED_HALF);
        }
        if (is_clear) {
            ARRAY_PUSH(site->arena, &site->waters, reach);
        }
        last = next;
    }
}

static void add_lake(Site *site, Bearing side) {
    const Tenths radius = site_roll(site, 22, 44);
    const Fixed distance = extent_toward(site, side) + fixed_of_tenths(radius + 12);
    const Placement plan = {point_along(site->centre, side, distance), .up = side};
    const Point end = placement_point(plan, site_roll(site, 20, 70), -10);
    const Point other_end = placement_point(plan, -site_roll(site, 20, 60), -20);
    ARRAY_PUSH(site->arena, &site->waters, (Capsule){plan.origin, end, fixed_of_tenths(radius)});
    ARRAY_PUSH(site->arena, &site->waters,
               (Capsule){plan.origin, other_end, fixed_of_tenths(radius * 3 / 4)});
}

// The land climbs to that side in two or three steps, the first of them perhaps within the wall.
static void add_hillside(Site *site, Bearing side) {
    enum { RADIUS = 120 };
    const Placement plan = {beyond_wall(site, side, RADIUS), .up = side};
    Tenths y = site_roll(site, 10, 90);
    for (int steps = site_roll(site, 2, 3); steps > 0; steps--) {
        const Tenths tilt = site_roll(site, -30, 30);
        ARRAY_PUSH(site->arena, &site->hills,
                   (Capsule){placement_point(plan, -70, y + tilt),
                             placement_point(plan, 70, y - tilt), fixed_of_tenths(RADIUS)});
        y -= site_roll(site, 36, 60);
    }
}

static Point dry_place(const Site *site, Bearing bearing, Tenths distance) {
    Point place = beyond_wall(site, bearing, distance);
    while (capsules_any_meet(&site->waters, capsule_round(place, 0), FIXED_MILLI(1500))) {
        place = point_along(place, bearing, FIXED_HALF);
    }
    return place;
}

static void add_low_wall(Site *site, int index) {
    static const WallMaterial MATERIALS[] = {WALLS_STONE, WALLS_STONE, WALLS_FENCE, WALLS_HEDGE};
    const WallMaterial material = SITE_PICK(site, MATERIALS);
    const int open_side = site_roll(site, 0, 3);
    const Polygon outline = site_area(site, index)->outline;
    for (int i = 0; i < outline.count; i++) {
        const Wall side = polygon_side(outline, i, 0);
        if (i != open_side) {
            ARRAY_PUSH(site->arena, &site->walls,
                       (SiteWall){side.a, side.b, index, material, true});
        }
    }
}

// As near to the wall, and to the bearing, as there is room for it.
static void add_plot(Site *site, Purpose purpose, Bearing bearing) {
    enum { TRIES = 24 };
    const bool is_room = purpose < GROUND_OUTSIDE;
    SiteArea plot = {purpose,
                     .width = is_room ? PURPOSES[purpose].width : 4 * site_roll(site, 14, 19),
                     .is_room = is_room};
    plot.depth = is_room ? 40 : 4 * site_roll(site, 11, 13);
    plot.materials = (Materials){site_chance(site, 50) ? WALLS_TIMBER : WALLS_PLASTER, ROOF_THATCH};
    for (int i = 0; i < TRIES; i++) {
        const Bearing toward = bearing_plus(bearing, site_roll(site, -2 * i, 2 * i));
        plot.placement.origin = beyond_wall(site, toward, 42 + i % 4 * 8);
        plot.placement.up = (toward + DEGREES(45)) / DEGREES(90) % 4 * DEGREES(90);
        const Polygon outline = site_outline(site, &plot);
        if (site_has_room_for(site, &plot, FIXED_MILLI(1700)) &&
            !(site->has_crag &&
              capsule_meets_polygon(capsule_round(site->crag, 0), outline, 3 * FIXED_ONE)) &&
            !capsule_meets_polygon(capsule_round(site->start, FIXED_ONE), outline, FIXED_ONE) &&
            !capsule_meets_polygon(capsule_round(site->exit, FIXED_ONE), outline, FIXED_ONE)) {
            const int index = site_add_area(site, plot);
            if (PURPOSES[purpose].has_low_wall) {
                add_low_wall(site, index);
            }
            return;
        }
    }
}

static void add_crag(Site *site, Bearing bearing) {
    for (int turn = 0; turn < 4 && !site->has_crag; turn++) {
        const int degrees = (turn % 2 ? 1 : -1) * (22 + turn / 2 * 10);
        const SiteArea crag = {.placement = {beyond_wall(site, bearing_plus(bearing, degrees), 56)},
                               .width = 30,
                               .shape = SHAPE_ROUND};
        site->crag = hex_centre(hex_at(crag.placement.origin));
        site->has_crag = site_has_room_for(site, &crag, FIXED_MILLI(1500)) &&
                         !point_within(site->crag, site->exit, 4 * FIXED_ONE);
    }
}

void outskirts_add(Site *site, const SiteType *type, Bearing arrival, Bearing departure) {
    // The side that the thief has least to do with.
    const Bearing behind =
        bearing_wrap(arrival + bearing_difference(arrival, departure) / 2 + DEGREES(180));
    const Bearing sides[] = {arrival, departure, departure, behind};
    const Bearing wet_side = site->has_jetty ? departure : SITE_PICK(site, sides);
    const int water = site->has_jetty ? 0 : site_roll(site, 1, 10);
    if (water > 4) {
        add_river(site, wet_side);
    } else if (water > 1) {
        add_lake(site, bearing_plus(wet_side, wet_side == behind ? 0 : 40));
    }
    if (site->rise == 0 && site_chance(site, 75)) {
        add_hillside(site, bearing_plus(wet_side, site_roll(site, 130, 230)));
    }
    site->start = hex_centre(hex_at(dry_place(site, arrival, 76)));
    if (!site->has_jetty) {
        site->exit = hex_centre(hex_at(dry_place(site, departure, 64)));
        add_crag(site, departure);
    }
    const int turn = bearing_difference(arrival, departure) > 0 ? 1 : -1;
    const Bearing bearings[SITE_PLOTS] = {
        bearing_plus(arrival, 30 * turn), bearing_plus(arrival, -34 * turn),
        bearing_plus(departure, -30 * turn), bearing_plus(departure, 36 * turn)};
    const int first = site_roll(site, 0, SITE_PLOTS - 1);
    for (int i = 0; i < SITE_PLOTS; i++) {
        add_plot(site, type->plots[(first + i) % SITE_PLOTS], bearings[i]);
    }
}
