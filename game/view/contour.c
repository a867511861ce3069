#include "game/view/contour.h"

#include "engine/base/array.h"

#include <assert.h>

// An edge is found to within a 64th of the samples' spacing.
enum { HALVINGS = 5 };

// Of a sample. Bits 0 to 5 say that the edge has been followed past that side of it.
enum { SAMPLE_IS_IN = 1 << SIDE_COUNT };

struct Contour {
    const Area *area;
    SampleRange range;
    int columns, count, capacity;
    uint8_t *samples;
    int next; // the first that may have a side yet to be followed
    Vec *points;
};

SampleRange samples_round(Point centre, Fixed reach) {
    const Vec pitch = {1.0 / SAMPLES_PER_HEX, real_of(HEX_ROW_PITCH) / SAMPLES_PER_HEX};
    const Vec least = vec_of(point_sub(centre, (Point){reach, reach}));
    const Vec most = vec_of(point_add(centre, (Point){reach, reach}));
    return (SampleRange){{real_floor(least.x / pitch.x) - 1, real_floor(least.y / pitch.y) - 1},
                         {real_floor(most.x / pitch.x) + 1, real_floor(most.y / pitch.y) + 1}};
}

Contour *contour_new(Arena *arena, Fixed reach) {
    const SampleRange range = samples_round((Point){0, 0}, reach);
    Contour *contour = ARENA_NEW(arena, Contour, 1);
    // Elsewhere, the same reach may take in one more each way.
    contour->capacity =
        (range.last.col - range.first.col + 2) * (range.last.row - range.first.row + 2);
    contour->samples = ARENA_NEW(arena, uint8_t, contour->capacity);
    contour->points = ARENA_NEW(arena, Vec, contour->capacity * SIDE_COUNT / 2);
    return contour;
}

static Cell sample_at(const Contour *contour, int index) {
    return (Cell){contour->range.first.col + index % contour->columns,
                  contour->range.first.row + index / contour->columns};
}

static uint8_t *flags_of(const Contour *contour, Cell sample) {
    return &contour->samples[(sample.row - contour->range.first.row) * contour->columns +
                             sample.col - contour->range.first.col];
}

static bool area_holds(const Area *area, Point point) {
    return point_within(area->centre, point, area->reach) && area->holds(area, point);
}

void contour_trace(Contour *contour, const Area *area) {
    const SampleRange range = samples_round(area->centre, area->reach);
    contour->area = area;
    contour->range = range;
    contour->columns = range.last.col - range.first.col + 1;
    contour->count = contour->columns * (range.last.row - range.first.row + 1);
    contour->next = 0;
    assert(contour->count <= contour->capacity && "make the contour for a longer reach");
    for (int i = 0; i < contour->count; i++) {
        contour->samples[i] =
            area_holds(area, sample_position(sample_at(contour, i))) ? SAMPLE_IS_IN : 0;
    }
}

bool contour_holds(const Contour *contour, Cell sample) {
    const SampleRange range = contour->range;
    return sample.col >= range.first.col && sample.col <= range.last.col &&
           sample.row >= range.first.row && sample.row <= range.last.row &&
           *flags_of(contour, sample) & SAMPLE_IS_IN;
}

static Vec edge_between(const Area *area, Vec inside, Vec outside) {
    for (int i = 0; i < HALVINGS; i++) {
        const Vec middle = vec_mix(inside, outside, 0.5);
        *(area_holds(area, vec_to_point(middle)) ? &inside : &outside) = middle;
    }
    return vec_mix(inside, outside, 0.5);
}

// Walks clockwise round the samples that are in, from a side of one that faces out.
static ContourLoop follow(Contour *contour, Cell sample, int side) {
    int count = 0;
    while (!(*flags_of(contour, sample) >> side & 1)) {
        *flags_of(contour, sample) |= (uint8_t)(1 << side);
        contour->points[count++] =
            edge_between(contour->area, vec_of(sample_position(sample)),
                         vec_of(sample_position(hex_neighbour(sample, (HexSide)side))));
        const Cell ahead = hex_neighbour(sample, (HexSide)((side + 1) % SIDE_COUNT));
        const bool steps = contour_holds(contour, ahead);
        sample = steps ? ahead : sample;
        side = (side + (steps ? SIDE_COUNT - 1 : 1)) % SIDE_COUNT;
    }
    return (ContourLoop){contour->points, count};
}

// Every loop, round an area or round a hole in one, passes the western side of some sample.
bool contour_next_loop(Contour *contour, ContourLoop *loop) {
    for (; contour->next < contour->count; contour->next++) {
        const uint8_t *flags = &contour->samples[contour->next];
        if ((*flags & (SAMPLE_IS_IN | 1 << SIDE_W)) == SAMPLE_IS_IN &&
            !(flags[-1] & SAMPLE_IS_IN)) {
            *loop = follow(contour, sample_at(contour, contour->next), SIDE_W);
            return true;
        }
    }
    return false;
}
