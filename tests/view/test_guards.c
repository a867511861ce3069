// How guards, their cones and their lights are drawn.
#include "tests/support.h"

#include "game/view/figure.h"
#include "tests/random.h"

enum { WIDTH = 960, HEIGHT = 720 };

// A picture, and the scene that it was painted from.
typedef struct Shot {
    Scene *scene;
    Image picture;
} Shot;

static Shot shot_open(Arena *arena, const Sim *sim) {
    return (Shot){scene_open(arena, sim->stage, shared_resources(arena)),
                  image_new(arena, WIDTH, HEIGHT)};
}

static void shoot(const Shot *shot, TickBlend moment) {
    scene_advance(shot->scene, WIDTH, HEIGHT, moment, 0);
    scene_paint(shot->scene, &shot->picture);
}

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
    assert_int_equal(scene->list.cones.count, scene->stage->level->guards.count);
    for (int guard = 0; guard < scene->list.cones.count; guard++) {
        paint_one_cone(shot, guard);
        for (int y = 0; y < HEIGHT; y += 3) {
            const int gap = int_wrap(-scene->camera.left - scene->camera.top - y, period);
            for (int x = gap; x < WIDTH; x += period) {
                check_pixel(shot, guard, x, y, agreement);
            }
        }
    }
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
        if (!GUARD_COSTUMES[kind].dress || !GUARD_COSTUMES[kind].postures ||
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

SUITE(CASE(what_is_drawn_is_what_is_detected_under_lanterns_and_with_each_guards_own_tuning),
      CASE(a_carried_light_moves_between_ticks_with_its_bearer),
      CASE(the_light_of_a_hidden_bearer_still_shows),
      CASE(every_kind_of_guard_has_a_figure_of_its_own_that_can_carry_a_light),
      CASE(a_guard_who_clambers_rises_smoothly_over_the_wall_and_comes_down))
