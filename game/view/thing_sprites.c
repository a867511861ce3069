#include "game/view/thing_sprites.h"

#include "game/sim/doors.h"
#include "game/view/bells.h"
#include "game/view/flame.h"
#include "game/view/ground_marks.h"

#include <string.h>

// A fire is drawn in a fireplace whose mouth is within this many hexes.
#define HOUSING_REACH 0.5

// Above the ground, of the middle of a padlock or a bar.
#define LOCK_HEIGHT 0.22

Colour thing_sprites_key_colour(int index) {
    static const Colour COLOURS[] = {
        {255, 214, 96}, {130, 204, 255}, {255, 130, 150}, {150, 240, 150}, {214, 160, 255},
    };
    return COLOURS[index % COUNT_OF(COLOURS)];
}

static const ThingStyle *style_of(ThingKind kind, const Thing *thing) {
    const ThingStyles styles = thing_styles(kind);
    return styles.count > 0 ? &styles.items[thing->style] : NULL;
}

static const ThingLook *look_of(ThingKind kind, const Thing *thing, const ThingState *now) {
    const ThingStyle *style = style_of(kind, thing);
    const ThingLook *styled = style ? &style->looks[now - THING_TYPES[kind].states] : NULL;
    return styled && styled->sprite ? styled : &now->look;
}

static ThingSprite sprite_of(ThingKind kind, const ThingLook *look, const Thing *thing, int index) {
    const ThingType *type = &THING_TYPES[kind];
    const Vec aside = {look->east / 1000.0, look->south / 1000.0};
    const Vec place = vec_add(vec_of(thing->position), aside);
    const Prop *support = thing->support;
    const double south = support ? real_max(place.y, real_of(support->position.y) + 0.01) : place.y;
    return (ThingSprite){.kind = kind,
                         .index = index,
                         .style = style_of(kind, thing),
                         .place = place,
                         .height = support ? support->kind->height / 1000.0 : 0,
                         .foot = {place.x, south},
                         .flame = look->flame / 1000.0,
                         .colour = type->is_tinted ? thing_sprites_key_colour(index) : COLOUR_WHITE,
                         .glows = look->glows,
                         .is_optional = thing->is_optional,
                         .is_goal = type->is_goal};
}

static void house(const Props *props, ThingSprite *fire) {
    enum { PROBES = 8 };
    for (int i = 0; i < PROBES && !fire->is_housed; i++) {
        const Vec probe = vec_add(fire->place, vec_polar(2 * PI * i / PROBES, HOUSING_REACH));
        const Prop *prop = props_at(props, vec_to_point(probe));
        if (!prop || prop->kind->is_own || strcmp(prop->kind->name, fire->style->housing) != 0) {
            continue;
        }
        const Vec outward = vec_polar(prop_sheet_turn(prop->facing) + PI / 2, 1);
        const Vec mouth = vec_along(vec_of(prop->position), outward, prop->kind->depth / 2000.0);
        // From behind, the fireplace would hide it.
        if (vec_distance(mouth, fire->place) < HOUSING_REACH && outward.y > -0.1) {
            fire->is_housed = true;
            fire->shift = vec_sub(vec_along(mouth, outward, -0.09), fire->place);
            fire->foot.y = real_max(fire->foot.y, real_of(prop->position.y) + 0.01);
        }
    }
}

// It stands in front of the whole of what it locks, so that it sorts after a door's leaves and
// posts.
static ThingSprite lock_of(const Thing *thing) {
    const Vec middle = vec_mix(vec_of(thing->a), vec_of(thing->b), 0.5);
    const double ahead = real_min(fabs(real_of(thing->a.y) - middle.y), 0.6) + 0.2;
    return (ThingSprite){.place = middle,
                         .height = LOCK_HEIGHT,
                         .foot = {middle.x, middle.y + ahead},
                         .colour = thing->key == NO_KEY ? COLOUR_WHITE
                                                        : thing_sprites_key_colour(thing->key),
                         .is_goal = true,
                         .is_lock = true};
}

