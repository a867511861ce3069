#include "game/view/props.h"

#include "engine/terrain/chunks.h"
#include "game/view/figure.h"
#include "game/view/flame.h"
#include "game/view/light.h"
#include "game/view/thing_sprites.h"

// Lists start with room for this many, so that a usual frame allocates nothing.
enum { USUAL_PROPS = 2048 };

typedef enum PropKind { PROP_BLOCK, PROP_THING, PROP_GUARD, PROP_PLAYER } PropKind;

// Anything but a plant. Those come from the chunks already sorted.
typedef struct Prop {
    Vec foot;
    PropKind kind;
    int index; // in the list of its kind
} Prop;

struct Props {
    BlockList blocks;
    ThingSpriteList things;
    ARRAY(Prop) sorted;
};

Props *props_new(Arena *arena) {
    Props *props = ARENA_NEW(arena, Props, 1);
    ARRAY_RESERVE(arena, &props->blocks, USUAL_PROPS);
    ARRAY_RESERVE(arena, &props->things, USUAL_PROPS);
    ARRAY_RESERVE(arena, &props->sorted, USUAL_PROPS);
    return props;
}

static void add(const Scene *scene, Prop prop) {
    if (camera_sees(&scene->camera, prop.foot, PLANT_REACH)) {
        ARRAY_PUSH(scene->arena, &scene->props->sorted, prop);
    }
}

static int compare_props(const void *left, const void *right) {
    const Prop *a = left;
    const Prop *b = right;
    if (a->foot.y != b->foot.y) {
        return COMPARE(a->foot.y, b->foot.y);
    }
    if (a->foot.x != b->foot.x) {
        return COMPARE(a->foot.x, b->foot.x);
    }
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->index, b->index);
}

static void gather(const Scene *scene) {
    // A post goes in front of a wall that runs into it, and a wall in front of a low one under it.
    static const double AHEAD[BLOCK_KIND_COUNT] = {
        [BLOCK_DOORPOST] = 0.01, [BLOCK_LOW_WALL] = -0.01};
    const Camera *camera = &scene->camera;
    Props *props = scene->props;
    props->blocks.count = props->sorted.count = 0;
    wall_blocks_gather(scene->arena, &props->blocks, scene_wall_blocks(scene), camera->centre,
                       camera_reach(camera) + 1);
    thing_sprites_gather(scene->arena, &props->things, &scene->scenery.art.sprite_table,
                         scene->stage, scene->state, camera);
    for (int i = 0; i < props->blocks.count; i++) {
        const Block *block = &props->blocks.items[i];
        const Vec ahead = {0, AHEAD[block->kind]};
        add(scene, (Prop){vec_add(block->middle, ahead), PROP_BLOCK, i});
    }
    for (int i = 0; i < props->things.count; i++) {
        add(scene, (Prop){props->things.items[i].foot, PROP_THING, i});
    }
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const int guard = scene->guards_in_view.items[i];
        add(scene, (Prop){scene->guards[guard].position, PROP_GUARD, guard});
    }
    add(scene, (Prop){scene->player.position, PROP_PLAYER, 0});
    array_sort_in_place(props->sorted.items, props->sorted.count, sizeof(Prop), compare_props);
}

// From 0 to 1, how far something of this size on screen would hide a figure.
static double hides_actor(Vec foot, Vec size, const Actor *actor) {
    const double behind = foot.y - actor->position.y;
    if (behind <= 0 || behind >= size.y) {
        return 0;
    }
    return actor->presence * real_ease(0.05, 0.18, behind) *
           real_ease(size.y, size.y * 0.7, behind) *
           real_ease(size.x / 2 + 0.15, size.x / 2 - 0.15, fabs(foot.x - actor->position.x));
}

// Whatever stands in front of a figure turns translucent.
static double opacity_of(const Scene *scene, Vec foot, Vec size) {
    double hiding = hides_actor(foot, size, &scene->player);
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        hiding = real_max(hiding,
                          hides_actor(foot, size, &scene->guards[scene->guards_in_view.items[i]]));
    }
    return 1 - 0.6 * hiding;
}

static void paint_sprite(const Scene *scene, int sprite, int variant, Vec foot, Shade shade) {
    atlas_draw(scene->buffers.atlas, &scene->brush.image, sprite, variant,
               camera_to_pixels(&scene->camera, foot),
               shade_in_gloom(shade, scene_sky(scene)->gloom));
}

static void paint_block(const Scene *scene, Block block, Shade shade) {
    block_draw(scene->buffers.blocks, &scene->brush.image, block,
               camera_to_pixels(&scene->camera, block.middle),
               shade_in_gloom(shade, scene_sky(scene)->gloom));
}

// It fills its cell, so any of its faces may be in view while its middle is not.
static void paint_masonry(const Scene *scene, Vec centre, Shade shade) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Vec face = vec_add(centre, vec_polar(side * PI / 3, 0.5));
        shade.exposure =
            real_max(shade.exposure, light_exposure(scene, (Footprint){face, 0.15, 0.1}));
    }
    paint_sprite(scene, SPRITE_MASONRY, 0, centre, shade);
    Block coping[MOST_COPING];
    const int count =
        wall_blocks_coping(&scene->stage->level->map, hex_at(vec_to_point(centre)), coping);
    for (int i = 0; i < count; i++) {
        paint_block(scene, coping[i], shade);
    }
}

