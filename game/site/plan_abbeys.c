#include "game/site/plans.h"

// A church and two ranges round a cloister, and a court before them.
void plan_cloister(Site *site) {
    enum { WALK = 26, RANGE = 44 };
    const Axes plan = axes_at(site->axes, 24, 0, 0);
    const Tenths width = any_length(site, 96, 4);
    const Tenths depth = any_length(site, 88, 3);
    site_add_area(site, (SiteArea){ROOM_CLOISTER, plan, width, depth, SHAPE_BOX, STONE,
                                   .is_room = true, .is_inside = true});
    site_add_area(site, (SiteArea){ROOM_GARTH,
                                   plan,
                                   width - 2 * WALK,
                                   depth - 2 * WALK,
                                   SHAPE_BOX,
                                   {WALLS_STONE, ROOF_NONE},
                                   .is_room = true,
                                   .is_inside = true});
    const BuildingPlan church = {{ROOM_CHURCH}, 64, STONE, width + 72, SHAPE_APSE};
    building_add(site, axes_at(plan, 28, -depth / 2, 0), &church);
    const BuildingPlan east = {
        {ROOM_VESTRY, ROOM_CHAPTER, ROOM_LIBRARY}, RANGE, STONE, .length = depth + RANGE};
    building_add(site, axes_at(plan, width / 2, RANGE / 2, 90), &east);
    const BuildingPlan south = {
        {ROOM_DORMITORY, ROOM_REFECTORY, ROOM_KITCHEN}, RANGE, STONE, .length = width + 52};
    building_add(site, axes_at(plan, -26, depth / 2, 180), &south);

    const Tenths court = any_length(site, 68, 3);
    const Axes middle = axes_at(plan, -(width + court) / 2, 0, 0);
    site_add_yard(site, either(site, GROUND_COURT, GROUND_HERBS), middle, court, depth);
    if (site->size >= 2) {
        const BuildingPlan lodge = {
            {either(site, ROOM_CELLAR, ROOM_STABLE)}, RANGE, TIMBER, .length = 48};
        building_add(site, axes_at(middle, -court / 2, 0, 270), &lodge);
    }
    const Tenths cuts[] = {32, 0, 0, 0};
    site_enclose_box(site, axes_at(plan, -court / 2 - 6, -8, 0), width + court + 12, depth + 56,
                     cuts, WALLS_STONE);
}

// A church in the shape of a cross, which stands alone among its graves.
void plan_priory(Site *site) {
    enum { NAVE = 64, ARM = 40, WALK = 32 };
    const Axes plan = axes_at(site->axes, 0, -16, 0);
    const Tenths length = any_length(site, 132, 4);
    const BuildingPlan church = {{ROOM_CHURCH}, NAVE, STONE, length, SHAPE_APSE};
    const BuildingPlan vestry = {{ROOM_VESTRY}, ARM, STONE, .length = 44};
    const BuildingPlan library = {{ROOM_LIBRARY}, ARM, STONE, .length = 44};
    const Tenths crossing = length / 2 - 44;
    building_add(site, axes_at(plan, 0, NAVE / 2, 0), &church);
    building_add(site, axes_at(plan, crossing, -NAVE / 2, 0), &vestry);
    building_add(site, axes_at(plan, crossing, NAVE / 2, 180), &library);
    const Tenths south = NAVE / 2 + ARM + WALK;
    const BuildingPlan range = {
        {ROOM_DORMITORY, ROOM_REFECTORY, ROOM_KITCHEN}, 44, PLASTER, .length = 148};
    building_add(site, axes_at(plan, -28, south, 180), &range);
    site_add_yard(site, GROUND_HERBS, axes_at(plan, -36, (NAVE / 2 + south) / 2, 0), length - 40,
                  ARM + WALK);
    site_add_yard(site, GROUND_CHURCHYARD, axes_at(plan, -36, -NAVE / 2 - 24, 0), length - 48, 48);
    const Tenths depth = NAVE / 2 + 48 + south + 16;
    site_enclose_box(site, axes_at(plan, 0, south + 16 - depth / 2, 0), length + 2 * WALK, depth,
                     (const Tenths[]){36, 48, 48, 0}, WALLS_STONE);
}

// A round church on a knoll, with the brothers' houses in a ring below it.
void plan_round_church(Site *site) {
    const Tenths radius = any_length(site, 76, 1);
    const BuildingPlan ring[] = {{{ROOM_VESTRY, ROOM_CHAPTER}, 44, .materials = STONE},
                                 {{ROOM_DORMITORY}, 44, .materials = STONE},
                                 {{ROOM_REFECTORY, ROOM_KITCHEN}, 44, STONE, .length = 100},
                                 {{ROOM_LIBRARY}, 48, STONE, .shape = SHAPE_ROUND},
                                 {{ROOM_CELLAR}, 40, .materials = STONE},
                                 {{ROOM_COTTAGE}, 40, .materials = PLASTER}};
    site_add_yard(site, GROUND_CHURCHYARD, site->axes, 2 * radius + 16, 2 * radius);
    site_add_round_room(site, ROOM_CHURCH, site->axes, 68, STONE);
    site_add_mound(site, site->axes, 0, 54);
    buildings_add_ring(site, radius + 12, radius, ring, COUNT_OF(ring), WALLS_STONE);
}
