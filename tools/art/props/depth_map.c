#include "tools/art/props/depth_map.h"

DepthMap depth_map_new(Arena *arena, int width, int height) {
    const DepthMap map = {width, height, ARENA_NEW(arena, float, width *height),
                          ARENA_NEW(arena, int, width *height)};
    for (int i = 0; i < width * height; i++) {
        map.nearness[i] = -INFINITY;
        map.faces[i] = NO_FACE;
    }
    return map;
}

// The pixels whose middles lie between two positions start at one's and end before the other's.
static int first_pixel_from(double position, int size) {
    return int_clamp(-real_floor(0.5 - position), 0, size);
}

static double x_on_edge(Vec3 upper, Vec3 lower, double y) {
    return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

static void put_in_order(Vec3 *upper, Vec3 *lower) {
    if (upper->y > lower->y) {
        const Vec3 was = *upper;
        *upper = *lower;
        *lower = was;
    }
}

void depth_map_draw(const DepthMap *map, const Vec3 corners[3], int face) {
    Vec3 a = corners[0];
    Vec3 b = corners[1];
    Vec3 c = corners[2];
    put_in_order(&a, &b);
    put_in_order(&b, &c);
    put_in_order(&a, &b);
    const Vec3 normal = vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
    if (fabs(normal.z) < 1e-6) {
        return;
    }
    const Vec slope = {-normal.x / normal.z, -normal.y / normal.z};
    const int bottom = first_pixel_from(c.y, map->height);
    for (int row = first_pixel_from(a.y, map->height); row < bottom; row++) {
        const double y = row + 0.5;
        const double one = x_on_edge(a, c, y);
        const double other = y < b.y ? x_on_edge(a, b, y) : x_on_edge(b, c, y);
        const double start = a.z + slope.y * (y - a.y) + slope.x * (0.5 - a.x);
        const int end = first_pixel_from(real_max(one, other), map->width);
        for (int x = first_pixel_from(real_min(one, other), map->width); x < end; x++) {
            const float nearness = (float)(start + slope.x * x);
            const int at = row * map->width + x;
            if (nearness > map->nearness[at]) {
                map->nearness[at] = nearness;
                map->faces[at] = face;
            }
        }
    }
}

static Vec3 seen_from_light(const Shadows *shadows, Vec3 point) {
    return XYZ(vec3_dot(point, shadows->across) - shadows->corner.x,
               vec3_dot(point, shadows->down) - shadows->corner.y,
               vec3_dot(point, shadows->toward));
}

Shadows shadows_cast(Arena *arena, const Solids *model, Vec3 toward, int pixels_per_hex) {
    Shadows shadows = {.toward = toward, .across = vec3_scale(vec3_across(toward), pixels_per_hex)};
    shadows.down = vec3_cross(toward, shadows.across);
    Vec low = {0, 0};
    Vec high = {0, 0};
    for (int i = 0; i < 3 * model->faces.count; i++) {
        const Vec3 seen =
            seen_from_light(&shadows, model->faces.items[i / 3].corners[i % 3].position);
        low = (Vec){real_min(low.x, seen.x), real_min(low.y, seen.y)};
        high = (Vec){real_max(high.x, seen.x), real_max(high.y, seen.y)};
    }
    shadows.corner = low;
    shadows.map = depth_map_new(arena, (int)(high.x - low.x) + 1, (int)(high.y - low.y) + 1);
    for (int i = 0; i < model->faces.count; i++) {
        Vec3 corners[3];
        for (int j = 0; j < 3; j++) {
            corners[j] = seen_from_light(&shadows, model->faces.items[i].corners[j].position);
        }
        depth_map_draw(&shadows.map, corners, i);
    }
    return shadows;
}

bool shadows_cover(const Shadows *shadows, Vec3 point) {
    const DepthMap *map = &shadows->map;
    const Vec3 seen = seen_from_light(shadows, point);
    return seen.x >= 0 && seen.y >= 0 && seen.x < map->width && seen.y < map->height &&
           map->nearness[(int)seen.y * map->width + (int)seen.x] > seen.z;
}