static void paint_plant(const Scene *scene, const Plant *plant) {
    const SpriteType *type = &SPRITE_TYPES[plant->sprite];
    const Vec size = vec_scale((Vec){type->width, type->height - type->foot},
                               sprite_variant_size(plant->variant));
    if (!camera_sees(&scene->camera, (Vec){plant->position.x, plant->position.y - size.y / 2},
                     1.15)) {
        return;
    }
    Shade shade = light_on(scene, (Footprint){plant->position, 0.3, plant->depth});
    shade.opacity = opacity_of(scene, plant->position, size);
    if (plant->sprite == SPRITE_MASONRY) {
        paint_masonry(scene, plant->position, shade);
    } else {
        shade.tint = colour_scale(shade.tint, plant->tint);
        paint_sprite(scene, plant->sprite, plant->variant, plant->position, shade);
    }
}

static void paint_thing(const Scene *scene, const ThingSprite *thing) {
    Shade shade = light_on(scene, (Footprint){thing->foot, 0.25, 0.1});
    shade.exposure = real_max(shade.exposure, thing->is_goal ? 0.5 : 0);
    shade.tint = thing->lift > 0 ? thing->colour : colour_tint(shade.tint, thing->colour);
    paint_sprite(scene, thing->sprite, 0, vec_sub(thing->foot, (Vec){0, thing->lift}), shade);
    if (thing->flame > 0) {
        const double clock = scene_idle_clock(scene);
        const double flicker = 1 + 0.06 * sin(clock * 9 + 5 * thing->foot.x) * sin(clock * 3.7);
        const Vec flame = vec_sub(thing->foot, (Vec){0, thing->flame});
        flame_paint(&scene->brush.image, camera_to_pixels(&scene->camera, flame),
                    scene->camera.scale * flicker, 0.5 + 0.5 * shade.exposure);
    }
}

static void paint_wake(const Scene *scene, const Actor *actor, Vec feet, Shade shade) {
    static const Colour WATER = {44, 104, 140};
    static const Colour FOAM = {200, 228, 240};
    const double scale = scene->camera.scale;
    const double phase = fmod(actor->distance + 0.3 * scene_idle_clock(scene), 0.5) * 2;
    paint_blot(&scene->brush.image, feet, (Vec){0.3 * scale, 0.19 * scale},
               colour_shade(WATER, shade), actor->presence);
    paint_ring(&scene->brush.image, feet, (0.16 + 0.2 * phase) * scale, 0.02 * scale,
               colour_shade(FOAM, shade), 0.8 * (1 - phase) * actor->presence);
}

// Tall grass and water close over the feet of whoever stands in them.
static void paint_actor(const Scene *scene, const Actor *actor, Costume costume) {
    Shade shade = light_on(scene, (Footprint){actor->position, 0.2, 0});
    const Shade on_ground = shade;
    shade.exposure = real_max(shade.exposure, 0.7);
    shade.opacity = actor->presence;
    shade.tint = colour_mix(COLOUR_WHITE, shade.tint, 0.5);
    const FigurePlace stand = {&scene->brush.image,
                               camera_to_pixels(&scene->camera, actor->position),
                               scene->camera.scale, scene_idle_clock(scene)};
    figure_paint(stand, actor, costume, shade);
    const TerrainType *terrain =
        map_terrain(&scene->stage->level->map, hex_at(vec_to_point(actor->position)));
    if (terrain->wet) {
        paint_wake(scene, actor, stand.feet, on_ground);
    } else if (terrain->hides && actor->presence == 1) {
        paint_sprite(scene, SPRITE_SEDGE, 2, vec_add(actor->position, (Vec){-0.12, 0.1}),
                     on_ground);
        paint_sprite(scene, SPRITE_REEDS, 2, vec_add(actor->position, (Vec){0.12, 0.13}),
                     on_ground);
    }
}

static void paint_wall_block(const Scene *scene, Block block) {
    Shade shade = light_on(scene, (Footprint){block.middle, 0.24, 0.14});
    shade.opacity = opacity_of(scene, block.middle, wall_blocks_cover(block));
    paint_block(scene, block, shade);
}

static void paint_prop(const Scene *scene, const Prop *prop) {
    switch (prop->kind) {
    case PROP_BLOCK:
        paint_wall_block(scene, scene->props->blocks.items[prop->index]);
        break;
    case PROP_THING:
        paint_thing(scene, &scene->props->things.items[prop->index]);
        break;
    case PROP_GUARD:
        paint_actor(scene, &scene->guards[prop->index], COSTUME_GUARD);
        break;
    case PROP_PLAYER:
        paint_actor(scene, &scene->player, COSTUME_THIEF);
        break;
    }
}

void props_paint_low(const Scene *scene) {
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_LOW);
    for (const Plant *plant; (plant = plants_next(&cursor));) {
        if (camera_sees(&scene->camera, plant->position, 0.5)) {
            paint_sprite(scene, plant->sprite, plant->variant, plant->position,
                         (Shade){1, 1, colour_scale(COLOUR_WHITE, plant->tint)});
        }
    }
}

void props_paint_upright(const Scene *scene) {
    gather(scene);
    const Prop *prop = scene->props->sorted.items;
    const Prop *end = prop + scene->props->sorted.count;
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_UPRIGHT);
    for (const Plant *plant = plants_next(&cursor); plant || prop < end;) {
        if (plant && (prop == end || plant->position.y <= prop->foot.y)) {
            paint_plant(scene, plant);
            plant = plants_next(&cursor);
        } else {
            paint_prop(scene, prop++);
        }
    }
}

void props_paint_figures(const Scene *scene) {
    for (int i = 0; i < scene->props->sorted.count; i++) {
        const Prop *prop = &scene->props->sorted.items[i];
        if (prop->kind == PROP_GUARD || prop->kind == PROP_PLAYER) {
            paint_prop(scene, prop);
        }
    }
}
