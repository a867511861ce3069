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

// For a draft, or an image baked before the scale changed. Flags cannot be blended, so alpha comes
// from the nearest pixel, and so does colour where that has less of the land.
static Pixel stretched(const Image *image, int x, int y, int size) {
    const Straddle across = straddle_clamped(((float)x + 0.5F) / (float)size, image->width);
    const Straddle down = straddle_clamped(((float)y + 0.5F) / (float)size, image->height);
    const Pixel nearest = image_row(
        image, down.share < 128 ? down.first
                                : down.second)[across.share < 128 ? across.first : across.second];
    return ground_coverage(nearest) < 255
               ? nearest
               : pixel_with_alpha(image_between(image, across, down), nearest >> 24);
}

void chunks_draw_ground(const ChunkList *chunks, View view, const Image *picture,
                        const Image *backdrop) {
    for (int i = 0; i < chunks->count; i++) {
        const Baked *baked = &chunks->items[i]->baked;
        const Rect place = view_place(view, chunks->items[i]->square);
        const Rect area = rect_intersect(place, image_bounds(picture));
        const int width = area.right - area.left;
        for (int y = area.top; y < area.bottom && width > 0; y++) {
            Pixel *to = image_row(picture, y) + area.left;
            const Pixel *behind = image_row(backdrop, y) + area.left;
            const int x = area.left - place.left;
            if (baked->scale != view.scale) {
                for (int j = 0; j < width; j++) {
                    const Pixel ground =
                        stretched(&baked->diffuse, x + j, y - place.top, place.right - place.left);
                    to[j] = over_backdrop(ground, behind[j]);
                }
            } else if (baked->is_solid) {
                memcpy(to, image_row(&baked->diffuse, y - place.top) + x,
                       (size_t)width * sizeof(Pixel));
            } else {
                blend_row(to, image_row(&baked->diffuse, y - place.top) + x, behind, width);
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
            const PlantList *batch = &cursor->chunks->items[i]->baked.batches[cursor->storey];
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
