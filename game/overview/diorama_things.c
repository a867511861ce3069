#include "game/overview/diorama_things.h"

#include "game/view/flame.h"
#include "game/view/lighting.h"

// A flame's picture, with its halo, in hexes.
#define FLAME_SIDE 1.38

static bool is_shown(CellRange cells, Vec position) {
    const Cell cell = hex_at(vec_to_point(position));
    return rect_contains(
        (Rect){cells.first.col, cells.first.row, cells.last.col + 1, cells.last.row + 1}, cell.col,
        cell.row);
}

void diorama_things_add(Arena *arena, Diorama *diorama, Scene *scene, CellRange cells) {
    const Props *props = &scene->stage->level->props;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        const Vec foot = vec_of(prop->position);
        if (prop->kind->play != PROP_FLAT && is_shown(cells, foot)) {
            props_add_to_diorama(scene, diorama, prop,
                                 lighting_on(scene, (Footprint){foot, 0.2, 0.14}).tint);
        }
    }
    const int side = (int)(FLAME_SIDE * scene->camera.scale);
    Image *flame = ARENA_NEW(arena, Image, 1);
    *flame = image_new(arena, side, side);
    DrawBatch batch = {.arena = arena};
    flame_list(&batch, (Vec){flame->width / 2.0, flame->height / 2.0}, scene->camera.scale, 1);
    painter_paint_shapes(&batch, flame);
    for (int i = 0; i < scene->things_in_view.count; i++) {
        const ThingSprite *thing = &scene->things_in_view.items[i];
        if (!is_shown(cells, thing->foot)) {
            continue;
        }
        diorama_add_sprite(diorama, scene->buffers.atlas, thing->sprite, 0, thing->foot,
                           thing->lift > 0 ? 0.2 : 0, thing->colour);
        if (thing->flame > 0) {
            diorama_add_billboard(diorama,
                                  (Billboard){flame,
                                              thing->foot,
                                              {FLAME_SIDE, FLAME_SIDE},
                                              0.1,
                                              thing->flame + 0.05 - FLAME_SIDE / 2},
                                  COLOUR_WHITE);
        }
    }
}
