#include "tests/support.h"

static const WallFilter EVERYTHING = {LAYERS_ALL, NULL};

static Wall wall_at(double ax, double ay, double bx, double by) {
    return wall_between(point_at(ax, ay), point_at(bx, by), LAYERS_ALL);
}

static Body body_among(Arena *arena, const Wall *walls, int count) {
    WallList list = {0};
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(arena, &list, walls[i]);
    }
    Walls *indexed = ARENA_NEW(arena, Walls, 1);
    *indexed = walls_index(arena, list);
    return (Body){indexed, EVERYTHING, FIXED_MILLI(200)};
}

static Vec push(const Body *body, Point from, int degrees, int ticks) {
    Steering steering = {0};
    for (int i = 0; i < ticks; i++) {
        from = body_steer(body, from, bearing_offset(DEGREES(degrees), FIXED_MILLI(40)), &steering);
    }
    return vec_of(from);
}

TEST(sight_does_not_slip_through_a_shared_corner_or_along_a_wall) {
    const Wall walls[] = {wall_at(0, 1, 1, 1), wall_at(1, 1, 1, 0), wall_at(5, 5, 5, 5)};
    const Walls *set = body_among(arena, walls, COUNT_OF(walls)).walls;
    assert_false(walls_line_clear(set, EVERYTHING, point_at(0, 0), point_at(2, 2)));
    assert_false(walls_line_clear(set, EVERYTHING, point_at(-1, 1), point_at(0.5, 1)));
    assert_true(walls_line_clear(set, EVERYTHING, point_at(-2, 1), point_at(-0.1, 1)));
    assert_true(walls_line_clear(set, EVERYTHING, point_at(4, 4), point_at(6, 6)));
}

static Point lattice_point(Rng *rng, Point near, int reach) {
    return point_add(near, (Point){rng_between(rng, -reach, reach) * FIXED_HALF,
                                   rng_between(rng, -reach, reach) * FIXED_HALF});
}

TEST(the_index_misses_no_wall) {
    Rng rng = {4};
    Wall walls[200];
    for (int i = 0; i < COUNT_OF(walls); i++) {
        const Point a = lattice_point(&rng, (Point){0, 0}, 30);
        walls[i] = wall_between(a, lattice_point(&rng, a, 3), LAYERS_ALL);
    }
    const Walls *set = body_among(arena, walls, COUNT_OF(walls)).walls;
    int clear_count = 0;
    for (int i = 0; i < 4000; i++) {
        const Point from = lattice_point(&rng, (Point){0, 0}, 30);
        const Point to = lattice_point(&rng, from, 8);
        bool clear = true;
        for (int w = 0; w < COUNT_OF(walls); w++) {
            clear &= walls[w].length == 0 || !wall_touches(&walls[w], from, to);
        }
        assert_int_equal(walls_line_clear(set, EVERYTHING, from, to), clear);
        clear_count += clear;
    }
    assert_in_range(clear_count, 500, 3500);
}

static Point any_point(Rng *rng, Fixed reach) {
    const Fixed x = rng_between(rng, -reach, reach);
    return (Point){x, rng_between(rng, -reach, reach)};
}

