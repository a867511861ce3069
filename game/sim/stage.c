#include "game/sim/stage.h"

#include "engine/base/hash.h"
#include "engine/world/body.h"
#include "engine/world/outline.h"

// A light exactly on a wall would be on neither side of it: dark, and out of all reach.
#define LAMP_CLEARANCE FIXED_MILLI(150)

static uint32_t hash_wall(const LevelWall *wall) {
    return hash_add(hash_add(hash_add(hash_add(wall->kind, wall->a.x), wall->a.y), wall->b.x),
                    wall->b.y);
}

// Adds a wall to a table that has room to spare, and says whether its like was there already.
static bool is_repeat(const LevelWall **table, uint32_t size, const LevelWall *wall) {
    uint32_t slot = hash_wall(wall) % size;
    for (; table[slot]; slot = (slot + 1) % size) {
        if (table[slot]->kind == wall->kind && point_equal(table[slot]->a, wall->a) &&
            point_equal(table[slot]->b, wall->b)) {
            return true;
        }
    }
    table[slot] = wall;
    return false;
}

// A wall that is given again stops nothing more, and would slow every query near it.
static void add_built_walls(Arena *arena, WallList *walls, const Level *level) {
    Arena scratch = {0};
    const uint32_t size = 2 * (uint32_t)level->walls.count;
    const LevelWall **table = ARENA_NEW(&scratch, const LevelWall *, size);
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        if (is_repeat(table, size, wall)) {
            continue;
        }
        if (wall->kind == WALL_LOW) {
            outline_low_wall(arena, walls, &level->map, wall->a, wall->b);
        } else {
            const Layers layers =
                wall->kind == WALL_WINDOW ? LAYERS_MOVEMENT | MARK_WINDOW : LAYERS_ALL;
            ARRAY_PUSH(arena, walls, wall_between(wall->a, wall->b, layers));
        }
    }
    arena_free(&scratch);
}

static WallList gather_walls(Arena *arena, const Level *level) {
    WallList walls = {0};
    outline_map(arena, &walls, &level->map);
    add_built_walls(arena, &walls, level);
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
    for (int i = 0; i < level->lamps.count; i++) {
        const Fixed moved =
            point_distance(stage->lamps[i].position, level->lamps.items[i].position);
        stage->lamp_reach = int_max(stage->lamp_reach, stage->lamps[i].radius + moved + 1);
    }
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

typedef Fixed Southing(const Level *level, int index);

static Fixed loot_southing(const Level *level, int index) {
    return hex_centre(level->loot.items[index]).y;
}

static Fixed lamp_southing(const Level *level, int index) {
    return level->lamps.items[index].position.y;
}

// How many of a list lie north of a line.
static int count_north_of(const Level *level, Southing *southing, int count, Fixed y) {
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (southing(level, middle) < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Indexes indexes_round(const Level *level, Southing *southing, int count, Fixed y,
                             Fixed distance) {
    return (Indexes){count_north_of(level, southing, count, y - distance),
                     count_north_of(level, southing, count, y + distance + 1)};
}

Indexes stage_loot_near(const Stage *stage, Point point, Fixed distance) {
    return indexes_round(stage->level, loot_southing, stage->level->loot.count, point.y, distance);
}

Indexes stage_lamps_near(const Stage *stage, Point point, Fixed distance) {
    return indexes_round(stage->level, lamp_southing, stage->level->lamps.count, point.y,
                         distance + stage->lamp_reach);
}
