#include "game/analysis/exposure_diff.h"

#include <stdlib.h>

enum { SPOTS_PER_HEX = 3, SPOTS_PER_HEX_IF_LARGE = 2, LARGE_CELLS = 128 * 128 };

typedef struct Reading {
    int8_t before[STANCE_COUNT], after[STANCE_COUNT];
    int8_t change; // at the stance for which it is greater; 0 if too small, or once gathered
} Reading;

typedef struct Readings {
    Arena arena;
    Map bounds; // of what the two maps share; it has no tiles
    Reading *of_cell;
    CellList gathered;
} Readings;

static Reading *reading_at(const Readings *readings, Cell cell) {
    return &readings->of_cell[cell.row * readings->bounds.cols + cell.col];
}

static Reading read_cell(const Exposure exposures[2], const Level *before, const Level *after,
                         Cell cell) {
    Reading reading = {0};
    for (int stance = 0; stance < STANCE_COUNT; stance++) {
        reading.before[stance] =
            (int8_t)exposure_of_cell(&exposures[0], before, cell, (Stance)stance);
        reading.after[stance] =
            (int8_t)exposure_of_cell(&exposures[1], after, cell, (Stance)stance);
        const int change = reading.after[stance] - reading.before[stance];
        if (abs(change) >= int_max(LEAST_CHANGE, abs(reading.change) + 1)) {
            reading.change = (int8_t)change;
        }
    }
    return reading;
}

static void take_readings(Readings *readings, const Stage *before, const Stage *after,
                          ExposureMeasure *measure, Budget *budget) {
    const Map *maps[] = {&before->level->map, &after->level->map};
    const int cols = int_min(maps[0]->cols, maps[1]->cols);
    const int rows = int_min(maps[0]->rows, maps[1]->rows);
    const int spots = cols * rows > LARGE_CELLS ? SPOTS_PER_HEX_IF_LARGE : SPOTS_PER_HEX;
    const Exposure exposures[] = {measure(&readings->arena, before, spots, budget),
                                  measure(&readings->arena, after, spots, budget)};
    readings->bounds = (Map){cols, rows, NULL};
    readings->of_cell = ARENA_NEW(&readings->arena, Reading, cols * rows);
    for (int i = 0; i < cols * rows && budget_spend(budget, 4); i++) {
        const Cell cell = {i % cols, i / cols};
        if (!level_is_solid_at(before->level, hex_centre(cell)) &&
            !level_is_solid_at(after->level, hex_centre(cell))) {
            readings->of_cell[i] = read_cell(exposures, before->level, after->level, cell);
        }
    }
}

// Floods from a cell over those that changed as it did. Returns the sum of the changes.
static int64_t flood(Readings *readings, Cell seed) {
    CellList *gathered = &readings->gathered;
    const int sign = reading_at(readings, seed)->change > 0 ? 1 : -1;
    int64_t weight = abs(reading_at(readings, seed)->change);
    reading_at(readings, seed)->change = 0;
    gathered->count = 0;
    ARRAY_PUSH(&readings->arena, gathered, seed);
    for (int i = 0; i < gathered->count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            const Cell next = hex_neighbour(gathered->items[i], (HexSide)side);
            if (map_contains(&readings->bounds, next) &&
                sign * reading_at(readings, next)->change > 0) {
                weight += abs(reading_at(readings, next)->change);
                reading_at(readings, next)->change = 0;
                ARRAY_PUSH(&readings->arena, gathered, next);
            }
        }
    }
    return weight;
}

static ChangedArea area_from(Readings *readings, Cell seed) {
    ChangedArea area = {seed, seed, seed, .weight = flood(readings, seed)};
    const CellList *cells = &readings->gathered;
    area.cells = cells->count;
    Cell sum = {0, 0};
    for (int i = 0; i < cells->count; i++) {
        const Cell cell = cells->items[i];
        sum = (Cell){sum.col + cell.col, sum.row + cell.row};
        area.first = (Cell){int_min(area.first.col, cell.col), area.first.row};
        area.last = (Cell){int_max(area.last.col, cell.col), int_max(area.last.row, cell.row)};
        for (int stance = 0; stance < STANCE_COUNT; stance++) {
            area.before[stance] += reading_at(readings, cell)->before[stance];
            area.after[stance] += reading_at(readings, cell)->after[stance];
        }
    }
    for (int stance = 0; stance < STANCE_COUNT; stance++) {
        area.before[stance] = (area.before[stance] + area.cells / 2) / area.cells;
        area.after[stance] = (area.after[stance] + area.cells / 2) / area.cells;
    }
    const Cell middle = {sum.col / area.cells, sum.row / area.cells};
    for (int i = 0; i < cells->count; i++) {
        if (hex_distance(cells->items[i], middle) < hex_distance(area.heart, middle)) {
            area.heart = cells->items[i];
        }
    }
    return area;
}

static int compare_areas(const void *left, const void *right) {
    const ChangedArea *a = left;
    const ChangedArea *b = right;
    if (a->weight != b->weight) {
        return COMPARE(b->weight, a->weight);
    }
    return a->heart.row != b->heart.row ? COMPARE(a->heart.row, b->heart.row)
                                        : COMPARE(a->heart.col, b->heart.col);
}

ExposureDiff exposure_diff_measure(Arena *arena, const Stage *before, const Stage *after,
                                   ExposureMeasure *measure, Budget *budget) {
    Readings readings = {0};
    take_readings(&readings, before, after, measure, budget);
    ExposureDiff diff = {.is_measured = !budget->is_spent};
    const int cols = readings.bounds.cols;
    for (int i = 0; i < cols * readings.bounds.rows && diff.is_measured; i++) {
        if (readings.of_cell[i].change != 0) {
            const Trend trend = readings.of_cell[i].change > 0 ? TREND_MORE_WATCHED : TREND_SAFER;
            const ChangedArea area = area_from(&readings, (Cell){i % cols, i / cols});
            ARRAY_PUSH(arena, &diff.areas[trend], area);
        }
    }
    for (int trend = 0; trend < TREND_COUNT; trend++) {
        ARRAY_SORT(&diff.areas[trend], compare_areas);
    }
    arena_free(&readings.arena);
    return diff;
}
