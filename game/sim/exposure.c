#include "game/sim/exposure.h"

#include "game/sim/vision.h"

static Tally *tally_at(const Exposure *exposure, int x, int y, Stance stance) {
    return &exposure->tallies[((ptrdiff_t)y * exposure->cols + x) * STANCE_COUNT + stance];
}

static void count_once(Tally *tally, int look) {
    tally->looks = (uint16_t)(tally->looks + (tally->latest != look));
    tally->latest = (uint16_t)look;
}

static void count_cone(const Exposure *exposure, const Sim *sim, const Guard *guard, int look) {
    const Fixed spacing = FIXED_ONE / exposure->spots_per_hex;
    const Fixed margin = EXPOSURE_MARGIN * FIXED_ONE;
    const int reach = sim->stage->tuning.guard_range / spacing + 1;
    const int middle_x = (guard->position.x + margin) / spacing;
    const int middle_y = (guard->position.y + margin) / spacing;
    for (int y = int_max(middle_y - reach, 0); y < int_min(middle_y + reach + 1, exposure->rows);
         y++) {
        for (int x = int_max(middle_x - reach, 0);
             x < int_min(middle_x + reach + 1, exposure->cols); x++) {
            const Point spot = {x * spacing - margin, y * spacing - margin};
            if (map_terrain(&sim->stage->level->map, hex_at(spot))->solid) {
                continue;
            }
            const Zone zone = vision_zone(sim->stage, sim->state, guard, spot);
            if (zone != ZONE_NONE) {
                count_once(tally_at(exposure, x, y, STANCE_STANDING), look);
            }
            if (zone == ZONE_SOLID) {
                count_once(tally_at(exposure, x, y, STANCE_CROUCHED), look);
            }
        }
    }
}

Exposure exposure_measure(Arena *arena, const Stage *stage, int spots_per_hex) {
    const Map *map = &stage->level->map;
    Exposure exposure = {spots_per_hex, (map->cols + 2 * EXPOSURE_MARGIN) * spots_per_hex,
                         .rows = (map->rows + 2 * EXPOSURE_MARGIN) * spots_per_hex};
    exposure.tallies = ARENA_NEW(arena, Tally, exposure.cols * exposure.rows * STANCE_COUNT);
    Arena scratch = {0};
    Sim *sim = sim_new(&scratch, stage);
    for (int look = 1; look <= EXPOSURE_LOOKS; look++) {
        for (int i = 0; i < stage->level->rounds.count; i++) {
            count_cone(&exposure, sim, &sim->state->guards[i], look);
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
