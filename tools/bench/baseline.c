#include "tools/bench/baseline.h"

#include "engine/system/system.h"
#include "tools/bench/hamlet.h"
#include "tools/bench/road_run.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

#include <assert.h>

enum { ROUNDS = 5, SOLVER_ROWS = 4 };

// The guards hear the player and come to look, but see too slowly to give chase.
static const char SLOW_TO_NOTICE[] = "set guard.notice.close 60s\nset guard.notice.far 60s\n";

// The guards give chase, but can be shaken off.
static const char SLOW_TO_CHASE[] = "set guard.chase 1\n";

// And the player can slip through the crowd that a bell gathers on the road.
static const char SLOW_AND_SLIM[] =
    "set guard.chase 1\nset guard.radius 0.05\nset player.radius 0.05\n";

// Each is long enough that starting the program and reading the level hardly count.
static const struct {
    const char *key, *label;
    int across, down; // in woodlands
    const char *tuning;
    int minutes;
    bool runs; // round the road; otherwise the player crouches in a corner
    bool is_mixed;
} WORKLOADS[] = {
    {"calm", "simulation: calm", 1, 1, SLOW_TO_NOTICE, 30, false, false},
    {"heard", "  heard", 1, 1, SLOW_TO_NOTICE, 15, true, false},
    {"chased", "  chased", 1, 1, SLOW_TO_CHASE, 8, true, false},
    {"tenfold_calm", "  ten times the size, calm", 5, 2, SLOW_TO_NOTICE, 3, false, false},
    {"tenfold_chased", "  ten times the size, chased", 5, 2, SLOW_TO_CHASE, 2, true, false},
    {"mixed_calm", "  mixed cast beside watchmen, calm", 1, 1, SLOW_TO_NOTICE, 30, false, true},
    {"mixed_chased", "  mixed cast beside watchmen, chased", 1, 1, SLOW_AND_SLIM, 8, true, true},
};

static_assert(COUNT_OF(WORKLOADS) + SOLVER_ROWS == BASELINE_ROWS, "each has a row");

static void record_hiding(Recorder *recorder, Ticks length) {
    enum { TICKS_TO_CORNER = 5 * TICKS_PER_SECOND };
    for (Ticks tick = 0; tick < length; tick++) {
        recorder_step(recorder, (Command){GAIT_CROUCH, tick < TICKS_TO_CORNER, .degrees = 0});
    }
}

// A kind's own speed outranks the level's, so each hound is slowed by name. At full speed
// they would catch the player at every ford.
static void slow_hounds(Arena *arena, Buffer *text) {
    const Level *level = woodland_read(arena, woodland_mixed_text(arena));
    buffer_printf(text, "set guard.trot 1\n");
    for (int i = 0; i < level->guards.count; i++) {
        if (level->guards.items[i].kind == GUARD_HOUND) {
            buffer_printf(text, "set guard.chase 1 for %.*s\n",
                          TEXT_ARG(level->guards.items[i].name));
        }
    }
}

// It ends in a checkpoint, so a program that passes it has played the very same game.
static Text replay_text(Arena *arena, int workload, bool is_mixed, Ticks length) {
    Buffer text = {.arena = arena};
    if (is_mixed) {
        buffer_append(&text, woodland_mixed_text(arena));
        slow_hounds(arena, &text);
    } else {
        buffer_append(&text, woodland_text(arena, WORKLOADS[workload].across * WOODLAND_COLS,
                                           WORKLOADS[workload].down * WOODLAND_ROWS));
    }
    buffer_append(&text, text_of(WORKLOADS[workload].tuning));
    const Level *level = woodland_read(arena, buffer_text(&text));
    Sim *sim = sim_new(arena, stage_build(arena, level, &level->rules));
    Recorder *recorder = recorder_new(arena, sim);
    if (WORKLOADS[workload].runs) {
        road_run_record(recorder, sim,
                        WORKLOADS[workload].is_mixed ? ROAD_LINE_CLOSE : ROAD_LINE_LOOSE, length);
    } else {
        record_hiding(recorder, length);
    }
    const Recording recording = recorder_recording(recorder);
    const StateHash hash = state_hash(sim->stage, sim->state);
    Buffer out = {.arena = arena};
    buffer_printf(&out, "nightjar replay 1\n");
    recording_write_level(level, &out);
    command_log_write(&recording.command_log, 1, length, &out);
    buffer_printf(&out, "checkpoint %08x %08x %08x\n", (unsigned)hash.parts[PART_PLAYER],
                  (unsigned)hash.parts[PART_GUARDS], (unsigned)hash.parts[PART_WORLD]);
    return buffer_text(&out);
}

