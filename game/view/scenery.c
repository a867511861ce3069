#include "game/view/scenery.h"

#include "game/view/looks.h"

static void grade_in_place(Arena *arena, Texture *texture, Grading grade) {
    *texture = texture_graded(arena, texture, grade);
}

// Tall grass, low walls, doors and things are known by their colours, and so keep them.
static void grade_art(Arena *arena, Art *art, Grading grade) {
    static const BlockKind PALE_STONE[] = {BLOCK_WALL, BLOCK_WINDOW, BLOCK_DOORPOST, BLOCK_COPING};
    for (int i = 0; i < COUNT_OF(PALE_STONE); i++) {
        grade_in_place(arena, &art->skins[PALE_STONE[i]], grade);
    }
    for (int id = 0; id < FIRST_THING_SPRITE; id++) {
        if (id != SPRITE_REEDS && id != SPRITE_SEDGE) {
            grade_in_place(arena, &art->sprites[id], grade);
        }
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!TERRAIN_TYPES[terrain].hides) {
            grade_in_place(arena, &art->materials.stamps[terrain][STAMP_DIFFUSE], grade);
        }
    }
    grade_in_place(arena, &art->materials.sheets[SHEET_EARTH], grade);
    grade_in_place(arena, &art->materials.sheets[SHEET_CLIFF], grade);
}

void scenery_dress(Scenery *scenery, const Art *art, const Level *level, Report *report) {
    arena_free(&scenery->arena);
    *scenery = (Scenery){.art = *art, .season = level->season, .sky = level->sky};
    art_load_season(&scenery->arena, &scenery->art, level->season, report);
    scenery->art.materials.climate = SEASON_LOOKS[level->season].climate;
    if (SKY_LOOKS[level->sky].grade) {
        grade_art(&scenery->arena, &scenery->art, *SKY_LOOKS[level->sky].grade);
    }
}
