#include "game/document/map_realign.h"

// A line is a row, or with `is_column` a column. Lines of different lengths never match.
static bool lines_match(const Map *old, int old_line, const Map *new, int new_line,
                        bool is_column) {
    const int length = is_column ? old->rows : old->cols;
    bool match = length == (is_column ? new->rows : new->cols);
    for (int i = 0; i < length && match; i++) {
        match = tile_equal(map_tile(old, is_column ? (Cell){old_line, i} : (Cell){i, old_line}),
                           map_tile(new, is_column ? (Cell){new_line, i} : (Cell){i, new_line}));
    }
    return match;
}

static Splice find_splice(const Map *old, const Map *new, bool is_column) {
    const int old_count = is_column ? old->cols : old->rows;
    const int new_count = is_column ? new->cols : new->rows;
    const int shared = int_min(old_count, new_count);
    int head = old_count == new_count ? shared : 0;
    int tail = 0;
    while (head < shared && lines_match(old, head, new, head, is_column)) {
        head++;
    }
    while (head + tail < shared &&
           lines_match(old, old_count - 1 - tail, new, new_count - 1 - tail, is_column)) {
        tail++;
    }
    return (Splice){head, tail, old_count, new_count};
}

MapRealignment map_realign(const Map *old, const Map *new) {
    return (MapRealignment){find_splice(old, new, true), find_splice(old, new, false)};
}

static bool realign_line(Splice splice, int *line) {
    if (*line >= splice.old_count - splice.tail) {
        *line += splice.new_count - splice.old_count;
        return true;
    }
    return *line < splice.head;
}

bool map_realign_cell(const MapRealignment *diff, Cell *cell) {
    return realign_line(diff->cols, &cell->col) && realign_line(diff->rows, &cell->row);
}
