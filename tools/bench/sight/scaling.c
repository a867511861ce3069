#include "engine/platform/window.h"
#include "engine/world/hex.h"
#include "tools/bench/sight/bench.h"

#include <stdio.h>

enum { ROUNDS = 9, EYES = 4000, MOST_WALLS = 200000 };

#define RANGE 12.0

// Wall `i` of `count`.
typedef Wall Layout(Rng *rng, int i, int count);

static Wall wall_from(Vec a, Vec b) {
    return wall_between(vec_to_point(a), vec_to_point(b), LAYERS_ALL);
}

// A square with four square hexes for each wall.
static Vec somewhere(Rng *rng, int count, double margin) {
    const double half = sqrt(count) - margin;
    const double x = real_random(rng, -half, half);
    return (Vec){x, real_random(rng, -half, half)};
}

static Wall scattered(Rng *rng, int i, int count) {
    (void)i;
    const Vec a = somewhere(rng, count, 0);
    return wall_from(a, vec_add(a, vec_polar(real_random(rng, 0, FULL_CIRCLE), 1.5)));
}

static Wall in_one_line(Rng *rng, int i, int count) {
    (void)rng;
    (void)count;
    return wall_from((Vec){i / 64.0, 0}, (Vec){(i + 1) / 64.0, 0});
}

static Wall in_a_ring(Rng *rng, int i, int count) {
    (void)rng;
    return wall_from(vec_polar(i * FULL_CIRCLE / count, 1000),
                     vec_polar((i + 1) * FULL_CIRCLE / count, 1000));
}

static Wall long_and_slanting(Rng *rng, int i, int count) {
    (void)rng;
    (void)count;
    return wall_from((Vec){0, i / 128.0}, (Vec){1000, i / 128.0 + 300});
}

static Wall brickwork(Rng *rng, int i, int count) {
    (void)rng;
    const int side = (int)sqrt(count / 2.0);
    const Cell cell = {i / 2 % side, i / 2 / side};
    const Vec corner = {cell.col + 0.5 * (cell.row % 2), cell.row};
    return wall_from(corner, vec_add(corner, i % 2 ? (Vec){1, 0} : (Vec){0, 1}));
}

static WallList lay_out(Arena *arena, Layout *layout, int count, bool shuffled) {
    Rng rng = {1};
    WallList walls = {0};
    for (int i = 0; i < count; i++) {
        const Wall wall = layout(&rng, i, count);
        const int place = shuffled ? rng_between(&rng, 0, i) : i;
        ARRAY_PUSH(arena, &walls, wall);
        walls.items[i] = walls.items[place];
        walls.items[place] = wall;
    }
    return walls;
}

static void print_build_times(const char *name, Layout *layout, bool shuffled) {
    printf("%-18s %-9s", name, shuffled ? "shuffled" : "in order");
    for (int count = MOST_WALLS / 100; count <= MOST_WALLS; count *= 10) {
        Arena arena = {0};
        const WallList list = lay_out(&arena, layout, count, shuffled);
        const double start = window_clock();
        const Walls walls = walls_index(&arena, list);
        const bool fast = sight_index_is_fast(sight_index_build(&arena, &walls));
        printf(" %9.2f%s", (window_clock() - start) / count * 1e6, fast ? "" : " (gave up)");
        fflush(stdout);
        arena_free(&arena);
    }
    printf("\n");
}

static void print_range_costs(void) {
    static const int COUNTS[] = {MOST_WALLS / 100, MOST_WALLS};
    Arena arena = {0};
    Fan *fan = fan_new(&arena, MOST_WALLS);
    Walls walls[2];
    const SightIndex *indexes[2];
    Vec *eyes[2];
    double times[2][ROUNDS];
    Rng rng = {2};
    for (int size = 0; size < 2; size++) {
        walls[size] = walls_index(&arena, lay_out(&arena, scattered, COUNTS[size], false));
        indexes[size] = sight_index_build(&arena, &walls[size]);
        eyes[size] = ARENA_NEW(&arena, Vec, EYES);
    }
    for (int i = 0; i < 2 * ROUNDS; i++) {
        // New eyes all over the map each round, so that the large one is not already in the cache.
        const int size = i % 2;
        for (int eye = 0; eye < EYES; eye++) {
            eyes[size][eye] = somewhere(&rng, COUNTS[size], RANGE);
        }
        times[size][i / 2] = bench_time_fast(fan, indexes[size], eyes[size], EYES, RANGE);
    }
    const double small = samples_percentile(times[0], ROUNDS, 50);
    const double large = samples_percentile(times[1], ROUNDS, 50);
    printf("A fan of range %.0f among scattered walls: %.2f us with %d, %.2f us with %d (%.2f "
           "times)\n\n",
           RANGE, small * 1e6, COUNTS[0], large * 1e6, COUNTS[1], large / small);
    arena_free(&arena);
}

void bench_scaling(void) {
    static const struct {
        const char *name;
        Layout *layout;
    } LAYOUTS[] = {{"scattered", scattered},
                   {"brickwork", brickwork},
                   {"in one line", in_one_line},
                   {"in a ring", in_a_ring},
                   {"long and slanting", long_and_slanting}};
    print_range_costs();
    printf("Building, in us a wall       %9d %9d %9d\n", MOST_WALLS / 100, MOST_WALLS / 10,
           MOST_WALLS);
    for (int i = 0; i < 2 * COUNT_OF(LAYOUTS); i++) {
        print_build_times(LAYOUTS[i / 2].name, LAYOUTS[i / 2].layout, i % 2);
    }
}
