// What is shown of a tool or a hiding place beforehand, against what then happens.
#include "tests/view/shot.h"

#include "game/hud/observations.h"
#include "game/sim/hiding.h"
#include "game/sim/tool_use.h"
#include "game/sim/use.h"
#include "game/view/cones.h"

enum { SPOTS = 40 };

// One of SPOTS by SPOTS that cover a square of side 4.
static Vec spot_round(Vec centre, int index) {
    const int row = index / SPOTS;
    return vec_along(vec_sub(centre, (Vec){1.953, 1.951}), (Vec){index % SPOTS, row}, 4.0 / SPOTS);
}

TEST(the_cloud_that_is_shown_is_the_one_that_forms) {
    Sim *sim = sim_of_file(arena, FIELD "smoke 1\nwall (5 2) (5 6)\n");
    const Shot shot = shot_open(arena, sim);
    const Point aim = point_at(8, 3.5);
    shot.scene->preview = (ToolPreview){true, TOOL_SMOKE, aim};
    shoot_now(&shot, sim);
    sim_step(sim, (Command){.act = ACT_SMOKE, .aim = aim});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){0});
    }
    int covered = 0;
    for (int i = 0; i < SPOTS * SPOTS; i++) {
        const Vec place = spot_round((Vec){5, 3.5}, i);
        const bool is_covered = smoke_covers(sim->stage, sim->state, vec_to_point(place));
        assert_int_equal(is_filled(shot.scene, place), is_covered);
        covered += is_covered;
    }
    assert_in_range(covered, 200, 500);
    sim->state->clouds[0] = (Cloud){0};
    shoot_now(&shot, sim);
    assert_false(is_filled(shot.scene, (Vec){4.5, 3.5})); // there is none left
    scene_close(shot.scene);
}

TEST(those_marked_are_those_who_then_heed_the_whistle) {
    Sim *sim =
        sim_of_file(arena, FIELD "whistle\nwall (2.5 0) (2.5 2.5)\nguard Near at (4 4) face e\n"
                                 "guard Far at (6 3) face e\nguard Walled at (3 0.3) face e\n"
                                 "guard Hawk as lookout at (2 5) face e\n");
    const Shot shot = shot_open(arena, sim);
    shot.scene->preview = (ToolPreview){true, .tool = TOOL_WHISTLE};
    shoot_now(&shot, sim);
    sim_step(sim, (Command){.act = ACT_WHISTLE});
    int heeding = 0;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const bool heeds = sim->state->guards[i].task != TASK_ROUND;
        assert_int_equal(noise_rings_would_hear(shot.scene->rings, i), heeds);
        heeding += heeds;
    }
    assert_int_equal(heeding, 1);
    scene_close(shot.scene);
}

// Counts the spots round the first guard from which the cosh, or else `use`, would work on it.
static int check_ground_behind(Arena *arena, const char *statements, bool with_cosh) {
    const Sim *sim =
        sim_of_file(arena, arena_printf(arena, FIELD "wall (2.7 2) (2.7 3.2)\n%s\n", statements));
    const Shot shot = shot_open(arena, sim);
    shot.scene->preview = (ToolPreview){with_cosh, .tool = TOOL_COSH};
    shoot_now(&shot, sim);
    int working = 0;
    int wrong = 0;
    for (int i = 0; i < SPOTS * SPOTS; i++) {
        const Vec place = spot_round(vec_of(sim->state->guards[0].position), i);
        sim->state->player.position = vec_to_point(place);
        const bool works =
            with_cosh ? tool_available(sim->stage, sim->state, TOOL_COSH).refusal == REFUSAL_NONE
                      : use_available(sim->stage, sim->state).kind == USE_POCKET;
        working += works;
        wrong += works != is_filled(shot.scene, place);
    }
    assert_in_range(wrong, 0, working / 25);
    scene_close(shot.scene);
    return working;
}

TEST(the_ground_behind_a_guard_is_where_a_cosh_or_a_pocket_works) {
    const int behind = check_ground_behind(arena, "coshes 1\nguard Bo at (3.3 3.6) face e", true);
    assert_true(behind > 100);
    assert_true(check_ground_behind(arena, "coshes 1\nguard Bo at (3.3 3.6) face e asleep", true) >
                2 * behind);
    assert_int_equal(
        check_ground_behind(arena, "guard Bo at (3.3 3.6) face e\nloot purse on Bo", false),
        behind);
    assert_int_equal(check_ground_behind(arena, "coshes 1\nguard Bo at (3.3 3.6) face e", false),
                     0);
}

#define HAY FIELD "prop haystack (1.9 3.5)\nprop barrel (5 6)\nguard Bo at 11,0 face e\n"

TEST(the_view_narrows_by_degrees_in_a_hiding_place) {
    Sim *sim = sim_of_file(arena, HAY);
    const Shot shot = shot_open(arena, sim);
    const double *range = &shot.scene->player_fan->query.range;
    shoot_now(&shot, sim);
    assert_near(*range, real_of(sim->stage->tuning.player_sight), 0);
    sim_step(sim, (Command){.act = ACT_USE});
    assert_true(player_is_hidden(&sim->state->player));
    for (int frame = 0; frame < 2 * TICKS_PER_SECOND; frame++) {
        const double last = *range;
        scene_advance(shot.scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0},
                      TICK_SECONDS);
        assert_near(*range, last - 0.5, 0.5);
    }
    assert_near(*range, real_of(sim->stage->tuning.hidden_sight), 0.01);
    scene_close(shot.scene);
}

