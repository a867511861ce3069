#include "engine/painter/draw_list.h"

enum { USUAL_ITEMS = 4096, USUAL_POINTS = 16384, USUAL_CELLS = 512, USUAL_FANS = 64 };

static void add(DrawBatch *batch, DrawItem item) {
    item.dimming = batch->dimming;
    ARRAY_PUSH(batch->arena, &batch->items, item);
}

void draw_batch_capsule(DrawBatch *batch, Capsule capsule, Colour colour, double opacity,
                        double relief) {
    add(batch, (DrawItem){DRAW_CAPSULE, colour, capsule.a, opacity,
                          .capsule = {capsule.b, capsule.a_radius, capsule.b_radius, relief}});
}

void draw_batch_blot(DrawBatch *batch, Vec centre, Vec radii, Colour colour, double opacity) {
    add(batch, (DrawItem){DRAW_BLOT, colour, centre, opacity, .radii = radii});
}

void draw_batch_ring(DrawBatch *batch, Vec centre, double radius, double width, Colour colour,
                     double opacity) {
    add(batch, (DrawItem){DRAW_RING, colour, centre, opacity, .ring = {radius, width}});
}

void draw_batch_puff(DrawBatch *batch, Puff puff, Colour colour, double opacity) {
    add(batch, (DrawItem){DRAW_PUFF, colour, puff.centre, opacity,
                          .puff = {puff.radius, puff.turn, puff.softness}});
}

void draw_batch_polygon(DrawBatch *batch, DrawPolygon polygon, Colour colour, double opacity) {
    const DrawItem item = {DRAW_POLYGON, colour, .opacity = opacity, .polygon = polygon};
    ARRAY_PUSH(batch->arena, &batch->items, item);
}

void draw_batch_sprite(DrawBatch *batch, int id, int variant, Vec pivot, Shade shade) {
    add(batch, (DrawItem){DRAW_SPRITE, shade.tint, pivot, shade.opacity,
                          .sprite = {id, variant, shade.exposure}});
}

void draw_batch_block(DrawBatch *batch, Block block, Vec middle, Shade shade) {
    add(batch, (DrawItem){DRAW_BLOCK, shade.tint, middle, shade.opacity,
                          .block = {block, shade.exposure}});
}

void draw_batch_picture(DrawBatch *batch, DrawPicture picture, Shade shade) {
    add(batch, (DrawItem){DRAW_PICTURE,
                          shade.tint,
                          {picture.left, picture.top},
                          shade.opacity,
                          .picture = {picture, shade.exposure}});
}

DrawList draw_list_new(Arena *arena) {
    DrawList list = {arena, .flat.arena = arena, .above.arena = arena};
    ARRAY_RESERVE(arena, &list.points, USUAL_POINTS);
    ARRAY_RESERVE(arena, &list.flat.items, USUAL_ITEMS);
    ARRAY_RESERVE(arena, &list.lights, USUAL_FANS);
    ARRAY_RESERVE(arena, &list.hiding, USUAL_CELLS);
    ARRAY_RESERVE(arena, &list.floors, USUAL_FANS);
    ARRAY_RESERVE(arena, &list.cones, USUAL_FANS);
    ARRAY_RESERVE(arena, &list.above.items, USUAL_ITEMS);
    return list;
}

void draw_list_clear(DrawList *list) {
    list->points.count = list->flat.items.count = list->lights.count = 0;
    list->hiding.count = list->floors.count = list->cones.count = list->above.items.count = 0;
    list->fleeting_count = 0;
    list->sight = (DrawSight){0};
}

DrawPolygon draw_list_polygon(DrawList *list, const Vec *points, int count) {
    const DrawPolygon polygon = {list->points.count, count, rect_around(points, count, 0)};
    ARRAY_RESERVE(list->arena, &list->points, polygon.first + count);
    array_copy(list->points.items + polygon.first, points, count, sizeof(Vec));
    list->points.count += count;
    return polygon;
}

void draw_list_add_loop(DrawList *list, DrawPolygon *polygon, const Vec *points, int count) {
    const DrawPolygon loop = draw_list_polygon(list, points, count);
    polygon->first = polygon->count > 0 ? polygon->first : loop.first;
    const Vec home = list->points.items[polygon->first];
    ARRAY_PUSH(list->arena, &list->points, points[0]);
    ARRAY_PUSH(list->arena, &list->points, home);
    polygon->count = list->points.count - polygon->first;
    polygon->bounds = rect_union(polygon->bounds, loop.bounds);
}
