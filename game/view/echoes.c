#include "game/view/echoes.h"

#include "engine/paint/shapes.h"
#include "game/sim/noise.h"
#include "game/sim/stone.h"
#include "game/view/looks.h"

enum { MOST_ECHOES = 8 };

// Distances are measured on a grid that reaches at most this many spots from a noise each way.
enum { MOST_REACH = 19, SIDE = 2 * MOST_REACH + 1 };
#define FINEST_SPACING 0.2

// The front runs out to the noise's reach in this share of its time.
#define FRONT_SHARE 0.45

static const struct {
    Colour colour;
    double seconds, opacity;
} LOOKS[] = {
    [NOISE_STEP] = {{150, 230, 250}, 0.42, 0.6}, [NOISE_RUNNING] = {{150, 230, 250}, 0.3, 0.6},
    [NOISE_THUD] = {{150, 230, 250}, 0.9, 0.9},  [NOISE_STONE] = {{240, 244, 255}, 1.2, 0.95},
    [NOISE_SHOUT] = {{255, 170, 150}, 0.8, 0.5},
};

typedef struct Echo {
    Noise noise;
    double seconds_left;
    double spacing;
    int reach;                   // in spots
    float distances[SIDE][SIDE]; // INFINITY where it does not carry
} Echo;

struct Echoes {
    const Stage *stage;
    Spread *spread;
    Echo heard[MOST_ECHOES];
    int next;
    Echo preview;
    bool previewing;
    bool *would_hear; // for each guard
};

Echoes *echoes_new(Arena *arena, const Stage *stage) {
    Echoes *echoes = ARENA_NEW(arena, Echoes, 1);
    echoes->stage = stage;
    echoes->spread = spread_new(arena, &stage->level->map, &stage->walls);
    echoes->would_hear = ARENA_NEW(arena, bool, stage->level->rounds.count);
    return echoes;
}

void echoes_clear(Echoes *echoes) {
    for (int i = 0; i < MOST_ECHOES; i++) {
        echoes->heard[i].seconds_left = 0;
    }
}

static Vec spot_position(const Echo *echo, int x, int y) {
    return vec_along(vec_of(echo->noise.place), (Vec){x - echo->reach, y - echo->reach},
                     echo->spacing);
}

// It is measured two spots past its reach, so that the edge lies between spots that both have one.
static void measure(const Echoes *echoes, Echo *echo, const State *state, Noise noise) {
    echo->noise = noise;
    echo->seconds_left = LOOKS[noise.kind].seconds;
    echo->spacing = real_max(real_of(noise.reach) / (MOST_REACH - 1), FINEST_SPACING);
    echo->reach = int_min((int)(real_of(noise.reach) / echo->spacing) + 1, MOST_REACH);
    noise_spread(echoes->spread, echoes->stage, state, noise.place,
                 noise.reach + (Fixed)(2 * echo->spacing * FIXED_ONE));
    for (int y = 0; y <= 2 * echo->reach; y++) {
        for (int x = 0; x <= 2 * echo->reach; x++) {
            const Fixed distance =
                spread_distance(echoes->spread, vec_to_point(spot_position(echo, x, y)));
            echo->distances[y][x] = distance == SPREAD_BEYOND ? INFINITY : (float)real_of(distance);
        }
    }
}

// Several guards may shout at once, and one ring says as much.
static bool repeats_a_shout(const Echoes *echoes, Noise noise) {
    for (int i = 0; i < MOST_ECHOES && noise.kind == NOISE_SHOUT; i++) {
        const Echo *echo = &echoes->heard[i];
        if (echo->seconds_left > 0 && echo->noise.kind == NOISE_SHOUT &&
            point_within(echo->noise.place, noise.place, FIXED_ONE)) {
            return true;
        }
    }
    return false;
}

void echoes_hear(Echoes *echoes, const Sim *sim) {
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_NOISE && !repeats_a_shout(echoes, event->noise)) {
            measure(echoes, &echoes->heard[echoes->next], sim->state, event->noise);
            echoes->next = (echoes->next + 1) % MOST_ECHOES;
        }
    }
}

