// Shares the rows of tiles among the workers, and decides which tiles to paint.
#include "engine/painter/painter_internal.h"

#include "engine/terrain/chunks.h"

#include <assert.h>

// What showed in a tile when it was painted, of the things that move by themselves.
typedef struct Showing {
    bool water, backdrop;
} Showing;

typedef struct KeptTile {
    Digest digest; // 0 if it holds nothing
    Showing showing;
    Pixel pixels[TILE_PIXELS + SPRITE_GROUP];
} KeptTile;

// It wraps round both ways, so a tile stays where it is as the picture scrolls over it.
typedef struct TileCache {
    int columns, rows;
    KeptTile *tiles;
} TileCache;

// One picture's work.
typedef struct Painting {
    Loop loop; // once for each thread
    const Painter *painter;
    Passes passes;
    const Image *picture, *backdrop;
    atomic_int *next_row, *painted;
} Painting;

Painter painter_new(Arena *arena, int scale, BlockCache *blocks) {
    Painter painter = {arena, blocks, .plan = plan_new(arena)};
    painter.plan->blocks = blocks;
    make_stripes(&painter, scale);
    return painter;
}

static Scratch *scratch_new(const Painter *painter) {
    static_assert((int)MASK_SIDE <= MASK_BAND_ROWS, "a tile's mask is filled in one band");
    Scratch *scratch = ARENA_NEW(painter->arena, Scratch, 1);
    scratch->mask = mask_new(painter->arena, MASK_SIDE, MASK_SIDE);
    scratch->block = block_sprite_new(painter->arena, painter->blocks);
    return scratch;
}

static TileCache *tile_cache_new(Arena *arena, const Image *picture) {
    TileCache *cache = ARENA_NEW(arena, TileCache, 1);
    cache->columns = (picture->width + 2 * TILE_SIDE - 2) / TILE_SIDE;
    cache->rows = (picture->height + 2 * TILE_SIDE - 2) / TILE_SIDE;
    cache->tiles = ARENA_NEW(arena, KeptTile, cache->columns * cache->rows);
    return cache;
}

void painter_forget(Painter *painter) {
    const TileCache *cache = painter->cache;
    for (int i = 0; cache && i < cache->columns * cache->rows; i++) {
        cache->tiles[i].digest = 0;
    }
}

static Viewport view_of(const Plan *plan, Rect area) {
    const Viewport view = plan->list->view;
    return (Viewport){view.scale, rect_shift(area, view.pixels.left, view.pixels.top)};
}

VECTOR_LOOP static Showing find_showing(const Pixel *pixels) {
    Pixel in_all = UINT32_MAX;
    for (int i = 0; i < TILE_PIXELS; i++) {
        in_all &= pixels[i];
    }
    return (Showing){!(in_all >> 24 & GROUND_DRY), ground_coverage(in_all) < UINT8_MAX};
}

static Showing paint_terrain(const PixelTile *tile, const ChunkList *chunks,
                             const Image *backdrop) {
    const Plan *plan = tile->plan;
    const Viewport view = view_of(plan, tile->area);
    chunks_draw_ground(chunks, view, &tile->image, NULL);
    const Showing showing = find_showing(tile->image.pixels);
    if (showing.backdrop) {
        const Rect part = rect_intersect(tile->area, plan->picture);
        const Image in_tile =
            image_part(&tile->image, rect_shift(part, -tile->area.left, -tile->area.top));
        const Image behind = image_part(backdrop, part);
        chunks_draw_ground(chunks, view_of(plan, part), &in_tile, &behind);
    }
    if (showing.water) {
        water_paint(plan->list->ripples, plan->water, chunks, view, &tile->image);
    }
    return showing;
}

