#include "game/view/thing_sprites.h"

#include "game/view/flame.h"
#include "game/view/scene.h"

static Colour key_colour(int index) {
    static const Colour COLOURS[] = {
        {255, 214, 96}, {130, 204, 255}, {255, 130, 150}, {150, 240, 150}, {214, 160, 255},
    };
    return COLOURS[index % COUNT_OF(COLOURS)];
}

static ThingSprite sprite_of(const ThingType *type, const ThingLook *look, const Thing *thing,
                             int index) {
    const Vec aside = {look->east / 1000.0, look->south / 1000.0};
    return (ThingSprite){.foot = vec_add(vec_of(thing->position), aside),
                         .flame = look->flame / 1000.0,
                         .colour = type->is_tinted ? key_colour(index) : COLOUR_WHITE,
                         .glows = look->glows,
                         .is_goal = type->is_goal};
}

// It stands in front of the whole of what it locks, so that it sorts after a door's leaves and
// posts.
static ThingSprite lock_of(const Thing *thing) {
    const Vec middle = vec_mix(vec_of(thing->a), vec_of(thing->b), 0.5);
    const double ahead = real_min(fabs(real_of(thing->a.y) - middle.y), 0.6) + 0.2;
    return (ThingSprite){.foot = {middle.x, middle.y + ahead},
                         .lift = ahead + 0.22,
                         .colour = key_colour(thing->key),
                         .is_goal = true};
}

static void add(Arena *arena, ThingSpriteList *things, const SpriteTable *table,
                const ThingLook *look, ThingSprite thing) {
    thing.sprite = sprite_table_find(table, look->sprite);
    if (thing.sprite != NO_SPRITE) {
        ARRAY_PUSH(arena, things, thing);
    }
}

void thing_sprites_gather(Arena *arena, ThingSpriteList *things, const SpriteTable *table,
                          const Stage *stage, const State *state, const Camera *camera) {
    things->count = 0;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        for (int i = 0; i < stage->level->things[kind].count; i++) {
            const Thing *thing = &stage->things[kind][i];
            if (!camera_sees(camera, vec_of(thing->position), PLANT_REACH)) {
                continue;
            }
            const ThingLook *look = &state_of_thing(stage, state, kind, i)->look;
            add(arena, things, table, look, sprite_of(type, look, thing, i));
            if (thing->key != NO_KEY && !state_flag(stage, state, thing_flag(kind) + 1, i)) {
                add(arena, things, table, &type->lock, lock_of(thing));
            }
        }
    }
}

void thing_sprites_list(Scene *scene, const ThingSprite *thing, Shade shade) {
    shade.exposure = real_max(shade.exposure, thing->is_goal ? 0.5 : 0);
    shade.tint = thing->lift > 0 ? thing->colour : colour_tint(shade.tint, thing->colour);
    draw_batch_sprite(&scene->list.above, thing->sprite, 0,
                      camera_to_pixels(&scene->camera, vec_sub(thing->foot, (Vec){0, thing->lift})),
                      shade_in_gloom(shade, scene_sky(scene)->gloom));
    if (thing->flame > 0) {
        const double clock = scene_idle_clock(scene);
        const double flicker = 1 + 0.06 * sin(clock * 9 + 5 * thing->foot.x) * sin(clock * 3.7);
        const Vec flame = vec_sub(thing->foot, (Vec){0, thing->flame});
        flame_list(&scene->list.above, camera_to_pixels(&scene->camera, flame),
                   scene->camera.scale * flicker, 0.5 + 0.5 * shade.exposure);
    }
}