// What the player's fan covers, from the hiding place that is nearest to the start.
static Shot shot_from_hiding(Arena *arena, Sim *sim) {
    const Shot shot = shot_open(arena, sim);
    sim_step(sim, (Command){.act = ACT_USE});
    assert_true(player_is_hidden(&sim->state->player));
    shoot_now(&shot, sim);
    return shot;
}

TEST(from_a_hiding_place_the_player_sees_as_if_only_that_prop_were_gone) {
    static const char *const PLACES[] = {"prop haystack (1.9 3.5)",
                                         "prop wardrobe (1.8 3.5) face w"};
    static const char *const OTHERS[] = {"", "wall (2.06 1) (2.06 6)",
                                         "prop wardrobe (2.32 3.5) face e",
                                         "prop haystack (3.4 4.2)\ndoor (0 2) (2 2)"};
    for (int i = 0; i < COUNT_OF(PLACES) * COUNT_OF(OTHERS); i++) {
        const char *others = OTHERS[i / COUNT_OF(PLACES)];
        Sim *sim = sim_of_file(
            arena, arena_printf(arena, FIELD "%s\n%s\n", PLACES[i % COUNT_OF(PLACES)], others));
        const Shot shot = shot_from_hiding(arena, sim);
        const Walls *without =
            &sim_of_file(arena, arena_printf(arena, FIELD "%s\n", others))->stage->walls;
        Fan *expected = fan_new(arena, without->list.count);
        fan_cast_plain(expected, without, shot.scene->player_fan->query);
        assert_near(fan_area(shot.scene->player_fan), fan_area(expected), 0.01);
        scene_close(shot.scene);
    }
}

TEST(a_guard_behind_the_haystack_is_watched_from_inside_it_but_sees_no_further) {
    Sim *sim = sim_of_file(arena, FIELD "prop haystack (1.9 3.5)\nguard Bo at (3.6 3.5) face w\n");
    const Shot outside = shot_open(arena, sim);
    shoot_now(&outside, sim);
    assert_false(observations_guard_shows(outside.scene, 0));
    const Shot inside = shot_from_hiding(arena, sim);
    assert_true(observations_guard_shows(inside.scene, 0));
    assert_int_equal(inside.scene->list.cones.count, 1);
    const DrawPolygon cone = inside.scene->list.cones.items[0].outline;
    assert_true(drawn_over(inside.scene, cone, (Vec){2.8, 3.5}));
    assert_false(drawn_over(inside.scene, cone, (Vec){0.5, 3.5}));
    scene_close(inside.scene);
    scene_close(outside.scene);
}

TEST(the_view_does_not_go_dark_as_the_player_is_pulled_from_a_haystack) {
    Sim *sim = sim_of_file(arena, HAY);
    sim_step(sim, (Command){.act = ACT_USE});
    sim->state->guards[0].position = point_at(2.9, 3.5);
    sim->state->guards[0].hiding_place = sim->state->player.hiding_place;
    while (hiding_rummage(sim, 0)) {
    }
    assert_false(player_is_hidden(&sim->state->player));
    const Shot shot = shot_open(arena, sim);
    shoot_now(&shot, sim);
    assert_true(fan_area(shot.scene->player_fan) > 20);
    scene_close(shot.scene);
}

TEST(only_a_hiding_place_that_a_search_will_open_is_marked) {
    const Sim *sim = sim_of_file(arena, HAY);
    const Shot shot = shot_open(arena, sim);
    const Colour searched = cones_mood_colour(MOOD_SUSPICIOUS);
    const Colour watched = cones_mood_colour(MOOD_CHASING);
    Guard *guard = sim->state->guards;
    shoot_now(&shot, sim);
    assert_int_equal(count_drawn(shot.scene, DRAW_RING, searched), 0);

    guard->mood = MOOD_SEARCHING;
    guard->task = TASK_SEARCH;
    guard->last_known = point_at(1, 3);
    shoot_now(&shot, sim);
    assert_int_equal(count_drawn(shot.scene, DRAW_RING, searched), 1);
    assert_int_equal(count_drawn(shot.scene, DRAW_RING, watched), 0);

    guard->hiding_place = sim->stage->hiding_places.items[0];
    shoot_now(&shot, sim);
    assert_int_equal(count_drawn(shot.scene, DRAW_RING, searched), 0);
    assert_int_equal(count_drawn(shot.scene, DRAW_RING, watched), 1);
    scene_close(shot.scene);
}

SUITE(CASE(the_cloud_that_is_shown_is_the_one_that_forms),
      CASE(those_marked_are_those_who_then_heed_the_whistle),
      CASE(the_ground_behind_a_guard_is_where_a_cosh_or_a_pocket_works),
      CASE(the_view_narrows_by_degrees_in_a_hiding_place),
      CASE(from_a_hiding_place_the_player_sees_as_if_only_that_prop_were_gone),
      CASE(a_guard_behind_the_haystack_is_watched_from_inside_it_but_sees_no_further),
      CASE(the_view_does_not_go_dark_as_the_player_is_pulled_from_a_haystack),
      CASE(only_a_hiding_place_that_a_search_will_open_is_marked))
