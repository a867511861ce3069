#include "game/art/scenery.h"

#include "game/art/theme_styles.h"

// A picture that is still the game's is copied first.
static void grade(Scenery *scenery, Texture *texture, const Texture *shared) {
    if (texture->levels[0].pixels == shared->levels[0].pixels) {
        *texture = texture_copy(&scenery->arena, shared);
    }
    texture_grade(texture, *SKY_STYLES[scenery->sky].grade);
}

// Low walls and doors are known by their colours, and so keep them.
static void grade_buildings(Scenery *scenery, const Art *shared) {
    Art *art = &scenery->art;
    for (int kind = 0; kind < BLOCK_KIND_COUNT; kind++) {
        if (!block_is(kind, BLOCK_LOW_WALL) && !block_is(kind, BLOCK_DOOR) &&
            !block_is(kind, BLOCK_LOCKED_DOOR)) {
            grade(scenery, &art->skins[kind], &shared->skins[kind]);
        }
    }
    for (int id = 0; id < FLOOR_PICTURE_COUNT; id++) {
        grade(scenery, &art->materials.floors[id], &shared->materials.floors[id]);
    }
    for (int style = 0; style < ROOF_STYLE_COUNT; style++) {
        for (int id = 0; id < ROOF_MELT; id++) {
            grade(scenery, &art->roofs[style].pictures[id], &shared->roofs[style].pictures[id]);
        }
    }
    grade(scenery, &art->roof_sheets[ROOF_LITTER], &shared->roof_sheets[ROOF_LITTER]);
}

// So do tall grass and things.
static void grade_art(Scenery *scenery, const Art *shared) {
    static const SheetId SOIL[] = {SHEET_EARTH, SHEET_CLIFF};
    Art *art = &scenery->art;
    grade_buildings(scenery, shared);
    for (int id = 0; id < SPRITE_COUNT; id++) {
        if (id != SPRITE_REEDS && id != SPRITE_SEDGE) {
            grade(scenery, &art->sprites[id], &shared->sprites[id]);
        }
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!TERRAIN_TYPES[terrain].hides) {
            grade(scenery, &art->materials.stamps[terrain][STAMP_DIFFUSE],
                  &shared->materials.stamps[terrain][STAMP_DIFFUSE]);
        }
    }
    for (int i = 0; i < COUNT_OF(SOIL); i++) {
        grade(scenery, &art->materials.sheets[SOIL[i]], &shared->materials.sheets[SOIL[i]]);
    }
}

void scenery_dress(Scenery *scenery, const Art *art, const Level *level, Report *report) {
    arena_free(&scenery->arena);
    *scenery = (Scenery){.art = *art, .season = level->season, .sky = level->sky};
    art_load_season(&scenery->arena, &scenery->art, level->season, report);
    scenery->art.materials.climate = SEASON_STYLES[level->season].climate;
    if (SKY_STYLES[level->sky].grade) {
        grade_art(scenery, art);
    }
}
