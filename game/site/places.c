#include "game/site/places.h"

#include "game/site/buildings.h"

static const RoomMaterials STONE = {WALLS_STONE, ROOF_SLATE};
static const RoomMaterials PLASTER = {WALLS_PLASTER, ROOF_THATCH};
static const RoomMaterials TIMBER = {WALLS_TIMBER, ROOF_SHINGLE};
static const RoomMaterials BOARDED = {WALLS_TIMBER, ROOF_THATCH};
static const RoomMaterials CANVAS = {WALLS_CANVAS, ROOF_CANVAS};

// A length from `least` up, which grows with the site. It divides by four.
static Tenths any_length(Site *site, Tenths least, Tenths per_size) {
    return (least + per_size * site->size + site_roll(site, 0, least / 7)) / 4 * 4;
}

static Purpose either(Site *site, Purpose first, Purpose second) {
    return site_chance(site, 50) ? first : second;
}

static void add_pond(Site *site, Axes middle, Tenths half_length, Tenths radius) {
    site_add_water(site, axes_point(middle, -half_length, 0), axes_point(middle, half_length, 0),
                   radius);
}

// A house, a barn and a stable round a yard.
static void lay_out_farm(Site *site) {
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
        add_pond(site, plan, 8, 15);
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

// A church, an inn and cottages round a green.
static void lay_out_village(Site *site) {
    const Tenths radius_x = any_length(site, 80, 5);
    const Tenths radius_y = any_length(site, 58, 3);
    const BuildingPlan church = {{ROOM_VESTRY, ROOM_CHURCH}, 60, STONE, 128, SHAPE_APSE};
    const BuildingPlan reeve = {{ROOM_STUDY, ROOM_PARLOUR}, 48, .materials = TIMBER};
    const BuildingPlan inn = {{ROOM_TAPROOM, ROOM_CELLAR}, 48, .materials = PLASTER};
    const BuildingPlan cottage = {{ROOM_COTTAGE}, 44, .materials = PLASTER};
    const BuildingPlan smithy = {{ROOM_SMITHY}, 44, .materials = STONE};
    const bool has_church = site_chance(site, 70);
    const BuildingPlan ring[] = {
        has_church ? church : reeve, cottage, inn, smithy, cottage, cottage};
    const Purpose middle = either(site, GROUND_GREEN, GROUND_MARKET);
    if (middle == GROUND_GREEN) {
        add_brook(site);
    }
    site_add_yard(site, middle, site->axes, radius_x * 3 / 2, radius_y * 3 / 2);
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_HEDGE);
}

// A church and two ranges round a cloister, and a court before them.
static void lay_out_abbey(Site *site) {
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

static void add_towers(Site *site, Tenths width, Tenths depth, RoomMaterials materials) {
    for (int corner = 0; corner < 4; corner++) {
        const Tenths x = (corner % 2 ? 1 : -1) * width / 2;
        const Tenths y = (corner / 2 ? 1 : -1) * depth / 2;
        site_add_round_room(site, ROOM_TOWER, axes_at(site->axes, x, y, 0), 44, materials);
    }
}

// A hall along the back of a square wall, with towers and a moat.
static void lay_out_castle(Site *site) {
    enum { BERM = 36 };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 188, 6);
    const Tenths depth = any_length(site, 140, 4);
    const BuildingPlan chambers = {
        {ROOM_STRONGROOM, ROOM_BEDCHAMBER, ROOM_STUDY}, 40, STONE, .length = 108};
    const BuildingPlan keep = {{ROOM_HALL, ROOM_KITCHEN}, 48, STONE, .length = 108};
    building_add(site, axes_at(plan, 0, -depth / 2 + 16, 0), &chambers);
    building_add(site, axes_at(plan, 0, -depth / 2 + 64, 0), &keep);
    const BuildingPlan barracks = {{ROOM_BARRACKS}, 44, .materials = TIMBER};
    building_add(site, axes_at(plan, width / 2 - 20, 8, 90), &barracks);
    add_towers(site, width, depth, STONE);
    site_add_yard(site, GROUND_BAILEY, axes_at(plan, -8, 32, 0), width - 40, depth - 64);
    site_enclose_box(site, plan, width, depth, (const Tenths[4]){0}, WALLS_STONE);
    const Tenths x = width / 2 + BERM;
    const Tenths y = depth / 2 + BERM;
    const Point moat[] = {axes_point(plan, -x, -y), axes_point(plan, x, -y), axes_point(plan, x, y),
                          axes_point(plan, -x, y)};
    for (int i = 0; i < COUNT_OF(moat); i++) {
        site_add_water(site, moat[i], moat[(i + 1) % COUNT_OF(moat)], 10);
    }
    site->has_river = true;
}

