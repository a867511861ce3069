#include "game/workshop/lens.h"

// The oven keeps every chunk in view, so the view has a limit.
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

static void look_at(Lens *lens, const Map *map, Vec centre) {
    const Vec extent = camera_map_extent(map);
    camera_follow(&lens->camera,
                  (Vec){real_clamp(centre.x, 0, extent.x), real_clamp(centre.y, -1, extent.y)},
                  INFINITY);
}

void lens_fit(Lens *lens, const Map *map) {
    lens->is_moved = false;
    lens->camera.scale = fitting_scale(&lens->camera, map);
    look_at(lens, map, vec_sub(vec_scale(camera_map_extent(map), 0.5), (Vec){0, NORTHWARD}));
}

void lens_place(Lens *lens, const Map *map, Rect area, double stretch) {
    Camera *camera = &lens->camera;
    lens->corner = vec_scale((Vec){area.left, area.top}, stretch);
    lens->stretch = stretch;
    if (camera->width == area.right - area.left && camera->height == area.bottom - area.top) {
        return;
    }
    camera->width = area.right - area.left;
    camera->height = area.bottom - area.top;
    if (lens->is_moved) {
        camera->scale = limited_scale(camera, camera->scale);
        look_at(lens, map, camera->centre);
    } else {
        lens_fit(lens, map);
    }
}

void lens_pan(Lens *lens, const Map *map, Vec offset) {
    lens->is_moved = true;
    look_at(lens, map,
            vec_along(lens->camera.centre, offset, 1 / (lens->stretch * lens->camera.scale)));
}

void lens_zoom(Lens *lens, const Map *map, int direction, Vec anchor) {
    Camera *camera = &lens->camera;
    const Vec held = lens_to_world(lens, anchor);
    const int old = camera->scale;
    const int wanted = direction > 0 ? whole_steps(old * ZOOM_STEP + SCALE_STEP - 1)
                                     : whole_steps(old / ZOOM_STEP);
    const int least = int_min(whole_steps(fitting_scale(camera, map) / ZOOM_STEP), old);
    camera->scale = limited_scale(camera, int_max(wanted, least));
    lens->is_moved = true;
    look_at(lens, map, vec_mix(held, camera->centre, (double)old / camera->scale));
}

Vec lens_to_world(const Lens *lens, Vec position) {
    return camera_to_world(&lens->camera,
                           vec_scale(vec_sub(position, lens->corner), 1 / lens->stretch));
}

bool lens_contains(const Lens *lens, Vec position) {
    const Vec offset = vec_sub(position, lens->corner);
    return offset.x >= 0 && offset.x < lens->camera.width * lens->stretch && offset.y >= 0 &&
           offset.y < lens->camera.height * lens->stretch;
}

Vec lens_middle(const Lens *lens) {
    return vec_along(lens->corner, (Vec){lens->camera.width, lens->camera.height},
                     lens->stretch / 2);
}
