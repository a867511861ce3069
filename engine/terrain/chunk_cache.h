// The chunks that the baker keeps, within a cap on their memory. Private to engine/terrain.
//
// A block of chunks is a Rect that counts them, not hexes. A ChunkCache starts zeroed but for its
// side.
#pragma once

#include "engine/terrain/baker.h"

typedef struct ChunkCache {
    int side; // of every chunk, in hexes
    ChunkList kept;
    ChunkList spare; // these hold on to their memory, so that a long run allocates nothing
} ChunkCache;

static inline Square chunk_cache_square(const ChunkCache *cache, int x, int y) {
    return (Square){x * cache->side, y * cache->side, cache->side};
}

static inline bool chunk_is_in(Rect block, const Chunk *chunk) {
    const Square square = chunk->square;
    return rect_contains(block, square.left / square.side, square.top / square.side);
}

// In hexes, from the middle of the view.
double chunk_distance(Viewport view, const Chunk *chunk);

// The chunk at a place, which is blank if it was not in the cache.
Chunk *chunk_cache_take(Arena *arena, ChunkCache *cache, int x, int y, const TerrainSource *land);

// While it is past its cap, gives up the furthest chunks that are not wanted or being baked.
void chunk_cache_make_room(Arena *arena, ChunkCache *cache, Rect wanted, Viewport view);

size_t chunk_cache_bytes(const ChunkCache *cache);
void chunk_cache_free(ChunkCache *cache);
