// The passes that light the ground by the moon, and add the shadows of what stands on it.
#include "engine/terrain/bake_internal.h"

// Shadows fall this way, in hexes for each hex of height.
static const Vec AWAY_FROM_MOON = {-0.6, 0.55};

// How far each sample's neighbour toward the moon is in a plane, at this many hexes.
static ptrdiff_t toward_moon(const Bake *bake, double hexes) {
    const int samples = int_max((int)(hexes * sqrt(0.5) * bake->scale / 2 + 0.5), 1);
    return (ptrdiff_t)samples * (1 - bake->planes[PLANE_SMOOTH].stride);
}

VECTOR_LOOP static void light_row(float *restrict light, const Bake *bake, Run run, int y) {
    const float samples_per_hex = (float)bake->scale / 2;
    const float glare = 0.8F * (1 + bake->materials->climate.glare);
    const ptrdiff_t next = toward_moon(bake, 0);
    const ptrdiff_t edge = toward_moon(bake, SHADOW_EDGE);
    const ptrdiff_t body = toward_moon(bake, SHADOW_BODY);
    const float *height = plane_row(bake, PLANE_SMOOTH, y);
    const float *around = plane_row(bake, PLANE_AROUND, y);
    const float *mottle = plane_row(bake, PLANE_MOTTLE, y);
    const float *lie = plane_row(bake, PLANE_LIE, y);
    for (int x = run.first; x < run.end; x++) {
        const float slope = (height[x - next] - height[x + next]) * samples_per_hex * 0.045F;
        const float shadow = 0.15F * float_ease(0.15F, 0.6F, height[x + edge] - height[x]) +
                             0.3F * float_ease(0.1F, 1.7F, height[x + body] - height[x]);
        // Dark hollows and pale brows, close and broad, say which way is up.
        const float exposure =
            float_clamp((height[x] - around[x]) * 0.6F, -0.2F, 0.15F) +
            (lie[x] < 0 ? 1.5F * lie[x] / (1 - 2.6F * lie[x]) : 0.8F * lie[x] / (1 + 3 * lie[x]));
        // The first step up is 13% brighter, and later ones less, or peaks would glare.
        const float level = float_clamp(around[x], 0, MAP_HEIGHT_LIMIT + 1);
        const float altitude = 1 + glare * level / (level + 5.1F);
        light[x] = altitude * (1 + 0.1F * mottle[x]) * (1 + exposure) * (1 - shadow) *
                   (1 + slope / (1 + 5 * fabsf(slope)));
    }
}

void pass_light(Bake *bake, Rect area) {
    bake_noise(bake, PLANE_MOTTLE, area, (Octaves){bake->input.seed + 5, 0.35, 1.3, 0.7, 0.3}, 1);
    for (int y = area.top; y < area.bottom; y++) {
        light_row(plane_row(bake, PLANE_LIGHT, y), bake, (Run){area.left, area.right}, y);
    }
}

// A shadow round a line, which fades out between two distances from it.
typedef struct Shadow {
    Vec ends[2];
    double full_within, none_beyond;
    double strength;
} Shadow;

// The part of an area that a shadow could reach in one row, so that a long one costs its length.
static Rect row_under(const Bake *bake, Rect area, const Shadow *shadow, int y) {
    const Vec a = shadow->ends[0];
    const Vec b = shadow->ends[1];
    if (fabs(b.y - a.y) < shadow->none_beyond) {
        return area;
    }
    Vec near[2];
    for (int i = 0; i < 2; i++) {
        const double down = bake_point(bake, 0, 2 * y).y + (2 * i - 1) * shadow->none_beyond;
        near[i] = vec_mix(a, b, real_clamp((down - a.y) / (b.y - a.y), 0, 1));
    }
    return bake_area_near(bake, area, 2, near, 2, shadow->none_beyond);
}