void echoes_preview(Echoes *echoes, const State *state, const Point *aim) {
    echoes->previewing = aim != NULL;
    if (aim) {
        const Noise noise = {NOISE_STONE, stone_landing(echoes->stage, state, *aim),
                             echoes->stage->tuning.noise_stone};
        measure(echoes, &echoes->preview, state, noise);
        for (int i = 0; i < echoes->stage->level->rounds.count; i++) {
            echoes->would_hear[i] =
                !noise_falls_on_deaf_ears(&state->guards[i]) &&
                spread_distance(echoes->spread, state->guards[i].position) <= noise.reach;
        }
    }
}

bool echoes_would_hear(const Echoes *echoes, int guard) {
    return echoes->would_hear[guard];
}

bool echoes_landing(const Echoes *echoes, Vec *landing) {
    *landing = vec_of(echoes->preview.noise.place);
    return echoes->previewing;
}

void echoes_advance(Echoes *echoes, double seconds) {
    for (int i = 0; i < MOST_ECHOES; i++) {
        echoes->heard[i].seconds_left = real_max(echoes->heard[i].seconds_left - seconds, 0);
    }
}

// Where a distance is met on the sides of one square of the grid. Returns how many times.
static int find_crossings(const Echo *echo, int x, int y, float distance, Vec crossings[4]) {
    static const int ROUND[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const float from = echo->distances[y + ROUND[i][1]][x + ROUND[i][0]];
        const float to = echo->distances[y + ROUND[i + 1][1]][x + ROUND[i + 1][0]];
        // A jump between neighbours is a wall, where the ring ends.
        if ((from <= distance) != (to <= distance) && fabsf(to - from) < 2 * echo->spacing) {
            crossings[count++] =
                vec_mix(spot_position(echo, x + ROUND[i][0], y + ROUND[i][1]),
                        spot_position(echo, x + ROUND[i + 1][0], y + ROUND[i + 1][1]),
                        (distance - from) / (to - from));
        }
    }
    return count;
}

// Where rings are painted, and how strongly they are edged.
typedef struct Page {
    const Image *picture;
    const Camera *camera;
    double keyline;
} Page;

static void stroke_contour(const Echo *echo, Page page, double distance, double width,
                           Colour colour, double opacity) {
    const Camera *camera = page.camera;
    const double radius = width * camera->scale / 2;
    for (int y = 0; y < 2 * echo->reach; y++) {
        for (int x = 0; x < 2 * echo->reach; x++) {
            Vec crossings[4];
            if (fabs(echo->distances[y][x] - distance) < 3 * echo->spacing &&
                find_crossings(echo, x, y, (float)distance, crossings) == 2) {
                const Capsule piece = {camera_to_pixels(camera, crossings[0]),
                                       camera_to_pixels(camera, crossings[1]), radius, radius};
                paint_capsule(page.picture, piece, colour, opacity, 0);
            }
        }
    }
}

static void paint_contour(const Echo *echo, Page page, double distance, double width,
                          double opacity) {
    if (page.keyline > 0) {
        stroke_contour(echo, page, distance, width + 2 * KEYLINE_WIDTH, COLOUR_KEYLINE,
                       opacity * page.keyline);
    }
    stroke_contour(echo, page, distance, width, LOOKS[echo->noise.kind].colour,
                   opacity_over_keyline(opacity, page.keyline));
}

static void paint_echo(const Echo *echo, Page page) {
    const double age = 1 - echo->seconds_left / LOOKS[echo->noise.kind].seconds;
    const double opacity = LOOKS[echo->noise.kind].opacity * real_ease(1, FRONT_SHARE, age);
    const double reach = real_of(echo->noise.reach);
    paint_contour(echo, page, reach, 0.035, opacity);
    // Running steps come too fast for each to show its front.
    if (age < FRONT_SHARE && echo->noise.kind != NOISE_RUNNING) {
        paint_contour(echo, page, reach * sqrt(age / FRONT_SHARE), 0.025, 0.5 * opacity);
    }
}

void echoes_paint(const Echoes *echoes, const Image *picture, const Camera *camera,
                  double keyline) {
    const Page page = {picture, camera, keyline};
    for (int i = 0; i < MOST_ECHOES; i++) {
        if (echoes->heard[i].seconds_left > 0) {
            paint_echo(&echoes->heard[i], page);
        }
    }
    // Fainter rings inside the last show the way that the noise would take.
    for (int ring = 1; ring <= 4 && echoes->previewing; ring++) {
        paint_contour(&echoes->preview, page, real_of(echoes->preview.noise.reach) * ring / 4,
                      ring == 4 ? 0.045 : 0.025, ring == 4 ? 0.9 : 0.3);
    }
}
