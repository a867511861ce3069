#include "game/level_text/repaint.h"

static bool is_lined_up(Text row) {
    for (int i = 1; i < row.length; i++) {
        if (row.chars[i - 1] == ' ' && row.chars[i] == ' ') {
            return true;
        }
    }
    return false;
}

// In a row that is lined up, a digit takes the place of a space, so that the rest stays put.
static void patch_cell(Patcher *patcher, Text row, Text word, Tile old, Tile wanted) {
    static const char DIGITS[] = "0123456789";
    if (wanted.terrain != old.terrain) {
        patcher_replace(patcher, text_prefix(word, 1),
                        (Text){&TERRAIN_TYPES[wanted.terrain].symbol, 1});
    }
    if (wanted.height == old.height) {
        return;
    }
    const bool had_digit = word.length > 1 && word.chars[1] == DIGITS[old.height];
    const bool has_digit = wanted.height > 0;
    const Text after = text_skip(row, (int)(word.chars - row.chars) + word.length);
    patcher_replace(patcher, (Text){word.chars + 1, had_digit},
                    (Text){&DIGITS[wanted.height], has_digit});
    if (has_digit && !had_digit && is_lined_up(text_prefix(after, int_min(after.length, 2)))) {
        patcher_replace(patcher, text_prefix(after, 1), text_of(""));
    } else if (had_digit && !has_digit && after.length > 0 && after.chars[0] == ' ' &&
               is_lined_up(row)) {
        patcher_replace(patcher, text_prefix(after, 0), text_of(" "));
    }
}

Text level_repaint(Arena *arena, const Level *level, Text bytes, const Map *map) {
    Patcher *patcher = patcher_new(arena, level->source, bytes);
    for (int row = 0; row < map->rows; row++) {
        Text rest = level->rows[row];
        for (int col = 0; col < map->cols; col++) {
            const Cell cell = {col, row};
            patch_cell(patcher, level->rows[row], text_take_word(&rest),
                       map_tile(&level->map, cell), map_tile(map, cell));
        }
    }
    return patcher_finish(patcher);
}