static Showing paint_tile(const Painting *painting, const PixelTile *tile, const ChunkList *chunks,
                          Members above) {
    const Plan *plan = tile->plan;
    Showing showing = {0};
    const uint8_t *lit = NULL;
    if (painting->passes & PASSES_GROUND) {
        showing = paint_terrain(tile, chunks, painting->backdrop);
        stamps_paint(tile, tile_members(tile, BIN_FLAT));
        lit = lights_paint(tile);
    } else {
        image_copy(&tile->image, painting->picture, -tile->area.left, -tile->area.top);
        lit = lights_mask(tile);
    }
    const uint8_t *sight = sight_mask(tile);
    if (painting->passes & PASSES_GROUND && sight != plan->all) {
        pixels_darken(tile->image.pixels, sight, TILE_PIXELS, plan->list->style.gloom);
    }
    cones_paint(tile, lit, sight);
    stamps_paint(tile, above);
    return showing;
}

static Digest ground_digest(const PixelTile *tile, const ChunkList *chunks, Digest digest) {
    const DrawStyle *style = &tile->plan->list->style;
    const Viewport view = view_of(tile->plan, tile->area);
    for (int i = 0; i < chunks->count; i++) {
        const Chunk *chunk = chunks->items[i];
        if (chunk_shows_in(chunk, view)) {
            digest = digest_add(digest, chunk->version);
        }
    }
    digest = digest_colour(digest_colour(digest, style->gloom), style->cone_shadow);
    digest = digest_add(digest_real(digest, style->light_glow), style->cone_dimming);
    digest = stamps_digest(tile, tile_members(tile, BIN_FLAT), digest);
    return cones_digest(tile, sight_digest(tile, lights_digest(tile, digest)));
}

// Water and the backdrop count only for a tile that they show in.
static Digest with_showing(const Painting *painting, const PixelTile *tile, Showing showing,
                           Digest digest) {
    if (showing.water) {
        const WaterPhase *water = &tile->plan->water;
        for (int i = 0; i < COUNT_OF(water->drifts); i++) {
            digest = digest_pair(digest, water->drifts[i].across, water->drifts[i].down);
        }
        digest = digest_pair(digest, water->foam_height, 0);
    }
    if (showing.backdrop) {
        const Rect part = rect_intersect(tile->area, tile->plan->picture);
        digest =
            digest_add(digest, (uintptr_t)(image_row(painting->backdrop, part.top) + part.left));
        digest = digest_pair(digest, part.left - tile->area.left, part.top - tile->area.top);
        digest = digest_pair(digest, part.right - tile->area.left, part.bottom - tile->area.top);
    }
    return digest | 1;
}

static Image tile_image(Pixel *pixels) {
    return (Image){pixels, TILE_SIDE, TILE_SIDE, TILE_SIDE};
}

static KeptTile *kept_tile(const Painter *painter, Rect area) {
    const TileCache *cache = painter->cache;
    const Rect world = view_of(painter->plan, area).pixels;
    return &cache->tiles[int_wrap(world.top / TILE_SIDE, cache->rows) * cache->columns +
                         int_wrap(world.left / TILE_SIDE, cache->columns)];
}

// Brings a kept tile up to date. Returns whether it had to be painted.
static bool refresh_tile(const Painting *painting, const PixelTile *tile, const ChunkList *chunks,
                         KeptTile *kept) {
    const Rect world = view_of(tile->plan, tile->area).pixels;
    Members above = tile_members(tile, BIN_ABOVE);
    const bool is_hidden = stamps_cull(tile, &above);
    Digest digest = stamps_digest(tile, above, digest_pair(0, world.left, world.top));
    digest = is_hidden ? digest : ground_digest(tile, chunks, digest);
    if (kept->digest == with_showing(painting, tile, kept->showing, digest)) {
        return false;
    }
    if (is_hidden) {
        image_fill(&tile->image, pixel_of((Colour){0, 0, 0}));
        stamps_paint(tile, above);
        kept->showing = (Showing){0};
    } else {
        kept->showing = paint_tile(painting, tile, chunks, above);
    }
    kept->digest = with_showing(painting, tile, kept->showing, digest);
    return true;
}

