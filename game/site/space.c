#include "game/site/space.h"

#include "game/site/cells.h"

#include <stdlib.h>

FixedCapsule space_of_prop(const SiteProp *prop) {
    const Fixed width = space_width_of(prop->kind);
    const Fixed depth = space_depth_of(prop->kind);
    const Fixed radius = int_min(width, depth) / 2;
    const Point half = bearing_offset(bearing_plus(prop->facing, width > depth ? 90 : 0),
                                      int_max(width, depth) / 2 - radius);
    return (FixedCapsule){point_sub(prop->place, half), point_add(prop->place, half), radius};
}

Point space_before_prop(const SiteProp *prop) {
    return point_along(prop->place, prop->facing, space_depth_of(prop->kind) / 2 + FIXED_HALF);
}

bool space_is_on_ground(const Site *site, FixedCapsule capsule, Fixed gap) {
    const Point middle = point_midway(capsule.a, capsule.b);
    const int height = map_height_at(&site->map, middle);
    if (site_area(site, site_area_at(site, middle))->is_room) {
        return true;
    }
    for (CellWalk walk = cells_near(capsule, gap + FIXED_HALF); cells_next(&walk);) {
        const Tile tile = site->map.tiles[walk.index];
        const TerrainType *terrain = &TERRAIN_TYPES[tile.terrain];
        const FixedCapsule centre = capsule_round(cell_centre(walk.index), 0);
        if (terrain->solid ||
            (terrain->trunk && capsules_meet(capsule, centre, gap + TRUNK_RADIUS)) ||
            abs(tile.height - height) >= CLIFF_HEIGHT ||
            ((terrain->wet || tile.height != height) &&
             capsules_meet(capsule, centre, FIXED_HALF))) {
            return false;
        }
    }
    return true;
}

bool space_is_clear(const Site *site, FixedCapsule capsule, Fixed gap) {
    for (int i = 0; i < site->props.count; i++) {
        const SiteProp *prop = &site->props.items[i];
        if (prop->kind->play != PROP_FLAT &&
            point_within(prop->place, capsule.a, gap + 4 * FIXED_ONE) &&
            capsules_meet(capsule, space_of_prop(prop), gap)) {
            return false;
        }
    }
    return !site_meets_wall(site, capsule, gap) && space_is_on_ground(site, capsule, gap);
}

bool space_find_footing(const Site *site, Point near, Point *footing) {
    enum { RINGS = 5, WAYS = 8 };
    for (int i = WAYS - 1; i < (RINGS + 1) * WAYS; i++) {
        *footing = point_along(near, DEGREES(i % WAYS * 360 / WAYS), i / WAYS * FIXED_MILLI(400));
        if (space_is_clear(site, capsule_round(*footing, 0), FIXED_MILLI(480)) &&
            site_sees(site, near, *footing)) {
            return true;
        }
    }
    return false;
}

bool space_find_by_wall(Site *site, int area, Point *place) {
    enum { TRIES = 300 };
    const Box box = site_area(site, area)->box;
    for (int i = 0; i < TRIES; i++) {
        place->x = site_roll(site, box.min.x, box.max.x);
        place->y = site_roll(site, box.min.y, box.max.y);
        const FixedCapsule dot = capsule_round(*place, 0);
        bool is_fit = site_area_at(site, *place) == area &&
                      site_meets_wall(site, dot, FIXED_MILLI(600)) &&
                      !capsules_any_meet(&site->clearways, dot, FIXED_MILLI(700)) &&
                      space_is_clear(site, dot, FIXED_MILLI(450));
        for (int lamp = 0; is_fit && lamp < site->lamps.count; lamp++) {
            is_fit = !point_within(site->lamps.items[lamp].place, *place, FIXED_MILLI(1400));
        }
        if (is_fit) {
            return true;
        }
    }
    return false;
}
