#include "game/sim/stage.h"

#include "engine/base/hash.h"
#include "engine/world/body.h"
#include "engine/world/outline.h"

// A thing exactly on a wall would be on neither side of it: dark, and out of all reach.
#define THING_CLEARANCE FIXED_MILLI(150)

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

static void add_prop(Arena *arena, WallList *walls, const Map *map, const Prop *prop) {
    const Layers low = sight_layers_below(map_height_at(map, prop->position) + 1) |
                       LAYERS_MOVEMENT | MARK_LOW_PROP;
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(prop, corners);
    for (int side = 0; side < outline.count; side++) {
        ARRAY_PUSH(arena, walls,
                   polygon_side(outline, side,
                                prop->kind->play == PROP_LOW ? low : LAYERS_ALL | MARK_TALL_PROP));
    }
}

bool stage_door_can_be_barred(const Level *level, int door) {
    return level_thing(level, THING_DOOR, door)->is_barred ||
           level_has_effect(level, EFFECT_SHUT, door);
}

static WallList gather_walls(Arena *arena, const Level *level) {
    WallList walls = {0};
    outline_map(arena, &walls, &level->map);
    add_built_walls(arena, &walls, level);
    for (int i = 0; i < level->props.list.count; i++) {
        if (level->props.list.items[i].kind->play != PROP_FLAT) {
            add_prop(arena, &walls, &level->map, &level->props.list.items[i]);
        }
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        const bool stops_guards = door->key != NO_KEY || stage_door_can_be_barred(level, i);
        const Layers layers = stops_guards ? LAYERS_ALL : LAYERS_SIGHT | LAYER_BODY;
        Wall wall = wall_between(door->a, door->b, layers);
        wall.door = i;
        ARRAY_PUSH(arena, &walls, wall);
    }
    return walls;
}

static void place_things(Arena *arena, Stage *stage, ThingKind kind) {
    const ThingList *list = &stage->level->things[kind];
    Thing *moved = THING_TYPES[kind].stands_free ? ARENA_NEW(arena, Thing, list->count) : NULL;
    stage->things[kind] = moved ? moved : list->items;
    for (int i = 0; i < list->count; i++) {
        Thing thing = list->items[i];
        if (moved && thing.support) {
            moved[i] = thing;
        } else if (moved) {
            const int ground = map_height_at(&stage->level->map, thing.position);
            const Body body = {&stage->walls,
                               {sight_layer(ground, SIGHT_OPEN) | LAYER_BODY, NULL},
                               THING_CLEARANCE};
            thing.position = thing.a = thing.b = body_slide(&body, thing.position, (Point){0, 0});
            moved[i] = thing;
        }
        if (thing.carrier != NO_GUARD) {
            ARRAY_PUSH(arena, &stage->carried, (Carried){kind, i, thing.carrier});
        }
        const Fixed reach =
            thing.radius + thing.inset + point_distance(thing.position, list->items[i].position);
        stage->thing_reaches[kind] = int_max(stage->thing_reaches[kind], reach + 1);
    }
}

static void tune_guards(Arena *arena, Stage *stage) {
    const Level *level = stage->level;
    GuardTuning *tunings = ARENA_NEW(arena, GuardTuning, level->guards.count);
    for (int i = 0; i < level->guards.count; i++) {
        const TuningValues values =
            rules_guard_values(&stage->rules, level->guards.items[i].kind, i);
        tunings[i] = guard_tuning_of(&values);
        if (tunings[i].light > 0) {
            ARRAY_PUSH(arena, &stage->light_bearers, i);
        }
        if (tunings[i].smell > 0) {
            ARRAY_PUSH(arena, &stage->hounds, i);
        }
    }
    stage->guard_tunings = tunings;
}

static void list_hiding_places(Arena *arena, Stage *stage) {
    for (int i = 0; i < stage->level->props.list.count; i++) {
        if (stage->level->props.list.items[i].kind->is_hiding_place) {
            ARRAY_PUSH(arena, &stage->hiding_places, i);
        }
    }
}

// How many things have a flag of this kind.
static int count_flags(const Level *level, FlagKind flag) {
    const ThingList *doors = &level->things[THING_DOOR];
    const ThingList *lamps = &level->things[THING_LAMP];
    bool is_used = level->triggers.count > 0;
    switch (flag) {
    case FLAG_DOOR_BARRED:
        for (int i = 0; i < doors->count; i++) {
            is_used = is_used || doors->items[i].is_barred;
        }
        return is_used ? doors->count : 0;
    case FLAG_LAMP_LEFT_DARK:
        for (int i = 0; i < lamps->count; i++) {
            is_used = is_used || lamps->items[i].starts_set;
        }
        return is_used ? lamps->count : 0;
    case FLAG_TRIGGER_FIRED:
        return level->triggers.count;
    case FLAG_TALK_HEARD:
        return level->talks.count;
    default:
        return (int)flag % 2 < THING_TYPES[flag / 2].flags ? level->things[flag / 2].count : 0;
    }
}

const Stage *stage_build(Arena *arena, const Level *level, const Rules *rules) {
    const TuningValues values = rules_values(rules);
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    stage->level = level;
    stage->rules = *rules;
    stage->tuning = tuning_of(&values);
    stage->walls = walls_index(arena, gather_walls(arena, level));
    tune_guards(arena, stage);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        place_things(arena, stage, kind);
    }
    list_hiding_places(arena, stage);
    for (FlagKind flag = 0; flag < FLAG_KIND_COUNT; flag++) {
        stage->flag_starts[flag + 1] =
            stage->flag_starts[flag] + bits_word_count(count_flags(level, flag));
    }
    return stage;
}

static int count_north_of(const ThingList *things, Fixed y) {
    int low = 0;
    for (int high = things->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (things->items[middle].position.y < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Indexes stage_things_near(const Stage *stage, ThingKind kind, Point point, Fixed distance) {
    const ThingList *things = &stage->level->things[kind];
    if (THING_TYPES[kind].is_named || THING_TYPES[kind].form == THING_FORM_SEGMENT) {
        return (Indexes){0, things->count};
    }
    const Fixed reach = distance + stage->thing_reaches[kind];
    return (Indexes){count_north_of(things, point.y - reach),
                     count_north_of(things, point.y + reach + 1)};
}
