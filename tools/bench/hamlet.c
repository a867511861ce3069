#include "tools/bench/hamlet.h"

#include "engine/base/array.h"
#include "engine/base/hash.h"
#include "engine/world/hex.h"

#include <stdlib.h>
#include <string.h>

enum { HOUSES = 4, HOUSE_COLS = 5, HOUSE_ROWS = 3, LOOT = 3, LAMPS = 8 };
enum { LOW_WALLS = 6, TREE_PERCENT = 4, LONGEST_LEG = 8 };
enum { COLS = 48, ROWS = 32 };

// No guard has a stop this near the start.
enum { PEACE_CELLS = 9 };

typedef struct Plot {
    char symbol, height, mark;
    bool is_taken; // nothing more is built or planted on it
} Plot;

typedef struct Hamlet {
    Rng rng;
    Plot plots[COLS * ROWS];
    Cell start, houses[HOUSES];
    Buffer statements;
} Hamlet;

static const struct {
    char symbol, height;
    int count, radius;
} PATCHES[] = {{'*', '0', 16, 2}, {':', '0', 5, 2},  {'~', '0', 1, 3}, {'.', '1', 1, 4},
               {'.', '2', 1, 3},  {'&', '0', 14, 2}, {'^', '0', 4, 1}};

static Plot *plot_at(Hamlet *hamlet, Cell cell) {
    return &hamlet->plots[cell.row * COLS + cell.col];
}

static Cell cell_between(Hamlet *hamlet, Cell first, Cell last) {
    const int col = rng_between(&hamlet->rng, first.col, last.col);
    const int row = rng_between(&hamlet->rng, first.row, last.row);
    return (Cell){int_clamp(col, 0, COLS - 1), int_clamp(row, 0, ROWS - 1)};
}

static Cell any_cell(Hamlet *hamlet) {
    return cell_between(hamlet, (Cell){1, 1}, (Cell){COLS - 2, ROWS - 2});
}

static void paint(Hamlet *hamlet, Cell centre, int radius, Plot plot) {
    for (int i = 0; i < COLS * ROWS; i++) {
        const Cell cell = {i % COLS, i / COLS};
        if (hex_distance(centre, cell) <= radius && !plot_at(hamlet, cell)->is_taken) {
            *plot_at(hamlet, cell) = plot;
        }
    }
}

static void clear_ground(Hamlet *hamlet, Cell centre, int radius) {
    paint(hamlet, centre, radius, (Plot){'.', '0', .is_taken = true});
}

// One in each quarter of the map. Those with loot come first, and the very first is locked.
static void build_house(Hamlet *hamlet, int index, int quarter) {
    const Cell size = {COLS / 2, ROWS / 2};
    const Cell corner = {quarter % 2 * size.col, quarter / 2 * size.row};
    const Cell cell =
        cell_between(hamlet, (Cell){corner.col + size.col / 4, corner.row + size.row * 3 / 16},
                     (Cell){corner.col + size.col * 7 / 12, corner.row + size.row * 9 / 16});
    const int west = cell.col;
    const int east = west + HOUSE_COLS - 1;
    const int north = cell.row;
    const int south = north + HOUSE_ROWS - 1;
    hamlet->houses[index] = (Cell){west + 2, north + 1};
    for (int i = 0; i < HOUSE_COLS * HOUSE_ROWS; i++) {
        *plot_at(hamlet, (Cell){west + i % HOUSE_COLS, north + i / HOUSE_COLS}) =
            (Plot){'_', '0', .is_taken = true};
    }
    for (int col = west; col <= east; col++) {
        clear_ground(hamlet, (Cell){col, north + 1}, 2);
    }
    plot_at(hamlet, (Cell){west + 1, north + 1})->mark = index < LOOT ? '$' : 'k';
    Buffer *out = &hamlet->statements;
    buffer_printf(out, "wall %d,%d:sw %d,%d:sw %d,%d:nw %d,%d:ne\n", west + 2, south, west, south,
                  west, north, west + 2, north);
    buffer_printf(out, "window %d,%d:ne %d,%d:ne\n", west + 2, north, west + 3, north);
    buffer_printf(out, "wall %d,%d:ne %d,%d:ne %d,%d:se %d,%d:se\n", west + 3, north, east, north,
                  east, south, west + 2, south);
    buffer_printf(out, "door %d,%d:sw %d,%d:se%s\n", west + 2, south, west + 2, south,
                  index == 0 ? " locked iron" : "");
}

static void grow(Hamlet *hamlet) {
    for (int i = 0; i < COUNT_OF(PATCHES); i++) {
        for (int j = 0; j < PATCHES[i].count; j++) {
            const Cell centre = any_cell(hamlet);
            const int radius = PATCHES[i].radius - rng_between(&hamlet->rng, 0, 1);
            paint(hamlet, centre, radius, (Plot){PATCHES[i].symbol, .height = PATCHES[i].height});
        }
    }
    for (int i = 0; i < COLS * ROWS * TREE_PERCENT / 100; i++) {
        Plot *plot = plot_at(hamlet, any_cell(hamlet));
        if (plot->symbol == '.' && !plot->is_taken) {
            plot->symbol = 'T';
        }
    }
}

