// The pass that stamps each hex's images: it finds the strongest mixer at each pixel, and blends
// the height and diffuse images by how near each stamp comes to that.
#include "engine/terrain/bake_internal.h"

#include <string.h>

// A stamp that is weaker than the strongest by this much has no weight.
#define BLEND_WIDTH 0.13F

// Beyond a wall a stamp loses to any other, but still fills a gap that no other reaches.
#define BEYOND_A_WALL 2.0F

// Less than any stamp can have.
#define NO_STRENGTH (-9.0F)

enum { STAMPS_STREAM = 2 };

// The angle of the side, of the first three, that best joins a bridge to its banks.
static double road_angle(const BakeInput *input, Cell cell) {
    int best = SIDE_E;
    int best_score = 0;
    for (int side = SIDE_NE; side <= SIDE_SE; side++) {
        const Tile ahead = bake_input_tile(input, hex_neighbour(cell, (HexSide)side));
        const Tile behind =
            bake_input_tile(input, hex_neighbour(cell, hex_opposite((HexSide)side)));
        const int pull = TERRAIN_STYLES[ahead.terrain].road + TERRAIN_STYLES[behind.terrain].road;
        const int score = 2 * pull + (side == SIDE_E);
        if (score > best_score) {
            best = side;
            best_score = score;
        }
    }
    return (best - SIDE_E) * PI / 3;
}

static void find_walls(const BakeInput *input, Stamp *stamp, Vec centre) {
    const Point middle = vec_to_point(centre);
    const Box box = box_around(middle, middle, FIXED_ONE);
    for (int i = 0; i < input->walls.count && stamp->wall_count < MOST_STAMP_WALLS; i++) {
        const Wall *wall = &input->walls.items[i];
        if (boxes_overlap(box, box_around(wall->a, wall->b, 0)) &&
            vec_segment_distance(centre, vec_of(wall->a), vec_of(wall->b)) < STAMP_RADIUS) {
            stamp->walls[stamp->wall_count++] = wall;
        }
    }
}

static void lay(Bake *bake, Cell cell, Terrain terrain, Vec centre, Rng *rng) {
    const TerrainStyle *style = &TERRAIN_STYLES[terrain];
    double angle = real_random(rng, 0, 2 * PI);
    if (style->turning == TURN_BY_HALVES) {
        angle = angle < PI ? 0 : PI;
    } else if (style->turning == TURN_ALONG_ROAD) {
        angle = road_angle(&bake->input, cell);
    }
    Stamp *stamp = &bake->stamps.items[bake->stamps.count++];
    *stamp = (Stamp){.centre = vec_scale(centre, bake->scale),
                     .cosine = (float)cos(angle),
                     .sine = (float)sin(angle),
                     .order = (float)real_random(rng, 0.94, 1),
                     .terrain = terrain};
    if (style->walled_in) {
        find_walls(&bake->input, stamp, centre);
    }
}

static bool neighbour_is(const BakeInput *input, Cell cell, int side, Terrain terrain) {
    return bake_input_tile(input, hex_neighbour(cell, (HexSide)(side % SIDE_COUNT))).terrain ==
           terrain;
}

static void lay_cell(Bake *bake, Cell cell) {
    const BakeInput *input = &bake->input;
    const Terrain terrain = (Terrain)bake_input_tile(input, cell).terrain;
    const Vec centre = cell_centre(cell);
    Rng rng = cell_rng(input->seed, cell, STAMPS_STREAM);
    if (TERRAIN_STYLES[terrain].layer == STAMP_LAYER_DECK) {
        lay(bake, cell, TERRAIN_WATER, centre, &rng);
    }
    if (TERRAIN_STYLES[terrain].name) {
        lay(bake, cell, terrain, centre, &rng);
    }
    for (int side = SIDE_NE; side <= SIDE_SE && TERRAIN_STYLES[terrain].joins; side++) {
        const bool on_the_verge = !neighbour_is(input, cell, side + 1, terrain) ||
                                  !neighbour_is(input, cell, side + SIDE_COUNT - 1, terrain);
        if (neighbour_is(input, cell, side, terrain) && on_the_verge) {
            const Vec other = cell_centre(hex_neighbour(cell, (HexSide)side));
            lay(bake, cell, terrain, vec_mix(centre, other, 0.5), &rng);
        }
    }
}

