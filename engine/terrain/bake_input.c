#include "engine/terrain/bake_input.h"

// A bake looks this far past its square. Stamps, shadows and rivers reach further, from cells whose
// look depends in turn on their neighbours.
#define MESH_MARGIN 2.5
#define WALL_MARGIN 3.5
#define CORE_MARGIN 0.9
enum { CELL_MARGIN = 4 };

// Past about this many hexes of wall to a cell, the rest cast no shadow.
enum { DEEPEST_WALLS = 32 };

// The most floors and plots that one square shows. A still's wide square has room for more.
enum { DEEPEST_FLOORS = 8, DEEPEST_PLOTS = 16 };

// A plot's shadow reaches no further than this.
#define PLOT_MARGIN 1.0

static CellRange cells_round(Square square, double margin) {
    return cells_in((Vec){square.left - margin, square.top - margin},
                    (Vec){square.left + square.side + margin, square.top + square.side + margin});
}

CellRange bake_input_cells(Square square) {
    return cells_round(square, CELL_MARGIN);
}

// Visits the walls that come near enough to a square to matter.
typedef struct NearWalls {
    WallCursor cursor;
    Vec centre;
    double reach;
    int room; // for more, in hexes of their length
} NearWalls;

static NearWalls walls_round(Square square, const TerrainSource *land, double margin) {
    const double half = square.side / 2.0;
    const Vec centre = {square.left + half, square.top + half};
    const int across = (int)(2 * (half + WALL_MARGIN));
    return (NearWalls){walls_near(land->walls, (WallFilter){LAYERS_ALL, NULL}, vec_to_point(centre),
                                  (Fixed)((half + WALL_MARGIN) * FIXED_ONE)),
                       centre, sqrt(2) * (half + margin), DEEPEST_WALLS * across * across};
}

// NULL if there are no more, or no more room.
static const Wall *next_wall(NearWalls *near) {
    for (const Wall *wall; near->room > 0 && (wall = walls_next(&near->cursor));) {
        if (vec_segment_distance(near->centre, vec_of(wall->a), vec_of(wall->b)) <= near->reach) {
            near->room -= 1 + (int)real_min(real_of(wall->length), near->reach);
            return wall;
        }
    }
    return NULL;
}

static bool is_near(Square square, Vec min, Vec max, double margin) {
    return max.x > square.left - margin && min.x < square.left + square.side + margin &&
           max.y > square.top - margin && min.y < square.top + square.side + margin;
}

static bool has_floor(Square square, const Floor *floor) {
    return is_near(square, vec_of(floor->box.min), vec_of(floor->box.max), 0.1);
}

static bool has_plot(Square square, const Plot *plot) {
    return is_near(square, plot->centre, plot->centre, plot->half.x + plot->half.y + PLOT_MARGIN);
}

static void copy_floors(Arena *arena, BakeInput *input, const FloorList *floors) {
    const int room = DEEPEST_FLOORS * input->square.side * input->square.side / 2;
    int corners = 0;
    input->floors.count = input->corners.count = 0;
    ARRAY_RESERVE(arena, &input->floors, room);
    for (int i = floors->count - 1; i >= 0 && input->floors.count < room; i--) {
        if (has_floor(input->square, &floors->items[i])) {
            input->floors.items[input->floors.count++] = floors->items[i];
            corners += floors->items[i].outline.count;
        }
    }
    ARRAY_RESERVE(arena, &input->corners, int_max(corners, POLYGON_CORNER_LIMIT));
    for (int i = 0; i < input->floors.count; i++) {
        Polygon *outline = &input->floors.items[i].outline;
        Point *copy = input->corners.items + input->corners.count;
        array_copy(copy, outline->corners, outline->count, sizeof(Point));
        input->corners.count += outline->count;
        outline->corners = copy;
    }
}

static void copy_plots(Arena *arena, BakeInput *input, const PlotList *plots) {
    const int room = DEEPEST_PLOTS * input->square.side * input->square.side;
    input->plots.count = 0;
    ARRAY_RESERVE(arena, &input->plots, room);
    for (int i = 0; i < plots->count && input->plots.count < room; i++) {
        if (has_plot(input->square, &plots->items[i])) {
            input->plots.items[input->plots.count++] = plots->items[i];
        }
    }
}

static void take_in(BakeInput *input, Vec land) {
    input->land_min =
        (Vec){real_min(input->land_min.x, land.x), real_min(input->land_min.y, land.y)};
    input->land_max =
        (Vec){real_max(input->land_max.x, land.x), real_max(input->land_max.y, land.y)};
}

