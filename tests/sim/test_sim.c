#include "tests/support.h"

#include "game/sim/movement.h"
#include "game/sim/vision.h"

#define FIELD "map\n. . . . .\n . . . . .\n. . .@ . .\n . . . . .\n. . . . .>\nend\n"

TEST(movement_answers_on_the_next_tick_at_the_same_speed_every_way) {
    static const double SPEEDS[GAIT_COUNT] = {
        [GAIT_WALK] = 2.2, [GAIT_RUN] = 4, [GAIT_CROUCH] = 1.2};
    Sim *sim = sim_of(arena, FIELD);
    for (int i = 0; i < 8 * GAIT_COUNT; i++) {
        sim_restart(sim);
        const Vec start = vec_of(sim->state->player.position);
        sim_step(sim, (Command){(Gait)(i / 8), true, .degrees = i % 8 * 45});
        const Vec expected = vec_polar(radians_of(DEGREES(i % 8 * 45)), SPEEDS[i / 8] / 60);
        assert_near(vec_distance(vec_of(sim->state->player.position), vec_add(start, expected)), 0,
                    1e-4);
    }
}

static int ticks_until_seen(Arena *arena, double distance) {
    Sim *sim =
        sim_of(arena, arena_printf(arena, "map\n.@ . . . . . . .>\nend\nguard A at (%s 0) face w",
                                   number_format(point_at(distance, 0).x, 2).chars));
    while (sim->state->times_seen == 0 && sim->state->tick < 600) {
        sim_step(sim, (Command){0});
    }
    return sim->state->tick;
}

TEST(the_meter_fills_faster_when_near_and_not_at_all_out_of_range) {
    assert_in_range(ticks_until_seen(arena, 0.5), 27, 31);
    assert_in_range(ticks_until_seen(arena, 6.5), 88, 91);
    assert_int_equal(ticks_until_seen(arena, 6.6), 600);
}

TEST(the_order_of_statements_and_the_seed_do_not_change_play) {
    Sim *a = sim_of(arena, FIELD "guard A loop 0,0 4,0\nguard B loop 0,4 3,4\nwall 1,1 1,3\n"
                                 "wall 3,1 3,3\nlamp 2,1\nlamp 2,3\n");
    Sim *b = sim_of(arena, "seed 9\nlamp 2,3\nwall 3,3 3,1\nguard B loop 0,4 3,4\nwall 1,1 1,3\n"
                           "guard A loop 0,0 4,0\nlamp 2,1\n" FIELD);
    Rng rng = {7};
    Command command = {0};
    for (int tick = 0; tick < 600; tick++) {
        random_command(&rng, &command);
        sim_step(a, command);
        sim_step(b, command);
        assert_same_state(a, b);
    }
}

static void assert_moved_lawfully(const Sim *sim, Point from, Point to, Fixed radius) {
    const Body body = movement_body(sim->stage, sim->state, radius);
    assert_false(map_terrain(&sim->stage->level->map, hex_at(to))->solid);
    if (walls_sweep_clear(body.walls, body.filter, from, from, radius - 2 * BODY_SLOP)) {
        assert_true(walls_line_clear(body.walls, body.filter, from, to));
        assert_true(walls_sweep_clear(body.walls, body.filter, to, to, radius - 2 * BODY_SLOP));
    }
}

static void assert_leapt_lawfully(const Sim *sim, Point from, Point to) {
    const Body body = movement_body(sim->stage, sim->state, sim->stage->tuning.player_radius);
    const Map *map = &sim->stage->level->map;
    assert_false(map_terrain(map, hex_at(to))->solid);
    assert_true(walls_sweep_clear(body.walls, body.filter, to, to, body.radius - 2 * BODY_SLOP));
    assert_in_range(map_height_at(map, from) - map_height_at(map, to) + 1, 0, CLIFF_HEIGHT + 1);
    WallCursor cursor = walls_along(body.walls, body.filter, from, to, 0);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        assert_true(!wall_touches(wall, from, to) || wall->layers & (MARK_LOW_WALL | MARK_LEDGE));
    }
}

