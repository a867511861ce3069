// Holds the solver's danger map to the real simulation, on seeded levels with mixed casts.
#include "tests/support.h"

#include "game/sim/noise.h"
#include "game/solve/danger_map.h"

#include <string.h>

enum { SEEDS = 12, COLS = 14, ROWS = 12, GUARDS = 4, SAMPLE_STRIDE = 7, TRIES = 120 };

static const char *any_cell(Arena *arena, Rng *rng) {
    const int col = rng_between(rng, 0, COLS - 1);
    return arena_printf(arena, "%d,%d", col, rng_between(rng, 0, ROWS - 1));
}

// Guards come in pairs that walk the same round with different senses, so that a cache which took
// one for the other would show.
static void write_guards(Arena *arena, Rng *rng, Buffer *out) {
    const char *stops[2] = {0};
    for (int i = 0; i < GUARDS; i++) {
        for (int j = 0; j < COUNT_OF(stops) && i % 2 == 0; j++) {
            stops[j] = any_cell(arena, rng);
        }
        buffer_printf(out, "guard g%d as %s pace %s wait %ds %s wait 1s\n", i,
                      i % 3 == 0 ? "lantern" : "watchman", stops[0], 1 + 3 * (i % 2), stops[1]);
        buffer_printf(out, "set guard.range %d for g%d\n", rng_between(rng, 4, 11), i);
        buffer_printf(out, "set guard.near %d for g%d\n", rng_between(rng, 1, 4), i);
        buffer_printf(out, "set guard.cone %d for g%d\n", rng_between(rng, 40, 200), i);
        buffer_printf(out, "set guard.radius 0.%d for g%d\n", rng_between(rng, 10, 28), i);
    }
}

static const Stage *mixed_stage(Arena *arena, Rng *rng) {
    static const char GROUND[] = ".....................***:::T#";
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nmap\n.@ .> ");
    for (int i = 2; i < COLS * ROWS; i++) {
        buffer_printf(&text, "%c%c", GROUND[rng_between(rng, 0, (int)strlen(GROUND) - 1)],
                      (i + 1) % COLS == 0 ? '\n' : ' ');
    }
    buffer_printf(&text,
                  "end\nwall (7 -1) (7 3)\ndoor (7 3) (7 5)\nwall low (2 6) (6 6)\nlamp %s\n",
                  any_cell(arena, rng));
    write_guards(arena, rng, &text);
    const char *messages = NULL;
    const Level *level = try_level(arena, buffer_text(&text), &messages);
    assert_string_equal(messages, "");
    return stage_build(arena, level, &level->rules);
}

// Whether a guard notices a player who keeps still at a place, on the tick after a state.
static bool is_noticed(Sim *sim, const State *state, Point place, Gait gait) {
    state_copy(sim->stage, sim->state, state);
    sim->state->player.position = place;
    sim_step(sim, (Command){.gait = gait});
    bool noticed = false;
    for (int i = 0; i < GUARDS; i++) {
        noticed |= sim->state->guards[i].sees_player;
    }
    return noticed;
}

static bool is_heard(Sim *sim, const State *state, Point place, Gait gait) {
    state_copy(sim->stage, sim->state, state);
    noise_make(sim, NOISE_STEP, place, noise_of_step(sim->stage, place, gait));
    return state_hash(sim->stage, sim->state).parts[PART_GUARDS] !=
           state_hash(sim->stage, state).parts[PART_GUARDS];
}

// Cases of one sort, and those of them on which the danger map and the simulation differ.
typedef struct Tally {
    int cases, wrong;
} Tally;

typedef struct Tallies {
    Tally seen, seen_by_lantern, heard, unnoticed;
} Tallies;

static void count(Tally *tally, bool is_case, bool is_wrong) {
    tally->cases += is_case;
    tally->wrong += is_case && is_wrong;
}

static bool is_safe(Danger *danger, NodeId node, Gait gait, Ticks tick) {
    return danger_departure(danger, &(Touch){node, .gait = gait}, 1, (SafeInterval){tick, tick}) !=
           NEVER;
}

