#include "engine/terrain/chunk_cache.h"

// Chunks that have left the view are kept for a return, up to this much of them.
enum { MOST_BYTES = 24 << 20, MOST_CHUNKS = 256 };

double chunk_distance(Viewport view, const Chunk *chunk) {
    const double half = chunk->square.side / 2.0;
    return vec_distance(viewport_centre(view),
                        (Vec){chunk->square.left + half, chunk->square.top + half});
}

Chunk *chunk_cache_take(Arena *arena, ChunkCache *cache, int x, int y, const TerrainSource *land) {
    for (int i = 0; i < cache->kept.count; i++) {
        if (chunk_is_in((Rect){x, y, x + 1, y + 1}, cache->kept.items[i])) {
            return cache->kept.items[i];
        }
    }
    Chunk *chunk = cache->spare.count > 0 ? cache->spare.items[--cache->spare.count]
                                          : ARENA_NEW(arena, Chunk, 1);
    const Square square = chunk_cache_square(cache, x, y);
    *chunk = (Chunk){square,
                     chunk->baked,
                     .input_hash = bake_input_hash(square, land),
                     .core_hash = bake_input_core_hash(square, land),
                     .dirty = true,
                     .blank = true};
    // Its memory is used again, but nothing in it is of this square.
    chunk->baked.water = (Rect){0};
    for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
        chunk->baked.batches[layer].count = 0;
    }
    ARRAY_PUSH(arena, &cache->kept, chunk);
    return chunk;
}

// Its index, or -1 if every chunk is in use.
static int furthest_unwanted(const ChunkCache *cache, Rect wanted, Viewport view) {
    int furthest = -1;
    double distance = 0;
    for (int i = 0; i < cache->kept.count; i++) {
        const Chunk *chunk = cache->kept.items[i];
        if (!chunk->baking && !chunk_is_in(wanted, chunk) &&
            chunk_distance(view, chunk) > distance) {
            furthest = i;
            distance = chunk_distance(view, chunk);
        }
    }
    return furthest;
}

void chunk_cache_make_room(Arena *arena, ChunkCache *cache, Rect wanted, Viewport view) {
    while (cache->kept.count > MOST_CHUNKS || chunk_cache_bytes(cache) > MOST_BYTES) {
        const int furthest = furthest_unwanted(cache, wanted, view);
        if (furthest < 0) {
            return;
        }
        ARRAY_PUSH(arena, &cache->spare, cache->kept.items[furthest]);
        cache->kept.items[furthest] = cache->kept.items[--cache->kept.count];
    }
}

size_t chunk_cache_bytes(const ChunkCache *cache) {
    size_t bytes = 0;
    for (int i = 0; i < cache->kept.count; i++) {
        const size_t side = (size_t)cache->kept.items[i]->baked.diffuse.width;
        bytes += side * side * (sizeof(Pixel) + 1);
    }
    return bytes;
}

static void free_chunks(const ChunkList *chunks) {
    for (int i = 0; i < chunks->count; i++) {
        arena_free(&chunks->items[i]->baked.arena);
    }
}

void chunk_cache_free(ChunkCache *cache) {
    free_chunks(&cache->kept);
    free_chunks(&cache->spare);
}
