#include "engine/terrain/shelf.h"

// Chunks that have left the view are kept for a return, up to this much of them.
enum { MOST_BYTES = 24 << 20, MOST_CHUNKS = 256 };

double chunk_distance(View view, const Chunk *chunk) {
    const double half = chunk->square.side / 2.0;
    return vec_distance(view_centre(view),
                        (Vec){chunk->square.left + half, chunk->square.top + half});
}

Chunk *shelf_take(Arena *arena, Shelf *shelf, int x, int y, const Land *land) {
    for (int i = 0; i < shelf->kept.count; i++) {
        if (chunk_is_in((Rect){x, y, x + 1, y + 1}, shelf->kept.items[i])) {
            return shelf->kept.items[i];
        }
    }
    Chunk *chunk = shelf->spare.count > 0 ? shelf->spare.items[--shelf->spare.count]
                                          : ARENA_NEW(arena, Chunk, 1);
    const Square square = shelf_square(shelf, x, y);
    *chunk =
        (Chunk){square,        chunk->baked, site_hash(square, land), site_core_hash(square, land),
                .dirty = true, .blank = true};
    // Its memory is used again, but nothing in it is of this square.
    chunk->baked.water = (Rect){0};
    for (int storey = 0; storey < STOREY_COUNT; storey++) {
        chunk->baked.batches[storey].count = 0;
    }
    ARRAY_PUSH(arena, &shelf->kept, chunk);
    return chunk;
}

// Its index, or -1 if every chunk is in use.
static int furthest_unwanted(const Shelf *shelf, Rect wanted, View view) {
    int furthest = -1;
    double distance = 0;
    for (int i = 0; i < shelf->kept.count; i++) {
        const Chunk *chunk = shelf->kept.items[i];
        if (!chunk->baking && !chunk_is_in(wanted, chunk) &&
            chunk_distance(view, chunk) > distance) {
            furthest = i;
            distance = chunk_distance(view, chunk);
        }
    }
    return furthest;
}

void shelf_make_room(Arena *arena, Shelf *shelf, Rect wanted, View view) {
    while (shelf->kept.count > MOST_CHUNKS || shelf_bytes(shelf) > MOST_BYTES) {
        const int furthest = furthest_unwanted(shelf, wanted, view);
        if (furthest < 0) {
            return;
        }
        ARRAY_PUSH(arena, &shelf->spare, shelf->kept.items[furthest]);
        shelf->kept.items[furthest] = shelf->kept.items[--shelf->kept.count];
    }
}

size_t shelf_bytes(const Shelf *shelf) {
    size_t bytes = 0;
    for (int i = 0; i < shelf->kept.count; i++) {
        const size_t side = (size_t)shelf->kept.items[i]->baked.diffuse.width;
        bytes += side * side * (sizeof(Pixel) + 1);
    }
    return bytes;
}

static void free_chunks(const ChunkList *chunks) {
    for (int i = 0; i < chunks->count; i++) {
        arena_free(&chunks->items[i]->baked.arena);
    }
}

void shelf_free(Shelf *shelf) {
    free_chunks(&shelf->kept);
    free_chunks(&shelf->spare);
}
