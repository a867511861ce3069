#include "game/view/uprights.h"

#include "engine/terrain/chunks.h"
#include "game/view/figure.h"
#include "game/view/flame.h"
#include "game/view/lighting.h"

static void add(Scene *scene, Upright upright) {
    if (camera_sees(&scene->camera, upright.foot, PLANT_REACH)) {
        ARRAY_PUSH(scene->arena, &scene->uprights, upright);
    }
}

static int compare_uprights(const void *left, const void *right) {
    const Upright *a = left;
    const Upright *b = right;
    if (a->foot.y != b->foot.y) {
        return COMPARE(a->foot.y, b->foot.y);
    }
    if (a->foot.x != b->foot.x) {
        return COMPARE(a->foot.x, b->foot.x);
    }
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->index, b->index);
}

static void gather(Scene *scene) {
    // A post goes in front of a wall that runs into it, and a wall in front of a low one under it.
    const Camera *camera = &scene->camera;
    scene->blocks_in_view.count = scene->uprights.count = 0;
    wall_blocks_gather(scene->arena, &scene->blocks_in_view, scene_wall_blocks(scene),
                       camera->centre, camera_reach(camera) + 1);
    for (int i = 0; i < scene->blocks_in_view.count; i++) {
        const Block *block = &scene->blocks_in_view.items[i];
        const Vec ahead = {0, 0.01 * (block_is(block->kind, BLOCK_DOORPOST) -
                                      block_is(block->kind, BLOCK_LOW_WALL))};
        add(scene, (Upright){vec_add(block->middle, ahead), UPRIGHT_BLOCK, i});
    }
    const Props *props = &scene->stage->level->props;
    for (int i = 0; i < props->list.count; i++) {
        if (props->list.items[i].kind->play != PROP_FLAT) {
            add(scene, (Upright){vec_of(props->list.items[i].position), UPRIGHT_PROP, i});
        }
    }
    for (int i = 0; i < scene->things_in_view.count; i++) {
        add(scene, (Upright){scene->things_in_view.items[i].foot, UPRIGHT_THING, i});
    }
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const int guard = scene->guards_in_view.items[i];
        add(scene, (Upright){scene->guards[guard].position, UPRIGHT_GUARD, guard});
    }
    add(scene, (Upright){scene->player.position, UPRIGHT_PLAYER, 0});
    array_sort_in_place(scene->uprights.items, scene->uprights.count, sizeof(Upright),
                        compare_uprights);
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

static void list_sprite(Scene *scene, int sprite, int variant, Vec foot, Shade shade) {
    draw_batch_sprite(&scene->list.above, sprite, variant, camera_to_pixels(&scene->camera, foot),
                      shade_in_gloom(shade, scene_sky(scene)->gloom));
}

static void list_block(Scene *scene, Block block, Shade shade) {
    draw_batch_block(&scene->list.above, block, camera_to_pixels(&scene->camera, block.middle),
                     shade_in_gloom(shade, scene_sky(scene)->gloom));
}

// It fills its cell, so any of its faces may be in view while its middle is not.
static void list_masonry(Scene *scene, Vec centre, Shade shade) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Vec face = vec_add(centre, vec_polar(side * PI / 3, 0.5));
        shade.exposure =
            real_max(shade.exposure, lighting_exposure(scene, (Footprint){face, 0.15, 0.1}));
    }
    list_sprite(scene, SPRITE_MASONRY, 0, centre, shade);
    Block coping[MOST_COPING];
    const int count =
        wall_blocks_coping(&scene->stage->level->map, hex_at(vec_to_point(centre)), coping);
    for (int i = 0; i < count; i++) {
        list_block(scene, coping[i], shade);
    }
}

static void list_plant(Scene *scene, const Plant *plant) {
    const SpriteType *type = &SPRITE_TYPES[plant->sprite];
    const Vec size = vec_scale((Vec){type->width, type->height - type->foot},
                               sprite_variant_size(plant->variant));
    if (!camera_sees(&scene->camera, (Vec){plant->position.x, plant->position.y - size.y / 2},
                     1.15)) {
        return;
    }
    Shade shade = lighting_on(scene, (Footprint){plant->position, 0.3, plant->depth});
    shade.opacity = opacity_of(scene, plant->position, size);
    if (plant->sprite == SPRITE_MASONRY) {
        list_masonry(scene, plant->position, shade);
    } else {
        shade.tint = colour_scale(shade.tint, plant->tint);
        list_sprite(scene, (int)plant->sprite, plant->variant, plant->position, shade);
    }
}

static void list_thing(Scene *scene, const ThingSprite *thing) {
    const Shade shade = lighting_on(scene, (Footprint){thing->foot, 0.25, 0.1});
    thing_sprites_list(scene, thing, shade);
}

static void list_prop(Scene *scene, const Prop *prop) {
    const Vec foot = vec_of(prop->position);
    const Vec size = {prop->kind->width / 1000.0, prop->kind->height / 1000.0};
    Shade shade = lighting_on(scene, (Footprint){foot, size.x / 2, size.x / 2});
    shade.opacity = opacity_of(scene, foot, size);
    props_list_upright(scene, prop, shade_in_gloom(shade, scene_sky(scene)->gloom));
}

