#include "tests/support.h"

#include "game/sim/guard.h"
#include "game/sim/player.h"
#include "game/sim/travel.h"
#include "game/sim/triggers.h"

#include <stdlib.h>

enum { SEEDS = 140, RULES_1_SEEDS = 60, FIRST_CAST_SEED = 100, MOST_GUARDS = 9, CROWD = 8 };

static Sim *random_sim(Arena *arena, uint32_t seed) {
    if (seed < RULES_1_SEEDS) {
        return sim_of(arena, random_level_text(arena, seed));
    }
    const bool has_cast = seed >= FIRST_CAST_SEED && seed < 2 * FIRST_CAST_SEED;
    return sim_of_file(arena, (has_cast ? random_cast_file : random_level_2_file)(arena, seed));
}

// One tick of a player who mashes keys. One who is caught starts again, but the guards go on.
static void play_on(Sim *sim, Rng *rng, Command *command) {
    random_command_for(sim->stage->level, rng, command);
    sim_step(sim, *command);
    if (sim->state->outcome != OUTCOME_PLAYING) {
        sim->state->outcome = OUTCOME_PLAYING;
        player_start(sim);
    }
}

TEST(in_random_play_no_guard_stays_stuck) {
    int busy_ticks = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        Rng rng = {seed};
        Command command = {0};
        Guard since[MOST_GUARDS] = {0};
        Ticks stuck[MOST_GUARDS] = {0};
        for (int tick = 0; tick < 4000; tick++) {
            play_on(sim, &rng, &command);
            for (int i = 0; i < sim->stage->level->guards.count; i++) {
                const Guard *guard = &sim->state->guards[i];
                const bool standing = guard->arrived || guard->sees_player ||
                                      guard->task == TASK_STARE || guard->task == TASK_LISTEN ||
                                      guard_is_down(guard) || guard->task == TASK_COWER;
                if (standing || guard->task != since[i].task ||
                    !point_equal(guard->goal, since[i].goal) ||
                    !point_within(guard->position, since[i].position, FIXED_HALF)) {
                    since[i] = *guard;
                    stuck[i] = 0;
                }
                // Two turns on the spot take this long.
                if (++stuck[i] > 5 * TICKS_PER_SECOND) {
                    fail_msg("seed %u: guard %d is stuck at tick %d", seed, i, tick);
                }
                busy_ticks += guard->mood != MOOD_CALM;
            }
        }
    }
    assert_true(busy_ticks > 50000);
}

// How near each guard comes to each end of its round in two minutes.
static void measure_rounds(Sim *sim, Fixed nearest[MOST_GUARDS][2]) {
    const Level *level = sim->stage->level;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        sim_pass_time(sim, 1);
        for (int i = 0; i < 2 * level->guards.count; i++) {
            const Round *round = state_round(sim->stage, sim->state, i / 2);
            const Point stop = round->stops.items[i % 2 % round->stops.count].position;
            const Fixed distance = point_distance(sim->state->guards[i / 2].position, stop);
            nearest[i / 2][i % 2] = tick == 0 ? distance : int_min(nearest[i / 2][i % 2], distance);
        }
    }
}

// A new run in which the triggers have done what they have in another.
static Sim *undisturbed_like(Arena *arena, const Sim *other) {
    const Level *level = other->stage->level;
    Sim *sim = sim_new(arena, other->stage);
    for (int i = 0; i < level->triggers.count; i++) {
        if (state_flag(sim->stage, other->state, FLAG_TRIGGER_FIRED, i)) {
            triggers_fire(sim, level->triggers.items[i].kind, level->triggers.items[i].subject);
        }
    }
    return sim;
}

TEST(left_alone_every_guard_returns_to_calm_and_to_its_round) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        Fixed undisturbed[MOST_GUARDS][2] = {{0}};
        Fixed afterward[MOST_GUARDS][2] = {{0}};
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < 2500; tick++) {
            play_on(sim, &rng, &command);
        }
        const Ticks out_cold = seed >= FIRST_CAST_SEED ? sim->stage->tuning.cosh_time : 0;
        sim_pass_time(sim, 60 * TICKS_PER_SECOND + out_cold);
        measure_rounds(undisturbed_like(arena, sim), undisturbed);
        measure_rounds(sim, afterward);
        for (int i = 0; i < 2 * sim->stage->level->guards.count; i++) {
            assert_int_equal(sim->state->guards[i / 2].mood, MOOD_CALM);
            // In so large a crowd, one whose round cannot be walked may be edged out of its corner.
            const Round *round = state_round(sim->stage, sim->state, i / 2);
            const Point ends[] = {round->stops.items[0].position,
                                  round->stops.items[round->stops.count > 1].position};
            const bool is_walkable = travel_has_way(sim, i / 2, ends[0], ends[1]) &&
                                     travel_has_way(sim, i / 2, ends[1], ends[0]);
            if ((is_walkable || seed < FIRST_CAST_SEED) &&
                afterward[i / 2][i % 2] > undisturbed[i / 2][i % 2] + FIXED_HALF) {
                fail_msg("seed %u: guard %d never gets back to stop %d", seed, i / 2, i % 2);
            }
        }
    }
}