// It checks how each guard has moved, too.
static int count_lawful_sightings(const Sim *sim, const State *before) {
    const Stage *stage = sim->stage;
    const State *now = sim->state;
    const Point player = now->player.position;
    int sightings = 0;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Point eye = before->guards[i].position;
        if (before->guards[i].clamber_ticks == 0) {
            assert_moved_lawfully(sim, eye, now->guards[i].position,
                                  stage->guard_tunings[i].radius);
        }
        const Glimpse *glimpse = &sim->perceptions[i].glimpse;
        if (now->guards[i].meter > before->guards[i].meter && !glimpse->by_smell &&
            !glimpse->was_hidden) {
            const WallFilter filter = vision_filter(stage, now, eye, SIGHT_OPEN);
            assert_true(walls_line_clear(&stage->walls, filter, eye, player));
            sightings++;
        }
    }
    return sightings;
}

TEST(in_random_play_nobody_enters_a_wall_or_is_seen_through_one) {
    int sightings = 0;
    int leaps = 0;
    for (uint32_t seed = 100; seed < 170; seed++) {
        Sim *sim = seed < 140 ? sim_of(arena, random_level_text(arena, seed))
                              : sim_of_file(arena, random_cast_file(arena, seed));
        const Stage *stage = sim->stage;
        const State *now = sim->state;
        State *before = state_new(arena, stage);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < 2000; tick++) {
            if (now->outcome != OUTCOME_PLAYING) {
                sim_restart(sim);
            }
            state_copy(stage, before, now);
            random_command_for(stage->level, &rng, &command);
            sim_step(sim, command);
            const Point player = now->player.position;
            const bool is_pulled_out = now->player.animation == ANIMATION_EMERGE &&
                                       now->player.animation_tick == now->tick;
            const bool leapt =
                now->player.recovery_ticks > before->player.recovery_ticks && !is_pulled_out;
            if (leapt) {
                assert_leapt_lawfully(sim, now->player.leapt_from, player);
                leaps++;
            }
            assert_moved_lawfully(sim, before->player.position,
                                  leapt ? now->player.leapt_from : player,
                                  stage->tuning.player_radius);
            sightings += count_lawful_sightings(sim, before);
        }
    }
    assert_true(sightings > 1000 && leaps > 20);
}

TEST(holding_one_direction_comes_to_rest_and_does_not_jitter) {
    for (uint32_t seed = 0; seed < 80; seed++) {
        const char *tuning = "set guard.range 0\nset guard.patrol 0\nset water.speed 1";
        Sim *sim =
            sim_of(arena, arena_printf(arena, "%s%s", random_level_text(arena, seed), tuning));
        const Command command = {GAIT_RUN, true, .degrees = (int)(seed % 8) * 45};
        for (int tick = 0; tick < 900; tick++) {
            sim_step(sim, command);
        }
        const Point rest = sim->state->player.position;
        for (int tick = 0; tick < 10; tick++) {
            sim_step(sim, command);
            assert_near(real_of(point_distance(sim->state->player.position, rest)), 0, 0.005);
        }
    }
}

TEST(a_guard_put_on_any_corner_stands_on_open_ground_and_walks_its_round) {
    static const char *const PLACES[] = {"2,0:n",  "0,2:sw", "4,3:se", "1,4:s",  "3,2:n",
                                         "3,2:ne", "3,2:se", "3,2:s",  "3,2:sw", "3,2:nw"};
    const char *map =
        "map\n.@ . . . .\n . . . . .\n. . . # .\n . . . . .\n. . . . .>\nend\nset guard.range 0";
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Sim *sim = sim_of(arena, arena_printf(arena, "%s\nguard A pace %s 1,2", map, PLACES[i]));
        const Point ends[] = {point_at(1, sqrt(3)), sim->state->guards[0].position};
        assert_false(map_terrain(&sim->stage->level->map, hex_at(ends[1]))->solid);
        int arrivals = 0;
        for (int tick = 0; tick < 1200; tick++) {
            sim_step(sim, (Command){0});
            arrivals +=
                point_within(sim->state->guards[0].position, ends[arrivals % 2], FIXED_MILLI(20));
        }
        assert_true(arrivals >= 3);
    }
}

static bool patrol_arrives(Sim *sim, int seconds) {
    const Point goal = sim->stage->level->guards.items[0].round.stops.items[1].position;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
        if (point_within(sim->state->guards[0].position, goal, FIXED_MILLI(20))) {
            return true;
        }
    }
    return false;
}

