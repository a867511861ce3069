#include "game/view/ground_plan.h"

// Where more rooms than this lie near one another, the rest shelter nothing.
enum { MOST_ROOMS_TRIED = 48 };

const Room *ground_plan_shelter(const Rooms *rooms, Vec point) {
    const Point at = vec_to_point(point);
    const BoxIndexes near = box_grid_at(&rooms->grid, at);
    for (int i = 0; i < int_min(near.count, MOST_ROOMS_TRIED); i++) {
        const Room *room = &rooms->list.items[near.items[i]];
        if (room->roof != ROOF_NONE && box_contains(room->box, at) &&
            polygon_contains(room->outline, at)) {
            return room;
        }
    }
    return NULL;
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
    static const FloorPicture PICTURES[FLOOR_MATERIAL_COUNT] = {
        [FLOOR_FLAGS] = FLOOR_PICTURE_FLAGS,
        [FLOOR_BOARDS] = FLOOR_PICTURE_BOARDS,
        [FLOOR_RUG] = FLOOR_PICTURE_RUG,
        [FLOOR_EARTH] = FLOOR_PICTURE_EARTH,
        [FLOOR_STRAW] = FLOOR_PICTURE_STRAW};
    TerrainSource land = {&level->map, built, .seed = level->seed};
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        if (room->floor != FLOOR_NONE) {
            const Room *shelter = ground_plan_shelter(&level->rooms, vec_of(room->middle));
            const bool is_roofed = room->roof != ROOF_NONE || (shelter && shelter < room);
            ARRAY_PUSH(arena, &land.floors,
                       (Floor){room->outline, room->box, PICTURES[room->floor], is_roofed});
        }
    }
    for (int i = 0; i < level->props.list.count; i++) {
        ARRAY_PUSH(arena, &land.plots, ground_plan_plot(&level->props.list.items[i]));
    }
    return land;
}