static void try_level_of_seed(Arena *arena, uint32_t seed, Clearance clearance, Tallies *tallies) {
    Rng rng = {seed};
    const Stage *stage = mixed_stage(arena, &rng);
    Stage unlit = *stage;
    unlit.light_bearers.count = 0;
    Budget budget = {0};
    NavGraph *nav = nav_new(arena, stage);
    Sim *rounds = sim_new(arena, stage);
    Sim *trial = sim_new(arena, stage);
    Sim *unlit_trial = sim_new(arena, &unlit);
    State *now = state_new(arena, stage);
    for (NodeId node = 0; node < nav_node_count(nav); node++) {
        nav_node(nav, nav_cell(nav, node));
    }
    Danger *danger =
        danger_new(arena, nav, trial_pool_new(arena, stage, &budget, NULL), GAIT_CROUCH);
    danger_set(danger, forecaster_from(forecaster_new(arena, trial, &budget), rounds->state),
               (Caution){.clearance = clearance});
    for (int sample = 0; sample + 1 < FORECAST_SAMPLES; sample += SAMPLE_STRIDE) {
        state_copy(stage, now, rounds->state);
        sim_pass_time(rounds, SAMPLE_TICKS);
        for (int i = 0; i < TRIES; i++) {
            const int col = rng_between(&rng, 0, nav->cols - 1);
            const NodeId node = nav_node(nav, (Cell){col, rng_between(&rng, 0, nav->rows - 1)});
            if (node == NO_NODE) {
                continue;
            }
            const Point place = nav_position(nav, node);
            const Gait gait = (Gait)rng_between(&rng, 0, GAIT_COUNT - 1);
            const bool safe = is_safe(danger, node, gait, now->tick);
            const bool seen = is_noticed(trial, now, place, gait);
            const bool heard = is_heard(trial, now, place, gait);
            count(&tallies->seen, seen, safe);
            count(&tallies->seen_by_lantern, seen && !is_noticed(unlit_trial, now, place, gait),
                  safe);
            count(&tallies->heard, heard, safe);
            // A sample is also dangerous if the next one is.
            count(&tallies->unnoticed,
                  gait == GAIT_CROUCH && !seen && !is_noticed(trial, rounds->state, place, gait),
                  !safe);
        }
        sim_pass_time(rounds, (SAMPLE_STRIDE - 1) * SAMPLE_TICKS);
    }
    danger_free(danger);
}

static Tallies tallies_with(Clearance clearance) {
    Tallies tallies = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Arena own = {0};
        try_level_of_seed(&own, seed, clearance, &tallies);
        arena_free(&own);
    }
    return tallies;
}

static void assert_seldom_wrong(const char *what, Tally tally, int most_in_a_thousand) {
    print_message("%s: %d wrong of %d\n", what, tally.wrong, tally.cases);
    assert_true(tally.cases >= 500);
    assert_in_range(tally.wrong, 0, tally.cases * most_in_a_thousand / 1000);
}

// The cache lets one pose stand for those close to it, so the two may differ at the very edges.
TEST(with_a_close_clearance_it_is_dangerous_just_where_the_guards_notice) {
    const Tallies tallies = tallies_with(CLEARANCE_CLOSE);
    assert_seldom_wrong("seen", tallies.seen, 2);
    assert_seldom_wrong("seen by lantern", tallies.seen_by_lantern, 5);
    assert_seldom_wrong("heard", tallies.heard, 1);
    assert_seldom_wrong("unnoticed", tallies.unnoticed, 10);
}

TEST(a_wide_clearance_misses_as_little) {
    const Tallies tallies = tallies_with(CLEARANCE_WIDE);
    assert_seldom_wrong("seen", tallies.seen, 2);
    assert_seldom_wrong("seen by lantern", tallies.seen_by_lantern, 5);
    assert_seldom_wrong("heard", tallies.heard, 1);
}

static int64_t work_to_map(Arena *arena, const char *kind) {
    const char *messages = NULL;
    const Level *level =
        try_level(arena,
                  text_of(arena_printf(arena,
                                       "nightjar level 2\nmap\n.@ . . . . . . . . . . .>\n"
                                       ". . . . . . . . . . . .\n. . . . . . . . . . . .\nend\n"
                                       "guard A at 0,1 face e\nguard B at 11,1 face w\n"
                                       "guard C as %s pace 3,2 8,2\n",
                                       kind)),
                  &messages);
    const Stage *stage = stage_build(arena, level, &level->rules);
    Sim *sim = sim_new(arena, stage);
    NavGraph *nav = nav_new(arena, stage);
    Budget budget = {0};
    Danger *danger =
        danger_new(arena, nav, trial_pool_new(arena, stage, &budget, NULL), GAIT_CROUCH);
    danger_set(
        danger,
        forecaster_from(forecaster_new(arena, sim, &(Budget){0}), sim_new(arena, stage)->state),
        (Caution){.clearance = CLEARANCE_CLOSE});
    assert_false(is_safe(danger, nav_node(nav, (Cell){12, 2}), GAIT_WALK, 0));
    danger_free(danger);
    return budget.work;
}

TEST(a_lantern_that_moves_through_their_cones_does_not_have_the_sentries_asked_again) {
    assert_true(work_to_map(arena, "lantern") < 2 * work_to_map(arena, "watchman"));
}

SUITE(CASE(with_a_close_clearance_it_is_dangerous_just_where_the_guards_notice),
      CASE(a_wide_clearance_misses_as_little),
      CASE(a_lantern_that_moves_through_their_cones_does_not_have_the_sentries_asked_again))
