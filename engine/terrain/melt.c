#include "engine/terrain/melt.h"

#include <string.h>

// In hexes, how far melting reaches past what must show.
#define SPREAD 0.58

// And how much further north it reaches, in the open and at the foot of a wall.
#define HEADROOM 0.1
#define WALL_HEADROOM 0.66

// The foot of a wall is this deep.
#define WALL_FOOT 0.2

#define OPENING_SECONDS 0.24

// The grid reaches this many pixels past the picture, and a hex more.
enum { MARGIN = 64 };

static int width_of(const Melt *melt) {
    return melt->grid.right - melt->grid.left;
}

static int height_of(const Melt *melt) {
    return melt->grid.bottom - melt->grid.top;
}

static int steps_in(const Melt *melt, double hexes) {
    return (int)(hexes * melt->view.scale / MELT_STEP + 0.5);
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
        uint8_t **planes[] = {&melt->seen, &melt->by_wall, &melt->wanted, &melt->spare, &melt->now};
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
    memset(melt->by_wall, 0, (size_t)rect_area(grid));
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

// Raises each byte to so many 256ths of another.
VECTOR_LOOP static void raise_to(uint8_t *restrict to, const uint8_t *restrict from, int count,
                                 uint16_t share) {
    for (int i = 0; i < count; i++) {
        const uint8_t value = (uint8_t)((uint16_t)(from[i] * share) >> 8);
        to[i] = value > to[i] ? value : to[i];
    }
}

static void add_polygon(Melt *melt, uint8_t *plane, const Vec *points, int count) {
    const Rect area = trace(melt, points, count);
    for (int y = area.top; y < area.bottom; y++) {
        raise_to(plane + (ptrdiff_t)y * width_of(melt) + area.left,
                 mask_at(&melt->mask, area.left, y), area.right - area.left, 256);
    }
}

void melt_see(Melt *melt, const Vec *points, int count) {
    add_polygon(melt, melt->seen, points, count);
}

// Only what is wholly inside counts, so sight that ends on the outside of a wall melts nothing.
VECTOR_LOOP static uint8_t keep_inside(uint8_t *restrict wanted, uint8_t *restrict by_wall,
                                       const uint8_t *restrict seen, const uint8_t *inside,
                                       const uint8_t *inside_north, int count) {
    uint8_t any = 0;
    for (int i = 0; i < count; i++) {
        // Nearly all or nothing, since a roof that stays half melted looks ruined.
        const uint8_t kept =
            inside[i] == UINT8_MAX ? (uint8_t)int_clamp((seen[i] - 64) * 6, 0, UINT8_MAX) : 0;
        wanted[i] = kept > wanted[i] ? kept : wanted[i];
        by_wall[i] = (inside_north[i] < UINT8_MAX) & (kept > by_wall[i]) ? kept : by_wall[i];
        any |= kept;
    }
    return any;
}

bool melt_room(Melt *melt, const Vec *points, int count) {
    const Rect area = trace(melt, points, count);
    const int foot = int_max(steps_in(melt, WALL_FOOT), 1);
    uint8_t any = 0;
    for (int y = area.top; y < area.bottom; y++) {
        const ptrdiff_t start = (ptrdiff_t)y * width_of(melt) + area.left;
        any |= keep_inside(melt->wanted + start, melt->by_wall + start, melt->seen + start,
                           mask_at(&melt->mask, area.left, y),
                           mask_at(&melt->mask, area.left, int_max(y - foot, area.top)),
                           area.right - area.left);
    }
    return any != 0;
}

static void reach_north(Melt *melt, const uint8_t *from, double hexes) {
    for (int rows = 1; rows <= steps_in(melt, hexes); rows++) {
        const int shift = rows * width_of(melt);
        raise_to(melt->wanted, from + shift, rect_area(melt->grid) - shift, 256);
    }
}

void melt_raise(Melt *melt) {
    memcpy(melt->spare, melt->wanted, (size_t)rect_area(melt->grid));
    reach_north(melt, melt->spare, HEADROOM);
    reach_north(melt, melt->by_wall, WALL_HEADROOM);
}

void melt_show(Melt *melt, const Vec *points, int count) {
    add_polygon(melt, melt->wanted, points, count);
}

// Along one axis, whose points are `stride` apart. What runs off a row's end lands in the margin.
static void spread(Melt *melt, int stride) {
    const int count = rect_area(melt->grid);
    const int reach = int_max(steps_in(melt, SPREAD), 1);
    memcpy(melt->spare, melt->wanted, (size_t)count);
    for (int step = 1; step <= reach; step++) {
        const uint16_t share =
            (uint16_t)(128 * (real_ease(reach + 1, 0, step) + 1 - step / (reach + 1.0)));
        const int shift = step * stride;
        raise_to(melt->wanted, melt->spare + shift, count - shift, share);
        raise_to(melt->wanted + shift, melt->spare, count - shift, share);
    }
}

VECTOR_LOOP static void approach(uint8_t *restrict now, const uint8_t *restrict wanted, int count,
                                 int16_t up, int16_t down) {
    for (int i = 0; i < count; i++) {
        now[i] = (uint8_t)int_clamp(wanted[i], now[i] - down, now[i] + up);
    }
}

static int16_t change_in(double seconds, double whole) {
    return (int16_t)ceil(UINT8_MAX * real_min(seconds / whole, 1));
}

void melt_end(Melt *melt, double seconds) {
    spread(melt, 1);
    spread(melt, width_of(melt));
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
