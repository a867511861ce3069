#include "game/view/noise_rings.h"

#include "engine/painter/draw_list.h"
#include "game/art/theme_styles.h"
#include "game/sim/noise.h"

enum { MOST_RINGS = 8 };

// Distances are measured on a grid that reaches at most this many samples from a noise each way.
enum { MOST_REACH = 19, SIDE = 2 * MOST_REACH + 1 };
#define FINEST_SPACING 0.2

// A piece of a ring is drawn in straight steps of at most this many hexes.
#define LONGEST_STEP 0.4

// A ring that reaches further ends outside the picture, and is known only by its fronts.
#define FAR_REACH 11.0

// The front runs out to the noise's reach in this share of its time.
#define FRONT_SHARE 0.45
// Each further front sets out this share of the time later.
#define FRONT_LAG 0.09

// Running steps come too fast for each to show one.
static const int FRONTS[NOISE_KIND_COUNT] = {
    [NOISE_STEP] = 1,  [NOISE_THUD] = 1, [NOISE_STONE] = 1, [NOISE_SHOUT] = 1, [NOISE_WHISTLE] = 3,
    [NOISE_SMOKE] = 1, [NOISE_BARK] = 2, [NOISE_HORN] = 3,  [NOISE_BELL] = 4};

static const Colour COLOURS[] = {[NOISE_OF_PLAYER] = {150, 230, 250},
                                 [NOISE_OF_OBJECT] = {240, 244, 255},
                                 [NOISE_OF_GUARD] = {255, 170, 150}};

typedef struct RingStyle {
    Colour colour;
    double seconds, opacity;
} RingStyle;

static RingStyle style_of(NoiseKind kind) {
    const NoiseType *type = &NOISE_TYPES[kind];
    return (RingStyle){COLOURS[type->source], type->ring_milliseconds / 1000.0,
                       type->ring_opacity_percent / 100.0};
}

typedef struct NoiseRing {
    Noise noise;
    double seconds_left;
    double spacing;
    int reach;                   // in samples
    float distances[SIDE][SIDE]; // INFINITY where it does not carry
} NoiseRing;

struct NoiseRings {
    const Stage *stage;
    DistanceField *field;
    NoiseRing heard[MOST_RINGS];
    int next;
    NoiseRing preview;
    double preview_opacity; // 0 if there is none
    bool *would_hear;       // for each guard
};

NoiseRings *noise_rings_new(Arena *arena, const Stage *stage, DistanceField *field) {
    NoiseRings *rings = ARENA_NEW(arena, NoiseRings, 1);
    rings->stage = stage;
    rings->field = field;
    rings->would_hear = ARENA_NEW(arena, bool, stage->level->guards.count);
    return rings;
}

void noise_rings_clear(NoiseRings *rings) {
    for (int i = 0; i < MOST_RINGS; i++) {
        rings->heard[i].seconds_left = 0;
    }
}

static Vec sample_position(const NoiseRing *ring, int x, int y) {
    return vec_along(vec_of(ring->noise.place), (Vec){x - ring->reach, y - ring->reach},
                     ring->spacing);
}

// It is measured two samples past its reach, so that the edge lies between samples that both have
// one.
static void measure(const NoiseRings *rings, NoiseRing *ring, const State *state, Noise noise) {
    ring->noise = noise;
    ring->seconds_left = style_of(noise.kind).seconds;
    ring->spacing = real_max(real_of(noise.reach) / (MOST_REACH - 1), FINEST_SPACING);
    ring->reach = int_min((int)(real_of(noise.reach) / ring->spacing) + 1, MOST_REACH);
    noise_spread(rings->field, rings->stage, state, noise.place,
                 noise.reach + (Fixed)(2 * ring->spacing * FIXED_ONE));
    for (int y = 0; y <= 2 * ring->reach; y++) {
        for (int x = 0; x <= 2 * ring->reach; x++) {
            const Fixed distance =
                distance_field_at(rings->field, vec_to_point(sample_position(ring, x, y)));
            ring->distances[y][x] = distance == OUT_OF_REACH ? INFINITY : (float)real_of(distance);
        }
    }
}

// Several guards may call at once, and one ring says as much.
static bool repeats_a_call(const NoiseRings *rings, Noise noise) {
    for (int i = 0; i < MOST_RINGS && NOISE_TYPES[noise.kind].source == NOISE_OF_GUARD; i++) {
        const NoiseRing *ring = &rings->heard[i];
        if (ring->seconds_left > 0 && ring->noise.kind == noise.kind &&
            point_within(ring->noise.place, noise.place, FIXED_ONE)) {
            return true;
        }
    }
    return false;
}

void noise_rings_hear(NoiseRings *rings, const Sim *sim) {
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_NOISE && !repeats_a_call(rings, event->noise)) {
            measure(rings, &rings->heard[rings->next], sim->state, event->noise);
            rings->next = (rings->next + 1) % MOST_RINGS;
        }
    }
}

void noise_rings_foretell(NoiseRings *rings, const State *state, const Noise *noise,
                          double opacity) {
    rings->preview_opacity = noise ? opacity : 0;
    if (noise) {
        measure(rings, &rings->preview, state, *noise);
    }
    for (int i = 0; i < rings->stage->level->guards.count && noise; i++) {
        rings->would_hear[i] =
            noise_distance_heard(rings->field, rings->stage, state, i, noise->kind) <= noise->reach;
    }
}

bool noise_rings_would_hear(const NoiseRings *rings, int guard) {
    return rings->preview_opacity > 0 && rings->would_hear[guard];
}

