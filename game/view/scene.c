#include "game/view/scene.h"

#include "game/sim/vision.h"
#include "game/view/cones.h"
#include "game/view/light.h"
#include "game/view/marks.h"
#include "game/view/props.h"

#define DOOR_SWING_SECONDS 0.12
#define GUARD_FADE_SECONDS 0.25
// The camera looks this many seconds ahead of a moving player.
#define CAMERA_LEAD 0.28

Scene *scene_open(Arena *arena, const Stage *stage, const Art *art) {
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    scene->stage = stage;
    scene->art = art;
    scene->fresh = true;
    scene->guards = ARENA_NEW(arena, Actor, stage->level->rounds.count);
    scene->door_swings = ARENA_NEW(arena, double, stage->level->doors.count);
    scene->sight_index = sight_index_build(arena, &stage->walls);
    scene->player_fan = fan_new(arena, stage->walls.list.count);
    scene->spare_fan = fan_new(arena, stage->walls.list.count);
    scene->outline = ARENA_NEW(arena, Vec, scene->player_fan->capacity);
    scene->horizon = horizon_new(arena);
    scene->props = props_new(arena);
    return scene;
}

void scene_close(Scene *scene) {
    arena_free(&scene->canvas.arena);
}

void scene_cut(Scene *scene) {
    scene->fresh = true;
}

Gaze scene_gaze(const Scene *scene, Vec eye, Fixed range) {
    const Point point = vision_eye(scene->stage, vec_to_point(eye));
    return (Gaze){.eye = vec_of(point),
                  .range = real_of(range),
                  .spread = FULL_CIRCLE,
                  .filter = vision_filter(scene->stage, scene->state, point, SIGHT_OPEN)};
}

Outline scene_cast(Scene *scene, Gaze gaze, Fan *fan) {
    const double start = window_clock();
    fan_cast(fan, scene->sight_index, gaze);
    scene->effort.seconds += window_clock() - start;
    scene->effort.rays += fan->rays;
    scene->effort.fans++;
    for (int i = 0; i < fan->count; i++) {
        scene->outline[i] = camera_to_pixels(&scene->camera, fan->points[i]);
    }
    return (Outline){scene->outline, fan->count};
}

static void fit_canvas(Scene *scene, int width, int height) {
    Canvas *canvas = &scene->canvas;
    const Level *level = scene->stage->level;
    arena_free(&canvas->arena);
    camera_resize(&scene->camera, width, height);
    canvas->land = (Land){&level->map, level->seed,
                          art_scale(&canvas->arena, scene->art, scene->camera.scale)};
    canvas->oven = oven_new(&canvas->arena, &canvas->land, width, height);
    canvas->sight = mask_new(&canvas->arena, width, height);
    for (int i = 0; i < COUNT_OF(canvas->spare); i++) {
        canvas->spare[i] =
            mask_new(&canvas->arena, width + 2 * MASK_MARGIN, height + 2 * MASK_MARGIN);
    }
    canvas->spare_row = ARENA_NEW(&canvas->arena, uint8_t, 2 * (width + scene->camera.scale));
}

static void follow(Scene *scene, Moment moment, double seconds) {
    const Level *level = scene->stage->level;
    const Actor *player = &scene->player;
    actor_follow_player(&scene->player, moment, seconds);
    for (int i = 0; i < level->rounds.count; i++) {
        actor_follow_guard(&scene->guards[i], moment, i, seconds);
    }
    for (int i = 0; i < level->doors.count; i++) {
        const bool open = state_flag(scene->stage, moment.now, FLAG_DOOR_OPEN, i);
        const double swing = (open ? seconds : -seconds) / DOOR_SWING_SECONDS;
        scene->door_swings[i] = real_clamp(scene->door_swings[i] + swing, 0, 1);
    }
    const Vec lead = vec_polar(player->facing, real_min(player->speed, 4) * CAMERA_LEAD);
    camera_follow(&scene->camera, &level->map, vec_add(player->position, lead), seconds);
}

// A guard shows while in the player's fan, and always while noticing the player.
static void reveal_guards(Scene *scene, double seconds) {
    for (int i = 0; i < scene->stage->level->rounds.count; i++) {
        Actor *guard = &scene->guards[i];
        const Footprint feet = {guard->position, real_of(scene->stage->tuning.guard_radius), 0};
        const double shown =
            scene->state->guards[i].meter > 0 ? 1 : horizon_exposure(scene->horizon, feet);
        guard->presence = real_max(shown, guard->presence - seconds / GUARD_FADE_SECONDS);
    }
}

void scene_paint(Scene *scene, const Image *picture, Moment moment, double seconds) {
    Canvas *canvas = &scene->canvas;
    if (picture->width != scene->camera.width || picture->height != scene->camera.height) {
        fit_canvas(scene, picture->width, picture->height);
    }
    scene->state = moment.now;
    scene->brush = (Brush){*picture, &canvas->spare[0]};
    scene->clock += seconds;
    seconds = scene->fresh ? INFINITY : seconds;
    scene->fresh = false;
    follow(scene, moment, seconds);

    const Gaze gaze = scene_gaze(scene, scene->player.position, scene->stage->tuning.player_sight);
    scene->effort = (Effort){0};
    const Outline sight = scene_cast(scene, gaze, scene->player_fan);
    scene->player_effort = scene->effort;
    mask_fill(&canvas->sight, image_bounds(picture), sight.points, sight.count);
    horizon_trace(scene->horizon, scene->player_fan, &scene->stage->level->map);
    reveal_guards(scene, seconds);

    oven_draw(canvas->oven, picture, scene->camera.left, scene->camera.top);
    light_paint_lamps(scene);
    light_paint_darkness(scene);
    cones_paint(scene);
    marks_paint(scene);
    props_paint(scene);
}
