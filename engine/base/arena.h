// An arena owns memory with one lifetime: allocate freely, then free it all at once.
//
// A zeroed Arena is empty and ready. Allocation never returns a failure: every input has a size
// limit, so running out of memory ends the program, as out_of_memory.h describes.
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *newest;
} Arena;

// Returns zeroed memory for `count` items of `size` bytes.
void *arena_alloc(Arena *arena, size_t count, size_t size);

// Resizes memory that came from this arena, or allocates if it is NULL. New bytes are not zeroed.
void *arena_resize(Arena *arena, void *memory, size_t count, size_t size);

// Frees everything and leaves the arena ready for reuse.
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))