void noise_rings_advance(NoiseRings *rings, double seconds) {
    for (int i = 0; i < MOST_RINGS; i++) {
        rings->heard[i].seconds_left = real_max(rings->heard[i].seconds_left - seconds, 0);
    }
}

// Where a distance is met on the sides of one square of the grid. Returns how many times.
static int find_crossings(const NoiseRing *ring, int x, int y, float distance, Vec crossings[4]) {
    static const int ROUND[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const float from = ring->distances[y + ROUND[i][1]][x + ROUND[i][0]];
        const float to = ring->distances[y + ROUND[i + 1][1]][x + ROUND[i + 1][0]];
        // A jump between neighbours is a wall, where the ring ends.
        if ((from <= distance) != (to <= distance) && fabsf(to - from) < 2 * ring->spacing) {
            crossings[count++] =
                vec_mix(sample_position(ring, x + ROUND[i][0], y + ROUND[i][1]),
                        sample_position(ring, x + ROUND[i + 1][0], y + ROUND[i + 1][1]),
                        (distance - from) / (to - from));
        }
    }
    return count;
}

// Where rings are listed, and how strongly they are edged.
typedef struct RingTarget {
    DrawBatch *batch;
    const Camera *camera;
    double keyline;
} RingTarget;

typedef struct RingPen {
    double width; // in hexes
    Colour colour;
    double opacity;
} RingPen;

// Between samples far apart a ring is found only roughly. In the open it is known to be a circle.
static double radius_at(const NoiseRing *ring, Vec offset, double distance) {
    const double radius = vec_length(offset);
    return fabs(radius - distance) < ring->spacing * ring->spacing / (4 * distance) ? distance
                                                                                    : radius;
}

// One piece of a ring, which bends round the noise.
static void stroke_piece(const NoiseRing *ring, RingTarget target, const Vec ends[2],
                         double distance, RingPen pen) {
    const Vec centre = vec_of(ring->noise.place);
    const Vec a = vec_sub(ends[0], centre);
    const Vec b = vec_sub(ends[1], centre);
    const double radius = pen.width * target.camera->scale / 2;
    const int steps = (int)(vec_distance(a, b) / LONGEST_STEP) + 1;
    Vec last = {0, 0};
    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        const double out =
            real_mix(radius_at(ring, a, distance), radius_at(ring, b, distance), share);
        const Vec next =
            camera_to_pixels(target.camera, vec_along(centre, vec_unit(vec_mix(a, b, share)), out));
        if (i > 0) {
            draw_batch_capsule(target.batch, (Capsule){last, next, radius, radius}, pen.colour,
                               pen.opacity, 0);
        }
        last = next;
    }
}

static void stroke_contour(const NoiseRing *ring, RingTarget target, double distance, RingPen pen) {
    for (int y = 0; y < 2 * ring->reach && distance > 0; y++) {
        for (int x = 0; x < 2 * ring->reach; x++) {
            Vec crossings[4];
            if (fabs(ring->distances[y][x] - distance) < 3 * ring->spacing &&
                camera_sees(target.camera, sample_position(ring, x, y), ring->spacing + 1) &&
                find_crossings(ring, x, y, (float)distance, crossings) == 2) {
                stroke_piece(ring, target, crossings, distance, pen);
            }
        }
    }
}

static void list_contour(const NoiseRing *ring, RingTarget target, double distance, double width,
                         double opacity) {
    if (target.keyline > 0) {
        stroke_contour(
            ring, target, distance,
            (RingPen){width + 2 * KEYLINE_WIDTH, COLOUR_KEYLINE, opacity * target.keyline});
    }
    stroke_contour(ring, target, distance,
                   (RingPen){width, style_of(ring->noise.kind).colour,
                             opacity_over_keyline(opacity, target.keyline)});
}

static void list_noise_ring(const NoiseRing *ring, RingTarget target) {
    const double age = 1 - ring->seconds_left / style_of(ring->noise.kind).seconds;
    const double opacity = style_of(ring->noise.kind).opacity * real_ease(1, FRONT_SHARE, age);
    const double reach = real_of(ring->noise.reach);
    list_contour(ring, target, reach, 0.035, opacity);
    for (int i = 0; i < FRONTS[ring->noise.kind]; i++) {
        const double share = (age - i * FRONT_LAG) / FRONT_SHARE;
        const bool is_far = reach > FAR_REACH;
        if (share > 0 && share < 1) {
            list_contour(ring, target, reach * (is_far ? share * share : sqrt(share)),
                         is_far ? 0.05 : 0.025, (is_far ? 1 : 0.5) * opacity);
        }
    }
}

// Fainter rings inside the last show the way that the noise would take. Smoke needs the room, and
// the eye, for its cloud.
static void list_preview(const NoiseRing *ring, RingTarget target, double opacity) {
    enum { STEPS = 4 };
    const double reach = real_of(ring->noise.reach);
    if (ring->noise.kind == NOISE_SMOKE) {
        list_contour(ring, target, reach, 0.03, 0.55 * opacity);
        return;
    }
    for (int step = 1; step < STEPS; step++) {
        list_contour(ring, target, reach * step / STEPS, 0.025, 0.3 * opacity);
    }
    list_contour(ring, target, reach, 0.045, 0.9 * opacity);
}

void noise_rings_list(const NoiseRings *rings, DrawBatch *batch, const Camera *camera,
                      double keyline) {
    const RingTarget target = {batch, camera, keyline};
    for (int i = 0; i < MOST_RINGS; i++) {
        if (rings->heard[i].seconds_left > 0) {
            list_noise_ring(&rings->heard[i], target);
        }
    }
    if (rings->preview_opacity > 0) {
        list_preview(&rings->preview, target, rings->preview_opacity);
    }
}
