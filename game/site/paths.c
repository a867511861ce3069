#include "game/site/paths.h"

#include "engine/base/heap.h"
#include "game/site/cells.h"

// What a step onto a cell costs.
enum { ON_PATH = 5, ON_GRASS = 8, BY_WALL = 14, IN_PLOT = 16, IN_WATER = 28, BLOCKED = 0 };

typedef struct Paver {
    Site *site;
    bool *trodden;
    bool *has_path; // for each area
    int *costs;
    int *totals, *previous; // of the search in hand
    Heap heap;
} Paver;

static void find_costs(Paver *paver) {
    Site *site = paver->site;
    const uint32_t seed = rng_next(&site->rng);
    for (int i = 0; i < SITE_CELLS; i++) {
        const SiteArea *area = site_area(site, site->cell_areas[i]);
        const bool is_plot = purpose_is_plot(area->purpose);
        const bool is_wet = site->map.tiles[i].terrain == TERRAIN_WATER;
        paver->costs[i] = area->is_room ? BLOCKED
                                        : ON_GRASS + cell_noise(seed, i, 3) / 12 +
                                              (is_wet ? IN_WATER : 0) + (is_plot ? IN_PLOT : 0);
    }
    for (int i = 0; i < site->walls.count; i++) {
        const FixedCapsule wall = {site->walls.items[i].a, site->walls.items[i].b, 0};
        for (CellWalk walk = cells_near(wall, FIXED_MILLI(1300)); cells_next(&walk);) {
            int *cost = &paver->costs[walk.index];
            const bool is_on_it =
                capsules_meet(wall, capsule_round(cell_centre(walk.index), 0), FIXED_MILLI(520));
            *cost = is_on_it || *cost == BLOCKED ? BLOCKED : int_max(*cost, ON_GRASS + BY_WALL);
        }
    }
    for (CellWalk walk = cells_near(capsule_round(site->crag, 0), FIXED_MILLI(2300));
         site->has_crag && cells_next(&walk);) {
        paver->costs[walk.index] = BLOCKED;
    }
}

static void offer(Paver *paver, int next, int previous, int total, int goal) {
    if (total < paver->totals[next]) {
        paver->totals[next] = total;
        paver->previous[next] = previous;
        const int estimate =
            total + ON_PATH * hex_distance(cell_of_index(next), cell_of_index(goal));
        heap_push(&paver->heap, (uint64_t)estimate << 32 | (uint32_t)next);
    }
}

// The cheapest way, by A*; or an empty one.
static Footpath find_path(Paver *paver, Point from, Point to) {
    // It searches backward, so that the way comes out in order.
    const int goal = cell_index(hex_at(from));
    for (int i = 0; i < SITE_CELLS; i++) {
        paver->totals[i] = INT32_MAX;
    }
    paver->heap.count = 0;
    offer(paver, cell_index(hex_at(to)), NO_CELL, 0, goal);
    while (paver->heap.count > 0 && paver->totals[goal] == INT32_MAX) {
        const int cell = (int)(uint32_t)heap_pop(&paver->heap);
        for (HexSide side = 0; side < SIDE_COUNT; side++) {
            const int next = cell_beside(cell, side);
            if (next != NO_CELL && (paver->costs[next] != BLOCKED || next == goal)) {
                offer(paver, next, cell, paver->totals[cell] + paver->costs[next], goal);
            }
        }
    }
    Footpath path = {0};
    for (int cell = goal; paver->totals[goal] != INT32_MAX && cell != NO_CELL;
         cell = paver->previous[cell]) {
        ARRAY_PUSH(paver->site->arena, &path, cell_centre(cell));
    }
    return path;
}

// Only a road of gravel has bridges. A way of grass is kept clear, and no more.
static void pave(Paver *paver, Point place, Terrain surface) {
    Site *site = paver->site;
    const int cell = cell_index(hex_at(place));
    Tile *tile = &site->map.tiles[cell];
    paver->trodden[cell] = true;
    if (surface == TERRAIN_GRASS) {
        return;
    }
    if (tile->terrain == TERRAIN_WATER && surface == TERRAIN_GRAVEL) {
        tile->terrain = TERRAIN_BRIDGE;
    } else if (tile->terrain == TERRAIN_GRASS &&
               !site_area(site, site->cell_areas[cell])->is_room) {
        tile->terrain = (uint8_t)surface;
    }
    paver->costs[cell] = int_min(paver->costs[cell], ON_PATH);
}

static Footpath lay(Paver *paver, Point from, Point to, Terrain surface) {
    Site *site = paver->site;
    const Footpath path = find_path(paver, from, to);
    for (int i = 0; i < path.count; i++) {
        pave(paver, path.items[i], surface);
        // A paved yard is all way, and furniture leaves room enough.
        if (site_purpose(site, site_area_at(site, path.items[i]))->ground != TERRAIN_FLOOR) {
            ARRAY_PUSH(site->arena, &site->clearways,
                       capsule_round(path.items[i], FIXED_MILLI(400)));
        }
    }
    return path;
}

