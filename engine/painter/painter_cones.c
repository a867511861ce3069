// Cones, each pixel of which is solid or striped by the masks that it is in.
//
// Cones that overlap are merged, and the ground is tinted once. A pixel is solid if it is so in any
// of them, and has the colour of the one that matters most there. Each keeps its own rim.
#include "engine/painter/painter_internal.h"

// How strongly each part of a cone tints the ground, in 256ths.
enum { SOLID_TINT = 78, STRIPE_TINT = 124, RIM_TINT = 220 };

// Lamplight is near a cone's own colour, and would swallow it. So ground that is redder than this
// takes a solid tint more strongly, by this many 256ths of the excess.
enum { WARM_RED = 120, WARM_GAIN = 170 };

enum { STRIPES_PER_HEX = 5, RIMS_PER_HEX = 40, THINNEST_RIM = 2 };

// A pixel takes its colour from the cone of highest rank, which is a sum of these and its urgency.
// One that shows less than FAINT has none of them.
enum { RANK_SHOWN = 32, RANK_SOLID = 64, RANK_RIM = 128, FAINT = 48 };

void make_stripes(Painter *painter, int scale) {
    const int period = int_max(scale / STRIPES_PER_HEX, 4);
    uint8_t *stripes = ARENA_NEW(painter->arena, uint8_t, TILE_SIDE + period);
    for (int i = 0; i < TILE_SIDE + period; i++) {
        const double from_middle = fabs(i % period - period / 2.0);
        stripes[i] = (uint8_t)(STRIPE_TINT * real_clamp(period * 0.16 + 0.5 - from_middle, 0, 1));
    }
    painter->stripe_period = painter->plan->stripe_period = period;
    painter->plan->stripes = stripes;
}

// Stripes belong to the ground, so they hold still as the camera and the cone move.
static const uint8_t *stripes_of(const PixelTile *tile) {
    const Plan *plan = tile->plan;
    const Rect world =
        rect_shift(tile->area, plan->list->view.pixels.left, plan->list->view.pixels.top);
    int phase = int_wrap(world.left + world.top, plan->stripe_period);
    for (int row = 0; row < TILE_PIXELS; row += TILE_SIDE) {
        memcpy(tile->scratch->stripes + row, plan->stripes + phase, TILE_SIDE);
        phase = phase + 1 < plan->stripe_period ? phase + 1 : 0;
    }
    return tile->scratch->stripes;
}

// Sets the pixels of a row whose middles are within `half` of `x`.
static void fill_span(uint8_t *plane, int y, double x, double half) {
    const int first = real_floor(real_clamp(x - half + 0.5, 0, TILE_SIDE));
    const int end = real_floor(real_clamp(x + half + 0.5, 0, TILE_SIDE));
    if (first < end) {
        memset(&plane[y * TILE_SIDE + first], UINT8_MAX, (size_t)(end - first));
    }
}

// Half the width and height of a cell, which is a hexagon with a corner at the top.
static Vec cell_reach(int scale) {
    return vec_scale((Vec){0.5, real_of(HEX_ROW_PITCH - HEX_HALF_SIDE)}, scale);
}

static Vec cell_middle(Viewport view, Cell cell) {
    return vec_sub(vec_scale(cell_centre(cell), view.scale),
                   (Vec){view.pixels.left, view.pixels.top});
}

Rect cell_bounds(Viewport view, Cell cell) {
    const Vec middle = cell_middle(view, cell);
    const Vec corners[] = {vec_sub(middle, cell_reach(view.scale)),
                           vec_add(middle, cell_reach(view.scale))};
    return rect_around(corners, 2, 0);
}

static Vec hiding_cell(const PixelTile *tile, int index) {
    const DrawList *list = tile->plan->list;
    return tile_point(tile, cell_middle(list->view, list->hiding.items[index]));
}

static void fill_cell(uint8_t *plane, Vec middle, int scale) {
    const Vec reach = cell_reach(scale);
    const double slope = reach.x / (reach.y - real_of(HEX_HALF_SIDE) * scale);
    for (int y = 0; y < TILE_SIDE; y++) {
        fill_span(plane, y, middle.x,
                  real_min(reach.x, (reach.y - fabs(y + 0.5 - middle.y)) * slope));
    }
}

