#include "game/view/camera.h"

// The area in view, in square hexes: 60 pixels to a hex at 1280 by 720.
#define VIEW_AREA 256.0
// Across the window the shorter way, whatever its shape.
#define NARROWEST_VIEW 12.0
#define FOLLOW_SECONDS 0.16
// How far past the outermost centres the view may go, to leave room for the HUD.
#define BORDER 1.2

// A new scale means baking again, so dragging a window's corner changes it in steps.
enum { SCALE_STEP = 6 };

void camera_resize(Camera *camera, int width, int height) {
    camera->width = width;
    camera->height = height;
    const double scale = real_min(sqrt((double)width * height / VIEW_AREA),
                                  real_min(width, height) / NARROWEST_VIEW);
    camera->scale = int_max((int)(scale / SCALE_STEP + 0.5), 2) * SCALE_STEP;
}

static double keep_over_map(double centre, double half_view, double map_size) {
    const double inset = real_min(half_view - BORDER, map_size / 2);
    return real_clamp(centre, inset, map_size - inset);
}

void camera_follow(Camera *camera, const Map *map, Vec target, double seconds) {
    const Vec half = {camera->width / 2.0, camera->height / 2.0};
    target.x = keep_over_map(target.x, half.x / camera->scale, map->cols - 0.5);
    target.y =
        keep_over_map(target.y, half.y / camera->scale, (map->rows - 1) * real_of(HEX_ROW_PITCH));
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
