// A level's props as they are drawn.
#pragma once

#include "engine/raster/shade.h"
#include "game/art/prop_pictures.h"
#include "game/view/view_buffers.h"

typedef struct Scene Scene;

// The pictures of the props in one scene.
typedef struct PropSprites PropSprites;

// They live in `arena`, and must be closed before that is freed.
PropSprites *prop_sprites_open(Arena *arena, ViewResources resources);
void prop_sprites_close(PropSprites *sprites);

// After the level has changed. The next picture loads what is new in it, and keeps the rest.
void prop_sprites_change(PropSprites *sprites);

// Whether any of a prop could be in the picture.
bool props_may_show(const Camera *camera, const Prop *prop);

// The flat ones, which are lit and tinted afterward as the ground is. This comes first in each
// picture, since it also makes the sprites of the rest ready.
void props_list_flat(Scene *scene);

// One that is low or tall.
void props_list_upright(Scene *scene, const Prop *prop, Shade shade);

// How a prop looks at rest. It lasts until the level changes.
const PropView *props_view(const Scene *scene, const Prop *prop);
