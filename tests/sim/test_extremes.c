// Play, check, solve and why at the ends of every range. The sanitizers catch what overflows, and
// the assertions what then goes wrong without them.
#include "tests/support.h"

#include "game/check/check.h"
#include "game/solve/solve.h"
#include "game/why/explanation.h"

#include <string.h>

enum { YARD = 12, PLAY_TICKS = 400, LITTLE_WORK = 300000, AMPLE_WORK = 20000000 };

typedef enum End { END_LOW, END_HIGH, END_COUNT } End;

// Each tuning number's ends, in the order of the fields.
typedef struct Ranges {
    int32_t ends[TUNABLE_COUNT][END_COUNT];
} Ranges;

static bool is_allowed(Text name, bool is_time, int32_t value) {
    Arena arena = {0};
    const char *messages = NULL;
    const char *text = arena_printf(
        &arena, "nightjar level 2\nmap\n.@ .>\nend\nset %.*s %s", TEXT_ARG(name),
        is_time ? arena_printf(&arena, "%dt", value) : number_format_exact(value).chars);
    const bool allowed = try_level(&arena, text_of(text), &messages) != NULL;
    arena_free(&arena);
    return allowed;
}

static int32_t last_allowed(Text name, bool is_time, int32_t good, int32_t bad) {
    for (int32_t middle; (middle = good + (bad - good) / 2) != good;) {
        if (is_allowed(name, is_time, middle)) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    return good;
}

// It asks the reader, so that a new number or a wider range is tried too.
static Ranges find_ranges(void) {
    const TuningValues usual = tuning_defaults(RULES_VERSION);
    Ranges ranges;
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        const Text name = text_of(TUNABLES[i].name);
        const bool is_time = TUNABLES[i].unit == UNIT_SECONDS;
        ranges.ends[i][END_LOW] = last_allowed(name, is_time, usual.of[i], -1);
        ranges.ends[i][END_HIGH] = last_allowed(name, is_time, usual.of[i], INT32_MAX - 1);
        assert_true(ranges.ends[i][END_LOW] < ranges.ends[i][END_HIGH]);
    }
    return ranges;
}

// The first seeds have every number low, every number high, and all as usual. The rest are a mix.
static Rules extreme_rules(Arena *arena, const Ranges *ranges, uint32_t seed) {
    Rules rules = {.version = RULES_VERSION};
    Rng rng = {hash_mix(seed)};
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        const int end = seed <= END_COUNT ? (int)seed : rng_between(&rng, 0, END_COUNT);
        if (end < END_COUNT) {
            ARRAY_PUSH(arena, &rules.changes, (TuningChange){i, NO_GUARD, ranges->ends[i][end]});
        }
    }
    return rules;
}

// A yard in the south-east corner, and a lane from it round the edge to the north-west one.
static const char *cell_word(Cell cell, int size) {
    static const char *const GROUNDS[] = {".", ".", "*", ":", "~", ".1", ".", ".2", ".", "T", "."};
    const Cell from_corner = {size - 1 - cell.col, size - 1 - cell.row};
    if (from_corner.row == 0 && from_corner.col <= 8 && from_corner.col % 4 == 0) {
        return from_corner.col == 0 ? ".@" : from_corner.col == 4 ? ".$" : ".>";
    }
    if (cell.col < 2 || from_corner.row < 3) {
        return ".";
    }
    return from_corner.col < YARD && from_corner.row < YARD
               ? GROUNDS[(from_corner.col * 3 + from_corner.row * 5) % COUNT_OF(GROUNDS)]
               : "-";
}

// From the limit of coordinates to the limit, or as near as it can, through a point.
static void write_long_wall(Buffer *out, const char *kind, Point through, Point slant) {
    const Fixed limit = COORDINATE_LIMIT * FIXED_ONE;
    const Fixed ahead = limit - int_max(slant.x * through.x, slant.y * through.y);
    const Fixed behind = limit - int_max(-slant.x * through.x, -slant.y * through.y);
    buffer_printf(
        out, "%s %s %s\n", kind,
        format_point(point_add(through, point_scale(slant, ahead - FIXED_ONE / 8, 1))).chars,
        format_point(point_sub(through, point_scale(slant, behind - FIXED_ONE / 8, 1))).chars);
}

