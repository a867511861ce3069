#include "game/level/level.h"

static int compare_cells(const void *left, const void *right) {
    const Cell *a = left;
    const Cell *b = right;
    return a->row != b->row ? COMPARE(a->row, b->row) : COMPARE(a->col, b->col);
}

int level_find_cell(const CellList *cells, Cell cell) {
    return ARRAY_FIND(cells, &cell, compare_cells);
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
