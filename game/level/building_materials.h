// What walls, floors and roofs are made of. A material is looks only, and never changes play.
#pragma once

typedef enum WallMaterial {
    WALLS_STONE,
    WALLS_TIMBER,
    WALLS_PLASTER,
    WALLS_CANVAS,
    WALLS_HEDGE,
    WALLS_FENCE,
    WALLS_PALISADE,
    WALL_MATERIAL_COUNT,
} WallMaterial;

// The count leaves out `none`.
typedef enum FloorMaterial {
    FLOOR_FLAGS,
    FLOOR_BOARDS,
    FLOOR_RUG,
    FLOOR_EARTH,
    FLOOR_STRAW,
    FLOOR_MATERIAL_COUNT,
    FLOOR_NONE = FLOOR_MATERIAL_COUNT, // the room keeps the map's own ground
} FloorMaterial;

typedef enum RoofMaterial {
    ROOF_THATCH,
    ROOF_SLATE,
    ROOF_SHINGLE,
    ROOF_CANVAS,
    ROOF_MATERIAL_COUNT,
    ROOF_NONE = ROOF_MATERIAL_COUNT,
} RoofMaterial;

typedef struct WallMaterialType {
    const char *name;
    FloorMaterial floor; // these two are what a room of it has, unless it says
    RoofMaterial roof;
} WallMaterialType;

extern const WallMaterialType WALL_MATERIALS[WALL_MATERIAL_COUNT];
extern const char *const FLOOR_NAMES[FLOOR_NONE + 1];
extern const char *const ROOF_NAMES[ROOF_NONE + 1];