static ThingSprite bar_of(const Thing *door, int index) {
    ThingSprite bar = lock_of(door);
    bar.index = index;
    bar.colour = COLOUR_WHITE;
    bar.is_bar = true;
    return bar;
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
            if (!camera_sees(camera, vec_of(thing->position), PLANT_REACH) ||
                (type->is_taken && !state_thing_lies(stage, state, kind, i))) {
                continue;
            }
            const ThingState *now = state_of_thing(stage, state, kind, i);
            const ThingLook *look = look_of(kind, thing, now);
            ThingSprite sprite = sprite_of(kind, look, thing, i);
            if (sprite.style && sprite.style->housing) {
                house(&stage->level->props, &sprite);
            }
            add(arena, things, table, look, sprite);
            if (kind == THING_DOOR && now == type->states && door_is_barred(stage, state, i)) {
                add(arena, things, table, &DOOR_BOARDS, bar_of(thing, i));
            } else if (thing->key != NO_KEY && !state_flag(stage, state, thing_flag(kind) + 1, i)) {
                add(arena, things, table, &type->lock, lock_of(thing));
            }
        }
    }
}

static Vec base_of(const Scene *scene, const ThingSprite *thing) {
    return camera_to_pixels(&scene->camera,
                            vec_sub(vec_add(thing->place, thing->shift), (Vec){0, thing->height}));
}

static Vec middle_of(const Scene *scene, const ThingSprite *thing) {
    return vec_sub(base_of(scene, thing), (Vec){0, 0.1 * scene->camera.scale});
}

Colour thing_sprites_loot_colour(bool is_optional) {
    return is_optional ? (Colour){214, 226, 255} : COLOUR_LOOT;
}

static double pulse_of(const Scene *scene) {
    return sin(scene_idle_clock(scene) * 2.5);
}

// Loot that a win needs has gold rays, and the rest a ring of silver beads.
static void list_marks(Scene *scene, const ThingSprite *thing, double opacity) {
    enum { MARKS = 10 };
    const double scale = scene->camera.scale;
    const Vec centre = middle_of(scene, thing);
    for (int i = 0; i < MARKS; i++) {
        const Vec way = vec_polar(2 * PI * i / MARKS, scale);
        const Vec inner = vec_along(centre, way, 0.37);
        const Vec outer = vec_along(centre, way, 0.54 + (i % 2 ? 0.04 : -0.04) * pulse_of(scene));
        const Capsule bead = {inner, inner, 0.034 * scale, 0.034 * scale};
        const Capsule ray = {inner, outer, 0.026 * scale, 0.005 * scale};
        const Capsule mark = thing->is_optional ? bead : ray;
        // The edge keeps it plain in lamplight and on snow.
        const double edge = 0.016 * scale;
        const Capsule edged = {mark.a, mark.b, mark.a_radius + edge, mark.b_radius + edge};
        draw_batch_capsule(&scene->list.above, edged, COLOUR_KEYLINE, 0.45 * opacity, 0);
        draw_batch_capsule(&scene->list.above, mark, thing_sprites_loot_colour(thing->is_optional),
                           opacity, 0);
    }
}

static void list_glow(Scene *scene, const ThingSprite *thing, double opacity) {
    DrawBatch *batch = &scene->list.above;
    const Vec centre = middle_of(scene, thing);
    const Vec hex = {scene->camera.scale, scene->camera.scale};
    if (thing->glows) {
        draw_batch_blot(batch, centre, vec_scale(hex, thing->is_optional ? 0.65 : 0.8),
                        thing_sprites_loot_colour(thing->is_optional),
                        (0.42 + 0.1 * pulse_of(scene)) * opacity);
    }
    // A shadow sets it apart from whatever else is on a table.
    if (thing->height > 0) {
        draw_batch_blot(batch, centre, vec_scale(hex, 0.4), COLOUR_KEYLINE, 0.75 * opacity);
    }
    if (thing->glows) {
        list_marks(scene, thing, opacity);
    }
}

