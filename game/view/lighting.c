#include "game/view/lighting.h"

#include "game/sim/smoke.h"
#include "game/sim/vision.h"

// The rest are left out once lights have lit the picture this many times over, by when it is white,
// or once their outlines hold this many points.
enum { DEEPEST_LIGHTS = 128, MOST_LIGHT_POINTS = 1 << 20 };

enum { THICKET_WALLS = 256 };

void lighting_list_lights(Scene *scene) {
    const Camera *camera = &scene->camera;
    DrawList *list = &scene->list;
    const double reach =
        vec_length((Vec){camera->width, camera->height}) / (2 * camera->scale) + 2 * PLANT_REACH;
    int64_t room = (int64_t)DEEPEST_LIGHTS * rect_area(camera_bounds(camera));
    LightCursor cursor = lights_near(scene->stage, scene->state, vec_to_point(camera->centre),
                                     (Fixed)(reach * FIXED_ONE));
    scene->lights_in_view.count = 0;
    for (Light light;
         room > 0 && list->points.count < MOST_LIGHT_POINTS && lights_next(&cursor, &light);) {
        // Between ticks a carried light is where its bearer is drawn.
        const Vec position = light.bearer == NO_GUARD ? vec_of(light.position)
                                                      : scene->guards[light.bearer].position;
        light.position = vec_to_point(position);
        if (camera_sees(camera, position, real_of(light.radius) + PLANT_REACH) &&
            !smoke_covers(scene->stage, scene->state, light.position)) {
            const DrawLight drawn = {
                scene_list_fan(scene, scene_fan_query(scene, position, light.radius)),
                camera_to_pixels(camera, position), real_of(light.radius) * camera->scale};
            ARRAY_PUSH(scene->arena, &list->lights, drawn);
            ARRAY_PUSH(scene->arena, &scene->lights_in_view, light);
            room -= rect_area(rect_intersect(camera_bounds(camera), drawn.outline.bounds));
        }
    }
}

// A guard's sight ends in a hard edge, so its fade is put beyond that.
static double fade_end(const Scene *scene) {
    const double range = scene->player_fan->query.range;
    return scene->viewpoint.kind == VIEWPOINT_GUARD ? (range + 1) / SIGHT_FADE_START : range;
}

void lighting_list_sight(Scene *scene) {
    if (!scene_shows_all(scene)) {
        const Outline outline = scene_outline(scene, scene->player_fan);
        scene->list.sight =
            (DrawSight){true, draw_list_polygon(&scene->list, outline.points, outline.count),
                        camera_to_pixels(&scene->camera, scene->player_fan->query.eye),
                        fade_end(scene) * scene->camera.scale};
    }
}

// As walls_line_clear, but a thicket of walls beside the line counts as being in its way.
static bool shines_on(const Scene *scene, Point light, Point face) {
    const WallFilter filter = vision_filter(scene->stage, scene->state, light, SIGHT_OPEN);
    WallCursor cursor = walls_along(&scene->stage->walls, filter, light, face, 0);
    const Wall *wall = walls_next(&cursor);
    for (int tried = 0; wall && tried < THICKET_WALLS && !wall_touches(wall, light, face);
         tried++) {
        wall = walls_next(&cursor);
    }
    return wall == NULL && !smoke_blocks(scene->stage, scene->state, light, face);
}

// How much light falls on the side of a thing that faces it.
static double warmth_on(const Scene *scene, Footprint footprint) {
    double warmth = 0;
    for (int i = 0; i < scene->lights_in_view.count; i++) {
        const Light *light = &scene->lights_in_view.items[i];
        const Vec offset = vec_sub(footprint.centre, vec_of(light->position));
        const double reach = real_of(light->radius) + 1.5 * footprint.depth;
        if (vec_dot(offset, offset) >= reach * reach) {
            continue;
        }
        const double distance = real_max(vec_length(offset) - 1.5 * footprint.depth, 0);
        const double share = pow(distance / real_of(light->radius), 2);
        const double strength = draw_light_strength((float)share) * real_ease(1, 0.85, share);
        if (strength <= warmth) {
            continue;
        }
        const Point face =
            vec_to_point(vec_along(vec_of(light->position), vec_unit(offset), distance));
        if (shines_on(scene, light->position, face)) {
            warmth = strength;
        }
    }
    return warmth;
}

double lighting_exposure(const Scene *scene, Footprint footprint) {
    if (scene_shows_all(scene)) {
        return 1;
    }
    const FanQuery *query = &scene->player_fan->query;
    const double share = vec_distance(footprint.centre, query->eye) / fade_end(scene);
    return share < 1 ? horizon_exposure(scene->horizon, footprint) *
                           draw_sight_strength((float)(share * share))
                     : 0;
}

Shade lighting_on(const Scene *scene, Footprint footprint) {
    // Any warmer, and a lit room would be all one colour.
    static const Colour LAMP_TINT = {330, 285, 225};
    Shade shade = SHADE_PLAIN;
    shade.exposure = lighting_exposure(scene, footprint);
    if (shade.exposure > 0) {
        shade.tint =
            colour_mix(shade.tint, LAMP_TINT, warmth_on(scene, footprint) * shade.exposure);
    }
    return shade;
}
