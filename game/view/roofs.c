#include "game/view/roofs.h"

#include "game/sim/smoke.h"
#include "game/view/clouds.h"
#include "game/view/ground_plan.h"
#include "game/view/lighting.h"

// Out of sight a roof is brighter than the ground, and in sight it is dimmer than what is under it.
#define DIM_EXPOSURE 0.26
#define BRIGHT_EXPOSURE 0.8
#define BRIGHTENING_SECONDS 0.3

// A building's walls are looked for at points this far apart, and at no more than this many a side.
#define WALL_PROBE_SPACING 1.0
enum { MOST_WALL_PROBES = 16 };

// Past this many in one picture, rooms lie many deep, and the rest do not melt.
enum { MOST_ROOMS_IN_VIEW = 256 };

void roofs_set_stage(Scene *scene) {
    Roofs *roofs = &scene->roofs;
    roofs->plan = roof_plan_of(&scene->stage_arena, scene->stage->level, &scene->scenery.art);
    roofs->looks = ARENA_NEW(&scene->stage_arena, BuildingLook, roofs->plan.buildings.count);
    if (!roofs->tiles) {
        roofs->tiles = roof_tiles_new(scene->arena, scene->scenery.art.roof_sheets);
        ARRAY_RESERVE(scene->arena, &roofs->in_view, MOST_ROOMS_IN_VIEW);
    }
    roof_tiles_empty(roofs->tiles);
}

void roofs_close(Roofs *roofs) {
    roof_tiles_empty(roofs->tiles);
    melt_free(&roofs->melt);
}

static bool is_in_view(const Camera *camera, const Roof *roof) {
    const Vec corners[] = {camera_to_pixels(camera, roof->min),
                           camera_to_pixels(camera, roof->max)};
    return !rect_is_empty(
        rect_intersect(camera_bounds(camera), rect_around(corners, 2, 2.0 * camera->scale)));
}

static bool sees_walls(const Scene *scene, Polygon outline) {
    for (int side = 0; side < outline.count; side++) {
        const Vec a = vec_of(outline.corners[side]);
        const Vec b = vec_of(outline.corners[(side + 1) % outline.count]);
        const int probes =
            int_min((int)(vec_distance(a, b) / WALL_PROBE_SPACING) + 1, MOST_WALL_PROBES);
        for (int i = 0; i < probes; i++) {
            if (lighting_exposure(
                    scene, (Footprint){vec_mix(a, b, (i + 0.5) / probes), 0.3, 0.14}) > 0.3) {
                return true;
            }
        }
    }
    return false;
}

static BuildingLook *look_of(const Scene *scene, const Room *room) {
    const int building =
        scene->roofs.plan.rooms[room - scene->stage->level->rooms.list.items].building;
    return building == NO_BUILDING ? NULL : &scene->roofs.looks[building];
}

static void see_polygon(Scene *scene, DrawPolygon polygon) {
    melt_see(&scene->roofs.melt, scene->list.points.items + polygon.first, polygon.count);
}

static void look_into(Scene *scene, const Room *room, const RoomRoof *over) {
    const int count = room->outline.count;
    Vec floor[POLYGON_CORNER_LIMIT];
    Vec roof[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < count; i++) {
        floor[i] = camera_to_pixels(&scene->camera, vec_of(room->outline.corners[i]));
        roof[i] = camera_to_pixels(&scene->camera, vec_sub(over->own[i], (Vec){0, EAVES_HEIGHT}));
    }
    BuildingLook *look = look_of(scene, room);
    const Point eye = vec_to_point(scene->player_fan->query.eye);
    bool is_inside = polygon_contains(room->outline, eye);
    for (int i = 0; i < over->courtyards.count; i++) {
        is_inside = is_inside && !polygon_contains(over->courtyards.items[i], eye);
        look->is_in_sight = look->is_in_sight || sees_walls(scene, over->courtyards.items[i]);
    }
    if (is_inside) {
        melt_show(&scene->roofs.melt, roof, count);
    }
    if (is_inside || melt_room(&scene->roofs.melt, floor, roof, count, over->courtyards)) {
        look->open_seconds = CLOSING_SECONDS;
    }
    look->is_in_sight = look->is_in_sight || is_inside || sees_walls(scene, room->outline);
}

static void find_rooms_in_view(Scene *scene) {
    Roofs *roofs = &scene->roofs;
    roofs->in_view.count = 0;
    for (int i = 0;
         i < scene->stage->level->rooms.list.count && roofs->in_view.count < MOST_ROOMS_IN_VIEW;
         i++) {
        const RoomRoof *over = &roofs->plan.rooms[i];
        if (over->building != NO_BUILDING && is_in_view(&scene->camera, &over->roof)) {
            roofs->in_view.items[roofs->in_view.count++] = i;
        }
    }
}

