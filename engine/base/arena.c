#include "engine/base/arena.h"

#include "engine/base/out_of_memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>

// Each allocation is its own heap block. There are few of them, arrays can grow without leaving
// holes, and sanitizers see every bound.
struct ArenaBlock {
    alignas(max_align_t) ArenaBlock *older;
    ArenaBlock *newer;
};

static size_t block_size(size_t count, size_t size) {
    if (size != 0 && count > (SIZE_MAX - sizeof(ArenaBlock)) / size) {
        out_of_memory();
    }
    return sizeof(ArenaBlock) + count * size;
}

static void link_neighbours(Arena *arena, ArenaBlock *block) {
    if (block->older) {
        block->older->newer = block;
    }
    if (block->newer) {
        block->newer->older = block;
    } else {
        arena->newest = block;
    }
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    ArenaBlock *block = memory_or_stop(calloc(1, block_size(count, size)));
    block->older = arena->newest;
    link_neighbours(arena, block);
    return block + 1;
}

void *arena_resize(Arena *arena, void *memory, size_t count, size_t size) {
    if (!memory) {
        return arena_alloc(arena, count, size);
    }
    ArenaBlock *block = memory_or_stop(realloc((ArenaBlock *)memory - 1, block_size(count, size)));
    link_neighbours(arena, block);
    return block + 1;
}

void arena_free(Arena *arena) {
    ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