// A road leaves its gate straight, and so crosses any moat. Later paths are drawn to it.
static void lay_straight(Paver *paver, Point from, Bearing out) {
    enum { FEWEST_STEPS = 4, MOST_STEPS = 22, MOAT_STEPS = 12 };
    const Fixed stride = FIXED_ONE / 4;
    const bool has_moat = site_is_wet(paver->site, point_along(from, out, MOAT_STEPS * stride));
    Point end = from;
    for (int step = 0; step < MOST_STEPS; step++) {
        const Point next = point_along(from, out, step * stride);
        const int cell = cell_index(hex_at(next));
        const bool is_over =
            step > (has_moat ? MOAT_STEPS : FEWEST_STEPS) && !site_is_wet(paver->site, end);
        if (is_over || paver->costs[cell] == BLOCKED) {
            break;
        }
        end = next;
        pave(paver, end, TERRAIN_GRAVEL);
    }
}

static Point before_doorway(const Doorway *doorway, int side) {
    return point_along(doorway->place, doorway->out, (side == 1 ? 1 : -1) * FIXED_MILLI(1150));
}

// Where the paths inside the wall meet: in the first yard, on the side that the front gate is.
static Point find_hub(const Paver *paver) {
    const Site *site = paver->site;
    const SiteArea *yard = site_area(site, AREA_PRECINCT + 1);
    while (yard->is_room) {
        yard++;
    }
    const Point gate = site->doorways.items[site->entrances[ENTRANCE_FRONT]].place;
    const Bearing toward = bearing_between(yard->axes.origin, gate);
    Point hub = point_along(yard->axes.origin, toward, 2 * FIXED_ONE);
    for (int i = 0;
         i < 8 && (paver->costs[cell_index(hex_at(hub))] == BLOCKED || site_is_wet(site, hub));
         i++) {
        hub = point_along(hub, toward, FIXED_HALF);
    }
    return hub;
}

// The road goes on through the gates, and a path leads from each main door to the nearest way.
static void lay_from_doorways(Paver *paver) {
    Site *site = paver->site;
    const Point hub = find_hub(paver);
    for (int i = 0; i < site->doorways.count; i++) {
        const Doorway *doorway = &site->doorways.items[i];
        const bool is_gate =
            i == site->entrances[ENTRANCE_FRONT] || i == site->entrances[ENTRANCE_FAR];
        const int side = !is_gate;
        const SiteArea *ground = site_area(site, doorway->areas[side]);
        const Point from = before_doorway(doorway, side);
        if (ground->is_room || doorway->kind > DOORWAY_GAP || i == site->entrances[ENTRANCE_BACK] ||
            !(is_gate || site_purpose(site, doorway->areas[0])->has_outer_door)) {
            continue;
        }
        const bool is_by_exit = !site->has_jetty && point_distance(from, site->exit) <
                                                        point_distance(from, site->start);
        const Point to = ground->is_inside ? hub : is_by_exit ? site->exit : site->start;
        // One path to a room is enough, and nobody paves the way to a tent.
        const bool is_tent = site_area(site, doorway->areas[0])->materials.walls == WALLS_CANVAS;
        const Terrain surface = is_gate ? TERRAIN_GRAVEL : is_tent ? TERRAIN_GRASS : TERRAIN_FLOOR;
        if ((is_gate || !paver->has_path[doorway->areas[0]]) &&
            lay(paver, from, to, surface).count > 0) {
            pave(paver, doorway->place, surface);
            paver->has_path[doorway->areas[0]] = true;
        }
    }
}

const bool *paths_lay(Site *site) {
    Arena scratch = {0};
    Paver paver = {site,
                   ARENA_NEW(site->arena, bool, SITE_CELLS),
                   ARENA_NEW(&scratch, bool, site->areas.count),
                   ARENA_NEW(&scratch, int, SITE_CELLS),
                   ARENA_NEW(&scratch, int, SITE_CELLS),
                   ARENA_NEW(&scratch, int, SITE_CELLS),
                   {.keys = ARENA_NEW(&scratch, uint64_t, SITE_CELLS * SIDE_COUNT)}};
    find_costs(&paver);
    bool is_laid = true;
    Point outside[ENTRANCE_COUNT] = {0};
    for (Entrance entrance = 0; entrance < ENTRANCE_COUNT; entrance++) {
        if (site->entrances[entrance] != NO_DOORWAY) {
            const Doorway *gate = &site->doorways.items[site->entrances[entrance]];
            outside[entrance] = before_doorway(gate, 1);
            if (entrance != ENTRANCE_BACK) {
                lay_straight(&paver, outside[entrance], gate->out);
            }
            site->paths[entrance] =
                lay(&paver, entrance == ENTRANCE_FAR ? site->exit : site->start, outside[entrance],
                    entrance == ENTRANCE_BACK ? TERRAIN_GRASS : TERRAIN_GRAVEL);
            is_laid &= site->paths[entrance].count > 0;
        }
    }
    if (site->has_way_round) {
        const bool is_front_nearer = point_distance(outside[ENTRANCE_FRONT], site->exit) <
                                     point_distance(outside[ENTRANCE_BACK], site->exit);
        lay(&paver, outside[is_front_nearer ? ENTRANCE_FRONT : ENTRANCE_BACK],
            outside[ENTRANCE_FAR], TERRAIN_GRASS);
    }
    lay_from_doorways(&paver);
    arena_free(&scratch);
    return is_laid ? paver.trodden : NULL;
}
