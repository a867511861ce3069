// How guards and their lights are drawn.
#include "tests/support.h"

#include "game/view/figure.h"
#include "tests/view/shot.h"

#define LANE "nightjar level 2\nmap\n. . . . . . . .\n.@ . . . . . . .>\n. . . . . . . .\nend\n"

TEST(a_carried_light_moves_between_ticks_with_its_bearer) {
    Sim *sim = sim_of_file(arena, LANE "guard Bo as lantern pace 3,1 7,1\n");
    sim_pass_time(sim, TICKS_PER_SECOND);
    State *before = state_new(arena, sim->stage);
    state_copy(sim->stage, before, sim->state);
    sim_pass_time(sim, 1);
    const Vec from = vec_of(before->guards[0].position);
    const Vec to = vec_of(sim->state->guards[0].position);
    assert_true(to.x > from.x + 0.01);
    const Shot shot = shot_open(arena, sim);
    shoot(&shot, (TickBlend){before, sim->state, 0.25});
    assert_int_equal(shot.scene->list.lights.count, 1);
    const Vec centre =
        camera_to_world(&shot.scene->camera, shot.scene->list.lights.items[0].centre);
    assert_near(vec_distance(centre, vec_mix(from, to, 0.25)), 0, 1e-6);
    scene_close(shot.scene);
}

static double redness_behind_a_wall(Arena *arena, const char *kind) {
    const Sim *sim = sim_of_file(
        arena, arena_printf(arena, LANE "wall (2 -1) (2 3)\nguard Bo as %s at 5,1 face e\n", kind));
    const Shot shot = shot_open(arena, sim);
    shoot(&shot, (TickBlend){sim->state, sim->state, 0});
    assert_near(shot.scene->guards[0].presence, 0, 0);
    const Vec pixel = camera_to_pixels(&shot.scene->camera, (Vec){4, 1});
    scene_close(shot.scene);
    return colour_of(image_row(&shot.picture, (int)pixel.y)[(int)pixel.x]).r;
}

TEST(the_light_of_a_hidden_bearer_still_shows) {
    assert_true(redness_behind_a_wall(arena, "lantern") >
                redness_behind_a_wall(arena, "watchman") + 8);
}

TEST(every_kind_of_guard_has_a_figure_of_its_own_that_can_carry_a_light) {
    for (int kind = 0; kind < GUARD_KIND_COUNT; kind++) {
        if (!GUARD_COSTUMES[kind].dress || !GUARD_COSTUMES[kind].carriage.postures ||
            GUARD_COSTUMES[kind].shadow <= 0) {
            fail_msg("a %s has no figure: add one to game/view/costumes.c",
                     GUARD_TYPES[kind].keyword);
        }
        for (int other = 0; other < kind; other++) {
            assert_true(GUARD_COSTUMES[kind].dress != GUARD_COSTUMES[other].dress);
        }
        const Figure figure = {
            &(Actor){.has_light = true}, GUARD_COSTUMES[kind], {500, 500}, 100, 0};
        assert_true(vec_distance(figure_flame(figure), figure.feet) < figure.scale);
    }
}

TEST(a_guard_who_clambers_rises_smoothly_over_the_wall_and_comes_down) {
    Sim *sim = sim_of_file(arena, LANE "wall low (2.5 -1) (2.5 3)\nguard Ada at 4,1 face w\n");
    Actor actor = {0};
    double on_the_wall = 0;
    while (sim->state->outcome == OUTCOME_PLAYING && sim->state->tick < 20 * TICKS_PER_SECOND) {
        const double last = actor.hop;
        sim_step(sim, (Command){0});
        actor_follow_guard(&actor, sim->stage->guard_tunings,
                           (TickBlend){sim->state, sim->state, 0}, 0, TICK_SECONDS);
        assert_near(actor.hop, last, 0.04);
        on_the_wall = fabs(actor.position.x - 2.5) < 0.02 ? actor.hop : on_the_wall;
    }
    assert_int_equal(sim->state->outcome, OUTCOME_CAUGHT);
    assert_true(on_the_wall > BLOCK_TYPES[BLOCK_LOW_WALL].top);
    assert_near(actor.hop, 0, 0);
    assert_near(actor.moods[MOOD_CHASING], 1, 0.01);
}

SUITE(CASE(a_carried_light_moves_between_ticks_with_its_bearer),
      CASE(the_light_of_a_hidden_bearer_still_shows),
      CASE(every_kind_of_guard_has_a_figure_of_its_own_that_can_carry_a_light),
      CASE(a_guard_who_clambers_rises_smoothly_over_the_wall_and_comes_down))
