// The passes that find the ground's height: the mesh, the stamps' relief, rivers, and the blurs.
#include "engine/terrain/bake_internal.h"

// A facet reaches this share past its edges, so that rounding leaves no pixel between two.
#define FACET_OVERLAP 1e-4

// A cell's influence ends where the second ring of cells begins.
#define INFLUENCE_SQUARED (4.0 / 3)

// Given the two sides that leave its first corner.
static Vec downhill_of(const Facet *facet, Vec first, Vec second) {
    const double first_rise = facet->corners[1].height - facet->corners[0].height;
    const double second_rise = facet->corners[2].height - facet->corners[0].height;
    return vec_unit(
        vec_right(vec_sub(vec_scale(second, first_rise), vec_scale(first, second_rise))));
}

// A corner's weight, which is `at_zero + per_pixel * x` along a row of the world's pixels.
typedef struct Weight {
    double at_zero, per_pixel;
} Weight;

// Narrows a run of pixels, both ends included, to where a weight is not negative.
static void narrow(Weight weight, double *first, double *last) {
    const double limit = -FACET_OVERLAP - weight.at_zero;
    if (weight.per_pixel > 0) {
        *first = real_max(*first, limit / weight.per_pixel);
    } else if (weight.per_pixel < 0) {
        *last = real_min(*last, limit / weight.per_pixel);
    } else if (limit > 0) {
        *first = INFINITY;
    }
}

static float blend_of(float start, float one, float other, float a, float b) {
    return start + (one - start) * a + (other - start) * b;
}

static void draw_facet(const Bake *bake, Rect area, const PlacedFacet *placed) {
    const MeshPoint *corners = placed->facet.corners;
    const Vec centre = cell_centre(placed->cell);
    Vec points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = vec_add(centre, (Vec){corners[i].x, corners[i].y});
    }
    area = bake_area_near(bake, area, 1, points, 3, 0);
    if (rect_is_empty(area)) {
        return;
    }
    const Vec first = vec_sub(points[1], points[0]);
    const Vec second = vec_sub(points[2], points[0]);
    const double inverse = 1 / vec_cross(first, second);
    const double pixel = 1.0 / bake->scale;
    const Vec downhill = downhill_of(&placed->facet, first, second);
    const float top = fmaxf(corners[0].height, fmaxf(corners[1].height, corners[2].height));
    const float foot = fminf(corners[0].height, fminf(corners[1].height, corners[2].height));
    const float drop_per_step = top > foot ? 1 / (top - foot) : 0;
    const bool is_even = facet_is_even(&placed->facet);
    Shape shape = {top,
                   corners[0].altitude,
                   corners[0].land,
                   .riser = placed->facet.face == FACE_RISER ? 1.0F : 0,
                   .cliff = placed->facet.face == FACE_CLIFF ? 1.0F : 0,
                   .downhill_x = (float)downhill.x,
                   .downhill_y = (float)downhill.y};
    for (int y = area.top; y < area.bottom; y++) {
        const Vec offset = vec_sub(bake_point(bake, -bake->left, y), points[0]);
        const Weight a = {vec_cross(offset, second) * inverse, second.y * pixel * inverse};
        const Weight b = {vec_cross(first, offset) * inverse, -first.y * pixel * inverse};
        double from = bake->left + area.left;
        double to = bake->left + area.right - 1;
        narrow(a, &from, &to);
        narrow(b, &from, &to);
        narrow((Weight){1 - a.at_zero - b.at_zero, -a.per_pixel - b.per_pixel}, &from, &to);
        if (from > to) {
            continue;
        }
        Shape *row = bake->shapes + (ptrdiff_t)y * bake->shapes_stride;
        for (int x = -real_floor(-from); x <= to; x++) {
            if (!is_even) {
                const float u = (float)(a.at_zero + a.per_pixel * x);
                const float v = (float)(b.at_zero + b.per_pixel * x);
                shape.height =
                    blend_of(corners[0].height, corners[1].height, corners[2].height, u, v);
                shape.drop = (top - shape.height) * drop_per_step;
                shape.altitude =
                    blend_of(corners[0].altitude, corners[1].altitude, corners[2].altitude, u, v);
                shape.land = blend_of(corners[0].land, corners[1].land, corners[2].land, u, v);
            }
            row[x - bake->left] = shape;
        }
    }
}

