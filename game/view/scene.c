#include "game/view/scene.h"

#include "game/sim/player.h"
#include "game/sim/smoke.h"
#include "game/sim/vision.h"
#include "game/view/activities.h"
#include "game/view/ground_plan.h"
#include "game/view/scent_marks.h"

#define DOOR_SWING_SECONDS 0.12
#define GUARD_FADE_SECONDS 0.25
#define IN_SIGHT_SECONDS 0.15
#define OUT_OF_SIGHT_SECONDS 0.4
#define MEMORY_SECONDS 4.0
#define NARROWING_SECONDS 0.18
// A guard who has no cone is shown in this much light, from its viewpoint.
#define BLIND_RANGE 0.5
// The camera looks this many seconds ahead of a moving player.
#define CAMERA_LEAD 0.28
// From a guard's viewpoint, a player whom it cannot see is shown this faintly.
#define UNSEEN_PRESENCE 0.45
// Fans from this many hexes outside the picture are cast quickly.
#define QUICK_MARGIN 8.0

// Further out than this, rough fans take less time than indexing all the walls in view.
enum { SMALLEST_INDEXED_SCALE = 24 };

// Lists start with room for this many, so that a usual frame allocates nothing.
enum { USUAL_UPRIGHTS = 2048 };

static TerrainSource terrain_source_of(Scene *scene) {
    return ground_plan_of(&scene->stage_arena, scene->stage->level, &scene->built);
}

static void set_stage(Scene *scene, const Stage *stage) {
    const Level *level = stage->level;
    Arena *arena = &scene->stage_arena;
    scene->stage = stage;
    scene->fresh = true;
    scene->guards = ARENA_NEW(arena, Actor, level->guards.count);
    scene->last_seen = ARENA_NEW(arena, LastSeen, level->guards.count);
    scene->guard_boxes = ARENA_NEW(arena, FigureBox, level->guards.count);
    scene->field = distance_field_new(arena, &level->map, &stage->walls);
    scene->contour = stage->hounds.count > 0 ? contour_new(arena, scent_marks_reach(stage)) : NULL;
    scene->rings = noise_rings_new(arena, stage, scene->field);
    scene->door_swings = ARENA_NEW(arena, double, level->things[THING_DOOR].count);
    scene->built = wall_blocks_index(arena, level);
    scene->local_index = local_index_open(arena, &stage->walls);
    scene->player_fan = fan_new(arena, stage->walls.list.count);
    scene->spare_fan = fan_new(arena, stage->walls.list.count);
    scene->outline = ARENA_NEW(arena, Vec, scene->player_fan->capacity);
    ARRAY_RESERVE(scene->arena, &scene->lights_in_view,
                  level->things[THING_LAMP].count + stage->light_bearers.count);
    ARRAY_RESERVE(scene->arena, &scene->guards_in_view, level->guards.count);
}

static void drop_stage(Scene *scene) {
    local_index_close(scene->local_index);
    hiding_sight_free(&scene->hiding_sight);
    arena_free(&scene->stage_arena);
}

Scene *scene_open(Arena *arena, const Stage *stage, ViewResources resources) {
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    *scene = (Scene){arena, .resources = resources, .waits_for_bake = true};
    set_stage(scene, stage);
    scenery_dress(&scene->scenery, resources.art, stage->level, resources.report);
    scene->baker = baker_open(arena, terrain_source_of(scene), &scene->scenery.art.materials,
                              resources.workers);
    scene->props = prop_sprites_open(arena, resources);
    roofs_set_stage(scene);
    scene->horizon = horizon_new(arena);
    scene->list = draw_list_new(arena);
    ARRAY_RESERVE(arena, &scene->things_in_view, USUAL_UPRIGHTS);
    ARRAY_RESERVE(arena, &scene->blocks_in_view, USUAL_UPRIGHTS);
    ARRAY_RESERVE(arena, &scene->uprights, USUAL_UPRIGHTS);
    ARRAY_RESERVE(arena, &scene->before_roofs, USUAL_UPRIGHTS);
    return scene;
}

void scene_close(Scene *scene) {
    baker_close(scene->baker);
    roofs_close(&scene->roofs);
    prop_sprites_close(scene->props);
    drop_stage(scene);
    view_buffers_free(&scene->buffers);
    arena_free(&scene->scenery.arena);
}

void scene_change(Scene *scene, const Stage *stage) {
    drop_stage(scene);
    set_stage(scene, stage);
    baker_change(scene->baker, terrain_source_of(scene));
    if (!scenery_suits(&scene->scenery, stage->level)) {
        baker_spoil(scene->baker);
        view_buffers_free(&scene->buffers);
        scenery_dress(&scene->scenery, scene->resources.art, stage->level, scene->resources.report);
    }
    roofs_set_stage(scene);
    prop_sprites_change(scene->props);
}

void scene_change_ground(Scene *scene, const Texture *ground) {
    scene->resources.ground = ground;
    view_buffers_free(&scene->buffers);
}

void scene_forget(Scene *scene) {
    noise_rings_clear(scene->rings);
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        scene->last_seen[i].strength = 0;
    }
}

