#include "game/view/cones.h"

#include "game/sim/sleep.h"
#include "game/sim/smoke.h"
#include "game/sim/travel.h"
#include "game/sim/vision.h"

// A guard that the player can see shows its whole cone, but this faintly where the ground is dark.
#define IN_THE_DARK 0.5

Colour cones_mood_colour(Mood mood) {
    static const Colour COLOURS[MOOD_COUNT] = {
        [MOOD_CALM] = {250, 246, 170},
        [MOOD_SUSPICIOUS] = {255, 156, 48},
        [MOOD_SEARCHING] = {255, 120, 72},
        [MOOD_CHASING] = {255, 70, 64},
    };
    return COLOURS[mood];
}

// What the guards' own rule says of each set of masks. The inner outline is the fan of low sight.
static uint32_t solid_table(void) {
    uint32_t table = 0;
    for (unsigned masks = 0; masks < CONE_MASK_SETS; masks++) {
        const ZoneFacts facts = {.is_near = masks & CONE_MASK_FIRST_CIRCLE,
                                 .is_lit = masks & CONE_MASK_LIT,
                                 .in_grass = masks & CONE_MASK_HIDING,
                                 .is_near_for_grass = masks & CONE_MASK_SECOND_CIRCLE,
                                 .behind_cover = !(masks & CONE_MASK_INNER)};
        table |= (uint32_t)zone_is_solid(facts) << masks;
    }
    return table;
}

static void list_dot(Scene *scene, Vec at, Colour colour, double opacity) {
    if (!rect_contains(camera_bounds(&scene->camera), real_floor(at.x), real_floor(at.y))) {
        return;
    }
    const double radius = 0.04 * scene->camera.scale;
    const double edge = radius + KEYLINE_WIDTH * scene->camera.scale;
    if (scene_season(scene)->keyline > 0) {
        draw_batch_capsule(&scene->list.above, (Capsule){at, at, edge, edge}, COLOUR_KEYLINE,
                           opacity * scene_season(scene)->keyline, 0);
    }
    draw_batch_capsule(&scene->list.above, (Capsule){at, at, radius, radius}, colour, opacity, 0);
}

// A guard that the player cannot see shows its cone only where the player sees the ground.
static double in_the_dark(const Scene *scene, int index) {
    return scene->guards[index].presence * IN_THE_DARK;
}

// Dots outline the cone that a guard is about to have.
static void list_coming_cone(Scene *scene, int index, double facing, double strength) {
    const Colour colour = cones_mood_colour(scene->state->guards[index].mood);
    const double spacing = 0.25 * scene->camera.scale;
    const Outline coming = scene_cast(
        scene, scene_guard_fan_query(scene, index, scene->guards[index].position, facing),
        scene->spare_fan);
    scene->list.above.dimming = 1 - in_the_dark(scene, index);
    double next = spacing;
    for (int i = 0; i < coming.count; i++) {
        const Vec run = vec_sub(coming.points[(i + 1) % coming.count], coming.points[i]);
        while (next < vec_length(run)) {
            list_dot(scene, vec_along(coming.points[i], vec_unit(run), next), colour, strength);
            next += spacing;
        }
        next -= vec_length(run);
    }
    scene->list.above.dimming = 0;
}

static CellRange cells_under(const Camera *camera, Rect area) {
    return cells_in(camera_to_world(camera, (Vec){area.left, area.top}),
                    camera_to_world(camera, (Vec){area.right, area.bottom}));
}

// The cells that are too far below an eye, of those that its cone's gap could touch.
static DrawPolygon list_ground_under_cliff(Scene *scene, const DrawCone *cone, Point eye) {
    const Camera *camera = &scene->camera;
    const Map *map = &scene->stage->level->map;
    const Rect area = rect_intersect(rect_intersect(camera_bounds(camera), cone->outline.bounds),
                                     rect_around(&cone->eye, 1, cone->gap_radius));
    const CellRange cells = cells_under(camera, rect_grow(area, camera->scale));
    DrawPolygon polygon = {0};
    for (int i = 0; i < cells_count(cells) && !rect_is_empty(area); i++) {
        const Cell cell = cells_at(cells, i);
        if (vision_is_under_cliff(map_height_at(map, eye), map_tile(map, cell).height)) {
            Vec corners[CORNER_COUNT];
            for (int j = 0; j < CORNER_COUNT; j++) {
                corners[j] = camera_to_pixels(camera, vec_of(hex_corner(cell, (HexCorner)j)));
            }
            draw_list_add_loop(&scene->list, &polygon, corners, CORNER_COUNT);
        }
    }
    return polygon;
}

