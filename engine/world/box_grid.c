#include "engine/world/box_grid.h"

enum { SQUARE_HEXES = 4 };

// The squares round the edge go on for ever.
static Cell square_at(const BoxGrid *grid, Point point) {
    return (Cell){int_clamp(point.x / (SQUARE_HEXES * FIXED_ONE), 0, grid->cols - 1),
                  int_clamp(point.y / (SQUARE_HEXES * FIXED_ONE), 0, grid->rows - 1)};
}

// Adds `step` to the count of each square that a box touches. With `indexes`, it lists it there.
static void tally(const BoxGrid *grid, Box box, int *counts, int step, int *indexes, int index) {
    const Cell first = square_at(grid, box.min);
    const Cell last = square_at(grid, box.max);
    for (int row = first.row; row <= last.row; row++) {
        for (int col = first.col; col <= last.col; col++) {
            const int slot = counts[row * grid->cols + col] += step;
            if (indexes) {
                indexes[slot] = index;
            }
        }
    }
}

BoxGrid box_grid_new(Arena *arena, const Map *map, const Box *boxes, int count) {
    if (count == 0) {
        return (BoxGrid){0};
    }
    BoxGrid grid = {.cols = map->cols / SQUARE_HEXES + 1, .rows = map->rows / SQUARE_HEXES + 1};
    const int squares = grid.cols * grid.rows;
    int *starts = ARENA_NEW(arena, int, squares + 1);
    for (int i = 0; i < count; i++) {
        tally(&grid, boxes[i], starts, 1, NULL, i);
    }
    for (int square = 1; square <= squares; square++) {
        starts[square] += starts[square - 1];
    }
    // Each is now where its square ends, and filling backward leaves it where that starts.
    int *indexes = ARENA_NEW(arena, int, starts[squares]);
    for (int i = count - 1; i >= 0; i--) {
        tally(&grid, boxes[i], starts, -1, indexes, i);
    }
    grid.starts = starts;
    grid.indexes = indexes;
    return grid;
}

BoxIndexes box_grid_at(const BoxGrid *grid, Point point) {
    if (!grid->starts) {
        return (BoxIndexes){0};
    }
    const Cell square = square_at(grid, point);
    const int *start = &grid->starts[square.row * grid->cols + square.col];
    return (BoxIndexes){grid->indexes + start[0], start[1] - start[0]};
}

BoxIndexes box_grid_fullest(const BoxGrid *grid) {
    BoxIndexes fullest = {0};
    for (int square = 0; square < grid->cols * grid->rows; square++) {
        const int *start = &grid->starts[square];
        if (start[1] - start[0] > fullest.count) {
            fullest = (BoxIndexes){grid->indexes + start[0], start[1] - start[0]};
        }
    }
    return fullest;
}
