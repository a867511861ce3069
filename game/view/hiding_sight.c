#include "game/view/hiding_sight.h"

// A prop that stands flush against this one has the same side, but running the other way.
static bool is_side_of(const Wall *wall, Polygon outline) {
    for (int i = 0; i < outline.count && wall->layers & MARKS_PROP; i++) {
        const Wall side = polygon_side(outline, i, 0);
        if (point_equal(wall->a, side.a) && point_equal(wall->b, side.b)) {
            return true;
        }
    }
    return false;
}

static Walls walls_round(Arena *arena, const Stage *stage, const Prop *prop) {
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(prop, corners);
    const Fixed reach = stage->tuning.player_sight + stage->tuning.player_reach +
                        FIXED_MILLI(prop->kind->width + prop->kind->depth);
    WallList others = {0};
    WallCursor cursor =
        walls_near(&stage->walls, (WallFilter){LAYERS_SIGHT, NULL}, prop->position, reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (!is_side_of(wall, outline)) {
            ARRAY_PUSH(arena, &others, *wall);
        }
    }
    return walls_index(arena, others);
}

void hiding_sight_enter(HidingSight *sight, const Stage *stage, const LocalIndex *whole, int prop) {
    const Prop *place = &stage->level->props.list.items[prop];
    if (sight->prop == place) {
        return;
    }
    hiding_sight_free(sight);
    sight->prop = place;
    sight->walls = walls_round(&sight->arena, stage, place);
    // Giving up on tangled walls takes seconds, so it is not tried a second time.
    if (local_index_is_fast(whole)) {
        sight->index = local_index_open(&sight->arena, &sight->walls);
    }
}

void hiding_sight_cast(const HidingSight *sight, Fan *fan, FanQuery query, double spacing) {
    if (sight->index) {
        local_index_cast(sight->index, fan, query, spacing);
    } else {
        fan_cast_rough(fan, &sight->walls, query, spacing);
    }
}

void hiding_sight_free(HidingSight *sight) {
    if (sight->index) {
        local_index_close(sight->index);
    }
    arena_free(&sight->arena);
    *sight = (HidingSight){0};
}
