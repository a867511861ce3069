#include "game/view/ground_plan.h"

// Where more rooms than this lie near one another, the rest shelter nothing.
enum { MOST_ROOMS_TRIED = 48 };

const Room *ground_plan_shelter(const Rooms *rooms, Vec point) {
    const Point at = vec_to_point(point);
    const BoxIndexes near = box_grid_at(&rooms->grid, at);
    const Room *shelter = NULL;
    for (int i = 0; i < int_min(near.count, MOST_ROOMS_TRIED); i++) {
        const Room *room = &rooms->list.items[near.items[i]];
        const bool is_open = room->roof == ROOF_NONE;
        if (is_open == (shelter != NULL) && box_contains(room->box, at) &&
            polygon_contains(room->outline, at)) {
            shelter = is_open ? NULL : room;
        }
    }
    return shelter;
}

Plot ground_plan_plot(const Prop *prop) {
    const PropKind *kind = prop->kind;
    const double half = kind->width / 2000.0;
    return (Plot){vec_of(prop->position),
                  vec_polar(2 * PI * prop->facing / PROP_FACINGS, 1),
                  {half, kind->depth > 0 ? kind->depth / 2000.0 : half},
                  kind->depth > 0 ? 0 : half,
                  kind->play == PROP_FLAT ? 0 : kind->height / 1000.0};
}

TerrainSource ground_plan_of(Arena *arena, const Level *level, const Walls *built) {
    static const FloorPicture PICTURES[FLOOR_NONE + 1] = {
        [FLOOR_FLAGS] = FLOOR_PICTURE_FLAGS, [FLOOR_BOARDS] = FLOOR_PICTURE_BOARDS,
        [FLOOR_RUG] = FLOOR_PICTURE_RUG,     [FLOOR_EARTH] = FLOOR_PICTURE_EARTH,
        [FLOOR_STRAW] = FLOOR_PICTURE_STRAW, [FLOOR_NONE] = FLOOR_PICTURE_NONE};
    TerrainSource land = {&level->map, built, .seed = level->seed};
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        ARRAY_PUSH(
            arena, &land.floors,
            (Floor){room->outline, room->box, PICTURES[room->floor], room->roof != ROOF_NONE});
    }
    for (int i = 0; i < level->props.list.count; i++) {
        ARRAY_PUSH(arena, &land.plots, ground_plan_plot(&level->props.list.items[i]));
    }
    return land;
}