static void choose_images(Bake *bake) {
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        for (int which = 0; which < STAMP_IMAGE_COUNT; which++) {
            bake->stamp_images[terrain][which] = texture_level(
                &bake->materials->stamps[terrain][which], 2 * STAMP_RADIUS * (float)bake->scale);
        }
    }
}

void stamps_lay(Bake *bake) {
    choose_images(bake);
    const Rect area = rect_grow(bake->land, 2 * bake->margins.height);
    const Vec reach = {STAMP_RADIUS + 0.5, STAMP_RADIUS + 0.5};
    const CellRange cells = cells_in(vec_sub(bake_point(bake, area.left, area.top), reach),
                                     vec_add(bake_point(bake, area.right, area.bottom), reach));
    bake->stamps.count = 0;
    for (int i = 0; i < cells_count(cells); i++) {
        lay_cell(bake, cells_at(cells, i));
    }
}

// One row of pixels. Outside the bake's land only the samples are kept.
typedef struct Row {
    int y;
    int left, right;
    int first, end; // its pixels in that land
} Row;

// A row's path through a stamp's images, which run from -1 to 1 each way. It is measured from the
// stamp's own centre, so that every square rounds it alike.
typedef struct Track {
    int middle; // the pixel nearest to the centre
    float x, y; // where that is
    float step_x, step_y;
} Track;

typedef struct StampPoint {
    float x, y;
} StampPoint;

static Track track_of(const Bake *bake, const Stamp *stamp, int y) {
    const float size = 1 / (STAMP_RADIUS * (float)bake->scale);
    const int middle = real_floor(stamp->centre.x);
    const float across = (float)(middle + 0.5 - stamp->centre.x) * size;
    const float down = (float)(bake->top + y + 0.5 - stamp->centre.y) * size;
    return (Track){middle - bake->left, across * stamp->cosine + down * stamp->sine,
                   down * stamp->cosine - across * stamp->sine, size * stamp->cosine,
                   -size * stamp->sine};
}

static inline StampPoint point_on(Track track, int x) {
    const float steps = (float)(x - track.middle);
    return (StampPoint){track.x + steps * track.step_x, track.y + steps * track.step_y};
}

static inline float grey_at(const Image *image, StampPoint point) {
    return image_sample_grey(image, 0.5F + 0.5F * point.x, 0.5F + 0.5F * point.y);
}

// In these loops every array is indexed by pixel, and `&` stands for `&&`, which would branch.
VECTOR_LOOP static void sample_mixer(float *restrict strengths, Run run, Track track, Image mixer,
                                     float order) {
    for (int x = run.first; x < run.end; x++) {
        const StampPoint point = point_on(track, x);
        const float fall_off = 1 - sqrtf(point.x * point.x + point.y * point.y);
        strengths[x] = grey_at(&mixer, point) * fall_off * order;
        strengths[x] = fall_off > 0 ? strengths[x] : NO_STRENGTH;
    }
}

// A wall's ends are `a` and `b` from the stamp's centre. One that is already weakened stays as it
// is.
VECTOR_LOOP static void weaken_beyond(float *restrict strengths, Run run, const Bake *bake, int y,
                                      Vec centre, Vec a, Vec b) {
    for (int x = run.first; x < run.end; x++) {
        const Vec out = vec_sub(bake_point(bake, x, y), centre);
        const bool is_within = vec_cross(a, out) * vec_cross(b, out) <= 0;
        const bool is_past = vec_cross(a, b) * vec_cross(vec_sub(a, out), vec_sub(b, out)) < 0;
        const bool is_weakened = is_within & is_past & (strengths[x] >= 0);
        strengths[x] -= is_weakened ? BEYOND_A_WALL : 0;
    }
}

VECTOR_LOOP static void keep_strongest(float *restrict strongest, const float *restrict strengths,
                                       Run run) {
    for (int x = run.first; x < run.end; x++) {
        strongest[x] = strengths[x] > strongest[x] ? strengths[x] : strongest[x];
    }
}