TEST(a_patrol_goes_through_a_gap_or_round_it_but_never_jams_in_it) {
    for (int half_gap = 1940; half_gap <= 2020; half_gap += 4) {
        const char *walls =
            arena_printf(arena, "wall (2.5 -1) (2.5 0.%d)\nwall (2.5 1.%d) (2.5 2.6)",
                         10000 - half_gap, half_gap);
        const char *map = "map\n.@ . . . .\n . . . . .\n. . . . .\n . . . . .\n. . . . .>\nend";
        assert_true(patrol_arrives(
            sim_of(arena, arena_printf(arena, "%s\n%s\nset guard.range 0\nguard A pace (1 1) (4 1)",
                                       map, walls)),
            20));
    }
}

TEST(a_patrol_finds_the_long_way_round_on_a_large_map) {
    enum { SIZE = 130 };
    Buffer text = {.arena = arena};
    buffer_printf(
        &text, "wall (65 -1) (65 110)\nguard A pace 63,1 67,1\nset guard.patrol 30\nmap\n.@ .> ");
    for (int i = 2; i < SIZE * SIZE; i++) {
        buffer_printf(&text, ".%c", (i + 1) % SIZE ? ' ' : '\n');
    }
    assert_true(
        patrol_arrives(sim_of(arena, arena_printf(arena, "%send", buffer_text(&text).chars)), 20));
}

// Guard A paces toward a stop behind a locked door, and all the others stand out of its way.
static Sim *locked_out_among(Arena *arena, int guards, Budget *budget) {
    enum { SIZE = 30 };
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n.@ .> ");
    for (int i = 2; i < SIZE * SIZE; i++) {
        buffer_printf(&text, ".%c", (i + 1) % SIZE ? ' ' : '\n');
    }
    buffer_printf(&text,
                  "end\ndoor (2.25 -1) (2.25 30) locked k\nkey k 0,0\nguard A pace 4,0 1,0\n");
    for (int i = 1; i < guards; i++) {
        buffer_printf(&text, "guard g%d at 9,9 face s\n", i);
    }
    const Level *level = level_of(arena, buffer_text(&text).chars);
    return sim_new_with_budget(arena, stage_build(arena, level, &level->rules), budget);
}

TEST(a_search_that_finds_no_way_is_not_made_again_until_a_door_is_unlocked) {
    Budget budget = {0};
    Sim *sim = locked_out_among(arena, 1, &budget);
    State *locked = state_new(arena, sim->stage);
    sim_pass_time(sim, 20 * TICKS_PER_SECOND);
    const int64_t first_laps = budget.work;
    sim_pass_time(sim, 60 * TICKS_PER_SECOND);
    assert_true(first_laps > 0 && budget.work == first_laps);

    state_copy(sim->stage, locked, sim->state);
    const Point from = point_at(1, 0);
    for (int i = 0; i < 4; i++) {
        state_set_flag(sim->stage, locked, FLAG_DOOR_UNLOCKED, 0, i % 2);
        assert_int_equal(
            route_cache_find(sim->routes, locked, 0, from, point_at(4, 0), &(int){999}).is_way,
            i % 2);
    }
}

static Ticks ticks_for_a_lap(Sim *sim) {
    while (sim->state->guards[0].stop == 0) {
        sim_pass_time(sim, 1);
    }
    while (sim->state->guards[0].stop == 1) {
        sim_pass_time(sim, 1);
    }
    return sim->state->tick;
}

TEST(one_guard_among_very_many_waits_for_its_share_of_the_searching) {
    const Ticks alone = ticks_for_a_lap(locked_out_among(arena, 1, NULL));
    assert_int_equal(ticks_for_a_lap(locked_out_among(arena, 12, NULL)), alone);
    // Its side of the door has 3,300 nodes, and its share is 20 a tick. It walks for some of that.
    assert_in_range(ticks_for_a_lap(locked_out_among(arena, LEVEL_GUARD_LIMIT, NULL)) - alone, 60,
                    165);
}

