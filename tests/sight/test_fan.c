#include "tests/support.h"

#include "engine/sight/fan.h"

#include <pthread.h>

// The drawn fan and the simulation's line of sight agree everywhere further than this from the
// fan's outline, in hexes. At the edge of the range the arc's flat sides add to it.
#define HAIR 0.001
#define ARC_SAG 0.000302

typedef enum Method { FAST, PLAIN, METHOD_COUNT } Method;

typedef struct World {
    Walls walls;
    const SightIndex *index;
    Fan *fan;
} World;

static const World *world_of(Arena *arena, WallList list) {
    World *world = ARENA_NEW(arena, World, 1);
    world->walls = walls_index(arena, list);
    world->index = sight_index_build(arena, &world->walls);
    world->fan = fan_new(arena, list.count);
    assert_true(sight_index_is_fast(world->index));
    return world;
}

// The level's walls, inside a closed room from -4,-4 to 4,4.
static const World *room_with(Arena *arena, const char *walls) {
    const char *room = "map\n.@ .>\nend\nwall (-4 -4) (4 -4) (4 4) (-4 4) (-4 -4)\n";
    return world_of(arena,
                    sim_of(arena, arena_printf(arena, "%s%s", room, walls))->stage->walls.list);
}

static FanQuery all_round(double x, double y) {
    return (FanQuery){{x, y}, RANGE_UNLIMITED, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}};
}

static double area_by(const World *world, int method, FanQuery query) {
    if (method == FAST) {
        fan_cast(world->fan, world->index, query);
    } else {
        fan_cast_plain(world->fan, &world->walls, query);
    }
    assert_false(world->fan->incomplete);
    return fan_area(world->fan);
}

static void assert_area(const World *world, FanQuery query, double expected) {
    assert_near(area_by(world, FAST, query), expected, 5e-4 * expected);
    assert_near(area_by(world, PLAIN, query), expected, 5e-4 * expected);
}

TEST(a_wall_casts_a_shadow_and_a_window_or_an_open_door_does_not) {
    assert_area(room_with(arena, "wall (2 -1) (2 1)"), all_round(0, 0), 64 - 6);
    assert_area(room_with(arena, "window (2 -1) (2 1)\nwall (1 1) (1 1)"), all_round(0, 0), 64);
    const World *doors = room_with(arena, "door (2 -1) (2 1)\ndoor (2 0) (2 1)");
    static const double AREAS[] = {58, 61, 58, 64};
    for (uint32_t open = 0; open < 4; open++) {
        FanQuery query = all_round(0, 0);
        query.filter.open_doors = &open;
        assert_area(doors, query, AREAS[open]);
    }
}

TEST(low_cover_blocks_low_sight_from_its_own_ground_only) {
    const World *world = room_with(arena, "wall low (2 -1) (2 1)");
    FanQuery query = all_round(0, 0);
    assert_area(world, query, 64);
    query.filter.layers = sight_layer(0, SIGHT_LOW);
    assert_area(world, query, 58);
    query.filter.layers = sight_layer(1, SIGHT_LOW);
    assert_area(world, query, 64);
}

TEST(a_long_view_through_a_narrow_gap_loses_no_sliver) {
    const char *walls = "map\n.@ .>\nend\nwall (1 -0.001953125) (1 -1) (-1 -1) (-1 1) (1 1) (1 "
                        "0.001953125)\nwall (400 -9) (400 9)";
    const World *world = world_of(arena, sim_of(arena, walls)->stage->walls.list);
    assert_area(world, all_round(0, 0), 4 + (400.0 * 400 - 1) / 512);
}

TEST(with_no_walls_a_fan_is_its_sector_and_says_it_is_unbounded) {
    const World *world = world_of(arena, (WallList){0});
    FanQuery query = all_round(-4096, 4096);
    query.range = 10;
    assert_area(world, query, 100 * PI);
    assert_true(world->fan->unbounded);
    query.spread = 5;
    assert_area(world, query, 250);
}

