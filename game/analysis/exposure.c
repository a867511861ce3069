#include "game/analysis/exposure.h"

#include "game/sim/senses.h"
#include "game/sim/vision.h"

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

// Returns the work that it took.
static int count_guard(const Exposure *exposure, const Sim *sim, int index, int look) {
    const Guard *guard = &sim->state->guards[index];
    const Fixed spacing = FIXED_ONE / exposure->spots_per_hex;
    const Fixed margin = EXPOSURE_MARGIN * FIXED_ONE;
    const int reach = senses_reach(sim->stage, index) / spacing + 1;
    const int middle_x = (guard->position.x + margin) / spacing;
    const int middle_y = (guard->position.y + margin) / spacing;
    const SenseBounds bounds = senses_bounds(sim->stage, sim->state, index);
    for (int y = int_max(middle_y - reach, 0); y < int_min(middle_y + reach + 1, exposure->rows);
         y++) {
        for (int x = int_max(middle_x - reach, 0);
             x < int_min(middle_x + reach + 1, exposure->cols); x++) {
            const Point spot = spot_at(exposure, x, y);
            if (sense_bounds_exclude(&bounds, spot) ||
                map_terrain(&sim->stage->level->map, hex_at(spot))->solid) {
                continue;
            }
            const GaitSet gaits = senses_gaits(sim->stage, sim->state, index, spot);
            if (gaits >> GAIT_WALK & 1) {
                count_once(tally_at(exposure, x, y, STANCE_STANDING), look);
            }
            if (gaits >> GAIT_CROUCH & 1) {
                count_once(tally_at(exposure, x, y, STANCE_CROUCHED), look);
            }
        }
    }
    return reach * reach;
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
            budget_spend(budget, count_guard(&exposure, sim, i, look));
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

int exposure_of_cell(const Exposure *exposure, Cell cell, Stance stance) {
    const Fixed spacing = FIXED_ONE / exposure->spots_per_hex;
    const Point centre = hex_centre(cell);
    const int middle_x = (centre.x + EXPOSURE_MARGIN * FIXED_ONE) / spacing;
    const int middle_y = (centre.y + EXPOSURE_MARGIN * FIXED_ONE) / spacing;
    const int reach = exposure->spots_per_hex / 2 + 1;
    int spots = 0;
    int looks = 0;
    for (int y = middle_y - reach; y <= middle_y + reach; y++) {
        for (int x = middle_x - reach; x <= middle_x + reach; x++) {
            // A spot on the cell's edge says as much of its neighbour.
            if (point_within(spot_at(exposure, x, y), centre, FIXED_MILLI(450))) {
                spots++;
                looks += exposure_count(exposure, x, y, stance);
            }
        }
    }
    const int most = int_max(spots, 1) * EXPOSURE_LOOKS;
    return (100 * looks + most / 2) / most;
}