TEST(guards_act_the_same_wherever_a_player_is_whom_they_cannot_perceive) {
    int compared = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        Sim *absent = sim_new(arena, sim->stage);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < 2000; tick++) {
            state_copy(sim->stage, absent->state, sim->state);
            play_on(sim, &rng, &command);
            bool perceived = sim->event_count > 0;
            for (int i = 0; i < sim->stage->level->guards.count; i++) {
                perceived |= sim->state->guards[i].sees_player;
            }
            if (!perceived) {
                sim_pass_time(absent, 1);
                assert_int_equal(state_hash(sim->stage, sim->state).parts[PART_GUARDS],
                                 state_hash(sim->stage, absent->state).parts[PART_GUARDS]);
                compared++;
            }
        }
    }
    assert_true(compared > 20000);
}

// The player keeps still wherever random play has left them, for a minute.
TEST(under_rules_2_no_stand_off_lasts) {
    int given_up = 0;
    for (uint32_t seed = RULES_1_SEEDS; seed < 2 * SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = rng_between(&rng, 0, 1500); tick > 0; tick--) {
            play_on(sim, &rng, &command);
        }
        Ticks chased[MOST_GUARDS] = {0};
        for (int tick = 0; tick < 60 * TICKS_PER_SECOND && sim->state->outcome == OUTCOME_PLAYING;
             tick++) {
            sim_step(sim, (Command){0});
            for (int i = 0; i < sim->stage->level->guards.count; i++) {
                const Guard *guard = &sim->state->guards[i];
                given_up += chased[i] > 0 && guard->is_thwarted;
                // A pause of a moment is no end to it.
                chased[i] =
                    guard->mood == MOOD_CHASING ? chased[i] + 1 : int_max(chased[i] - 10, 0);
                if (chased[i] > 15 * TICKS_PER_SECOND) {
                    fail_msg("seed %u: guard %d is still chasing at tick %d", seed, i,
                             sim->state->tick);
                }
            }
        }
    }
    assert_true(given_up > 100);
}

TEST(a_guard_crosses_no_wall_but_a_low_one_and_that_only_by_clambering) {
    int clambers = 0;
    for (uint32_t seed = RULES_1_SEEDS; seed < SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        const Stage *stage = sim->stage;
        const State *start = sim_new(arena, stage)->state;
        State *before = state_new(arena, stage);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < 4000; tick++) {
            state_copy(stage, before, sim->state);
            play_on(sim, &rng, &command);
            for (int i = 0; i < stage->level->guards.count; i++) {
                const Point from = before->guards[i].position;
                const Point to = sim->state->guards[i].position;
                const bool clambers_now = before->guards[i].clamber_ticks > 0;
                WallCursor cursor = walls_along(
                    &stage->walls, state_filter(stage, sim->state, LAYER_BODY), from, to, 0);
                for (const Wall *wall; (wall = walls_next(&cursor));) {
                    const bool was_put_on_it = point_equal(from, start->guards[i].position) &&
                                               wall_touches(wall, from, from);
                    assert_true(was_put_on_it || !wall_touches(wall, from, to) ||
                                (clambers_now && wall->layers & MARK_LOW_WALL));
                }
                assert_true(point_within(from, to, FIXED_ONE / 8));
                clambers += before->guards[i].clamber_ticks == 1;
            }
        }
    }
    assert_true(clambers > 50);
}

