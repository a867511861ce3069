#include "game/site/plans.h"

// Round tents with stakes between them, about a fire or the captain's pavilion.
static void ring_of_tents(Site *site, bool is_centred) {
    const Tenths radius_x = any_length(site, is_centred ? 84 : 78, 4);
    const Tenths radius_y = any_length(site, is_centred ? 64 : 58, 3);
    const BuildingPlan pavilion = {{ROOM_PAVILION}, 64, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan tent = {{ROOM_TENT}, 44, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan stores = {{ROOM_STORES}, 48, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan mess = {{ROOM_TAPROOM}, 48, .materials = CANVAS};
    const BuildingPlan forge = {{either(site, ROOM_SMITHY, ROOM_STABLE)}, 44, .materials = CANVAS};
    const BuildingPlan ring[] = {
        is_centred ? tent : pavilion, tent, stores, mess, tent, forge, tent, stores};
    site_add_yard(site, GROUND_CAMPFIRE, site->axes, radius_x * 9 / 5, radius_y * 9 / 5);
    if (is_centred) {
        site_add_round_room(site, ROOM_PAVILION, site->axes, 56, CANVAS);
    }
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_PALISADE);
}

void plan_camp_fire(Site *site) {
    ring_of_tents(site, false);
}

void plan_camp_pavilion(Site *site) {
    ring_of_tents(site, true);
}

// Square tents in two lines, with the pavilion at the head of the street between them.
void plan_camp_lines(Site *site) {
    enum { TENT = 40, PITCH = 64, STREET = 48, LANE = 28, IN_LINE = 3 };
    static const Purpose LINES[][IN_LINE] = {{ROOM_TENT, ROOM_STORES, ROOM_TENT},
                                             {ROOM_SMITHY, ROOM_TENT, ROOM_TAPROOM}};
    const Axes plan = axes_at(site->axes, -32, 0, 0);
    for (int side = 0; side < COUNT_OF(LINES); side++) {
        for (int i = 0; i < IN_LINE; i++) {
            const BuildingPlan tent = {{LINES[side][i]}, TENT, CANVAS, .length = TENT};
            building_add(site,
                         axes_at(axes_at(plan, 0, 0, 180 * side), (i - 1) * PITCH, -STREET / 2, 0),
                         &tent);
        }
    }
    site_add_round_room(site, ROOM_PAVILION, axes_at(plan, PITCH + TENT / 2 + 52, 0, 0), 60,
                        CANVAS);
    site_add_yard(site, GROUND_CAMPFIRE, plan, IN_LINE * PITCH, STREET);
    for (int side = -1; side <= 1; side += 2) {
        site_add_yard(site, GROUND_LINES,
                      axes_at(plan, 0, side * (STREET / 2 + TENT + LANE / 2), 0),
                      IN_LINE * PITCH - 32, LANE);
    }
    site_enclose_box(site, axes_at(plan, 24, 0, 0), IN_LINE * PITCH + 80,
                     STREET + 2 * (TENT + LANE), (const Tenths[]){20, 68, 68, 20}, WALLS_PALISADE);
    site->rise = 1;
}