void thing_sprites_list_glow(Scene *scene, const ThingSprite *thing) {
    if (thing->height == 0) {
        list_glow(scene, thing, 1);
    }
}

void thing_sprites_list_flame(const Scene *scene, DrawBatch *batch, const ThingSprite *thing,
                              Vec base, double strength) {
    if (thing->flame == 0) {
        return;
    }
    const double scale = scene->camera.scale;
    const double clock = scene_idle_clock(scene);
    const double flicker = 1 + 0.06 * sin(clock * 9 + 5 * thing->place.x) * sin(clock * 3.7);
    const Vec at = vec_sub(base, (Vec){0, thing->flame * scale});
    const ThingStyle *style = thing->style;
    const double halo = (style ? style->halo / 1000.0 : FLAME_HALO) * scale * flicker;
    if (style && style->fire > 0) {
        flame_list_fire(batch,
                        (Fire){at, style->fire / 1000.0 * scale, halo, clock + 5 * thing->place.x},
                        strength);
    } else {
        flame_list(batch, at, halo / FLAME_HALO, strength);
    }
}

// An iron bar runs from post to post, behind the boards.
static void list_bar(Scene *scene, const Thing *door, Shade shade) {
    static const Colour IRON = {150, 158, 178};
    DrawBatch *batch = &scene->list.above;
    const double scale = scene->camera.scale;
    const Vec raised = {0, -LOCK_HEIGHT * scale};
    const Vec a = vec_add(camera_to_pixels(&scene->camera, vec_of(door->a)), raised);
    const Vec b = vec_add(camera_to_pixels(&scene->camera, vec_of(door->b)), raised);
    const Capsule pieces[] = {{a, b, 0.04 * scale, 0.04 * scale},
                              {a, a, 0.065 * scale, 0.065 * scale},
                              {b, b, 0.065 * scale, 0.065 * scale}};
    for (const Capsule *piece = pieces; piece < pieces + COUNT_OF(pieces); piece++) {
        const double edged = piece->a_radius + 0.018 * scale;
        draw_batch_capsule(batch, (Capsule){piece->a, piece->b, edged, edged}, COLOUR_OUTLINE,
                           shade.opacity, 0);
        draw_batch_capsule(batch, *piece, colour_shade(IRON, shade), shade.opacity, 1);
    }
}

void thing_sprites_list_loose(Scene *scene, ThingKind kind, int index, Vec base, double opacity) {
    const Thing *thing = &scene->stage->things[kind][index];
    const ThingLook *look = look_of(kind, thing, THING_TYPES[kind].states);
    // Loot of no stated kind is a chest on the ground, but no belt holds one.
    const char *sprite = kind == THING_LOOT && thing->style == 0 ? "purse" : look->sprite;
    draw_batch_sprite(&scene->list.above,
                      sprite_table_find(&scene->scenery.art.sprite_table, sprite), 0, base,
                      (Shade){1, opacity, sprite_of(kind, look, thing, index).colour});
}

void thing_sprites_list(Scene *scene, const ThingSprite *thing, Shade shade) {
    shade.exposure = real_max(shade.exposure, thing->is_bar ? 0.9 : thing->is_goal ? 0.5 : 0);
    shade.tint = thing->is_lock ? thing->colour : colour_tint(shade.tint, thing->colour);
    const Vec base = base_of(scene, thing);
    if (thing->height > 0 && thing->is_goal && !thing->is_lock) {
        list_glow(scene, thing, shade.opacity);
    }
    const Shade gloomy = shade_in_gloom(shade, scene_sky(scene)->gloom);
    if (thing->is_bar) {
        list_bar(scene, &scene->stage->things[THING_DOOR][thing->index], gloomy);
    }
    const bool is_moving = thing->kind == THING_BELL && bells_list_moving(scene, thing, gloomy);
    if (!thing->is_housed && !is_moving) {
        draw_batch_sprite(&scene->list.above, thing->sprite, 0, base, gloomy);
    }
    thing_sprites_list_flame(scene, &scene->list.above, thing, base,
                             (0.5 + 0.5 * shade.exposure) * shade.opacity);
}