static void find_strengths(const Bake *bake, Row row, const Stamp *stamp) {
    const Run run = {stamp->first, stamp->end};
    const Vec centre = vec_scale(stamp->centre, 1.0 / bake->scale);
    float *strengths = stamp->strengths - stamp->first;
    sample_mixer(strengths, run, track_of(bake, stamp, row.y),
                 *bake->stamp_images[stamp->terrain][STAMP_MIXER], stamp->order);
    for (int i = 0; i < stamp->wall_count; i++) {
        weaken_beyond(strengths, run, bake, row.y, centre,
                      vec_sub(vec_of(stamp->walls[i]->a), centre),
                      vec_sub(vec_of(stamp->walls[i]->b), centre));
    }
    keep_strongest(bake->blends[TERRAIN_STYLES[stamp->terrain].layer].strongest, strengths, run);
}

// Turns strengths into weights. A strength of `absent` has none. Returns the part that has any.
VECTOR_LOOP static Run weigh(float *restrict strengths, const float *restrict strongest, Run run,
                             float absent) {
    for (int x = run.first; x < run.end; x++) {
        const float near = 1 - (strongest[x] - strengths[x]) * (1 / BLEND_WIDTH);
        const bool counts = (near > 0) & (strengths[x] != NO_STRENGTH) & (strengths[x] != absent);
        strengths[x] = counts ? near * near : 0;
    }
    while (run.first < run.end && strengths[run.first] == 0) {
        run.first++;
    }
    while (run.first < run.end && strengths[run.end - 1] == 0) {
        run.end--;
    }
    return run;
}

VECTOR_LOOP static void add_weights(float *restrict sums, const float *restrict weights, Run run) {
    for (int x = run.first; x < run.end; x++) {
        sums[x] += weights[x];
    }
}

VECTOR_LOOP static void add_heights(float *restrict heights, const float *restrict weights, Run run,
                                    Track track, Image image) {
    for (int x = run.first; x < run.end; x++) {
        heights[x] += grey_at(&image, point_on(track, x)) * weights[x];
    }
}

VECTOR_LOOP static void add_colours(float *restrict red, float *restrict green,
                                    float *restrict blue, const float *restrict weights, Run run,
                                    Track track, Image image) {
    for (int x = run.first; x < run.end; x++) {
        const StampPoint point = point_on(track, x);
        const Colour texel =
            colour_of(image_sample(&image, 0.5F + 0.5F * point.x, 0.5F + 0.5F * point.y));
        red[x] += texel.r * weights[x];
        green[x] += texel.g * weights[x];
        blue[x] += texel.b * weights[x];
    }
}

static void add_weighted(const Bake *bake, Row row, const Stamp *stamp) {
    const TerrainStyle *style = &TERRAIN_STYLES[stamp->terrain];
    const Image *const *images = bake->stamp_images[stamp->terrain];
    const Blend *blend = &bake->blends[style->layer];
    const Track track = track_of(bake, stamp, row.y);
    float *weights = stamp->strengths - stamp->first;
    const Run run = weigh(weights, blend->strongest, (Run){stamp->first, stamp->end},
                          style->layer == STAMP_LAYER_DECK ? 0 : NO_STRENGTH);
    add_weights(blend->weight, weights, run);
    if (!style->paved) {
        add_weights(blend->unpaved, weights, run);
    }
    if (row.y % 2 == 0) {
        add_heights(blend->height, weights, run, track, *images[STAMP_HEIGHT]);
    }
    add_colours(blend->red, blend->green, blend->blue, weights,
                (Run){int_max(run.first, row.first), int_min(run.end, row.end)}, track,
                *images[STAMP_DIFFUSE]);
}

// From 0 to 1. A deck is cut out by its mixer, which is there wherever it has any strength.
static inline float deck_coverage(float strongest) {
    return float_clamp(strongest * 6, 0, 1);
}

static float relief_of(const Blend *blend, int x) {
    return blend->weight[x] > 0 ? STAMP_RELIEF * blend->height[x] / blend->weight[x] : 0;
}