static bool is_open(Hamlet *hamlet, Cell cell) {
    const Plot *plot = plot_at(hamlet, cell);
    // A house's side walls run through the cells beside it.
    for (int i = 0; i < HOUSES; i++) {
        if (cell.row == hamlet->houses[i].row && abs(cell.col - hamlet->houses[i].col) <= 3) {
            return false;
        }
    }
    return strchr(".*:", plot->symbol) && plot->height < '2' &&
           hex_distance(cell, hamlet->start) > PEACE_CELLS;
}

static Cell open_cell_near(Hamlet *hamlet, Cell centre, int radius) {
    for (;; radius++) {
        const Cell cell = cell_between(hamlet, (Cell){centre.col - radius, centre.row - radius},
                                       (Cell){centre.col + radius, centre.row + radius});
        if (is_open(hamlet, cell)) {
            return cell;
        }
    }
}

static Cell open_cell(Hamlet *hamlet) {
    return open_cell_near(hamlet, any_cell(hamlet), 0);
}

// A quarter of them are sentries, and a quarter walk a loop. Two start by each house.
static void post_guard(Hamlet *hamlet, int index) {
    Buffer *out = &hamlet->statements;
    Cell stop = index < 2 * HOUSES ? open_cell_near(hamlet, hamlet->houses[index / 2], 4)
                                   : open_cell(hamlet);
    buffer_printf(out, "guard g%d", index);
    if (index % 4 == 0) {
        buffer_printf(out, " at %d,%d face %ddeg\n", stop.col, stop.row,
                      45 * rng_between(&hamlet->rng, 0, 7));
        return;
    }
    const bool loops = index % 4 == 1;
    buffer_printf(out, " %s", loops ? "loop" : "pace");
    for (int i = 0; i < (loops ? 4 : 2); i++) {
        buffer_printf(out, "  %d,%d wait %ds", stop.col, stop.row, rng_between(&hamlet->rng, 1, 3));
        stop = open_cell_near(hamlet, stop, LONGEST_LEG);
    }
    buffer_append_char(out, '\n');
}

static void furnish(Hamlet *hamlet, int guards) {
    Buffer *out = &hamlet->statements;
    for (int i = 0; i < LOW_WALLS; i++) {
        const Cell cell = open_cell(hamlet);
        if (!plot_at(hamlet, cell)->is_taken) {
            buffer_printf(out, "wall low %d,%d:s %d,%d:s\n", cell.col, cell.row,
                          int_min(cell.col + 3, COLS - 1), cell.row);
        }
    }
    for (int i = 0; i < LAMPS; i++) {
        const Cell cell =
            i < HOUSES ? open_cell_near(hamlet, hamlet->houses[i], 3) : open_cell(hamlet);
        buffer_printf(out, "lamp %d,%d\n", cell.col, cell.row);
    }
    for (int i = 0; i < guards; i++) {
        post_guard(hamlet, i);
    }
}

static Cell mark_edge(Hamlet *hamlet, int col, char mark) {
    const Cell cell = cell_between(hamlet, (Cell){col, 2}, (Cell){col, ROWS - 3});
    clear_ground(hamlet, cell, 4);
    plot_at(hamlet, cell)->mark = mark;
    return cell;
}

Text hamlet_text(Arena *arena, uint32_t seed, int guards) {
    Hamlet *hamlet = ARENA_NEW(arena, Hamlet, 1);
    hamlet->rng.state = hash_mix(seed);
    hamlet->statements.arena = arena;
    paint(hamlet, (Cell){0, 0}, COLS + ROWS, (Plot){'.', .height = '0'});
    const int first_quarter = rng_between(&hamlet->rng, 0, HOUSES - 1);
    for (int i = 0; i < HOUSES; i++) {
        build_house(hamlet, i, (first_quarter + i) % HOUSES);
    }
    hamlet->start = mark_edge(hamlet, 0, '@');
    mark_edge(hamlet, COLS - 1, '>');
    grow(hamlet);
    furnish(hamlet, guards);

    Buffer out = {.arena = arena};
    buffer_printf(&out, "nightjar level 1\nname Hamlet %u\nstones 3\nkey iron k\nmap\n", seed);
    for (int i = 0; i < COLS * ROWS; i++) {
        const Plot *plot = plot_at(hamlet, (Cell){i % COLS, i / COLS});
        buffer_printf(&out, "%c%c%c%c", plot->symbol, plot->height, plot->mark ? plot->mark : ' ',
                      (i + 1) % COLS == 0 ? '\n' : ' ');
    }
    buffer_printf(&out, "end\n%s", buffer_text(&hamlet->statements).chars);
    return buffer_text(&out);
}
