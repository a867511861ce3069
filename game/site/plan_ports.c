#include "game/site/plans.h"

static const BuildingPlan BARGE = {{ROOM_BARGE}, 36, {WALLS_TIMBER, ROOF_NONE}, 84, SHAPE_HULL};

// Its near bank is straight for the width of the port.
static void add_river(Site *site, Tenths width, Tenths bank) {
    enum { RADIUS = 40 };
    const Tenths bend = site_roll(site, -110, 40);
    const Tenths y = bank + RADIUS;
    const Point course[] = {axes_point(site->axes, -width / 2 - 200, y + bend),
                            axes_point(site->axes, -width / 2, y),
                            axes_point(site->axes, width / 2, y),
                            axes_point(site->axes, width / 2 + 200, y - bend / 2)};
    for (int i = 1; i < COUNT_OF(course); i++) {
        site_add_water(site, course[i - 1], course[i], RADIUS);
    }
    site->has_river = true;
}

// It runs down the plan from the bank.
static void add_pier(Site *site, Axes bank, Tenths length) {
    ARRAY_PUSH(site->arena, &site->piers,
               (FixedCapsule){bank.origin, axes_point(bank, 0, length), FIXED_MILLI(1050)});
}

// It is the last of the piers.
static void add_jetty(Site *site, Axes bank) {
    enum { LENGTH = 40 };
    add_pier(site, bank, LENGTH);
    site->has_jetty = true;
    site->exit = axes_point(bank, 0, LENGTH);
}

// Warehouses and a customs house between a lane and a quay, with a barge and a jetty.
void plan_quay(Site *site) {
    enum {
        QUAY = 52,
        BANK = 56,

        FRONT = BANK - QUAY,
        LANE = 44,
        BACK = FRONT - 52 - LANE
    };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 232, 8);
    const Tenths left = -width / 2;
    add_river(site, width, BANK);
    const BuildingPlan customs = {{ROOM_STRONGROOM, ROOM_CUSTOMS}, 52, STONE, .length = 84};
    const BuildingPlan warehouse = {{ROOM_WAREHOUSE, width >= 256 ? ROOM_CELLAR : PURPOSE_NONE},
                                    52,
                                    TIMBER,
                                    .length = width - 176};
    const BuildingPlan loft = {{ROOM_NET_LOFT}, 52, BOARDED, .length = 44};
    building_add(site, axes_at(plan, left + 30, FRONT, 0), &customs);
    building_add(site, axes_at(plan, 10, FRONT, 0), &warehouse);
    building_add(site, axes_at(plan, -left - 30, FRONT, 0), &loft);
    const BuildingPlan inn = {
        {ROOM_TAPROOM, site->size >= 2 ? ROOM_BEDCHAMBER : PURPOSE_NONE}, 44, .materials = PLASTER};
    building_add(site, axes_at(plan, 4 * site_roll(site, -10, 10), BACK, 0), &inn);
    const Tenths berth = -4 * site_roll(site, 8, 16);

    building_add(site, axes_at(plan, berth, BANK + 18, 180), &BARGE);
    add_pier(site, axes_at(plan, berth + 12, BANK, 0), 14);
    const Tenths jetty = -left - 4 * site_roll(site, 8, 20);
    add_jetty(site, axes_at(plan, jetty, BANK, 0));
    site_add_yard(site, GROUND_QUAY, axes_at(plan, 0, BANK - QUAY / 2, 0), width + 20, QUAY);
    site_add_yard(site, GROUND_LANE, axes_at(plan, 0, BACK + LANE / 2, 0), width - 20, LANE);
    const Tenths depth = BANK + 56 - BACK + 8;
    site_enclose_box(site, axes_at(plan, 8, BACK - 8 + depth / 2, 0), width + 20, depth,
                     (const Tenths[]){32, 32, 0, 0}, WALLS_FENCE);
}

// A dock cut into the bank, with the barge in it and a row of buildings down each side.
void plan_basin(Site *site) {
    enum { BANK = 76, BASIN = 34, QUAY = 40, DEPTH = 44, HEAD = -44, LANE = 30 };
    const Axes plan = site->axes;
    const Tenths half = BASIN + QUAY + DEPTH + LANE;
    add_river(site, 2 * half, BANK);
    site_add_water(site, axes_point(plan, 0, HEAD + BASIN), axes_point(plan, 0, BANK), BASIN);
    building_add(site, axes_at(plan, 16 - BASIN, 28, 90), &BARGE);
    add_pier(site, axes_at(plan, -BASIN, 16, 270), 12);
    const BuildingPlan customs = {{ROOM_STRONGROOM, ROOM_CUSTOMS}, DEPTH, STONE, .length = 88};
    const BuildingPlan stores = {
        {ROOM_WAREHOUSE, either(site, ROOM_NET_LOFT, ROOM_CELLAR)}, DEPTH, TIMBER, .length = 96};
    const BuildingPlan inn = {{ROOM_TAPROOM, ROOM_COTTAGE}, DEPTH, PLASTER, .length = 96};
    building_add(site, axes_at(plan, 0, HEAD - QUAY, 0), &customs);
    building_add(site, axes_at(plan, BASIN + QUAY, 0, 90), &stores);
    building_add(site, axes_at(plan, -BASIN - QUAY, 0, 270), &inn);
    site_add_yard(site, GROUND_QUAY, axes_at(plan, 0, HEAD - QUAY / 2, 0), 2 * (BASIN + QUAY),
                  QUAY);
    for (int side = -1; side <= 1; side += 2) {
        site_add_yard(site, GROUND_QUAY,
                      axes_at(plan, side * (BASIN + QUAY) / 2, (HEAD + BANK) / 2, 90), BANK - HEAD,
                      BASIN + QUAY);
    }
    add_jetty(site, axes_at(plan, BASIN + QUAY + 16, BANK, 0));
    const Tenths top = HEAD - QUAY - 16;
    const Tenths depth = BANK + 56 - top;
    site_enclose_box(site, axes_at(plan, LANE / 2 + 8, top + depth / 2, 0), 2 * half - LANE - 16,
                     depth, (const Tenths[]){36, 52, 0, 0}, WALLS_STONE);
}
