#include "game/site/places.h"

#include "game/site/buildings.h"

static const Materials STONE = {WALLS_STONE, ROOF_SLATE};
static const Materials PLASTER = {WALLS_PLASTER, ROOF_THATCH};
static const Materials TIMBER = {WALLS_TIMBER, ROOF_SHINGLE};
static const Materials BOARDED = {WALLS_TIMBER, ROOF_THATCH};
static const Materials CANVAS = {WALLS_CANVAS, ROOF_CANVAS};

// A length from `least` up, which grows with the site. It divides by four.
static Tenths any_length(Site *site, Tenths least, Tenths per_size) {
    return (least + per_size * site->size + site_roll(site, 0, least / 7)) / 4 * 4;
}

static Purpose either(Site *site, Purpose first, Purpose second) {
    return site_chance(site, 50) ? first : second;
}

static void enclose_unevenly(Site *site, Placement middle, Tenths width, Tenths depth,
                             WallMaterial material) {
    Tenths cuts[4];
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        cuts[i] = site_chance(site, 30) ? 0 : 4 * site_roll(site, 6, 10);
    }
    site_enclose_box(site, middle, width, depth, cuts, material);
}

// A house, a barn and a stable round a yard.
static void lay_out_farm(Site *site) {
    const Placement plan = site->placement;
    const Tenths width = any_length(site, 136, 10);
    const Tenths depth = any_length(site, 92, 5);
    const Materials walls = site_chance(site, 65) ? PLASTER : STONE;
    BuildingPlan house = {{ROOM_KITCHEN, ROOM_PARLOUR, ROOM_BEDCHAMBER}, 48, .materials = walls};
    house.rooms[3] = site->size >= 3 ? ROOM_DAIRY : PURPOSE_NONE;
    const Tenths shift = 4 * site_roll(site, -4, 0);
    building_add(site, placement_at(plan, shift, -depth / 2, 0), &house);
    if (site->size >= 1) {
        const BuildingPlan wing = {{ROOM_CELLAR, ROOM_STUDY}, 40, .materials = walls};
        building_add(site,
                     placement_at(plan, shift + 4 * site_roll(site, -6, 6), -depth / 2 - 48, 0),
                     &wing);
    }
    const BuildingPlan barn = {{ROOM_GRANARY, ROOM_BARN}, 56, .materials = BOARDED};
    building_add(site, placement_at(plan, width / 2, 32, 90), &barn);
    const BuildingPlan stable = {
        {ROOM_STABLE, site->size >= 2 ? ROOM_SMITHY : PURPOSE_NONE}, 44, .materials = TIMBER};
    building_add(site,
                 site_chance(site, 50) ? placement_at(plan, -width / 2, 28, 270)
                                       : placement_at(plan, -width / 4, depth / 2, 180),
                 &stable);
    site_add_yard(site, GROUND_FARMYARD, plan, width, depth);
    const WallMaterial fence = site_chance(site, 50) ? WALLS_FENCE : WALLS_HEDGE;
    enclose_unevenly(site, plan, width + 56, depth + 56, fence);
}

// A church, an inn and cottages round a green.
static void lay_out_village(Site *site) {
    const Tenths radius_x = any_length(site, 82, 6);
    const Tenths radius_y = any_length(site, 62, 4);
    const BuildingPlan church = {{ROOM_VESTRY, ROOM_CHURCH}, 60, STONE, 128, SHAPE_APSE};
    const BuildingPlan reeve = {{ROOM_STUDY, ROOM_PARLOUR}, 48, .materials = TIMBER};
    const BuildingPlan inn = {
        {ROOM_TAPROOM, either(site, ROOM_KITCHEN, ROOM_CELLAR)}, 48, .materials = PLASTER};
    const BuildingPlan cottage = {{ROOM_COTTAGE}, 44, .materials = PLASTER};
    const BuildingPlan smithy = {{ROOM_SMITHY}, 44, .materials = STONE};
    const bool has_church = site_chance(site, 70);
    const BuildingPlan ring[] = {has_church ? church : reeve,  cottage, inn,    smithy,
                                 has_church ? reeve : cottage, cottage, cottage};
    site_add_yard(site, either(site, GROUND_GREEN, GROUND_MARKET), site->placement,
                  radius_x * 3 / 2, radius_y * 3 / 2);
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_HEDGE);
}

