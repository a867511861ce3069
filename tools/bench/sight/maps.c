#include "engine/platform/window.h"
#include "engine/sight/poly_file.h"
#include "tools/bench/sight/bench.h"
#include "tools/bench/sight/peer.h"
#include "tools/cli_support/load.h"

#include <stdio.h>

// The methods take turns, so that a busy spell on the machine falls on both alike.
enum { ROUNDS = 9 };

typedef struct Trial {
    Arena arena;
    Walls walls;
    const SightIndex *index;
    Peer *peer; // NULL without CGAL
    Fan *fan;
    ARRAY(Vec) eyes;
    double *fast_areas;
    Figures figures[METHOD_COUNT];
    double differences[METHOD_COUNT]; // the worst relative difference from the fast method's area
} Trial;

static Figures start_build(void) {
    return (Figures){.build_seconds = window_clock(),
                     .megabytes = (double)system_heap_bytes() / 1e6};
}

static Figures end_build(Figures start) {
    const Figures end = start_build();
    return (Figures){end.build_seconds - start.build_seconds, end.megabytes - start.megabytes, 0};
}

static void compare_area(Trial *trial, Method method, int eye, double area) {
    trial->differences[method] =
        real_max(trial->differences[method], fabs(area / trial->fast_areas[eye] - 1));
}

static void build_peer(Trial *trial) {
    const WallList *walls = &trial->walls.list;
    PeerPoint *ends = ARENA_NEW(&trial->arena, PeerPoint, 2 * walls->count);
    for (int i = 0; i < 2 * walls->count; i++) {
        const Vec end = vec_of(i % 2 ? walls->items[i / 2].b : walls->items[i / 2].a);
        ends[i] = (PeerPoint){end.x, end.y};
    }
    const Figures start = start_build();
    trial->peer = PEER->build(ends, (size_t)walls->count);
    trial->figures[METHOD_PEER] = end_build(start);
}

static bool peer_takes(const Trial *trial, Vec eye) {
    return !PEER || PEER->add_eye(trial->peer, (PeerPoint){eye.x, eye.y}) >= 0;
}

static double time_peer(const Trial *trial) {
    const double start = window_clock();
    for (int i = 0; i < trial->eyes.count; i++) {
        PEER->cast(trial->peer, i);
    }
    return (window_clock() - start) / trial->eyes.count;
}

static void finish_peer(Trial *trial) {
    for (int i = 0; i < trial->eyes.count; i++) {
        PEER->cast(trial->peer, i);
        compare_area(trial, METHOD_PEER, i, PEER->area(trial->peer));
    }
    PEER->release(trial->peer);
}

static bool load(Trial *trial, const char *map_path, const char *points_path, Report *report) {
    Arena *arena = &trial->arena;
    const Source *map = source_load(arena, map_path, report);
    const Source *points_source = source_load(arena, points_path, report);
    WallList list = {0};
    PointList points = {0};
    if (!map || !points_source || !poly_read(arena, map, report, &list) ||
        !poly_read_points(arena, points_source, report, &points)) {
        return false;
    }
    Figures start = start_build();
    trial->walls = walls_index(arena, list);
    trial->figures[METHOD_PLAIN] = end_build(start);
    start = start_build();
    trial->index = sight_index_build(arena, &trial->walls);
    trial->figures[METHOD_FAST] = end_build(start);
    if (PEER) {
        build_peer(trial);
    }
    for (int i = 0; i < points.count; i++) {
        if (!peer_takes(trial, points.items[i].position)) {
            continue;
        }
        ARRAY_PUSH(arena, &trial->eyes, points.items[i].position);
    }
    if (trial->eyes.count == 0) {
        report_file_error(report, points_path, "no point here is inside the map");
    }
    return trial->eyes.count > 0;
}