VECTOR_LOOP static void keep_colours(Pixel *restrict pixels, Blend blend, Run run, int layer) {
    for (int x = run.first; x < run.end; x++) {
        const float weight = blend.weight[x];
        const float share = 1 / (weight > 0 ? weight : 1);
        const float cut_out = deck_coverage(blend.strongest[x]);
        const float unpaved = blend.unpaved[x] * share;
        const Colour colour = {blend.red[x] * share, blend.green[x] * share, blend.blue[x] * share};
        const int alpha = (int)((layer == STAMP_LAYER_DECK ? cut_out : unpaved) * 255);
        const Pixel pixel = pixel_with_alpha(pixel_of(colour), (unsigned)alpha);
        pixels[x] = weight > 0 ? pixel : 0;
    }
}

static void keep_row(const Bake *bake, Row row) {
    const Blend *ground = &bake->blends[STAMP_LAYER_GROUND];
    const Blend *water = &bake->blends[STAMP_LAYER_WATER];
    const Blend *deck = &bake->blends[STAMP_LAYER_DECK];
    for (int x = row.left; x < row.right && row.y % 2 == 0; x += 2) {
        plane_row(bake, PLANE_RELIEF, row.y / 2)[x / 2] =
            relief_of(ground->weight[x] > 0 ? ground : water, x);
        plane_row(bake, PLANE_DECK, row.y / 2)[x / 2] =
            relief_of(deck, x) * deck_coverage(deck->strongest[x]);
    }
    for (int layer = 0; layer < STAMP_LAYER_COUNT && row.first < row.end; layer++) {
        keep_colours(image_row(&bake->layers[layer], row.y), bake->blends[layer],
                     (Run){row.first, row.end}, layer);
    }
}

static void clear_blend(const Blend *blend, Row row) {
    float *const sums[] = {blend->weight, blend->red,    blend->green,
                           blend->blue,   blend->height, blend->unpaved};
    for (int i = 0; i < COUNT_OF(sums); i++) {
        memset(sums[i] + row.left, 0, (size_t)(row.right - row.left) * sizeof(float));
    }
    for (int x = row.left; x < row.right; x++) {
        blend->strongest[x] = NO_STRENGTH;
    }
}

// The stamps from `first` up to `end` include all that reach the row.
static void stamp_row(const Bake *bake, Row row, Stamp *first, const Stamp *end) {
    const double radius = STAMP_RADIUS * (float)bake->scale;
    for (int layer = 0; layer < STAMP_LAYER_COUNT; layer++) {
        clear_blend(&bake->blends[layer], row);
    }
    float *room = bake->strengths;
    for (Stamp *stamp = first; stamp < end; stamp++) {
        const double down = bake->top + row.y + 0.5 - stamp->centre.y;
        stamp->first = stamp->end = 0;
        if (fabs(down) < radius) {
            const double half = sqrt(radius * radius - down * down);
            stamp->first = int_max(real_floor(stamp->centre.x - half) - bake->left, row.left);
            stamp->end = int_min(real_floor(stamp->centre.x + half) + 1 - bake->left, row.right);
            stamp->strengths = room;
            room += int_max(stamp->end - stamp->first, 0);
            find_strengths(bake, row, stamp);
        }
    }
    for (const Stamp *stamp = first; stamp < end; stamp++) {
        if (stamp->first < stamp->end) {
            add_weighted(bake, row, stamp);
        }
    }
    keep_row(bake, row);
}

void pass_stamps(Bake *bake, Rect area) {
    const Rect land = bake->land;
    // One that joins two cells is half a row above or below its own, so none is a row out of order.
    const double reach = (STAMP_RADIUS + 1.0) * bake->scale;
    Stamp *first = bake->stamps.items;
    const Stamp *end = first;
    const Stamp *all = first + bake->stamps.count;
    for (int y = area.top; y < area.bottom; y++) {
        while (end < all && end->centre.y < bake->top + y + 0.5 + reach) {
            end++;
        }
        while (first < end && first->centre.y < bake->top + y + 0.5 - reach) {
            first++;
        }
        const bool in_land = y >= land.top && y < land.bottom;
        const Row row = {y, area.left, area.right, land.left, in_land ? land.right : land.left};
        if (in_land || y % 2 == 0) {
            stamp_row(bake, row, first, end);
        }
    }
}
