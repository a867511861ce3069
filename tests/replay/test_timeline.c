#include "tests/support.h"

enum { LENGTH = 1500 };

// Nobody is caught, so the run is as long as it is asked to be.
static Sim *endless_sim(Arena *arena, uint32_t seed) {
    return sim_of(arena,
                  arena_printf(arena, "%sset guard.notice.close 20s\nset guard.notice.far 20s",
                               random_level_text(arena, seed)));
}

static void play_to(Timeline *timeline, Sim *sim, Rng *rng, Ticks end, StateHash *hashes) {
    Command command = {0};
    while (sim->state->tick < end && sim->state->outcome == OUTCOME_PLAYING) {
        random_command(rng, &command);
        sim_step(sim, command);
        timeline_note(timeline, sim, command);
        hashes[sim->state->tick] = state_hash(sim->stage, sim->state);
    }
}

static void assert_hash(const Sim *sim, const StateHash *hashes) {
    const StateHash found = state_hash(sim->stage, sim->state);
    assert_memory_equal(&found, &hashes[sim->state->tick], sizeof found);
}

TEST(a_snapshot_restored_at_any_tick_goes_on_as_the_unbroken_run_does) {
    for (uint32_t seed = 0; seed < 10; seed++) {
        Sim *unbroken = sim_of(arena, random_level_text(arena, seed));
        Timeline *timeline = timeline_new(arena, unbroken, 0);
        StateHash *hashes = ARENA_NEW(arena, StateHash, LENGTH + 1);
        play_to(timeline, unbroken, &(Rng){seed}, LENGTH, hashes);
        sim_restart(unbroken);
        // Its working memory has never seen the run, or has seen only other parts of it.
        Sim *restored = sim_new(arena, unbroken->stage);
        do {
            restored =
                unbroken->state->tick % 100 == 99 ? sim_new(arena, unbroken->stage) : restored;
            state_copy(unbroken->stage, restored->state, unbroken->state);
            const int ticks = unbroken->state->tick % 100 == 99 ? LENGTH : 3;
            for (int i = 0; i < ticks && timeline_step(timeline, restored); i++) {
                assert_hash(restored, hashes);
            }
        } while (timeline_step(timeline, unbroken));
    }
}

TEST(a_snapshot_taken_while_pressing_into_a_wall_goes_on_the_same) {
    const Traced run = trace_replay(
        arena, "nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n"
               ". . . .\n .@ . # .\n. . . .>\nend\nwall (1.2 0.3) (1.5 1.9)\nlevel end\n"
               "run e 2s\nwalk ne 1s\nwalk 100deg 1s\n");
    Sim *unbroken = sim_new(arena, run.sim->stage);
    int pressing = 0;
    for (Point before = {0, 0}; timeline_step(run.timeline, unbroken);
         before = unbroken->state->player.position) {
        pressing += point_within(before, unbroken->state->player.position, FIXED_MILLI(30));
        Sim *restored = sim_new(arena, unbroken->stage);
        state_copy(unbroken->stage, restored->state, unbroken->state);
        while (timeline_step(run.timeline, restored)) {
        }
        assert_same_state(restored, run.sim);
    }
    assert_true(pressing > 60);
}

TEST(a_seek_finds_any_tick_with_any_memory_and_after_any_cut) {
    static const size_t BUDGETS[] = {0, 12000, 30000, 1 << 20};
    for (uint32_t seed = 0; seed < 2 * COUNT_OF(BUDGETS); seed++) {
        Sim *sim = endless_sim(arena, seed);
        Timeline *timeline = timeline_new(arena, sim, BUDGETS[seed % COUNT_OF(BUDGETS)]);
        StateHash *hashes = ARENA_NEW(arena, StateHash, LENGTH + 1);
        hashes[0] = state_hash(sim->stage, sim->state);
        Rng rng = {seed};
        for (int round = 0; round < 5; round++) {
            play_to(timeline, sim, &rng, LENGTH, hashes);
            assert_true(timeline_length(timeline) > LENGTH / 2);
            for (int i = 0; i < 20; i++) {
                const Ticks tick = i == 0 ? timeline_length(timeline)
                                          : rng_between(&rng, 0, timeline_length(timeline));
                timeline_seek(timeline, sim, tick);
                assert_int_equal(sim->state->tick, tick);
                assert_hash(sim, hashes);
            }
            timeline_cut(timeline, sim->state->tick);
        }
    }
}

TEST(a_long_run_takes_no_more_memory_than_a_short_one) {
    Sim *sim = sim_of(arena, "map\n.@ .> # . .\nend\nguard A pace 3,0 4,0");
    Timeline *timeline = timeline_new(arena, sim, 20000);
    const long before = allocations_so_far();
    while (sim->state->tick < 30 * 60 * TICKS_PER_SECOND) {
        sim_step(sim, (Command){0});
        timeline_note(timeline, sim, (Command){0});
    }
    timeline_seek(timeline, sim, 77777);
    assert_int_equal(allocations_so_far(), before);
}

TEST(markers_are_at_the_ticks_of_their_events_and_go_with_a_cut) {
    const Traced run =
        trace_replay(arena, "nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n"
                            ".@ .$ . . . . . . . .>\nend\nguard Ada at 8,0 face w\nlevel end\n"
                            "walk e 1s\nwait 9s\nexpect caught\n");
    static const MarkerKind KINDS[] = {MARKER_LOOT, MARKER_GLIMPSED, MARKER_SEEN, MARKER_CAUGHT};
    const MarkerList *markers = timeline_markers(run.timeline);
    assert_int_equal(markers->count, COUNT_OF(KINDS));
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(markers->items[i].kind, KINDS[i]);
    }
    const Ticks seen = markers->items[2].tick;
    timeline_seek(run.timeline, run.sim, seen - 1);
    assert_int_equal(run.sim->state->times_seen, 0);
    timeline_step(run.timeline, run.sim);
    assert_int_equal(run.sim->state->times_seen, 1);
    timeline_cut(run.timeline, seen - 1);
    assert_int_equal(markers->count, 2);
}

SUITE(CASE(a_snapshot_restored_at_any_tick_goes_on_as_the_unbroken_run_does),
      CASE(a_snapshot_taken_while_pressing_into_a_wall_goes_on_the_same),
      CASE(a_seek_finds_any_tick_with_any_memory_and_after_any_cut),
      CASE(a_long_run_takes_no_more_memory_than_a_short_one),
      CASE(markers_are_at_the_ticks_of_their_events_and_go_with_a_cut))
