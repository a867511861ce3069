#include "game/level_text/repaint.h"

#include "game/level_text/rewrite.h"

// What has not changed stays as it was typed, such as a `t` for a tree or a height of 0.
static void write_cell(Text word, Tile old, Tile wanted, Buffer *out) {
    const bool had_digit = word.length > 1 && word.chars[1] == '0' + old.height;
    buffer_append(out, wanted.terrain == old.terrain
                           ? text_prefix(word, 1)
                           : (Text){&TERRAIN_TYPES[wanted.terrain].symbol, 1});
    if (wanted.height > 0 || (had_digit && old.height == 0)) {
        buffer_append_char(out, '0' + (Codepoint)wanted.height);
    }
    buffer_append(out, text_skip(word, 1 + had_digit));
}

Text level_repaint(Arena *arena, const Level *level, Text bytes, const Map *map) {
    Patcher *patcher = patcher_new(arena, level->source, bytes);
    Buffer word = {.arena = arena};
    for (int row = 0; row < map->rows; row++) {
        for (int col = 0; col < map->cols; col++) {
            const Cell cell = {col, row};
            const Tile old = map_tile(&level->map, cell);
            if (!tile_equal(old, map_tile(map, cell))) {
                buffer_clear(&word);
                write_cell(level_cell_word(level, cell), old, map_tile(map, cell), &word);
                statement_rewrite(patcher, level_row_statement(level, row), col, 1,
                                  buffer_text(&word));
            }
        }
    }
    return patcher_finish(patcher);
}