// A church and two ranges round a cloister, and a court before them.
static void lay_out_abbey(Site *site) {
    enum { WALK = 26, RANGE = 44 };
    const Placement plan = placement_at(site->placement, 24, 0, 0);
    const Tenths width = any_length(site, 100, 6);
    const Tenths depth = any_length(site, 92, 4);
    SiteArea cloister = {ROOM_CLOISTER, plan,  width,           depth,
                         SHAPE_BOX,     STONE, .is_room = true, .is_inside = true};
    site_add_area(site, cloister);
    site_add_area(site, (SiteArea){ROOM_GARTH,
                                   plan,
                                   width - 2 * WALK,
                                   depth - 2 * WALK,
                                   SHAPE_BOX,
                                   {WALLS_STONE, ROOF_NONE},
                                   .is_room = true,
                                   .is_inside = true});
    const BuildingPlan church = {{ROOM_CHURCH}, 64, STONE, width + 76, SHAPE_APSE};
    building_add(site, placement_at(plan, 26, -depth / 2, 0), &church);
    const BuildingPlan east = {
        {ROOM_VESTRY, ROOM_CHAPTER, ROOM_LIBRARY}, RANGE, STONE, .length = depth + RANGE};
    building_add(site, placement_at(plan, width / 2, RANGE / 2, 90), &east);
    const BuildingPlan south = {
        {ROOM_DORMITORY, ROOM_REFECTORY, ROOM_KITCHEN}, RANGE, STONE, .length = width + 56};
    building_add(site, placement_at(plan, -28, depth / 2, 180), &south);

    const Tenths court = any_length(site, 80, 4);
    const Placement middle = placement_at(plan, -(width + court) / 2, 0, 0);
    site_add_yard(site, GROUND_COURT, middle, court, depth);
    if (site->size >= 2) {
        const BuildingPlan lodge = {
            {either(site, ROOM_CELLAR, ROOM_STABLE)}, RANGE, TIMBER, .length = 52};
        building_add(site, placement_at(middle, -court / 2, -depth / 4, 270), &lodge);
    }
    const Tenths cuts[] = {36, 0, 0, 28};
    site_enclose_box(site, placement_at(plan, -court / 2 - 10, -4, 0), width + court + 20,
                     depth + 56, cuts, WALLS_STONE);
}

// A keep and barracks inside a wall with towers, on a mound.
static void lay_out_fort(Site *site) {
    const Placement plan = site->placement;
    const Tenths width = any_length(site, 196, 10);
    const Tenths depth = any_length(site, 160, 6);
    const bool is_castle = site_chance(site, 55);
    const Materials walls = is_castle ? STONE : TIMBER;
    const Tenths cut = is_castle ? 0 : 44;
    const Tenths shift = 4 * site_roll(site, -3, 3);
    const BuildingPlan keep = {{ROOM_HALL, ROOM_KITCHEN}, 52, walls, .length = 112};
    const BuildingPlan chambers = {
        {ROOM_STRONGROOM, ROOM_BEDCHAMBER, ROOM_STUDY}, 40, walls, .length = 112};
    building_add(site, placement_at(plan, shift, -depth / 2 + 52, 0), &keep);
    building_add(site, placement_at(plan, shift, -depth / 2, 0), &chambers);
    const BuildingPlan barracks = {
        {ROOM_BARRACKS, site->size >= 1 ? ROOM_ARMOURY : PURPOSE_NONE}, 44, .materials = TIMBER};
    building_add(site, placement_at(plan, width / 2 - 28, 8, 90), &barracks);
    for (int corner = 0; corner < 4; corner++) {
        const Tenths x = (corner % 2 ? 1 : -1) * (width - cut) / 2;
        const Tenths y = (corner / 2 ? 1 : -1) * (depth - cut) / 2;
        const Placement middle = placement_at(plan, x, y, 0);
        const SiteArea tower = {ROOM_TOWER,      middle,           44, 44, SHAPE_ROUND, walls,
                                .is_room = true, .is_inside = true};
        if (site_has_room_for(site, &tower, FIXED_MILLI(1200))) {
            site_add_area(site, tower);
        }
    }
    site_add_yard(site, GROUND_BAILEY, placement_at(plan, -14, 24, 0), width - 56, depth - 64);
    const Tenths cuts[] = {cut, cut, cut, cut};
    site_enclose_box(site, plan, width, depth, cuts, is_castle ? WALLS_STONE : WALLS_PALISADE);
    site->rise = 2;
}

