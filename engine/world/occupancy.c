#include "engine/world/occupancy.h"

// Squares are half a hex across, unless that would take more memory or time than these allow.
enum { FINEST_SHIFT = 15, MOST_SIDE = 4096, MOST_ROWS_MARKED = 1 << 23 };

// A segment that spans no more rows than this is taken as its box, which needs no division.
enum { FEW_ROWS = 3 };

// The squares that may lie within a margin of a segment, a row at a time. Positions are from the
// grid's corner.
typedef struct Band {
    int first_row, last_row;
    Fixed left, right; // of them all
    Fixed middle;      // where the segment's line crosses the middle of the first row
    Fixed step, reach; // how far that moves with each row, and how far the band lies to each side
} Band;

// Returns false if it misses the grid.
static inline bool band_of(const Occupancy *occupancy, Point from, Point to, Fixed margin,
                           Band *band) {
    const Box bounds = occupancy->bounds;
    const Box box = box_around(from, to, margin);
    const Fixed top = int_max(box.min.y, bounds.min.y) - bounds.min.y;
    const Fixed bottom = int_min(box.max.y, bounds.max.y) - bounds.min.y;
    const Fixed left = int_max(box.min.x, bounds.min.x) - bounds.min.x;
    const Fixed right = int_min(box.max.x, bounds.max.x) - bounds.min.x;
    if (top > bottom || left > right) {
        return false;
    }
    const Fixed side = 1 << occupancy->shift;
    const Point run = point_sub(to, from);
    *band = (Band){top >> occupancy->shift, bottom >> occupancy->shift, left, right,
                   .middle = left,          .reach = right - left};
    const Fixed rise = int_max(run.y, -run.y);
    if (rise > FEW_ROWS * side && rise > 2 * margin) {
        const int64_t slope = (int64_t)run.x * FIXED_ONE / run.y;
        const Fixed down = bounds.min.y + band->first_row * side + side / 2 - from.y;
        band->middle = from.x - bounds.min.x + (Fixed)(slope * down / FIXED_ONE);
        band->step = (Fixed)(slope * side / FIXED_ONE);
        // The last term covers the rounding of the slope, all the way down the grid.
        band->reach = (Fixed)((slope < 0 ? -slope : slope) * (side / 2 + margin) / FIXED_ONE) +
                      margin + 4 * (rise / FIXED_ONE + band->last_row - band->first_row + 4);
    }
    return true;
}

// It is 0 unless a bit is set between two columns, which must both be in this word.
static uint64_t set_between(uint64_t word, unsigned first, unsigned last) {
    return word >> first % 64 << (63 - (last - first));
}

// The bits of one word of a row that lie between two columns.
static uint64_t bits_between(unsigned word, unsigned first, unsigned last) {
    const uint64_t from_first = word == first / 64 ? UINT64_MAX << first % 64 : UINT64_MAX;
    return word == last / 64 ? from_first & UINT64_MAX >> (63 - last % 64) : from_first;
}

static unsigned column_at(const Occupancy *occupancy, const Band *band, Fixed x) {
    return (unsigned)int_clamp(x, band->left, band->right) >> occupancy->shift;
}

// Sets the band's squares, or else says whether any is set.
static inline bool visit(const Occupancy *occupancy, Band band, bool marks) {
    for (int row = band.first_row; row <= band.last_row; row++, band.middle += band.step) {
        uint64_t *words = occupancy->words + (ptrdiff_t)row * occupancy->words_per_row;
        const unsigned first = column_at(occupancy, &band, band.middle - band.reach);
        const unsigned last = column_at(occupancy, &band, band.middle + band.reach);
        if (!marks && first / 64 == last / 64) {
            if (set_between(words[first / 64], first, last) != 0) {
                return true;
            }
            continue;
        }
        for (unsigned word = first / 64; word <= last / 64; word++) {
            if (marks) {
                words[word] |= bits_between(word, first, last);
            } else if (words[word] & bits_between(word, first, last)) {
                return true;
            }
        }
    }
    return false;
}

Occupancy occupancy_new(Arena *arena, const Wall *walls, int count, Box bounds) {
    const Point size = point_sub(bounds.max, bounds.min);
    int64_t total_length = 0;
    for (int i = 0; i < count; i++) {
        total_length += walls[i].length;
    }
    Occupancy occupancy = {bounds, .shift = FINEST_SHIFT};
    while (int_max(size.x, size.y) >> occupancy.shift >= MOST_SIDE ||
           total_length >> occupancy.shift > MOST_ROWS_MARKED) {
        occupancy.shift++;
    }
    occupancy.words_per_row = (size.x >> occupancy.shift) / 64 + 1;
    occupancy.words =
        ARENA_NEW(arena, uint64_t, occupancy.words_per_row * ((size.y >> occupancy.shift) + 1));
    for (int i = 0; i < count; i++) {
        Band band;
        if (band_of(&occupancy, walls[i].a, walls[i].b, 0, &band)) {
            visit(&occupancy, band, true);
        }
    }
    return occupancy;
}

static bool is_band_open(const Occupancy *occupancy, Point from, Point to, Fixed margin) {
    Band band;
    return !band_of(occupancy, from, to, margin, &band) || !visit(occupancy, band, false);
}

bool occupancy_is_open(const Occupancy *occupancy, Point from, Point to, Fixed margin) {
    if (!occupancy->words) {
        return true;
    }
    // Nearly all questions are of a point or a step, whose box lies in one word of a few rows.
    const Box box = box_around(from, to, margin);
    const Box bounds = occupancy->bounds;
    const unsigned first = ((unsigned)box.min.x - (unsigned)bounds.min.x) >> occupancy->shift;
    const unsigned last = ((unsigned)box.max.x - (unsigned)bounds.min.x) >> occupancy->shift;
    const unsigned top = ((unsigned)box.min.y - (unsigned)bounds.min.y) >> occupancy->shift;
    const unsigned bottom = ((unsigned)box.max.y - (unsigned)bounds.min.y) >> occupancy->shift;
    if (bottom - top > FEW_ROWS || first / 64 != last / 64 || box.min.x < bounds.min.x ||
        box.min.y < bounds.min.y || box.max.x > bounds.max.x || box.max.y > bounds.max.y) {
        return is_band_open(occupancy, from, to, margin);
    }
    const size_t pitch = (size_t)occupancy->words_per_row;
    const uint64_t *words = occupancy->words + first / 64;
    // These are all the rows, some of them twice, and a loop's end would often be mispredicted.
    const unsigned step = top < bottom;
    const uint64_t any = words[top * pitch] | words[(top + step) * pitch] |
                         words[(bottom - step) * pitch] | words[bottom * pitch];
    return set_between(any, first, last) == 0;
}
