#include "game/view/hiding_marks.h"

#include "game/sim/hiding.h"
#include "game/view/cones.h"
#include "game/view/ground_marks.h"
#include "game/view/ground_plan.h"

// In hexes.
#define MARGIN 0.14
#define SIGN_RADIUS 0.2

// Further from the player than this, a place is of no use just now.
#define FURTHEST_MARKED 6.0

enum { RING_SIDES = 18 };

typedef struct HidingMark {
    HidingRisk risk;
    Plot plot;
    Colour colour;
    double opacity;
    bool holds_player;
} HidingMark;

// Returns false if this one of the stage's hiding places needs none.
static bool find_mark(const Scene *scene, int index, HidingMark *mark) {
    const int prop = scene->stage->hiding_places.items[index];
    mark->plot = ground_plan_plot(&scene->stage->level->props.list.items[prop]);
    mark->opacity = real_ease(FURTHEST_MARKED + 1, FURTHEST_MARKED,
                              vec_distance(mark->plot.centre, scene->player.position));
    mark->risk = mark->opacity > 0 && scene->state->outcome == OUTCOME_PLAYING
                     ? hiding_risk(scene->stage, scene->state, prop)
                     : HIDING_SAFE;
    mark->holds_player = scene->state->player.hiding_place == prop;
    mark->colour = cones_mood_colour(mark->risk == HIDING_WATCHED ? MOOD_CHASING : MOOD_SUSPICIOUS);
    return mark->risk != HIDING_SAFE;
}

void hiding_marks_list_ground(Scene *scene) {
    for (int i = 0; i < scene->stage->hiding_places.count; i++) {
        HidingMark mark;
        if (!find_mark(scene, i, &mark)) {
            continue;
        }
        const double corner = mark.plot.radius;
        const double radius = vec_distance(mark.plot.half, (Vec){corner, corner}) + corner + MARGIN;
        if (mark.risk == HIDING_WATCHED) {
            ground_marks_list_ring(scene, mark.plot.centre, radius, 0.055, mark.colour,
                                   mark.opacity);
            continue;
        }
        Vec points[RING_SIDES];
        for (int j = 0; j < RING_SIDES; j++) {
            points[j] = vec_add(mark.plot.centre, vec_polar(j * FULL_CIRCLE / RING_SIDES, radius));
        }
        ground_marks_list_loop(scene, points, RING_SIDES,
                               (Stroke){0.045, mark.colour, mark.opacity, 0.55});
    }
}

static void list_sign(Scene *scene, const HidingMark *mark) {
    DrawBatch *batch = &scene->list.above;
    const double size = SIGN_RADIUS * scene->camera.scale;
    const double pen = 0.11 * size;
    // The player's head may peep from the top.
    const Vec offset = {mark->holds_player ? 0.5 : 0, -mark->plot.height - SIGN_RADIUS};
    const Vec at = camera_to_pixels(&scene->camera, vec_add(mark->plot.centre, offset));
    draw_batch_capsule(batch, (Capsule){at, at, size, size}, COLOUR_KEYLINE, 0.88 * mark->opacity,
                       0);
    if (mark->risk == HIDING_WATCHED) {
        for (int way = -1; way <= 1; way += 2) {
            const Vec arm = {0.38 * size, 0.38 * size * way};
            draw_batch_capsule(batch,
                               (Capsule){vec_sub(at, arm), vec_add(at, arm), 1.2 * pen, 1.2 * pen},
                               mark->colour, mark->opacity, 0);
        }
        return;
    }
    const Vec slant = {size, size};
    draw_batch_ring(batch, vec_along(at, slant, -0.14), 0.4 * size, 1.6 * pen, mark->colour,
                    mark->opacity);
    draw_batch_capsule(batch,
                       (Capsule){vec_along(at, slant, 0.18), vec_along(at, slant, 0.48), pen, pen},
                       mark->colour, mark->opacity, 0);
}

void hiding_marks_list_signs(Scene *scene) {
    for (int i = 0; i < scene->stage->hiding_places.count; i++) {
        HidingMark mark;
        if (find_mark(scene, i, &mark)) {
            list_sign(scene, &mark);
        }
    }
}
