// The chunks that the oven keeps, within a cap on their memory. Private to engine/terrain.
//
// A block of chunks is a Rect that counts them, not hexes. A Shelf starts zeroed but for its side.
#pragma once

#include "engine/terrain/oven.h"

typedef struct Shelf {
    int side; // of every chunk, in hexes
    ChunkList kept;
    ChunkList spare; // these hold on to their memory, so that a long run allocates nothing
} Shelf;

static inline Square shelf_square(const Shelf *shelf, int x, int y) {
    return (Square){x * shelf->side, y * shelf->side, shelf->side};
}

static inline bool chunk_is_in(Rect block, const Chunk *chunk) {
    const Square square = chunk->square;
    return rect_contains(block, square.left / square.side, square.top / square.side);
}

// In hexes, from the middle of the view.
double chunk_distance(View view, const Chunk *chunk);

// The chunk at a place, which is blank if it was not on the shelf.
Chunk *shelf_take(Arena *arena, Shelf *shelf, int x, int y, const Land *land);

// While it is past its cap, gives up the furthest chunks that are not wanted or being baked.
void shelf_make_room(Arena *arena, Shelf *shelf, Rect wanted, View view);

size_t shelf_bytes(const Shelf *shelf);
void shelf_free(Shelf *shelf);