static const char *run_on_file(Arena *arena, const char *program, const char *command, Text file,
                               ChildResult *result) {
    const char *path = system_temporary_path(arena, "bench.txt");
    const char *failure = system_create_file(path, file);
    if (failure) {
        return arena_printf(arena, "cannot write %s: %s", path, failure);
    }
    failure = system_run((const char *const[]){program, command, path, NULL}, result);
    system_remove_file(path);
    return failure ? arena_printf(arena, "cannot run %s: %s", program, failure) : NULL;
}

// Gives each program its file. They take turns to go first, by `round`.
static const char *run_both(Arena *arena, const BaselineFigures *figures, const char *command,
                            const Text files[BUILD_COUNT], int round,
                            ChildResult results[BUILD_COUNT]) {
    const char *failure = NULL;
    for (int turn = 0; turn < BUILD_COUNT && !failure; turn++) {
        const int build = (round + turn) % BUILD_COUNT;
        failure =
            run_on_file(arena, figures->programs[build], command, files[build], &results[build]);
    }
    return failure;
}

static double seconds_of(ChildResult result) {
    return (double)result.processor_microseconds / 1e6;
}

// The least time counts, since whatever else the machine does can only add to it.
static const char *time_replay(Arena *arena, int workload, bool quick, BaselineFigures *figures) {
    BaselineRow *row = &figures->rows[figures->row_count++];
    *row = (BaselineRow){WORKLOADS[workload].key, WORKLOADS[workload].label, {HUGE_VAL, HUGE_VAL}};
    const Ticks length = (quick ? 1 : 60) * WORKLOADS[workload].minutes * TICKS_PER_SECOND;
    const Text plain = replay_text(arena, workload, false, length);
    const Text replays[BUILD_COUNT] = {
        [BUILD_THIS] =
            WORKLOADS[workload].is_mixed ? replay_text(arena, workload, true, length) : plain,
        [BUILD_BASELINE] = plain};
    for (int round = 0; round < (quick ? 1 : ROUNDS); round++) {
        ChildResult results[BUILD_COUNT] = {0};
        const char *failure = run_both(arena, figures, "verify", replays, round, results);
        if (failure) {
            return failure;
        }
        for (int build = 0; build < BUILD_COUNT; build++) {
            if (results[build].status != 0) {
                return arena_printf(arena,
                                    "%s does not play the replay '%s' as this build does, so "
                                    "their times cannot be compared",
                                    figures->programs[build], row->key);
            }
            row->seconds[build] = real_min(row->seconds[build], seconds_of(results[build]));
        }
    }
    return NULL;
}

static const char *time_solves(Arena *arena, bool quick, BaselineFigures *figures) {
    BaselineRow total = {"solver_total", .label = "solver: all the levels"};
    BaselineRow median = {"solver_median", .label = "  median"};
    BaselineRow worst = {"solver_worst", .label = "  worst"};
    BaselineRow elapsed = {"solver_elapsed", .label = "  all the levels, by the clock"};
    double seconds[BUILD_COUNT][HAMLET_SEEDS] = {0};
    figures->levels = quick ? 1 : HAMLET_SEEDS;
    for (int i = 0; i < figures->levels; i++) {
        const Text level = hamlet_text(arena, (uint32_t)i + 1, quick ? 1 : HAMLET_GUARDS);
        ChildResult results[BUILD_COUNT] = {0};
        const char *failure = run_both(arena, figures, "solve", (Text[]){level, level}, i, results);
        if (failure) {
            return failure;
        }
        for (int build = 0; build < BUILD_COUNT; build++) {
            seconds[build][i] = seconds_of(results[build]);
            total.seconds[build] += seconds[build][i];
            elapsed.seconds[build] += (double)results[build].elapsed_milliseconds / 1e3;
            figures->solved[build] += results[build].status == 0;
        }
    }
    for (int build = 0; build < BUILD_COUNT; build++) {
        median.seconds[build] = samples_percentile(seconds[build], figures->levels, 50);
        worst.seconds[build] = samples_percentile(seconds[build], figures->levels, 100);
    }
    figures->rows[figures->row_count++] = total;
    figures->rows[figures->row_count++] = median;
    figures->rows[figures->row_count++] = worst;
    figures->rows[figures->row_count++] = elapsed;
    return NULL;
}

const char *baseline_measure(Arena *arena, bool quick, BaselineFigures *figures) {
    const char *failure = NULL;
    for (int i = 0; i < COUNT_OF(WORKLOADS) && !failure; i++) {
        failure = time_replay(arena, i, quick, figures);
    }
    return failure ? failure : time_solves(arena, quick, figures);
}
