// The trail, the pool and a hound's ring, against what a hound would smell.
#include "tests/view/shot.h"

#include "game/sim/scent.h"
#include "game/view/scent_marks.h"

// A yard with a stream and a wall. The hound is far away until a test moves it.
#define YARD                                                                                       \
    "nightjar level 2\nmap\n"                                                                      \
    ". . . . . ~ . . . . . . . . . . . . . .\n. . . . . ~ . . . . . . . . . . . . . .\n"           \
    ". . . . . ~ . . . . . . . . . . . . . .\n. . . . . ~ . . . . . . . . . . . . . .\n"           \
    ". .@ . . . ~ . . . . . . . . . . . . . .>\n. . . . . ~ . . . . . . . . . . . . . .\n"         \
    ". . . T . ~ . . . . . . . . . . . . . .\n. . . . . ~ . . . . . . . . . . . . . .\n"           \
    ". . . . . ~ . . . . . . . . . . . . . .\nend\n"                                               \
    "wall (2 3.1) (4 3.1)\nwall low (8 1) (8 3) (10 3)\nguard Fang as hound at 19,0 face e\n"

static bool is_on_trail(const Sim *sim, Point point) {
    for (int i = 0; i < SCENT_MARKS; i++) {
        if (scent_mark_covers(sim->stage, sim->state, &sim->state->scent.marks[i], point)) {
            return true;
        }
    }
    return false;
}

// In pixels, or 0 if there is none.
static double speck_at(const Scene *scene, Point point) {
    const Vec pixel = camera_to_pixels(&scene->camera, vec_of(point));
    for (int i = 0; i < scene->first_mark; i++) {
        const DrawItem *item = &scene->list.above.items.items[i];
        if (item->kind == DRAW_CAPSULE && has_colour(item, COLOUR_SCENT) &&
            vec_distance(item->at, pixel) < 0.01) {
            return item->capsule.radius;
        }
    }
    return 0;
}

TEST(there_is_a_speck_wherever_a_hound_would_find_the_trail_and_nowhere_else) {
    Sim *sim = sim_of_file(arena, YARD);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        sim_step(sim, (Command){GAIT_WALK, true, .degrees = 90});
    }
    sim->state->clouds[0] = cloud_at(sim->stage, sim->state, point_at(7.5, 5));
    const Shot shot = shot_open(arena, sim);
    shot.scene->viewpoint = (Viewpoint){VIEWPOINT_PLAYER, .is_aimed = true, .aim = {7, 4}};
    shoot_now(&shot, sim);
    const SampleRange range = samples_round(point_at(7, 4), 7 * FIXED_ONE);
    double oldest = 0;
    double newest = 0;
    int specks = 0;
    for (int col = range.first.col; col <= range.last.col; col++) {
        for (int row = 0; row < 40; row++) {
            const Point point = sample_position((Cell){col, row});
            const double size = speck_at(shot.scene, point);
            assert_int_equal(size > 0, is_on_trail(sim, point));
            specks += size > 0;
            oldest = oldest > 0 ? oldest : size;
            newest = size > 0 ? size : newest;
        }
    }
    assert_true(specks > 150);
    assert_true(oldest < 0.8 * newest);
    scene_close(shot.scene);
}

typedef enum Smell { SMELL_OF_POOL, SMELL_BY_NOSE } Smell;

static bool is_smelt(const Sim *sim, Smell smell, Vec place) {
    const State *state = sim->state;
    return smell == SMELL_OF_POOL
               ? scent_carries(sim->field, sim->stage, state, vec_to_point(place),
                               state->player.position, state->scent.pool) &&
                     scent_pool_spreads(sim->stage, state->player.position, vec_to_point(place))
               : scent_carries(sim->field, sim->stage, state, state->guards[0].position,
                               vec_to_point(place), scent_nose_reach(sim->stage, state, 0));
}

// Whether the answer changes within the samples' spacing, where a corner may be cut.
static bool is_by_an_edge(const Sim *sim, Smell smell, Vec place) {
    for (int i = 0; i < 24; i++) {
        const Vec near =
            vec_add(place, vec_polar(i * PI / 12, (i % 2 ? 1.0 : 0.5) / SAMPLES_PER_HEX));
        if (is_smelt(sim, smell, near) != is_smelt(sim, smell, place)) {
            return true;
        }
    }
    return false;
}

static void check_area(Arena *arena, Smell smell) {
    static const Vec PLACES[] = {{3, 3.6}, {4.3, 5}, {8.6, 2.4}, {7.3, 3.4}, {3.2, 6}};
    Sim *sim = sim_of_file(arena, YARD);
    const Shot shot = shot_open(arena, sim);
    const Scene *scene = shot.scene;
    shot.scene->viewpoint = (Viewpoint){VIEWPOINT_ALL, .is_aimed = true, .aim = {6, 4}};
    Rng rng = {3};
    int smelt = 0;
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        *(smell == SMELL_OF_POOL ? &sim->state->player.position : &sim->state->guards[0].position) =
            vec_to_point(PLACES[i]);
        sim->state->scent.pool = smell == SMELL_OF_POOL ? sim->stage->tuning.pool_radius : 0;
        sim->state->clouds[0] =
            cloud_at(sim->stage, sim->state, vec_to_point(vec_add(PLACES[i], (Vec){-1.6, 1.2})));
        shoot_now(&shot, sim);
        const DrawItem *fill = scene->list.above.items.items;
        while (fill->kind != DRAW_POLYGON) {
            fill++;
        }
        for (int trial = 0; trial < 800; trial++) {
            const Vec place = vec_add(
                PLACES[i], vec_polar(real_random(&rng, 0, FULL_CIRCLE), real_random(&rng, 0, 3.2)));
            const bool is_so = is_smelt(sim, smell, place);
            smelt += is_so;
            if (drawn_over(scene, fill->polygon, place) != is_so) {
                assert_true(is_by_an_edge(sim, smell, place));
                wrong++;
            }
        }
    }
    assert_true(smelt > 1000);
    assert_in_range(wrong, 0, smelt / 50);
    scene_close(shot.scene);
}

TEST(the_pool_is_drawn_where_a_hound_would_be_in_it) {
    check_area(arena, SMELL_OF_POOL);
}

TEST(a_hounds_ring_is_drawn_where_it_would_smell_the_player) {
    check_area(arena, SMELL_BY_NOSE);
}

TEST(a_sleeping_hound_has_no_ring) {
    for (int is_asleep = 0; is_asleep <= 1; is_asleep++) {
        const Sim *sim =
            sim_of_file(arena, arena_printf(arena, FIELD "guard Fang as hound at 6,4 face e %s\n",
                                            is_asleep ? "asleep" : ""));
        const Shot shot = shot_open(arena, sim);
        shoot_now(&shot, sim);
        assert_int_equal(count_drawn(shot.scene, DRAW_POLYGON, COLOUR_NOSE), !is_asleep);
        scene_close(shot.scene);
    }
}

SUITE(CASE(there_is_a_speck_wherever_a_hound_would_find_the_trail_and_nowhere_else),
      CASE(the_pool_is_drawn_where_a_hound_would_be_in_it),
      CASE(a_hounds_ring_is_drawn_where_it_would_smell_the_player),
      CASE(a_sleeping_hound_has_no_ring))