static void measure(Trial *trial) {
    const int count = trial->eyes.count;
    trial->fan = fan_new(&trial->arena, trial->walls.list.count);
    trial->fast_areas = ARENA_NEW(&trial->arena, double, count);
    for (int i = 0; i < count; i++) {
        fan_cast(trial->fan, trial->index, bench_fan_query(trial->eyes.items[i], RANGE_UNLIMITED));
        trial->fast_areas[i] = fan_area(trial->fan);
    }
    double times[METHOD_COUNT][ROUNDS] = {{0}};
    for (int round = 0; round < ROUNDS; round++) {
        times[METHOD_FAST][round] =
            bench_time_fast(trial->fan, trial->index, trial->eyes.items, count, RANGE_UNLIMITED);
        times[METHOD_PEER][round] = PEER ? time_peer(trial) : 0;
    }
    trial->figures[METHOD_FAST].fan_seconds = samples_percentile(times[METHOD_FAST], ROUNDS, 50);
    trial->figures[METHOD_PEER].fan_seconds = samples_percentile(times[METHOD_PEER], ROUNDS, 50);
    if (PEER) {
        finish_peer(trial);
    }
    // The plain method is a thousand times slower, so it goes through the eyes once.
    for (int i = 0; i < count; i++) {
        const double start = window_clock();
        fan_cast_plain(trial->fan, &trial->walls,
                       bench_fan_query(trial->eyes.items[i], RANGE_UNLIMITED));
        trial->figures[METHOD_PLAIN].fan_seconds += (window_clock() - start) / count;
        compare_area(trial, METHOD_PLAIN, i, fan_area(trial->fan));
    }
}

static void print_trial(Trial *trial, Text name) {
    static const char *const NAMES[METHOD_COUNT] = {"plain", "fast", "CGAL"};
    Buffer safe_name = {.arena = &trial->arena};
    buffer_append_printable(&safe_name, name);
    for (int method = 0; method < (PEER ? METHOD_COUNT : METHOD_PEER); method++) {
        const Figures *figures = &trial->figures[method];
        printf("%-10s %6d %5d  %-6s %10.2f %9.1f %9.2f %9.2f %11.1e\n",
               buffer_text(&safe_name).chars, trial->walls.list.count, trial->eyes.count,
               NAMES[method], figures->fan_seconds * 1e6,
               figures->fan_seconds / trial->figures[METHOD_FAST].fan_seconds,
               figures->build_seconds * 1e3, figures->megabytes, trial->differences[method]);
    }
    fflush(stdout);
}

bool bench_maps(const char *folder) {
    Arena arena = {0};
    Report report = {0};
    PathList paths = {0};
    const char *failure = system_find_files(&arena, folder, ".poly", &paths);
    if (failure || paths.count == 0) {
        report_file_error(&report, folder, "found no .poly file%s%s", failure ? ": " : "",
                          failure ? failure : "");
    } else {
        printf("map         walls  eyes  method     us/fan  vs. fast  build ms  index MB  area "
               "differs\n");
    }
    double log_sum = 0;
    double least = INFINITY;
    for (int i = 0; i < paths.count && report.error_count == 0; i++) {
        Trial trial = {0};
        Text stem = text_of(paths.items[i]);
        text_strip_suffix(&stem, ".poly");
        const char *name = text_copy(&arena, stem);
        if (load(&trial, paths.items[i], arena_printf(&arena, "%s.points", name), &report)) {
            measure(&trial);
            print_trial(&trial, system_file_name(name));
            const double ratio =
                trial.figures[METHOD_PEER].fan_seconds / trial.figures[METHOD_FAST].fan_seconds;
            log_sum += log(ratio);
            least = real_min(least, ratio);
        }
        arena_free(&trial.arena);
    }
    const bool usable = report.error_count == 0;
    if (usable && PEER) {
        printf("\nfast is %.1f times as fast as CGAL (geometric mean), and %.1f times at worst\n",
               exp(log_sum / paths.count), least);
    } else if (usable) {
        printf("\nCGAL was not measured: configure with -DNIGHTJAR_CGAL=ON\n");
    }
    command_flush_report(&report);
    arena_free(&arena);
    return usable;
}
