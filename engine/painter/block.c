#include "engine/painter/block.h"

#include "engine/base/array.h"

enum { SLOTS = 1024, WAYS = 16 };

// Every block's sprite fits in this many hexes, with its middle so far above the bottom.
#define SPRITE_WIDTH 0.5
#define SPRITE_HEIGHT 1.0
#define SPRITE_FOOT 0.25

// Blocks are placed on whole pixels, so each is this many longer, or gaps would show between them.
#define SPARE_PIXELS 1.0

// A relief is searched in steps of this many hexes. Where it is steeper than this, it is a face.
#define RELIEF_STEP 0.007
#define STEEPEST_TOP 3.0

typedef struct Slot {
    uint32_t key;      // 0 if empty
    uint32_t last_use; // as a count of releases
    Sprite sprite;
} Slot;

struct BlockCache {
    const BlockType *types;
    const Texture *skins;
    int scale;
    uint32_t releases;
    Image sheet;
    SpriteRun *runs;
    int sprites_used;
    Slot slots[SLOTS];
};

Vec block_skin_uv(Block block, bool top, Vec within) {
    // Kept off the line between the halves, where they would blend.
    const double down = real_clamp(within.y, 0.03, 0.97);
    return (Vec){(block.number % SKIN_BLOCKS + within.x) / SKIN_BLOCKS,
                 (top ? down : 1 + down) / 2};
}

double block_face_light(Vec outward) {
    return 0.66 + 0.16 * outward.x;
}

// What every block fits in, from its middle.
static Rect most_bounds(int scale) {
    const int width = (int)(SPRITE_WIDTH * scale) + 4;
    const int below = (int)(SPRITE_FOOT * scale) + 2;
    return (Rect){-width / 2, below - (int)(SPRITE_HEIGHT * scale) - 4, width - width / 2, below};
}

Sprite block_sprite_new(Arena *arena, const BlockCache *cache) {
    const Rect most = most_bounds(cache->scale);
    const int height = most.bottom - most.top;
    return (Sprite){image_new(arena, most.right - most.left + SPRITE_GROUP, height),
                    ARENA_NEW(arena, SpriteRun, height)};
}

BlockCache *block_cache_new(Arena *arena, const BlockType *types, const Texture *skins, int scale) {
    BlockCache *cache = ARENA_NEW(arena, BlockCache, 1);
    const Rect most = most_bounds(scale);
    const int rows = (most.bottom - most.top) * SLOTS;
    *cache = (BlockCache){types,
                          skins,
                          scale,
                          .releases = 1,
                          .sheet = image_new(arena, most.right - most.left + SPRITE_GROUP, rows),
                          .runs = ARENA_NEW(arena, SpriteRun, rows)};
    return cache;
}

// Sprites are taken from the top of the sheet, so that the rest of it takes no real memory.
static Sprite take_sprite(BlockCache *cache) {
    const int height = cache->sheet.height / SLOTS;
    const int top = height * cache->sprites_used++;
    return (Sprite){image_part(&cache->sheet, (Rect){0, top, cache->sheet.width, top + height}),
                    cache->runs + top};
}

// The heights between which a line of sight is within a pair of the block's faces.
typedef struct Passage {
    double low, high;
} Passage;

// A pair of the block's faces, `half` to either side of its middle along an axis.
typedef struct Slab {
    Vec axis;
    double half;
    double per_height; // 1 / axis.y
    double light;      // on whichever of the two looks south
} Slab;

static Slab slab_of(Vec axis, double half) {
    // A line of sight all but never leaves a slab that it runs along.
    const double south = fabs(axis.y) < 1e-9 ? 1e-9 : axis.y;
    return (Slab){axis, half, 1 / south, block_face_light(vec_scale(axis, south < 0 ? -1 : 1))};
}

// Something `height` up is drawn that far north of its foot, so a line of sight climbs southward.
static Passage passage_through(const Slab *slab, Vec point) {
    const double middle = -vec_dot(point, slab->axis) * slab->per_height;
    const double half = slab->half * fabs(slab->per_height);
    return (Passage){middle - half, middle + half};
}

static Vec on_top_at(const Slab slabs[2], Vec point, double height) {
    const Vec hit = {point.x, point.y + height};
    return (Vec){0.5 + vec_dot(hit, slabs[0].axis) / (2 * slabs[0].half),
                 0.5 + vec_dot(hit, slabs[1].axis) / (2 * slabs[1].half)};
}

// The way that a relief falls, by how many hexes in each.
static Vec downhill_at(BlockRelief *relief, const Slab slabs[2], Vec point, double height) {
    Vec falls[2];
    for (int i = 0; i < 2; i++) {
        const double aside = i == 0 ? -RELIEF_STEP : RELIEF_STEP;
        falls[i] = (Vec){relief(on_top_at(slabs, (Vec){point.x + aside, point.y}, height)),
                         relief(on_top_at(slabs, point, height + aside))};
    }
    return vec_scale(vec_sub(falls[1], falls[0]), 0.5 / RELIEF_STEP);
}

static double slope_light(Vec downhill) {
    const double level = 1 / (1 + vec_dot(downhill, downhill));
    return real_min(real_mix(block_face_light(vec_unit(downhill)), 1, level) +
                        0.2 * level * (downhill.x - downhill.y),
                    1);
}

