#include "game/design/paintwork.h"

#include "game/design/realign.h"

void paintwork_free(Paintwork *paintwork) {
    arena_free(&paintwork->arena);
}

static bool can_hold(const Level *level, Cell cell, Tile tile) {
    return terrain_is_open(&TERRAIN_TYPES[tile.terrain]) ||
           !(cell_equal(cell, level->start) || level_find_cell(&level->exits, cell) >= 0 ||
             level_find_cell(&level->loot, cell) >= 0);
}

static void set_tile(Paintwork *paintwork, Cell cell, Tile tile) {
    Tile *place = &paintwork->map.tiles[cell.row * paintwork->map.cols + cell.col];
    const Tile saved = map_tile(&paintwork->base->map, cell);
    paintwork->unsaved += tile_equal(*place, saved) - tile_equal(tile, saved);
    *place = tile;
}

// Makes the change from one tile to another, in whichever of terrain and height is still as it
// was. Returns whether the cell now has all of it.
static bool change_tile(Paintwork *paintwork, Cell cell, Tile from, Tile to) {
    if (!map_contains(&paintwork->map, cell)) {
        return false;
    }
    Tile tile = map_tile(&paintwork->map, cell);
    if (tile.terrain == from.terrain && can_hold(paintwork->base, cell, to)) {
        tile.terrain = to.terrain;
    }
    if (tile.height == from.height) {
        tile.height = to.height;
    }
    set_tile(paintwork, cell, tile);
    return (from.terrain == to.terrain || tile.terrain == to.terrain) &&
           (from.height == to.height || tile.height == to.height);
}

static void note_dab(Paintwork *paintwork, Cell cell, Tile before) {
    paintwork->dabs.count = paintwork->dabs_done++;
    ARRAY_PUSH(&paintwork->arena, &paintwork->dabs,
               (Dab){cell, before, map_tile(&paintwork->map, cell), paintwork->stroke});
}

static DabList list_unsaved(Arena *arena, const Paintwork *paintwork) {
    const Map *map = &paintwork->map;
    DabList unsaved = {0};
    for (int i = 0; unsaved.count < paintwork->unsaved; i++) {
        const Tile saved = paintwork->base->map.tiles[i];
        if (!tile_equal(map->tiles[i], saved)) {
            ARRAY_PUSH(arena, &unsaved,
                       (Dab){{i % map->cols, i / map->cols}, saved, .after = map->tiles[i]});
        }
    }
    return unsaved;
}

Disturbance paintwork_rebase(Paintwork *paintwork, const Level *base) {
    Arena scratch = {0};
    const DabList unsaved = list_unsaved(&scratch, paintwork);
    const Map *old = paintwork->base ? &paintwork->base->map : &base->map;
    const Realignment realignment = realign_maps(old, &base->map);
    const bool is_resized = old->cols != base->map.cols || old->rows != base->map.rows;
    const int cells = base->map.cols * base->map.rows;
    Map *map = &paintwork->map;
    *map = (Map){base->map.cols, base->map.rows,
                 arena_resize(&paintwork->arena, map->tiles, (size_t)cells, sizeof(Tile))};
    array_copy(map->tiles, base->map.tiles, cells, sizeof(Tile));
    paintwork->base = base;
    paintwork->unsaved = 0;
    if (is_resized) {
        paintwork->dabs.count = paintwork->dabs_done = 0;
    }
    Disturbance disturbance = {0};
    for (int i = 0; i < unsaved.count; i++) {
        Dab dab = unsaved.items[i];
        const bool is_followed = realign_cell(&realignment, &dab.cell);
        const Tile saved = map_tile(map, dab.cell);
        disturbance.lost += !change_tile(paintwork, dab.cell, dab.before, dab.after);
        if (is_resized && !tile_equal(saved, map_tile(map, dab.cell))) {
            disturbance.doubtful += !is_followed;
            note_dab(paintwork, dab.cell, saved);
        }
    }
    arena_free(&scratch);
    return disturbance;
}

void paintwork_begin_stroke(Paintwork *paintwork) {
    paintwork->stroke++;
}

static Tile brushed(Tile tile, MapBrush brush) {
    switch (brush.work) {
    case WORK_TERRAIN:
        return (Tile){(uint8_t)brush.value, tile.height};
    case WORK_HEIGHT:
        return (Tile){tile.terrain, (uint8_t)brush.value};
    default:
        return (Tile){tile.terrain,
                      (uint8_t)int_clamp(tile.height + (brush.work == WORK_RAISE ? 1 : -1), 0,
                                         MAP_HEIGHT_LIMIT)};
    }
}

static bool is_in_stroke(const Paintwork *paintwork, Cell cell) {
    for (int i = paintwork->dabs_done - 1;
         i >= 0 && paintwork->dabs.items[i].stroke == paintwork->stroke; i--) {
        if (cell_equal(paintwork->dabs.items[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

DabResult paintwork_dab(Paintwork *paintwork, Cell cell, MapBrush brush) {
    const Tile before = map_tile(&paintwork->map, cell);
    const Tile after = brushed(before, brush);
    if (!map_contains(&paintwork->map, cell) || tile_equal(before, after) ||
        is_in_stroke(paintwork, cell)) {
        return DAB_NEEDLESS;
    }
    if (!can_hold(paintwork->base, cell, after)) {
        return DAB_REFUSED;
    }
    set_tile(paintwork, cell, after);
    note_dab(paintwork, cell, before);
    return DAB_MADE;
}

bool paintwork_undo(Paintwork *paintwork) {
    const Dab *dabs = paintwork->dabs.items;
    const int end = paintwork->dabs_done;
    for (int i = end - 1; i >= 0 && dabs[i].stroke == dabs[end - 1].stroke; i--) {
        change_tile(paintwork, dabs[i].cell, dabs[i].after, dabs[i].before);
        paintwork->dabs_done = i;
    }
    return paintwork->dabs_done != end;
}

bool paintwork_redo(Paintwork *paintwork) {
    const Dab *dabs = paintwork->dabs.items;
    const int first = paintwork->dabs_done;
    for (int i = first; i < paintwork->dabs.count && dabs[i].stroke == dabs[first].stroke; i++) {
        change_tile(paintwork, dabs[i].cell, dabs[i].before, dabs[i].after);
        paintwork->dabs_done = i + 1;
    }
    return paintwork->dabs_done != first;
}
