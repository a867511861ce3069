#include "game/site/plans.h"

static void add_towers(Site *site, Tenths width, Tenths depth, RoomMaterials materials) {
    static const Purpose USES[] = {ROOM_TOWER, ROOM_CELLAR, ROOM_TOWER, ROOM_GRANARY};
    const int first = site_roll(site, 0, 3);
    for (int corner = 0; corner < 4; corner++) {
        const Tenths x = (corner % 2 ? 1 : -1) * width / 2;
        const Tenths y = (corner / 2 ? 1 : -1) * depth / 2;
        site_add_round_room(site, USES[(first + corner) % 4], axes_at(site->axes, x, y, 0), 44,
                            materials);
    }
}

// A keep inside a square wall, with towers and a moat.
void plan_castle(Site *site) {
    enum { BERM = 36, KEEP = 92, CHAMBERS = 36, HALL = 44 };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 184, 4);
    const Tenths depth = any_length(site, 148, 2);
    const Tenths back = -(CHAMBERS + HALL) / 2 - 2;
    const BuildingPlan chambers = {
        {ROOM_STRONGROOM, ROOM_BEDCHAMBER}, CHAMBERS, STONE, .length = KEEP - 16};
    const BuildingPlan hall = {{ROOM_HALL, ROOM_KITCHEN}, HALL, STONE, .length = KEEP};
    building_add(site, axes_at(plan, 0, back + CHAMBERS, 0), &chambers);
    building_add(site, axes_at(plan, 0, back + CHAMBERS + HALL, 0), &hall);
    const BuildingPlan barracks = {{ROOM_BARRACKS}, 40, .materials = TIMBER};
    const BuildingPlan armoury = {{ROOM_ARMOURY}, 40, STONE, .length = 48};
    building_add(site, axes_at(plan, width / 2 - 16, 0, 90), &barracks);
    building_add(site, axes_at(plan, -width / 2 + 16, 0, 270), &armoury);
    add_towers(site, width, depth, STONE);
    site_add_yard(site, GROUND_BAILEY, plan, width, depth);
    site_enclose_box(site, plan, width, depth, UNCUT, WALLS_STONE);
    const Tenths x = width / 2 + BERM + 4;
    const Tenths y = depth / 2 + BERM;
    const Point moat[] = {axes_point(plan, -x, -y), axes_point(plan, x, -y), axes_point(plan, x, y),
                          axes_point(plan, -x, y)};
    for (int i = 0; i < COUNT_OF(moat); i++) {
        site_add_water(site, moat[i], moat[(i + 1) % COUNT_OF(moat)], 10);
    }
    site->has_river = true;
}

// A hall in the middle of a palisade, on a mound.
void plan_stockade(Site *site) {
    enum { CUT = 48 };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 196, 6);
    const Tenths depth = any_length(site, 148, 4);
    const BuildingPlan keep = {{ROOM_STRONGROOM, ROOM_HALL}, 48, BOARDED, .length = 100};
    building_add(site, axes_at(plan, 0, 4, 0), &keep);
    const BuildingPlan barracks = {{ROOM_BARRACKS, ROOM_ARMOURY}, 44, TIMBER, .length = 84};
    building_add(site, axes_at(plan, 0, depth / 2 - 16, 180), &barracks);
    add_towers(site, width - CUT, depth - CUT, TIMBER);
    site_add_yard(site, GROUND_BAILEY, axes_at(plan, 0, 0, 0), width - 32, depth - 24);
    site_enclose_box(site, plan, width, depth, (const Tenths[]){CUT, CUT, CUT, CUT},
                     WALLS_PALISADE);
    site->rise = 2;
}

// A round keep on a mound at one end, and a long bailey below it.
void plan_motte(Site *site) {
    const Tenths length = any_length(site, 128, 5);
    const Tenths half = any_length(site, 52, 1);
    const Axes plan = axes_at(site->axes, -48, 0, 0);
    const Axes motte = axes_at(plan, length / 2 + 52, 0, 0);
    site_add_round_room(site, either(site, ROOM_STRONGROOM, ROOM_BEDCHAMBER), motte, 56, STONE);
    site_add_mound(site, motte, 0, 80);
    site_add_mound(site, motte, 0, 46);
    const BuildingPlan hall = {{ROOM_HALL, ROOM_KITCHEN}, 48, BOARDED, .length = 108};
    const BuildingPlan barracks = {{ROOM_BARRACKS, ROOM_STABLE}, 44, TIMBER, .length = 100};
    building_add(site, axes_at(plan, -4, 8 - half, 0), &hall);
    building_add(site, axes_at(plan, 4 * site_roll(site, -3, 1), half - 8, 180), &barracks);
    site_add_yard(site, GROUND_BAILEY, plan, length, 2 * half);
    site_add_yard(site, GROUND_MOTTE, motte, 116, 116);
    const Point outline[] = {axes_point(plan, -length / 2 - 28, -24),
                             axes_point(plan, -length / 2, -half - 8),
                             axes_point(motte, -52, -half - 8),
                             axes_point(motte, 24, -62),
                             axes_point(motte, 62, -24),
                             axes_point(motte, 62, 24),
                             axes_point(motte, 24, 62),
                             axes_point(motte, -52, half + 8),
                             axes_point(plan, -length / 2, half + 8),
                             axes_point(plan, -length / 2 - 28, 24)};
    site_enclose(site, (Polygon){outline, COUNT_OF(outline)}, WALLS_PALISADE);
}
