#include "engine/terrain/melt.h"

#include <string.h>

// In hexes, how far melting reaches past what must show.
#define FRINGE 0.26

// A wall shows if ground is seen this near its foot. Its top is so far to the north of that, and
// its eaves so far to the side.
#define WALL_FOOT 0.2
#define WALL_TOP 0.8
#define WALL_SIDE 0.42

#define OPENING_SECONDS 0.18

// A sliver of sight that covers less of a point than this melts nothing.
enum { FAINTEST = 32 };

// The grid reaches this many pixels past the picture, and a hex more.
enum { MARGIN = 64 };

static int width_of(const Melt *melt) {
    return melt->grid.right - melt->grid.left;
}

static int height_of(const Melt *melt) {
    return melt->grid.bottom - melt->grid.top;
}

static int steps_in(const Melt *melt, double hexes) {
    return int_max((int)(hexes * melt->view.scale / MELT_STEP + 0.5), 1);
}

static void swap(uint8_t **a, uint8_t **b) {
    uint8_t *first = *a;
    *a = *b;
    *b = first;
}

void melt_free(Melt *melt) {
    arena_free(&melt->arena);
    *melt = (Melt){0};
}

// Keeps what the old grid and the new share.
static void scroll(Melt *melt, Rect grid) {
    const Rect shared = rect_intersect(melt->grid, grid);
    const int width = width_of(melt);
    memset(melt->spare, 0, (size_t)rect_area(grid));
    for (int y = shared.top; y < shared.bottom && !rect_is_empty(shared); y++) {
        memcpy(melt->spare + (ptrdiff_t)(y - grid.top) * width + (shared.left - grid.left),
               melt_row(melt, shared.left, y), (size_t)(shared.right - shared.left));
    }
    swap(&melt->now, &melt->spare);
}

void melt_begin(Melt *melt, Viewport view) {
    const Rect pixels = rect_grow(view.pixels, MARGIN + view.scale);
    const int width = (pixels.right - pixels.left) / MELT_STEP + 2;
    const int height = (pixels.bottom - pixels.top) / MELT_STEP + 2;
    const Rect grid = rect_shift((Rect){0, 0, width, height}, int_floor_div(pixels.left, MELT_STEP),
                                 int_floor_div(pixels.top, MELT_STEP));
    if (view.scale != melt->view.scale || width != width_of(melt) || height != height_of(melt)) {
        melt_free(melt);
        uint8_t **planes[] = {&melt->seen,  &melt->wanted, &melt->inside,
                              &melt->wedge, &melt->spare,  &melt->now};
        for (int i = 0; i < COUNT_OF(planes); i++) {
            *planes[i] = ARENA_NEW(&melt->arena, uint8_t, width * height);
        }
        melt->mask = mask_new(&melt->arena, width, height);
        ARRAY_RESERVE(&melt->arena, &melt->points, 4096);
        melt->is_new = true;
    } else {
        scroll(melt, grid);
    }
    melt->view = view;
    melt->grid = grid;
    memset(melt->seen, 0, (size_t)rect_area(grid));
    memset(melt->wanted, 0, (size_t)rect_area(grid));
}

// Fills the mask, in which each point of the grid is the middle of a pixel.
static Rect trace(Melt *melt, const Vec *points, int count) {
    const Vec origin = {melt->view.pixels.left - (melt->grid.left - 0.5) * MELT_STEP,
                        melt->view.pixels.top - (melt->grid.top - 0.5) * MELT_STEP};
    if (count == 0) {
        return (Rect){0};
    }
    ARRAY_RESERVE(&melt->arena, &melt->points, count);
    for (int i = 0; i < count; i++) {
        melt->points.items[i] = vec_scale(vec_add(points[i], origin), 1.0 / MELT_STEP);
    }
    const Rect all = {0, 0, width_of(melt), height_of(melt)};
    mask_fill(&melt->mask, rect_intersect(all, rect_around(melt->points.items, count, 0)),
              melt->points.items, count);
    return melt->mask.bounds;
}

static uint8_t *row_in(const Melt *melt, uint8_t *plane, int x, int y) {
    return plane + (ptrdiff_t)y * width_of(melt) + x;
}

VECTOR_LOOP static void raise_to(uint8_t *restrict to, const uint8_t *restrict from, int count) {
    for (int i = 0; i < count; i++) {
        to[i] = from[i] > to[i] ? from[i] : to[i];
    }
}

static void add_polygon(Melt *melt, uint8_t *plane, const Vec *points, int count) {
    const Rect area = trace(melt, points, count);
    for (int y = area.top; y < area.bottom; y++) {
        raise_to(row_in(melt, plane, area.left, y), mask_at(&melt->mask, area.left, y),
                 area.right - area.left);
    }
}

void melt_see(Melt *melt, const Vec *points, int count) {
    add_polygon(melt, melt->seen, points, count);
}

void melt_show(Melt *melt, const Vec *points, int count) {
    add_polygon(melt, melt->wanted, points, count);
}

// Keeps what is wholly inside, or else what is not. Returns the most that it keeps.
VECTOR_LOOP static uint8_t keep(uint8_t *restrict kept, const uint8_t *restrict from,
                                const uint8_t *restrict inside, bool is_inside, int count) {
    const uint8_t flip = is_inside ? 0 : UINT8_MAX;
    uint8_t most = 0;
    for (int i = 0; i < count; i++) {
        kept[i] = from[i] & (uint8_t)((inside[i] == UINT8_MAX ? UINT8_MAX : 0) ^ flip);
        most = kept[i] > most ? kept[i] : most;
    }
    return most;
}

