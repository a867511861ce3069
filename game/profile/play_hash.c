#include "game/profile/play_hash.h"

#include "engine/base/hash.h"

// Each thing's hash starts from its kind.
typedef enum Part {
    PART_MAP = 1,
    PART_EXIT,
    PART_LOOT,
    PART_WALL,
    PART_DOOR,
    PART_KEY,
    PART_LAMP,
    PART_GUARD,
    PART_TUNING,
} Part;

static uint32_t add_point(uint32_t hash, Point point) {
    return hash_add(hash_add(hash, point.x), point.y);
}

static uint32_t add_cell(uint32_t hash, Cell cell) {
    return hash_add(hash_add(hash, cell.col), cell.row);
}

// Whichever end comes first.
static uint32_t add_segment(uint32_t hash, Point a, Point b) {
    return point_compare(a, b) <= 0 ? add_point(add_point(hash, a), b)
                                    : add_point(add_point(hash, b), a);
}

// Grass and a floor differ only in their looks, and so do rock and masonry.
static int traits_of(const TerrainType *terrain) {
    return terrain->solid | terrain->opaque << 1 | terrain->trunk << 2 | terrain->hides << 3 |
           terrain->wet << 4 | terrain->loud << 5;
}

static uint32_t hash_map(const Level *level) {
    const Map *map = &level->map;
    uint32_t hash = hash_add(hash_add(PART_MAP, map->cols), map->rows);
    for (int i = 0; i < map->cols * map->rows; i++) {
        const Tile tile = map->tiles[i];
        hash = hash_add(hash, traits_of(&TERRAIN_TYPES[tile.terrain]) << 8 | tile.height);
    }
    return hash_add(add_cell(hash, level->start), level->stones);
}

static uint32_t hash_door(const Level *level, const Door *door) {
    const uint32_t hash = add_segment(PART_DOOR, door->a, door->b);
    return door->key == NO_KEY ? hash : add_point(hash, level->keys.items[door->key].position);
}

static uint32_t hash_guard(const GuardSpec *spec) {
    uint32_t hash = hash_add(PART_GUARD, spec->patrol);
    for (int i = 0; i < spec->stops.count; i++) {
        const Stop *stop = &spec->stops.items[i];
        hash = hash_add(hash_add(add_point(hash, stop->position), stop->wait), stop->facing);
    }
    return hash;
}

// Of each `set` statement that differs from the default's.
static uint32_t sum_tuning(const Tuning *tuning) {
    Arena scratch = {0};
    Buffer own = {.arena = &scratch};
    Buffer usual = {.arena = &scratch};
    const Tuning defaults = tuning_default();
    tuning_write(tuning, &own);
    tuning_write(&defaults, &usual);
    uint32_t sum = 0;
    for (Text lines = buffer_text(&own), others = buffer_text(&usual); lines.length > 0;) {
        const Text line = text_take_line(&lines);
        uint32_t hash = PART_TUNING;
        for (int i = 0; i < line.length; i++) {
            hash = hash_add(hash, (unsigned char)line.chars[i]);
        }
        sum += text_equal(line, text_take_line(&others)) ? 0 : hash_mix(hash);
    }
    arena_free(&scratch);
    return sum;
}

// A sum is the same in any order. Each term is mixed, or two things could trade their last fields.
uint32_t level_play_hash(const Level *level) {
    uint32_t sum = hash_mix(hash_map(level)) + sum_tuning(&level->tuning);
    for (int i = 0; i < level->exits.count; i++) {
        sum += hash_mix(add_cell(PART_EXIT, level->exits.items[i]));
    }
    for (int i = 0; i < level->loot.count; i++) {
        sum += hash_mix(add_cell(PART_LOOT, level->loot.items[i]));
    }
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        sum += hash_mix(add_segment(hash_add(PART_WALL, wall->kind), wall->a, wall->b));
    }
    for (int i = 0; i < level->doors.count; i++) {
        sum += hash_mix(hash_door(level, &level->doors.items[i]));
    }
    for (int i = 0; i < level->keys.count; i++) {
        sum += hash_mix(add_point(PART_KEY, level->keys.items[i].position));
    }
    for (int i = 0; i < level->lamps.count; i++) {
        const Lamp *lamp = &level->lamps.items[i];
        sum += hash_mix(hash_add(add_point(PART_LAMP, lamp->position), lamp->radius));
    }
    for (int i = 0; i < level->guards.count; i++) {
        sum += hash_mix(hash_guard(&level->guards.items[i]));
    }
    return sum;
}