TEST(an_eye_on_or_beside_a_wall_or_corner_never_sees_both_sides) {
    const World *world = room_with(arena, "wall (1 -4) (1 4)\nwall (1 2) (4 2)");
    for (int i = 0; i < 9 * METHOD_COUNT; i++) {
        const Vec offset = {(i % 3 - 1) * 0.001, (int)(i / 3 % 3 - 1) * 0.001};
        const double east_room = offset.y < 0 ? 18 : 6;
        assert_near(area_by(world, i / 9, all_round(1 + offset.x, offset.y)),
                    offset.x < 0 ? 40 : 18, 0.01);
        assert_near(area_by(world, i / 9, all_round(1 + offset.x, 2 + offset.y)),
                    offset.x < 0 ? 40 : east_room, 0.01);
    }
}

TEST(both_methods_take_the_same_side_of_a_slanting_wall_that_another_crosses) {
    const World *world = room_with(arena, "wall (-4 -3) (4 1)\nwall (0.3 -4) (1 4)");
    for (int i = -7; i <= 7; i++) {
        const FanQuery query = all_round(i * 0.5, i * 0.25 - 1);
        assert_area(world, query, area_by(world, PLAIN, query));
        assert_true(fan_area(world->fan) < 28);
    }
}

TEST(both_methods_agree_on_the_tip_of_a_very_long_wall) {
    const World *world = room_with(arena, "wall (-3000 -2000) (2 1)");
    assert_area(world, all_round(2, 1), area_by(world, FAST, all_round(2, 1)));
    assert_false(world->fan->unbounded);
}

TEST(an_eye_in_line_with_a_wall_gets_the_same_fan_from_any_direction) {
    const World *world = room_with(arena, "wall (1 0) (2 0)\nwall (1 1) (3 3)\nwall (0 -1) (0 -3)");
    for (int i = 0; i < 6 * METHOD_COUNT; i++) {
        const Vec near = vec_polar(i * PI / 3, 1e-5);
        assert_near(area_by(world, i / 6, all_round(near.x, near.y)), 64, 2e-3);
        assert_near(area_by(world, i / 6, all_round(0, 0)), 64, 1e-3);
        assert_false(world->fan->unbounded);
    }
}

TEST(exactly_level_and_upright_rays_hit) {
    const World *world = room_with(arena, "wall (4 -4) (4 0) (4 4)\nwall (-4 4) (0 4)");
    for (int quarter = 0; quarter < 4; quarter++) {
        FanQuery query = all_round(0, 0);
        query.facing = (quarter + 0.5) * PI / 2;
        query.spread = PI / 2;
        assert_area(world, query, 16);
    }
}

TEST(a_cone_turning_through_due_west_beside_the_border_changes_smoothly) {
    const World *world = room_with(arena, "");
    for (int method = 0; method < METHOD_COUNT; method++) {
        FanQuery query = {{-3.5, -3.99}, 6.5, PI - 1, 1.3, all_round(0, 0).filter};
        double previous = area_by(world, method, query);
        for (int step = 1; step <= 2000; step++) {
            query.facing = remainder(PI - 1 + step * 0.001, FULL_CIRCLE);
            const double area = area_by(world, method, query);
            assert_near(area, previous, 0.001 * 6.5 * 6.5 / 2);
            previous = area;
        }
    }
}

// Ends lie on a coarse grid, so walls often touch, overlap, cross at one point or have no length.
static Point grid_point(Rng *rng, int reach) {
    const int x = rng_between(rng, -reach, reach);
    return (Point){x * FIXED_HALF, rng_between(rng, -reach, reach) * FIXED_HALF};
}

