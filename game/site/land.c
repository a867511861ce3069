#include "game/site/land.h"

#include "game/site/border.h"
#include "game/site/cells.h"
#include "game/site/paths.h"
#include "game/site/space.h"

enum { CRAG_HEIGHT = 2 };

static void paint_ground(Site *site) {
    Tile *tiles = site->map.tiles;
    for (int i = 0; i < SITE_CELLS; i++) {
        site->cell_areas[i] = site_area_at(site, cell_centre(i));
        const bool is_paved = PURPOSES[cell_area(site, i)->purpose].ground == TERRAIN_FLOOR;
        tiles[i].terrain = is_paved ? TERRAIN_FLOOR : TERRAIN_GRASS;
    }
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < site->waters.count; i++) {
        const FixedCapsule water = site->waters.items[i];
        // A lake has bays, but a quay is straight and a brook must not break.
        const Fixed bay = site->has_jetty ? 0 : int_max(water.radius - FIXED_MILLI(1500), 0);
        for (CellWalk walk = cells_near(water, 0); cells_next(&walk);) {
            const Point centre = cell_centre(walk.index);
            if (capsules_meet(water, capsule_round(centre, 0),
                              -fixed_scale(bay, cell_noise(seed, walk.index, 3), 100))) {
                tiles[walk.index].terrain =
                    site_is_wet(site, centre) ? TERRAIN_WATER : TERRAIN_FLOOR;
            }
        }
    }
}

static bool is_walked(Tile tile) {
    return !TERRAIN_TYPES[tile.terrain].solid;
}

// Returns whether it lowered any cell to within a step of those beside it. No step lies in a room,
// along its walls or in a plot.
static bool level_once(Site *site, const bool *is_built) {
    Tile *tiles = site->map.tiles;
    bool has_changed = false;
    for (int i = 0; i < SITE_CELLS; i++) {
        for (HexSide side = 0; side < SIDE_COUNT && tiles[i].height > 0 && is_walked(tiles[i]);
             side++) {
            const int next = cell_beside(i, side);
            if (next == NO_CELL || !is_walked(tiles[next])) {
                continue;
            }
            const int most = tiles[next].height + (is_built[i] && is_built[next] ? 0 : 1);
            if (tiles[i].height > most) {
                tiles[i].height = (uint8_t)most;
                has_changed = true;
            }
        }
    }
    return has_changed;
}

static int steps_under(const FixedCapsules *terraces, int cell, Fixed margin) {
    int steps = 0;
    for (int i = 0; i < terraces->count; i++) {
        steps += capsules_meet(terraces->items[i], capsule_round(cell_centre(cell), 0), margin);
    }
    return steps;
}

static void raise_land(Site *site) {
    Tile *tiles = site->map.tiles;
    bool *is_inside = ARENA_NEW(site->arena, bool, SITE_CELLS);
    bool *is_built = ARENA_NEW(site->arena, bool, SITE_CELLS);
    for (int i = 0; i < SITE_CELLS; i++) {
        is_inside[i] = cell_area(site, i)->is_inside;
        is_built[i] = cell_area(site, i)->is_room || purpose_is_plot(cell_area(site, i)->purpose);
    }
    for (int i = 0; i < site->walls.count; i++) {
        const SiteWall *wall = &site->walls.items[i];
        for (CellWalk walk = cells_near((FixedCapsule){wall->a, wall->b, 0}, FIXED_MILLI(700));
             site_area(site, wall->area)->is_room && cells_next(&walk);) {
            is_built[walk.index] = true;
        }
    }
    const int *steps = cells_steps_from(site, is_inside);
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < SITE_CELLS; i++) {
        const Terrain terrain = tiles[i].terrain;
        if (terrain == TERRAIN_NOTHING || terrain == TERRAIN_WATER || terrain == TERRAIN_BRIDGE) {
            continue;
        }
        const int noise = cell_noise(seed, i, 3);
        int height = int_max(site->rise - (steps[i] + noise / 50) / 3, 0);
        height += steps_under(&site->mounds, i, 0);
        height += steps[i] > 1 ? steps_under(&site->hills, i, fixed_of_tenths(noise / 4 - 12)) : 0;
        // Crags stand high, since nobody has to get onto them.
        const bool is_crag = site->border == BORDER_CRAGS && !is_walked(tiles[i]);
        tiles[i].height = (uint8_t)(height + (is_crag ? noise / 30 : 0));
    }
    while (level_once(site, is_built)) {
    }
    const int top = map_height_at(&site->map, site->crag) + CRAG_HEIGHT;
    for (CellWalk walk = cells_near(capsule_round(site->crag, CRAG_RADIUS), 0);
         site->has_crag && cells_next(&walk);) {
        tiles[walk.index] = (Tile){TERRAIN_GRASS, (uint8_t)top};
    }
}

static bool may_have_tree(const Site *site, int cell) {
    const FixedCapsule trunk = capsule_round(cell_centre(cell), TRUNK_RADIUS);
    return space_is_clear(site, trunk, PASSING_ROOM) &&
           !capsules_any_meet(&site->clearways, trunk, 0);
}

static void plant(Site *site, const bool *trodden) {
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < SITE_CELLS; i++) {
        Tile *tile = &site->map.tiles[i];
        const SiteArea *area = cell_area(site, i);
        if (tile->terrain != TERRAIN_GRASS || area->is_room) {
            continue;
        }
        const Cell cell = cell_of_index(i);
        const Terrain crop = PURPOSES[area->purpose].ground;
        const bool is_wild = site->cell_areas[i] <= AREA_PRECINCT;
        const bool wants_tree = crop == TERRAIN_TREE ? cell.col % 2 == 0 && cell.row % 2 == 0
                                                     : is_wild && site_chance(site, 9);
        const int threshold = crop == TERRAIN_TALL_GRASS ? 25 : is_wild ? 66 : 80;
        if (wants_tree && !trodden[i] && may_have_tree(site, i)) {
            tile->terrain = TERRAIN_TREE;
        } else if (cell_noise(seed, i, 2) > threshold &&
                   (is_wild || area->is_inside || crop == TERRAIN_TALL_GRASS) &&
                   !site_meets_wall(site, capsule_round(cell_centre(i), 0), FIXED_HALF)) {
            tile->terrain = TERRAIN_TALL_GRASS;
        }
    }
}

bool land_paint(Site *site) {
    site->map = (Map){SITE_COLS, SITE_ROWS, ARENA_NEW(site->arena, Tile, SITE_CELLS)};
    site->cell_areas = ARENA_NEW(site->arena, int, SITE_CELLS);
    paint_ground(site);
    const bool *trodden = paths_lay(site);
    if (!trodden) {
        return false;
    }
    border_paint(site, trodden);
    raise_land(site);
    plant(site, trodden);
    return true;
}