void pass_mesh(Bake *bake, Rect area) {
    const MeshPoint plain = bake->input.plain;
    for (int y = area.top; y < area.bottom; y++) {
        Shape *row = bake->shapes + (ptrdiff_t)y * bake->shapes_stride;
        for (int x = area.left; x < area.right; x++) {
            row[x] = (Shape){plain.height, plain.altitude, .land = plain.land};
        }
    }
    const double top = bake_point(bake, 0, area.top).y - 1;
    const double bottom = bake_point(bake, 0, area.bottom).y + 1;
    for (int i = 0; i < bake->input.facets.count; i++) {
        const PlacedFacet *placed = &bake->input.facets.items[i];
        const double y = placed->cell.row * real_of(HEX_ROW_PITCH);
        if (y > top && y < bottom) {
            draw_facet(bake, area, placed);
        }
    }
}

// A cell and its six neighbours: all that can influence a point inside it.
typedef struct Patch {
    Vec centres[SIDE_COUNT + 1];
    double levels[SIDE_COUNT + 1];
    double is_land[SIDE_COUNT + 1], is_water[SIDE_COUNT + 1]; // 0 or 1
} Patch;

static Patch patch_round(const BakeInput *input, Cell cell) {
    Patch patch = {0};
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Cell member = i == SIDE_COUNT ? cell : hex_neighbour(cell, (HexSide)i);
        const Terrain terrain = (Terrain)bake_input_tile(input, member).terrain;
        patch.centres[i] = cell_centre(member);
        patch.levels[i] = bake_input_tile(input, member).height;
        patch.is_land[i] = terrain != TERRAIN_NOTHING;
        patch.is_water[i] = TERRAIN_STYLES[terrain].layer != STAMP_LAYER_GROUND;
    }
    return patch;
}

typedef struct Influence {
    float wetness, inland, level;
} Influence;

// Every cell's influence falls off smoothly, so a chain of water cells sums to a river with
// curved banks, and a patch of them to a lake.
static inline Influence sum_influences(const Patch *patch, Vec point) {
    double all = 0;
    double land = 1e-9;
    double water = 0;
    double level = 0;
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Vec offset = vec_sub(point, patch->centres[i]);
        const double near = real_max(1 - vec_dot(offset, offset) * (1 / INFLUENCE_SQUARED), 0);
        all += near * near;
        land += patch->is_land[i] * near * near;
        level += patch->is_land[i] * patch->levels[i] * near * near;
        water += patch->is_water[i] * near * near;
    }
    return (Influence){(float)(water / land), (float)(land / all), (float)(level / land)};
}

VECTOR_LOOP static void fill_with_noise(float *restrict row, const Bake *bake, Run run, int y,
                                        Octaves octaves, double gain) {
    for (int x = run.first; x < run.end; x++) {
        row[x] = (float)(noise_of_octaves(octaves, bake_point(bake, 2 * x, 2 * y)) * gain);
    }
}

void bake_noise(const Bake *bake, PlaneId id, Rect area, Octaves octaves, double gain) {
    for (int y = area.top; y < area.bottom; y++) {
        fill_with_noise(plane_row(bake, id, y), bake, (Run){area.left, area.right}, y, octaves,
                        gain);
    }
}