TEST(nobody_is_caught_without_a_warning) {
    int catches = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = random_sim(arena, seed);
        Rng rng = {seed};
        Command command = {0};
        Ticks warned[MOST_GUARDS] = {0};
        for (int tick = 0; tick < 4000 && sim->state->outcome == OUTCOME_PLAYING; tick++) {
            random_command_for(sim->stage->level, &rng, &command);
            sim_step(sim, command);
            // The view reveals any guard with something on its meter, or who is opening a hiding
            // place.
            for (int i = 0; i < sim->stage->level->guards.count; i++) {
                const Guard *guard = &sim->state->guards[i];
                warned[i] = guard->meter > 0 || guard->rummage_ticks > 0 ? warned[i] + 1 : 0;
            }
        }
        if (sim->state->outcome == OUTCOME_CAUGHT) {
            assert_true(warned[sim->state->caught_by] >= TICKS_PER_SECOND * 3 / 10);
            catches++;
        }
    }
    assert_true(catches > 15);
}

#define YARD                                                                                       \
    "map\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . "  \
    ". . . .\n# # # # # # # # #\n.@ . . . . . . . .>\nend\n"

TEST(a_patrol_shows_each_sharp_turn_half_a_second_before_making_it) {
    Sim *sim =
        sim_of(arena, YARD "guard A loop 1,0 7,0 wait 2s 7,4 wait 0.2s face e 1,4 wait 1s face s");
    const Guard *guard = &sim->state->guards[0];
    Ticks shown = 0;
    int turns = 0;
    for (int tick = 0; tick < 3000; tick++) {
        const Guard before = *guard;
        sim_step(sim, (Command){0});
        const bool sharp = abs(bearing_difference(before.facing, guard->intent)) > DEGREES(35);
        if (guard->facing != before.facing && sharp) {
            assert_true(shown >= TICKS_PER_SECOND / 2);
            turns += shown == TICKS_PER_SECOND / 2;
        }
        shown = travel_is_turning(guard) ? shown + 1 : 0;
    }
    assert_true(turns >= 10);
}

TEST(a_wait_lasts_as_long_as_it_says) {
    Sim *sim = sim_of(arena, YARD "guard A pace 1,2 wait 2s face n 7,2");
    while (sim->state->guards[0].facing == 0) {
        sim_step(sim, (Command){0});
    }
    assert_in_range(sim->state->tick, 2 * TICKS_PER_SECOND, 2 * TICKS_PER_SECOND + 2);
}

TEST(guards_pass_each_other_and_walk_round_a_sentry) {
    Sim *sim = sim_of(
        arena, YARD
        "guard A pace 0,0 8,0\nguard B pace 8,0 0,0\nguard C pace 0,3 8,3\nguard D at 4,3 face n");
    const Guard *guards = sim->state->guards;
    for (int tick = 0; tick < 3000; tick++) {
        sim_step(sim, (Command){0});
        assert_false(point_within(guards[0].position, guards[1].position, FIXED_MILLI(380)));
        assert_false(point_within(guards[2].position, guards[3].position, FIXED_MILLI(380)));
    }
}

TEST(a_guard_opens_a_door_whose_end_it_would_only_brush) {
    Sim *sim =
        sim_of(arena, YARD "door (4 -1) (4 0.99)\nwall (3 1.3) (5 1.3)\nguard A pace (1 1) (7 1)");
    sim_pass_time(sim, 5 * TICKS_PER_SECOND);
    assert_true(sim->state->guards[0].position.x > 6 * FIXED_ONE);
}

TEST(a_guard_who_runs_through_a_tight_gap_finds_the_way_back) {
    Sim *sim = sim_of(
        arena, YARD "wall (4.1 -1) (4.1 0.86)\nwall (4.1 1.3) (4.1 5)\nguard A at (2 1.08) face e");
    guard_tell(sim, 0, point_at(6, 1.08), NOISE_SHOUT);
    sim_pass_time(sim, 2 * TICKS_PER_SECOND);
    assert_true(sim->state->guards[0].position.x > 5 * FIXED_ONE);
    sim_pass_time(sim, 60 * TICKS_PER_SECOND);
    assert_true(point_within(sim->state->guards[0].position, point_at(2, 1.08), 2 * BODY_SLOP));
}

TEST(a_guard_finds_its_way_out_of_a_sharp_corner) {
    Sim *sim = sim_of(arena, YARD "wall (4 0.65) (0.5 1.08) (4 1.51)\nguard A pace (2.2 1.08) 1,4");
    sim_pass_time(sim, 7 * TICKS_PER_SECOND);
    assert_true(sim->state->guards[0].position.y > 2 * FIXED_ONE);
}