// A hall in the middle of a palisade, on a mound.
static void lay_out_stockade(Site *site) {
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

static void lay_out_fort(Site *site) {
    (site_chance(site, 50) ? lay_out_castle : lay_out_stockade)(site);
}

static void add_pier(Site *site, Tenths x, Tenths from, Tenths to) {
    ARRAY_PUSH(site->arena, &site->piers,
               (FixedCapsule){axes_point(site->axes, x, from), axes_point(site->axes, x, to),
                              FIXED_MILLI(1050)});
}

// Warehouses and a customs house between a lane and a quay, with a barge and a jetty.
static void lay_out_port(Site *site) {
    enum {
        QUAY = 52,
        BANK = 56,
        RIVER = 40,
        FRONT = BANK - QUAY,
        LANE = 44,
        BACK = FRONT - 52 - LANE
    };
    const Axes plan = site->axes;
    const Tenths width = any_length(site, 232, 8);
    const Tenths left = -width / 2;
    const Tenths bend = site_roll(site, -110, 40);
    const Point course[] = {axes_point(plan, left - 200, BANK + RIVER + bend),
                            axes_point(plan, left, BANK + RIVER),
                            axes_point(plan, -left, BANK + RIVER),
                            axes_point(plan, -left + 200, BANK + RIVER - bend / 2)};
    for (int i = 1; i < COUNT_OF(course); i++) {
        site_add_water(site, course[i - 1], course[i], RIVER);
    }
    const BuildingPlan customs = {{ROOM_STRONGROOM, ROOM_CUSTOMS}, 52, STONE, .length = 84};
    const BuildingPlan warehouse = {{ROOM_WAREHOUSE}, 52, TIMBER, .length = width - 176};
    const BuildingPlan loft = {{ROOM_NET_LOFT}, 52, BOARDED, .length = 44};
    building_add(site, axes_at(plan, left + 30, FRONT, 0), &customs);
    building_add(site, axes_at(plan, 10, FRONT, 0), &warehouse);
    building_add(site, axes_at(plan, -left - 30, FRONT, 0), &loft);
    const BuildingPlan inn = {
        {ROOM_TAPROOM, site->size >= 2 ? ROOM_BEDCHAMBER : PURPOSE_NONE}, 44, .materials = PLASTER};
    building_add(site, axes_at(plan, 4 * site_roll(site, -10, 10), BACK, 0), &inn);
    const Tenths berth = -4 * site_roll(site, 8, 16);
    const BuildingPlan barge = {{ROOM_BARGE}, 36, {WALLS_TIMBER, ROOF_NONE}, 84, SHAPE_HULL};
    building_add(site, axes_at(plan, berth, BANK + 18, 180), &barge);
    add_pier(site, berth + 12, BANK, BANK + 14);
    const Tenths jetty = -left - 4 * site_roll(site, 8, 20);
    add_pier(site, jetty, BANK, BANK + 40);
    site->has_river = site->has_jetty = true;
    site->exit = axes_point(plan, jetty, BANK + 40);
    site_add_yard(site, GROUND_QUAY, axes_at(plan, 0, BANK - QUAY / 2, 0), width + 20, QUAY);
    site_add_yard(site, GROUND_LANE, axes_at(plan, 0, BACK + LANE / 2, 0), width - 20, LANE);
    const Tenths depth = BANK + 56 - BACK + 8;
    site_enclose_box(site, axes_at(plan, 8, BACK - 8 + depth / 2, 0), width + 20, depth,
                     (const Tenths[]){32, 32, 0, 0}, WALLS_FENCE);
}

// A house with two wings, and a garden before it.
static void lay_out_manor(Site *site) {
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
        add_pond(site, garden, 4, 15);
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

// Round tents with stakes between them, about a fire or the captain's pavilion.
static void lay_out_camp(Site *site) {
    const bool is_centred = site_chance(site, 50);
    const Tenths radius_x = any_length(site, is_centred ? 76 : 64, 4);
    const Tenths radius_y = any_length(site, is_centred ? 60 : 48, 3);
    const BuildingPlan pavilion = {{ROOM_PAVILION}, 64, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan tent = {{ROOM_TENT}, 44, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan stores = {{ROOM_STORES}, 48, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan mess = {{ROOM_TAPROOM}, 48, .materials = CANVAS};
    const BuildingPlan forge = {{either(site, ROOM_SMITHY, ROOM_STABLE)}, 44, .materials = CANVAS};
    const BuildingPlan ring[] = {
        is_centred ? tent : pavilion, tent, stores, mess, tent, forge, tent};
    site_add_yard(site, GROUND_CAMPFIRE, site->axes, radius_x * 9 / 5, radius_y * 9 / 5);
    if (is_centred) {
        site_add_round_room(site, ROOM_PAVILION, site->axes, 56, CANVAS);
    }
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_PALISADE);
}

const SiteType SITE_TYPES[SITE_KIND_COUNT] = {
    [SITE_FARM] = {"farm",
                   lay_out_farm,
                   {GROUND_ORCHARD, GROUND_MEADOW, GROUND_GARDEN, GROUND_PADDOCK},
                   true},
    [SITE_VILLAGE] = {"village",
                      lay_out_village,
                      {GROUND_GRAVEYARD, GROUND_GARDEN, GROUND_ORCHARD, GROUND_MEADOW},
                      true},
    [SITE_ABBEY] = {"abbey",
                    lay_out_abbey,
                    {GROUND_GRAVEYARD, GROUND_GARDEN, GROUND_ORCHARD, GROUND_GRAVEYARD},
                    true},
    [SITE_FORT] = {"fort",
                   lay_out_fort,
                   {GROUND_BUTTS, GROUND_WOODYARD, GROUND_PADDOCK, ROOM_COTTAGE},
                   false},
    [SITE_PORT] = {"port",
                   lay_out_port,
                   {GROUND_WOODYARD, ROOM_COTTAGE, GROUND_GARDEN, GROUND_MEADOW},
                   false},
    [SITE_MANOR] = {"manor",
                    lay_out_manor,
                    {GROUND_GARDEN, ROOM_STABLE, GROUND_ORCHARD, GROUND_PADDOCK},
                    false},
    [SITE_CAMP] = {"camp",
                   lay_out_camp,
                   {GROUND_PADDOCK, GROUND_BUTTS, GROUND_WOODYARD, GROUND_MEADOW},
                   false},
};
