#include "game/profile/play_hash.h"

#include "engine/base/hash.h"
#include "game/level_text/set_statement.h"

// Each thing's hash starts from its kind.
typedef enum HashSeed {
    SEED_MAP = 1,
    SEED_EXIT,
    SEED_LOOT,
    SEED_WALL,
    SEED_DOOR,
    SEED_KEY,
    SEED_LAMP,
    SEED_GUARD,
    SEED_TUNING,
    SEED_PROP,
    SEED_FLOOR,
    SEED_OTHER_THINGS, // and on from here, by their kind
    SEED_TOOL = 100,
    SEED_TRIGGER,
} HashSeed;

static uint32_t add_point(uint32_t hash, Point point) {
    return hash_add(hash_add(hash, point.x), point.y);
}

// The centre of a cell counts as that cell, as it does in progress that 1.0 stored.
static uint32_t add_mark(uint32_t hash, Point point) {
    const Cell cell = hex_at(point);
    return point_equal(point, hex_centre(cell)) ? hash_add(hash_add(hash, cell.col), cell.row)
                                                : add_point(hash, point);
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
    uint32_t hash = hash_add(hash_add(SEED_MAP, map->cols), map->rows);
    for (int i = 0; i < map->cols * map->rows; i++) {
        const Tile tile = map->tiles[i];
        hash = hash_add(hash, traits_of(&TERRAIN_TYPES[tile.terrain]) << 8 | tile.height);
    }
    hash = hash_add(add_mark(hash, level->start), level->tools[TOOL_STONE]);
    for (Tool tool = TOOL_STONE + 1; tool < TOOL_COUNT; tool++) {
        if (level->tools[tool] > 0) {
            hash = hash_add(hash_add(hash_add(hash, SEED_TOOL), tool), level->tools[tool]);
        }
    }
    return hash;
}

// Of the `set` statement for each number that differs from its base.
static uint32_t sum_tuning(const TuningValues *values, const TuningValues *base) {
    Arena scratch = {0};
    Buffer line = {.arena = &scratch};
    uint32_t sum = 0;
    for (int row = 0; row < TUNABLE_COUNT; row++) {
        if (values->of[row] == base->of[row]) {
            continue;
        }
        buffer_clear(&line);
        set_write(&TUNABLES[row], values->of[row], text_of(""), &line);
        uint32_t hash = SEED_TUNING;
        for (int i = 0; line.chars[i] != '\n'; i++) {
            hash = hash_add(hash, (unsigned char)line.chars[i]);
        }
        sum += hash_mix(hash);
    }
    arena_free(&scratch);
    return sum;
}

static uint32_t add_round(uint32_t hash, const Round *round) {
    hash = hash_add(hash, round->patrol);
    for (int i = 0; i < round->stops.count; i++) {
        const Stop *stop = &round->stops.items[i];
        hash = hash_add(hash_add(add_point(hash, stop->position), stop->wait), stop->facing);
    }
    return hash;
}

static uint32_t hash_guard(const Level *level, int index, const TuningValues *common) {
    const GuardSpec *spec = &level->guards.items[index];
    uint32_t hash = add_round(SEED_GUARD, &spec->round);
    if (spec->starts_asleep || spec->delay > 0) {
        hash = hash_add(hash_add(hash, spec->starts_asleep), spec->delay);
    }
    const TuningValues own = rules_guard_values(&level->rules, spec->kind, index);
    return hash + spec->kind + sum_tuning(&own, common);
}

// A guard or a thing that is named counts by its own hash, since names and their order do not.
typedef struct LevelHasher {
    const Level *level;
    uint32_t guards[LEVEL_GUARD_LIMIT];
} LevelHasher;

static uint32_t add_carrier(const LevelHasher *hasher, uint32_t hash, const Thing *thing) {
    return thing->carrier == NO_GUARD ? hash : hash_add(hash, hasher->guards[thing->carrier]);
}

static uint32_t hash_thing(const LevelHasher *hasher, ThingKind kind, int index) {
    static const HashSeed SEEDS[THING_KIND_COUNT] = {[THING_DOOR] = SEED_DOOR,
                                                     [THING_LOOT] = SEED_LOOT,
                                                     [THING_KEY] = SEED_KEY,
                                                     [THING_LAMP] = SEED_LAMP,
                                                     [THING_EXIT] = SEED_EXIT};
    const Thing *thing = level_thing(hasher->level, kind, index);
    const ThingType *type = &THING_TYPES[kind];
    const uint32_t seed = SEEDS[kind] != 0 ? SEEDS[kind] : SEED_OTHER_THINGS + kind;
    uint32_t hash = type->form == THING_FORM_MARK      ? add_mark(seed, thing->position)
                    : type->form == THING_FORM_SEGMENT ? add_segment(seed, thing->a, thing->b)
                                                       : add_point(seed, thing->position);
    if (thing->key != NO_KEY) {
        const Thing *key = level_thing(hasher->level, THING_KEY, thing->key);
        hash = add_carrier(hasher, add_point(hash, key->position), key);
    }
    hash = add_carrier(hasher, thing->is_barred ? hash_add(hash, 2) : hash, thing);
    if (thing->starts_set || thing->is_optional) {
        hash = hash_add(hash, 1);
    }
    return thing->radius > 0 ? hash_add(hash, thing->radius) : hash;
}

