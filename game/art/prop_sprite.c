#include "game/art/prop_sprite.h"

static Vec turned(Vec v, Vec east) {
    return vec_along(vec_scale(east, v.x), vec_right(east), v.y);
}

PropSprite prop_sprite_new(Arena *arena, const PropView *view, int scale) {
    const PropArea area = view->area;
    Vec corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec offset = {i % 2 ? area.size.x : 0, i < 2 ? 0 : area.size.y};
        corners[i] = turned(vec_add(area.corner, offset), vec_polar(view->turn, scale));
    }
    const Rect place = rect_around(corners, COUNT_OF(corners), 0);
    const Rect bounds = rect_shift(place, -place.left, -place.top);
    const Image padded = image_new(arena, bounds.right + SPRITE_GROUP, bounds.bottom);
    const Sprite sprite = {image_part(&padded, bounds), ARENA_NEW(arena, SpriteRun, bounds.bottom)};
    return (PropSprite){view, scale, place, .sprite = sprite};
}

static Pixel sample(const Image *image, const PropArea *area, Vec point) {
    const float u = (float)((point.x - area->corner.x) / area->size.x);
    const float v = (float)((point.y - area->corner.y) / area->size.y);
    return u < 0 || u > 1 || v < 0 || v > 1 ? 0 : image_sample(image, u, v);
}

static void paint(const PropSprite *sprite) {
    const PropArea *area = &sprite->view->area;
    const Image *to = &sprite->sprite.image;
    const double width = area->size.x * sprite->scale;
    const Image *from = texture_level(&sprite->view->texture, width);
    const Vec back = vec_polar(-sprite->view->turn, 1.0 / sprite->scale);
    // Four samples span a pixel, but draw together where they would only blur a coarse picture.
    const double spread = real_clamp(0.3 * (from->width / width - 1), 0.05, 0.25);
    const Vec across = vec_scale(back, spread);
    const Vec first = vec_add(across, vec_right(across));
    const Vec second = vec_right(first);
    for (int y = 0; y < to->height; y++) {
        for (int x = 0; x < to->width; x++) {
            const Vec middle =
                turned((Vec){sprite->place.left + x + 0.5, sprite->place.top + y + 0.5}, back);
            const Pixel one = pixel_between(sample(from, area, vec_add(middle, first)),
                                            sample(from, area, vec_sub(middle, first)), 128);
            const Pixel other = pixel_between(sample(from, area, vec_add(middle, second)),
                                              sample(from, area, vec_sub(middle, second)), 128);
            image_row(to, y)[x] = pixel_between(one, other, 128);
        }
    }
    sprite_trim(&sprite->sprite);
}

const Sprite *prop_sprite_painted(PropSprite *sprite) {
    if (!sprite->is_painted) {
        paint(sprite);
        sprite->is_painted = true;
    }
    return &sprite->sprite;
}
