// The painted pixels of cones, against what each guard sees.
#include "tests/view/shot.h"

#include "game/sim/sleep.h"
#include "game/view/cones.h"

enum { GREY = 100, NEARBY_PIXELS = 3 };

// What a white cone makes of that grey, between two stripes. Rims and soft edges have other tones.
static const int TONES[] = {[ZONE_NONE] = GREY, [ZONE_STRIPED] = 76, [ZONE_SOLID] = 130};

// Paints one of the list's cones by itself, in white on grey.
static void paint_one_cone(const Shot *shot, int index) {
    DrawCone cone = shot->scene->list.cones.items[index];
    cone.colour = COLOUR_WHITE;
    DrawList list = shot->scene->list;
    list.cones.items = &cone;
    list.cones.count = 1;
    list.above.items.count = 0;
    image_fill(&shot->picture, pixel_of((Colour){GREY, GREY, GREY}));
    painter_paint_above(&shot->scene->buffers.painter, &list, &shot->picture);
}

// Whether another zone is so near that a rim or a soft edge could cover the pixel.
static bool is_at_edge(const Scene *scene, int guard, Vec pixel, Zone zone) {
    enum { STEPS = 2 * NEARBY_PIXELS, SIDE = 2 * STEPS + 1 };
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        const Vec at = vec_along(pixel, (Vec){i % SIDE - STEPS, row - STEPS}, 0.5);
        if (vision_zone(scene->stage, scene->state, guard,
                        vec_to_point(camera_to_world(&scene->camera, at))) != zone) {
            return true;
        }
    }
    return false;
}

typedef struct Agreement {
    int by_reason[REASON_COUNT];
    int by_lantern;
    int slivers; // pixels on the rim of a shadow too thin for is_at_edge to find
} Agreement;

static void check_pixel(const Shot *shot, int guard, int x, int y, Agreement *agreement) {
    const Scene *scene = shot->scene;
    const int tone = (int)colour_of(image_row(&shot->picture, y)[x]).g;
    Zone drawn = ZONE_NONE;
    while (drawn <= ZONE_SOLID && TONES[drawn] != tone) {
        drawn++;
    }
    const Vec pixel = {x + 0.5, y + 0.5};
    const Point point = vec_to_point(camera_to_world(&scene->camera, pixel));
    const Visibility seen = vision_of(scene->stage, scene->state, guard, point);
    Light light;
    if (seen.zone == drawn) {
        agreement->by_reason[seen.reason]++;
        agreement->by_lantern += seen.reason == REASON_LAMPLIGHT &&
                                 lights_shine_on(scene->stage, scene->state, point, &light) &&
                                 light.bearer != NO_GUARD && light.bearer != guard;
        return;
    }
    if (is_at_edge(scene, guard, pixel, seen.zone)) {
        return;
    }
    agreement->slivers++;
    if (drawn <= ZONE_SOLID) {
        fail_msg("guard %d makes zone %d of (%g %g), but %d is drawn", guard, seen.zone,
                 real_of(point.x), real_of(point.y), drawn);
    }
}

static void check_cones(const Shot *shot, Agreement *agreement) {
    const Scene *scene = shot->scene;
    const int period = scene->buffers.painter.stripe_period;
    int listed = 0;
    for (int guard = 0; guard < scene->stage->level->guards.count; guard++) {
        if (scene_guard_has_cone(scene, guard)) {
            assert_true(listed < scene->list.cones.count);
            paint_one_cone(shot, listed++);
        } else {
            image_fill(&shot->picture, pixel_of((Colour){GREY, GREY, GREY}));
        }
        for (int y = 0; y < HEIGHT; y += 3) {
            const int gap = int_wrap(-scene->camera.left - scene->camera.top - y, period);
            for (int x = gap; x < WIDTH; x += period) {
                check_pixel(shot, guard, x, y, agreement);
            }
        }
    }
    assert_int_equal(listed, scene->list.cones.count);
}

TEST(what_is_drawn_is_what_is_detected_under_lanterns_and_with_each_guards_own_tuning) {
    Agreement agreement = {0};
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Sim *sim = sim_of_file(arena, arena_printf(arena,
                                                   "%sset guard.near 0.8 for g1\nset guard.light 4 "
                                                   "for g2\nset guard.near 1 for sentry\n"
                                                   "set grass.near 2.5 for g0\n",
                                                   random_level_2_file(arena, seed)));
        const Shot shot = shot_open(arena, sim);
        shot.scene->viewpoint = (Viewpoint){VIEWPOINT_ALL, .is_aimed = true, .aim = {7, 5}};
        for (int moment = 0; moment < 4; moment++) {
            sim_pass_time(sim, 77);
            shoot(&shot, (TickBlend){sim->state, sim->state, 0});
            check_cones(&shot, &agreement);
        }
        scene_close(shot.scene);
    }
    int in_cones = 0;
    for (int reason = REASON_OUT_OF_SIGHT + 1; reason < REASON_COUNT; reason++) {
        assert_true(agreement.by_reason[reason] > 300);
        in_cones += agreement.by_reason[reason];
    }
    assert_true(agreement.by_lantern > 300);
    assert_true(agreement.slivers < in_cones / 1000);
}

