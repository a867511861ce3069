#include "engine/raster/model.h"

// The loops go in pieces of a few milliseconds, since a job can be paused only between two.
enum { BAND_PIXELS = 1 << 15, LEAST_BAND_ROWS = 8, BOUNDS_AT_ONCE = 4096 };

// A triangle reaches this share past its edges, so that rounding leaves no pixel between two.
#define OVERLAP 1e-6

// A pixel that is at least this opaque hides what is drawn behind it later.
enum { SOLID_ALPHA = 128 };

typedef struct Drawing {
    Loop loop;
    const Model *model;
    const Perspective *perspective;
    const Image *picture;
    Rect *bounds; // of each triangle in the picture
    int band_rows;
} Drawing;

void model_add_quad(Model *model, const Vec3 corners[4], const Image *image, Colour tint) {
    const Vertex vertices[] = {
        {corners[0], {0, 0}}, {corners[1], {1, 0}}, {corners[2], {1, 1}}, {corners[3], {0, 1}}};
    for (int half = 0; half < 2; half++) {
        ARRAY_PUSH(model->arena, &model->triangles,
                   (Triangle){{vertices[0], vertices[half + 1], vertices[half + 2]}, image, tint});
    }
}

// z becomes the distance ahead of the eye, and x and y the pixel multiplied by that.
static Vec3 from_eye(const Perspective *perspective, Vec3 point) {
    const double south = point.y - perspective->eye.y;
    const double up = point.z - perspective->eye.z;
    const double ahead = -south * sin(perspective->tilt) - up * cos(perspective->tilt);
    const double below = south * cos(perspective->tilt) - up * sin(perspective->tilt);
    return (Vec3){(point.x - perspective->eye.x) * perspective->focal +
                      perspective->centre.x * ahead,
                  below * perspective->focal + perspective->centre.y * ahead, ahead};
}

Vec perspective_project(const Perspective *perspective, Vec3 point) {
    const Vec3 seen = from_eye(perspective, point);
    return (Vec){seen.x / seen.z, seen.y / seen.z};
}

static Rect bounds_of(const Perspective *perspective, const Triangle *triangle,
                      const Image *picture) {
    Vec pixels[3];
    for (int i = 0; i < 3; i++) {
        const Vec3 seen = from_eye(perspective, triangle->vertices[i].position);
        if (seen.z <= 0) {
            return image_bounds(picture);
        }
        pixels[i] = (Vec){real_clamp(seen.x / seen.z, -1, picture->width),
                          real_clamp(seen.y / seen.z, -1, picture->height)};
    }
    return rect_intersect(image_bounds(picture), rect_around(pixels, 3, 0));
}

static Vec3 cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Pixel over(Pixel top, Colour tint, Pixel bottom) {
    const float showing = 1 - (float)(top >> 24) / 255;
    return pixel_of(colour_add(colour_tint(colour_of(top), tint), colour_of(bottom), showing));
}

// Each pixel's ray is solved against the triangle, so one that passes behind the eye needs no
// clipping. `nearness` holds one over the distance, for the rows of `area`.
static void draw_triangle(const Drawing *drawing, const Triangle *triangle, Rect area,
                          float *nearness) {
    const Vertex *vertices = triangle->vertices;
    Vec3 seen[3];
    for (int i = 0; i < 3; i++) {
        seen[i] = from_eye(drawing->perspective, vertices[i].position);
    }
    const Vec3 edges[] = {cross(seen[1], seen[2]), cross(seen[2], seen[0]),
                          cross(seen[0], seen[1])};
    const double volume = dot(edges[0], seen[0]);
    for (int y = area.top; y < area.bottom && volume != 0; y++) {
        Pixel *row = image_row(drawing->picture, y);
        float *near = nearness + (ptrdiff_t)(y - area.top) * drawing->picture->width;
        for (int x = area.left; x < area.right; x++) {
            const Vec3 ray = {x + 0.5, y + 0.5, 1};
            const double a = dot(edges[0], ray) / volume;
            const double b = dot(edges[1], ray) / volume;
            const double c = dot(edges[2], ray) / volume;
            const double sum = a + b + c;
            if (real_min(a, real_min(b, c)) < -OVERLAP * sum || sum <= near[x]) {
                continue;
            }
            const Vec uv = vec_along(vec_along(vec_scale(vertices[0].uv, a), vertices[1].uv, b),
                                     vertices[2].uv, c);
            const Pixel texel =
                image_sample(triangle->image, (float)(uv.x / sum), (float)(uv.y / sum));
            row[x] = texel == 0 ? row[x] : over(texel, triangle->tint, row[x]);
            near[x] = texel >> 24 >= SOLID_ALPHA ? (float)sum : near[x];
        }
    }
}

static void draw_band(const Loop *loop, int index) {
    const Drawing *drawing = (const Drawing *)loop;
    const int width = drawing->picture->width;
    const Rect band = {0, index * drawing->band_rows, width, (index + 1) * drawing->band_rows};
    Arena scratch = {0};
    float *nearness = ARENA_NEW(&scratch, float, drawing->band_rows *width);
    for (int i = 0; i < drawing->model->triangles.count; i++) {
        const Rect area = rect_intersect(band, drawing->bounds[i]);
        if (!rect_is_empty(area)) {
            draw_triangle(drawing, &drawing->model->triangles.items[i], area,
                          nearness + (ptrdiff_t)(area.top - band.top) * width);
        }
    }
    arena_free(&scratch);
}

static void find_bounds(const Loop *loop, int index) {
    const Drawing *drawing = (const Drawing *)loop;
    const Model *model = drawing->model;
    const int end = int_min((index + 1) * BOUNDS_AT_ONCE, model->triangles.count);
    for (int i = index * BOUNDS_AT_ONCE; i < end; i++) {
        drawing->bounds[i] =
            bounds_of(drawing->perspective, &model->triangles.items[i], drawing->picture);
    }
}

void model_draw(const Model *model, const Perspective *perspective, const Image *picture,
                Workers *workers) {
    Arena scratch = {0};
    const int rows = int_max(BAND_PIXELS / int_max(picture->width, 1), LEAST_BAND_ROWS);
    Drawing drawing = {{.body = find_bounds, .count = model->triangles.count / BOUNDS_AT_ONCE + 1},
                       model,
                       perspective,
                       picture,
                       ARENA_NEW(&scratch, Rect, model->triangles.count),
                       rows};
    loop_run(workers, &drawing.loop);
    drawing.loop.body = draw_band;
    drawing.loop.count = (picture->height + rows - 1) / rows;
    loop_run(workers, &drawing.loop);
    arena_free(&scratch);
}
