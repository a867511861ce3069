// The painter's passes, and what they share.
//
// A pass has two halves: one paints a tile, and the other adds all that the first would read to the
// tile's digest. Whatever is added to the one must be added to the other, or tiles will go stale.
#pragma once

#include "engine/painter/painter.h"

#include <string.h>

enum { TILE_SIDE = 64, TILE_PIXELS = TILE_SIDE * TILE_SIDE };

// A cone's rim is found from its coverage up to this far outside a tile.
enum { TILE_MARGIN = 3, MASK_SIDE = TILE_SIDE + 2 * TILE_MARGIN };

// A hash of what a tile is painted from. Positions go in from the tile's corner or the world's, so
// that scrolling changes none.
typedef uint64_t Digest;

static inline Digest digest_add(Digest digest, uint64_t value) {
    const uint64_t mixed = (digest ^ value) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) + 1;
}

static inline Digest digest_pair(Digest digest, int first, int second) {
    return digest_add(digest, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static inline Digest digest_real(Digest digest, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return digest_add(digest, bits);
}

static inline Digest digest_vec(Digest digest, Vec vec) {
    return digest_real(digest_real(digest, vec.x), vec.y);
}

static inline Digest digest_colour(Digest digest, Colour colour) {
    return digest_real(digest_real(digest_real(digest, colour.r), colour.g), colour.b);
}

// Rounds a position finely enough not to show, and so that whole pixels are added to it exactly.
static inline Vec snapped(Vec position) {
    enum { STEPS = 4096 };
    return (Vec){floor(position.x * STEPS + 0.5) / STEPS, floor(position.y * STEPS + 0.5) / STEPS};
}

// A side of a polygon, and how far it reaches each way within one row of tiles and its margin.
typedef struct Edge {
    int corner; // in the plan's; it runs to the next
    float left, right;
} Edge;

// A polygon whose edges are sorted into the rows of tiles that they cross.
typedef struct Region {
    int first_row, row_count;
    int first_start; // in the plan's `edge_starts`, which has one for each row and one more
} Region;

typedef struct ConeRegions {
    Region outline, inner, gap;
} ConeRegions;

// An item of a batch, with its sprite found and its shade worked out.
typedef struct Stamp {
    const DrawItem *item;
    Rect bounds;
    double opacity;
    ShadedSprite
        sprite;    // its sprite is NULL for a shape, or a block that the cache had no room for
    Region region; // of a polygon
    Digest digest; // of all but its mask or its region
} Stamp;

// Each tile has a bin for each sort of thing that may touch it, in the order of painting.
typedef enum Bin {
    BIN_FLAT,
    BIN_LIGHTS,
    BIN_HIDING,
    BIN_FLOORS,
    BIN_CONES,
    BIN_ABOVE,
    BIN_COUNT
} Bin;

// Something that is to be sorted into the tiles that it touches.
typedef struct Placing {
    Bin bin;
    int index;
    Rect tiles;
} Placing;

// A DrawList sorted by tile. One thread makes it, and then all read it.
typedef struct Plan {
    const DrawList *list;
    const BlockCache *blocks;
    Rect picture;
    int left, top; // of the first tile, in the picture
    int columns, rows;
    WaterPhase water;
    int stripe_period;
    const uint8_t *stripes; // the tint along a row, for a period more than a tile's side
    uint8_t none[TILE_PIXELS], all[TILE_PIXELS]; // coverage

    ARRAY(Vec) corners; // each polygon's first is repeated after its last
    ARRAY(Edge) edges;
    ARRAY(int) edge_starts;
    Region sight;
    ARRAY(Region) lights;
    ARRAY(Region) floors;
    ARRAY(ConeRegions) cones;
    ARRAY(Stamp) stamps;
    int first_fleeting; // of the stamps. These are in no tile

    ARRAY(Placing) placings;
    ARRAY(int) members;       // indices, by tile and then by bin
    ARRAY(int) member_starts; // for each bin of each tile, and one more
} Plan;

// What the cones on a tile add up to. Each plane has a byte for each pixel.
typedef struct ConePlanes {
    uint8_t shown[TILE_PIXELS], solid[TILE_PIXELS], rim[TILE_PIXELS]; // the most of any cone
    uint8_t rank[TILE_PIXELS]; // of the cone whose colour it has
    uint8_t red[TILE_PIXELS], green[TILE_PIXELS], blue[TILE_PIXELS];
} ConePlanes;

// One thread's working memory.
typedef struct Scratch {
    Pixel pixels[TILE_PIXELS + SPRITE_GROUP];
    Mask mask;
    Sprite block; // for one that the cache had no room for
    uint8_t sight[TILE_PIXELS], lit[TILE_PIXELS], hiding[TILE_PIXELS], stripes[TILE_PIXELS];
    uint8_t outline[TILE_PIXELS], off_rim[TILE_PIXELS], circles[2][TILE_PIXELS];
    uint8_t gap[MASK_SIDE * MASK_SIDE];
    ConePlanes cones;
} Scratch;

// The tile in hand.
typedef struct PixelTile {
    const Plan *plan;
    Scratch *scratch;
    int column, row;
    Rect area; // in the picture, which it may overhang
    Image image;
} PixelTile;

static inline Vec tile_point(const PixelTile *tile, Vec in_picture) {
    return vec_sub(snapped(in_picture), (Vec){tile->area.left, tile->area.top});
}

// Indices, in order, into the plan's stamps or into the list's array for a bin.
typedef struct Members {
    const int *items;
    int count;
} Members;

static inline Members tile_members(const PixelTile *tile, Bin bin) {
    const Plan *plan = tile->plan;
    const int *start =
        &plan->member_starts
             .items[(tile->row * plan->columns + tile->column) * BIN_COUNT + (int)bin];
    return (Members){plan->members.items + start[0], start[1] - start[0]};
}

// In plan.c.
Plan *plan_new(Arena *arena);

typedef enum Passes { PASSES_GROUND = 1, PASSES_ABOVE = 2, PASSES_ALL = 3 } Passes;

void plan_make(Painter *painter, const DrawList *list, Rect picture, Passes passes);

// In regions.c.
typedef enum Overlap { OVERLAP_NONE, OVERLAP_SOME, OVERLAP_ALL } Overlap;

Region region_add(Arena *arena, Plan *plan, DrawPolygon polygon);
bool region_holds(const Plan *plan, Region region, Vec point);

// With the tile and its margin. It adds all that decides the coverage there to the digest.
Overlap region_overlap(const PixelTile *tile, Region region, Digest *digest);

// Fills the scratch mask, over the tile and this much of its margin.
void region_fill(const PixelTile *tile, Region region, int margin);

// A byte for each pixel of the tile, until the mask is next filled. NULL if all would be 0.
const uint8_t *region_coverage(const PixelTile *tile, Region region);

// The same as region_overlap, for a circle whose centre is given from the tile's corner.
Overlap circle_overlap(Vec centre, double radius);

// In stamps.c.
Stamp stamp_of(const Plan *plan, BlockCache *blocks, const DrawItem *item);
Digest stamps_digest(const PixelTile *tile, Members stamps, Digest digest);
void stamps_paint(const PixelTile *tile, Members stamps);

// Drops the stamps that lie under one that hides the whole tile. Returns whether any does.
bool stamps_cull(const PixelTile *tile, Members *stamps);

// Straight into an area of the picture.
void stamps_paint_fleeting(const Plan *plan, Scratch *scratch, const Image *picture, Rect area);

// In painter_light.c. The masks of lit ground and of sight last until the next tile.
Digest lights_digest(const PixelTile *tile, Digest digest);
const uint8_t *lights_paint(const PixelTile *tile);
const uint8_t *lights_mask(const PixelTile *tile);
Digest sight_digest(const PixelTile *tile, Digest digest);
const uint8_t *sight_mask(const PixelTile *tile);

// From 0 to 1.
double sight_at(const Plan *plan, Vec point);

// In painter_cones.c.
void make_stripes(Painter *painter, int scale);
Rect cell_bounds(Viewport view, Cell cell);
Digest cones_digest(const PixelTile *tile, Digest digest);
void cones_paint(const PixelTile *tile, const uint8_t *lit, const uint8_t *sight);
