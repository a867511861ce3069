#include "tests/support.h"

#include "game/view/camera_rig.h"
#include "game/view/figure.h"

#define ROW ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n"
#define ROWS ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW
#define FIELD "nightjar level 2\nmap\n" ROWS ROWS ROWS ROWS "end\nstart (20 17)\nexit 0,0\n"

typedef struct Shoot {
    Sim *sim;
    Camera camera;
    CameraRig rig;
    bool is_calm;
} Shoot;

static Vec thief_of(const Shoot *shoot) {
    return vec_of(shoot->sim->state->player.position);
}

static void follow(Shoot *shoot, double seconds) {
    const Sim *sim = shoot->sim;
    camera_rig_follow(
        &shoot->rig, &shoot->camera,
        (CameraSubject){sim->stage, sim->state, thief_of(shoot), .is_calm = shoot->is_calm},
        seconds);
}

static Shoot shoot_of(Arena *arena, const char *level, int width, int height) {
    Shoot shoot = {sim_of_file(arena, level), .is_calm = false};
    camera_resize(&shoot.camera, width, height);
    follow(&shoot, INFINITY);
    return shoot;
}

static void settle(Shoot *shoot, double seconds) {
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        follow(shoot, TICK_SECONDS);
    }
}

static bool shows_whole(const Shoot *shoot, Point feet) {
    return camera_sees(&shoot->camera, vec_of(feet), 0) &&
           camera_sees(&shoot->camera, vec_sub(vec_of(feet), (Vec){0, FIGURE_HEIGHT}), 0);
}

static bool shows_part(const Shoot *shoot, Point feet) {
    return camera_sees(&shoot->camera, vec_of(feet), 0.1) ||
           camera_sees(&shoot->camera, vec_sub(vec_of(feet), (Vec){0, FIGURE_HEIGHT / 2}), 0.1);
}

TEST(a_lookout_eleven_hexes_off_is_in_the_picture_only_if_it_faces_the_thief) {
    for (int degrees = 0; degrees < 360; degrees += 30) {
        const Vec post = vec_along((Vec){20, 17}, vec_polar(radians_of(DEGREES(degrees)), 1), 11);
        for (int away = 0; away <= 1; away++) {
            const Shoot shoot = shoot_of(
                arena,
                arena_printf(arena, FIELD "guard Hawk as lookout at (%.2f %.2f) face %ddeg\n",
                             post.x, post.y, (degrees + (away ? 0 : 180)) % 360),
                1280, 720);
            assert_true(shows_whole(&shoot, shoot.sim->state->player.position));
            assert_true(away ? vec_distance(shoot.camera.centre, thief_of(&shoot)) < 1e-6
                             : shows_whole(&shoot, shoot.sim->state->guards[0].position));
        }
    }
}

TEST(a_lookout_who_is_not_yet_near_leaves_the_thief_room_to_see_the_way_on) {
    const Shoot shoot =
        shoot_of(arena, FIELD "guard Hawk as lookout at (20 4.4) face s\n", 1280, 720);
    assert_true(shoot.camera.centre.y < thief_of(&shoot).y - 1);
    assert_true(camera_sees(&shoot.camera, vec_add(thief_of(&shoot), (Vec){0, 2.5}), 0));
}

TEST(a_guard_behind_a_wall_does_not_move_the_camera) {
    const char *level = FIELD "guard Ada at (20 10.6) face s\n";
    const Shoot open = shoot_of(arena, level, 1280, 720);
    const Shoot walled =
        shoot_of(arena, arena_printf(arena, "%swall (10 16) (30 16)\n", level), 1280, 720);
    assert_true(open.camera.centre.y < 16);
    assert_near(walled.camera.centre.y, 17, 1e-6);
    assert_int_equal(open.camera.scale, 60);
}

TEST(the_view_draws_back_between_two_lookouts_and_comes_in_long_after) {
    Shoot shoot = shoot_of(
        arena,
        FIELD "guard Ada as lookout at (20 6) face s\nguard Bo as lookout at (20 28) face n\n",
        1280, 720);
    Guard *guards = shoot.sim->state->guards;
    const int wide = shoot.camera.scale;
    assert_true(shows_whole(&shoot, guards[0].position) && shows_whole(&shoot, guards[1].position));
    guards[1].facing = DEGREES(180);
    settle(&shoot, 5);
    assert_int_equal(shoot.camera.scale, wide);
    settle(&shoot, 10);
    assert_true(shoot.camera.scale > wide && shows_whole(&shoot, guards[0].position));
}

TEST(a_look_goes_about_as_far_as_the_thief_sees_and_keeps_the_thief_in_the_picture) {
    for (int i = 0; i < 8; i++) {
        Shoot shoot = shoot_of(arena, FIELD, 1280, 720);
        shoot.rig.look = vec_polar(i * PI / 4, 1);
        settle(&shoot, 1);
        assert_true(camera_sees(&shoot.camera, vec_along(thief_of(&shoot), shoot.rig.look, 11), 0));
        assert_true(shows_whole(&shoot, shoot.sim->state->player.position));
        shoot.rig.look = (Vec){0, 0};
        settle(&shoot, 2);
        assert_true(vec_distance(shoot.camera.centre, thief_of(&shoot)) < 0.01);
    }
}

