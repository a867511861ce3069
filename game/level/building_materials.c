#include "game/level/building_materials.h"

const WallMaterialType WALL_MATERIALS[WALL_MATERIAL_COUNT] = {
    [WALLS_STONE] = {"stone", FLOOR_FLAGS, ROOF_SLATE},
    [WALLS_TIMBER] = {"timber", FLOOR_BOARDS, ROOF_SHINGLE},
    [WALLS_PLASTER] = {"plaster", FLOOR_BOARDS, ROOF_THATCH},
    [WALLS_CANVAS] = {"canvas", FLOOR_EARTH, ROOF_CANVAS},
    [WALLS_HEDGE] = {"hedge", FLOOR_EARTH, ROOF_NONE},
    [WALLS_FENCE] = {"fence", FLOOR_EARTH, ROOF_NONE},
    [WALLS_PALISADE] = {"palisade", FLOOR_EARTH, ROOF_NONE},
};

const char *const FLOOR_NAMES[FLOOR_NONE + 1] = {"flags", "boards", "rug",
                                                 "earth", "straw",  "none"};
const char *const ROOF_NAMES[ROOF_NONE + 1] = {"thatch", "slate", "shingle", "canvas", "none"};
