#include "engine/terrain/oven.h"

#include "engine/terrain/bake.h"

enum {
    CHUNK = 64, // pixels on a side: small enough that baking one is a sliver of a frame
    RIM = 2,    // chunks kept beyond each edge of the picture
    CHUNKS_AHEAD_PER_FRAME = 3,
};

typedef struct Chunk {
    bool baked;
    int x, y;
    Image image;
} Chunk;

// The slots wrap round in both directions, so a chunk that scrolls out makes room for one that
// scrolls in.
struct Oven {
    Land land;
    int cols, rows;
    Chunk *slots;
    Relief *scratch;
};

Oven *oven_new(Arena *arena, const Land *land, int width, int height) {
    Oven *oven = ARENA_NEW(arena, Oven, 1);
    oven->land = *land;
    oven->cols = width / CHUNK + 2 + 2 * RIM;
    oven->rows = height / CHUNK + 2 + 2 * RIM;
    oven->slots = ARENA_NEW(arena, Chunk, oven->cols * oven->rows);
    oven->scratch = bake_scratch_new(arena, CHUNK, land->sprites->scale);
    for (int i = 0; i < oven->cols * oven->rows; i++) {
        oven->slots[i].image = image_new(arena, CHUNK, CHUNK);
    }
    return oven;
}

static Chunk *slot_for(const Oven *oven, int x, int y) {
    const int col = x - int_floor_div(x, oven->cols) * oven->cols;
    const int row = y - int_floor_div(y, oven->rows) * oven->rows;
    return &oven->slots[row * oven->cols + col];
}

// Returns whether there was anything to do.
static bool ensure_baked(const Oven *oven, int x, int y) {
    Chunk *chunk = slot_for(oven, x, y);
    if (chunk->baked && chunk->x == x && chunk->y == y) {
        return false;
    }
    *chunk = (Chunk){true, x, y, chunk->image};
    bake_ground(&oven->land, &chunk->image, x * CHUNK, y * CHUNK, oven->scratch);
    return true;
}

static void bake_ahead(const Oven *oven, Rect seen) {
    int budget = CHUNKS_AHEAD_PER_FRAME;
    for (int rim = 1; rim <= RIM; rim++) {
        for (int y = seen.top - rim; y < seen.bottom + rim; y++) {
            for (int x = seen.left - rim; x < seen.right + rim && budget > 0; x++) {
                budget -= ensure_baked(oven, x, y);
            }
        }
    }
}

void oven_draw(Oven *oven, const Image *picture, int left, int top) {
    const Rect seen = {int_floor_div(left, CHUNK), int_floor_div(top, CHUNK),
                       int_floor_div(left + picture->width - 1, CHUNK) + 1,
                       int_floor_div(top + picture->height - 1, CHUNK) + 1};
    for (int y = seen.top; y < seen.bottom; y++) {
        for (int x = seen.left; x < seen.right; x++) {
            ensure_baked(oven, x, y);
            image_copy(picture, &slot_for(oven, x, y)->image, x * CHUNK - left, y * CHUNK - top);
        }
    }
    bake_ahead(oven, seen);
}
