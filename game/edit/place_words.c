#include "game/edit/place_words.h"

#include "game/level_text/place.h"

enum { MOST_DECIMALS = 5, SMALLEST_ERROR = 2 };

Point place_word_position(const Level *level, Text word) {
    Report none = {0};
    Scanner scanner = {level->source, &none, .statement = word, .rest = word};
    Point position = {0, 0};
    scan_place(&scanner, level, &position);
    report_free(&none);
    return position;
}

bool place_word_is_literal(Text word) {
    return word.chars[0] == '(' || text_find(word, ',') >= 0;
}

NumberText length_word_for(Fixed length) {
    int decimals = 0;
    while (decimals < MOST_DECIMALS && (number_round(length, decimals) < length - SMALLEST_ERROR ||
                                        number_round(length, decimals) > length + SMALLEST_ERROR)) {
        decimals++;
    }
    return number_format(length, decimals);
}

Text place_word_for(Arena *arena, const Map *map, Point position) {
    const Cell cell = hex_at(position);
    if (map_contains(map, cell) && point_equal(position, hex_centre(cell))) {
        return text_of(arena_printf(arena, "%d,%d", cell.col, cell.row));
    }
    for (HexCorner corner = 0; corner < CORNER_COUNT && map_contains(map, cell); corner++) {
        if (point_equal(position, hex_corner(cell, corner))) {
            return text_of(
                arena_printf(arena, "%d,%d:%s", cell.col, cell.row, CORNER_NAMES[corner]));
        }
    }
    return text_of(arena_printf(arena, "(%s %s)", length_word_for(position.x).chars,
                                length_word_for(position.y).chars));
}
