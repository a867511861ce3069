#include "game/site/border.h"

#include "game/site/cells.h"

#define BY_CORNER FIXED_MILLI(1050)

static void open_near(bool *is_open, FixedCapsule capsule) {
    for (CellWalk walk = cells_near(capsule, 0); cells_next(&walk);) {
        is_open[walk.index] = true;
    }
}

// Ground is open inside the wall, in the plots, and for a few steps from any path.
static bool *find_open_ground(Site *site, const bool *trodden) {
    bool *is_open = ARENA_NEW(site->arena, bool, SITE_CELLS);
    for (int i = 0; i < SITE_CELLS; i++) {
        is_open[i] =
            !cell_area(site, i)->is_inside && (trodden[i] || site->cell_areas[i] != AREA_OUTSIDE);
    }
    const int *steps = cells_steps_from(site, is_open);
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < SITE_CELLS; i++) {
        const bool is_verge = steps[i] <= 1 + cell_noise(seed, i, 4) / 42;
        is_open[i] = is_verge || cell_area(site, i)->is_inside;
    }
    for (int i = 0; i < site->walls.count; i++) {
        // The border comes up to a wall, so that nobody slips along behind it. At a corner that
        // would leave a chink.
        const SiteWall *wall = &site->walls.items[i];
        const bool is_round = site_area(site, wall->area)->shape == SHAPE_ROUND;
        open_near(is_open, (FixedCapsule){wall->a, wall->b, is_round ? BY_CORNER : HEX_RADIUS});
        open_near(is_open, capsule_round(wall->a, BY_CORNER));
        open_near(is_open, capsule_round(wall->b, BY_CORNER));
    }
    for (int i = 0; i < site->doorways.count; i++) {
        open_near(is_open, capsule_round(site->doorways.items[i].place, BY_CORNER + FIXED_HALF));
    }
    if (site->has_crag) {
        open_near(is_open, (FixedCapsule){site->crag, point_midway(site->crag, site->exit),
                                          CRAG_RADIUS + FIXED_ONE});
    }
    return is_open;
}

static Terrain border_terrain(const Site *site, int cell, int noise) {
    const Fixed turn =
        bearing_difference(site->wet_side, bearing_between(site->centre, cell_centre(cell)));
    if (site->border == BORDER_SEA && int_max(turn, -turn) < DEGREES(70 + noise / 3)) {
        return noise > 82 ? TERRAIN_ROCK : TERRAIN_WATER;
    }
    return noise > (site->border == BORDER_CRAGS ? 42 : 84) ? TERRAIN_ROCK : TERRAIN_FOREST;
}

// The roads go on through it, past the start and the exit.
static void cut_road(Site *site, Point from) {
    const Bearing away = bearing_between(site->centre, from);
    for (Fixed distance = 0; distance < 8 * FIXED_ONE; distance += FIXED_ONE / 4) {
        const int cell = cell_index(hex_at(point_along(from, away, distance)));
        if (cell == NO_CELL || site->map.tiles[cell].terrain == TERRAIN_NOTHING) {
            return;
        }
        Tile *tile = &site->map.tiles[cell];
        const bool is_wet = tile->terrain == TERRAIN_WATER || tile->terrain == TERRAIN_BRIDGE;
        tile->terrain = is_wet ? TERRAIN_BRIDGE : TERRAIN_GRAVEL;
    }
}

// It lies round the open ground and the water near that.
void border_paint(Site *site, const bool *trodden) {
    enum { NEAR_WATER = 4 };
    Tile *tiles = site->map.tiles;
    const bool *is_open = find_open_ground(site, trodden);
    const int *from_open = cells_steps_from(site, is_open);
    bool *is_shown = ARENA_NEW(site->arena, bool, SITE_CELLS);
    for (int i = 0; i < SITE_CELLS; i++) {
        is_shown[i] =
            is_open[i] || (tiles[i].terrain == TERRAIN_WATER && from_open[i] <= NEAR_WATER);
    }
    const int *steps = cells_steps_from(site, is_shown);
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < SITE_CELLS; i++) {
        if (steps[i] > 2 + cell_noise(seed, i, 4) / 45) {
            tiles[i].terrain = TERRAIN_NOTHING;
        } else if (!is_open[i] && tiles[i].terrain != TERRAIN_WATER) {
            tiles[i].terrain = (uint8_t)border_terrain(site, i, cell_noise(seed + 1, i, 4));
        }
    }
    cut_road(site, site->start);
    if (!site->has_jetty) {
        cut_road(site, site->exit);
    }
}
