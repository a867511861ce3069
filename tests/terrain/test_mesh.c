#include "tests/support.h"

#include "engine/platform/workers.h"

// Cell 2,2, and its neighbours NE, E and SE, share the two corners that it owns.
enum { SIDE = 5 };
static const Cell MIDDLE = {2, 2};
static const CellRange WHOLE = {{0, 0}, {SIDE - 1, SIDE - 1}};

// One more than the map's heights: the last stands for the void.
enum { LEVELS = MAP_HEIGHT_LIMIT + 2 };

static Map field(Arena *arena, int side) {
    const Map map = {side, side, ARENA_NEW(arena, Tile, side * side)};
    for (int i = 0; i < side * side; i++) {
        map.tiles[i].terrain = TERRAIN_GRASS;
    }
    return map;
}

static void set_level(const Map *map, Cell cell, int level) {
    map->tiles[cell.row * map->cols + cell.col] = level > MAP_HEIGHT_LIMIT
                                                      ? (Tile){TERRAIN_NOTHING, 0}
                                                      : (Tile){TERRAIN_GRASS, (uint8_t)level};
}

static Vec position_of(Cell cell, MeshPoint point) {
    return vec_add(cell_centre(cell), (Vec){point.x, point.y});
}

// What the mesh has over a point.
typedef struct Probe {
    int facets;
    double height, altitude;
} Probe;

static Probe probe(const Mesh *mesh, Vec point) {
    const Cell cell = hex_at(vec_to_point(point));
    const Cell owners[] = {cell, hex_neighbour(cell, SIDE_SW), hex_neighbour(cell, SIDE_W),
                           hex_neighbour(cell, SIDE_NW)};
    Probe found = {0};
    for (int owner = 0; owner < COUNT_OF(owners); owner++) {
        const Facets facets = mesh_facets(mesh, owners[owner]);
        const Vec local = vec_sub(point, cell_centre(owners[owner]));
        for (int i = 0; i < facets.count; i++) {
            const MeshPoint *corners = facets.items[i].corners;
            double weights[3];
            bool inside = true;
            for (int j = 0; j < 3 && inside; j++) {
                const MeshPoint a = corners[(j + 1) % 3];
                const MeshPoint b = corners[(j + 2) % 3];
                weights[j] =
                    vec_cross(vec_sub((Vec){a.x, a.y}, local), vec_sub((Vec){b.x, b.y}, local));
                inside = weights[j] > 0;
            }
            found.facets += inside;
            for (int j = 0; j < 3 && inside; j++) {
                const double share = weights[j] / (weights[0] + weights[1] + weights[2]);
                found.height += corners[j].height * share;
                found.altitude += corners[j].altitude * share;
            }
        }
    }
    return found;
}

// Just across each edge there must be one facet, and no more, at the edge's own height.
static void assert_no_cracks_round(const Mesh *mesh, Cell cell) {
    const Facets facets = mesh_facets(mesh, cell);
    for (int i = 0; i < facets.count * 3; i++) {
        const MeshPoint a = facets.items[i / 3].corners[i % 3];
        const MeshPoint b = facets.items[i / 3].corners[(i + 1) % 3];
        const Vec outward =
            vec_right(vec_unit(vec_sub(position_of(cell, a), position_of(cell, b))));
        for (int j = 0; j < 2; j++) {
            const double share = 0.23 + 0.48 * j;
            const Vec on_edge = vec_mix(position_of(cell, a), position_of(cell, b), share);
            const Probe across = probe(mesh, vec_along(on_edge, outward, 2e-6));
            assert_int_equal(across.facets, 1);
            assert_near(across.height, real_mix(a.height, b.height, share), 0.005);
        }
    }
}

TEST(the_mesh_has_no_cracks_for_any_three_heights) {
    const Map map = field(arena, SIDE);
    Mesh *mesh = mesh_new(arena);
    for (int i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        // Both of the cell's corners get the three heights, the second in mirror image.
        set_level(&map, MIDDLE, i % LEVELS);
        set_level(&map, hex_neighbour(MIDDLE, SIDE_E), i / LEVELS % LEVELS);
        set_level(&map, hex_neighbour(MIDDLE, SIDE_NE), i / LEVELS / LEVELS);
        set_level(&map, hex_neighbour(MIDDLE, SIDE_SE), i / LEVELS / LEVELS);
        mesh_update(mesh, &map, WHOLE, NULL);
        assert_no_cracks_round(mesh, MIDDLE);
    }
}

