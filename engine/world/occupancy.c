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
static bool band_of(const Occupancy *occupancy, Point from, Point to, Fixed margin, Band *band) {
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

// The bits of one word of a row that lie between two columns.
static uint64_t bits_between(int word, int first, int last) {
    const uint64_t from_first = word == first / 64 ? UINT64_MAX << first % 64 : UINT64_MAX;
    return word == last / 64 ? from_first & UINT64_MAX >> (63 - last % 64) : from_first;
}

// Sets the band's squares, or else says whether any is set.
static inline bool visit(const Occupancy *occupancy, Band band, bool marks) {
    for (int row = band.first_row; row <= band.last_row; row++, band.middle += band.step) {
        uint64_t *words = occupancy->words + (ptrdiff_t)row * occupancy->words_per_row;
        const int first =
            int_clamp(band.middle - band.reach, band.left, band.right) >> occupancy->shift;
        const int last =
            int_clamp(band.middle + band.reach, band.left, band.right) >> occupancy->shift;
        for (int word = first / 64; word <= last / 64; word++) {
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

bool occupancy_is_open(const Occupancy *occupancy, Point from, Point to, Fixed margin) {
    Band band;
    return !occupancy->words || !band_of(occupancy, from, to, margin, &band) ||
           !visit(occupancy, band, false);
}
