// A map of cells, each with a terrain and a height.
#pragma once

#include "engine/base/array.h"
#include "engine/world/hex.h"

enum { MAP_SIZE_LIMIT = 1024, MAP_HEIGHT_LIMIT = 9 };

// Neighbours whose heights differ by this much or more have a cliff between them.
enum { CLIFF_HEIGHT = 2 };

// From a trunk's centre to each of its six corners.
#define TRUNK_RADIUS FIXED_MILLI(200)

typedef enum Terrain {
    TERRAIN_NOTHING,
    TERRAIN_GRASS,
    TERRAIN_TALL_GRASS,
    TERRAIN_GRAVEL,
    TERRAIN_FLOOR,
    TERRAIN_WATER,
    TERRAIN_BRIDGE,
    TERRAIN_TREE,
    TERRAIN_FOREST,
    TERRAIN_ROCK,
    TERRAIN_MASONRY,
    TERRAIN_COUNT,
} Terrain;

typedef struct TerrainType {
    const char *name;
    const char *obstacle; // what a place in it is said to be inside, if not its name
    char symbol;
    bool solid;  // nobody can enter the cell
    bool opaque; // the whole cell blocks sight
    bool trunk;  // a trunk at its centre blocks sight and bodies
    bool hides;  // hides whoever crouches in it
    bool wet;
    bool loud; // footsteps carry further
} TerrainType;

extern const TerrainType TERRAIN_TYPES[TERRAIN_COUNT];

// Whether somebody can stand at the centre of such a cell.
static inline bool terrain_is_open(const TerrainType *terrain) {
    return !terrain->solid && !terrain->trunk;
}

typedef struct Tile {
    uint8_t terrain; // a Terrain
    uint8_t height;
} Tile;

static inline bool tile_equal(Tile a, Tile b) {
    return a.terrain == b.terrain && a.height == b.height;
}

typedef ARRAY(Cell) CellList;

typedef struct Map {
    int cols, rows;
    Tile *tiles; // row by row; owned by whoever made the map
} Map;

static inline bool map_contains(const Map *map, Cell cell) {
    return cell.col >= 0 && cell.col < map->cols && cell.row >= 0 && cell.row < map->rows;
}

// Beyond the map lies nothing, at height 0.
static inline Tile map_tile(const Map *map, Cell cell) {
    return map_contains(map, cell) ? map->tiles[cell.row * map->cols + cell.col] : (Tile){0};
}

static inline const TerrainType *map_terrain(const Map *map, Cell cell) {
    return &TERRAIN_TYPES[map_tile(map, cell).terrain];
}

static inline int map_height_at(const Map *map, Point point) {
    return map_tile(map, hex_at(point)).height;
}

// Whether a point is on the map or on its edge.
bool map_touches(const Map *map, Point point);

// Finds a cell that can be stood in at this point, or that has the point on its edge.
bool map_find_footing(const Map *map, Point point, Cell *footing);

// If there is no footing at a point, what it is inside, such as "a tree". Otherwise NULL.
const char *map_obstacle_at(const Map *map, Point point);
