#include "game/view/canvas.h"

#include "engine/terrain/backdrop.h"
#include "game/view/looks.h"

// As tall as the packer can go, and enough for 400 pixels to a hex.
enum { TALLEST_ATLAS = 65535 };

// The backdrop moves at this share of the map's speed, and by at most this many hexes.
#define PARALLAX 0.3
#define MOST_PARALLAX 2.5

void canvas_fit(Canvas *canvas, const Scenery *scenery, const Camera *camera, Report *report) {
    const Art *art = &scenery->art;
    const bool rescaled = !canvas->atlas || canvas->atlas->scale != camera->scale;
    if (rescaled) {
        Arena *arena = &canvas->scale_arena;
        arena_free(arena);
        canvas->atlas =
            atlas_build(arena, art, camera->scale, TALLEST_ATLAS, &canvas->warned, report);
        canvas->blocks = block_cache_new(arena, art->skins, camera->scale);
        canvas->ripples =
            ripples_new(arena, &art->materials, camera->scale, SKY_LOOKS[scenery->sky].glint);
    }
    if (rescaled || canvas->sight.most_width != camera->width ||
        canvas->sight.most_height != camera->height) {
        Arena *arena = &canvas->size_arena;
        arena_free(arena);
        canvas->sight = mask_new(arena, camera->width, camera->height);
        for (int i = 0; i < COUNT_OF(canvas->spare); i++) {
            canvas->spare[i] =
                mask_new(arena, camera->width + 2 * MASK_MARGIN, camera->height + 2 * MASK_MARGIN);
        }
        canvas->spare_row = ARENA_NEW(arena, uint8_t, 2 * (camera->width + camera->scale));
        canvas->backdrop = (Image){0};
    }
}

void canvas_free(Canvas *canvas) {
    arena_free(&canvas->scale_arena);
    arena_free(&canvas->size_arena);
    *canvas = (Canvas){.warned = canvas->warned};
}

Image canvas_backdrop(Canvas *canvas, const Studio *studio, const Camera *camera,
                      const Level *level) {
    const Map *map = &level->map;
    const int margin = (int)(MOST_PARALLAX * camera->scale);
    if (!canvas->backdrop.pixels) {
        canvas->backdrop =
            image_new(&canvas->size_arena, camera->width + 2 * margin, camera->height + 2 * margin);
        backdrop_paint(&canvas->backdrop, studio->ground, SKY_LOOKS[level->sky].fog,
                       studio->workers);
    }
    const Vec from_middle =
        vec_sub(camera->centre, cell_centre((Cell){map->cols / 2, map->rows / 2}));
    const Vec slide = vec_scale(from_middle, PARALLAX / MOST_PARALLAX);
    return image_part(&canvas->backdrop, rect_shift((Rect){0, 0, camera->width, camera->height},
                                                    (int)(margin * (1 + tanh(slide.x))),
                                                    (int)(margin * (1 + tanh(slide.y)))));
}