TEST(a_crowd_never_jams_in_a_doorway) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, YARD "wall (4 -1) (4 1.3)\ndoor (4 1.3) (4 2.1)\nwall (4 2.1) (4 5)\n");
    for (int i = 0; i < CROWD; i++) {
        buffer_printf(&text, "guard g%d pace %d,%d %d,%d\n", i, i % 2 * 7, i / 2, 7 - i % 2 * 7,
                      i / 4);
    }
    Sim *sim = sim_of(arena, buffer_text(&text).chars);
    int crossings[MOST_GUARDS] = {0};
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
        for (int i = 0; i < CROWD; i++) {
            const bool east = sim->state->guards[i].position.x > 4 * FIXED_ONE;
            crossings[i] += east != ((i + crossings[i]) % 2 == 1);
        }
    }
    for (int i = 0; i < CROWD; i++) {
        assert_true(crossings[i] >= 6);
    }
}

TEST(guards_who_are_called_to_one_place_stand_apart_and_then_go_back_to_their_posts) {
    Sim *sim =
        sim_of(arena, YARD "guard A at 0,0 face s\nguard B at 0,4 face n\nguard C at 8,0 face w");
    const Guard *guards = sim->state->guards;
    const Guard posts[] = {guards[0], guards[1], guards[2]};
    for (int i = 0; i < COUNT_OF(posts); i++) {
        guard_tell(sim, i, point_at(4, 1.7), NOISE_SHOUT);
    }
    sim_pass_time(sim, 2 * TICKS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(posts); i++) {
        assert_true(point_within(guards[i].position, point_at(4, 1.7), FIXED_ONE));
        assert_false(
            point_within(guards[i].position, guards[(i + 1) % 3].position, FIXED_MILLI(250)));
    }
    sim_pass_time(sim, 40 * TICKS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(posts); i++) {
        assert_true(point_within(guards[i].position, posts[i].position, 2 * BODY_SLOP));
        assert_true(guards[i].facing == posts[i].facing && guards[i].wary);
    }
}

TEST(chasers_who_cannot_reach_the_player_do_not_stand_on_one_spot) {
    Sim *sim =
        sim_of(arena, "map\n. . . . .\n. . . . .\n. . . . .\n- - - - -\n. . .@ . .>\nend\n"
                      "guard A at 0,0 face se\nguard B at 2,0 face s\nguard C at 4,0 face sw");
    for (int tick = 0; tick < 600; tick++) {
        sim_step(sim, (Command){0});
    }
    const Guard *guards = sim->state->guards;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(guards[i].mood, MOOD_CHASING);
        assert_false(
            point_within(guards[i].position, guards[(i + 1) % 3].position, FIXED_MILLI(250)));
    }
}

TEST(a_guard_who_clambered_over_two_walls_goes_back_over_both_to_its_post) {
    Sim *sim =
        sim_of_file(arena, "nightjar level 2\nmap\n. . . . . .@ .>\nend\nguard A at 0,0 face e\n"
                           "wall low (1.5 -1) (1.5 1)\nwall low (3 -1) (3 1)");
    const Guard *guard = &sim->state->guards[0];
    while (guard->position.x < 4 * FIXED_ONE && sim->state->tick < 10 * TICKS_PER_SECOND) {
        sim_step(sim, (Command){0});
    }
    assert_int_equal(guard->clambered_count, 2);
    sim_pass_time(sim, 40 * TICKS_PER_SECOND);
    assert_true(point_within(guard->position, point_at(0, 0), 2 * BODY_SLOP));
    assert_int_equal(guard->clambered_count, 0);
}

TEST(of_two_chasers_with_no_way_only_one_holds_the_exit_and_it_is_all_one_sighting) {
    Sim *sim = sim_of_file(
        arena, "nightjar level 2\nmap\n.> . . . .\n. . . . .\n- - - - -\n. . .@ . .\nend\n"
               "guard A at 2,0 face s\nguard B at 4,0 face sw");
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
    }
    const Guard *guards = sim->state->guards;
    const int holder = guards[1].task == TASK_CUT_OFF;
    assert_int_equal(guards[holder].task, TASK_CUT_OFF);
    assert_true(point_within(guards[holder].position, point_at(0, 0), FIXED_HALF));
    assert_int_equal(guards[1 - holder].task, TASK_SEARCH);
    assert_int_equal(sim->state->times_seen, 1);
}