static void list_wake(Scene *scene, const Actor *actor, Vec feet, Shade shade) {
    static const Colour WATER = {44, 104, 140};
    static const Colour FOAM = {200, 228, 240};
    const double scale = scene->camera.scale;
    const double phase = fmod(actor->distance + 0.3 * scene_idle_clock(scene), 0.5) * 2;
    draw_batch_blot(&scene->list.above, feet, (Vec){0.3 * scale, 0.19 * scale},
                    colour_shade(WATER, shade), actor->presence);
    draw_batch_ring(&scene->list.above, feet, (0.16 + 0.2 * phase) * scale, 0.02 * scale,
                    colour_shade(FOAM, shade), 0.8 * (1 - phase) * actor->presence);
}

// Tall grass and water close over the feet of whoever stands in them.
static void list_actor(Scene *scene, const Actor *actor, Costume costume) {
    Shade shade = lighting_on(scene, (Footprint){actor->position, 0.2, 0});
    const Shade on_ground = shade;
    shade.exposure = real_max(shade.exposure, 0.7);
    shade.opacity = actor->presence;
    shade.tint = colour_mix(COLOUR_WHITE, shade.tint, 0.5);
    const Figure figure = {actor, costume, camera_to_pixels(&scene->camera, actor->position),
                           scene->camera.scale, scene_idle_clock(scene)};
    figure_list(&scene->list.above, figure, shade);
    const TerrainType *terrain =
        level_terrain_at(scene->stage->level, vec_to_point(actor->position));
    if (terrain->wet) {
        list_wake(scene, actor, figure.feet, on_ground);
    } else if (terrain->hides && actor->presence == 1) {
        list_sprite(scene, SPRITE_SEDGE, 2, vec_add(actor->position, (Vec){-0.12, 0.1}), on_ground);
        list_sprite(scene, SPRITE_REEDS, 2, vec_add(actor->position, (Vec){0.12, 0.13}), on_ground);
    }
}

static void list_wall_block(Scene *scene, Block block) {
    Shade shade = lighting_on(scene, (Footprint){block.middle, 0.24, 0.14});
    shade.opacity = opacity_of(scene, block.middle, wall_blocks_cover(block));
    list_block(scene, block, shade);
}

static void list_upright(Scene *scene, const Upright *upright) {
    switch (upright->kind) {
    case UPRIGHT_BLOCK:
        list_wall_block(scene, scene->blocks_in_view.items[upright->index]);
        break;
    case UPRIGHT_PROP:
        list_prop(scene, &scene->stage->level->props.list.items[upright->index]);
        break;
    case UPRIGHT_THING:
        list_thing(scene, &scene->things_in_view.items[upright->index]);
        break;
    case UPRIGHT_GUARD:
        list_actor(scene, &scene->guards[upright->index], scene_costume(scene, upright->index));
        break;
    case UPRIGHT_PLAYER:
        list_actor(scene, &scene->player, COSTUME_THIEF);
        break;
    }
}

void uprights_list_low_plants(Scene *scene) {
    props_list_flat(scene);
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_LOW);
    for (const Plant *plant; (plant = plants_next(&cursor));) {
        if (camera_sees(&scene->camera, plant->position, 0.5)) {
            draw_batch_sprite(&scene->list.flat, (int)plant->sprite, plant->variant,
                              camera_to_pixels(&scene->camera, plant->position),
                              (Shade){1, 1, colour_scale(COLOUR_WHITE, plant->tint)});
        }
    }
}

// A flame shows through the dark as a lamp's does, so that a pool of light has a source to watch.
static void list_hidden_lanterns(Scene *scene) {
    for (int i = 0; i < scene->lights_in_view.count; i++) {
        const int guard = scene->lights_in_view.items[i].bearer;
        if (guard != NO_GUARD && scene->guards[guard].presence < 1) {
            const Actor *actor = &scene->guards[guard];
            const Figure figure = {actor, scene_costume(scene, guard),
                                   camera_to_pixels(&scene->camera, actor->position),
                                   scene->camera.scale, scene_idle_clock(scene)};
            flame_list(&scene->list.above, figure_flame(figure), figure.scale,
                       0.5 * (1 - actor->presence));
        }
    }
}

void uprights_list(Scene *scene) {
    gather(scene);
    const Upright *upright = scene->uprights.items;
    const Upright *end = upright + scene->uprights.count;
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_UPRIGHT);
    for (const Plant *plant = plants_next(&cursor); plant || upright < end;) {
        if (plant && (upright == end || plant->position.y <= upright->foot.y)) {
            list_plant(scene, plant);
            plant = plants_next(&cursor);
        } else {
            list_upright(scene, upright++);
        }
    }
    list_hidden_lanterns(scene);
}

void uprights_list_figures(Scene *scene) {
    for (int i = 0; i < scene->uprights.count; i++) {
        const Upright *upright = &scene->uprights.items[i];
        if (upright->kind == UPRIGHT_GUARD || upright->kind == UPRIGHT_PLAYER) {
            list_upright(scene, upright);
        }
    }
}