static const World *random_world(Arena *arena, Rng *rng) {
    static const Point ROOM[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    WallList list = {0};
    for (int i = 0; i < 4; i++) {
        ARRAY_PUSH(arena, &list,
                   wall_between(point_scale(ROOM[i], 5 * FIXED_ONE, 1),
                                point_scale(ROOM[(i + 1) % 4], 5 * FIXED_ONE, 1), LAYERS_ALL));
    }
    for (int i = rng_between(rng, 0, 30); i > 0; i--) {
        const Point a = grid_point(rng, 10);
        const Point run = grid_point(rng, rng_between(rng, 1, 3));
        Wall wall =
            wall_between(a, point_add(a, point_scale(run, rng_between(rng, 1, 4), 1)), LAYERS_ALL);
        wall.layers = i % 4 == 0 ? sight_layers_below(rng_between(rng, 1, 3)) : wall.layers;
        wall.door = i % 5 == 0 ? i / 5 : NO_DOOR;
        ARRAY_PUSH(arena, &list, wall);
    }
    return world_of(arena, list);
}

static FanQuery random_fan_query(Rng *rng, uint32_t *open_doors) {
    *open_doors = rng_next(rng);
    FanQuery query = all_round(0, 0);
    query.eye = vec_of(grid_point(rng, 9));
    // On the grid, a hair off it, or anywhere.
    const Fixed jitter = (Fixed[]){0, 70, FIXED_ONE / 4}[rng_between(rng, 0, 2)];
    query.eye.x += real_of(rng_between(rng, -jitter, jitter));
    query.eye.y += real_of(rng_between(rng, -jitter, jitter));
    query.range = rng_between(rng, 0, 1) ? query.range : rng_between(rng, 1, 14) / 2.0;
    query.facing = rng_between(rng, -8, 8) * PI / 8;
    query.spread = rng_between(rng, 0, 1) ? query.spread : rng_between(rng, 1, 7) * PI / 4;
    query.filter = (WallFilter){sight_layer(rng_between(rng, 0, 1), SIGHT_LOW), open_doors};
    return query;
}

// The brute force shares no code with the fan, and does not use Chipmunk. It cuts the view into
// wedges at every angle where anything could change, and adds up their exact areas.
typedef struct Brute {
    FanQuery query;
    Vec starts[64], runs[64];
    int wall_count;
    double cuts[4096];
    int cut_count;
} Brute;

static void cut_at(Brute *brute, Vec point) {
    const double first = brute->query.facing - brute->query.spread / 2;
    const double turn = fmod(atan2(point.y, point.x) - first + 4 * FULL_CIRCLE, FULL_CIRCLE);
    brute->cuts[brute->cut_count++] = first + real_min(turn, brute->query.spread);
}

static double distance_to_line(const Brute *brute, int wall, double angle) {
    return vec_cross(brute->starts[wall], brute->runs[wall]) /
           vec_cross(vec_polar(angle, 1), brute->runs[wall]);
}

static double wedge_area(const Brute *brute, double from, double to) {
    const Vec ray = vec_polar((from + to) / 2, 1);
    double nearest = brute->query.range;
    double area = nearest * nearest * (to - from) / 2;
    for (int i = 0; i < brute->wall_count; i++) {
        const double distance = distance_to_line(brute, i, (from + to) / 2);
        const double along = vec_cross(brute->starts[i], ray) / vec_cross(ray, brute->runs[i]);
        if (along >= 0 && along <= 1 && distance > 0 && distance < nearest) {
            nearest = distance;
            area = distance_to_line(brute, i, from) * distance_to_line(brute, i, to) *
                   sin(to - from) / 2;
        }
    }
    return area;
}

static int compare_cuts(const void *left, const void *right) {
    return COMPARE(*(const double *)left, *(const double *)right);
}

static void add_to_brute(Brute *brute, Vec start, Vec run) {
    cut_at(brute, start);
    cut_at(brute, vec_add(start, run));
    const Vec foot = vec_along(start, run, -vec_dot(start, run) / vec_dot(run, run));
    const double half_chord = sqrt(real_max(pow(brute->query.range, 2) - vec_dot(foot, foot), 0));
    cut_at(brute, vec_along(foot, vec_unit(run), half_chord));
    cut_at(brute, vec_along(foot, vec_unit(run), -half_chord));
    for (int i = 0; i < brute->wall_count; i++) {
        const double slant = vec_cross(run, brute->runs[i]);
        if (slant != 0) {
            cut_at(brute,
                   vec_along(start, run,
                             vec_cross(vec_sub(brute->starts[i], start), brute->runs[i]) / slant));
        }
    }
    brute->starts[brute->wall_count] = start;
    brute->runs[brute->wall_count++] = run;
}

static double brute_force_area(const World *world, FanQuery query) {
    Brute brute = {query,
                   .cuts = {query.facing - query.spread / 2, query.facing + query.spread / 2},
                   .cut_count = 2};
    for (int i = 0; i < world->walls.list.count; i++) {
        const Wall *wall = &world->walls.list.items[i];
        if (wall_counts(wall, query.filter)) {
            add_to_brute(&brute, vec_sub(vec_of(wall->a), query.eye),
                         vec_of(point_sub(wall->b, wall->a)));
        }
    }
    array_sort(brute.cuts, brute.cut_count, sizeof(double), compare_cuts);
    double area = 0;
    for (int i = 1; i < brute.cut_count; i++) {
        area += brute.cuts[i] - brute.cuts[i - 1] > 1e-12
                    ? wedge_area(&brute, brute.cuts[i - 1], brute.cuts[i])
                    : 0;
    }
    return area;
}

// Runs a check on both methods' fans, for many queries in many worlds.
static void for_random_fans(int worlds, void (*check)(const World *, Rng *)) {
    for (int seed = 0; seed < worlds; seed++) {
        Arena arena = {0};
        Rng rng = {(uint32_t)seed};
        const World *world = random_world(&arena, &rng);
        for (int i = 0; i < 12; i++) {
            uint32_t open_doors = 0;
            const FanQuery query = random_fan_query(&rng, &open_doors);
            double areas[METHOD_COUNT];
            for (int method = 0; method < METHOD_COUNT; method++) {
                areas[method] = area_by(world, method, query);
                check(world, &rng);
            }
            assert_near(areas[FAST], areas[PLAIN], 1e-4 * areas[PLAIN] + 1e-3);
        }
        arena_free(&arena);
    }
}

static void check_area(const World *world, Rng *rng) {
    (void)rng;
    const Fan *fan = world->fan;
    const double expected = brute_force_area(world, fan->query);
    const bool ranged = fan->query.range < RANGE_UNLIMITED;
    assert_near(fan_area(fan), expected, (ranged ? 5e-4 : 1e-5) * expected + 2e-4);
    assert_true(ranged || !fan->unbounded);
}

TEST(both_methods_agree_with_brute_force_among_coincidences) {
    for_random_fans(400, check_area);
}

// How far inside the outline a point is; negative outside.
static double depth_in_fan(const Fan *fan, Vec point) {
    double distance = INFINITY;
    bool inside = false;
    for (int i = 0; i < fan->count; i++) {
        const Vec a = fan->points[i];
        const Vec b = fan->points[(i + 1) % fan->count];
        distance = real_min(distance, vec_segment_distance(point, a, b));
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < real_mix(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return inside ? distance : -distance;
}

static void check_line_of_sight(const World *world, Rng *rng) {
    const Fan *fan = world->fan;
    const FanQuery query = fan->query;
    const Point eye = vec_to_point(query.eye);
    // No eye in play is this near a wall, unless it is crossing the edge of a terrace.
    if (!walls_sweep_clear(&world->walls, query.filter, eye, eye, FIXED_MILLI(20))) {
        return;
    }
    for (int i = 0; i < 60; i++) {
        // Most points are placed just either side of the outline, where it matters.
        const int edge = rng_between(rng, 0, fan->count - 1);
        const Vec on_outline = vec_mix(fan->points[edge], fan->points[(edge + 1) % fan->count],
                                       real_random(rng, 0, 1));
        const Vec away = vec_polar(real_random(rng, 0, FULL_CIRCLE), i % 4 == 0 ? 1.7 : 3 * HAIR);
        const Point point = vec_to_point(vec_add(on_outline, away));
        const Vec offset = vec_of(point_sub(point, eye));
        const double off_centre = remainder(atan2(offset.y, offset.x) - query.facing, FULL_CIRCLE);
        const bool detected = vec_length(offset) <= query.range &&
                              fabs(off_centre) <= query.spread / 2 &&
                              walls_line_clear(&world->walls, query.filter, eye, point);
        const double depth = depth_in_fan(fan, vec_of(point));
        const bool at_range = vec_length(offset) > query.range * (1 - ARC_SAG);
        if (fabs(depth) > HAIR + (at_range ? query.range * ARC_SAG : 0)) {
            assert_int_equal(depth > 0, detected);
        }
    }
}

TEST(what_is_drawn_is_what_is_detected) {
    for_random_fans(60, check_line_of_sight);
}

typedef struct Caster {
    World world;
    double total_area;
} Caster;

static void *cast_many(void *context) {
    Caster *caster = context;
    Rng rng = {9};
    for (int i = 0; i < 300; i++) {
        uint32_t open_doors = 0;
        const FanQuery query = random_fan_query(&rng, &open_doors);
        fan_cast(caster->world.fan, caster->world.index, query);
        caster->total_area += fan_area(caster->world.fan);
        fan_cast_plain(caster->world.fan, &caster->world.walls, query);
        caster->total_area += fan_area(caster->world.fan);
    }
    return NULL;
}

TEST(threads_that_share_an_index_get_the_same_fans_as_one_alone) {
    Caster alone = {*random_world(arena, &(Rng){3}), 0};
    Caster casters[] = {alone, alone, alone};
    pthread_t threads[COUNT_OF(casters)];
    for (int i = 0; i < COUNT_OF(casters); i++) {
        casters[i].world.fan = fan_new(arena, alone.world.walls.list.count);
        assert_int_equal(pthread_create(&threads[i], NULL, cast_many, &casters[i]), 0);
    }
    cast_many(&alone);
    for (int i = 0; i < COUNT_OF(casters); i++) {
        pthread_join(threads[i], NULL);
        assert_near(casters[i].total_area, alone.total_area, 0);
    }
}

TEST(casting_allocates_nothing) {
    Caster caster = {*random_world(arena, &(Rng){3}), 0};
    const long before = allocations_so_far();
    cast_many(&caster);
    assert_int_equal(allocations_so_far(), before);
}

TEST(nearly_parallel_walls_that_cross_in_a_tight_knot_still_hold_sight_in) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        Rng rng = {seed};
        WallList list = {0};
        const Fixed spread = 1 << (seed % 12);
        for (int i = 0; i < 48; i++) {
            Point ends[2];
            for (int end = 0; end < 2; end++) {
                const Vec corner = vec_polar((i + end * 1.4 - 0.2) * PI / 2 + 0.3, 3);
                ends[end] =
                    point_add(vec_to_point(corner), (Point){rng_between(&rng, -spread, spread), 0});
            }
            ARRAY_PUSH(arena, &list, wall_between(ends[0], ends[1], LAYERS_ALL));
        }
        const World *world = world_of(arena, list);
        area_by(world, FAST, all_round(0.3, 0.2));
        check_area(world, &rng);
    }
}

TEST(walls_that_cross_too_often_to_index_are_still_seen_correctly) {
    WallList list = {0};
    for (int i = 0; i < 1500; i++) {
        const int line = i / 2;
        const Point ends[] = {point_at(line, -1), point_at(line, 751), point_at(-1, line),
                              point_at(751, line)};
        const Point *pair = i % 2 ? ends : ends + 2;
        ARRAY_PUSH(arena, &list, wall_between(pair[0], pair[1], LAYERS_ALL));
    }
    World world = {.walls = walls_index(arena, list), .fan = fan_new(arena, list.count)};
    world.index = sight_index_build(arena, &world.walls);
    assert_false(sight_index_is_fast(world.index));
    FanQuery query = all_round(10.5, 20.25);
    query.range = 3;
    assert_area(&world, query, 1);
}

SUITE(CASE(a_wall_casts_a_shadow_and_a_window_or_an_open_door_does_not),
      CASE(low_cover_blocks_low_sight_from_its_own_ground_only),
      CASE(a_long_view_through_a_narrow_gap_loses_no_sliver),
      CASE(with_no_walls_a_fan_is_its_sector_and_says_it_is_unbounded),
      CASE(an_eye_on_or_beside_a_wall_or_corner_never_sees_both_sides),
      CASE(both_methods_take_the_same_side_of_a_slanting_wall_that_another_crosses),
      CASE(both_methods_agree_on_the_tip_of_a_very_long_wall),
      CASE(an_eye_in_line_with_a_wall_gets_the_same_fan_from_any_direction),
      CASE(exactly_level_and_upright_rays_hit),
      CASE(a_cone_turning_through_due_west_beside_the_border_changes_smoothly),
      CASE(both_methods_agree_with_brute_force_among_coincidences),
      CASE(what_is_drawn_is_what_is_detected),
      CASE(threads_that_share_an_index_get_the_same_fans_as_one_alone),
      CASE(casting_allocates_nothing),
      CASE(nearly_parallel_walls_that_cross_in_a_tight_knot_still_hold_sight_in),
      CASE(walls_that_cross_too_often_to_index_are_still_seen_correctly))