static void show_tile(const Image *picture, const PixelTile *tile) {
    const Rect area = rect_intersect(tile->area, image_bounds(picture));
    for (int y = area.top; y < area.bottom; y++) {
        image_prefetch(picture, y, area.left, area.right);
        memcpy(image_row(picture, y) + area.left,
               image_row(&tile->image, y - tile->area.top) + (area.left - tile->area.left),
               (size_t)(area.right - area.left) * sizeof(Pixel));
    }
}

static void paint_row(const Painting *painting, Scratch *scratch, int row) {
    const Plan *plan = painting->painter->plan;
    const int top = plan->top + row * TILE_SIDE;
    const Rect rows = {0, top, plan->picture.right, top + TILE_SIDE};
    const ChunkList chunks = painting->passes & PASSES_GROUND
                                 ? chunks_across(plan->list->chunks, view_of(plan, rows))
                                 : (ChunkList){0};
    int painted = 0;
    for (int column = 0; column < plan->columns; column++) {
        const int left = plan->left + column * TILE_SIDE;
        const Rect area = {left, top, left + TILE_SIDE, rows.bottom};
        KeptTile *kept = painting->passes == PASSES_ALL ? kept_tile(painting->painter, area) : NULL;
        const PixelTile tile = {plan, scratch, column,
                                row,  area,    tile_image(kept ? kept->pixels : scratch->pixels)};
        const Members above = tile_members(&tile, BIN_ABOVE);
        if (kept) {
            painted += refresh_tile(painting, &tile, &chunks, kept);
            show_tile(painting->picture, &tile);
        } else if (painting->passes == PASSES_GROUND ||
                   above.count + tile_members(&tile, BIN_CONES).count > 0) {
            paint_tile(painting, &tile, &chunks, above);
            image_copy(painting->picture, &tile.image, left, top);
            painted++;
        }
    }
    stamps_paint_fleeting(plan, scratch, painting->picture, rect_intersect(rows, plan->picture));
    atomic_fetch_add(painting->painted, painted);
}

static void paint_rows(const Loop *loop, int thread) {
    const Painting *painting = (const Painting *)loop;
    const Painter *painter = painting->painter;
    for (int row; (row = atomic_fetch_add(painting->next_row, 1)) < painter->plan->rows;) {
        paint_row(painting, painter->scratches[thread], row);
    }
}

static void paint(Painter *painter, const DrawList *list, Passes passes, const Image *picture,
                  const Image *backdrop) {
    assert(list->flat.dimming == 0 && "the flat batch is darkened with the ground");
    if (rect_is_empty(image_bounds(picture))) {
        return;
    }
    const int threads = painter->workers ? painter->workers->count + 1 : 1;
    for (int i = 0; i < threads; i++) {
        painter->scratches[i] =
            painter->scratches[i] ? painter->scratches[i] : scratch_new(painter);
    }
    plan_make(painter, list, image_bounds(picture), passes);
    atomic_int next_row = 0;
    atomic_int painted = 0;
    Painting painting = {{.body = paint_rows, .count = threads},
                         painter,
                         passes,
                         picture,
                         backdrop,
                         &next_row,
                         &painted};
    loop_run(painter->workers, &painting.loop);
    painter->tiles =
        (TileCounts){painter->plan->rows * painter->plan->columns, atomic_load(&painted)};
}

void painter_paint(Painter *painter, const DrawList *list, const Image *picture,
                   const Image *backdrop) {
    painter->cache = painter->cache ? painter->cache : tile_cache_new(painter->arena, picture);
    assert(picture->width + TILE_SIDE - 1 <= painter->cache->columns * TILE_SIDE &&
           picture->height + TILE_SIDE - 1 <= painter->cache->rows * TILE_SIDE &&
           "a larger picture needs a new painter");
    paint(painter, list, PASSES_ALL, picture, backdrop);
}

void painter_paint_ground(Painter *painter, const DrawList *list, const Image *picture,
                          const Image *backdrop) {
    paint(painter, list, PASSES_GROUND, picture, backdrop);
}

void painter_paint_above(Painter *painter, const DrawList *list, const Image *picture) {
    paint(painter, list, PASSES_ABOVE, picture, NULL);
}
