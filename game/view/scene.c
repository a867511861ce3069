#include "game/view/scene.h"

#include "engine/terrain/chunks.h"
#include "game/sim/vision.h"
#include "game/view/cones.h"
#include "game/view/light.h"
#include "game/view/marks.h"
#include "game/view/props.h"
#include "game/view/signs.h"
#include "game/view/weather.h"

#define DOOR_SWING_SECONDS 0.12
#define GUARD_FADE_SECONDS 0.25
#define IN_SIGHT_SECONDS 0.15
#define OUT_OF_SIGHT_SECONDS 0.4
#define MEMORY_SECONDS 4.0
// The camera looks this many seconds ahead of a moving player.
#define CAMERA_LEAD 0.28
// From a guard's vantage, a player whom it cannot see is shown this faintly.
#define UNSEEN_PRESENCE 0.45
// Fans from this many hexes outside the picture are cast quickly.
#define QUICK_MARGIN 8.0

// Further out than this, rough fans take less time than indexing all the walls in view.
enum { SMALLEST_INDEXED_SCALE = 24 };

static Land land_of(const Scene *scene) {
    return (Land){&scene->stage->level->map, &scene->built, scene->stage->level->seed};
}

static void set_stage(Scene *scene, const Stage *stage) {
    const Level *level = stage->level;
    Arena *arena = &scene->stage_arena;
    scene->stage = stage;
    scene->fresh = true;
    scene->guards = ARENA_NEW(arena, Actor, level->rounds.count);
    scene->memories = ARENA_NEW(arena, Memory, level->rounds.count);
    scene->echoes = echoes_new(arena, stage);
    scene->door_swings = ARENA_NEW(arena, double, level->doors.count);
    scene->built = stonework_index(arena, level);
    scene->vicinity = vicinity_open(arena, &stage->walls);
    scene->player_fan = fan_new(arena, stage->walls.list.count);
    scene->spare_fan = fan_new(arena, stage->walls.list.count);
    scene->outline = ARENA_NEW(arena, Vec, scene->player_fan->capacity);
    ARRAY_RESERVE(scene->arena, &scene->lamps_in_view, level->lamps.count);
    ARRAY_RESERVE(scene->arena, &scene->guards_in_view, level->rounds.count);
}

static void drop_stage(Scene *scene) {
    vicinity_close(scene->vicinity);
    arena_free(&scene->stage_arena);
}

Scene *scene_open(Arena *arena, const Stage *stage, Studio studio) {
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    *scene = (Scene){arena, .studio = studio, .patient = true};
    set_stage(scene, stage);
    scenery_dress(&scene->scenery, studio.art, stage->level, studio.report);
    scene->oven = oven_open(arena, land_of(scene), &scene->scenery.art.materials, studio.workers);
    scene->horizon = horizon_new(arena);
    scene->props = props_new(arena);
    return scene;
}

void scene_close(Scene *scene) {
    oven_close(scene->oven);
    drop_stage(scene);
    canvas_free(&scene->canvas);
    arena_free(&scene->scenery.arena);
}

void scene_change(Scene *scene, const Stage *stage) {
    drop_stage(scene);
    set_stage(scene, stage);
    oven_change(scene->oven, land_of(scene));
    if (!scenery_suits(&scene->scenery, stage->level)) {
        oven_spoil(scene->oven);
        canvas_free(&scene->canvas);
        scenery_dress(&scene->scenery, scene->studio.art, stage->level, scene->studio.report);
    }
}

void scene_change_ground(Scene *scene, const Texture *ground) {
    scene->studio.ground = ground;
    canvas_free(&scene->canvas);
}

void scene_forget(Scene *scene) {
    echoes_clear(scene->echoes);
    for (int i = 0; i < scene->stage->level->rounds.count; i++) {
        scene->memories[i].strength = 0;
    }
}

void scene_cut(Scene *scene) {
    scene->fresh = true;
    scene_forget(scene);
}

Gaze scene_gaze(const Scene *scene, Vec eye, Fixed range) {
    const Point point = vision_eye(scene->stage, vec_to_point(eye));
    return (Gaze){.eye = vec_of(point),
                  .range = real_of(range),
                  .spread = FULL_CIRCLE,
                  .filter = vision_filter(scene->stage, scene->state, point, SIGHT_OPEN)};
}

