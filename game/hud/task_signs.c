#include "game/hud/task_signs.h"

#include "game/sim/alarm.h"
#include "game/sim/hiding.h"
#include "game/sim/noise.h"

#include <stdio.h>

static const Ink BACKING = {14, 16, 30, 255};
static const Ink SPENT = {72, 76, 98, 255};
static const Ink STAR = {255, 226, 120, 255};

// In units.
#define DIAL_RADIUS 19.0

TaskSign task_sign_of(const Stage *stage, const State *state, int guard) {
    const Guard *now = &state->guards[guard];
    if (now->sees_player && now->meter < FIXED_ONE) {
        return (TaskSign){.kind = TASK_SIGN_NONE};
    }
    if (now->hiding_place != NO_PROP && !stage_keeps_post(stage, guard)) {
        return (TaskSign){TASK_SIGN_OPENING, RUMMAGE_TICKS - now->rummage_ticks, RUMMAGE_TICKS};
    }
    const Ticks cosh_time = stage->tuning.cosh_time;
    const Ticks choke = stage->guard_tunings[guard].choke;
    switch (now->task) {
    case TASK_SLEEP:
        return (TaskSign){.kind = TASK_SIGN_ASLEEP};
    case TASK_OUT_COLD:
        return (TaskSign){TASK_SIGN_OUT_COLD, cosh_time - now->task_ticks, cosh_time};
    case TASK_TRACK:
        return (TaskSign){.kind = TASK_SIGN_TRACKING};
    case TASK_RETRIEVE:
        return (TaskSign){.kind = TASK_SIGN_RETRIEVING};
    case TASK_FLEE:
        return (TaskSign){.kind = now->bell == NO_BELL ? TASK_SIGN_NONE : TASK_SIGN_BELL};
    case TASK_RING:
        return (TaskSign){TASK_SIGN_BELL, RING_TICKS - now->pause_ticks, RING_TICKS};
    case TASK_CHOKE:
        return (TaskSign){TASK_SIGN_CHOKING, choke - now->task_ticks, choke};
    case TASK_REVIVE:
        return (TaskSign){.kind = TASK_SIGN_REVIVING};
    default:
        return (TaskSign){.kind = TASK_SIGN_NONE};
    }
}

enum { MOST_STROKES = 6, MOST_CORNERS = 10 };

// A disc at its first point, or with no radius a polygon. Lengths are in units from the middle.
typedef struct Stroke {
    double radius;
    int count;
    Vec points[MOST_CORNERS];
} Stroke;

// clang-format off
#define DISC(x, y, r) {r, .points = {{x, y}}}
#define SHAPE(corners, ...) {.count = corners, .points = {__VA_ARGS__}}

// A letter Z, a star, a paw, a bone, a bell, a barrel with its lid up, a cloud and a cross.
static const Stroke PICTURES[TASK_SIGN_COUNT][MOST_STROKES] = {
    [TASK_SIGN_ASLEEP] = {
        SHAPE(10, {-5, -6}, {5, -6}, {5, -4}, {-1, 4}, {5, 4}, {5, 6}, {-5, 6}, {-5, 4},
              {1, -4}, {-5, -4})},
    [TASK_SIGN_OUT_COLD] = {
        SHAPE(10, {0, -7}, {2, -2}, {7, -2}, {3, 1}, {4, 6}, {0, 3}, {-4, 6}, {-3, 1},
              {-7, -2}, {-2, -2})},
    [TASK_SIGN_TRACKING] = {
        DISC(-8, -1, 2), DISC(-3, -7, 2), DISC(3, -7, 2), DISC(8, -1, 2),
        SHAPE(8, {-2, -1}, {2, -1}, {6, 5}, {4, 8}, {0, 7}, {-4, 8}, {-6, 5}, {-4, 2})},
    [TASK_SIGN_RETRIEVING] = {
        DISC(-7, 3, 2.5), DISC(-3, 7, 2.5), DISC(7, -3, 2.5), DISC(3, -7, 2.5),
        SHAPE(4, {-6, 4}, {4, -6}, {6, -4}, {-4, 6})},
    [TASK_SIGN_BELL] = {
        DISC(0, -4, 5), DISC(0, 9, 2), DISC(0, -10, 1),
        SHAPE(6, {-5, -4}, {5, -4}, {6, 2}, {9, 5}, {-9, 5}, {-6, 2})},
    [TASK_SIGN_OPENING] = {
        SHAPE(6, {-6, 0}, {6, 0}, {7, 4}, {5, 10}, {-5, 10}, {-7, 4}),
        SHAPE(4, {-8, -3}, {5, -11}, {6, -9}, {-7, -1})},
    [TASK_SIGN_CHOKING] = {
        DISC(-6, 2, 4), DISC(6, 2, 4), DISC(-1, -3, 5), DISC(4, -2, 3),
        SHAPE(4, {-6, 0}, {6, 0}, {6, 6}, {-6, 6})},
    [TASK_SIGN_REVIVING] = {
        SHAPE(4, {-2, -8}, {2, -8}, {2, 8}, {-2, 8}), SHAPE(4, {-8, -2}, {8, -2}, {8, 2}, {-8, 2})},
};