TEST(a_wall_that_is_given_again_is_kept_once) {
    const Sim *once = sim_of(arena, FIELD "wall 1,1 1,3\nwindow 1,1 1,3\n");
    const Sim *again = sim_of(arena, FIELD "wall 1,1 1,3\nwindow 1,1 1,3\nwall 1,1 1,3\n");
    const Sim *bare = sim_of(arena, FIELD);
    assert_int_equal(again->stage->walls.list.count, once->stage->walls.list.count);
    assert_int_equal(again->stage->walls.list.count, bare->stage->walls.list.count + 2);
}

TEST(the_lamp_that_lights_a_point_is_the_first_that_reaches_it) {
    int lit = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        Rng rng = {seed};
        Buffer text = {.arena = arena};
        buffer_printf(&text, "%s", random_level_text(arena, seed));
        for (int i = 0; i < 8; i++) {
            buffer_printf(&text, "lamp %d,%d:s radius 4\n", i, rng_between(&rng, 0, 10));
        }
        const Sim *sim = sim_of(arena, buffer_text(&text).chars);
        for (int i = 0; i < 2000; i++) {
            const Point point = {i * FIXED_MILLI(7), rng_between(&rng, 0, 10 * FIXED_ONE)};
            int first = NO_LAMP;
            for (int lamp = sim->stage->level->things[THING_LAMP].count - 1; lamp >= 0; lamp--) {
                const Light light = light_of_thing(sim->stage, THING_LAMP, lamp);
                first = light_reaches(sim->stage, sim->state, &light, point) ? lamp : first;
            }
            Light light;
            assert_int_equal(lights_shine_on(sim->stage, sim->state, point, &light),
                             first != NO_LAMP);
            assert_true(
                first == NO_LAMP ||
                point_equal(light.position, sim->stage->things[THING_LAMP][first].position));
            lit += first != NO_LAMP;
        }
    }
    assert_in_range(lit, 2000, 18000);
}

TEST(a_tick_allocates_nothing) {
    Sim *sims[] = {sim_of(arena, random_level_text(arena, 1)),
                   sim_of_file(arena, random_cast_file(arena, 1)),
                   sim_of_file(arena, random_cast_file(arena, 2))};
    Rng rng = {1};
    Command command = {0};
    const long before = allocations_so_far();
    for (int tick = 0; tick < 12000; tick++) {
        Sim *sim = sims[tick % COUNT_OF(sims)];
        random_command_for(sim->stage->level, &rng, &command);
        sim_step(sim, command);
        sim->state->outcome = OUTCOME_PLAYING;
    }
    assert_int_equal(allocations_so_far(), before);
}

TEST(a_patrol_finds_its_way_through_a_door_and_back) {
    Sim *sim =
        sim_of(arena, "map\n.a . . . .b\n . . . . .\n. . . . .\n # # # # #\n.@ . . . .>\nend\n"
                      "wall (2 -1) (2 1)\ndoor (2 1) (2 2.1)\nguard A pace a wait 1s b");
    int arrivals = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
        const Point awaited = point_at(arrivals % 2 ? 0 : 4, 0);
        arrivals += point_within(sim->state->guards[0].position, awaited, FIXED_MILLI(10));
    }
    assert_in_range(arrivals, 4, 6);
    assert_true(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
}

SUITE(CASE(movement_answers_on_the_next_tick_at_the_same_speed_every_way),
      CASE(the_meter_fills_faster_when_near_and_not_at_all_out_of_range),
      CASE(the_order_of_statements_and_the_seed_do_not_change_play),
      CASE(in_random_play_nobody_enters_a_wall_or_is_seen_through_one),
      CASE(holding_one_direction_comes_to_rest_and_does_not_jitter),
      CASE(a_guard_put_on_any_corner_stands_on_open_ground_and_walks_its_round),
      CASE(a_patrol_goes_through_a_gap_or_round_it_but_never_jams_in_it),
      CASE(a_patrol_finds_the_long_way_round_on_a_large_map),
      CASE(a_search_that_finds_no_way_is_not_made_again_until_a_door_is_unlocked),
      CASE(one_guard_among_very_many_waits_for_its_share_of_the_searching),
      CASE(a_wall_that_is_given_again_is_kept_once),
      CASE(the_lamp_that_lights_a_point_is_the_first_that_reaches_it),
      CASE(a_tick_allocates_nothing), CASE(a_patrol_finds_its_way_through_a_door_and_back))
