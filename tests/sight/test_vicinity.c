#include "tests/support.h"

#include "engine/platform/workers.h"

enum { SIDE = 170 };

// A short wall in every square of a large field: too many to index whole.
static Walls field_of_walls(Arena *arena) {
    WallList walls = {0};
    Rng rng = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Vec at = {i % SIDE * 2, real_floor((double)i / SIDE) * 2};
        const Vec end = vec_add(at, vec_polar(real_random(&rng, 0, FULL_CIRCLE), 0.6));
        ARRAY_PUSH(arena, &walls, wall_between(vec_to_point(at), vec_to_point(end), LAYERS_ALL));
    }
    return walls_index(arena, walls);
}

TEST(fans_are_true_wherever_the_camera_walks_or_jumps) {
    const Walls walls = field_of_walls(arena);
    Fan *fan = fan_new(arena, 2000);
    for (int count = 0; count < 2; count++) {
        Workers *workers = workers_open(arena, count);
        Vicinity *vicinity = vicinity_open(arena, &walls);
        for (int step = 0; step < 60; step++) {
            const Vec centre = {21.3 + 1.7 * step, step < 40 ? 30.9 : 250.9};
            vicinity_follow(vicinity, centre, 12, workers);
            // Now and then the eye is far outside what was followed.
            const Vec eye = vec_add(centre, (Vec){step % 10 == 9 ? 60 : 3.1, 0});
            const Gaze gaze = {eye, 8, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}};
            fan_cast_plain(fan, &walls, gaze);
            const double expected = fan_area(fan);
            vicinity_cast(vicinity, fan, gaze);
            assert_near(fan_area(fan) / expected, 1, 1e-3);
        }
        assert_true(vicinity_is_fast(vicinity));
        vicinity_close(vicinity);
        workers_close(workers);
    }
}

SUITE(CASE(fans_are_true_wherever_the_camera_walks_or_jumps))
