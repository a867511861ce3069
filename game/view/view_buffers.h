// The parts of a scene that are made again when the camera's size or scale changes.
#pragma once

#include "engine/painter/painter.h"
#include "game/art/atlas.h"
#include "game/art/scenery.h"
#include "game/view/camera.h"

// What a level is drawn with. Whoever made these parts owns them.
typedef struct ViewResources {
    const Art *art;
    const Texture *ground;
    Workers *workers; // may be NULL
    Report *report;   // for warnings
} ViewResources;

// A zeroed ViewBuffers is ready to be fitted.
typedef struct ViewBuffers {
    Arena scale_arena;
    const Atlas *atlas;
    SpriteSet warned;
    BlockCache *blocks;
    Ripples ripples;

    Arena size_arena;
    Painter painter;
    Mask brush_mask;
    Image backdrop; // larger than the picture, and painted when first needed
} ViewBuffers;

void view_buffers_fit(ViewBuffers *buffers, const Scenery *scenery, const Camera *camera,
                      Report *report);

// It may be fitted again afterward.
void view_buffers_free(ViewBuffers *buffers);

// The part of the backdrop behind the picture. Being far below, it slides slowly under the map.
Image view_buffers_backdrop(ViewBuffers *buffers, const ViewResources *resources,
                            const Camera *camera, const Level *level);