static uint32_t sum_sides(uint32_t seed, Polygon outline) {
    uint32_t sum = 0;
    for (int i = 0; i < outline.count; i++) {
        const Wall side = polygon_side(outline, i, 0);
        sum += hash_mix(add_segment(seed, side.a, side.b));
    }
    return sum;
}

// Materials and flat props are only looks.
static uint32_t sum_props_and_floors(const Level *level) {
    uint32_t sum = 0;
    for (int i = 0; i < level->props.list.count; i++) {
        const Prop *prop = &level->props.list.items[i];
        Point corners[MOST_PROP_CORNERS];
        const uint32_t seed =
            hash_add(SEED_PROP, 2 * prop->kind->play + prop->kind->is_hiding_place);
        sum += prop->kind->play == PROP_FLAT ? 0 : sum_sides(seed, prop_outline(prop, corners));
    }
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        sum += sum_sides(hash_add(SEED_FLOOR, room->floor == FLOOR_NONE), room->outline);
    }
    return sum;
}

static uint32_t hash_subject(const LevelHasher *hasher, const Trigger *trigger) {
    switch (trigger->kind) {
    case TRIGGER_TAKEN:
        return hash_thing(hasher, THING_LOOT, trigger->subject);
    case TRIGGER_ENTERED:
        return sum_sides(SEED_FLOOR, hasher->level->rooms.list.items[trigger->subject].outline);
    case TRIGGER_PULLED:
        return hash_thing(hasher, THING_LEVER, trigger->subject);
    default:
        return 0;
    }
}

static uint32_t hash_target(const LevelHasher *hasher, const Trigger *trigger) {
    switch (trigger->effect) {
    case EFFECT_OPEN:
    case EFFECT_SHUT:
        return hash_thing(hasher, THING_DOOR, trigger->target);
    case EFFECT_LIGHT:
    case EFFECT_DOUSE:
        return hash_thing(hasher, THING_LAMP, trigger->target);
    case EFFECT_RING:
        return hash_thing(hasher, THING_BELL, trigger->target);
    default:
        return add_round(hasher->guards[trigger->target], &trigger->round);
    }
}

// Of two rounds that one event sends a guard on, the later is kept.
static bool is_overridden(const Level *level, int index) {
    const Trigger *trigger = &level->triggers.items[index];
    const Trigger *next = trigger + 1;
    return index + 1 < level->triggers.count && next->kind == trigger->kind &&
           next->subject == trigger->subject && next->effect == trigger->effect &&
           next->target == trigger->target;
}

static uint32_t sum_triggers(const LevelHasher *hasher) {
    uint32_t sum = 0;
    for (int i = 0; i < hasher->level->triggers.count; i++) {
        const Trigger *trigger = &hasher->level->triggers.items[i];
        if (trigger->effect != EFFECT_SAY && !is_overridden(hasher->level, i)) {
            const uint32_t event =
                hash_add(hash_add(SEED_TRIGGER, trigger->kind), hash_subject(hasher, trigger));
            sum +=
                hash_mix(hash_add(hash_add(event, trigger->effect), hash_target(hasher, trigger)));
        }
    }
    return sum;
}

// A sum is the same in any order. Each term is mixed, or two things could trade their last fields.
uint32_t level_play_hash(const Level *level) {
    const TuningValues defaults = tuning_defaults(level->rules.version);
    const TuningValues common = rules_values(&level->rules);
    uint32_t sum =
        hash_mix(hash_map(level)) + sum_tuning(&common, &defaults) + sum_props_and_floors(level);
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        sum += hash_mix(add_segment(hash_add(SEED_WALL, wall->kind), wall->a, wall->b));
    }
    LevelHasher hasher = {.level = level};
    for (int i = 0; i < level->guards.count; i++) {
        hasher.guards[i] = hash_guard(level, i, &common);
        sum += hash_mix(hasher.guards[i]);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            sum += hash_mix(hash_thing(&hasher, kind, i));
        }
    }
    return sum + sum_triggers(&hasher);
}
