#include "game/site/outskirts.h"

#include "engine/text/number.h"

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
    const Axes plan = {point_along(site->centre, side, distance), .up = side};
    Point last = {0};
    for (int i = -REACHES; i <= REACHES; i++) {
        const int far = int_max(int_max(i, -i) - 1, 0);
        const Point next = axes_point(plan, i * REACH_LENGTH,
                                      int_min(curve * far * far, 90) - site_roll(site, 0, 16));
        const FixedCapsule reach = {last, next, fixed_of_tenths(radius + site_roll(site, -2, 3))};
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
    const Axes plan = {point_along(site->centre, side, distance), .up = side};
    const Point end = axes_point(plan, site_roll(site, 20, 70), -10);
    const Point other_end = axes_point(plan, -site_roll(site, 20, 60), -20);
    site_add_water(site, plan.origin, end, radius);
    site_add_water(site, plan.origin, other_end, radius * 3 / 4);
}

// The land climbs to that side in two or three steps.
static void add_hillside(Site *site, Bearing side) {
    enum { RADIUS = 120 };
    const Axes plan = {beyond_wall(site, side, RADIUS), .up = side};
    Tenths y = site_roll(site, -10, 30);
    for (int steps = site_roll(site, 2, 3); steps > 0; steps--) {
        const Tenths tilt = site_roll(site, -30, 30);
        ARRAY_PUSH(site->arena, &site->hills,
                   (FixedCapsule){axes_point(plan, -70, y + tilt), axes_point(plan, 70, y - tilt),
                                  fixed_of_tenths(RADIUS)});
        y -= site_roll(site, 36, 60);
    }
}

// The nearest cell to one side or beyond that is well clear of the water.
static Point dry_place(const Site *site, Bearing bearing, Tenths distance) {
    const Axes way = {beyond_wall(site, bearing, distance), .up = bearing};
    for (int i = 0;; i++) {
        const Tenths off = i / 3 * 5;
        const Point place =
            i % 3 == 0 ? axes_point(way, 0, -off) : axes_point(way, i % 3 == 1 ? off : -off, 0);
        if (!capsules_any_meet(&site->waters, capsule_round(place, 0), FIXED_MILLI(1400))) {
            return hex_centre(hex_at(place));
        }
    }
}

static bool try_plot(Site *site, SiteArea plot) {
    const Polygon outline = site_outline(site, &plot);
    const Point places[] = {site->start, site->exit, site->has_crag ? site->crag : site->exit};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (capsule_meets_polygon(capsule_round(places[i], 0), outline, FIXED_MILLI(2200))) {
            return false;
        }
    }
    const bool has_room = site_has_room_for(site, &plot, FIXED_MILLI(1600));
    if (has_room) {
        site_add_area(site, plot);
    }
    return has_room;
}

static SiteArea plot_for(Site *site, Purpose purpose) {
    const bool is_room = purpose_is_room(purpose);
    SiteArea plot = {purpose,
                     .width = is_room ? PURPOSES[purpose].width : 4 * site_roll(site, 13, 17),
                     .is_room = is_room};
    plot.depth = is_room ? 40 : 4 * site_roll(site, 10, 12);
    plot.materials =
        (RoomMaterials){site_chance(site, 50) ? WALLS_TIMBER : WALLS_PLASTER, ROOF_THATCH};
    return plot;
}

// As near to the wall, and to the bearing, as there is room for it.
static void add_plot(Site *site, Purpose purpose, Bearing bearing) {
    enum { TRIES = 20 };
    SiteArea plot = plot_for(site, purpose);
    for (int i = 0; i < TRIES; i++) {
        const Bearing toward = bearing_plus(bearing, site_roll(site, -i, i));
        plot.axes.origin = number_round_point(beyond_wall(site, toward, 40 + i % 4 * 9), 1);
        plot.axes.up = (toward + DEGREES(45)) / DEGREES(90) % 4 * DEGREES(90);
        if (try_plot(site, plot)) {
            return;
        }
    }
}

