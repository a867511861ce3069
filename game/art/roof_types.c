#include "game/art/roof_types.h"

const RoofType ROOF_TYPES[ROOF_STYLE_COUNT] = {
    [ROOF_STYLE_THATCH] = {"thatch", 0.6, .courses = 5, .rounding = 0.22},
    [ROOF_STYLE_SLATE] = {"slate", 0.5, .courses = 12},
    [ROOF_STYLE_SHINGLE] = {"shingle", 0.55, .courses = 10},
    [ROOF_STYLE_CANVAS] = {"canvas", 0.45, .is_cloth = true},
    [ROOF_STYLE_RED_CANVAS] = {"canvas-red", 0.46, .is_cloth = true},
    [ROOF_STYLE_BLUE_CANVAS] = {"canvas-blue", 0.47, .is_cloth = true},
};

const char *const ROOF_PICTURE_SUFFIXES[ROOF_PICTURE_COUNT] = {"", "-edge", "-ridge", "-melt"};
const char *const ROOF_SHEET_NAMES[ROOF_SHEET_COUNT] = {"rafters", "litter"};

RoofStyle roof_style_of(const Room *room) {
    static const RoofStyle TENTS[] = {ROOF_STYLE_RED_CANVAS, ROOF_STYLE_BLUE_CANVAS,
                                      ROOF_STYLE_CANVAS};
    if (room->roof != ROOF_CANVAS) {
        return (RoofStyle)room->roof;
    }
    uint32_t hash = 0;
    for (int i = 0; i < room->name.length; i++) {
        hash = hash_add(hash, (uint8_t)room->name.chars[i]);
    }
    return TENTS[hash % (uint32_t)(COUNT_OF(TENTS) - (room->radius > 0))];
}
