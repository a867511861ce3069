#include "game/site/plans.h"

// It runs right through the site, a little to one side of the middle.
static void add_brook(Site *site) {
    enum { REACHES = 7, REACH_LENGTH = 44 };
    const Axes plan = axes_at(site->axes, 0, 0, site_roll(site, 100, 130));
    Point last = {0};
    for (int i = -REACHES; i <= REACHES; i++) {
        const Point next = axes_point(plan, i * REACH_LENGTH, site_roll(site, 4, 26));
        if (i > -REACHES) {
            site_add_water(site, last, next, 10);
        }
        last = next;
    }
    site->has_river = true;
}

// A church, an inn and cottages round a green or a market.
static void ring_of_houses(Site *site, Purpose middle) {
    const Tenths radius_x = any_length(site, 80, 5);
    const Tenths radius_y = any_length(site, 58, 3);
    const BuildingPlan church = {{ROOM_VESTRY, ROOM_CHURCH}, 64, STONE, 128, SHAPE_APSE};
    const BuildingPlan reeve = {{ROOM_STUDY, ROOM_PARLOUR}, 48, .materials = TIMBER};
    const BuildingPlan inn = {{ROOM_TAPROOM, ROOM_CELLAR}, 48, .materials = PLASTER};
    const BuildingPlan cottage = {{ROOM_COTTAGE}, 44, .materials = PLASTER};
    const BuildingPlan smithy = {{ROOM_SMITHY}, 44, .materials = STONE};
    const bool has_church = site_chance(site, 70);
    const BuildingPlan ring[] = {
        has_church ? church : reeve, cottage, inn, smithy, cottage, cottage};

    site_add_yard(site, middle, site->axes, radius_x * 3 / 2, radius_y * 3 / 2);
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_HEDGE);
}

void plan_market(Site *site) {
    ring_of_houses(site, GROUND_MARKET);
}

void plan_green(Site *site) {
    add_brook(site);
    ring_of_houses(site, GROUND_GREEN);
}

// Two rows of houses with alleys between them, and a back lane behind one.
void plan_street(Site *site) {
    enum { STREET = 52, ALLEY = 28, LANE = 32, DEPTH = 44 };
    const BuildingPlan rows[][3] = {
        {{{ROOM_COTTAGE}, DEPTH, .materials = PLASTER},
         {{ROOM_STUDY, ROOM_PARLOUR}, DEPTH, .materials = TIMBER},
         {{ROOM_SMITHY}, DEPTH, .materials = STONE}},
        {{{ROOM_TAPROOM, ROOM_CELLAR}, DEPTH, PLASTER, .length = 96},
         {{ROOM_COTTAGE}, DEPTH, .materials = BOARDED},
         {{either(site, ROOM_GRANARY, ROOM_DAIRY)}, DEPTH, PLASTER, .length = 44}}};
    const Tenths length = 184 + 2 * ALLEY;
    for (int side = 0; side < COUNT_OF(rows); side++) {
        const Axes turned = axes_at(site->axes, 0, 0, 180 * side);
        Tenths x = -length / 2;
        for (int i = 0; i < COUNT_OF(rows[side]); i++) {
            const Tenths width = building_length(&rows[side][i]);
            building_add(site,
                         axes_at(turned, x + width / 2, -STREET / 2 - 2 * site_roll(site, 0, 3), 0),
                         &rows[side][i]);
            x += width + ALLEY;
        }
    }
    site_add_yard(site, GROUND_MARKET, site->axes, length, STREET);
    site_add_yard(site, GROUND_LANE, axes_at(site->axes, 0, -STREET / 2 - DEPTH - 6 - LANE / 2, 0),
                  length - 80, LANE);
    const Tenths depth = STREET + DEPTH + 6 + LANE + 24;
    site_enclose_box(site, axes_at(site->axes, 0, STREET / 2 + 24 - depth / 2, 0), length - 16,
                     depth, (const Tenths[]){LANE, LANE, 0, 0}, WALLS_HEDGE);
}
