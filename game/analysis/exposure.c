#include "game/analysis/exposure.h"

#include "game/sim/senses.h"

static Tally *tally_at(const Exposure *exposure, int x, int y, Stance stance) {
    return &exposure->tallies[((ptrdiff_t)y * exposure->cols + x) * STANCE_COUNT + stance];
}

static void count_once(Tally *tally, int look) {
    tally->looks = (uint16_t)(tally->looks + (tally->latest != look));
    tally->latest = (uint16_t)look;
}

static Point spot_at(const Exposure *exposure, int x, int y) {
    const Fixed spacing = FIXED_ONE / exposure->spots_per_hex;
    const Fixed margin = EXPOSURE_MARGIN * FIXED_ONE;
    return (Point){x * spacing - margin, y * spacing - margin};
}

// The column or row of the last spot that is not past a coordinate.
static int spot_index(const Exposure *exposure, Fixed coordinate) {
    return int_floor_div(coordinate + EXPOSURE_MARGIN * FIXED_ONE,
                         FIXED_ONE / exposure->spots_per_hex);
}

static void count_spot(const Exposure *exposure, int x, int y, GaitSet gaits, int look) {
    static const Gait GAITS[STANCE_COUNT] = {
        [STANCE_STANDING] = GAIT_WALK, [STANCE_CROUCHED] = GAIT_CROUCH};
    for (Stance stance = 0; stance < STANCE_COUNT; stance++) {
        if (gaits >> GAITS[stance] & 1) {
            count_once(tally_at(exposure, x, y, stance), look);
        }
    }
}

static void count_guard(const Exposure *exposure, const Sim *sim, int guard, int look,
                        Budget *budget) {
    const SenseBounds bounds = senses_bounds(sim->stage, sim->state, guard);
    const Box box = sense_bounds_box(&bounds);
    const int left = int_max(spot_index(exposure, box.min.x), 0);
    const int right = int_min(spot_index(exposure, box.max.x), exposure->cols - 1);
    const int bottom = int_min(spot_index(exposure, box.max.y), exposure->rows - 1);
    for (int y = int_max(spot_index(exposure, box.min.y), 0);
         y <= bottom && budget_spend(budget, int_max(right - left, 1)); y++) {
        for (int x = left; x <= right; x++) {
            const Point spot = spot_at(exposure, x, y);
            if (!sense_bounds_exclude(&bounds, spot) &&
                !level_is_solid_at(sim->stage->level, spot)) {
                count_spot(exposure, x, y, senses_gaits(sim->stage, sim->state, guard, spot), look);
            }
        }
    }
}

Exposure exposure_measure(Arena *arena, const Stage *stage, int spots_per_hex, Budget *budget) {
    const Map *map = &stage->level->map;
    Exposure exposure = {spots_per_hex, (map->cols + 2 * EXPOSURE_MARGIN) * spots_per_hex,
                         .rows = (map->rows + 2 * EXPOSURE_MARGIN) * spots_per_hex};
    exposure.tallies = ARENA_NEW(arena, Tally, exposure.cols * exposure.rows * STANCE_COUNT);
    Arena scratch = {0};
    Sim *sim = sim_new_with_budget(&scratch, stage, budget);
    for (int look = 1; look <= EXPOSURE_LOOKS && !budget->is_spent; look++) {
        for (int i = 0; i < stage->level->guards.count && !budget->is_spent; i++) {
            count_guard(&exposure, sim, i, look, budget);
        }
        sim_pass_time(sim, EXPOSURE_TICKS_APART);
    }
    arena_free(&scratch);
    return exposure;
}

int exposure_count(const Exposure *exposure, int x, int y, Stance stance) {
    const bool on_grid = x >= 0 && x < exposure->cols && y >= 0 && y < exposure->rows;
    return on_grid ? tally_at(exposure, x, y, stance)->looks : 0;
}

int exposure_of_cell(const Exposure *exposure, const Level *level, Cell cell, Stance stance) {
    const Point centre = hex_centre(cell);
    const int middle_x = spot_index(exposure, centre.x);
    const int middle_y = spot_index(exposure, centre.y);
    const int reach = exposure->spots_per_hex / 2 + 1;
    int spots = 0;
    int looks = 0;
    for (int y = middle_y - reach; y <= middle_y + reach; y++) {
        for (int x = middle_x - reach; x <= middle_x + reach; x++) {
            // A spot on the cell's edge says as much of its neighbour.
            const Point spot = spot_at(exposure, x, y);
            if (point_within(spot, centre, FIXED_MILLI(450)) && !props_at(&level->props, spot)) {
                spots++;
                looks += exposure_count(exposure, x, y, stance);
            }
        }
    }
    const int most = int_max(spots, 1) * EXPOSURE_LOOKS;
    return (100 * looks + most / 2) / most;
}