Gaze scene_guard_gaze(const Scene *scene, Vec eye, double facing) {
    Gaze gaze = scene_gaze(scene, eye, scene->stage->tuning.guard_range);
    gaze.facing = facing;
    gaze.spread = real_of(scene->stage->tuning.guard_cone) / 360 * FULL_CIRCLE;
    return gaze;
}

static Outline outline_of(const Scene *scene, const Fan *fan) {
    for (int i = 0; i < fan->count; i++) {
        scene->outline[i] = camera_to_pixels(&scene->camera, fan->points[i]);
    }
    return (Outline){scene->outline, fan->count};
}

Outline scene_cast(Scene *scene, Gaze gaze, Fan *fan) {
    const double start = window_clock();
    vicinity_cast(scene->vicinity, fan, gaze, 1.0 / scene->camera.scale);
    scene->effort.seconds += window_clock() - start;
    scene->effort.rays += fan->rays;
    scene->effort.fans++;
    return outline_of(scene, fan);
}

static void follow(Scene *scene, Moment moment, double seconds) {
    const Level *level = scene->stage->level;
    scene->state = moment.now;
    actor_follow_player(&scene->player, &scene->stage->tuning,
                        (Stride){&moment.before->player, &moment.now->player, moment.blend},
                        seconds);
    for (int i = 0; i < level->rounds.count; i++) {
        actor_follow_guard(&scene->guards[i], moment, i, seconds);
    }
    for (int i = 0; i < level->doors.count; i++) {
        const bool open = state_flag(scene->stage, moment.now, FLAG_DOOR_OPEN, i);
        const double swing = (open ? seconds : -seconds) / DOOR_SWING_SECONDS;
        scene->door_swings[i] = real_clamp(scene->door_swings[i] + swing, 0, 1);
    }
}

static void index_the_view(Scene *scene) {
    const Camera *camera = &scene->camera;
    vicinity_follow(scene->vicinity, camera->centre, camera_reach(camera) + QUICK_MARGIN,
                    scene->patient ? NULL : scene->studio.workers);
}

// A guard shows while in the player's fan, and always while noticing the player.
static void reveal_guards(Scene *scene, double seconds) {
    const Tuning *tuning = &scene->stage->tuning;
    const Gaze *gaze = &scene->player_fan->gaze;
    scene->guards_in_view.count = 0;
    for (int i = 0; i < scene->stage->level->rounds.count; i++) {
        Actor *guard = &scene->guards[i];
        const Footprint feet = {guard->position, real_of(tuning->guard_radius), 0};
        const bool is_vantage = scene->vantage.kind == VANTAGE_GUARD && scene->vantage.guard == i;
        double shown =
            scene_shows_all(scene) || is_vantage || scene->state->guards[i].meter > 0 ? 1 : 0;
        if (shown == 0 && vec_distance(guard->position, gaze->eye) < gaze->range + 1) {
            shown = horizon_exposure(scene->horizon, feet);
        }
        guard->presence = real_max(shown, guard->presence - seconds / GUARD_FADE_SECONDS);
        guard->in_sight = real_clamp(
            guard->in_sight + seconds / (shown > 0 ? IN_SIGHT_SECONDS : -OUT_OF_SIGHT_SECONDS), 0,
            1);
        Memory *memory = &scene->memories[i];
        memory->strength = real_max(memory->strength - seconds / MEMORY_SECONDS, 0);
        if (shown > 0.5) {
            *memory = (Memory){*guard, 1};
        }
        if (guard->presence > 0 && camera_sees(&scene->camera, guard->position, PLANT_REACH)) {
            ARRAY_PUSH(scene->arena, &scene->guards_in_view, i);
        }
    }
}

void scene_move(Scene *scene, Moment moment, double seconds) {
    scene->clock += seconds;
    echoes_advance(scene->echoes, seconds);
    follow(scene, moment, scene->fresh ? INFINITY : seconds);
}