// Each sweep is aimed to graze the end or the middle of a wall, where rounding could lose it.
TEST(the_index_misses_no_wall_that_a_sweep_grazes_at_any_scale) {
    static const int REACHES[] = {3, 30, 400, COORDINATE_LIMIT / 2 - 1};
    int clear_count = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Rng rng = {seed};
        const Fixed reach = REACHES[seed % COUNT_OF(REACHES)] * FIXED_ONE;
        Wall walls[3];
        for (int i = 0; i < COUNT_OF(walls); i++) {
            const Point a = any_point(&rng, reach);
            walls[i] = wall_between(a, point_add(a, any_point(&rng, reach >> 2 * i)), LAYERS_ALL);
        }
        Arena scratch = {0};
        const Walls *set = body_among(&scratch, walls, COUNT_OF(walls)).walls;
        for (int i = 0; i < 600; i++) {
            const Wall *aim = &walls[i % COUNT_OF(walls)];
            const Fixed radius = rng_between(&rng, 1, FIXED_HALF);
            const Point near =
                point_add(point_add(aim->a, point_scale(point_sub(aim->b, aim->a), i / 3 % 3, 2)),
                          any_point(&rng, 2 * radius));
            const Point run = any_point(&rng, reach >> i % 7);
            const Wall track = wall_between(point_sub(near, point_scale(run, i % 2, 2)),
                                            point_add(near, point_scale(run, 1, 2)), 0);
            bool clear = true;
            for (int w = 0; w < COUNT_OF(walls); w++) {
                clear &= !wall_meets_sweep(&walls[w], &track, radius);
            }
            assert_int_equal(walls_sweep_clear(set, EVERYTHING, track.b, track.a, radius), clear);
            clear_count += clear;
        }
        arena_free(&scratch);
    }
    assert_in_range(clear_count, 5000, 30000);
}

TEST(a_query_may_be_wider_than_all_coordinates) {
    const Wall wall = wall_at(-COORDINATE_LIMIT, COORDINATE_LIMIT, COORDINATE_LIMIT, 0);
    WallCursor cursor = walls_near(body_among(arena, &wall, 1).walls, EVERYTHING, point_at(9, 9),
                                   5 * COORDINATE_LIMIT * FIXED_ONE);
    assert_non_null(walls_next(&cursor));
}

TEST(a_body_slides_along_a_wall_and_over_its_joints) {
    const Wall walls[] = {wall_at(-1, 0, 1, 0), wall_at(1, 0, 2, 0), wall_at(1.5, 0, 9, 0)};
    const Body body = body_among(arena, walls, COUNT_OF(walls));
    const Vec end = push(&body, point_at(0, 0.2), 45, 100);
    assert_near(end.x, 4 * sqrt(0.5), 0.01);
    assert_near(end.y, 0.2, 0.002);
}

TEST(a_body_steps_round_the_end_of_a_wall_but_leans_on_its_middle) {
    const Wall wall = wall_at(1, 0, 1, 2);
    const Body body = body_among(arena, &wall, 1);
    assert_true(push(&body, point_at(0, 0.05), 90, 75).x > 2);
    assert_near(vec_distance(push(&body, point_at(0, 0.5), 90, 75), (Vec){0.8, 0.5}), 0, 0.002);
}

TEST(a_body_never_tunnels_however_fast) {
    const Wall wall = wall_at(1, -4000, 1, 4000);
    const Body body = body_among(arena, &wall, 1);
    for (int speed = 1; speed < 200; speed += 7) {
        assert_near(real_of(body_slide(&body, point_at(0, 0), point_at(speed, 0.3)).x), 0.8, 0.002);
    }
}

TEST(a_body_stops_in_a_narrowing_gap_and_can_back_out) {
    const Wall walls[] = {wall_at(0, -0.5, 6, 0), wall_at(0, 0.5, 6, 0)};
    const Body body = body_among(arena, walls, COUNT_OF(walls));
    const Vec stuck = push(&body, point_at(0, 0.1), 90, 300);
    assert_near(stuck.x, 3.6, 0.08);
    assert_true(push(&body, vec_to_point(stuck), 270, 50).x < 1.8);
}

TEST(a_body_placed_on_a_wall_is_eased_off_it) {
    const Wall wall = wall_at(0, -1, 0, 1);
    const Body body = body_among(arena, &wall, 1);
    assert_near(fabs(real_of(body_slide(&body, point_at(0, 0), point_at(0, 0)).x)), 0.2, 0.002);
}

