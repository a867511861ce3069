#include "tools/art/props/render.h"

#include "engine/terrain/noise.h"

// Each pixel is the mean of a square of samples, which share the sky's lights among them.
enum { FINENESS = 2, SAMPLES = FINENESS * FINENESS };
enum { SKY_SHADOW_SCALE = 72, MOON_SHADOW_SCALE = 150 };

// In hexes.
#define OUTLINE_WIDTH 0.02
#define FLAT_HEIGHT 0.1
#define WORN_EDGE 0.016
#define LEAST_OUTLINED_STEP 0.05

static const Colour OUTLINE = {26, 20, 28};

// Directions are in the model's own axes.
typedef struct Drawing {
    const LitModel *model;
    Shot shot;
    DepthMap map;
    Vec3 (*seen)[3]; // each face's corners in the map
    Shadows moon;
    Vec3 fill, west, glint;
} Drawing;

typedef struct Sample {
    Colour colour, snow;
    float opacity, snow_opacity;
} Sample;

LitModel render_prepare(Arena *arena, const Solids *solids) {
    const double golden_turn = (3 - sqrt(5)) / 2;
    LitModel model = {solids,
                      .overhead = shadows_cast(arena, solids, XYZ(0, 0, 1), MOON_SHADOW_SCALE)};
    for (int i = 0; i < SKY_LIGHTS; i++) {
        const double up = (i + 0.5) / SKY_LIGHTS;
        model.sky[i] = shadows_cast(
            arena, solids, vec3_round(i * golden_turn, sqrt(1 - up * up), up), SKY_SHADOW_SCALE);
    }
    for (int i = 0; i < 3 * solids->faces.count; i++) {
        const Vec3 point = solids->faces.items[i / 3].corners[i % 3].position;
        model.back = real_min(model.back, point.y);
        model.top = real_max(model.top, point.z);
    }
    return model;
}

static Vec3 project(const Drawing *drawing, Vec3 point) {
    const Shot *shot = &drawing->shot;
    const Vec east = vec_polar(shot->turn, 1);
    const double slope = shot->lean * east.y * east.y * point.z / drawing->model->top;
    point.y -= slope * (0.55 * (point.y - drawing->model->back) + 0.13);
    const Vec ground = vec_along(vec_scale(east, point.x), vec_right(east), point.y);
    const double rise = shot->is_flat ? 0 : 1;
    const Vec pixel =
        vec_along(shot->pivot, (Vec){ground.x, ground.y - rise * point.z}, shot->pixels_per_hex);
    return XYZ(pixel.x * FINENESS, pixel.y * FINENESS, point.z);
}

// The point of a face that a sample shows, with its normal on the side that is seen.
static Corner point_at(const Drawing *drawing, int face, Vec at) {
    const Vec3 *seen = drawing->seen[face];
    const Corner *corners = drawing->model->solids->faces.items[face].corners;
    const Vec first = {seen[1].x - seen[0].x, seen[1].y - seen[0].y};
    const Vec second = {seen[2].x - seen[0].x, seen[2].y - seen[0].y};
    const Vec offset = {at.x - seen[0].x, at.y - seen[0].y};
    const double area = vec_cross(first, second);
    const double b = vec_cross(offset, second) / area;
    const double c = vec_cross(first, offset) / area;
    const double shares[] = {1 - b - c, b, c};
    Corner point = {.uv = {0, 0}};
    for (int i = 0; i < 3; i++) {
        point.position = vec3_along(point.position, corners[i].position, shares[i]);
        point.normal = vec3_along(point.normal, corners[i].normal, copysign(1, area) * shares[i]);
        point.uv = vec_along(point.uv, corners[i].uv, shares[i]);
    }
    point.normal = vec3_unit(point.normal);
    return point;
}

// From 0 to 1, how much of the sky that a point faces is open to it.
static double openness(const LitModel *model, Corner point, int sample) {
    const Vec3 off_surface = vec3_along(point.position, point.normal, 0.018);
    double facing = 0.02;
    double open = 0.01;
    for (int i = sample; i < SKY_LIGHTS; i += SAMPLES) {
        const double share = vec3_dot(point.normal, model->sky[i].toward);
        if (share > 0) {
            facing += share;
            open += shadows_cover(&model->sky[i], off_surface) ? 0 : share;
        }
    }
    return open / facing;
}

