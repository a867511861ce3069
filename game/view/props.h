// A level's props as they are drawn.
#pragma once

#include "engine/raster/shade.h"
#include "engine/terrain/diorama.h"
#include "game/view/view_buffers.h"

typedef struct Scene Scene;

// The pictures of the props in one scene.
typedef struct PropSprites PropSprites;

// They live in `arena`, and must be closed before that is freed.
PropSprites *prop_sprites_open(Arena *arena, ViewResources resources);
void prop_sprites_close(PropSprites *sprites);

// The flat ones, which are lit and tinted afterward as the ground is.
void props_list_flat(Scene *scene);

// One that is low or tall.
void props_list_upright(Scene *scene, const Prop *prop, Shade shade);

// The same, in a diorama.
void props_add_to_diorama(Scene *scene, Diorama *diorama, const Prop *prop, Colour tint);