TEST(a_route_goes_round_walls_with_room_or_as_near_as_it_can) {
    const Wall walls[] = {wall_at(3, -2, 3, 5), wall_at(6, 2, 6, 9), wall_at(9, -2, 9, 9)};
    const Body body = body_among(arena, walls, COUNT_OF(walls));
    PathFinder *finder = path_finder_new(arena, &(Map){.cols = 12, .rows = 9}, NULL);
    const Route route = path_find(finder, &body, point_at(0, 0), point_at(8, 6), &(int){INT32_MAX});
    assert_true(route.arrives);
    Point from = point_at(0, 0);
    double length = 0;
    for (int i = 0; i < route.count; i++) {
        assert_true(walls_sweep_clear(body.walls, EVERYTHING, from, route.points[i], body.radius));
        length += real_of(point_distance(from, route.points[i]));
        from = route.points[i];
    }
    const double taut = sqrt(34) + sqrt(18) + sqrt(20);
    assert_near(length, taut * 1.1, taut * 0.1);

    const Route blocked =
        path_find(finder, &body, point_at(7, 3), point_at(11, 3), &(int){INT32_MAX});
    assert_false(blocked.arrives);
    assert_near(vec_distance(vec_of(blocked.points[blocked.count - 1]), (Vec){8.8, 3}), 0, 0.5);
}

TEST(a_far_goal_on_open_ground_takes_little_search_in_any_direction) {
    const Wall wall = wall_at(148, 130, 152, 130);
    const Body body = body_among(arena, &wall, 1);
    PathFinder *finder = path_finder_new(arena, &(Map){.cols = 300, .rows = 300}, NULL);
    const Point ends[] = {point_at(150, 2), point_at(150, 258)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        int effort = 3000;
        const Route route = path_find(finder, &body, ends[i], ends[1 - i], &effort);
        assert_true(route.arrives && route.count <= 3);
    }
}

TEST(a_local_set_of_walls_answers_as_the_whole_does_however_far_it_is_asked) {
    Rng rng = {5};
    Wall walls[300];
    for (int i = 0; i < COUNT_OF(walls); i++) {
        const Point a = lattice_point(&rng, (Point){0, 0}, 30);
        walls[i] = wall_between(a, lattice_point(&rng, a, 3), i % 2 ? LAYER_BODY : LAYERS_SIGHT);
    }
    const Walls *set = body_among(arena, walls, COUNT_OF(walls)).walls;
    int gathered = 0;
    for (int i = 0; i < 4000; i++) {
        const Point from = lattice_point(&rng, (Point){0, 0}, 30);
        const Point to = lattice_point(&rng, from, 8);
        const WallFilter filter = {i % 5 ? LAYER_BODY : LAYERS_ALL, NULL};
        LocalWalls room;
        const Walls *near = walls_gather(set, LAYER_BODY, from, i % 9 * FIXED_ONE, &room);
        assert_int_equal(walls_sweep_clear(near, filter, from, to, FIXED_MILLI(200)),
                         walls_sweep_clear(set, filter, from, to, FIXED_MILLI(200)));
        gathered += near != set;
    }
    assert_in_range(gathered, 2000, 3900);
}

SUITE(CASE(a_far_goal_on_open_ground_takes_little_search_in_any_direction),
      CASE(a_local_set_of_walls_answers_as_the_whole_does_however_far_it_is_asked),
      CASE(sight_does_not_slip_through_a_shared_corner_or_along_a_wall),
      CASE(the_index_misses_no_wall),
      CASE(the_index_misses_no_wall_that_a_sweep_grazes_at_any_scale),
      CASE(a_query_may_be_wider_than_all_coordinates),
      CASE(a_body_slides_along_a_wall_and_over_its_joints),
      CASE(a_body_steps_round_the_end_of_a_wall_but_leans_on_its_middle),
      CASE(a_body_never_tunnels_however_fast),
      CASE(a_body_stops_in_a_narrowing_gap_and_can_back_out),
      CASE(a_body_placed_on_a_wall_is_eased_off_it),
      CASE(a_route_goes_round_walls_with_room_or_as_near_as_it_can))
