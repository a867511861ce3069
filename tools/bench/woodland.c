#include "tools/bench/woodland.h"

#include "engine/terrain/noise.h"
#include "engine/terrain/terrain_source.h"
#include "game/level_text/read.h"
#include <assert.h>

enum { ROAD_WEST = 6, ROAD_EAST = 42, ROAD_NORTH = 8, ROAD_SOUTH = 22, RIVER = 24 };

const Cell WOODLAND_CORNERS[] = {{ROAD_EAST, ROAD_NORTH},
                                 {ROAD_EAST, ROAD_SOUTH},
                                 {ROAD_WEST, ROAD_SOUTH},
                                 {ROAD_WEST, ROAD_NORTH}};

const Leg WOODLAND_ROUTE[WOODLAND_LEGS] = {
    {KEY_D, 9 * TICKS_PER_SECOND}, {KEY_S, 182}, {KEY_A, 9 * TICKS_PER_SECOND}};

// The north-west cell of each. All are 5 by 3.
static const Cell HOUSES[] = {{12, 12}, {30, 12}, {15, 26}, {34, 2}};

static int apart(int a, int b) {
    return a > b ? a - b : b - a;
}

static int distance_to_road(Cell cell) {
    return int_min(int_min(apart(cell.col, ROAD_WEST), apart(cell.col, ROAD_EAST)),
                   int_min(apart(cell.row, ROAD_NORTH), apart(cell.row, ROAD_SOUTH)));
}

static int distance_to_house(Cell cell) {
    int nearest = WOODLAND_COLS;
    for (int i = 0; i < COUNT_OF(HOUSES); i++) {
        nearest = int_min(nearest, int_max(apart(cell.col, HOUSES[i].col + 2) - 2,
                                           apart(cell.row, HOUSES[i].row + 1) - 1));
    }
    return nearest;
}

static char terrain_at(Cell cell) {
    const Vec point = cell_centre(cell);
    const int road = distance_to_road(cell);
    const int house = distance_to_house(cell);
    if (cell.col == RIVER + (cell.row / 3 % 2)) {
        return road == 0 ? '=' : '~';
    }
    if (road == 0 || house <= 0) {
        return road == 0 ? ':' : '_';
    }
    const bool wild = road > 2 && house > 1;
    const uint32_t chance = hash_mix(hash_add((uint32_t)cell.col, cell.row)) % 100;
    if (wild && noise_at(1, point, 0.2) > -0.35) {
        return chance < 4 ? '^' : '&';
    }
    if (road > 1 && house > 1 && chance < 16) {
        return 'T';
    }
    return noise_at(2, point, 0.3) > 0.45 ? '*' : '.';
}

static int height_at(Cell cell) {
    const int from_hill = hex_distance(cell, (Cell){18, 2});
    return from_hill < 3 ? 3 : from_hill < 5;
}

static void write_map(Buffer *out, int cols, int rows) {
    char cells[WOODLAND_ROWS][WOODLAND_COLS][2];
    for (int i = 0; i < WOODLAND_COLS * WOODLAND_ROWS; i++) {
        const Cell cell = {i % WOODLAND_COLS, i / WOODLAND_COLS};
        cells[cell.row][cell.col][0] = terrain_at(cell);
        cells[cell.row][cell.col][1] = (char)('0' + height_at(cell));
    }
    buffer_printf(out, "map\n");
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const Cell cell = {col, row};
            buffer_append(out, (Text){cells[row % WOODLAND_ROWS][col % WOODLAND_COLS], 2});
            buffer_append(out, text_of(cell_equal(cell, (Cell){ROAD_WEST, ROAD_NORTH}) ? "@" : ""));
            buffer_append(out, text_of(cell_equal(cell, (Cell){0, ROAD_SOUTH}) ? ">" : ""));
            buffer_append(out, text_of(cell_equal(cell, (Cell){32, 13}) ? "$" : ""));
            buffer_append_char(out, col + 1 < cols ? ' ' : '\n');
        }
    }
    buffer_printf(out, "end\n");
}