TEST(it_is_so_too_among_clouds_of_smoke) {
    Agreement agreement = {0};
    for (uint32_t seed = 6; seed <= 8; seed++) {
        Sim *sim = sim_of_file(arena, random_level_2_file(arena, seed));
        const Shot shot = shot_open(arena, sim);
        shot.scene->viewpoint = (Viewpoint){VIEWPOINT_ALL, .is_aimed = true, .aim = {7, 5}};
        Rng rng = {seed};
        for (int clouds = 1; clouds <= MOST_CLOUDS; clouds++) {
            sim_pass_time(sim, 41);
            scatter_clouds(sim, &rng, clouds);
            shoot_now(&shot, sim);
            check_cones(&shot, &agreement);
        }
        scene_close(shot.scene);
    }
    assert_true(agreement.by_reason[REASON_NEARNESS] > 1000);
    assert_true(agreement.by_reason[REASON_LAMPLIGHT] > 100);
    assert_true(agreement.slivers < 30);
}

// The crag has a spur to the south-east, which is within the dead ground's radius but not under it.
#define CRAG                                                                                       \
    "nightjar level 2\nmap\n"                                                                      \
    ". . . . .3 .3 .3 . . . . .\n. . . . .3 .3 .3 . . . . .\n. . . . . . .3 . . . . .\n"           \
    ". . . . . . .2 . . . . .\n. . . . . . . . . . . .\n. . . . . . . . . . . .\n"                 \
    ". . . . . . . . . . . .\n.@ . . . . . . . . . . .>\nend\n"

TEST(a_lookouts_cone_leaves_out_the_ground_under_its_cliff) {
    Sim *sim = sim_of_file(arena, CRAG "guard Hawk as lookout at 5,1 face s\n");
    const Shot shot = shot_open(arena, sim);
    shot.scene->viewpoint.kind = VIEWPOINT_ALL;
    Agreement agreement = {0};
    for (int degrees = 130; degrees <= 230; degrees += 20) {
        sim->state->guards[0].facing = DEGREES(degrees);
        shoot_now(&shot, sim);
        assert_true(shot.scene->list.cones.items[0].gap.count > 0);
        check_cones(&shot, &agreement);
    }
    assert_true(agreement.by_reason[REASON_NEARNESS] > 3000);
    assert_in_range(agreement.slivers, 0, 5);
    scene_close(shot.scene);
}

static double presence_on_the_crag(Arena *arena, const char *statements) {
    const Sim *sim = sim_of_file(arena, arena_printf(arena, CRAG "%s\n", statements));
    const Shot shot = shot_open(arena, sim);
    shoot_now(&shot, sim);
    const double presence = shot.scene->guards[0].presence;
    scene_close(shot.scene);
    return presence;
}

TEST(a_lookout_shows_from_below_unless_something_is_in_the_way) {
    assert_near(presence_on_the_crag(arena, "guard Hawk as lookout at 5,0 face n"), 1, 0);
    assert_near(presence_on_the_crag(arena, "guard Hawk at 5,0 face n"), 0, 0);
    assert_near(
        presence_on_the_crag(arena, "guard Hawk as lookout at 5,0 face n\nwall (0 4) (4 6)"), 0, 0);
}

TEST(a_sleeper_has_no_cone_and_dots_show_where_it_will_open) {
    Sim *sim = sim_of_file(arena, FIELD "whistle\nguard Dob at 4,4 face e asleep\n");
    const Shot shot = shot_open(arena, sim);
    const Colour roused = cones_mood_colour(MOOD_SUSPICIOUS);
    shoot_now(&shot, sim);
    assert_int_equal(shot.scene->list.cones.count, 0);
    assert_int_equal(count_drawn(shot.scene, DRAW_CAPSULE, cones_mood_colour(MOOD_CALM)), 0);
    sim_step(sim, (Command){.act = ACT_WHISTLE});
    sim_pass_time(sim, STIR_TICKS / 2);
    shoot_now(&shot, sim);
    assert_int_equal(shot.scene->list.cones.count, 0);
    assert_true(count_drawn(shot.scene, DRAW_CAPSULE, roused) > 40);
    sim_pass_time(sim, STIR_TICKS);
    shoot_now(&shot, sim);
    assert_int_equal(shot.scene->list.cones.count, 1);
    scene_close(shot.scene);
}

SUITE(CASE(what_is_drawn_is_what_is_detected_under_lanterns_and_with_each_guards_own_tuning),
      CASE(it_is_so_too_among_clouds_of_smoke),
      CASE(a_lookouts_cone_leaves_out_the_ground_under_its_cliff),
      CASE(a_lookout_shows_from_below_unless_something_is_in_the_way),
      CASE(a_sleeper_has_no_cone_and_dots_show_where_it_will_open))