// Faint lines carry a cone's sides across its dead ground, so that it is plain whose it is.
static void list_sides_over_gap(Scene *scene, const DrawCone *cone, double opacity) {
    const Vec *points = scene->list.points.items + cone->outline.first;
    const Vec ends[] = {points[1], points[cone->outline.count - 1]};
    const double radius = 0.01 * scene->camera.scale;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Vec run = vec_sub(ends[i], cone->eye);
        const Vec end =
            vec_along(cone->eye, vec_unit(run), real_min(vec_length(run), cone->gap_radius));
        draw_batch_capsule(&scene->list.above, (Capsule){cone->eye, end, radius, radius},
                           cone->colour, opacity, 0);
    }
}

static void list_cone(Scene *scene, int index, uint32_t solid) {
    const GuardTuning *tuning = &scene->stage->guard_tunings[index];
    const Actor *guard = &scene->guards[index];
    const double scale = scene->camera.scale;
    DrawCone cone = {
        .eye = camera_to_pixels(&scene->camera, guard->position),
        .circles = {real_of(tuning->near) * scale, real_of(tuning->grass_near) * scale},
        .solid = solid,
        .colour = cones_mood_colour(scene->state->guards[index].mood),
        .urgency = (uint8_t)scene->state->guards[index].mood,
        .in_the_dark = in_the_dark(scene, index)};
    FanQuery query = scene_guard_fan_query(scene, index, guard->position, guard->facing);
    cone.outline = scene_list_fan(scene, query);
    query.filter = vision_filter(scene->stage, scene->state, vec_to_point(query.eye), SIGHT_LOW);
    cone.inner = scene_list_fan(scene, query);
    if (tuning->dead_ground > 0) {
        cone.gap_radius = real_of(tuning->dead_ground) * scale;
        cone.gap = list_ground_under_cliff(scene, &cone, vec_to_point(guard->position));
    }
    if (cone.gap.count > 0 && cone.outline.count > 2 && query.spread < FULL_CIRCLE) {
        list_sides_over_gap(scene, &cone, 0.25 * guard->presence);
    }
    ARRAY_PUSH(scene->arena, &scene->list.cones, cone);
}

static void list_cone_and_warning(Scene *scene, int index, uint32_t solid) {
    const Guard *guard = &scene->state->guards[index];
    if (scene_guard_has_cone(scene, index)) {
        list_cone(scene, index, solid);
        if (travel_is_turning(guard)) {
            list_coming_cone(scene, index, radians_of(guard->intent),
                             real_ease(0, 6, guard->warned_ticks));
        }
    } else if (guard->stir_ticks > 0 &&
               !smoke_covers(scene->stage, scene->state, guard->position)) {
        list_coming_cone(scene, index, scene->guards[index].facing,
                         real_ease(STIR_TICKS, STIR_TICKS - 6, guard->stir_ticks));
    }
}

// A floor covers the grass under it, and the smallest room decides, as level_terrain_at has it.
static void list_floors(Scene *scene, Rect area) {
    const Rooms *rooms = &scene->stage->level->rooms;
    for (int i = 0; i < rooms->list.count; i++) {
        const Room *room = &rooms->list.items[i];
        Vec corners[POLYGON_CORNER_LIMIT];
        corners[0] = camera_to_pixels(&scene->camera, vec_of(room->box.min));
        corners[1] = camera_to_pixels(&scene->camera, vec_of(room->box.max));
        if (rect_is_empty(rect_intersect(area, rect_around(corners, 2, 0)))) {
            continue;
        }
        for (int j = 0; j < room->outline.count; j++) {
            corners[j] = camera_to_pixels(&scene->camera, vec_of(room->outline.corners[j]));
        }
        const DrawFloor floor = {draw_list_polygon(&scene->list, corners, room->outline.count),
                                 room->floor == FLOOR_NONE};
        ARRAY_PUSH(scene->arena, &scene->list.floors, floor);
    }
}

static void list_hiding_cells(Scene *scene) {
    const Camera *camera = &scene->camera;
    DrawList *list = &scene->list;
    Rect area = {0};
    for (int i = 0; i < list->cones.count; i++) {
        area = rect_union(
            area, rect_intersect(camera_bounds(camera), list->cones.items[i].outline.bounds));
    }
    if (rect_is_empty(area)) {
        return;
    }
    area = rect_grow(area, camera->scale);
    const CellRange cells = cells_under(camera, area);
    for (int i = 0; i < cells_count(cells); i++) {
        if (map_terrain(&scene->stage->level->map, cells_at(cells, i))->hides) {
            ARRAY_PUSH(scene->arena, &list->hiding, cells_at(cells, i));
        }
    }
    if (list->hiding.count > 0) {
        list_floors(scene, area);
    }
}

void cones_list(Scene *scene) {
    const uint32_t solid = solid_table();
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        if (!scene_hides_senses_of(scene, i) &&
            camera_sees(&scene->camera, scene->guards[i].position,
                        real_of(scene->stage->guard_tunings[i].range))) {
            list_cone_and_warning(scene, i, solid);
        }
    }
    list_hiding_cells(scene);
}