// Where shadows overlap the darker wins, so their order does not matter.
static void cast(const Bake *bake, Rect area, Shadow shadow) {
    area = bake_area_near(bake, area, 2, shadow.ends, 2, shadow.none_beyond);
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float *shade = plane_row(bake, PLANE_SHADE, y);
        const Rect row = row_under(bake, area, &shadow, y);
        for (int x = row.left; x < row.right; x++) {
            if (shade[x] < (float)shadow.strength) {
                const double distance = vec_segment_distance(bake_point(bake, 2 * x, 2 * y),
                                                             shadow.ends[0], shadow.ends[1]);
                const double here = real_ease(shadow.none_beyond, shadow.full_within, distance);
                shade[x] = (float)real_max(shade[x], here * shadow.strength);
            }
        }
    }
}

static void cast_wall(const Bake *bake, Rect area, const Wall *wall) {
    const double height = (wall->layers & LAYERS_SIGHT) == LAYERS_SIGHT ? 0.4 : 0.16;
    const Vec a = vec_of(wall->a);
    const Vec b = vec_of(wall->b);
    const Vec shift = vec_scale(AWAY_FROM_MOON, height / 2);
    cast(bake, area, (Shadow){{a, b}, 0, 0.2 + height / 2, 0.5});
    cast(bake, area,
         (Shadow){
             {vec_add(a, shift), vec_add(b, shift)}, 0.06 + height / 4, 0.13 + height / 3, 0.42});
}

static void cast_plant(const Bake *bake, Rect area, const Plant *plant) {
    const SpriteType *type = &SPRITE_TYPES[plant->sprite];
    const double size = sprite_variant_size(plant->variant);
    const double radius = type->width * size / 2;
    const double height = (type->height - type->foot) * size;
    const Shadow shadow = {{vec_along(plant->position, AWAY_FROM_MOON, 0.1),
                            vec_along(plant->position, AWAY_FROM_MOON, 0.32 * height)},
                           0.35 * radius,
                           1.05 * radius,
                           0.44};
    cast(bake, area, shadow);
}

// Dark where it meets the ground, and paler where it falls away from the moon.
static void cast_plot(const Bake *bake, Rect area, const Plot *plot) {
    const Vec shift = vec_scale(AWAY_FROM_MOON, -real_min(0.3 * plot->height, 0.3));
    area = bake_area_near(bake, area, 2, &plot->centre, 1, vec_length(plot->half) + 0.45);
    for (int y = area.top; y < area.bottom; y++) {
        float *shade = plane_row(bake, PLANE_SHADE, y);
        for (int x = area.left; x < area.right; x++) {
            const Vec point = bake_point(bake, 2 * x, 2 * y);
            const double contact = 0.5 * real_ease(0.14, -0.06, plot_distance(plot, point));
            const double fallen =
                0.34 * real_ease(0.16, -0.1, plot_distance(plot, vec_add(point, shift)));
            shade[x] = (float)real_max(shade[x], real_max(contact, fallen));
        }
    }
}

void pass_shade(Bake *bake, Rect area) {
    const BakeInput *input = &bake->input;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            plane_row(bake, PLANE_SHADE, y)[x] = 0;
        }
    }
    for (int i = 0; i < input->walls.count; i++) {
        if (input->walls.items[i].door == NO_DOOR) {
            cast_wall(bake, area, &input->walls.items[i]);
        }
    }
    for (int i = 0; i < input->plots.count; i++) {
        if (input->plots.items[i].height > 0) {
            cast_plot(bake, area, &input->plots.items[i]);
        }
    }
    const Vec reach = {PLANT_REACH, PLANT_REACH};
    const CellRange cells =
        cells_in(vec_sub(bake_point(bake, 2 * area.left, 2 * area.top), reach),
                 vec_add(bake_point(bake, 2 * area.right, 2 * area.bottom), reach));
    for (int i = 0; i < cells_count(cells); i++) {
        Plant plants[MOST_PLANTS];
        const int count =
            plants_of_cell(input, bake->materials->climate, cells_at(cells, i), plants);
        for (int j = 0; j < count && plants[j].layer == PLANT_LAYER_UPRIGHT; j++) {
            cast_plant(bake, area, &plants[j]);
        }
    }
}
