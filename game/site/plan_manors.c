#include "game/site/plans.h"

// A house with two wings, and a garden before it.
void plan_manor(Site *site) {
    enum { HALL = 52, WING = 44, COURT = 44 };
    const Axes plan = axes_at(site->axes, 0, -30, 0);
    const Tenths width = any_length(site, 140, 6);
    const RoomMaterials walls =
        site_chance(site, 50) ? STONE : (RoomMaterials){WALLS_PLASTER, ROOF_SHINGLE};
    const BuildingPlan front = {
        {ROOM_PARLOUR, ROOM_HALL, ROOM_STUDY}, HALL, walls, .length = width};
    building_add(site, plan, &front);
    if (site->size >= 1) {
        const BuildingPlan back = {
            {ROOM_BEDCHAMBER, ROOM_GALLERY, ROOM_STRONGROOM}, 40, walls, .length = width - 8};
        building_add(site, axes_at(plan, 0, -HALL, 0), &back);
    }
    const BuildingPlan service = {{ROOM_KITCHEN, ROOM_CELLAR}, WING, walls, .length = 84};
    const BuildingPlan family = {{ROOM_LIBRARY, ROOM_BEDCHAMBER}, WING, walls, .length = 84};
    building_add(site, axes_at(plan, -width / 2, 2, 270), &service);
    building_add(site, axes_at(plan, width / 2, 2, 90), &family);
    const Tenths depth = any_length(site, 64, 3);
    const Axes garden = axes_at(plan, 0, COURT + depth / 2, 0);
    site_add_yard(site, GROUND_COURT, axes_at(plan, 0, COURT / 2, 0), width, COURT);
    site_add_yard(site, GROUND_PARTERRE, garden, width + 40, depth);
    if (site_chance(site, 50)) {
        site_add_pond(site, garden, 4, 15);
    } else {
        site_add_round_room(site, ROOM_GAZEBO, garden, 36, STONE);
    }
    for (int side = -1; side <= 1; side += 2) {
        site_add_yard(site, GROUND_KNOT, axes_at(garden, side * (width / 4 + 18), 0, 0),
                      width / 16 * 4, depth - 40);
    }
    site_enclose_box(site, axes_at(plan, 0, (depth + COURT - 16) / 2, 0), width + 48,
                     depth + COURT + 16, (const Tenths[]){0, 0, 24, 24}, WALLS_HEDGE);
}

// One corner of a square of hedge, which leaves a way in at the middle of each side.
static void add_hedge_corner(Site *site, int yard, Axes turned, Tenths half) {
    enum { WAY = 10 };
    const Point corner = axes_point(turned, half, half);
    const Point ends[] = {axes_point(turned, WAY, half), axes_point(turned, half, WAY)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        ARRAY_PUSH(site->arena, &site->walls,
                   (SiteWall){corner, ends[i], yard, .material = WALLS_HEDGE});
    }
}

// A square house on a terrace, and beside it a summer house within hedges.
void plan_maze(Site *site) {
    enum { RANGE = 44, WALK = 32, HEDGES = 44 };
    const Tenths width = any_length(site, 92, 3);
    const Axes house = axes_at(site->axes, -68, 0, 0);
    const RoomMaterials walls = site_chance(site, 50) ? STONE : TIMBER;
    const BuildingPlan ranges[] = {
        {{ROOM_BEDCHAMBER, ROOM_LIBRARY}, RANGE, walls, .length = width},
        {{ROOM_HALL, ROOM_STUDY}, RANGE + 4, walls, .length = width + 16},
        {{ROOM_KITCHEN, ROOM_PARLOUR}, RANGE, walls, .length = width}};
    building_add(site, axes_at(house, 0, -24, 0), &ranges[0]);
    building_add(site, axes_at(house, 0, 24, 0), &ranges[1]);
    building_add(site, axes_at(house, 0, 24, 180), &ranges[2]);
    site_add_mound(site, axes_at(house, 0, 0, 90), 50, width / 2 + 24);
    const Tenths east = width / 2 + 8 + WALK + 2 * HEDGES + 24;
    const Axes garden = axes_at(house, east - 24 - HEDGES, 0, 0);
    site_add_yard(site, GROUND_COURT, axes_at(house, width / 2 + 4 + WALK / 2, 0, 90), 136,
                  WALK + 8);
    site_add_yard(site, GROUND_PARTERRE, garden, 2 * HEDGES + 8, 136);
    for (int corner = 0; corner < 4; corner++) {
        add_hedge_corner(site, site->areas.count - 1, axes_at(garden, 0, 0, 90 * corner), HEDGES);
    }
    site_add_round_room(site, ROOM_GAZEBO, garden, 36, STONE);
    site_enclose_box(site, axes_at(house, east / 2 - 8, 0, 0), east + 16, 192,
                     (const Tenths[]){0, 48, 48, 0}, WALLS_HEDGE);
}
