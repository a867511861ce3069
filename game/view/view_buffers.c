#include "game/view/view_buffers.h"

#include "engine/terrain/backdrop.h"
#include "game/art/theme_styles.h"

// As tall as the packer can go, and enough for 400 pixels to a hex.
enum { TALLEST_ATLAS = 65535 };

// The backdrop moves at this share of the map's speed, and by at most this many hexes.
#define PARALLAX 0.3
#define MOST_PARALLAX 2.5

void view_buffers_fit(ViewBuffers *buffers, const Scenery *scenery, const Camera *camera,
                      Report *report) {
    const Art *art = &scenery->art;
    const bool rescaled = !buffers->atlas || buffers->atlas->scale != camera->scale;
    if (rescaled) {
        Arena *arena = &buffers->scale_arena;
        arena_free(arena);
        buffers->atlas =
            atlas_build(arena, art, camera->scale, TALLEST_ATLAS, &buffers->warned, report);
        buffers->blocks = block_cache_new(arena, BLOCK_TYPES, art->skins, camera->scale);
        buffers->ripples =
            ripples_new(arena, &art->materials, camera->scale, SKY_STYLES[scenery->sky].glint);
    }
    if (rescaled || buffers->brush_mask.most_width != camera->width ||
        buffers->brush_mask.most_height != camera->height) {
        Arena *arena = &buffers->size_arena;
        arena_free(arena);
        buffers->painter = painter_new(arena, camera->scale, buffers->blocks);
        buffers->brush_mask = mask_new(arena, camera->width, camera->height);
        buffers->backdrop = (Image){0};
    }
}

void view_buffers_free(ViewBuffers *buffers) {
    arena_free(&buffers->scale_arena);
    arena_free(&buffers->size_arena);
    *buffers = (ViewBuffers){.warned = buffers->warned};
}

Image view_buffers_backdrop(ViewBuffers *buffers, const ViewResources *resources,
                            const Camera *camera, const Level *level) {
    const Map *map = &level->map;
    const int margin = (int)(MOST_PARALLAX * camera->scale);
    if (!buffers->backdrop.pixels) {
        buffers->backdrop = image_new(&buffers->size_arena, camera->width + 2 * margin,
                                      camera->height + 2 * margin);
        backdrop_paint(&buffers->backdrop, resources->ground, SKY_STYLES[level->sky].fog,
                       resources->workers);
    }
    const Vec from_middle =
        vec_sub(camera->centre, cell_centre((Cell){map->cols / 2, map->rows / 2}));
    const Vec slide = vec_scale(from_middle, PARALLAX / MOST_PARALLAX);
    return image_part(&buffers->backdrop, rect_shift((Rect){0, 0, camera->width, camera->height},
                                                     (int)(margin * (1 + tanh(slide.x))),
                                                     (int)(margin * (1 + tanh(slide.y)))));
}
