#include "game/site/plans.h"

// A house, a barn and a stable round a yard.
void plan_farmyard(Site *site) {
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 120, 8);
    const Tenths depth = any_length(site, 88, 4);
    const RoomMaterials walls = site_chance(site, 65) ? PLASTER : STONE;
    BuildingPlan house = {{ROOM_KITCHEN, ROOM_PARLOUR, ROOM_BEDCHAMBER}, 48, .materials = walls};
    house.rooms[3] = site->size >= 3 ? ROOM_DAIRY : PURPOSE_NONE;
    const Tenths shift = 4 * site_roll(site, -6, -2);
    building_add(site, axes_at(plan, shift, -depth / 2, 0), &house);
    if (site->size >= 1) {
        const BuildingPlan wing = {{ROOM_CELLAR, ROOM_STUDY}, 40, .materials = walls};
        building_add(site, axes_at(plan, shift + 4 * site_roll(site, -6, 6), -depth / 2 - 48, 0),
                     &wing);
    }
    const BuildingPlan barn = {{ROOM_GRANARY, ROOM_BARN}, 56, .materials = BOARDED};
    building_add(site, axes_at(plan, width / 2, 36, 90), &barn);
    const BuildingPlan stable = {
        {ROOM_STABLE, site->size >= 2 ? ROOM_SMITHY : PURPOSE_NONE}, 44, .materials = TIMBER};
    building_add(site,
                 site_chance(site, 50) ? axes_at(plan, -width / 2, 36, 270)
                                       : axes_at(plan, -width / 4, depth / 2, 180),
                 &stable);
    site_add_yard(site, GROUND_FARMYARD, plan, width, depth);
    if (site_chance(site, 50)) {
        site_add_pond(site, plan, 8, 15);
    } else {
        site_add_round_room(site, ROOM_DOVECOTE, plan, 36, PLASTER);
    }
    Tenths cuts[4];
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        cuts[i] = 4 * site_roll(site, 4, 8);
    }
    const WallMaterial fence = site_chance(site, 50) ? WALLS_FENCE : WALLS_HEDGE;
    site_enclose_box(site, plan, width + 44, depth + 44, cuts, fence);
}

// The house and the byre in one long line, with the yard before them and a garden behind.
void plan_longhouse(Site *site) {
    enum { DEPTH = 48, PASSAGE = 28, GARDEN = 40 };
    const Axes plan = axes_at(site->axes, 0, -8, 0);
    const Tenths yard = any_length(site, 52, 2);
    const BuildingPlan house = {
        {ROOM_BEDCHAMBER, ROOM_PARLOUR, ROOM_KITCHEN}, DEPTH, PLASTER, .length = 128};
    const BuildingPlan byre = {{ROOM_STABLE, site->size >= 2 ? ROOM_BARN : PURPOSE_NONE},
                               DEPTH,
                               BOARDED,
                               .length = site->size >= 2 ? 108 : 72};
    const Tenths length = house.length + PASSAGE + byre.length;
    building_add(site, axes_at(plan, (house.length - length) / 2, 0, 0), &house);
    building_add(site, axes_at(plan, (length - byre.length) / 2, 0, 0), &byre);
    const BuildingPlan granary = {{ROOM_GRANARY, ROOM_DAIRY}, 40, .materials = TIMBER};
    building_add(site, axes_at(plan, 4 * site_roll(site, -12, 12), yard, 180), &granary);
    site_add_yard(site, GROUND_FARMYARD, axes_at(plan, 0, yard / 2, 0), length - 24, yard);
    site_add_yard(site, GROUND_HERBS, axes_at(plan, -20, -DEPTH - GARDEN / 2, 0), length - 100,
                  GARDEN);
    const Tenths depth = GARDEN + DEPTH + yard + 12;
    site_enclose_box(site, axes_at(plan, 0, yard + 12 - depth / 2, 0), length - 24, depth,
                     (const Tenths[]){GARDEN, GARDEN, 24, 24}, WALLS_FENCE);
}

// Four ranges close round a paved court, with a way between each and the next.
void plan_farm_court(Site *site) {
    enum { DEPTH = 44, WAY = 28 };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 108, 5);
    const Tenths depth = any_length(site, 84, 3);
    const BuildingPlan ranges[] = {
        {{ROOM_STUDY, ROOM_PARLOUR, ROOM_KITCHEN}, DEPTH, STONE, .length = width + DEPTH - WAY},
        {{ROOM_BEDCHAMBER, ROOM_DAIRY}, DEPTH, STONE, .length = depth + DEPTH - WAY},
        {{ROOM_GRANARY, ROOM_BARN}, DEPTH, TIMBER, .length = width + DEPTH - WAY},
        {{ROOM_STABLE, ROOM_COTTAGE}, DEPTH, BOARDED, .length = depth + DEPTH - WAY}};
    for (int side = 0; side < COUNT_OF(ranges); side++) {
        const Axes turned = axes_at(plan, 0, 0, 90 * side);
        building_add(site, axes_at(turned, (DEPTH + WAY) / 2, -(side % 2 ? width : depth) / 2, 0),
                     &ranges[side]);
    }
    site_add_yard(site, GROUND_STACKYARD, plan, width, depth);
    site_enclose_box(site, plan, width + DEPTH, depth + DEPTH, UNCUT, WALLS_STONE);
}
