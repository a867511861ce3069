#include "engine/painter/block.h"

#include "engine/base/array.h"

enum { SLOTS = 512, WAYS = 4 };

// Every block's sprite fits in this many hexes, with its middle so far above the bottom.
#define SPRITE_WIDTH 0.5
#define SPRITE_HEIGHT 1.0
#define SPRITE_FOOT 0.25

// Blocks are placed on whole pixels, so each is this many longer, or gaps would show between them.
#define SPARE_PIXELS 1.0

typedef struct Slot {
    uint32_t key; // 0 if empty
    uint32_t last_use;
    Sprite sprite;
} Slot;

struct BlockCache {
    const BlockType *types;
    const Texture *skins;
    int scale;
    int pivot_x, pivot_y;
    uint32_t uses;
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

BlockCache *block_cache_new(Arena *arena, const BlockType *types, const Texture *skins, int scale) {
    BlockCache *cache = ARENA_NEW(arena, BlockCache, 1);
    const int width = (int)(SPRITE_WIDTH * scale) + 4;
    const int height = (int)(SPRITE_HEIGHT * scale) + 4;
    *cache = (BlockCache){types, skins, scale, width / 2,
                          .pivot_y = height - 2 - (int)(SPRITE_FOOT * scale)};
    const Image sheet = image_new(arena, width + SPRITE_GROUP, height * SLOTS);
    SpriteRun *runs = ARENA_NEW(arena, SpriteRun, height * SLOTS);
    for (int i = 0; i < SLOTS; i++) {
        const Image part = image_part(&sheet, (Rect){0, i * height, width, (i + 1) * height});
        cache->slots[i].sprite = (Sprite){part, runs + (ptrdiff_t)i * height};
    }
    return cache;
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

// What shows at a point of the picture, in hexes from the block's middle.
static Pixel look_at(const BlockType *type, const Image *skin, const Block *block,
                     const Slab slabs[2], Vec point) {
    const Passage ends = passage_through(&slabs[0], point);
    const Passage sides = passage_through(&slabs[1], point);
    const double height = real_min(real_min(ends.high, sides.high), type->top);
    if (height < real_max(real_max(ends.low, sides.low), type->base)) {
        return 0;
    }
    const Vec hit = {point.x, point.y + height};
    const Vec on_top = {0.5 + vec_dot(hit, slabs[0].axis) / (2 * slabs[0].half),
                        0.5 + vec_dot(hit, slabs[1].axis) / (2 * slabs[1].half)};
    const bool top = height == type->top;
    const bool end = ends.high < sides.high;
    const Vec on_face = {end ? on_top.y : on_top.x,
                         (type->top - height) / (type->top - type->base)};
    const Vec uv = block_skin_uv(*block, top, top ? on_top : on_face);
    const Pixel texel = image_sample(skin, (float)uv.x, (float)uv.y);
    const double light = top ? 1 : slabs[end ? 0 : 1].light;
    return pixel_with_alpha(pixel_between(0, texel, (unsigned)(light * 256)), texel >> 24);
}

static void paint(const BlockCache *cache, const Sprite *sprite, Block block) {
    // Two samples to a pixel are enough to smooth its edges.
    static const Vec SAMPLES[] = {{0.25, 0.25}, {0.75, 0.75}};
    const BlockType *type = &cache->types[block.kind];
    const double pixel = 1.0 / cache->scale;
    const Image *skin = texture_level(&cache->skins[block.kind], 1.5 * cache->scale);
    const Vec along = vec_unit(block.run);
    const Slab slabs[] = {slab_of(along, (vec_length(block.run) + SPARE_PIXELS * pixel) / 2),
                          slab_of(vec_right(along), type->half_width)};
    const Vec reach = {fabs(along.x) * slabs[0].half + fabs(along.y) * slabs[1].half,
                       fabs(along.y) * slabs[0].half + fabs(along.x) * slabs[1].half};
    const Vec corners[] = {vec_scale((Vec){-reach.x, -reach.y - type->top}, cache->scale),
                           vec_scale((Vec){reach.x, reach.y - type->base}, cache->scale)};
    const Rect area =
        rect_intersect(image_bounds(&sprite->image),
                       rect_shift(rect_around(corners, 2, 0), cache->pivot_x, cache->pivot_y));
    image_fill(&sprite->image, 0);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            Pixel seen[COUNT_OF(SAMPLES)];
            for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
                const Vec at = vec_add((Vec){x - cache->pivot_x, y - cache->pivot_y}, SAMPLES[i]);
                seen[i] = look_at(type, skin, &block, slabs, vec_scale(at, pixel));
            }
            image_row(&sprite->image, y)[x] = pixel_between(seen[0], seen[1], 128);
        }
    }
    sprite_trim(sprite);
}

// Rounds the block's run to half pixels, so that blocks that are nearly alike share a sprite.
static uint32_t key_of(const BlockCache *cache, Block *block) {
    const int x = real_floor(block->run.x * cache->scale * 2 + 0.5);
    const int y = real_floor(block->run.y * cache->scale * 2 + 0.5);
    block->run = vec_scale((Vec){x == 0 && y == 0 ? 1 : x, y}, 0.5 / cache->scale);
    const int look = block->kind * SKIN_BLOCKS + block->number % SKIN_BLOCKS;
    return (uint32_t)(look + 1) << 24 | ((uint32_t)x & 0xFFF) << 12 | ((uint32_t)y & 0xFFF);
}

void block_draw(BlockCache *cache, const Image *picture, Block block, Vec middle, Shade shade) {
    const uint32_t key = key_of(cache, &block);
    Slot *ways = &cache->slots[(size_t)(hash_mix(key) % (SLOTS / WAYS)) * WAYS];
    Slot *slot = ways;
    for (int i = 1; i < WAYS && slot->key != key; i++) {
        slot = ways[i].key == key || ways[i].last_use < slot->last_use ? &ways[i] : slot;
    }
    if (slot->key != key) {
        slot->key = key;
        paint(cache, &slot->sprite, block);
    }
    slot->last_use = ++cache->uses;
    sprite_draw(picture, &slot->sprite, real_floor(middle.x + 0.5) - cache->pivot_x,
                real_floor(middle.y + 0.5) - cache->pivot_y, shade);
}
