#include "game/view/camera.h"

// The area in view, in square hexes: 60 pixels to a hex at 1280 by 720.
#define VIEW_AREA 256.0
// Across the window the shorter way, whatever its shape.
#define NARROWEST_VIEW 12.0
#define WIDEST_VIEW 96.0
#define FOLLOW_SECONDS 0.16
// How far past the outermost centres the view may go, to leave room for the HUD.
#define BORDER 1.2

void camera_resize(Camera *camera, int width, int height) {
    camera->width = width;
    camera->height = height;
    double scale = real_min(sqrt((double)width * height / VIEW_AREA),
                            real_min(width, height) / NARROWEST_VIEW);
    // However long and thin the window, the view has a limit.
    scale = real_max(scale, int_max(width, height) / WIDEST_VIEW);
    int steps = (int)(scale / SCALE_STEP + 0.5);
    if (camera->least_span > NARROWEST_VIEW) {
        const double fitting = int_min(width, height) / camera->least_span;
        steps = int_min(
            steps, (int)(real_max(fitting, int_max(width, height) / WIDEST_VIEW) / SCALE_STEP));
    }
    camera->scale = int_max(steps, 3) * SCALE_STEP;
}

static double keep_over_map(double centre, double half_view, double map_size) {
    const double inset = real_min(half_view - BORDER, map_size / 2);
    return real_clamp(centre, inset, map_size - inset);
}

Vec camera_over_map(const Camera *camera, const Map *map, Vec point) {
    const Vec extent = camera_map_extent(map);
    return (Vec){keep_over_map(point.x, camera->width / 2.0 / camera->scale, extent.x),
                 keep_over_map(point.y, camera->height / 2.0 / camera->scale, extent.y)};
}

void camera_follow(Camera *camera, Vec target, double seconds) {
    const Vec half = {camera->width / 2.0, camera->height / 2.0};
    camera->centre = vec_mix(target, camera->centre, exp(-seconds / FOLLOW_SECONDS));
    camera->left = real_floor(camera->centre.x * camera->scale - half.x + 0.5);
    camera->top = real_floor(camera->centre.y * camera->scale - half.y + 0.5);
}

bool camera_sees(const Camera *camera, Vec point, double reach) {
    const Vec pixel = camera_to_pixels(camera, point);
    const double margin = reach * camera->scale;
    return pixel.x > -margin && pixel.x < camera->width + margin && pixel.y > -margin &&
           pixel.y < camera->height + margin;
}

Viewport camera_viewport(const Camera *camera) {
    return (Viewport){camera->scale, rect_shift((Rect){0, 0, camera->width, camera->height},
                                                camera->left, camera->top)};
}

Camera camera_of(Viewport view) {
    const Rect pixels = view.pixels;
    return (Camera){viewport_centre(view),
                    pixels.right - pixels.left,
                    pixels.bottom - pixels.top,
                    view.scale,
                    pixels.left,
                    pixels.top,
                    .least_span = 0};
}

Vec camera_map_extent(const Map *map) {
    return (Vec){map->cols - 0.5, (map->rows - 1) * real_of(HEX_ROW_PITCH)};
}
