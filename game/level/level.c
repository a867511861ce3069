#include "game/level/level.h"

static int compare_with_thing(const void *position, const void *thing) {
    return point_compare(*(const Point *)position, ((const Thing *)thing)->position);
}

int level_thing_on(const Level *level, ThingKind kind, Cell cell) {
    const Point centre = hex_centre(cell);
    return ARRAY_FIND(&level->things[kind], &centre, compare_with_thing);
}

int level_compare_names(const void *left, const void *right) {
    return text_compare(*(const Text *)left, *(const Text *)right);
}

Text level_cell_word(const Level *level, Cell cell) {
    Text rest = level->rows[cell.row];
    for (int col = 0; col < cell.col; col++) {
        text_take_word(&rest);
    }
    return text_take_word(&rest);
}