// On the near bank, with its wheel in a race that is cut along its back.
static void add_mill(Site *site) {
    enum { TRIES = 30 };
    SiteArea mill = plot_for(site, ROOM_MILL);
    for (int i = 0; i < TRIES; i++) {
        const FixedCapsule reach = site->waters.items[site_roll(site, 0, site->waters.count - 1)];
        const Point middle = point_midway(reach.a, reach.b);
        const Bearing across = bearing_plus(bearing_between(reach.a, reach.b), i % 2 ? 90 : -90);
        mill.axes.up = bearing_squared(across);
        mill.axes.origin = point_along(middle, across, -reach.radius - fixed_of_tenths(29));
        const Bearing out = bearing_between(site->centre, mill.axes.origin);
        if (point_within(mill.axes.origin, beyond_wall(site, out, 0), FIXED_MILLI(6500)) &&
            try_plot(site, mill)) {
            site_add_water(site, axes_point(mill.axes, -16, -28), axes_point(mill.axes, 16, -28),
                           8);
            site->mill = site->areas.count - 1;
            return;
        }
    }
}

static void add_crag(Site *site) {
    for (int turn = 0; turn < 6 && !site->has_crag; turn++) {
        const Axes road = {beyond_wall(site, site->departure, 40 + turn / 2 * 12),
                           .up = site->departure};
        site->crag = hex_centre(hex_at(axes_point(road, turn % 2 ? 42 : -42, 0)));
        const SiteArea crag = {.axes = {.origin = site->crag}, .width = 28, .shape = SHAPE_ROUND};
        site->has_crag = site_has_room_for(site, &crag, FIXED_MILLI(1400));
    }
}

static void add_water(Site *site) {
    // The side that the thief has least to do with.
    const Bearing behind = bearing_wrap(
        site->arrival + bearing_difference(site->arrival, site->departure) / 2 + DEGREES(180));
    // A river is there to be crossed.
    const Bearing sides[] = {site->arrival, site->departure};
    site->wet_side = site->has_jetty              ? site->departure
                     : site->border == BORDER_SEA ? behind
                                                  : SITE_PICK(site, sides);
    if (site->has_river || site->border == BORDER_SEA) {
        return;
    }
    if (site_chance(site, 60)) {
        const int ponds = site->waters.count;
        add_river(site, site->wet_side);
        site->has_river = site->waters.count > ponds;
    } else if (site_chance(site, 40)) {
        add_lake(site, bearing_plus(site->wet_side, 20));
    }
}

void outskirts_add(Site *site, const SiteType *type, bool wants_crag) {
    static const Border BORDERS[] = {BORDER_WOODS, BORDER_WOODS, BORDER_WOODS, BORDER_FOREST,
                                     BORDER_CRAGS, BORDER_CRAGS, BORDER_SEA,   BORDER_SEA};
    site->border = SITE_PICK(site, BORDERS);
    add_water(site);
    if (site->rise == 0 && (site->border == BORDER_CRAGS || site_chance(site, 65))) {
        add_hillside(site, bearing_plus(site->wet_side, site_roll(site, 130, 230)));
    }
    site->start = dry_place(site, site->arrival, 70);
    if (!site->has_jetty) {
        site->exit = dry_place(site, site->departure, 60);
    }
    if (wants_crag && !site->has_jetty) {
        add_crag(site);
    }
    if (site->has_river && type->has_mill) {
        add_mill(site);
    }
    // They give cover on the way to each entrance.
    const int turn =
        bearing_difference(site->arrival, site->entrance_bearings[ENTRANCE_BACK]) > 0 ? 1 : -1;
    const Bearing bearings[] = {bearing_plus(site->arrival, 28 * turn),
                                site->has_jetty ? bearing_plus(site->arrival, -36 * turn)
                                                : bearing_plus(site->departure, 26 * turn)};
    const int first = site_roll(site, 0, SITE_PLOTS - 1);
    const int plots = site_chance(site, 25) ? COUNT_OF(bearings) : 1;
    for (int i = 0; i < plots; i++) {
        add_plot(site, type->plots[(first + i) % SITE_PLOTS], bearings[i]);
    }
}
