#include "engine/sight/morton.h"

static uint64_t spread_bits(Fixed coordinate) {
    uint64_t bits = (uint64_t)((int64_t)coordinate - INT32_MIN);
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

uint64_t morton_key(Point point) {
    return spread_bits(point.x) | spread_bits(point.y) << 1;
}

static int compare_morton_entries(const void *left, const void *right) {
    const MortonEntry *a = left;
    const MortonEntry *b = right;
    return a->key != b->key ? COMPARE(a->key, b->key) : COMPARE(a->subject, b->subject);
}

void morton_sort(MortonEntries *entries) {
    ARRAY_SORT(entries, compare_morton_entries);
}

int morton_find(const MortonEntries *entries, Point point) {
    const uint64_t key = morton_key(point);
    int first = 0;
    for (int count = entries->count; count > 1; count -= count / 2) {
        first += entries->items[first + count / 2].key <= key ? count / 2 : 0;
    }
    return first;
}