static void write_house(Buffer *out, Cell cell) {
    const int west = cell.col;
    const int east = cell.col + 4;
    const int north = cell.row;
    const int south = cell.row + 2;
    buffer_printf(out, "wall %d,%d:sw %d,%d:sw %d,%d:nw %d,%d:ne\n", west + 2, south, west, south,
                  west, north, west + 1, north);
    buffer_printf(out, "window %d,%d:ne %d,%d:ne\n", west + 1, north, west + 2, north);
    buffer_printf(out, "wall %d,%d:ne %d,%d:ne %d,%d:se %d,%d:se\n", west + 2, north, east, north,
                  east, south, west + 2, south);
    buffer_printf(out, "door %d,%d:sw %d,%d:se\n", west + 2, south, west + 2, south);
}

// Six guards and six lamps keep each of the two long roads.
static void write_valley(Buffer *out, Cell corner, bool is_mixed, int *guards) {
    static const char *const OPTIONS[] = {
        "", " as hound", " as lantern", " as lookout", " as servant", " asleep"};
    for (int i = 0; i < COUNT_OF(HOUSES); i++) {
        write_house(out, (Cell){corner.col + HOUSES[i].col, corner.row + HOUSES[i].row});
    }
    for (int i = 0; i < 12; i++) {
        const int col = corner.col + 3 + i % 6 * 7;
        const int row = corner.row + (i < 6 ? ROAD_NORTH : ROAD_SOUTH);
        const int side = i % 2 ? 1 : -1;
        buffer_printf(out, "lamp %d,%d\n", col + 2, row - side);
        if (*guards < LEVEL_GUARD_LIMIT) {
            buffer_printf(out, "guard g%d pace %d,%d wait 1s %d,%d wait 1s%s\n", (*guards)++, col,
                          row + side, col + 6, row + side,
                          OPTIONS[is_mixed ? i % COUNT_OF(OPTIONS) : 0]);
        }
    }
}

static Buffer write_level(Arena *arena, int cols, int rows, bool is_mixed) {
    Buffer out = {.arena = arena};
    buffer_printf(&out, "nightjar level %d\nname Woodland\nbrief Run round the road.\n",
                  is_mixed ? 2 : 1);
    write_map(&out, cols, rows);
    int guards = 0;
    for (int row = 0; row + WOODLAND_ROWS <= rows; row += WOODLAND_ROWS) {
        for (int col = 0; col + WOODLAND_COLS <= cols; col += WOODLAND_COLS) {
            write_valley(&out, (Cell){col, row}, is_mixed, &guards);
        }
    }
    return out;
}

Text woodland_text(Arena *arena, int cols, int rows) {
    const Buffer out = write_level(arena, cols, rows, false);
    return buffer_text(&out);
}

Text woodland_mixed_text(Arena *arena) {
    Buffer out = write_level(arena, WOODLAND_COLS, WOODLAND_ROWS, true);
    for (int i = 0; i < COUNT_OF(HOUSES); i++) {
        buffer_printf(&out, "prop haystack %d,%d\n", 10 + 7 * i,
                      i % 2 ? ROAD_NORTH + 2 : ROAD_SOUTH - 2);
    }
    buffer_printf(&out, "bell %d,%d\nbell %d,%d\n", ROAD_EAST - 4, ROAD_NORTH + 1, ROAD_EAST - 4,
                  ROAD_SOUTH - 1);
    buffer_printf(&out, "whistle\nsmoke 999\ncoshes 2\nkey iron on g0\ntalk g0 A quiet "
                        "night.\nwhen alarm then wake g5\n");
    return buffer_text(&out);
}

const Level *woodland_read(Arena *arena, Text text) {
    Report report = {0};
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "woodland.level", text);
    const Level *level = level_read(arena, source, source->text, &report);
    assert(level);
    report_free(&report);
    return level;
}

const Stage *woodland_endless_stage(Arena *arena, const Level *level) {
    static const char *const NAMES[] = {"guard.notice.close", "guard.notice.far"};
    Rules rules = rules_copy(arena, &level->rules);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ARRAY_PUSH(arena, &rules.changes,
                   (TuningChange){tunable_named(NAMES[i]), NO_GUARD, 60 * TICKS_PER_SECOND});
    }
    return stage_build(arena, level, &rules);
}
