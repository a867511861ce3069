#include "tools/bench/ticks.h"

#include "game/sim/guard.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

enum { RUNS = 5, TENFOLD_ACROSS = 5, TENFOLD_DOWN = 2 };

// The places that a guard is told of are up to this many cells away, each way.
enum { TOLD_CELLS = 7 };

enum { SMOKE_TICKS = 20 * TICKS_PER_SECOND };

static void keep_alerted(Sim *sim, Rng *rng) {
    const Map *map = &sim->stage->level->map;
    sim->state->outcome = OUTCOME_PLAYING;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        while (sim->state->guards[i].mood < MOOD_SEARCHING) {
            Cell cell = hex_at(sim->state->guards[i].position);
            cell.col += rng_between(rng, -TOLD_CELLS, TOLD_CELLS);
            cell.row += rng_between(rng, -TOLD_CELLS, TOLD_CELLS);
            if (terrain_is_open(map_terrain(map, cell))) {
                guard_tell(sim, i, hex_centre(cell), NOISE_SHOUT);
            }
        }
    }
}

static double times_real_time(const Stage *stage, Alert alert, Ticks length) {
    Arena arena = {0};
    Sim *sim = sim_new(&arena, stage);
    Rng rng = {1};
    int corner = 0;
    if (alert == ALERT_NONE) {
        sim->state->player.position = hex_centre((Cell){WOODLAND_CORNERS[0].col, 0});
    }
    const double start = window_clock();
    for (Ticks tick = 0; tick < length; tick++) {
        Command command = {.gait = GAIT_CROUCH};
        if (alert == ALERT_ALL) {
            keep_alerted(sim, &rng);
            const Point to_go =
                point_sub(hex_centre(WOODLAND_CORNERS[corner]), sim->state->player.position);
            command =
                (Command){GAIT_RUN, true, .degrees = bearing_whole_degrees(bearing_of(to_go))};
            if (tick % SMOKE_TICKS == 0 && sim->state->player.tools[TOOL_SMOKE] > 0) {
                command.act = ACT_SMOKE;
                command.aim = sim->state->player.position;
            }
            corner =
                (corner + point_within(to_go, (Point){0, 0}, FIXED_HALF)) % WOODLAND_CORNER_COUNT;
        }
        sim_step(sim, command);
    }
    const double speed = (double)sim->state->tick / TICKS_PER_SECOND / (window_clock() - start);
    arena_free(&arena);
    return speed;
}

static const Stage *stage_of(Arena *arena, Text text) {
    const Level *level = woodland_read(arena, text);
    return stage_build(arena, level, &level->rules);
}

TickFigures ticks_measure(Ticks length) {
    Arena arena = {0};
    const Stage *usual = stage_of(&arena, woodland_text(&arena, WOODLAND_COLS, WOODLAND_ROWS));
    const Stage *tenfold = stage_of(&arena, woodland_text(&arena, TENFOLD_ACROSS * WOODLAND_COLS,
                                                          TENFOLD_DOWN * WOODLAND_ROWS));
    const Stage *mixed = stage_of(&arena, woodland_mixed_text(&arena));
    TickFigures figures;
    for (int alert = 0; alert < ALERT_COUNT; alert++) {
        double speeds[3][RUNS];
        for (int run = 0; run < RUNS; run++) {
            speeds[0][run] = times_real_time(usual, (Alert)alert, length);
            speeds[1][run] = times_real_time(tenfold, (Alert)alert, length);
            speeds[2][run] = times_real_time(mixed, (Alert)alert, length);
        }
        figures.usual[alert] = samples_percentile(speeds[0], RUNS, 50);
        figures.tenfold[alert] = samples_percentile(speeds[1], RUNS, 50);
        figures.mixed[alert] = samples_percentile(speeds[2], RUNS, 50);
        figures.growth[alert] = figures.usual[alert] / figures.tenfold[alert];
    }
    arena_free(&arena);
    return figures;
}
