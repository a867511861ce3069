#include "game/edit/brush_stroke.h"

BrushStroke brush_stroke_begin(Arena *arena, const Level *level) {
    const Map *map = &level->map;
    const BrushStroke stroke = {
        level, {map->cols, map->rows, ARENA_NEW(arena, Tile, map->cols * map->rows)}};
    array_copy(stroke.map.tiles, map->tiles, map->cols * map->rows, sizeof(Tile));
    return stroke;
}

static bool needs_open_ground(const Level *level, Cell cell) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (THING_TYPES[kind].form == THING_FORM_MARK && level_thing_on(level, kind, cell) >= 0) {
            return true;
        }
    }
    return cell_equal(cell, hex_at(level->start));
}

Dab brush_stroke_paint(const BrushStroke *stroke, Cell cell, MapBrush brush) {
    const Tile now = map_tile(&stroke->map, cell);
    const int height = map_tile(&stroke->level->map, cell).height;
    const int heights[] = {[BRUSH_TERRAIN] = now.height,
                           [BRUSH_HEIGHT] = brush.value,
                           [BRUSH_RAISE] = int_min(height + 1, MAP_HEIGHT_LIMIT),
                           [BRUSH_LOWER] = int_max(height - 1, 0)};
    const Tile after = {brush.kind == BRUSH_TERRAIN ? (uint8_t)brush.value : now.terrain,
                        (uint8_t)heights[brush.kind]};
    if (!map_contains(&stroke->map, cell) || tile_equal(now, after)) {
        return DAB_NEEDLESS;
    }
    if (after.terrain != now.terrain && !terrain_is_open(&TERRAIN_TYPES[after.terrain]) &&
        needs_open_ground(stroke->level, cell)) {
        return DAB_REFUSED;
    }
    stroke->map.tiles[cell.row * stroke->map.cols + cell.col] = after;
    return DAB_MADE;
}
