#include "game/view/scent_marks.h"

#include "game/sim/noise.h"
#include "game/sim/scent.h"
#include "game/sim/smoke.h"
#include "game/view/ground_marks.h"

// The radii of specks, in hexes. The oldest is still plain, since a hound smells it just as well.
#define FRESH_SPECK 0.04
#define STALE_SPECK 0.018
#define POOL_SPECK 0.02
#define POOL_EDGE_SPECK 0.028

static const Colour DEEP_SCENT = {96, 36, 176};

// Scent loses this share of its opacity where the player cannot see.
#define DIMMING 0.5

// A smaller pool is lost in the trail.
#define SMALLEST_POOL FIXED_MILLI(250)

#define TOOTH_LENGTH 0.13
enum { TEETH_PER_HEX_OF_REACH = 16 };

// The ground between which and its centre scent carries.
typedef struct ScentArea {
    Area area;
    const Scene *scene;
} ScentArea;

Fixed scent_marks_reach(const Stage *stage) {
    Fixed reach = stage->tuning.pool_radius;
    for (int i = 0; i < stage->hounds.count; i++) {
        reach = int_max(reach, stage->guard_tunings[stage->hounds.items[i]].smell);
    }
    return reach;
}

static bool nose_holds(const Area *area, Point point) {
    const Scene *scene = ((const ScentArea *)area)->scene;
    return scent_carries_in(scene->field, scene->stage, scene->state, area->centre, point);
}

// A walk is as long both ways, so one field from the player serves for a nose anywhere.
static bool pool_holds(const Area *area, Point nose) {
    const Scene *scene = ((const ScentArea *)area)->scene;
    return distance_field_at(scene->field, nose) != OUT_OF_REACH &&
           scent_pool_spreads(scene->stage, area->centre, nose) &&
           !smoke_blocks(scene->stage, scene->state, nose, area->centre);
}

static void trace(Scene *scene, const Area *area) {
    noise_spread(scene->field, scene->stage, scene->state, area->centre, area->reach);
    contour_trace(scene->contour, area);
}

static void add_loop(Scene *scene, DrawPolygon *polygon, ContourLoop loop) {
    for (int i = 0; i < loop.count; i++) {
        scene->outline[i] = camera_to_pixels(&scene->camera, loop.points[i]);
    }
    draw_list_add_loop(&scene->list, polygon, scene->outline, loop.count);
}

static void list_speck(Scene *scene, Vec place, double radius, double opacity) {
    if (!camera_sees(&scene->camera, place, radius)) {
        return;
    }
    const Vec at = camera_to_pixels(&scene->camera, place);
    const double size = radius * scene->camera.scale;
    const double keyline = scene_season(scene)->keyline;
    if (keyline > 0) {
        const double edge = size + KEYLINE_WIDTH / 2 * scene->camera.scale;
        draw_batch_capsule(&scene->list.above, (Capsule){at, at, edge, edge}, DEEP_SCENT, opacity,
                           0);
    }
    draw_batch_capsule(&scene->list.above, (Capsule){at, at, size, size}, COLOUR_SCENT, opacity, 0);
}

// The marks that have not faded, from the newest, with no two running at one place.
typedef struct Trail {
    const ScentMark *marks[SCENT_MARKS];
    int count;
} Trail;

static Trail trail_of(const Stage *stage, const State *state) {
    const Ticks spacing = scent_spacing(stage);
    Trail trail = {.count = 0};
    Ticks tick = state->tick - state->tick % spacing;
    for (int i = 0; i < SCENT_MARKS && tick > 0; i++, tick -= spacing) {
        const ScentMark *mark = scent_mark_of(stage, state, tick);
        if (mark && (trail.count == 0 ||
                     !point_equal(mark->position, trail.marks[trail.count - 1]->position))) {
            trail.marks[trail.count++] = mark;
        }
    }
    return trail;
}

static bool is_newest_at(const Scene *scene, const Trail *trail, int index, Point point) {
    const Stage *stage = scene->stage;
    if (!point_within(trail->marks[index]->position, point, stage->tuning.scent_width)) {
        return false;
    }
    for (int i = index - 1; i >= 0; i--) {
        if (scent_mark_covers(stage, scene->state, trail->marks[i], point)) {
            return false;
        }
    }
    return scent_mark_covers(stage, scene->state, trail->marks[index], point);
}

static void list_mark(Scene *scene, const Trail *trail, int index) {
    const Stage *stage = scene->stage;
    const ScentMark *mark = trail->marks[index];
    // It fades in steps, so that the tiles under it are kept between them.
    const Ticks age = scene->state->tick - mark->tick;
    const double staleness = (double)(age - age % scent_spacing(stage)) / stage->tuning.scent_time;
    const SampleRange range = samples_round(mark->position, stage->tuning.scent_width);
    for (int row = range.first.row; row <= range.last.row; row++) {
        for (int col = range.first.col; col <= range.last.col; col++) {
            const Point point = sample_position((Cell){col, row});
            if (is_newest_at(scene, trail, index, point)) {
                list_speck(scene, vec_of(point), real_mix(FRESH_SPECK, STALE_SPECK, staleness),
                           real_mix(0.8, 0.55, staleness));
            }
        }
    }
}