TEST(a_guard_who_clambers_and_then_runs_through_a_tight_gap_finds_the_way_back) {
    Sim *sim = sim_of_file(arena, "nightjar level 2\nmap\n. . . . . . . . . . . .>\n. . . . . . . "
                                  ". . . . .\n. . . . . .@ . . . . . .\nend\n"
                                  "wall low (3.5 -1) (3.5 5)\nwall (6.3 -1) (6.3 0.85)\nwall (6.3 "
                                  "1.35) (6.3 5)\nguard A at 1,2 face e");
    const Guard *guard = &sim->state->guards[0];
    sim->state->player.position = point_at(5, 1.1);
    while (guard->position.x < 8 * FIXED_ONE && sim->state->tick < 10 * TICKS_PER_SECOND) {
        sim_step(sim, (Command){GAIT_RUN, .moving = guard->position.x > FIXED_MILLI(3700),
                                .degrees = 90});
    }
    assert_true(guard->position.x >= 8 * FIXED_ONE);
    sim_pass_time(sim, 60 * TICKS_PER_SECOND);
    assert_true(point_within(guard->position, hex_centre((Cell){1, 2}), 2 * BODY_SLOP));
}

TEST(a_wide_exit_out_of_reach_does_not_hide_one_that_a_guard_can_hold) {
    Sim *sim =
        sim_of_file(arena, "nightjar level 2\nmap\n.> . . . . .@ .> .>\n. . . . . .> .> .>\nend\n"
                           "window (4.5 -1) (4.5 5)\nguard A at 2,0 face e");
    for (int tick = 0; tick < 9 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
    }
    assert_true(point_within(sim->state->guards[0].position, point_at(0, 0), FIXED_HALF));
}

TEST(a_guard_goes_back_over_a_low_wall_to_hold_the_exit) {
    Sim *sim =
        sim_of_file(arena, "nightjar level 2\nmap\n.> . . . . .@ .\nend\nguard A at 1,0 face e\n"
                           "wall low (2.5 -1) (2.5 1)\nwindow (4.5 -1) (4.5 1)");
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
    }
    assert_int_equal(sim->state->guards[0].task, TASK_CUT_OFF);
    assert_true(point_within(sim->state->guards[0].position, point_at(0, 0), FIXED_HALF));
}

TEST(one_hue_and_cry_counts_as_being_seen_once) {
    Sim *sim = sim_of(arena, "map\n. . . .@ . . .>\nend\nguard A at 0,0 face e\nguard B at 5,0 "
                             "face w\nset guard.chase 0");
    for (int tick = 0; tick < 300; tick++) {
        sim_step(sim, (Command){0});
    }
    assert_true(sim->state->guards[0].mood == MOOD_CHASING &&
                sim->state->guards[1].mood == MOOD_CHASING);
    assert_int_equal(sim->state->times_seen, 1);
}

SUITE(CASE(in_random_play_no_guard_stays_stuck),
      CASE(left_alone_every_guard_returns_to_calm_and_to_its_round),
      CASE(guards_act_the_same_wherever_a_player_is_whom_they_cannot_perceive),
      CASE(under_rules_2_no_stand_off_lasts),
      CASE(a_guard_crosses_no_wall_but_a_low_one_and_that_only_by_clambering),
      CASE(nobody_is_caught_without_a_warning),
      CASE(a_patrol_shows_each_sharp_turn_half_a_second_before_making_it),
      CASE(a_wait_lasts_as_long_as_it_says), CASE(guards_pass_each_other_and_walk_round_a_sentry),
      CASE(a_guard_opens_a_door_whose_end_it_would_only_brush),
      CASE(a_guard_who_runs_through_a_tight_gap_finds_the_way_back),
      CASE(a_guard_finds_its_way_out_of_a_sharp_corner), CASE(a_crowd_never_jams_in_a_doorway),
      CASE(guards_who_are_called_to_one_place_stand_apart_and_then_go_back_to_their_posts),
      CASE(chasers_who_cannot_reach_the_player_do_not_stand_on_one_spot),
      CASE(a_guard_who_clambered_over_two_walls_goes_back_over_both_to_its_post),
      CASE(of_two_chasers_with_no_way_only_one_holds_the_exit_and_it_is_all_one_sighting),
      CASE(a_guard_who_clambers_and_then_runs_through_a_tight_gap_finds_the_way_back),
      CASE(a_wide_exit_out_of_reach_does_not_hide_one_that_a_guard_can_hold),
      CASE(a_guard_goes_back_over_a_low_wall_to_hold_the_exit),
      CASE(one_hue_and_cry_counts_as_being_seen_once))
