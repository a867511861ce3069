#include "game/site/site.h"

Site site_new(Arena *arena, Rng rng, int size) {
    Site site = {arena, rng, .size = size, .mill = NO_AREA};
    site.centre = (Point){SITE_COLS / 2 * FIXED_ONE, SITE_COLS / 2 * FIXED_ONE};
    // Screens are wide, and so are most plans.
    static const int TURNS[] = {0, 0, 0, 180, 180, 90, 270};
    const int turn = SITE_PICK(&site, TURNS);
    site.axes = (Axes){site.centre, DEGREES(turn), site_chance(&site, 50)};
    ARRAY_PUSH(arena, &site.areas, (SiteArea){GROUND_OUTSIDE, .name = "outside"});
    ARRAY_PUSH(arena, &site.areas,
               (SiteArea){GROUND_PRECINCT, .is_inside = true, .name = "grounds"});
    return site;
}

Polygon site_outline(const Site *site, const SiteArea *area) {
    enum { ROUND_SIDES = 16 };
    const Axes axes = area->axes;
    const Tenths x = area->width / 2;
    const Tenths y = area->depth / 2;
    Point *corners = ARENA_NEW(site->arena, Point, ROUND_SIDES);
    int count = 0;
    if (area->shape == SHAPE_ROUND) {
        for (; count < ROUND_SIDES; count++) {
            const Bearing bearing = (2 * count + 1) * (DEGREES(180) / ROUND_SIDES);
            corners[count] = point_along(axes.origin, bearing, fixed_of_tenths(x));
        }
        return (Polygon){corners, count};
    }
    const Tenths taper = area->shape == SHAPE_APSE ? 20 : area->shape == SHAPE_HULL ? 26 : 0;
    corners[count++] = axes_point(axes, -x, -y);
    corners[count++] = axes_point(axes, x - taper, -y);
    if (area->shape == SHAPE_APSE) {
        corners[count++] = axes_point(axes, x, -y + taper * 3 / 4);
        corners[count++] = axes_point(axes, x, y - taper * 3 / 4);
    } else if (area->shape == SHAPE_HULL) {
        corners[count++] = axes_point(axes, x - taper / 3, -y * 3 / 5);
        corners[count++] = axes_point(axes, x + taper / 4, 0);
        corners[count++] = axes_point(axes, x - taper / 3, y * 3 / 5);
    }
    corners[count++] = axes_point(axes, x - taper, y);
    corners[count++] = axes_point(axes, -x, y);
    return (Polygon){corners, count};
}

static void add_low_wall(Site *site, int index) {
    static const WallMaterial MATERIALS[] = {WALLS_STONE, WALLS_STONE, WALLS_FENCE, WALLS_HEDGE};
    const SiteArea *plot = site_area(site, index);
    const WallMaterial material = plot->is_inside ? WALLS_HEDGE : SITE_PICK(site, MATERIALS);
    const int open_side = plot->is_inside ? 0 : site_roll(site, 0, 3);
    for (int i = 0; i < plot->outline.count; i++) {
        const Wall side = polygon_side(plot->outline, i, 0);
        if (i != open_side) {
            ARRAY_PUSH(site->arena, &site->walls,
                       (SiteWall){side.a, side.b, index, material, true});
        }
    }
}

void site_add_water(Site *site, Point from, Point to, Tenths radius) {
    ARRAY_PUSH(site->arena, &site->waters, (FixedCapsule){from, to, fixed_of_tenths(radius)});
}

int site_add_area(Site *site, SiteArea area) {
    const int index = site->areas.count;
    int alike = 0;
    for (int i = 0; i < index; i++) {
        alike += site_area(site, i)->purpose == area.purpose;
    }
    const char *name = PURPOSES[area.purpose].name;
    area.name = alike == 0 ? name : arena_printf(site->arena, "%s-%d", name, alike + 1);
    area.outline = site_outline(site, &area);
    area.box = polygon_box(area.outline);
    ARRAY_PUSH(site->arena, &site->areas, area);
    for (int i = 0; area.is_room && i < area.outline.count; i++) {
        const Wall side = polygon_side(area.outline, i, 0);
        ARRAY_PUSH(site->arena, &site->walls,
                   (SiteWall){side.a, side.b, index, .material = area.materials.walls});
    }
    if (PURPOSES[area.purpose].has_low_wall) {
        add_low_wall(site, index);
    }
    return index;
}

static bool area_contains(const SiteArea *area, Point point) {
    return box_contains(area->box, point) && polygon_contains(area->outline, point);
}

// A room comes before any ground, and a later area before an earlier one that it lies in. A yard
// ends at the outer wall.
int site_area_at(const Site *site, Point point) {
    const bool is_inside = area_contains(site_area(site, AREA_PRECINCT), point);
    int ground = AREA_OUTSIDE;
    for (int i = site->areas.count - 1; i > AREA_OUTSIDE; i--) {
        const SiteArea *area = site_area(site, i);
        if (area->is_room && area_contains(area, point)) {
            return i;
        }
        if (!area->is_room && ground == AREA_OUTSIDE && area->is_inside == is_inside &&
            area_contains(area, point)) {
            ground = i;
        }
    }
    return ground;
}

bool capsules_any_meet(const FixedCapsules *capsules, FixedCapsule capsule, Fixed gap) {
    for (int i = 0; i < capsules->count; i++) {
        if (capsules_meet(capsules->items[i], capsule, gap)) {
            return true;
        }
    }
    return false;
}

bool site_has_room_for(const Site *site, const SiteArea *area, Fixed gap) {
    const Polygon outline = site_outline(site, area);
    for (int side = 0; side < outline.count; side++) {
        const Wall line = polygon_side(outline, side, 0);
        const FixedCapsule edge = {line.a, line.b, 0};
        for (int i = AREA_PRECINCT; i < site->areas.count; i++) {
            const SiteArea *other = site_area(site, i);
            if ((other->is_room || !area->is_inside) &&
                capsule_meets_polygon(edge, other->outline, gap)) {
                return false;
            }
        }
        if (capsules_any_meet(&site->waters, edge, FIXED_HALF)) {
            return false;
        }
    }
    return true;
}

static bool meets_wall(const Site *site, FixedCapsule capsule, Fixed gap, bool counts_low) {
    for (int i = 0; i < site->walls.count; i++) {
        const SiteWall *wall = &site->walls.items[i];
        if ((counts_low || !wall->is_low) &&
            capsules_meet(capsule, (FixedCapsule){wall->a, wall->b, 0}, gap)) {
            return true;
        }
    }
    return false;
}

bool site_meets_wall(const Site *site, FixedCapsule capsule, Fixed gap) {
    return meets_wall(site, capsule, gap, true);
}

bool site_sees(const Site *site, Point from, Point to) {
    return !meets_wall(site, (FixedCapsule){from, to, 0}, FIXED_MILLI(10), false);
}

bool site_is_wet(const Site *site, Point point) {
    const FixedCapsule dot = capsule_round(point, 0);
    return capsules_any_meet(&site->waters, dot, 0) && !capsules_any_meet(&site->piers, dot, 0);
}

Fixed site_reach(const Site *site, Bearing bearing) {
    Fixed reach = 26 * FIXED_ONE;
    while (reach > 0 &&
           !site_area(site, site_area_at(site, point_along(site->centre, bearing, reach)))
                ->is_inside) {
        reach -= FIXED_HALF;
    }
    return reach;
}
