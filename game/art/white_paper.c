#include "game/art/white_paper.h"

#include "engine/base/array.h"

typedef struct Spot {
    int16_t x, y;
} Spot;

typedef ARRAY(Spot) SpotList;

static bool is_white(Pixel pixel) {
    return (pixel & 0xFFF0F0F0U) == 0xFFF0F0F0U;
}

static void clear_if_white(Arena *arena, SpotList *cleared, const Image *picture, int x, int y) {
    if (rect_contains(image_bounds(picture), x, y) && is_white(image_row(picture, y)[x])) {
        image_row(picture, y)[x] = 0;
        ARRAY_PUSH(arena, cleared, (Spot){(int16_t)x, (int16_t)y});
    }
}

void white_paper_clear(const Image *picture) {
    if (!is_white(picture->pixels[0]) || !is_white(picture->pixels[picture->width - 1])) {
        return;
    }
    Arena arena = {0};
    SpotList cleared = {0};
    for (int y = 0; y < picture->height; y++) {
        clear_if_white(&arena, &cleared, picture, 0, y);
        clear_if_white(&arena, &cleared, picture, picture->width - 1, y);
    }
    while (cleared.count > 0) {
        const Spot spot = cleared.items[--cleared.count];
        for (int step = -1; step <= 1; step += 2) {
            clear_if_white(&arena, &cleared, picture, spot.x + step, spot.y);
            clear_if_white(&arena, &cleared, picture, spot.x, spot.y + step);
        }
    }
    arena_free(&arena);
}