static const uint8_t *hiding_mask(const PixelTile *tile) {
    const Members cells = tile_members(tile, BIN_HIDING);
    const Members floors = tile_members(tile, BIN_FLOORS);
    if (cells.count == 0) {
        return tile->plan->none;
    }
    uint8_t *hiding = memset(tile->scratch->hiding, 0, TILE_PIXELS);
    for (int i = 0; i < cells.count; i++) {
        fill_cell(hiding, hiding_cell(tile, cells.items[i]), tile->plan->list->view.scale);
    }
    if (floors.count == 0) {
        return hiding;
    }
    uint8_t cells_alone[TILE_PIXELS];
    memcpy(cells_alone, hiding, TILE_PIXELS);
    for (int i = 0; i < floors.count; i++) {
        const uint8_t kept =
            tile->plan->list->floors.items[floors.items[i]].is_bare ? UINT8_MAX : 0;
        const uint8_t *coverage = region_coverage(tile, tile->plan->floors.items[floors.items[i]]);
        for (int pixel = 0; coverage && pixel < TILE_PIXELS; pixel++) {
            hiding[pixel] = coverage[pixel] >= 128 ? cells_alone[pixel] & kept : hiding[pixel];
        }
    }
    return hiding;
}

static Digest hiding_digest(const PixelTile *tile, Digest digest) {
    const Members cells = tile_members(tile, BIN_HIDING);
    const Members floors = tile_members(tile, BIN_FLOORS);
    for (int i = 0; i < cells.count; i++) {
        digest = digest_vec(digest, hiding_cell(tile, cells.items[i]));
    }
    for (int i = 0; i < floors.count && cells.count > 0; i++) {
        region_overlap(tile, tile->plan->floors.items[floors.items[i]], &digest);
        digest = digest_add(digest, tile->plan->list->floors.items[floors.items[i]].is_bare);
    }
    return digest;
}

static const uint8_t *circle_mask(const PixelTile *tile, const DrawCone *cone, int which) {
    const Vec centre = tile_point(tile, cone->eye);
    const double radius = cone->circles[which];
    const Overlap overlap = circle_overlap(centre, radius);
    if (overlap != OVERLAP_SOME) {
        return overlap == OVERLAP_ALL ? tile->plan->all : tile->plan->none;
    }
    uint8_t *plane = memset(tile->scratch->circles[which], 0, TILE_PIXELS);
    for (int y = 0; y < TILE_SIDE; y++) {
        const double down = y + 0.5 - centre.y;
        fill_span(plane, y, centre.x, sqrt(real_max(radius * radius - down * down, 0)));
    }
    return plane;
}

static inline uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

