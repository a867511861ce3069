#include "game/screens/design/map_camera.h"

// The baker keeps every chunk in view, so the view has a limit.
#define WIDEST_VIEW 168.0
#define NARROWEST_VIEW 7.0
#define ZOOM_STEP 1.25

// In hexes. Trees stand up past the northern edge.
static const Vec MARGINS = {1.6, 2.4};
#define NORTHWARD 0.3

static int whole_steps(double scale) {
    return int_max(real_floor(scale / SCALE_STEP), 1) * SCALE_STEP;
}

static int limited_scale(const Camera *camera, int scale) {
    const double longer = int_max(camera->width, camera->height);
    return int_clamp(scale, whole_steps(longer / WIDEST_VIEW + SCALE_STEP),
                     whole_steps(longer / NARROWEST_VIEW));
}

static int fitting_scale(const Camera *camera, const Map *map) {
    const Vec extent = vec_add(camera_map_extent(map), MARGINS);
    return limited_scale(
        camera, whole_steps(real_min(camera->width / extent.x, camera->height / extent.y)));
}

static void look_at(MapCamera *map_camera, const Map *map, Vec centre) {
    const Vec extent = camera_map_extent(map);
    camera_follow(&map_camera->camera,
                  (Vec){real_clamp(centre.x, 0, extent.x), real_clamp(centre.y, -1, extent.y)},
                  INFINITY);
}

void map_camera_fit(MapCamera *map_camera, const Map *map) {
    map_camera->is_moved = false;
    map_camera->camera.scale = fitting_scale(&map_camera->camera, map);
    look_at(map_camera, map, vec_sub(vec_scale(camera_map_extent(map), 0.5), (Vec){0, NORTHWARD}));
}

void map_camera_place(MapCamera *map_camera, const Map *map, Rect area, double stretch) {
    Camera *camera = &map_camera->camera;
    map_camera->corner = vec_scale((Vec){area.left, area.top}, stretch);
    map_camera->stretch = stretch;
    if (camera->width == area.right - area.left && camera->height == area.bottom - area.top) {
        return;
    }
    camera->width = area.right - area.left;
    camera->height = area.bottom - area.top;
    if (map_camera->is_moved) {
        camera->scale = limited_scale(camera, camera->scale);
        look_at(map_camera, map, camera->centre);
    } else {
        map_camera_fit(map_camera, map);
    }
}

void map_camera_pan(MapCamera *map_camera, const Map *map, Vec offset) {
    map_camera->is_moved = true;
    look_at(map_camera, map,
            vec_along(map_camera->camera.centre, offset,
                      1 / (map_camera->stretch * map_camera->camera.scale)));
}

void map_camera_zoom(MapCamera *map_camera, const Map *map, int direction, Vec anchor) {
    Camera *camera = &map_camera->camera;
    const Vec held = map_camera_to_world(map_camera, anchor);
    const int old = camera->scale;
    const int wanted = direction > 0 ? whole_steps(old * ZOOM_STEP + SCALE_STEP - 1)
                                     : whole_steps(old / ZOOM_STEP);
    const int least = int_min(whole_steps(fitting_scale(camera, map) / ZOOM_STEP), old);
    camera->scale = limited_scale(camera, int_max(wanted, least));
    map_camera->is_moved = true;
    look_at(map_camera, map, vec_mix(held, camera->centre, (double)old / camera->scale));
}

Vec map_camera_to_world(const MapCamera *map_camera, Vec position) {
    return camera_to_world(&map_camera->camera, vec_scale(vec_sub(position, map_camera->corner),
                                                          1 / map_camera->stretch));
}

bool map_camera_contains(const MapCamera *map_camera, Vec position) {
    const Vec offset = vec_sub(position, map_camera->corner);
    return offset.x >= 0 && offset.x < map_camera->camera.width * map_camera->stretch &&
           offset.y >= 0 && offset.y < map_camera->camera.height * map_camera->stretch;
}

Vec map_camera_middle(const MapCamera *map_camera) {
    return vec_along(map_camera->corner, (Vec){map_camera->camera.width, map_camera->camera.height},
                     map_camera->stretch / 2);
}
