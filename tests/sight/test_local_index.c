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
        LocalIndex *local_index = local_index_open(arena, &walls);
        for (int step = 0; step < 60; step++) {
            const Vec centre = {21.3 + 1.7 * step, step < 40 ? 30.9 : 250.9};
            local_index_follow(local_index, centre, 12, workers);
            // Now and then the eye is far outside what was followed.
            const Vec eye = vec_add(centre, (Vec){step % 10 == 9 ? 60 : 3.1, 0});
            const FanQuery query = {eye, 8, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}};
            fan_cast_plain(fan, &walls, query);
            const double expected = fan_area(fan);
            local_index_cast(local_index, fan, query, 0.01);
            assert_near(fan_area(fan) / expected, 1, 1e-3);
        }
        assert_true(local_index_is_fast(local_index));
        local_index_close(local_index);
        workers_close(workers);
    }
}

static Walls tangle_of(Arena *arena, int count, double length) {
    WallList walls = {0};
    Rng rng = {2};
    for (int i = 0; i < count; i++) {
        const Vec at = vec_polar(real_random(&rng, 0, FULL_CIRCLE), real_random(&rng, 0, 10));
        const Vec half = vec_polar(real_random(&rng, 0, FULL_CIRCLE), length / 2);
        ARRAY_PUSH(arena, &walls,
                   wall_between(vec_to_point(vec_sub(at, half)), vec_to_point(vec_add(at, half)),
                                i % 4 ? LAYERS_ALL : LAYERS_MOVEMENT));
    }
    return walls_index(arena, walls);
}

TEST(every_ray_of_a_rough_fan_ends_at_the_first_wall_or_at_the_range) {
    const Walls tangles[] = {tangle_of(arena, 60, 3), tangle_of(arena, 3000, 40)};
    Fan *fan = fan_new(arena, 0);
    Rng rng = {3};
    for (int i = 0; i < 40; i++) {
        const Walls *walls = &tangles[i % 2];
        const FanQuery query = {vec_polar(i, real_random(&rng, 0, 9)),
                                7,
                                real_random(&rng, -7, 7),
                                real_min(real_random(&rng, 0.02, 9), FULL_CIRCLE),
                                {sight_layer(0, SIGHT_OPEN), NULL}};
        fan_cast_rough(fan, walls, query, 0.2);
        assert_near(fan->rays, query.spread * query.range / 0.2 + 1.5, 0.5);
        for (int j = 0; j < fan->rays; j++) {
            const Vec heading =
                vec_polar(query.facing + query.spread * (j / (fan->rays - 1.0) - 0.5), 1);
            double reach = query.range;
            for (int k = 0; k < walls->list.count; k++) {
                const Wall *wall = &walls->list.items[k];
                const Vec a = vec_sub(vec_of(wall->a), fan->query.eye);
                const Vec b = vec_sub(vec_of(wall->b), fan->query.eye);
                if (wall_counts(wall, query.filter) &&
                    vec_cross(a, heading) * vec_cross(b, heading) < 0) {
                    const double hit = vec_cross(a, b) / vec_cross(heading, vec_sub(b, a));
                    reach = hit > 0 ? real_min(reach, hit) : reach;
                }
            }
            assert_near(vec_distance(fan->points[fan->count - fan->rays + j],
                                     vec_along(fan->query.eye, heading, reach)),
                        0, 1e-6);
        }
    }
}

SUITE(CASE(every_ray_of_a_rough_fan_ends_at_the_first_wall_or_at_the_range),
      CASE(fans_are_true_wherever_the_camera_walks_or_jumps))