TEST(with_reduced_motion_a_look_is_a_cut_there_and_back) {
    Shoot shoot = shoot_of(arena, FIELD, 1280, 720);
    shoot.is_calm = true;
    shoot.rig.look = (Vec){0, -1};
    follow(&shoot, TICK_SECONDS);
    const double there = shoot.camera.centre.y;
    settle(&shoot, 1);
    assert_true(there < 12);
    assert_near(shoot.camera.centre.y, there, 1e-6);
    shoot.rig.look = (Vec){0, 0};
    follow(&shoot, TICK_SECONDS);
    assert_near(shoot.camera.centre.y, 17, 1e-6);
}

TEST(a_look_the_other_way_does_not_lose_a_guard_who_is_near) {
    Shoot shoot = shoot_of(arena, FIELD "guard Ada at (20 10.6) face s\n", 1280, 720);
    shoot.rig.look = (Vec){0, 1};
    settle(&shoot, 1);
    assert_true(shows_part(&shoot, shoot.sim->state->guards[0].position));
}

static const char *random_level(Arena *arena, Rng *rng) {
    static const char *const KINDS[] = {"lookout", "watchman", "hound",
                                        "lantern", "watchman", "servant"};
    Buffer text = {.arena = arena};
    buffer_printf(&text, FIELD);
    for (int i = rng_between(rng, 0, 1); i < COUNT_OF(KINDS); i++) {
        buffer_printf(&text, "guard G%d as %s loop", i, KINDS[i]);
        const int col = rng_between(rng, 10, 30);
        const int row = rng_between(rng, 6, 32);
        for (int stop = 0; stop < 3; stop++) {
            const int roam = i == 0 ? 0 : 5;
            const int east = rng_between(rng, -roam, roam);
            const int south = rng_between(rng, -roam, roam);
            buffer_printf(&text, " %d,%d wait 2s face %ddeg", col + east, row + south,
                          rng_between(rng, 0, 359));
        }
        buffer_printf(&text, "\n");
    }
    for (int i = 0; i < 6; i++) {
        const int x = rng_between(rng, 8, 30);
        buffer_printf(&text, "wall (%d %.1f) (%d %.1f)\n", x, 7.4 + 3.46 * i, x + 3,
                      7.4 + 3.46 * i);
    }
    return buffer_text(&text).chars;
}

// A guard who comes round a corner or is startled gives no warning, and the camera does not jump.
enum { GRACE_TICKS = TICKS_PER_SECOND / 3, MOST_GUARDS = 6 };

TEST(in_random_play_near_guards_are_in_the_picture_and_the_camera_never_jumps) {
    static const int SIZES[][2] = {{1280, 720}, {640, 480}, {3440, 1440}, {720, 1280}};
    Rng rng = {18};
    int near_ticks = 0;
    int late_ticks = 0;
    int rescales = 0;
    int ticks = 0;
    for (int round = 0; round < 80; round++) {
        const int *size = SIZES[round % COUNT_OF(SIZES)];
        Shoot shoot = shoot_of(arena, random_level(arena, &rng), size[0], size[1]);
        shoot.is_calm = round % 3 == 0;
        const State *state = shoot.sim->state;
        Command command = {0};
        int missing[MOST_GUARDS] = {0};
        for (; state->tick < 30 * TICKS_PER_SECOND && state->outcome == OUTCOME_PLAYING; ticks++) {
            if (state->tick % 70 == 0) {
                command.gait = (Gait)rng_between(&rng, 0, GAIT_COUNT - 1);
                command.moving = rng_between(&rng, 0, 3) > 0;
                command.degrees = rng_between(&rng, 0, 359);
            }
            sim_step(shoot.sim, command);
            const Camera before = shoot.camera;
            follow(&shoot, TICK_SECONDS);
            assert_true(vec_distance(before.centre, shoot.camera.centre) < 18 * TICK_SECONDS);
            assert_true(shows_part(&shoot, state->player.position));
            rescales += before.scale != shoot.camera.scale;
            for (int i = 0; i < shoot.sim->stage->level->guards.count; i++) {
                const bool is_near = camera_rig_guard_is_near(shoot.sim->stage, state, i);
                missing[i] =
                    is_near && !shows_part(&shoot, state->guards[i].position) ? missing[i] + 1 : 0;
                near_ticks += is_near;
                late_ticks += missing[i] > 0;
                assert_in_range(missing[i], 0, GRACE_TICKS);
            }
        }
    }
    assert_true(near_ticks > 10000 && late_ticks < near_ticks / 200);
    assert_true(rescales < ticks / (60 * TICKS_PER_SECOND));
}

SUITE(CASE(a_lookout_eleven_hexes_off_is_in_the_picture_only_if_it_faces_the_thief),
      CASE(a_lookout_who_is_not_yet_near_leaves_the_thief_room_to_see_the_way_on),
      CASE(a_guard_behind_a_wall_does_not_move_the_camera),
      CASE(the_view_draws_back_between_two_lookouts_and_comes_in_long_after),
      CASE(a_look_goes_about_as_far_as_the_thief_sees_and_keeps_the_thief_in_the_picture),
      CASE(with_reduced_motion_a_look_is_a_cut_there_and_back),
      CASE(a_look_the_other_way_does_not_lose_a_guard_who_is_near),
      CASE(in_random_play_near_guards_are_in_the_picture_and_the_camera_never_jumps))