bool roofs_begin(Scene *scene) {
    Roofs *roofs = &scene->roofs;
    if (scene_shows_all(scene)) {
        return false;
    }
    find_rooms_in_view(scene);
    if (roofs->in_view.count == 0) {
        return false;
    }
    for (int i = 0; i < roofs->plan.buildings.count; i++) {
        roofs->looks[i].open_seconds = real_max(roofs->looks[i].open_seconds - roofs->seconds, 0);
        roofs->looks[i].is_in_sight = false;
    }
    melt_begin(&roofs->melt, camera_viewport(&scene->camera));
    see_polygon(scene, scene->list.sight.outline);
    for (int i = 0; i < scene->list.cones.count; i++) {
        if (scene->list.cones.items[i].in_the_dark > 0) {
            see_polygon(scene, scene->list.cones.items[i].outline);
        }
    }
    for (int i = 0; i < MOST_CLOUDS; i++) {
        if (cloud_has_burst(&scene->state->clouds[i])) {
            see_polygon(scene, clouds_polygon(scene, &scene->state->clouds[i]));
        }
    }
    const Room *rooms = scene->stage->level->rooms.list.items;
    for (int i = 0; i < roofs->in_view.count; i++) {
        const int room = roofs->in_view.items[i];
        look_into(scene, &rooms[room], &roofs->plan.rooms[room]);
    }
    return true;
}

bool roofs_are_open(const Scene *scene, const Room *shelter) {
    const BuildingLook *look = look_of(scene, shelter);
    return !look || look->open_seconds > 0;
}

void roofs_show(Scene *scene, const Room *shelter, Extent extent) {
    BuildingLook *look = look_of(scene, shelter);
    if (look) {
        const Vec min = camera_to_pixels(&scene->camera, extent.min);
        const Vec max = camera_to_pixels(&scene->camera, extent.max);
        melt_show(&scene->roofs.melt, (Vec[]){min, {max.x, min.y}, max, {min.x, max.y}}, 4);
        look->open_seconds = CLOSING_SECONDS;
    }
}

void roofs_settle(Scene *scene) {
    Roofs *roofs = &scene->roofs;
    melt_end(&roofs->melt, roofs->seconds);
    const double change = real_min(roofs->seconds / BRIGHTENING_SECONDS, 1);
    for (int i = 0; i < roofs->plan.buildings.count; i++) {
        BuildingLook *look = &roofs->looks[i];
        look->exposure = real_clamp(look->exposure + (look->is_in_sight ? change : -change), 0, 1);
    }
    roofs->seconds = 0;
}

double roofs_reveal(const Scene *scene, const Room *shelter, Extent extent) {
    if (!roofs_are_open(scene, shelter)) {
        return 0;
    }
    const Melt *melt = &scene->roofs.melt;
    const Vec top = {(extent.min.x + extent.max.x) / 2, extent.min.y};
    const Vec under_top = vec_add(top, (Vec){0, EAVES_HEIGHT + 0.15});
    if (ground_plan_shelter(&scene->stage->level->rooms, under_top) != shelter) {
        const double least =
            real_min(melt_at(melt, vec_add(top, (Vec){0, 0.3})), melt_at(melt, under_top));
        return real_ease(0.4, 0.9,
                         real_min(least, melt_at(melt, vec_mix(extent.min, extent.max, 0.5))));
    }
    for (int i = 0; i < 3 * 3; i++) {
        const int row = i / 3;
        if (melt_at(melt, (Vec){real_mix(extent.min.x, extent.max.x, i % 3 / 2.0),
                                real_mix(extent.min.y, extent.max.y, row / 2.0)}) > 0) {
            return 1;
        }
    }
    return 0;
}

Shade roofs_shade(const Scene *scene, int building) {
    const double exposure =
        real_mix(DIM_EXPOSURE, BRIGHT_EXPOSURE, scene->roofs.looks[building].exposure);
    return shade_in_gloom((Shade){exposure, 1, COLOUR_WHITE}, scene_sky(scene)->gloom);
}

static void list_building(Scene *scene, int index) {
    Roofs *roofs = &scene->roofs;
    const Building *building = &roofs->plan.buildings.items[index];
    const Melt *melt = roofs->looks[index].open_seconds > 0 ? &roofs->melt : NULL;
    const Rect tiles = roof_tiles_of(roofs->tiles, building, 0);
    for (int y = tiles.top; y < tiles.bottom; y++) {
        for (int x = tiles.left; x < tiles.right; x++) {
            const RoofSprite tile = roof_tiles_sprite(roofs->tiles, building, x, y, melt);
            if (tile.sprite) {
                const DrawPicture picture = {tile.sprite, x * ROOF_TILE - scene->camera.left,
                                             y * ROOF_TILE - scene->camera.top,
                                             .version = tile.version};
                draw_batch_picture(&scene->list.above, picture, roofs_shade(scene, index));
            }
        }
    }
}

void roofs_list(Scene *scene) {
    Roofs *roofs = &scene->roofs;
    roof_tiles_begin(roofs->tiles, camera_viewport(&scene->camera));
    for (int i = 0; i < roofs->plan.buildings.count; i++) {
        list_building(scene, i);
    }
    for (int i = 0; i < roofs->plan.buildings.count; i++) {
        roof_tiles_prepare(roofs->tiles, &roofs->plan.buildings.items[i]);
    }
}