static void add_pier(Site *site, Tenths x, Tenths from, Tenths to) {
    ARRAY_PUSH(site->arena, &site->piers,
               (Capsule){placement_point(site->placement, x, from),
                         placement_point(site->placement, x, to), FIXED_MILLI(950)});
}

// Warehouses and a customs house behind a quay, with a barge and a jetty.
static void lay_out_port(Site *site) {
    enum { QUAY = 68, BANK = 40, RIVER = 52 };
    const Placement plan = site->placement;
    const Tenths width = any_length(site, 228, 14);
    const Tenths bend = site_roll(site, -60, 30);
    const Point course[] = {placement_point(plan, -width / 2 - 200, BANK + RIVER + bend),
                            placement_point(plan, -width / 2, BANK + RIVER),
                            placement_point(plan, width / 2, BANK + RIVER),
                            placement_point(plan, width / 2 + 200, BANK + RIVER - bend / 2)};
    for (int i = 1; i < COUNT_OF(course); i++) {
        ARRAY_PUSH(site->arena, &site->waters,
                   (Capsule){course[i - 1], course[i], fixed_of_tenths(RIVER)});
    }
    const Tenths front = BANK - QUAY;
    const BuildingPlan customs = {{ROOM_STRONGROOM, ROOM_CUSTOMS}, 48, STONE, .length = 88};
    const BuildingPlan warehouse = {{ROOM_WAREHOUSE}, 68, TIMBER, .length = 56};
    const BuildingPlan inn = {
        {site->size >= 2 ? ROOM_TAPROOM : ROOM_NET_LOFT}, 48, PLASTER, .length = width - 184};
    building_add(site, placement_at(plan, -width / 2 + 28, front, 0), &customs);
    building_add(site, placement_at(plan, -width / 2 + 128, front - 8, 0), &warehouse);
    building_add(site, placement_at(plan, 96, front, 0), &inn);
    if (site->size >= 1) {
        const BuildingPlan lodging = {{ROOM_STUDY, ROOM_BEDCHAMBER}, 40, STONE, .length = 88};
        building_add(site, placement_at(plan, -width / 2 + 28, front - 48, 0), &lodging);
    }
    const Tenths berth = -4 * site_roll(site, 6, 14);
    const BuildingPlan barge = {{ROOM_BARGE}, 36, {WALLS_TIMBER, ROOF_NONE}, 84, SHAPE_HULL};
    building_add(site, placement_at(plan, berth, BANK + 20, 180), &barge);
    add_pier(site, berth + 10, BANK, BANK + 20);
    const Tenths jetty = width / 2 - 4 * site_roll(site, 8, 12);
    add_pier(site, jetty, BANK, BANK + 52);
    site->has_jetty = true;
    site->exit = placement_point(plan, jetty, BANK + 52);
    site_add_yard(site, GROUND_QUAY, placement_at(plan, 0, BANK - QUAY / 2, 0), width, QUAY);
    const Tenths cuts[] = {0, 0, 0, 0};
    site_enclose_box(site, placement_at(plan, 0, 24, 0), width + 8, 168, cuts, WALLS_FENCE);
}

