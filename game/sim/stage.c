#include "game/sim/stage.h"

#include "engine/world/body.h"
#include "engine/world/outline.h"

// A light exactly on a wall would be on neither side of it: dark, and out of all reach.
#define LAMP_CLEARANCE FIXED_MILLI(150)

static WallList gather_walls(Arena *arena, const Level *level) {
    WallList walls = {0};
    outline_map(arena, &walls, &level->map);
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        if (wall->kind == WALL_LOW) {
            outline_low_wall(arena, &walls, &level->map, wall->a, wall->b);
        } else {
            const Layers layers =
                wall->kind == WALL_WINDOW ? LAYERS_MOVEMENT | MARK_WINDOW : LAYERS_ALL;
            ARRAY_PUSH(arena, &walls, wall_between(wall->a, wall->b, layers));
        }
    }
    for (int i = 0; i < level->doors.count; i++) {
        const Door *door = &level->doors.items[i];
        const Layers layers = door->key == NO_KEY ? LAYERS_SIGHT | LAYER_BODY : LAYERS_ALL;
        Wall wall = wall_between(door->a, door->b, layers);
        wall.door = i;
        ARRAY_PUSH(arena, &walls, wall);
    }
    return walls;
}

static Lamp *place_lamps(Arena *arena, const Level *level, const Walls *walls) {
    Lamp *lamps = ARENA_NEW(arena, Lamp, level->lamps.count);
    for (int i = 0; i < level->lamps.count; i++) {
        lamps[i] = level->lamps.items[i];
        const int ground = map_height_at(&level->map, lamps[i].position);
        const Body flame = {
            walls, {sight_layer(ground, SIGHT_OPEN) | LAYER_BODY, NULL}, LAMP_CLEARANCE};
        lamps[i].position = body_slide(&flame, lamps[i].position, (Point){0, 0});
    }
    return lamps;
}

const Stage *stage_build(Arena *arena, const Level *level, const Tuning *tuning) {
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    stage->level = level;
    stage->tuning = *tuning;
    stage->walls = walls_index(arena, gather_walls(arena, level));
    stage->lamps = place_lamps(arena, level, &stage->walls);
    const int flag_counts[FLAG_KIND_COUNT] = {
        [FLAG_DOOR_OPEN] = level->doors.count, [FLAG_DOOR_UNLOCKED] = level->doors.count,
        [FLAG_LOOT_TAKEN] = level->loot.count, [FLAG_LOOT_MISSED] = level->loot.count,
        [FLAG_KEY_HELD] = level->keys.count,   [FLAG_LAMP_DOUSED] = level->lamps.count,
    };
    for (int kind = 0; kind < FLAG_KIND_COUNT; kind++) {
        stage->flag_starts[kind + 1] =
            stage->flag_starts[kind] + bits_word_count(flag_counts[kind]);
    }
    return stage;
}
