#include "engine/paint/texture.h"

Image image_halved(Arena *arena, const Image *image) {
    const Image half = image_new(arena, (image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half.height; y++) {
        const Straddle rows = {2 * y, int_min(2 * y + 1, image->height - 1), 128};
        for (int x = 0; x < half.width; x++) {
            const Straddle columns = {2 * x, int_min(2 * x + 1, image->width - 1), 128};
            image_row(&half, y)[x] = image_between(image, columns, rows);
        }
    }
    return half;
}

Texture texture_new(Arena *arena, const Image *image) {
    Texture texture = {{*image}, 1};
    while (texture.count < MOST_TEXTURE_LEVELS && texture.levels[texture.count - 1].width > 1) {
        texture.levels[texture.count] = image_halved(arena, &texture.levels[texture.count - 1]);
        texture.count++;
    }
    return texture;
}

const Image *texture_level(const Texture *texture, double width) {
    int level = 0;
    while (level + 1 < texture->count && texture->levels[level + 1].width >= width) {
        level++;
    }
    return &texture->levels[level];
}
