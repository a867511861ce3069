// What holds of every kind of guard and every tool, in seeded random play.
#include "tests/support.h"

#include "game/sim/doors.h"
#include "game/sim/hiding.h"
#include "game/sim/sleep.h"
#include "game/sim/smoke.h"

enum { SEEDS = 90, PLAY_TICKS = 2500 };

// Gives each tick of each seed to `check`, with the state before it. A run that ends starts again.
static void play(Arena *arena, void (*check)(const Sim *sim, const State *before, int tally[]),
                 int tally[]) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = sim_of_file(arena, random_cast_file(arena, seed));
        State *before = state_new(arena, sim->stage);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            if (sim->state->outcome != OUTCOME_PLAYING) {
                sim_restart(sim);
            }
            state_copy(sim->stage, before, sim->state);
            random_command_for(sim->stage->level, &rng, &command);
            sim_step(sim, command);
            check(sim, before, tally);
        }
    }
}

// Worked out apart from the simulation: whether a line passes well inside every side of a cloud.
static bool passes_through(const Cloud *cloud, Point from, Point to) {
    Point corners[CLOUD_CORNERS];
    const Polygon outline = cloud_outline(cloud, corners);
    const Wall line = wall_between(from, to, 0);
    const Fixed miss = line.length > 0 ? point_length(wall_offset_to(&line, cloud->centre))
                                       : point_distance(from, cloud->centre);
    return cloud->ticks_left > 0 && miss < polygon_distance(outline, cloud->centre) - BODY_SLOP;
}

// Whether one wall parts them, with no end near enough to go round within `reach`.
static bool is_walled_off(const Sim *sim, Point nose, Point player, Fixed reach) {
    WallCursor cursor = walls_along(
        &sim->stage->walls, state_filter(sim->stage, sim->state, LAYER_BODY), nose, player, 0);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door == NO_DOOR && wall_touches(wall, nose, player) &&
            point_distance(nose, wall->a) + point_distance(wall->a, player) > reach &&
            point_distance(nose, wall->b) + point_distance(wall->b, player) > reach) {
            return true;
        }
    }
    return false;
}

enum { SIGHTS, SMELLS, PAST_SMOKE, SENSING_COUNT };

static void check_senses(const Sim *sim, const State *before, int tally[]) {
    const Stage *stage = sim->stage;
    const State *now = sim->state;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Glimpse *glimpse = &sim->perceptions[i].glimpse;
        const bool was_found = glimpse->was_hidden && !glimpse->by_smell;
        if (!now->guards[i].sees_player || now->outcome == OUTCOME_WON || was_found) {
            continue;
        }
        assert_false(guard_is_down(&before->guards[i]) || before->guards[i].stir_ticks > 0);
        if (glimpse->by_smell) {
            assert_int_equal(stage->level->guards.items[i].kind, GUARD_HOUND);
            assert_false(level_terrain_at(stage->level, glimpse->target)->wet);
            assert_false(
                is_walled_off(sim, glimpse->eye, glimpse->target, stage->guard_tunings[i].smell));
        } else {
            assert_false(glimpse->was_hidden);
        }
        const bool touches = !glimpse->by_smell && point_within(glimpse->eye, glimpse->target,
                                                                stage->guard_tunings[i].radius +
                                                                    stage->tuning.player_radius);
        for (int cloud = 0; cloud < MOST_CLOUDS && !touches; cloud++) {
            assert_false(passes_through(&now->clouds[cloud], glimpse->eye, glimpse->target));
            tally[PAST_SMOKE] += cloud_has_burst(&now->clouds[cloud]);
        }
        tally[glimpse->by_smell ? SMELLS : SIGHTS]++;
    }
}

TEST(nobody_is_sensed_through_what_blocks_that_sense) {
    int tally[SENSING_COUNT] = {0};
    play(arena, check_senses, tally);
    assert_true(tally[SIGHTS] > 10000 && tally[SMELLS] > 1000 && tally[PAST_SMOKE] > 500);
}

static void check_parts(const Sim *sim, const State *before, int tasks[]) {
    const Stage *stage = sim->stage;
    const State *now = sim->state;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Guard *guard = &now->guards[i];
        const GuardKind kind = stage->level->guards.items[i].kind;
        const bool has_moved = !point_equal(guard->position, before->guards[i].position);
        const bool has_caught = now->outcome == OUTCOME_CAUGHT && now->caught_by == i;
        assert_false(has_moved && guard_is_down(guard));
        assert_false(has_moved && kind == GUARD_LOOKOUT && guard->task != TASK_ROUND);
        assert_false(has_caught && (kind == GUARD_SERVANT || player_is_hidden(&now->player)));
        tasks[guard->task]++;
    }
    for (int door = 0; door < stage->level->things[THING_DOOR].count; door++) {
        const bool has_opened = state_flag(stage, now, FLAG_DOOR_OPEN, door) &&
                                !state_flag(stage, before, FLAG_DOOR_OPEN, door);
        assert_false(has_opened && door_is_barred(stage, now, door));
    }
    if (player_is_hidden(&before->player) && player_is_hidden(&now->player)) {
        assert_true(point_equal(before->player.position, now->player.position));
    }
}

TEST(each_kind_keeps_to_its_part_and_takes_up_its_tasks) {
    int tasks[TASK_COUNT] = {0};
    play(arena, check_parts, tasks);
    for (Task task = TASK_SLEEP; task < TASK_COUNT; task++) {
        if (tasks[task] == 0) {
            fail_msg("no guard ever took up '%s'", TASK_NAMES[task]);
        }
    }
}

