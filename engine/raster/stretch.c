#include "engine/raster/stretch.h"

// How many pixels a pair becomes.
static const int PAIR_WIDTHS[STRETCH_COUNT] = {2, 3, 4, 6, 8};

int stretch_source_length(Stretch stretch, int length) {
    return (2 * length + PAIR_WIDTHS[stretch] - 1) / PAIR_WIDTHS[stretch];
}

// The old pixels on either side of a new one's middle, to the nearest half. They may be the same.
typedef struct Neighbours {
    int before, after;
} Neighbours;

static inline Neighbours neighbours_of(int at, int pair_width) {
    // Counted from one pixel before the first, so that division rounds down.
    const int halves = (8 * at + 4 + 3 * pair_width) / (2 * pair_width);
    return (Neighbours){halves / 2 - 1, (halves + 1) / 2 - 1};
}

static Neighbours neighbours_within(int at, int pair_width, int length) {
    const Neighbours near = neighbours_of(at, pair_width);
    return (Neighbours){int_clamp(near.before, 0, length - 1),
                        int_clamp(near.after, 0, length - 1)};
}

static inline Pixel halfway(Pixel a, Pixel b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7FU);
}

// With a constant width, the inner loop unrolls and the outer is vectorised.
static inline void widen_pairs(Pixel *restrict to, const Pixel *restrict from, int pairs,
                               int pair_width) {
    for (ptrdiff_t pair = 1; pair < pairs; pair++) {
        for (int i = 0; i < pair_width; i++) {
            const Neighbours near = neighbours_of(i, pair_width);
            to[pair * pair_width + i] =
                halfway(from[2 * pair + near.before], from[2 * pair + near.after]);
        }
    }
}

static void widen_slowly(Pixel *to, int first, int end, const Pixel *from, int length,
                         int pair_width) {
    for (int x = first; x < end; x++) {
        const Neighbours near = neighbours_within(x, pair_width, length);
        to[x] = halfway(from[near.before], from[near.after]);
    }
}

VECTOR_LOOP static void widen(Pixel *to, int width, const Pixel *from, int length, int pair_width) {
    // The pairs at the two ends lack a neighbour.
    const int pairs = int_max((length - 1) / 2, 1);
    switch (pair_width) {
    case 3:
        widen_pairs(to, from, pairs, 3);
        break;
    case 4:
        widen_pairs(to, from, pairs, 4);
        break;
    case 6:
        widen_pairs(to, from, pairs, 6);
        break;
    default:
        widen_pairs(to, from, pairs, 8);
        break;
    }
    widen_slowly(to, 0, int_min(pair_width, width), from, length, pair_width);
    widen_slowly(to, pairs * pair_width, width, from, length, pair_width);
}

VECTOR_LOOP static void mix_rows(Pixel *restrict to, const Pixel *above, const Pixel *below,
                                 int width) {
    for (int x = 0; x < width; x++) {
        to[x] = halfway(above[x], below[x]);
    }
}

void image_stretch(const Image *to, const Image *from, Stretch stretch, const Image *rows) {
    if (stretch == STRETCH_NONE) {
        image_copy(to, from, 0, 0);
        return;
    }
    const int pair_width = PAIR_WIDTHS[stretch];
    int widened = 0;
    for (int y = 0; y < to->height; y++) {
        const Neighbours near = neighbours_within(y, pair_width, from->height);
        for (; widened <= near.after; widened++) {
            widen(image_row(rows, widened % 2), to->width, image_row(from, widened), from->width,
                  pair_width);
        }
        mix_rows(image_row(to, y), image_row(rows, near.before % 2),
                 image_row(rows, near.after % 2), to->width);
    }
}