VECTOR_LOOP static void sharpen(uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = bytes[i] > UINT8_MAX / 2 ? UINT8_MAX : 0;
    }
}

// Carries the wedge on over the walls that it meets, one way: `stride` is from a point to the next.
// What runs off a row's end lands in the margin.
static void reach_over_walls(Melt *melt, Rect area, int stride, double hexes) {
    const int steps = steps_in(melt, hexes);
    const int first = int_max(area.top * width_of(melt), -steps * stride);
    const int end =
        int_min(area.bottom * width_of(melt), rect_area(melt->grid) - int_max(steps * stride, 0));
    const int from = int_max(first, 0);
    if (from < end) {
        const int foot = steps_in(melt, WALL_FOOT) * stride;
        keep(melt->spare, melt->wedge + from, melt->inside + from + foot, false, end - from);
        // All or nothing, since a roof that stays half melted looks ruined.
        sharpen(melt->spare, end - from);
        for (int step = 1; step <= steps; step++) {
            const int shift = step * stride;
            raise_to(melt->wedge + from + shift, melt->spare, end - from);
        }
    }
}

VECTOR_LOOP static void raise_within(uint8_t *restrict to, const uint8_t *restrict from,
                                     const uint8_t *restrict limit, int count) {
    for (int i = 0; i < count; i++) {
        const uint8_t value = from[i] < limit[i] ? from[i] : limit[i];
        to[i] = value > to[i] ? value : to[i];
    }
}

static void take_from_inside(Melt *melt, Polygon outline) {
    const Vec origin = {melt->view.pixels.left, melt->view.pixels.top};
    Vec points[POLYGON_CORNER_LIMIT];
    for (int i = 0; i < outline.count; i++) {
        points[i] = vec_sub(vec_scale(vec_of(outline.corners[i]), melt->view.scale), origin);
    }
    const Rect area = trace(melt, points, outline.count);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            *row_in(melt, melt->inside, x, y) &= (uint8_t) ~*mask_at(&melt->mask, x, y);
        }
    }
}

bool melt_room(Melt *melt, const Vec *floor, const Vec *roof, int count, PolygonList courtyards) {
    // Only what is wholly inside counts, so sight that ends on the outside of a wall melts nothing.
    const Rect area = trace(melt, floor, count);
    const int width = area.right - area.left;
    int most = 0;
    for (int y = area.top; y < area.bottom; y++) {
        most = int_max(most, keep(melt->spare, row_in(melt, melt->seen, area.left, y),
                                  mask_at(&melt->mask, area.left, y), true, width));
    }
    if (most < FAINTEST) {
        return false;
    }
    const int points = rect_area(melt->grid);
    memset(melt->inside, 0, (size_t)points);
    for (int y = area.top; y < area.bottom; y++) {
        memcpy(row_in(melt, melt->inside, area.left, y), mask_at(&melt->mask, area.left, y),
               (size_t)width);
    }
    for (int i = 0; i < courtyards.count; i++) {
        take_from_inside(melt, courtyards.items[i]);
    }
    if (keep(melt->wedge, melt->seen, melt->inside, true, points) < FAINTEST) {
        return false;
    }
    reach_over_walls(melt, area, -1, WALL_SIDE);
    reach_over_walls(melt, area, 1, WALL_SIDE);
    reach_over_walls(melt, area, -width_of(melt), WALL_TOP);

    const Rect covered = trace(melt, roof, count);
    for (int y = covered.top; y < covered.bottom; y++) {
        raise_within(row_in(melt, melt->wanted, covered.left, y),
                     row_in(melt, melt->wedge, covered.left, y),
                     mask_at(&melt->mask, covered.left, y), covered.right - covered.left);
    }
    return true;
}

VECTOR_LOOP static void smooth(uint8_t *restrict to, const uint8_t *restrict from, int stride,
                               int count) {
    for (int i = stride; i < count - stride; i++) {
        to[i] = (uint8_t)((from[i - stride] + 2 * from[i] + from[i + stride] + 2) >> 2);
    }
    memset(to, 0, (size_t)stride);
    memset(to + count - stride, 0, (size_t)stride);
}

VECTOR_LOOP static void approach(uint8_t *restrict now, const uint8_t *restrict wanted, int count,
                                 int16_t up, int16_t down) {
    for (int i = 0; i < count; i++) {
        // A blurred edge is half as strong, and must still be clear.
        const int target = int_clamp(wanted[i] * 3 - 24, 0, UINT8_MAX);
        now[i] = (uint8_t)int_clamp(target, now[i] - down, now[i] + up);
    }
}

static int16_t change_in(double seconds, double whole) {
    return (int16_t)ceil(UINT8_MAX * real_min(seconds / whole, 1));
}

void melt_end(Melt *melt, double seconds) {
    // A blur, unlike a dilation, keeps a slanting edge straight between the points.
    for (int i = 0; i < steps_in(melt, FRINGE); i++) {
        smooth(melt->spare, melt->wanted, 1, rect_area(melt->grid));
        smooth(melt->wanted, melt->spare, width_of(melt), rect_area(melt->grid));
    }
    seconds = melt->is_new ? INFINITY : seconds;
    melt->is_new = false;
    approach(melt->now, melt->wanted, rect_area(melt->grid), change_in(seconds, OPENING_SECONDS),
             change_in(seconds, CLOSING_SECONDS));
}

double melt_at(const Melt *melt, Vec position) {
    const Vec at = vec_scale(position, (double)melt->view.scale / MELT_STEP);
    const int x = real_floor(at.x + 0.5);
    const int y = real_floor(at.y + 0.5);
    return rect_contains(melt->grid, x, y) ? *melt_row(melt, x, y) / 255.0 : 0;
}
