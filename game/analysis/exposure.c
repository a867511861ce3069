#include "game/analysis/exposure.h"

#include "game/sim/noise.h"
#include "game/sim/scent.h"
#include "game/sim/senses.h"
#include "game/sim/triggers.h"

static Tally *tally_at(const Exposure *exposure, int x, int y, Stance stance) {
    return &exposure->tallies[((ptrdiff_t)y * exposure->cols + x) * STANCE_COUNT + stance];
}

static bool is_on_grid(const Exposure *exposure, int x, int y) {
    return x >= 0 && x < exposure->cols && y >= 0 && y < exposure->rows;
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

// The spots in a box.
typedef struct SpotRange {
    int left, top, right, bottom;
} SpotRange;

static SpotRange spots_in(const Exposure *exposure, Box box) {
    return (SpotRange){int_max(spot_index(exposure, box.min.x), 0),
                       int_max(spot_index(exposure, box.min.y), 0),
                       int_min(spot_index(exposure, box.max.x), exposure->cols - 1),
                       int_min(spot_index(exposure, box.max.y), exposure->rows - 1)};
}

static bool pay_for_row(SpotRange range, Budget *budget) {
    return budget_spend(budget, int_max(range.right - range.left, 1));
}

static void count_sight(const Exposure *exposure, const Sim *sim, int guard, int look,
                        Budget *budget) {
    const SenseBounds bounds = senses_bounds(sim->stage, sim->state, guard);
    const SpotRange range = spots_in(exposure, sense_bounds_box(&bounds));
    for (int y = range.top; y <= range.bottom && pay_for_row(range, budget); y++) {
        for (int x = range.left; x <= range.right; x++) {
            const Point spot = spot_at(exposure, x, y);
            if (!sense_bounds_exclude(&bounds, spot) &&
                !level_is_solid_at(sim->stage->level, spot)) {
                count_spot(exposure, x, y, senses_gaits(sim->stage, sim->state, guard, spot), look);
            }
        }
    }
}

static void count_presence(const Exposure *exposure, const Sim *sim, int guard, Presence presence,
                           int look, Budget *budget) {
    const Stage *stage = sim->stage;
    const Light light = light_of_guard(stage, sim->state, guard);
    const Point centre = sim->state->guards[guard].position;
    const bool is_smell = presence == PRESENCE_SMELL;
    const Fixed reach = is_smell ? scent_nose_reach(stage, sim->state, guard) : light.radius;
    if (reach == 0 || !exposure->presences[presence]) {
        return;
    }
    if (is_smell) {
        noise_spread(sim->field, stage, sim->state, centre, reach);
    }
    const SpotRange range = spots_in(exposure, box_around(centre, centre, reach));
    for (int y = range.top; y <= range.bottom && pay_for_row(range, budget); y++) {
        for (int x = range.left; x <= range.right; x++) {
            const Point spot = spot_at(exposure, x, y);
            if (point_within(centre, spot, reach) && !level_is_solid_at(stage->level, spot) &&
                (is_smell ? scent_carries_in(sim->field, stage, sim->state, centre, spot)
                          : light_reaches(stage, sim->state, &light, spot))) {
                count_once(&exposure->presences[presence][(ptrdiff_t)y * exposure->cols + x], look);
                count_spot(exposure, x, y, is_smell ? ALL_GAITS : 0, look);
            }
        }
    }
}

static Exposure measure_from(Arena *arena, Sim *sim, int spots_per_hex, Budget *budget) {
    const Stage *stage = sim->stage;
    const Map *map = &stage->level->map;
    Exposure exposure = {spots_per_hex, (map->cols + 2 * EXPOSURE_MARGIN) * spots_per_hex,
                         .rows = (map->rows + 2 * EXPOSURE_MARGIN) * spots_per_hex};
    const int spots = exposure.cols * exposure.rows;
    exposure.tallies = ARENA_NEW(arena, Tally, spots * STANCE_COUNT);
    if (stage->hounds.count > 0) {
        exposure.presences[PRESENCE_SMELL] = ARENA_NEW(arena, Tally, spots);
    }
    if (stage->light_bearers.count > 0) {
        exposure.presences[PRESENCE_LANTERN] = ARENA_NEW(arena, Tally, spots);
    }
    for (int look = 1; look <= EXPOSURE_LOOKS && !budget->is_spent; look++) {
        for (int i = 0; i < stage->level->guards.count && !budget->is_spent; i++) {
            count_sight(&exposure, sim, i, look, budget);
            for (Presence presence = 0; presence < PRESENCE_COUNT; presence++) {
                count_presence(&exposure, sim, i, presence, look, budget);
            }
        }
        sim_pass_time(sim, EXPOSURE_TICKS_APART);
    }
    return exposure;
}

Exposure exposure_measure(Arena *arena, const Stage *stage, int spots_per_hex, Budget *budget) {
    Arena scratch = {0};
    const Exposure exposure =
        measure_from(arena, sim_new_with_budget(&scratch, stage, budget), spots_per_hex, budget);
    arena_free(&scratch);
    return exposure;
}

Exposure exposure_measure_after_events(Arena *arena, const Stage *stage, int spots_per_hex,
                                       Budget *budget) {
    const Level *level = stage->level;
    Arena scratch = {0};
    Sim *sim = sim_new_with_budget(&scratch, stage, budget);
    for (int i = 0; i < level->things[THING_BELL].count; i++) {
        state_set_flag(stage, sim->state, FLAG_BELL_CUT, i, true);
    }
    for (int i = 0; i < level->triggers.count && budget_spend(budget, level->triggers.count); i++) {
        if (level->triggers.items[i].kind != TRIGGER_ALARM) {
            triggers_fire(sim, level->triggers.items[i].kind, level->triggers.items[i].subject);
        }
    }
    const Exposure exposure = measure_from(arena, sim, spots_per_hex, budget);
    arena_free(&scratch);
    return exposure;
}

int exposure_presence(const Exposure *exposure, Point point, Presence presence) {
    const Fixed half = FIXED_HALF / exposure->spots_per_hex;
    const int x = spot_index(exposure, point.x + half);
    const int y = spot_index(exposure, point.y + half);
    return exposure->presences[presence] && is_on_grid(exposure, x, y)
               ? exposure->presences[presence][(ptrdiff_t)y * exposure->cols + x].looks
               : 0;
}

int exposure_count(const Exposure *exposure, int x, int y, Stance stance) {
    return is_on_grid(exposure, x, y) ? tally_at(exposure, x, y, stance)->looks : 0;
}

int exposure_near(const Exposure *exposure, Point point, Stance stance) {
    const Fixed half = FIXED_HALF / exposure->spots_per_hex;
    return exposure_count(exposure, spot_index(exposure, point.x + half),
                          spot_index(exposure, point.y + half), stance);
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
