#include "game/view/thing_sprites.h"

#include "engine/paint/shapes.h"

static const Colour KEY_COLOURS[] = {
    {255, 214, 96}, {130, 204, 255}, {255, 130, 150}, {150, 240, 150}, {214, 160, 255},
};

typedef struct Gathering {
    Arena *arena;
    ThingSpriteList *things;
    const Camera *camera;
} Gathering;

static void add(const Gathering *gathering, ThingSprite thing) {
    if (camera_sees(gathering->camera, thing.foot, PLANT_REACH)) {
        ARRAY_PUSH(gathering->arena, gathering->things, thing);
    }
}

static void add_keys_and_locks(const Gathering *gathering, const Stage *stage, const State *state) {
    const Level *level = stage->level;
    for (int i = 0; i < level->things[THING_KEY].count; i++) {
        if (!state_flag(stage, state, FLAG_KEY_HELD, i)) {
            add(gathering,
                (ThingSprite){SPRITE_KEY, vec_of(level_thing(level, THING_KEY, i)->position), 0,
                              KEY_COLOURS[i % COUNT_OF(KEY_COLOURS)], .is_goal = true});
        }
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        if (door->key != NO_KEY && !state_flag(stage, state, FLAG_DOOR_UNLOCKED, i)) {
            // It stands in front of the whole door, so that it sorts after the leaves and posts.
            const Vec middle = vec_mix(vec_of(door->a), vec_of(door->b), 0.5);
            const double ahead = real_min(fabs(real_of(door->a.y) - middle.y), 0.6) + 0.2;
            add(gathering, (ThingSprite){SPRITE_PADLOCK,
                                         {middle.x, middle.y + ahead},
                                         ahead + 0.22,
                                         KEY_COLOURS[door->key % COUNT_OF(KEY_COLOURS)],
                                         .is_goal = true});
        }
    }
}

void thing_sprites_gather(Arena *arena, ThingSpriteList *things, const Stage *stage,
                          const State *state, const Camera *camera) {
    const Gathering gathering = {arena, things, camera};
    const Level *level = stage->level;
    for (int i = 0; i < level->things[THING_LOOT].count; i++) {
        if (!state_flag(stage, state, FLAG_LOOT_TAKEN, i)) {
            add(&gathering,
                (ThingSprite){SPRITE_LOOT, vec_of(level_thing(level, THING_LOOT, i)->position), 0,
                              COLOUR_WHITE, .is_goal = true});
        }
    }
    for (int i = 0; i < level->things[THING_EXIT].count; i++) {
        const Vec beside =
            vec_add(vec_of(level_thing(level, THING_EXIT, i)->position), (Vec){0.24, -0.3});
        add(&gathering, (ThingSprite){SPRITE_WAYMARK, beside, 0, COLOUR_WHITE, .is_goal = true});
    }
    for (int i = 0; i < level->things[THING_LAMP].count; i++) {
        add(&gathering,
            (ThingSprite){SPRITE_LAMP, vec_of(stage->things[THING_LAMP][i].position), 0,
                          COLOUR_WHITE, .burning = !state_flag(stage, state, FLAG_LAMP_DOUSED, i)});
    }
    add_keys_and_locks(&gathering, stage, state);
}

void thing_sprites_paint_flame(const Image *picture, Vec flame, double scale, double strength) {
    static const Colour FLAME = {255, 244, 200};
    static const Colour HALO = {255, 190, 96};
    paint_blot(picture, flame, (Vec){0.6 * scale, 0.6 * scale}, HALO, 0.5 * strength);
    paint_blot(picture, flame, (Vec){0.12 * scale, 0.16 * scale}, FLAME,
               real_min(1.1 * strength, 1));
}