// What shows at a point of the picture, in hexes from the block's middle.
static Pixel look_at(const BlockType *type, const Image *skin, const Block *block,
                     const Slab slabs[2], Vec point) {
    const Passage ends = passage_through(&slabs[0], point);
    const Passage sides = passage_through(&slabs[1], point);
    const double entry = real_min(real_min(ends.high, sides.high), type->top);
    const double lowest = real_max(real_max(ends.low, sides.low), type->base);
    double height = entry;
    while (type->relief && height >= lowest &&
           height > type->top - type->relief(on_top_at(slabs, point, height))) {
        height -= RELIEF_STEP;
    }
    if (height < lowest) {
        return 0;
    }
    bool top = height == type->top;
    const bool end = height == entry && ends.high < sides.high;
    double light = top ? 1 : slabs[end ? 0 : 1].light;
    if (type->relief && height < entry) {
        const Vec downhill = downhill_at(type->relief, slabs, point, height);
        top = vec_length(downhill) < STEEPEST_TOP;
        light = slope_light(downhill);
    }
    const Vec on_top = on_top_at(slabs, point, height);
    const Vec on_face = {end ? on_top.y : on_top.x,
                         (type->top - height) / (type->top - type->base)};
    const Vec uv = block_skin_uv(*block, top, top ? on_top : on_face);
    const Pixel texel = image_sample(skin, (float)uv.x, (float)uv.y);
    return pixel_with_alpha(pixel_between(0, texel, (unsigned)(light * 256)), texel >> 24);
}

// A block's run in half pixels, so that blocks that are nearly alike share a sprite.
static Vec rounded_run(const BlockCache *cache, Block block) {
    const int x = real_floor(block.run.x * cache->scale * 2 + 0.5);
    const int y = real_floor(block.run.y * cache->scale * 2 + 0.5);
    return (Vec){x == 0 && y == 0 ? 1 : x, y};
}

uint32_t block_key(const BlockCache *cache, Block block) {
    const Vec run = rounded_run(cache, block);
    const int look = block.kind * SKIN_BLOCKS + block.number % SKIN_BLOCKS;
    return (uint32_t)(look + 1) << 22 | ((uint32_t)(int)run.x & 0x7FF) << 11 |
           ((uint32_t)(int)run.y & 0x7FF);
}

// A block's axes, and how far it reaches along each.
typedef struct BlockAxes {
    Vec along, half;
} BlockAxes;

static BlockAxes axes_of(const BlockCache *cache, Block block) {
    const Vec run = rounded_run(cache, block);
    return (BlockAxes){vec_unit(run),
                       {(vec_length(run) / 2 + SPARE_PIXELS) / (2 * cache->scale),
                        cache->types[block.kind].half_width}};
}

// From its middle.
static Rect bounds_of(const BlockCache *cache, Block block) {
    const BlockType *type = &cache->types[block.kind];
    const BlockAxes axes = axes_of(cache, block);
    const Vec along = {fabs(axes.along.x), fabs(axes.along.y)};
    const Vec reach = {vec_dot(along, axes.half), vec_dot((Vec){along.y, along.x}, axes.half)};
    const Vec corners[] = {vec_scale((Vec){-reach.x, -reach.y - type->top}, cache->scale),
                           vec_scale((Vec){reach.x, reach.y - type->base}, cache->scale)};
    return rect_intersect(most_bounds(cache->scale), rect_around(corners, 2, 0));
}

Rect block_bounds(const BlockCache *cache, Block block, Vec middle) {
    return rect_shift(bounds_of(cache, block), real_floor(middle.x + 0.5),
                      real_floor(middle.y + 0.5));
}

const Sprite *block_paint(const BlockCache *cache, Sprite *sprite, Block block) {
    // Two samples to a pixel are enough to smooth its edges.
    static const Vec SAMPLES[] = {{0.25, 0.25}, {0.75, 0.75}};
    const BlockType *type = &cache->types[block.kind];
    const double pixel = 1.0 / cache->scale;
    const Image *skin = texture_level(&cache->skins[block.kind], 1.5 * cache->scale);
    const BlockAxes axes = axes_of(cache, block);
    const Slab slabs[] = {slab_of(axes.along, axes.half.x),
                          slab_of(vec_right(axes.along), axes.half.y)};
    const Rect area = bounds_of(cache, block);
    Image *image = &sprite->image;
    const int width = area.right - area.left;
    *image = (Image){image->pixels, width, area.bottom - area.top, width + SPRITE_GROUP};
    image_fill(&(Image){image->pixels, image->stride, image->height, image->stride}, 0);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < width; x++) {
            Pixel seen[COUNT_OF(SAMPLES)];
            for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
                const Vec at = vec_add((Vec){area.left + x, area.top + y}, SAMPLES[i]);
                seen[i] = look_at(type, skin, &block, slabs, vec_scale(at, pixel));
            }
            image_row(image, y)[x] = pixel_between(seen[0], seen[1], 128);
        }
    }
    sprite_trim(sprite);
    return sprite;
}

const Sprite *block_sprite(BlockCache *cache, Block block) {
    const uint32_t key = block_key(cache, block);
    Slot *ways = &cache->slots[(size_t)(hash_mix(key) % (SLOTS / WAYS)) * WAYS];
    Slot *slot = ways;
    for (int i = 1; i < WAYS && slot->key != key; i++) {
        slot = ways[i].key == key || ways[i].last_use < slot->last_use ? &ways[i] : slot;
    }
    if (slot->key != key) {
        if (slot->last_use == cache->releases) {
            return NULL;
        }
        slot->sprite = slot->key == 0 ? take_sprite(cache) : slot->sprite;
        slot->key = key;
        block_paint(cache, &slot->sprite, block);
    }
    slot->last_use = cache->releases;
    return &slot->sprite;
}

void block_cache_release(BlockCache *cache) {
    cache->releases++;
}