static const Stroke NOTE[MOST_STROKES] = {
    DISC(-1, 4, 2.5), SHAPE(6, {1, 4}, {1, -7}, {5, -4}, {5, -2}, {2, -4}, {2, 4})};
// clang-format on

static void draw_picture(const Overlay *overlay, const Stroke *strokes, Vec centre, double size,
                         Ink ink) {
    const double unit = size * overlay->unit;
    for (const Stroke *stroke = strokes; stroke < strokes + MOST_STROKES; stroke++) {
        Vec points[MOST_CORNERS];
        for (int i = 0; i < MOST_CORNERS; i++) {
            points[i] = vec_along(centre, stroke->points[i], unit);
        }
        if (stroke->radius > 0) {
            draw_disc(overlay->window, points[0], stroke->radius * unit, ink);
        } else if (stroke->count > 0) {
            draw_polygon(overlay->window, points, stroke->count, ink);
        }
    }
}

// They have no backing, so that a sleeper looks as harmless as it is; an edge keeps them plain.
static void draw_snores(const Overlay *overlay, Vec centre, double opacity, double clock) {
    enum { SNORES = 3, EDGES = 4 };
    for (int i = 0; i < SNORES; i++) {
        const double age = fmod(0.28 * clock + (i + 0.5) / SNORES, 1);
        const Vec at = vec_along(centre, (Vec){-6 + 26 * age, 20 - 40 * age}, overlay->unit);
        const double strength = opacity * real_ease(0, 0.1, age) * real_ease(1, 0.85, age);
        for (int edge = 0; edge < EDGES; edge++) {
            draw_picture(overlay, PICTURES[TASK_SIGN_ASLEEP],
                         vec_add(at, vec_polar((edge + 0.5) * PI / 2, 1.8 * overlay->unit)),
                         0.55 + 0.65 * age, ink_faded(BACKING, strength * strength));
        }
        draw_picture(overlay, PICTURES[TASK_SIGN_ASLEEP], at, 0.55 + 0.65 * age,
                     ink_faded(INK_TEXT, strength));
    }
}

// Its rim empties as the time runs out.
static void draw_dial(const Overlay *overlay, TaskSign sign, Vec centre, Ink ink) {
    const double unit = overlay->unit;
    const Ink backing = ink_faded(BACKING, ink.a / 255.0);
    draw_disc(overlay->window, centre, DIAL_RADIUS * unit, backing);
    draw_disc(overlay->window, centre, (DIAL_RADIUS - 2) * unit,
              sign.left == sign.whole ? ink : ink_faded(SPENT, ink.a / 255.0));
    if (sign.left > 0 && sign.left < sign.whole) {
        draw_pie(overlay->window, centre, (DIAL_RADIUS - 2) * unit, (double)sign.left / sign.whole,
                 ink);
    }
    draw_disc(overlay->window, centre, (DIAL_RADIUS - (sign.whole > 0 ? 6 : 4)) * unit, backing);
}

static void draw_countdown(const Overlay *overlay, TaskSign sign, Vec centre, double opacity) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", (sign.left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    const Vec size = vec_scale((Vec){26, 20}, overlay->unit);
    draw_dial(overlay, sign, centre, ink_faded(STAR, opacity));
    overlay_label(overlay, overlay_text_style(overlay, 14, ink_faded(INK_TEXT, opacity)),
                  text_of(digits), (Pane){vec_along(centre, size, -0.5), size}, 0.5);
    const Vec star = vec_along(centre, (Vec){-15, -13}, overlay->unit);
    draw_picture(overlay, PICTURES[TASK_SIGN_OUT_COLD], star, 1.5, ink_faded(BACKING, opacity));
    draw_picture(overlay, PICTURES[TASK_SIGN_OUT_COLD], star, 1, ink_faded(STAR, opacity));
}

void task_sign_draw(const Overlay *overlay, TaskSign sign, Vec centre, Ink ink, double clock) {
    const double opacity = ink.a / 255.0;
    if (sign.kind == TASK_SIGN_ASLEEP) {
        draw_snores(overlay, centre, opacity, clock);
    } else if (sign.kind == TASK_SIGN_OUT_COLD) {
        draw_countdown(overlay, sign, centre, opacity);
    } else {
        draw_dial(overlay, sign, centre, ink);
        draw_picture(overlay, PICTURES[sign.kind], centre, 1, ink_faded(INK_TEXT, opacity));
    }
}

void task_sign_draw_whistles(const Overlay *overlay, int whistles, Vec left, double opacity) {
    const double unit = overlay->unit;
    const double pitch = 11;
    const Pane pane = {vec_along(left, (Vec){0, -10}, unit),
                       vec_scale((Vec){pitch * WHISTLES_TO_SEARCH + 7, 20}, unit)};
    overlay_panel(overlay, pane, 6, ink_faded(INK_PANEL, opacity));
    for (int i = 0; i < WHISTLES_TO_SEARCH; i++) {
        const Vec centre = vec_along(left, (Vec){pitch * (i + 0.5) + 3, 0}, unit);
        if (i < whistles) {
            draw_picture(
                overlay, NOTE, centre, 1,
                ink_faded(whistles == WHISTLES_TO_SEARCH ? INK_ALARM : INK_TITLE, opacity));
        } else {
            draw_disc(overlay->window, centre, 1.5 * unit, ink_faded(INK_QUIET, opacity));
        }
    }
}