static const Mesh *mesh_with(Arena *arena, int north_east, int east) {
    const Map map = field(arena, SIDE);
    set_level(&map, hex_neighbour(MIDDLE, SIDE_NE), north_east);
    set_level(&map, hex_neighbour(MIDDLE, SIDE_E), east);
    Mesh *mesh = mesh_new(arena);
    mesh_update(mesh, &map, WHOLE, NULL);
    return mesh;
}

// A point this far across the bridge to the east.
static Vec on_bridge(double share) {
    return vec_add(cell_centre(MIDDLE), (Vec){MESH_INNER / 2 + (1 - MESH_INNER) * share, 0.013});
}

TEST(a_slope_has_two_terraces_and_its_colour_blends_evenly) {
    const Mesh *mesh = mesh_with(arena, 0, 1);
    static const double THIRDS[] = {0, 1, 1, 2, 2, 3};
    for (int step = 0; step <= 5; step++) {
        const Probe found = probe(mesh, on_bridge(step / 5.0 + 1e-5));
        assert_near(found.height, THIRDS[step] / 3, 1e-3);
        assert_near(found.altitude, step / 5.0, 1e-3);
    }
}

TEST(a_cliff_is_one_straight_face) {
    const Mesh *mesh = mesh_with(arena, 0, 4);
    for (int i = 1; i < 10; i++) {
        assert_near(probe(mesh, on_bridge(i / 10.0)).height, 4 * i / 10.0, 1e-3);
    }
}

TEST(where_a_slope_meets_a_cliff_the_terraces_converge_one_step_along_it) {
    // Five facets meet there from the lower slope, and one more, or five from an upper slope.
    static const struct { int cliff, meeting; } CASES[] = {{2, 10}, {3, 6}, {9, 6}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Facets facets = mesh_facets(mesh_with(arena, 1, CASES[i].cliff), MIDDLE);
        const Vec corner = vec_of(hex_corner(MIDDLE, CORNER_NE));
        const Vec foot = vec_mix(cell_centre(MIDDLE), corner, MESH_INNER);
        const Vec brow = vec_mix(cell_centre(hex_neighbour(MIDDLE, SIDE_E)), corner, MESH_INNER);
        int meeting = 0;
        for (int j = 0; j < facets.count * 3; j++) {
            const Vec at = position_of(MIDDLE, facets.items[j / 3].corners[j % 3]);
            meeting += vec_distance(at, vec_mix(foot, brow, 1.0 / CASES[i].cliff)) < 1e-5;
        }
        assert_int_equal(meeting, CASES[i].meeting);
    }
}

TEST(only_cells_that_an_edit_or_a_move_touches_are_rebuilt) {
    const Map map = field(arena, 20);
    Mesh *mesh = mesh_new(arena);
    assert_int_equal(mesh_update(mesh, &map, (CellRange){{0, 0}, {9, 9}}, NULL), 100);
    assert_int_equal(mesh_update(mesh, &map, (CellRange){{0, 0}, {9, 9}}, NULL), 0);
    set_level(&map, (Cell){5, 5}, 3);
    assert_int_equal(mesh_update(mesh, &map, (CellRange){{0, 0}, {9, 9}}, NULL), 4);
    assert_int_equal(mesh_update(mesh, &map, (CellRange){{1, 0}, {10, 9}}, NULL), 10);
}

TEST(the_mesh_is_the_same_from_any_number_of_workers) {
    enum { LARGE = 64 };
    const Map map = field(arena, LARGE);
    const CellRange all = {{0, 0}, {LARGE - 1, LARGE - 1}};
    Rng rng = {1};
    for (int i = 0; i < cells_count(all); i++) {
        set_level(&map, cells_at(all, i), rng_between(&rng, 0, 3));
    }
    Mesh *alone = mesh_new(arena);
    Mesh *shared = mesh_new(arena);
    Workers *workers = workers_open(arena, 4);
    mesh_update(alone, &map, all, NULL);
    mesh_update(shared, &map, all, workers);
    workers_close(workers);
    for (int i = 0; i < cells_count(all); i++) {
        const Facets expected = mesh_facets(alone, cells_at(all, i));
        const Facets actual = mesh_facets(shared, cells_at(all, i));
        assert_int_equal(actual.count, expected.count);
        assert_memory_equal(actual.items, expected.items, (size_t)expected.count * sizeof(Facet));
    }
}

SUITE(CASE(the_mesh_has_no_cracks_for_any_three_heights),
      CASE(a_slope_has_two_terraces_and_its_colour_blends_evenly),
      CASE(a_cliff_is_one_straight_face),
      CASE(where_a_slope_meets_a_cliff_the_terraces_converge_one_step_along_it),
      CASE(only_cells_that_an_edit_or_a_move_touches_are_rebuilt),
      CASE(the_mesh_is_the_same_from_any_number_of_workers))