static const Level *corner_level(Arena *arena, int size) {
    const int last = size - 1;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n");
    for (int i = 0; i < size * size; i++) {
        buffer_append(&text, text_of(cell_word((Cell){i % size, i / size}, size)));
        buffer_append(&text, text_of((i + 1) % size == 0 ? "\n" : " "));
    }
    buffer_printf(&text, "end\nstones 99\nkey k %d,%d\nlamp 0,0 radius 64\nlamp %d,%d radius 64\n",
                  last - 1, last, last, last - 1);
    buffer_printf(&text, "guard far pace 0,0 %d,%d\n", last, last - 1);
    buffer_printf(&text, "guard near pace %d,%d %d,%d\n", last - 9, last - 2, 0, last);
    buffer_printf(&text, "guard still at %d,%d face s\n", last, last - 2);
    buffer_printf(&text, "wall (-4096 -4096) (4096 -4096) (4096 4096) (-4096 4096) (-4096 -4096)\n"
                         "door (4096 4096) (4095.9999 4096) locked k\n");
    write_long_wall(&text, "wall low", hex_centre((Cell){last - 6, last}), (Point){1, -1});
    write_long_wall(&text, "door", hex_centre((Cell){last - 2, last}), (Point){1, -1});
    write_long_wall(&text, "window", hex_centre((Cell){last, last - 8}), (Point){1, 1});
    return level_of(arena, buffer_text(&text).chars);
}

static void assert_on_open_ground(const Stage *stage, Point position) {
    assert_false(map_terrain(&stage->level->map, hex_at(position))->solid);
}

// Returns whether the player was seen.
static bool play_and_explain(Arena *arena, const Stage *stage, uint32_t seed) {
    Sim *sim = sim_new(arena, stage);
    Recorder *recorder = recorder_new(arena, sim);
    const State *state = sim->state;
    Rng rng = {seed};
    Command command = {0};
    Marker sighting = {.guard = NO_GUARD};
    while (state->tick < PLAY_TICKS && state->outcome == OUTCOME_PLAYING) {
        random_command(&rng, &command);
        command.aim = (Point){(state->tick % 3 - 1) * COORDINATE_LIMIT * FIXED_ONE,
                              (state->tick % 2 * 2 - 1) * COORDINATE_LIMIT * FIXED_ONE};
        recorder_step(recorder, command);
        assert_on_open_ground(stage, state->player.position);
        for (int i = 0; i < stage->level->guards.count; i++) {
            assert_on_open_ground(stage, state->guards[i].position);
            assert_in_range(state->guards[i].meter, 0, FIXED_ONE);
            assert_in_range(state->guards[i].facing, 0, DEGREES(360) - 1);
        }
        if (sim->seen_by != NO_GUARD) {
            sighting = (Marker){.kind = MARKER_SEEN, .tick = state->tick, .guard = sim->seen_by};
        }
    }
    if (sighting.guard != NO_GUARD) {
        const Explanation explanation =
            explanation_make(arena, recorder_timeline(recorder), sim, sighting);
        assert_int_equal(explanation.lead_up.last.tick, sighting.tick);
    }
    return sighting.guard != NO_GUARD;
}

// The loot and the exit are just along the lane, which is wide enough for any body.
static void check_and_solve(Arena *arena, const Stage *stage) {
    Report report = {0};
    Solution solution;
    check_level(stage, &(Budget){.most_work = LITTLE_WORK}, &report);
    solve(arena, stage, &(Budget){.most_work = LITTLE_WORK}, &report, &solution);
    for (int i = 0; i < report.diagnostics.count; i++) {
        if (report.diagnostics.items[i].severity == SEVERITY_ERROR) {
            assert_contains(report.diagnostics.items[i].message, "too intricate to finish");
        }
    }

    // Guards often leave no way, and then much of the solver never runs.
    Level level = *stage->level;
    Stage unguarded = *stage;
    level.guards.count = 0;
    unguarded.level = &level;
    unguarded.light_bearers.count = 0;
    solve(arena, &unguarded, &(Budget){.most_work = AMPLE_WORK}, &report, &solution);
    assert_int_equal(solution.result, SOLVE_ROUTE);
    assert_true(solution_rerun(&solution, &unguarded, &(Budget){0}).wins);
    report_free(&report);
}

// Returns on how many the player was seen.
static int try_tunings(Arena *arena, int size, uint32_t seeds) {
    const Ranges ranges = find_ranges();
    const Level *level = corner_level(arena, size);
    int sightings = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        Arena own = {0};
        const Rules rules = extreme_rules(&own, &ranges, seed);
        const Stage *stage = stage_build(&own, level, &rules);
        sightings += play_and_explain(&own, stage, seed);
        check_and_solve(&own, stage);
        arena_free(&own);
    }
    return sightings;
}

TEST(every_tuning_number_works_at_the_ends_of_its_range) {
    assert_true(try_tunings(arena, YARD + 2, 12) >= 3);
}

TEST(so_does_the_far_corner_of_the_largest_map) {
    assert_true(try_tunings(arena, MAP_SIZE_LIMIT, 3) >= 1);
}

SUITE(CASE(every_tuning_number_works_at_the_ends_of_its_range),
      CASE(so_does_the_far_corner_of_the_largest_map))
