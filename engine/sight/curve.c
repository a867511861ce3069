#include "engine/sight/curve.h"

static uint64_t spread_bits(Fixed coordinate) {
    uint64_t bits = (uint64_t)((int64_t)coordinate - INT32_MIN);
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

uint64_t curve_key(Point point) {
    return spread_bits(point.x) | spread_bits(point.y) << 1;
}

static int compare_landmarks(const void *left, const void *right) {
    const Landmark *a = left;
    const Landmark *b = right;
    return a->key != b->key ? COMPARE(a->key, b->key) : COMPARE(a->subject, b->subject);
}

void curve_sort(Landmarks *landmarks) {
    ARRAY_SORT(landmarks, compare_landmarks);
}

int curve_find(const Landmarks *landmarks, Point point) {
    const uint64_t key = curve_key(point);
    int first = 0;
    for (int count = landmarks->count; count > 1; count -= count / 2) {
        first += landmarks->items[first + count / 2].key <= key ? count / 2 : 0;
    }
    return first;
}