// Even facets go first. Which of two is on top where they meet then does not depend on the plain.
static void copy_facets(BakeInput *input, CellRange cells, const Mesh *mesh, bool even) {
    for (int i = 0; i < cells_count(cells); i++) {
        const Cell cell = cells_at(cells, i);
        const Facets facets = mesh_facets(mesh, cell);
        for (int j = 0; j < facets.count; j++) {
            const Facet *facet = &facets.items[j];
            if (facet_is_even(facet) == even &&
                !(even && facet->corners[0].height == input->plain.height)) {
                input->facets.items[input->facets.count++] = (PlacedFacet){*facet, cell};
            }
        }
    }
}

void bake_input_fill(Arena *arena, BakeInput *input, Square square, const TerrainSource *land,
                     const Mesh *mesh) {
    input->square = square;
    input->seed = land->seed;
    input->cells = bake_input_cells(square);
    input->tiles.count = input->facets.count = input->walls.count = 0;
    for (int i = 0; i < cells_count(input->cells); i++) {
        ARRAY_PUSH(arena, &input->tiles, map_tile(land->map, cells_at(input->cells, i)));
    }

    const CellRange meshed = cells_round(square, MESH_MARGIN);
    input->land_min = (Vec){INFINITY, INFINITY};
    input->land_max = (Vec){-INFINITY, -INFINITY};
    for (int i = 0; i < cells_count(meshed); i++) {
        if (map_tile(land->map, cells_at(meshed, i)).terrain != TERRAIN_NOTHING) {
            take_in(input, cell_centre(cells_at(meshed, i)));
        }
    }

    const Cell middle = {(meshed.first.col + meshed.last.col) / 2,
                         (meshed.first.row + meshed.last.row) / 2};
    input->plain = mesh_facets(mesh, middle).items[0].corners[0];
    ARRAY_RESERVE(arena, &input->facets, cells_count(meshed) * MOST_FACETS);
    copy_facets(input, meshed, mesh, true);
    copy_facets(input, meshed, mesh, false);

    NearWalls near = walls_round(square, land, WALL_MARGIN);
    ARRAY_RESERVE(arena, &input->walls, near.room);
    for (const Wall *wall; (wall = next_wall(&near));) {
        input->walls.items[input->walls.count++] = *wall;
    }
    copy_floors(arena, input, &land->floors);
    copy_plots(arena, input, &land->plots);
}

static uint32_t hash_point(uint32_t hash, Point point) {
    return hash_add(hash_add(hash, point.x), point.y);
}

static uint32_t hash_floors_and_plots(uint32_t hash, Square square, const TerrainSource *land) {
    for (int i = 0; i < land->floors.count; i++) {
        const Floor *floor = &land->floors.items[i];
        if (has_floor(square, floor)) {
            hash = hash_add(hash_add(hash, floor->picture), floor->is_roofed);
            for (int j = 0; j < floor->outline.count; j++) {
                hash = hash_point(hash, floor->outline.corners[j]);
            }
        }
    }
    for (int i = 0; i < land->plots.count; i++) {
        const Plot *plot = &land->plots.items[i];
        if (has_plot(square, plot)) {
            const Vec fields[] = {
                plot->centre, plot->along, plot->half, {plot->radius, plot->height}};
            for (int j = 0; j < COUNT_OF(fields); j++) {
                hash = hash_point(hash, vec_to_point(fields[j]));
            }
        }
    }
    return hash;
}

static uint32_t hash_of(Square square, const TerrainSource *land, CellRange cells,
                        double wall_margin) {
    uint32_t hash = hash_floors_and_plots(land->seed, square, land);
    for (int i = 0; i < cells_count(cells); i++) {
        const Tile tile = map_tile(land->map, cells_at(cells, i));
        hash = hash_add(hash_add(hash, tile.terrain), tile.height);
    }
    // A sum, since the walls come in no fixed order.
    NearWalls near = walls_round(square, land, wall_margin);
    for (const Wall *wall; (wall = next_wall(&near));) {
        const uint32_t start =
            hash_add(hash_add(hash_add(wall->layers, wall->door == NO_DOOR), wall->a.x), wall->a.y);
        hash += hash_add(hash_add(start, wall->b.x), wall->b.y);
    }
    return hash;
}

uint32_t bake_input_hash(Square square, const TerrainSource *land) {
    return hash_of(square, land, bake_input_cells(square), WALL_MARGIN);
}

uint32_t bake_input_core_hash(Square square, const TerrainSource *land) {
    // A range starts at or before its box, so its first row and column are margin enough.
    const Vec end = {square.left + square.side + CORE_MARGIN,
                     square.top + square.side + CORE_MARGIN};
    return hash_of(square, land, cells_in((Vec){square.left - 0.5, square.top}, end), 0);
}