void scene_cut(Scene *scene) {
    scene->fresh = true;
    scene->flock.count = 0;
    scene_forget(scene);
}

FanQuery scene_fan_query(const Scene *scene, Vec eye, Fixed range) {
    const Point point = vision_eye(scene->stage, vec_to_point(eye));
    return (FanQuery){.eye = vec_of(point),
                      .range = real_of(range),
                      .spread = FULL_CIRCLE,
                      .filter = vision_filter(scene->stage, scene->state, point, SIGHT_OPEN)};
}

FanQuery scene_guard_fan_query(const Scene *scene, int guard, Vec eye, double facing) {
    FanQuery query = scene_fan_query(scene, eye, scene->stage->guard_tunings[guard].range);
    query.facing = facing;
    query.spread = real_of(scene->stage->guard_tunings[guard].cone) / 360 * FULL_CIRCLE;
    return query;
}

bool scene_guard_has_cone(const Scene *scene, int guard) {
    const Guard *now = &scene->state->guards[guard];
    return !guard_is_blind(now) && !smoke_covers(scene->stage, scene->state, now->position);
}

Outline scene_outline(const Scene *scene, const Fan *fan) {
    for (int i = 0; i < fan->count; i++) {
        scene->outline[i] = camera_to_pixels(&scene->camera, fan->points[i]);
    }
    return (Outline){scene->outline, fan->count};
}

// `hiding` is NULL for an eye that is in no hiding place.
static Outline cast(Scene *scene, const HidingSight *hiding, FanQuery query, Fan *fan) {
    const double start = window_clock();
    const double spacing = 1.0 / scene->camera.scale;
    if (hiding) {
        hiding_sight_cast(hiding, fan, query, spacing);
    } else {
        local_index_cast(scene->local_index, fan, query, spacing);
    }
    for (int i = 0; i < MOST_CLOUDS; i++) {
        if (cloud_has_burst(&scene->state->clouds[i])) {
            Point corners[CLOUD_CORNERS];
            fan_block(fan, cloud_outline(&scene->state->clouds[i], corners));
        }
    }
    scene->fan_stats.seconds += window_clock() - start;
    scene->fan_stats.rays += fan->rays;
    scene->fan_stats.fans++;
    return scene_outline(scene, fan);
}

Outline scene_cast(Scene *scene, FanQuery query, Fan *fan) {
    return cast(scene, NULL, query, fan);
}

DrawPolygon scene_list_fan(Scene *scene, FanQuery query) {
    const Outline outline = scene_cast(scene, query, scene->spare_fan);
    return draw_list_polygon(&scene->list, outline.points, outline.count);
}

static void follow(Scene *scene, TickBlend moment, double seconds) {
    const Level *level = scene->stage->level;
    scene->state = moment.now;
    actor_follow_player(&scene->player, &scene->stage->tuning,
                        (PlayerBlend){&moment.before->player, &moment.now->player, moment.blend},
                        seconds);
    for (int i = 0; i < level->guards.count; i++) {
        actor_follow_guard(&scene->guards[i], &scene->stage->guard_tunings[i], moment, i, seconds);
    }
    activities_follow(&scene->player, scene->guards, scene->stage, moment, seconds);
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const bool open = state_flag(scene->stage, moment.now, FLAG_DOOR_OPEN, i);
        const double swing = (open ? seconds : -seconds) / DOOR_SWING_SECONDS;
        scene->door_swings[i] = real_clamp(scene->door_swings[i] + swing, 0, 1);
    }
}

static void index_the_view(Scene *scene) {
    const Camera *camera = &scene->camera;
    local_index_follow(scene->local_index, camera->centre, camera_reach(camera) + QUICK_MARGIN,
                       scene->waits_for_bake ? NULL : scene->resources.workers);
}

static bool looks_from_hiding(const Scene *scene) {
    return scene->viewpoint.kind == VIEWPOINT_PLAYER && player_is_hidden(&scene->state->player);
}

static void cast_player_fan(Scene *scene, FanQuery query) {
    HidingSight *hiding = looks_from_hiding(scene) ? &scene->hiding_sight : NULL;
    if (hiding) {
        hiding_sight_enter(hiding, scene->stage, scene->local_index,
                           scene->state->player.hiding_place);
    }
    scene->fan_stats = (FanStats){0};
    cast(scene, hiding, query, scene->player_fan);
    scene->player_fan_stats = scene->fan_stats;
}

// The fan stops at a cliff, but one who is posted to look out from it stands against the sky.
static bool is_on_skyline(const Scene *scene, int guard) {
    const Stage *stage = scene->stage;
    const FanQuery *query = &scene->player_fan->query;
    const Point post = scene->state->guards[guard].position;
    const Point eye = vec_to_point(query->eye);
    const Walls *walls = looks_from_hiding(scene) ? &scene->hiding_sight.walls : &stage->walls;
    return stage_keeps_post(stage, guard) && scene->viewpoint.kind == VIEWPOINT_PLAYER &&
           vec_distance(vec_of(post), query->eye) < query->range &&
           walls_line_clear(walls, vision_filter(stage, scene->state, post, SIGHT_OPEN),
                            vision_eye(stage, post), eye) &&
           !smoke_blocks(stage, scene->state, post, eye);
}