static Vec camera_target(const Scene *scene, Gaze gaze) {
    const Actor *player = &scene->player;
    const double seconds_ahead = scene->is_calm ? 0 : CAMERA_LEAD;
    const Vec lead = scene->vantage.kind == VANTAGE_GUARD
                         ? vec_polar(gaze.facing, real_min(gaze.range / 3, 2))
                         : vec_polar(player->facing, real_min(player->speed, 4) * seconds_ahead);
    const Vec subject = scene->vantage.kind == VANTAGE_GUARD ? gaze.eye : player->position;
    return scene->vantage.is_aimed
               ? scene->vantage.aim
               : camera_over_map(&scene->camera, &scene->stage->level->map, vec_add(subject, lead));
}

void scene_look(Scene *scene, int width, int height, double seconds) {
    seconds = scene->fresh ? INFINITY : seconds;
    scene->fresh = false;
    Gaze gaze = scene_gaze(scene, scene->player.position, scene->stage->tuning.player_sight);
    if (scene->vantage.kind == VANTAGE_GUARD) {
        const int guard = scene->vantage.guard;
        gaze = scene_guard_gaze(scene, scene->guards[guard].position, scene->guards[guard].facing);
        scene->player.presence = scene->state->guards[guard].sees_player ? 1 : UNSEEN_PRESENCE;
    }
    camera_resize(&scene->camera, width, height);
    camera_follow(&scene->camera, camera_target(scene, gaze), seconds);
    index_the_view(scene);

    scene->effort = (Effort){0};
    scene_cast(scene, gaze, scene->player_fan);
    scene->player_effort = scene->effort;
    horizon_trace(scene->horizon, scene->player_fan, &scene->stage->level->map);
    reveal_guards(scene, seconds);
}

void scene_advance(Scene *scene, int width, int height, Moment moment, double seconds) {
    scene_move(scene, moment, seconds);
    scene_look(scene, width, height, seconds);
}

void scene_overlook(Scene *scene, Camera camera) {
    scene->fresh = false;
    scene->camera = camera;
    scene->vantage.kind = VANTAGE_ALL;
    if (camera.scale >= SMALLEST_INDEXED_SCALE) {
        index_the_view(scene);
    }
    reveal_guards(scene, INFINITY);
    canvas_fit(&scene->canvas, &scene->scenery, &scene->camera, scene->studio.report);
    mask_fill_all(&scene->canvas.sight);
}

void scene_survey(Scene *scene, const State *state, Camera camera) {
    follow(scene, (Moment){state, state, 0}, INFINITY);
    scene_overlook(scene, camera);
}

void scene_paint_ground(Scene *scene, const Image *picture, const Image *backdrop) {
    const View view = camera_view(&scene->camera);
    (scene->patient ? oven_finish : oven_step)(scene->oven, view);
    const ChunkList *chunks = oven_chunks(scene->oven);
    scene->brush = (Brush){*picture, &scene->canvas.spare[0]};
    chunks_draw_ground(chunks, view, picture, backdrop);
    water_paint(&scene->canvas.ripples, chunks, view, picture, scene_idle_clock(scene));
    props_paint_low(scene);
    light_paint_lamps(scene);
}

void scene_paint_above_ground(Scene *scene, bool with_cones) {
    if (with_cones) {
        cones_paint(scene);
    }
    marks_paint(scene);
    echoes_paint(scene->echoes, &scene->brush.image, &scene->camera, scene_season(scene)->keyline);
    props_paint_upright(scene);
    signs_paint(scene);
}

void scene_paint(Scene *scene, const Image *picture) {
    Canvas *canvas = &scene->canvas;
    canvas_fit(canvas, &scene->scenery, &scene->camera, scene->studio.report);
    const Outline sight = outline_of(scene, scene->player_fan);
    if (scene_shows_all(scene)) {
        mask_fill_all(&canvas->sight);
    } else {
        mask_fill(&canvas->sight, image_bounds(picture), sight.points, sight.count);
    }
    const Image backdrop =
        canvas_backdrop(canvas, &scene->studio, &scene->camera, scene->stage->level);
    scene_paint_ground(scene, picture, &backdrop);
    if (!scene_shows_all(scene)) {
        light_paint_darkness(scene);
    }
    scene_paint_above_ground(scene, true);
    weather_paint(scene);
}
