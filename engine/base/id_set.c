#include "engine/base/id_set.h"

#include "engine/base/hash.h"

static uint64_t *slot_for(const IdSet *set, uint64_t id) {
    size_t index = hash_mix((uint32_t)(id ^ id >> 32)) % set->capacity;
    while (set->slots[index] != 0 && set->slots[index] != id) {
        index = (index + 1) % set->capacity;
    }
    return &set->slots[index];
}

static void grow(Arena *arena, IdSet *set) {
    const IdSet old = *set;
    set->capacity = 2 * old.capacity + 16;
    set->slots = ARENA_NEW(arena, uint64_t, set->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        *slot_for(set, old.slots[i]) = old.slots[i];
    }
}

bool id_set_add(Arena *arena, IdSet *set, uint64_t id) {
    if (2 * set->count >= set->capacity) {
        grow(arena, set);
    }
    uint64_t *slot = slot_for(set, id);
    const bool is_new = *slot == 0;
    *slot = id;
    set->count += is_new && id != 0;
    return is_new;
}
