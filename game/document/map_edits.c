#include "game/document/map_edits.h"

#include "game/document/map_realign.h"

void map_edits_free(MapEdits *edits) {
    arena_free(&edits->arena);
}

static bool needs_open_ground(const Level *level, Cell cell) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (THING_TYPES[kind].form == THING_FORM_MARK && level_thing_on(level, kind, cell) >= 0) {
            return true;
        }
    }
    return cell_equal(cell, hex_at(level->start));
}

static bool can_hold(const Level *level, Cell cell, Tile tile) {
    return terrain_is_open(&TERRAIN_TYPES[tile.terrain]) || !needs_open_ground(level, cell);
}

static void set_tile(MapEdits *edits, Cell cell, Tile tile) {
    Tile *place = &edits->map.tiles[cell.row * edits->map.cols + cell.col];
    const Tile saved = map_tile(&edits->base->map, cell);
    edits->unsaved += tile_equal(*place, saved) - tile_equal(tile, saved);
    *place = tile;
}

// Makes the change from one tile to another, in whichever of terrain and height is still as it
// was. Returns whether the cell now has all of it.
static bool change_tile(MapEdits *edits, Cell cell, Tile from, Tile to) {
    if (!map_contains(&edits->map, cell)) {
        return false;
    }
    Tile tile = map_tile(&edits->map, cell);
    if (tile.terrain == from.terrain && can_hold(edits->base, cell, to)) {
        tile.terrain = to.terrain;
    }
    if (tile.height == from.height) {
        tile.height = to.height;
    }
    set_tile(edits, cell, tile);
    return (from.terrain == to.terrain || tile.terrain == to.terrain) &&
           (from.height == to.height || tile.height == to.height);
}

static void note_edit(MapEdits *edits, Cell cell, Tile before) {
    edits->history.count = edits->history_done++;
    ARRAY_PUSH(&edits->arena, &edits->history,
               (CellEdit){cell, before, map_tile(&edits->map, cell), edits->stroke});
}

static CellEditList list_unsaved(Arena *arena, const MapEdits *edits) {
    const Map *map = &edits->map;
    CellEditList unsaved = {0};
    for (int i = 0; unsaved.count < edits->unsaved; i++) {
        const Tile saved = edits->base->map.tiles[i];
        if (!tile_equal(map->tiles[i], saved)) {
            ARRAY_PUSH(arena, &unsaved,
                       (CellEdit){{i % map->cols, i / map->cols}, saved, .after = map->tiles[i]});
        }
    }
    return unsaved;
}

PaintConflicts map_edits_rebase(MapEdits *edits, const Level *base) {
    Arena scratch = {0};
    const CellEditList unsaved = list_unsaved(&scratch, edits);
    const Map *old = edits->base ? &edits->base->map : &base->map;
    const MapRealignment diff = map_realign(old, &base->map);
    const bool is_resized = old->cols != base->map.cols || old->rows != base->map.rows;
    const int cells = base->map.cols * base->map.rows;
    Map *map = &edits->map;
    *map = (Map){base->map.cols, base->map.rows,
                 arena_resize(&edits->arena, map->tiles, (size_t)cells, sizeof(Tile))};
    array_copy(map->tiles, base->map.tiles, cells, sizeof(Tile));
    edits->base = base;
    edits->unsaved = 0;
    if (is_resized) {
        edits->history.count = edits->history_done = 0;
    }
    PaintConflicts conflicts = {0};
    for (int i = 0; i < unsaved.count; i++) {
        CellEdit edit = unsaved.items[i];
        const bool is_followed = map_realign_cell(&diff, &edit.cell);
        const Tile saved = map_tile(map, edit.cell);
        conflicts.lost += !change_tile(edits, edit.cell, edit.before, edit.after);
        if (is_resized && !tile_equal(saved, map_tile(map, edit.cell))) {
            conflicts.doubtful += !is_followed;
            note_edit(edits, edit.cell, saved);
        }
    }
    arena_free(&scratch);
    return conflicts;
}

void map_edits_begin_stroke(MapEdits *edits) {
    edits->stroke++;
}

static Tile brushed(Tile tile, MapBrush brush) {
    switch (brush.kind) {
    case BRUSH_TERRAIN:
        return (Tile){(uint8_t)brush.value, tile.height};
    case BRUSH_HEIGHT:
        return (Tile){tile.terrain, (uint8_t)brush.value};
    default:
        return (Tile){tile.terrain,
                      (uint8_t)int_clamp(tile.height + (brush.kind == BRUSH_RAISE ? 1 : -1), 0,
                                         MAP_HEIGHT_LIMIT)};
    }
}

static bool is_in_stroke(const MapEdits *edits, Cell cell) {
    for (int i = edits->history_done - 1; i >= 0 && edits->history.items[i].stroke == edits->stroke;
         i--) {
        if (cell_equal(edits->history.items[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

CellEditResult map_edits_paint(MapEdits *edits, Cell cell, MapBrush brush) {
    const Tile before = map_tile(&edits->map, cell);
    const Tile after = brushed(before, brush);
    if (!map_contains(&edits->map, cell) || tile_equal(before, after) ||
        is_in_stroke(edits, cell)) {
        return CELL_EDIT_NEEDLESS;
    }
    if (!can_hold(edits->base, cell, after)) {
        return CELL_EDIT_REFUSED;
    }
    set_tile(edits, cell, after);
    note_edit(edits, cell, before);
    return CELL_EDIT_MADE;
}

bool map_edits_undo(MapEdits *edits) {
    const CellEdit *history = edits->history.items;
    const int end = edits->history_done;
    for (int i = end - 1; i >= 0 && history[i].stroke == history[end - 1].stroke; i--) {
        change_tile(edits, history[i].cell, history[i].after, history[i].before);
        edits->history_done = i;
    }
    return edits->history_done != end;
}

bool map_edits_redo(MapEdits *edits) {
    const CellEdit *history = edits->history.items;
    const int first = edits->history_done;
    for (int i = first; i < edits->history.count && history[i].stroke == history[first].stroke;
         i++) {
        change_tile(edits, history[i].cell, history[i].before, history[i].after);
        edits->history_done = i + 1;
    }
    return edits->history_done != first;
}