static inline uint8_t most(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

// `share` runs from 0 to 255.
static inline uint8_t scaled(uint8_t value, uint8_t share) {
    return (uint8_t)((uint16_t)(value * share + 255) >> 8);
}

// `mask` is 0 or 255.
static inline uint8_t choose(uint8_t mask, uint8_t inside, uint8_t outside) {
    return (uint8_t)((inside & mask) | (outside & ~mask));
}

static inline uint8_t mask_of(bool is_set) {
    return is_set ? UINT8_MAX : 0;
}

// A pixel is off the rim as far as those to each side of it are covered too.
VECTOR_LOOP static void find_rim(const Mask *mask, int rim, uint8_t *restrict outline,
                                 uint8_t *restrict off_rim) {
    const int stride = TILE_SIDE + 2 * rim;
    for (int y = 0; y < TILE_SIDE; y++) {
        const uint8_t *row = &mask->coverage[(y + rim) * stride + rim];
        for (int x = 0; x < TILE_SIDE; x++) {
            outline[y * TILE_SIDE + x] = row[x];
            off_rim[y * TILE_SIDE + x] = least(least(row[x - rim], row[x + rim]),
                                               least(row[x - rim * stride], row[x + rim * stride]));
        }
    }
}

// Each has a byte for each pixel of the tile.
typedef struct ConeMasks {
    const uint8_t *outline, *off_rim, *inner, *circles[2];
    const uint8_t *lit, *hiding, *sight;
} ConeMasks;

// Each mask picks half of what is left of the cone's truth table, which keeps the loop in bytes and
// free of branches.
static inline uint8_t solid_at(const ConeMasks *masks, uint32_t table, int i) {
    const uint8_t in_first = masks->circles[0][i];
    uint8_t bits = choose(masks->circles[1][i],
                          choose(in_first, (uint8_t)(table >> 24), (uint8_t)(table >> 16)),
                          choose(in_first, (uint8_t)(table >> 8), (uint8_t)table));
    bits &= choose(masks->hiding[i], 0xF0, 0x0F) & choose(masks->lit[i], 0xCC, 0x33);
    return choose(masks->inner[i], mask_of(bits & 0xAA), mask_of(bits & 0x55));
}

VECTOR_LOOP static void merge_cone(ConePlanes *restrict planes, ConeMasks masks,
                                   const DrawCone *cone) {
    const uint32_t table = cone->solid;
    const uint8_t in_the_dark = (uint8_t)(cone->in_the_dark * 255);
    const uint8_t plain_rank = (uint8_t)(RANK_SHOWN + cone->urgency);
    const Pixel colour = pixel_of(cone->colour);
    for (int i = 0; i < TILE_PIXELS; i++) {
        const uint8_t shown = scaled(masks.outline[i], most(masks.sight[i], in_the_dark));
        const uint8_t solid = solid_at(&masks, table, i);
        const uint8_t on_rim = (uint8_t)~masks.off_rim[i];
        const uint8_t rank =
            choose(mask_of(shown >= FAINT),
                   plain_rank | (mask_of(solid >= 128) & RANK_SOLID) | (on_rim & RANK_RIM),
                   least(shown, 1));
        const uint8_t wins = mask_of(rank > planes->rank[i]);
        planes->shown[i] = most(planes->shown[i], shown);
        planes->solid[i] = most(planes->solid[i], scaled(shown, solid));
        planes->rim[i] = most(planes->rim[i], scaled(shown, on_rim));
        planes->rank[i] = most(planes->rank[i], rank);
        planes->red[i] = choose(wins, (uint8_t)(colour >> 16), planes->red[i]);
        planes->green[i] = choose(wins, (uint8_t)(colour >> 8), planes->green[i]);
        planes->blue[i] = choose(wins, (uint8_t)colour, planes->blue[i]);
    }
}

static inline uint8_t mixed(uint8_t from, uint8_t to, uint8_t share) {
    return (uint8_t)((uint16_t)(from * (uint16_t)(256 - share) + to * share) >> 8);
}

VECTOR_LOOP static void tint(Pixel *restrict pixels, const ConePlanes *restrict planes,
                             const uint8_t *restrict stripes, const DrawStyle *style) {
    const Pixel shadow = pixel_of(style->cone_shadow);
    const uint8_t dimming = style->cone_dimming;
    for (int i = 0; i < TILE_PIXELS; i++) {
        const uint8_t land = ground_coverage(pixels[i]);
        const uint8_t striped = (uint8_t)(planes->shown[i] - planes->solid[i]);
        const uint8_t warmth = (uint8_t)(most((uint8_t)(pixels[i] >> 16), WARM_RED) - WARM_RED);
        const uint8_t solid_tint = (uint8_t)(SOLID_TINT + scaled(warmth, WARM_GAIN));
        const uint8_t fill =
            (uint8_t)(scaled(stripes[i], striped) + scaled(solid_tint, planes->solid[i]));
        const uint8_t share = scaled(most(fill, scaled(RIM_TINT, planes->rim[i])), land);
        const uint8_t dim = scaled(dimming, least(planes->shown[i], land));
        const uint8_t red = mixed((uint8_t)(pixels[i] >> 16), (uint8_t)(shadow >> 16), dim);
        const uint8_t green = mixed((uint8_t)(pixels[i] >> 8), (uint8_t)(shadow >> 8), dim);
        const uint8_t blue = mixed((uint8_t)pixels[i], (uint8_t)shadow, dim);
        pixels[i] = (pixels[i] & 0xFF000000U) | (Pixel)mixed(red, planes->red[i], share) << 16 |
                    (Pixel)mixed(green, planes->green[i], share) << 8 |
                    mixed(blue, planes->blue[i], share);
    }
}

// Whether a cone's gap may touch a tile or its margin.
static bool has_gap(const PixelTile *tile, const DrawCone *cone) {
    return cone->gap.count > 0 &&
           circle_overlap(tile_point(tile, cone->eye), cone->gap_radius + 2 * TILE_MARGIN) !=
               OVERLAP_NONE;
}

// Fills the scratch mask as region_fill does, with a cone's outline less its gap.
static void fill_round_gap(const PixelTile *tile, int index, int margin) {
    const DrawCone *cone = &tile->plan->list->cones.items[index];
    const int side = TILE_SIDE + 2 * margin;
    uint8_t *coverage = tile->scratch->mask.coverage;
    region_fill(tile, tile->plan->cones.items[index].gap, margin);
    const uint8_t *gap = memcpy(tile->scratch->gap, coverage, (size_t)side * (size_t)side);
    region_fill(tile, tile->plan->cones.items[index].outline, margin);
    const Vec eye = vec_add(tile_point(tile, cone->eye), (Vec){margin - 0.5, margin - 0.5});
    for (int y = 0; y < side; y++) {
        for (int x = 0, i = y * side; x < side; x++, i++) {
            if (coverage[i] > 0 && gap[i] > 0) {
                const double depth = cone->gap_radius + 0.5 - vec_distance((Vec){x, y}, eye);
                coverage[i] = least(coverage[i], (uint8_t)(255 - gap[i] * real_clamp(depth, 0, 1)));
            }
        }
    }
}

// Fills in the masks that are a cone's own.
static void find_masks(const PixelTile *tile, int index, Overlap overlap, ConeMasks *masks) {
    const Plan *plan = tile->plan;
    Scratch *scratch = tile->scratch;
    masks->outline = masks->off_rim = plan->all;
    const bool is_cut = has_gap(tile, &plan->list->cones.items[index]);
    if (overlap == OVERLAP_SOME || is_cut) {
        const int rim = int_clamp(plan->list->view.scale / RIMS_PER_HEX, THINNEST_RIM, TILE_MARGIN);
        if (is_cut) {
            fill_round_gap(tile, index, rim);
        } else {
            region_fill(tile, plan->cones.items[index].outline, rim);
        }
        find_rim(&scratch->mask, rim, scratch->outline, scratch->off_rim);
        masks->outline = scratch->outline;
        masks->off_rim = scratch->off_rim;
    }
    for (int i = 0; i < COUNT_OF(masks->circles); i++) {
        masks->circles[i] = circle_mask(tile, &plan->list->cones.items[index], i);
    }
    const uint8_t *inner = region_coverage(tile, plan->cones.items[index].inner);
    masks->inner = inner ? inner : plan->none;
}

void cones_paint(const PixelTile *tile, const uint8_t *lit, const uint8_t *sight) {
    const Plan *plan = tile->plan;
    const Members cones = tile_members(tile, BIN_CONES);
    ConePlanes *planes = &tile->scratch->cones;
    ConeMasks masks = {.lit = lit, .sight = sight};
    for (int i = 0; i < cones.count; i++) {
        const DrawCone *cone = &plan->list->cones.items[cones.items[i]];
        const Overlap overlap =
            region_overlap(tile, plan->cones.items[cones.items[i]].outline, &(Digest){0});
        if (overlap == OVERLAP_NONE || (cone->in_the_dark == 0 && sight == plan->none)) {
            continue;
        }
        if (!masks.hiding) {
            masks.hiding = hiding_mask(tile);
            // Where no cone sets a colour, none is shown.
            memset(planes, 0, offsetof(ConePlanes, red));
        }
        find_masks(tile, cones.items[i], overlap, &masks);
        merge_cone(planes, masks, cone);
    }
    if (masks.hiding) {
        tint(tile->image.pixels, planes, stripes_of(tile), &plan->list->style);
    }
}

static Digest cone_digest(const PixelTile *tile, int index, Digest digest) {
    const DrawCone *cone = &tile->plan->list->cones.items[index];
    const Vec eye = tile_point(tile, cone->eye);
    region_overlap(tile, tile->plan->cones.items[index].inner, &digest);
    for (int i = 0; i < COUNT_OF(cone->circles); i++) {
        const Overlap overlap = circle_overlap(eye, cone->circles[i]);
        digest = overlap == OVERLAP_SOME ? digest_real(digest_vec(digest, eye), cone->circles[i])
                                         : digest_add(digest, overlap);
    }
    if (has_gap(tile, cone)) {
        region_overlap(tile, tile->plan->cones.items[index].gap, &digest);
        digest = digest_real(digest_vec(digest, eye), cone->gap_radius);
    }
    digest = digest_add(digest_add(digest, cone->solid), cone->urgency);
    return digest_real(digest_colour(digest, cone->colour), cone->in_the_dark);
}

Digest cones_digest(const PixelTile *tile, Digest digest) {
    const Plan *plan = tile->plan;
    const Members cones = tile_members(tile, BIN_CONES);
    const bool is_dark = cones.count > 0 && plan->list->sight.is_limited &&
                         region_overlap(tile, plan->sight, &(Digest){0}) == OVERLAP_NONE;
    bool has_any = false;
    for (int i = 0; i < cones.count; i++) {
        const int index = cones.items[i];
        Digest with = digest;
        if (!(is_dark && plan->list->cones.items[index].in_the_dark == 0) &&
            region_overlap(tile, plan->cones.items[index].outline, &with) != OVERLAP_NONE) {
            digest = cone_digest(tile, index, with);
            has_any = true;
        }
    }
    return has_any ? hiding_digest(tile, digest) : digest;
}
