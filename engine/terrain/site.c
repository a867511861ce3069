#include "engine/terrain/site.h"

// A bake looks this far past its square. Stamps, shadows and rivers reach further, from cells whose
// look depends in turn on their neighbours.
#define MESH_MARGIN 2.5
#define WALL_MARGIN 3.5
#define CORE_MARGIN 0.9
enum { CELL_MARGIN = 4 };

static CellRange cells_round(Square square, double margin) {
    return cells_in((Vec){square.left - margin, square.top - margin},
                    (Vec){square.left + square.side + margin, square.top + square.side + margin});
}

CellRange site_cells(Square square) {
    return cells_round(square, CELL_MARGIN);
}

// The next wall that comes near enough to the square to matter, or NULL.
static const Wall *next_wall(WallCursor *cursor, Square square, double margin) {
    const double half = square.side / 2.0;
    const Vec centre = {square.left + half, square.top + half};
    const Wall *wall = walls_next(cursor);
    while (wall && vec_segment_distance(centre, vec_of(wall->a), vec_of(wall->b)) >
                       sqrt(2) * (half + margin)) {
        wall = walls_next(cursor);
    }
    return wall;
}

static WallCursor walls_round(Square square, const Land *land) {
    const Fixed half = square.side * FIXED_HALF;
    const Point centre = {square.left * FIXED_ONE + half, square.top * FIXED_ONE + half};
    return walls_near(land->walls, (WallFilter){LAYERS_ALL, NULL}, centre,
                      half + (Fixed)(WALL_MARGIN * FIXED_ONE));
}

void site_survey(Arena *arena, Site *site, Square square, const Land *land, const Mesh *mesh) {
    site->square = square;
    site->seed = land->seed;
    site->cells = site_cells(square);
    site->tiles.count = site->facets.count = site->walls.count = 0;
    for (int i = 0; i < cells_count(site->cells); i++) {
        ARRAY_PUSH(arena, &site->tiles, map_tile(land->map, cells_at(site->cells, i)));
    }

    const CellRange meshed = cells_round(square, MESH_MARGIN);
    site->has_land = false;
    ARRAY_RESERVE(arena, &site->facets, cells_count(meshed) * MOST_FACETS);
    for (int i = 0; i < cells_count(meshed); i++) {
        const Cell cell = cells_at(meshed, i);
        const Facets facets = mesh_facets(mesh, cell);
        site->has_land |= map_tile(land->map, cell).terrain != TERRAIN_NOTHING;
        for (int j = 0; j < facets.count; j++) {
            site->facets.items[site->facets.count++] = (PlacedFacet){facets.items[j], cell};
        }
    }

    ARRAY_RESERVE(arena, &site->walls, MOST_SITE_WALLS);
    WallCursor cursor = walls_round(square, land);
    for (const Wall *wall;
         site->walls.count < MOST_SITE_WALLS && (wall = next_wall(&cursor, square, WALL_MARGIN));) {
        site->walls.items[site->walls.count++] = *wall;
    }
}

static uint32_t hash_of(Square square, const Land *land, CellRange cells, double wall_margin) {
    uint32_t hash = land->seed;
    for (int i = 0; i < cells_count(cells); i++) {
        const Tile tile = map_tile(land->map, cells_at(cells, i));
        hash = hash_add(hash_add(hash, tile.terrain), tile.height);
    }
    // A sum, since the walls come in no fixed order.
    WallCursor cursor = walls_round(square, land);
    for (const Wall *wall; (wall = next_wall(&cursor, square, wall_margin));) {
        const uint32_t start =
            hash_add(hash_add(hash_add(wall->layers, wall->door == NO_DOOR), wall->a.x), wall->a.y);
        hash += hash_add(hash_add(start, wall->b.x), wall->b.y);
    }
    return hash;
}

uint32_t site_hash(Square square, const Land *land) {
    return hash_of(square, land, site_cells(square), WALL_MARGIN);
}

uint32_t site_core_hash(Square square, const Land *land) {
    // A range starts at or before its box, so its first row and column are margin enough.
    const Vec end = {square.left + square.side + CORE_MARGIN,
                     square.top + square.side + CORE_MARGIN};
    return hash_of(square, land, cells_in((Vec){square.left - 0.5, square.top}, end), 0);
}