// A house with two wings, and a garden before it.
static void lay_out_manor(Site *site) {
    enum { HALL = 52, WING = 44 };
    const Placement plan = placement_at(site->placement, 0, -30, 0);
    const Tenths width = any_length(site, 148, 8);
    const Materials walls =
        site_chance(site, 50) ? STONE : (Materials){WALLS_PLASTER, ROOF_SHINGLE};
    const BuildingPlan front = {
        {ROOM_PARLOUR, ROOM_HALL, ROOM_STUDY}, HALL, walls, .length = width};
    building_add(site, plan, &front);
    if (site->size >= 1) {
        const BuildingPlan back = {
            {ROOM_BEDCHAMBER, ROOM_GALLERY, ROOM_STRONGROOM}, 40, walls, .length = width - 16};
        building_add(site, placement_at(plan, 0, -HALL, 0), &back);
    }
    const BuildingPlan service = {{ROOM_KITCHEN, ROOM_CELLAR}, WING, walls, .length = 88};
    const BuildingPlan family = {{ROOM_LIBRARY, ROOM_BEDCHAMBER}, WING, walls, .length = 88};
    building_add(site, placement_at(plan, -width / 2, 8, 270), &service);
    building_add(site, placement_at(plan, width / 2, 8, 90), &family);
    const Tenths garden = any_length(site, 60, 4);
    site_add_yard(site, GROUND_COURT, placement_at(plan, 0, 26, 0), width, 52);
    site_add_yard(site, GROUND_PARTERRE, placement_at(plan, 0, 56 + garden / 2, 0), width, garden);
    const Tenths cuts[] = {0, 0, 40, 40};
    site_enclose_box(site, placement_at(plan, 0, (garden + 48) / 2, 0), width + 56, garden + 80,
                     cuts, WALLS_HEDGE);
}

// Round tents about a fire, with stakes between them.
static void lay_out_camp(Site *site) {
    const Tenths radius_x = any_length(site, 72, 6);
    const Tenths radius_y = any_length(site, 56, 4);
    const BuildingPlan pavilion = {{ROOM_PAVILION}, 68, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan tent = {{ROOM_TENT}, 44, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan stores = {{ROOM_STORES}, 48, CANVAS, .shape = SHAPE_ROUND};
    const BuildingPlan mess = {{ROOM_TAPROOM}, 48, .materials = CANVAS};
    const BuildingPlan forge = {{either(site, ROOM_SMITHY, ROOM_STABLE)}, 44, .materials = CANVAS};
    const BuildingPlan ring[] = {pavilion, tent, stores, mess, tent, forge, tent, stores};
    site_add_yard(site, GROUND_CAMPFIRE, site->placement, radius_x * 3 / 2, radius_y * 3 / 2);
    buildings_add_ring(site, radius_x, radius_y, ring, COUNT_OF(ring), WALLS_PALISADE);
}

const SiteType SITE_TYPES[SITE_KIND_COUNT] = {
    [SITE_FARM] = {"farm",
                   lay_out_farm,
                   {GROUND_ORCHARD, GROUND_MEADOW, GROUND_GARDEN, GROUND_PADDOCK}},
    [SITE_VILLAGE] = {"village",
                      lay_out_village,
                      {GROUND_GRAVEYARD, GROUND_GARDEN, GROUND_ORCHARD, GROUND_MEADOW}},
    [SITE_ABBEY] = {"abbey",
                    lay_out_abbey,
                    {GROUND_GRAVEYARD, GROUND_GARDEN, GROUND_ORCHARD, ROOM_MILL}},
    [SITE_FORT] = {"fort",
                   lay_out_fort,
                   {GROUND_BUTTS, GROUND_WOODYARD, GROUND_PADDOCK, ROOM_COTTAGE}},
    [SITE_PORT] = {"port",
                   lay_out_port,
                   {GROUND_WOODYARD, ROOM_COTTAGE, GROUND_GARDEN, ROOM_NET_LOFT}},
    [SITE_MANOR] = {"manor",
                    lay_out_manor,
                    {GROUND_GARDEN, ROOM_STABLE, GROUND_ORCHARD, GROUND_PADDOCK}},
    [SITE_CAMP] = {"camp",
                   lay_out_camp,
                   {GROUND_PADDOCK, GROUND_BUTTS, GROUND_WOODYARD, GROUND_MEADOW}},
};