static void list_pool(Scene *scene, const Area *pool) {
    trace(scene, pool);
    DrawPolygon polygon = {0};
    for (ContourLoop loop; contour_next_loop(scene->contour, &loop);) {
        add_loop(scene, &polygon, loop);
        for (int i = 0; i < loop.count; i++) {
            list_speck(scene, loop.points[i], POOL_EDGE_SPECK, 0.85);
        }
    }
    draw_batch_polygon(&scene->list.above, polygon, colour_mix(COLOUR_SCENT, DEEP_SCENT, 0.3),
                       0.14);
    const SampleRange range = samples_round(pool->centre, pool->reach);
    for (int row = range.first.row; row <= range.last.row; row++) {
        for (int col = range.first.col; col <= range.last.col; col++) {
            // One in three makes a coarser grid of the same shape.
            if (int_wrap(col - (row & 1), 3) == 0 &&
                contour_holds(scene->contour, (Cell){col, row})) {
                list_speck(scene, vec_of(sample_position((Cell){col, row})), POOL_SPECK, 0.7);
            }
        }
    }
}

void scent_marks_list_player(Scene *scene) {
    if (scene->stage->hounds.count == 0) {
        return;
    }
    scene->list.above.dimming = DIMMING;
    const ScentArea pool = {
        {pool_holds, vec_to_point(scene_player_place(scene)), scene->state->scent.pool}, scene};
    if (pool.area.reach >= SMALLEST_POOL) {
        list_pool(scene, &pool.area);
    }
    const Trail trail = trail_of(scene->stage, scene->state);
    for (int i = 0; i < trail.count; i++) {
        if (camera_sees(&scene->camera, vec_of(trail.marks[i]->position),
                        real_of(scene->stage->tuning.scent_width))) {
            list_mark(scene, &trail, i);
        }
    }
    scene->list.above.dimming = 0;
}

// They stand at fixed bearings from the nose, so that they hold still as the ring changes shape.
static void list_teeth(Scene *scene, const Area *nose, ContourLoop loop) {
    const double step = FULL_CIRCLE / ceil(real_of(nose->reach) * TEETH_PER_HEX_OF_REACH);
    const double scale = scene->camera.scale;
    for (int i = 0; i < loop.count; i++) {
        const Vec a = vec_sub(loop.points[i], vec_of(nose->centre));
        const Vec b = vec_sub(loop.points[(i + 1) % loop.count], vec_of(nose->centre));
        const double from = atan2(a.y, a.x) / step;
        const double to = from + atan2(vec_cross(a, b), vec_dot(a, b)) / step;
        if (real_floor(to) > real_floor(from)) {
            const Vec root = vec_mix(a, b, (real_floor(to) - from) / (to - from));
            const Vec at = camera_to_pixels(&scene->camera, vec_add(vec_of(nose->centre), root));
            const Vec tip = vec_along(at, vec_right(vec_unit(vec_sub(b, a))), TOOTH_LENGTH * scale);
            draw_batch_capsule(&scene->list.above, (Capsule){at, tip, 0.03 * scale, 0.004 * scale},
                               COLOUR_NOSE, 0.9, 0);
        }
    }
}

// As with a cone, an unseen hound's ring shows only on ground that the player sees.
static void list_nose(Scene *scene, const Area *nose, double presence) {
    trace(scene, nose);
    scene->list.above.dimming = 1 - (1 - DIMMING) * presence;
    DrawPolygon polygon = {0};
    for (ContourLoop loop; contour_next_loop(scene->contour, &loop);) {
        add_loop(scene, &polygon, loop);
        ground_marks_list_loop(scene, loop.points, loop.count,
                               (Stroke){0.032, COLOUR_NOSE, .opacity = 0.9});
        list_teeth(scene, nose, loop);
    }
    draw_batch_polygon(&scene->list.above, polygon, COLOUR_NOSE, 0.12 * presence);
    scene->list.above.dimming = 0;
}

void scent_marks_list_hounds(Scene *scene) {
    for (int i = 0; i < scene->stage->hounds.count; i++) {
        const int guard = scene->stage->hounds.items[i];
        const Actor *hound = &scene->guards[guard];
        const ScentArea nose = {{nose_holds, vec_to_point(hound->position),
                                 scent_nose_reach(scene->stage, scene->state, guard)},
                                scene};
        if (nose.area.reach > 0 && !scene_hides_senses_of(scene, guard) &&
            camera_sees(&scene->camera, hound->position, real_of(nose.area.reach))) {
            list_nose(scene, &nose.area, hound->presence);
        }
    }
}