VECTOR_LOOP static void find_influences(float *restrict wetness, float *restrict inland,
                                        float *restrict level, const Bake *bake, CellRun part,
                                        int y) {
    const Patch patch = patch_round(&bake->input, part.cell);
    for (int x = part.run.first; x < part.run.end; x++) {
        const Influence nearby = sum_influences(&patch, bake_point(bake, 2 * x, 2 * y));
        wetness[x] = nearby.wetness;
        inland[x] = nearby.inland;
        level[x] = nearby.level;
    }
}

static void find_heights(const Bake *bake, Run run, int y) {
    float *wetness = plane_row(bake, PLANE_WETNESS, y);
    float *relief = plane_row(bake, PLANE_RELIEF, y);
    float *lie = plane_row(bake, PLANE_LIE, y); // at first, the nearby cells' mean level
    for (Run rest = run; rest.first < rest.end;) {
        const CellRun part = bake_cell_run(bake, rest, y, 2);
        find_influences(wetness, plane_row(bake, PLANE_INLAND, y), lie, bake, part, y);
        rest.first = part.run.end;
    }
    for (int x = run.first; x < run.end; x++) {
        const float wander_x = plane_row(bake, PLANE_WANDER_X, y)[x];
        const Shape shape =
            bake_shape_at(bake, 2 * x, 2 * y, wander_x, plane_row(bake, PLANE_WANDER_Y, y)[x]);
        wetness[x] *= 1 + 0.9F * wander_x / (float)bake->scale;
        // A river first smooths a band along its course, and then its bank slopes to the water.
        relief[x] = float_mix(FREEBOARD + relief[x], 0.3F, float_ease(0.05F, 0.25F, wetness[x])) *
                    float_ease(SHORE + 0.03F, SHORE - 0.2F, wetness[x]);
        plane_row(bake, PLANE_HEIGHT, y)[x] =
            shape.height + float_clamp(plane_row(bake, PLANE_DECK, y)[x], relief[x], INFINITY);
        lie[x] = (shape.altitude - lie[x]) * float_ease(0.9F, 1, shape.land);
    }
}

void pass_height(Bake *bake, Rect area) {
    const double wander = (double)WANDER * bake->scale;
    bake_noise(bake, PLANE_WANDER_X, area, (Octaves){bake->input.seed + 1, 2.2, 7, 0.75, 0.25},
               wander);
    bake_noise(bake, PLANE_WANDER_Y, area, (Octaves){bake->input.seed + 3, 2.2, 7, 0.75, 0.25},
               wander);
    for (int y = area.top; y < area.bottom; y++) {
        find_heights(bake, (Run){area.left, area.right}, y);
    }
}

// A tent filter. Each sample is summed afresh, since a running sum would round differently in
// each square.
static void blur(const Bake *bake, Rect area, PlaneId from, PlaneId to, int radius,
                 ptrdiff_t step) {
    for (int y = area.top; y < area.bottom; y++) {
        float *restrict out = plane_row(bake, to, y);
        for (int x = area.left; x < area.right; x++) {
            out[x] = 0;
        }
        for (int tap = -radius; tap <= radius; tap++) {
            const float *restrict in = plane_row(bake, from, y) + tap * step;
            const float weight =
                (float)(radius + 1 - (tap < 0 ? -tap : tap)) / (float)((radius + 1) * (radius + 1));
            for (int x = area.left; x < area.right; x++) {
                out[x] += in[x] * weight;
            }
        }
    }
}

void pass_blur_across(Bake *bake, Rect area) {
    blur(bake, area, PLANE_HEIGHT, PLANE_SMOOTH_ACROSS, bake->smooth_radius, 1);
    blur(bake, area, PLANE_HEIGHT, PLANE_AROUND_ACROSS, bake->around_radius, 1);
}

void pass_blur_down(Bake *bake, Rect area) {
    const int row = bake->planes[PLANE_HEIGHT].stride;
    blur(bake, area, PLANE_SMOOTH_ACROSS, PLANE_SMOOTH, bake->smooth_radius, row);
    blur(bake, area, PLANE_AROUND_ACROSS, PLANE_AROUND, bake->around_radius, row);
}