// So nothing outside the state, such as a cache, carries over a rewind.
TEST(a_run_goes_on_from_a_snapshot_as_it_first_did) {
    enum { BURST_TICKS = 100 };
    for (uint32_t seed = 0; seed < SEEDS / 3; seed++) {
        Sim *sim = sim_of_file(arena, random_cast_file(arena, seed));
        Sim *rewound = sim_new(arena, sim->stage);
        Rng rng = {seed};
        Command command = {0};
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            if (tick % BURST_TICKS == 0) {
                sim_restart(rewound);
                sim_step(rewound, command);
                sim->state->outcome = OUTCOME_PLAYING;
                state_copy(sim->stage, rewound->state, sim->state);
            }
            random_command_for(sim->stage->level, &rng, &command);
            sim_step(sim, command);
            sim_step(rewound, command);
            const StateHash hashes[] = {state_hash(sim->stage, sim->state),
                                        state_hash(sim->stage, rewound->state)};
            assert_memory_equal(&hashes[0], &hashes[1], sizeof(StateHash));
        }
    }
}

TEST(a_crowd_that_answers_a_bell_leaves_room_to_tell_of_the_alarm) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nmap\n.@ . . . . .>\nend\nloot gold @\nbell 2,0 name b\n"
                         "when taken gold then ring b\nwhen alarm then say Thief!\n");
    for (int i = 0; i < 2 * MOST_EVENTS; i++) {
        buffer_printf(&text, "guard g%d at 4,0 face e\n", i);
    }
    Sim *sim = sim_of_file(arena, buffer_text(&text).chars);
    sim_step(sim, (Command){0});
    int fired = 0;
    for (int i = 0; i < sim->event_count; i++) {
        fired += sim->events[i].kind == EVENT_TRIGGER_FIRED;
    }
    assert_int_equal(fired, 2);
}

TEST(a_hiding_place_is_a_risk_only_while_it_is_watched_or_has_yet_to_be_searched) {
    Sim *sim = sim_of_file(
        arena, "nightjar level 2\nmap\n. . . . . . . . . . . .>\n. . . . .@ . . . . . . .\nend\n"
               "guard A at 0,1 face e\nprop barrel 5,0\nprop barrel 9,0");
    while (sim->state->times_seen == 0) {
        sim_step(sim, (Command){0});
    }
    assert_int_equal(hiding_risk(sim->stage, sim->state, 0), HIDING_WATCHED);
    assert_int_equal(hiding_risk(sim->stage, sim->state, 1), HIDING_SAFE);
    sim_pass_time(sim, 2 * TICKS_PER_SECOND);
    assert_int_equal(hiding_risk(sim->stage, sim->state, 0), HIDING_SEARCHED);
    sim_pass_time(sim, 8 * TICKS_PER_SECOND);
    assert_int_equal(sim->state->guards[0].task, TASK_SEARCH);
    assert_int_equal(hiding_risk(sim->stage, sim->state, 0), HIDING_SAFE);
}

#define LANE                                                                                       \
    "nightjar level 2\nmap\n. . . . . . . . . . . .>\n. . . . . . . . . . . .\n. . . . . . . . . " \
    ". . .\nend\n"

static int count_noises(Sim *sim, NoiseKind kind, Ticks ticks) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        sim_step(sim, (Command){0});
        for (int i = 0; i < sim->event_count; i++) {
            count += sim->events[i].kind == EVENT_NOISE && sim->events[i].noise.kind == kind;
        }
    }
    return count;
}

TEST(two_lookouts_report_two_bodies_now_and_then_and_not_without_end) {
    Sim *sim = sim_of_file(
        arena, LANE
        "start 11,2\nwall (10 -1) (10 3)\ncoshes 2\nguard A at 6,1 face e\nguard B at 7,1 face e\n"
        "guard L as lookout at 0,1 face e\nguard M as lookout at 1,1 face e");
    sim->state->player.tools[TOOL_COSH] = 0;
    sleep_lay_out(sim, 0);
    sleep_lay_out(sim, 1);
    assert_in_range(count_noises(sim, NOISE_HORN, 30 * TICKS_PER_SECOND), 2, 6);
}

TEST(a_servant_who_keeps_the_thief_in_view_has_seen_them_once) {
    Sim *sim = sim_of_file(arena, LANE "start 2,1\nguard Maud as servant at 5,1 face w");
    assert_true(count_noises(sim, NOISE_SHOUT, 60 * TICKS_PER_SECOND) > 10);
    assert_int_equal(sim->state->times_seen, 1);
}

TEST(a_bell_draws_a_guard_to_itself_and_not_to_the_thief) {
    Sim *sim = sim_of_file(
        arena,
        LANE "start 0,1\nbell 4,1\nguard Ada at 11,1 face e\nguard Maud as servant at 3,1 face w");
    while (sim->state->alarm_tick == 0 && sim->state->tick < 5 * TICKS_PER_SECOND) {
        sim_step(sim, (Command){0});
    }
    assert_int_equal(sim->state->guards[0].task, TASK_RUSH);
    assert_true(point_equal(sim->state->guards[0].last_known, hex_centre((Cell){4, 1})));
}

SUITE(CASE(two_lookouts_report_two_bodies_now_and_then_and_not_without_end),
      CASE(a_servant_who_keeps_the_thief_in_view_has_seen_them_once),
      CASE(a_bell_draws_a_guard_to_itself_and_not_to_the_thief),
      CASE(a_hiding_place_is_a_risk_only_while_it_is_watched_or_has_yet_to_be_searched),
      CASE(a_crowd_that_answers_a_bell_leaves_room_to_tell_of_the_alarm),
      CASE(nobody_is_sensed_through_what_blocks_that_sense),
      CASE(each_kind_keeps_to_its_part_and_takes_up_its_tasks),
      CASE(a_run_goes_on_from_a_snapshot_as_it_first_did))
