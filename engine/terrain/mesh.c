#include "engine/terrain/mesh.h"

#include "engine/terrain/terrace.h"

#include <assert.h>
#include <string.h>

// Fewer than this are rebuilt sooner than a worker could be woken.
enum { CELLS_PER_JOB = 512 };

// Spare rows and columns, so that a block that changes size a little as it moves still fits.
enum { SLACK = 8 };

// Most cells are level with their neighbours. Those share their facets, and never touch their own.
typedef struct LevelFacets {
    Facet facets[MOST_FACETS];
    int count;
} LevelFacets;

// Cells have slots that wrap round both ways, so one that scrolls out makes room for one that
// scrolls in. Each array has an entry for each slot.
struct Mesh {
    Arena *arena;
    int cols, rows;
    Cell *cells;
    Levels *levels;
    uint8_t *facet_counts; // 0 until the slot is built
    Facet *facets;         // MOST_FACETS for each
    ARRAY(int) dirty;      // slots
    LevelFacets plains[MAP_HEIGHT_LIMIT + 1 - VOID_LEVEL];
};

typedef struct Rebuild {
    Loop loop;
    const Mesh *mesh;
} Rebuild;

Mesh *mesh_new(Arena *arena) {
    Mesh *mesh = ARENA_NEW(arena, Mesh, 1);
    mesh->arena = arena;
    for (int i = 0; i < COUNT_OF(mesh->plains); i++) {
        const int8_t level = (int8_t)(VOID_LEVEL + i);
        mesh->plains[i].count =
            terrace_build((Levels){level, {level, level, level}}, mesh->plains[i].facets);
    }
    return mesh;
}

// NULL if the slot's cell is not level with its neighbours.
static const LevelFacets *plain_in(const Mesh *mesh, ptrdiff_t slot) {
    const Levels levels = mesh->levels[slot];
    for (int side = 0; side < OWNED_SIDES; side++) {
        if (levels.beyond[side] != levels.own) {
            return NULL;
        }
    }
    return &mesh->plains[levels.own - VOID_LEVEL];
}

static void make_room(Mesh *mesh, CellRange range) {
    const int cols = cells_wide(range);
    const int rows = cells_count(range) / cols;
    if (cols <= mesh->cols && rows <= mesh->rows) {
        return;
    }
    mesh->cols = cols + SLACK;
    mesh->rows = rows + SLACK;
    const size_t slots = (size_t)mesh->cols * (size_t)mesh->rows;
    mesh->cells = arena_resize(mesh->arena, mesh->cells, slots, sizeof(Cell));
    mesh->levels = arena_resize(mesh->arena, mesh->levels, slots, sizeof(Levels));
    mesh->facet_counts = arena_resize(mesh->arena, mesh->facet_counts, slots, 1);
    mesh->facets = arena_resize(mesh->arena, mesh->facets, slots, MOST_FACETS * sizeof(Facet));
    memset(mesh->facet_counts, 0, slots);
    ARRAY_RESERVE(mesh->arena, &mesh->dirty, (int)slots);
}

static int slot_of(const Mesh *mesh, Cell cell) {
    return int_wrap(cell.row, mesh->rows) * mesh->cols + int_wrap(cell.col, mesh->cols);
}

static int8_t level_of(const Map *map, Cell cell) {
    const Tile tile = map_tile(map, cell);
    return (int8_t)(tile.terrain == TERRAIN_NOTHING ? VOID_LEVEL : tile.height);
}

static void tag_if_dirty(Mesh *mesh, const Map *map, Cell cell) {
    Levels levels = {.own = level_of(map, cell)};
    for (int side = 0; side < OWNED_SIDES; side++) {
        levels.beyond[side] = level_of(map, hex_neighbour(cell, (HexSide)side));
    }
    const int slot = slot_of(mesh, cell);
    if (mesh->facet_counts[slot] == 0 || !cell_equal(mesh->cells[slot], cell) ||
        memcmp(&mesh->levels[slot], &levels, sizeof levels) != 0) {
        mesh->cells[slot] = cell;
        mesh->levels[slot] = levels;
        ARRAY_PUSH(mesh->arena, &mesh->dirty, slot);
    }
}

static void rebuild_some(const Loop *loop, int index) {
    const Mesh *mesh = ((const Rebuild *)loop)->mesh;
    const int end = int_min((index + 1) * CELLS_PER_JOB, mesh->dirty.count);
    for (int i = index * CELLS_PER_JOB; i < end; i++) {
        const ptrdiff_t slot = mesh->dirty.items[i];
        const LevelFacets *plain = plain_in(mesh, slot);
        Facet *own = mesh->facets + slot * MOST_FACETS;
        mesh->facet_counts[slot] =
            (uint8_t)(plain ? plain->count : terrace_build(mesh->levels[slot], own));
    }
}

int mesh_update(Mesh *mesh, const Map *map, CellRange range, Workers *workers) {
    make_room(mesh, range);
    mesh->dirty.count = 0;
    for (int i = 0; i < cells_count(range); i++) {
        tag_if_dirty(mesh, map, cells_at(range, i));
    }
    const int jobs = (mesh->dirty.count + CELLS_PER_JOB - 1) / CELLS_PER_JOB;
    Rebuild rebuild = {{.body = rebuild_some, .count = jobs}, mesh};
    loop_run(workers, &rebuild.loop);
    return mesh->dirty.count;
}

Facets mesh_facets(const Mesh *mesh, Cell cell) {
    const ptrdiff_t slot = slot_of(mesh, cell);
    assert(mesh->facet_counts[slot] > 0 && cell_equal(mesh->cells[slot], cell));
    const LevelFacets *plain = plain_in(mesh, slot);
    return (Facets){plain ? plain->facets : mesh->facets + slot * MOST_FACETS,
                    mesh->facet_counts[slot]};
}