static Colour light_on(const Drawing *drawing, Corner point, double open) {
    static const Colour SKY = {226, 232, 276};
    static const Colour MOON = {266, 258, 240};
    static const Colour FILL = {266, 252, 240};
    const double to_moon = vec3_dot(point.normal, drawing->moon.toward);
    const bool is_moonlit =
        to_moon > 0 &&
        !shadows_cover(&drawing->moon, vec3_along(point.position, point.normal, 0.012));
    // Sides darken toward the ground, which sets a low prop's top apart and leaves a tall front
    // bright.
    const double near_ground = real_mix(
        0.7, 1,
        real_max(real_ease(0.05, 0.45, point.position.z), real_ease(0, 0.8, point.normal.z)));
    const double sky = (0.45 + 0.1 * point.normal.z) * real_mix(0.48, 1, open);
    const double fill = (0.5 * real_max(vec3_dot(point.normal, drawing->fill), 0) +
                         0.3 * real_max(vec3_dot(point.normal, drawing->west), 0)) *
                        real_mix(0.65, 1, open);
    const Colour light = colour_add(colour_scale(SKY, sky), FILL, (float)fill);
    return colour_scale(colour_add(light, MOON, is_moonlit ? (float)(0.36 * to_moon) : 0),
                        near_ground);
}

static Colour surface_colour(const Drawing *drawing, const SolidFace *face, Corner point,
                             Colour light) {
    const Finish *finish = &drawing->model->solids->finishes.items[face->solid];
    const uint32_t seed = hash_mix((uint32_t)face->solid + 1);
    const double to_edge = real_min(real_min(point.uv.x, face->size.x - point.uv.x),
                                    real_min(point.uv.y, face->size.y - point.uv.y));
    const double wear = face->size.x > 0 && to_edge < WORN_EDGE ? 1.15 : 1;
    const Colour colour = colour_tint(finish_colour(finish, seed, point.uv), light);
    if (finish->grain == GRAIN_METAL) {
        const double glint = real_ease(0.8, 1, vec3_dot(point.normal, drawing->glint));
        return colour_add(colour_scale(colour, wear * (0.92 + 0.4 * glint)), light,
                          (float)(0.26 * glint * glint));
    }
    return colour_scale(colour, wear * (1 + 0.05 * noise_at_lattice(seed, 0, 0)));
}

// It lies on whatever is nearly level and open to the sky, in drifts that leave some of it bare.
static double snow_on(const LitModel *model, Corner point) {
    const Vec3 at = point.position;
    if (point.normal.z < 0.3 ||
        shadows_cover(&model->overhead, vec3_along(at, point.normal, 0.02))) {
        return 0;
    }
    const double drift =
        0.75 * noise_at(5, (Vec){at.x, at.y}, 4.5) + 0.25 * noise_at(6, (Vec){at.x, at.y}, 14);
    // High things get a cap, and what grows in a bed stands clear.
    const double cap = model->top < FLAT_HEIGHT ? real_mix(0.2, -1, real_ease(0.008, 0.02, at.z))
                                                : 0.5 * real_ease(0.5, 0.9, at.z);
    return real_ease(0.9, 0.96, point.normal.z + 0.62 * drift + cap);
}

static Sample shade(const Drawing *drawing, int x, int y) {
    static const Colour SNOW = {190, 204, 234};
    const int index = drawing->map.faces[y * drawing->map.width + x];
    const SolidFace *face = &drawing->model->solids->faces.items[index];
    const Finish *finish = &drawing->model->solids->finishes.items[face->solid];
    if (finish->grain == GRAIN_UNLIT) {
        return (Sample){finish->colour, .opacity = 1};
    }
    const Corner point = point_at(drawing, index, (Vec){x + 0.5, y + 0.5});
    const double open = openness(drawing->model, point, y % FINENESS * FINENESS + x % FINENESS);
    const Colour light = light_on(drawing, point, open);
    const double snow = finish->grain == GRAIN_WATER ? 0 : snow_on(drawing->model, point);
    return (Sample){surface_colour(drawing, face, point, light),
                    colour_tint(SNOW, colour_mix(light, COLOUR_WHITE, 0.4)), 1, (float)snow};
}

