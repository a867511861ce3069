// Whatever the check calls impossible, neither a fine flood nor real play ever does.
#include "tests/support.h"

#include "game/navigation/reach_bound.h"
#include "tests/navigation/cluttered.h"

// A build with assertions is several times slower.
#ifdef NDEBUG
enum { SEEDS = 2100 };
#else
enum { SEEDS = 150 };
#endif

enum { BURSTS = 40, BURST_TICKS = TICKS_PER_SECOND / 2 };

typedef struct Tally {
    int ruled_out, wins;
} Tally;

typedef struct Play {
    bool taken[CLUTTERED_MOST_GOALS];
    bool wins;
} Play;

// It mostly runs, since a long stride gets through the narrowest gaps, and often uses things.
static void play_burst(Sim *sim, Rng *rng) {
    Command command = {GAIT_RUN, .moving = true};
    bool is_stopped = true;
    for (int i = 0; i < BURST_TICKS && sim->state->outcome == OUTCOME_PLAYING; i++) {
        if (rng_between(rng, 0, is_stopped ? 0 : 15) == 0) {
            command.degrees = rng_between(rng, 0, 359);
            command.gait = rng_between(rng, 0, 3) == 0 ? GAIT_WALK : GAIT_RUN;
        }
        command.act = rng_between(rng, 0, 20) == 0 ? ACT_USE : ACT_NONE;
        const Point before = sim->state->player.position;
        sim_step(sim, command);
        is_stopped = point_within(before, sim->state->player.position, FIXED_MILLI(10));
    }
}

// Each burst goes on from a recent one that ended somewhere new, which spreads much further than
// one long walk does.
static Play play_at_random(Arena *arena, Sim *sim, const Goals *goals, uint32_t seed) {
    struct {
        State *state;
        Cell cell;
        int held;
    } kept[BURSTS + 1] = {{state_new(arena, sim->stage), hex_at(sim->stage->level->start), 0}};
    state_copy(sim->stage, kept[0].state, sim->state);
    Rng rng = {seed};
    Play play = {0};
    for (int burst = 0, count = 1; burst < BURSTS && !play.wins; burst++) {
        const int back = rng_between(&rng, 0, rng_between(&rng, 0, count - 1));
        state_copy(sim->stage, sim->state, kept[count - 1 - back].state);
        play_burst(sim, &rng);
        play.wins = sim->state->outcome == OUTCOME_WON;
        const Cell cell = hex_at(sim->state->player.position);
        int held = 0;
        for (int i = 0; i < goals->list.count; i++) {
            const bool is_taken = goal_is_taken(sim->stage, sim->state, &goals->list.items[i]);
            play.taken[i] |= is_taken;
            held += is_taken;
        }
        bool is_new = true;
        for (int i = 0; i < count; i++) {
            is_new &= !cell_equal(kept[i].cell, cell) || kept[i].held < held;
        }
        if (is_new) {
            kept[count].state = state_new(arena, sim->stage);
            kept[count].cell = cell;
            kept[count].held = held;
            state_copy(sim->stage, kept[count++].state, sim->state);
        }
    }
    return play;
}

static void try_seed(Arena *arena, uint32_t seed, Tally *tally) {
    const char *text = cluttered_level(arena, seed, (Clutter)(seed % 3), seed % 4 == 0);
    Sim *sim = sim_of_file(arena, text);
    const Stage *stage = sim->stage;
    Budget budget = {0};
    const Goals goals = goals_find(arena, nav_new(arena, stage), &budget);
    ReachBound bound = reach_bound_new(stage, &goals, NO_KEY, &budget);
    const Play play = play_at_random(arena, sim, &goals, seed);
    const bool *flooded = NULL;
    for (int i = 0; i < goals.list.count; i++) {
        const Goal *goal = &goals.list.items[i];
        if (bound.possible[i]) {
            continue;
        }
        flooded = flooded ? flooded : cluttered_flood(arena, stage, &goals, -BODY_SLOP);
        if (flooded[i] || play.taken[i]) {
            fail_msg("seed %u: the %s reaches %s in\n%s", seed, flooded[i] ? "flood" : "player",
                     goal_describe(arena, stage->level, goal), text);
        }
        tally->ruled_out++;
    }
    if (play.wins) {
        if (!reach_bound_allows_all(&bound) || reach_bound_find_trap(&bound).kind != TRAP_NONE) {
            fail_msg("seed %u: the player wins\n%s", seed, text);
        }
        tally->wins++;
    }
    reach_bound_free(&bound);
}

TEST(nothing_that_a_flood_or_a_player_reaches_is_ruled_out) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Arena own = {0};
        try_seed(&own, seed, &tally);
        arena_free(&own);
    }
    print_message("%d goals ruled out, and %d wins\n", tally.ruled_out, tally.wins);
    assert_true(tally.ruled_out > SEEDS / 2 && tally.wins > SEEDS / 50);
}

// Whether a run at a gap, from any of many starts, gets through it.
static bool can_squeeze(Arena *arena, const Stage *stage) {
    Sim *sim = sim_new(arena, stage);
    const Point middle = {FIXED_ONE, FIXED_MILLI(866)};
    for (int i = 0; i < 40 * 5; i++) {
        sim_restart(sim);
        sim->state->player.position = point_add(
            middle, (Point){-FIXED_HALF - i / 5 * FIXED_MILLI(3), (i % 5 - 2) * FIXED_MILLI(2)});
        for (int tick = 0; tick < 20; tick++) {
            sim_step(sim, (Command){GAIT_RUN, true, .degrees = 90});
        }
        if (sim->state->player.position.x > middle.x) {
            return true;
        }
    }
    return false;
}

TEST(no_gap_that_a_runner_hops_through_is_ruled_out) {
    static const int SPEEDS[] = {2, 4, 5, 60};
    int hops = 0;
    int ruled_out = 0;
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        for (int half = 170; half < 198; half++) {
            const char *text = arena_printf(arena,
                                            "map\n. . . .\n.@ . . .>\n. . . .\nend\n"
                                            "wall (1 -2) (1 0.%d)\nwall (1 1.%03d) (1 4)\n"
                                            "set player.run %d\n",
                                            866 - half, half - 134, SPEEDS[i]);
            const Stage *stage = sim_of(arena, text)->stage;
            Budget budget = {0};
            const Goals goals = goals_find(arena, nav_new(arena, stage), &budget);
            ReachBound bound = reach_bound_new(stage, &goals, NO_KEY, &budget);
            const bool is_allowed = reach_bound_allows_all(&bound);
            reach_bound_free(&bound);
            const bool is_hopped = can_squeeze(arena, stage);
            assert_true(is_allowed || !is_hopped);
            hops += is_hopped;
            ruled_out += !is_allowed;
        }
    }
    assert_true(hops > 0 && ruled_out > 0);
}

SUITE(CASE(nothing_that_a_flood_or_a_player_reaches_is_ruled_out),
      CASE(no_gap_that_a_runner_hops_through_is_ruled_out))