// A guard shows while in the player's fan, and always while noticing the player.
static void reveal_guards(Scene *scene, double seconds) {
    const FanQuery *query = &scene->player_fan->query;
    scene->guards_in_view.count = 0;
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        Actor *guard = &scene->guards[i];
        const Footprint feet = {guard->position, real_of(scene->stage->guard_tunings[i].radius), 0};
        const bool is_viewpoint =
            scene->viewpoint.kind == VIEWPOINT_GUARD && scene->viewpoint.guard == i;
        double shown =
            scene_shows_all(scene) || is_viewpoint || scene->state->guards[i].meter > 0 ? 1 : 0;
        if (shown == 0 && vec_distance(guard->position, query->eye) < query->range + 1) {
            shown = is_on_skyline(scene, i) ? 1 : horizon_exposure(scene->horizon, feet);
        }
        guard->presence = real_max(shown, guard->presence - seconds / GUARD_FADE_SECONDS);
        guard->in_sight = real_clamp(
            guard->in_sight + seconds / (shown > 0 ? IN_SIGHT_SECONDS : -OUT_OF_SIGHT_SECONDS), 0,
            1);
        LastSeen *last_seen = &scene->last_seen[i];
        last_seen->strength = real_max(last_seen->strength - seconds / MEMORY_SECONDS, 0);
        if (shown > 0.5) {
            *last_seen = (LastSeen){*guard, 1};
        }
        if (guard->presence > 0 && camera_sees(&scene->camera, guard->position, PLANT_REACH)) {
            ARRAY_PUSH(scene->arena, &scene->guards_in_view, i);
        }
    }
}

void scene_move(Scene *scene, TickBlend moment, double seconds) {
    scene->clock += seconds;
    noise_rings_advance(scene->rings, seconds);
    follow(scene, moment, scene->fresh ? INFINITY : seconds);
}

static void move_camera(Scene *scene, FanQuery query, double seconds) {
    Camera *camera = &scene->camera;
    const Viewpoint *viewpoint = &scene->viewpoint;
    if (viewpoint->is_aimed || viewpoint->kind == VIEWPOINT_GUARD) {
        const Vec ahead = vec_add(query.eye, vec_polar(query.facing, real_min(query.range / 3, 2)));
        scene->rig = (CameraRig){0};
        camera_follow(camera,
                      viewpoint->is_aimed
                          ? viewpoint->aim
                          : camera_over_map(camera, &scene->stage->level->map, ahead),
                      seconds);
        return;
    }
    const Actor *player = &scene->player;
    const Vec lead =
        vec_polar(player->facing, scene->is_calm ? 0 : real_min(player->speed, 4) * CAMERA_LEAD);
    camera_rig_follow(
        &scene->rig, camera,
        (CameraSubject){scene->stage, scene->state, player->position, lead, scene->is_calm},
        seconds);
}

void scene_look(Scene *scene, int width, int height, double seconds) {
    seconds = scene->fresh ? INFINITY : seconds;
    scene->fresh = false;
    scene->roofs.seconds += seconds;
    scene->sight = real_mix(real_of(player_sight(scene->stage, scene->state)), scene->sight,
                            exp(-seconds / NARROWING_SECONDS));
    FanQuery query = scene_fan_query(scene, scene_player_place(scene),
                                     real_floor(scene->sight * FIXED_ONE + 0.5));
    if (scene->viewpoint.kind == VIEWPOINT_GUARD) {
        const int guard = scene->viewpoint.guard;
        query = scene_guard_fan_query(scene, scene->viewpoint.guard, scene->guards[guard].position,
                                      scene->guards[guard].facing);
        if (!scene_guard_has_cone(scene, guard)) {
            query.range = BLIND_RANGE;
            query.spread = FULL_CIRCLE;
        }
        scene->player.presence = scene->state->guards[guard].sees_player ? 1 : UNSEEN_PRESENCE;
    }
    camera_resize(&scene->camera, width, height);
    move_camera(scene, query, seconds);
    index_the_view(scene);

    cast_player_fan(scene, query);
    horizon_trace(scene->horizon, scene->player_fan, &scene->stage->level->map);
    reveal_guards(scene, seconds);
}

void scene_advance(Scene *scene, int width, int height, TickBlend moment, double seconds) {
    scene_move(scene, moment, seconds);
    scene_look(scene, width, height, seconds);
}

void scene_overlook(Scene *scene, Camera camera) {
    scene->fresh = false;
    scene->camera = camera;
    scene->viewpoint.kind = VIEWPOINT_ALL;
    if (camera.scale >= SMALLEST_INDEXED_SCALE) {
        index_the_view(scene);
    }
    reveal_guards(scene, INFINITY);
    view_buffers_fit(&scene->buffers, &scene->scenery, &scene->camera, scene->resources.report);
}

void scene_show_whole(Scene *scene, const State *state, Camera camera) {
    follow(scene, (TickBlend){state, state, 0}, INFINITY);
    scene_overlook(scene, camera);
}