// From 0 to 1, how much of a line falls on a sample: one goes round whatever stands well out.
static double outline_at(const Drawing *drawing, int x, int y) {
    static const Vec WAYS[] = {{1, 0},     {-1, 0},     {0, 1},      {0, -1},
                               {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}};
    const DepthMap *map = &drawing->map;
    const SolidFace *faces = drawing->model->solids->faces.items;
    const int here = y * map->width + x;
    const bool is_clear = map->faces[here] == NO_FACE;
    const double reach =
        OUTLINE_WIDTH * drawing->shot.pixels_per_hex * FINENESS * (is_clear ? 1 : 0.5);
    for (int i = 0; i < (is_clear ? COUNT_OF(WAYS) : 4); i++) {
        const int there =
            int_clamp(real_floor(y + 0.5 + WAYS[i].y * reach), 0, map->height - 1) * map->width +
            int_clamp(real_floor(x + 0.5 + WAYS[i].x * reach), 0, map->width - 1);
        if (map->nearness[there] > map->nearness[here] + LEAST_OUTLINED_STEP &&
            (is_clear || faces[map->faces[there]].solid != faces[map->faces[here]].solid)) {
            return is_clear ? 0.85 : 0.5;
        }
    }
    return 0;
}

static Sample sample_at(const Drawing *drawing, int x, int y) {
    const double line = outline_at(drawing, x, y);
    if (drawing->map.faces[y * drawing->map.width + x] == NO_FACE) {
        // A flat thing has hardly a line, so that it never seems to stand up.
        return (Sample){OUTLINE, .opacity = (float)(drawing->shot.is_flat ? 0.25 * line : line)};
    }
    Sample sample = shade(drawing, x, y);
    sample.colour = colour_mix(sample.colour, OUTLINE, line);
    sample.snow_opacity *= (float)(1 - line);
    return sample;
}

static Pixel mean_of(Colour sum, float opacity) {
    const float most = opacity * 255;
    const Colour held = {float_clamp(sum.r, 0, most), float_clamp(sum.g, 0, most),
                         float_clamp(sum.b, 0, most)};
    return pixel_with_alpha(pixel_of(colour_scale(held, 1.0 / SAMPLES)),
                            (unsigned)(most / SAMPLES));
}

static void draw_pixel(const Drawing *drawing, int x, int y, const Image *picture,
                       const Image *snow) {
    Sample sum = {.opacity = 0};
    for (int i = 0; i < SAMPLES; i++) {
        const Sample sample =
            sample_at(drawing, x * FINENESS + i % FINENESS, y * FINENESS + i / FINENESS);
        sum.colour = colour_add(sum.colour, sample.colour, sample.opacity);
        sum.snow = colour_add(sum.snow, sample.snow, sample.snow_opacity);
        sum.opacity += sample.opacity;
        sum.snow_opacity += sample.snow_opacity;
    }
    image_row(picture, y)[x] = mean_of(sum.colour, sum.opacity);
    if (snow) {
        image_row(snow, y)[x] = mean_of(sum.snow, sum.snow_opacity);
    }
}

void render_view(const LitModel *model, Shot shot, const Image *picture, const Image *snow) {
    Arena scratch = {0};
    const Solids *solids = model->solids;
    const Vec3 moon = vec3_turn(vec3_unit(XYZ(0.5, -0.28, 0.82)), -shot.turn);
    Drawing drawing = {
        model,
        shot,
        depth_map_new(&scratch, picture->width * FINENESS, picture->height * FINENESS),
        arena_alloc(&scratch, (size_t)solids->faces.count, sizeof *drawing.seen),
        shadows_cast(&scratch, solids, moon, MOON_SHADOW_SCALE),
        vec3_turn(vec3_unit(XYZ(0.48, 0.78, 0.4)), -shot.turn),
        vec3_turn(XYZ(-1, 0, 0), -shot.turn),
        vec3_turn(vec3_unit(XYZ(0.42, 0.62, 0.66)), -shot.turn)};
    Rect drawn = {0};
    for (int i = 0; i < solids->faces.count; i++) {
        Vec pixels[3];
        for (int j = 0; j < 3; j++) {
            const Vec3 seen = project(&drawing, solids->faces.items[i].corners[j].position);
            drawing.seen[i][j] = seen;
            pixels[j] = (Vec){seen.x / FINENESS, seen.y / FINENESS};
        }
        depth_map_draw(&drawing.map, drawing.seen[i], i);
        drawn = rect_union(drawn, rect_around(pixels, 3, OUTLINE_WIDTH * shot.pixels_per_hex));
    }
    drawn = rect_intersect(drawn, image_bounds(picture));
    for (int y = drawn.top; y < drawn.bottom; y++) {
        for (int x = drawn.left; x < drawn.right; x++) {
            draw_pixel(&drawing, x, y, picture, snow);
        }
    }
    arena_free(&scratch);
}
