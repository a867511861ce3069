#include "game/view/props.h"

#include "game/view/scene.h"

struct PropSprites {
    ViewResources resources;
};

PropSprites *prop_sprites_open(Arena *arena, ViewResources resources) {
    PropSprites *sprites = ARENA_NEW(arena, PropSprites, 1);
    sprites->resources = resources;
    return sprites;
}

void prop_sprites_close(PropSprites *sprites) {
    *sprites = (PropSprites){0};
}

static void list_plain(Scene *scene, DrawBatch *batch, const Prop *prop, Shade shade) {
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(prop, corners);
    const Vec up = {0, -prop->kind->height / 1000.0 * scene->camera.scale};
    const Colour colour = colour_shade((Colour){170, 120, 70}, shade);
    for (int i = 0; i < outline.count; i++) {
        const Vec a = camera_to_pixels(&scene->camera, vec_of(corners[i]));
        const Vec b = camera_to_pixels(&scene->camera, vec_of(corners[(i + 1) % outline.count]));
        draw_batch_capsule(batch, (Capsule){a, b, 1, 1}, colour, shade.opacity, 0);
        draw_batch_capsule(batch, (Capsule){a, vec_add(a, up), 1, 1}, colour, shade.opacity, 0);
        draw_batch_capsule(batch, (Capsule){vec_add(a, up), vec_add(b, up), 2, 2}, colour,
                           shade.opacity, 0);
    }
}

void props_list_flat(Scene *scene) {
    const Props *props = &scene->stage->level->props;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        if (prop->kind->play == PROP_FLAT &&
            camera_sees(&scene->camera, vec_of(prop->position), 2)) {
            list_plain(scene, &scene->list.flat, prop, SHADE_PLAIN);
        }
    }
}

void props_list_upright(Scene *scene, const Prop *prop, Shade shade) {
    list_plain(scene, &scene->list.above, prop, shade);
}

void props_add_to_diorama(Scene *scene, Diorama *diorama, const Prop *prop, Colour tint) {
    diorama_add_sprite(diorama, scene->buffers.atlas, SPRITE_BOULDER, 0, vec_of(prop->position), 0,
                       tint);
}
