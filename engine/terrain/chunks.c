#include "engine/terrain/chunks.h"

#include <assert.h>
#include <string.h>

static inline Pixel over_backdrop(Pixel ground, Pixel backdrop) {
    const uint8_t showing = (uint8_t)(255 - ground_coverage(ground));
    return ground + (pixel_mix(0, backdrop, showing) & 0xFFFFFFU);
}

VECTOR_LOOP static void blend_row(Pixel *to, const Pixel *restrict ground, const Pixel *backdrop,
                                  int count) {
    for (int i = 0; i < count; i++) {
        to[i] = over_backdrop(ground[i], backdrop[i]);
    }
}

// An image baked before the scale changed is soon replaced, and fine enough to need no blending.
static void pick_row(Pixel *to, const Image *image, int x, int y, int count, int size) {
    const Pixel *row = image_row(image, (2 * y + 1) * image->height / (2 * size));
    const unsigned step = (unsigned)(image->width * FIXED_ONE / size);
    for (int i = 0; i < count; i++) {
        to[i] = row[((unsigned)(x + i) * step + step / 2) / FIXED_ONE];
    }
}

// For a draft, or any other coarse image. Wetness cannot be blended, so alpha
// comes from the nearest pixel, and so does colour where that has less of the land.
static void stretch_row(Pixel *to, const Image *image, int x, int y, int count, int size) {
    const Straddle down = straddle_clamped(((float)y + 0.5F) / (float)size, image->height);
    const Pixel *above = image_row(image, down.first);
    const Pixel *below = image_row(image, down.second);
    const Pixel *nearer = down.share < 128 ? above : below;
    const Fixed step = fixed_scale(FIXED_ONE, image->width, size);
    int column = -1;
    int next = 0;
    Pixel left = 0;
    Pixel right = 0;
    for (int i = 0; i < count; i++) {
        const Fixed at =
            int_clamp((x + i) * step + (step - FIXED_ONE) / 2, 0, (image->width - 1) * FIXED_ONE);
        if (at / FIXED_ONE != column) {
            column = at / FIXED_ONE;
            next = int_min(column + 1, image->width - 1);
            left = pixel_between(above[column], below[column], down.share);
            right = pixel_between(above[next], below[next], down.share);
        }
        const unsigned share = (unsigned)at >> 8 & 0xFF;
        const Pixel nearest = nearer[share < 128 ? column : next];
        to[i] = ground_coverage(nearest) < 255
                    ? nearest
                    : pixel_with_alpha(pixel_between(left, right, share), nearest >> 24);
    }
}

ChunkList chunks_across(const ChunkList *chunks, Viewport view) {
    int first = 0;
    while (first < chunks->count &&
           viewport_place(view, chunks->items[first]->square).bottom <= 0) {
        first++;
    }
    int end = first;
    while (end < chunks->count && viewport_place(view, chunks->items[end]->square).top <
                                      view.pixels.bottom - view.pixels.top) {
        end++;
    }
    return (ChunkList){first < end ? chunks->items + first : NULL, .count = end - first};
}

// The part of one row of a chunk that starts at x, y of its `size` pixels.
static void copy_row(Pixel *to, const Chunk *chunk, int x, int y, int count, int size) {
    const Image *image = &chunk->baked.diffuse;
    if (chunk->blank) {
        image_fill(&(Image){to, count, 1, count}, pixel_with_alpha(0, GROUND_LOW_BITS));
    } else if (image->width != size) {
        (2 * image->width >= size ? pick_row : stretch_row)(to, image, x, y, count, size);
    } else {
        image_prefetch(image, y, x, x + count);
        memcpy(to, image_row(image, y) + x, (size_t)count * sizeof(Pixel));
    }
}

// The picture and the backdrop may be one image, so a row is made a piece at a time.
static void draw_row(Pixel *to, const Pixel *behind, const Chunk *chunk, int x, int y, int count,
                     int size) {
    Pixel piece[256];
    for (int done = 0; done < count; done += COUNT_OF(piece)) {
        const int length = int_min(count - done, COUNT_OF(piece));
        copy_row(piece, chunk, x + done, y, length, size);
        blend_row(to + done, piece, behind + done, length);
    }
}

void chunks_draw_ground(const ChunkList *chunks, Viewport view, const Image *picture,
                        const Image *backdrop) {
    for (int i = 0; i < chunks->count; i++) {
        const Chunk *chunk = chunks->items[i];
        const Rect place = viewport_place(view, chunk->square);
        const Rect area = rect_intersect(place, image_bounds(picture));
        const int x = area.left - place.left;
        const int width = area.right - area.left;
        const int size = place.right - place.left;
        for (int y = area.top; y < area.bottom && width > 0; y++) {
            Pixel *to = image_row(picture, y) + area.left;
            if (backdrop) {
                draw_row(to, image_row(backdrop, y) + area.left, chunk, x, y - place.top, width,
                         size);
            } else {
                copy_row(to, chunk, x, y - place.top, width, size);
            }
        }
    }
}

// Chunks own their plants by position, so all of one row's are behind all of the next's.
static bool take_next_row(PlantCursor *cursor) {
    Chunk *const *chunks = cursor->chunks->items;
    cursor->first = cursor->end;
    while (cursor->end < cursor->chunks->count &&
           chunks[cursor->end]->square.top == chunks[cursor->first]->square.top) {
        assert(cursor->end - cursor->first < MOST_CHUNKS_IN_A_ROW);
        cursor->taken[cursor->end++ - cursor->first] = 0;
    }
    return cursor->end > cursor->first;
}

const Plant *plants_next(PlantCursor *cursor) {
    do {
        const Plant *hindmost = NULL;
        int *its_count = NULL;
        for (int i = cursor->first; i < cursor->end; i++) {
            const PlantList *batch = &cursor->chunks->items[i]->baked.batches[cursor->layer];
            int *taken = &cursor->taken[i - cursor->first];
            if (*taken < batch->count &&
                (!hindmost || plant_compare(&batch->items[*taken], hindmost) < 0)) {
                hindmost = &batch->items[*taken];
                its_count = taken;
            }
        }
        if (hindmost) {
            ++*its_count;
            return hindmost;
        }
    } while (take_next_row(cursor));
    return NULL;
}
