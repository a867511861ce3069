#include "game/view/upright.h"

#include "game/view/figure.h"
#include "game/view/ground_plan.h"
#include "game/view/lighting.h"

// A window glows if a lamp indoors is within this many of its radii.
#define GLOW_REACH 2.0

// How far a plot reaches from its centre, east and south.
static Vec reach_of(Plot plot) {
    const Vec along = {fabs(plot.along.x), fabs(plot.along.y)};
    return plot.radius > 0
               ? plot.half
               : (Vec){vec_dot(along, plot.half), vec_dot((Vec){along.y, along.x}, plot.half)};
}

Extent upright_extent(const Scene *scene, const Upright *upright) {
    Vec reach = {0.22, 0.1};
    double height = 0.9;
    if (upright->kind == UPRIGHT_BLOCK) {
        height = BLOCK_TYPES[scene->blocks_in_view.items[upright->index].kind].top;
    } else if (upright->kind == UPRIGHT_PROP) {
        const Plot plot = ground_plan_plot(&scene->stage->level->props.list.items[upright->index]);
        reach = reach_of(plot);
        height = plot.height;
    } else if (upright->kind == UPRIGHT_THING) {
        const ThingSprite *thing = &scene->things_in_view.items[upright->index];
        const SpriteType *type = &scene->scenery.art.sprite_table.types[thing->sprite];
        height = thing->kind == THING_BELL ? type->height - type->foot
                                           : real_max(thing->flame + 0.1, 0.45) + thing->height;
    } else if (upright->kind == UPRIGHT_GUARD) {
        reach.x += scene->guards[upright->index].lowered;
    } else if (upright->kind == UPRIGHT_PLANT) {
        const SpriteType *type = &SPRITE_TYPES[upright->plant->sprite];
        reach.x = type->width / 2;
        height = type->height - type->foot;
    }
    return (Extent){vec_sub(upright->foot, (Vec){reach.x, reach.y + height}),
                    vec_add(upright->foot, reach)};
}

// From 0 to 1, how far something of this size on screen would hide a figure.
static double hides_actor(Vec foot, Vec size, const Actor *actor) {
    const double behind = foot.y - actor->position.y;
    if (behind <= actor->ahead || behind >= size.y) {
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

static void list_plant(Scene *scene, const Plant *plant, double opacity) {
    const SpriteType *type = &SPRITE_TYPES[plant->sprite];
    const Vec size = vec_scale((Vec){type->width, type->height - type->foot},
                               sprite_variant_size(plant->variant));
    if (!camera_sees(&scene->camera, (Vec){plant->position.x, plant->position.y - size.y / 2},
                     1.15)) {
        return;
    }
    Shade shade = lighting_on(scene, (Footprint){plant->position, 0.3, plant->depth});
    shade.opacity = opacity * opacity_of(scene, plant->position, size);
    if (plant->sprite == SPRITE_MASONRY) {
        list_masonry(scene, plant->position, shade);
    } else {
        shade.tint = colour_scale(shade.tint, plant->tint);
        list_sprite(scene, (int)plant->sprite, plant->variant, plant->position, shade);
    }
}

static void list_thing(Scene *scene, const ThingSprite *thing, double opacity) {
    Shade shade =
        lighting_on(scene, (Footprint){thing->is_lock ? thing->foot : thing->place, 0.25, 0.1});
    shade.opacity = opacity;
    thing_sprites_list(scene, thing, shade);
}

// A tall prop hides its own middle, so it is lit by whichever of its sides is lit best.
static Shade light_on_prop(const Scene *scene, const Prop *prop) {
    const Plot plot = ground_plan_plot(prop);
    const Vec axes[] = {plot.along, vec_right(plot.along)};
    const double halves[] = {plot.half.x, plot.half.y};
    Shade best = {0, 1, COLOUR_WHITE};
    for (int side = 0; side < 4; side++) {
        const double out = (side < 2 ? 1 : -1) * (halves[side % 2] + 0.02);
        const Vec middle = vec_along(plot.centre, axes[side % 2], out);
        const Shade shade = lighting_on(scene, (Footprint){middle, halves[1 - side % 2], 0});
        best.exposure = real_max(best.exposure, shade.exposure);
        best.tint = shade.tint.r > best.tint.r ? shade.tint : best.tint;
    }
    return best;
}

static void list_prop(Scene *scene, const Upright *upright, double opacity) {
    const Prop *prop = &scene->stage->level->props.list.items[upright->index];
    const Extent extent = upright_extent(scene, upright);
    const Vec size = {extent.max.x - extent.min.x, upright->foot.y - extent.min.y};
    Shade shade = light_on_prop(scene, prop);
    shade.opacity =
        opacity * (prop->kind->play == PROP_TALL ? opacity_of(scene, upright->foot, size) : 1);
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
static void list_actor(Scene *scene, const Actor *actor, Costume costume, double opacity) {
    Shade shade = lighting_on(scene, (Footprint){actor->position, 0.2, 0});
    const Shade on_ground = shade;
    shade.exposure = real_max(shade.exposure, 0.7);
    shade.opacity = actor->presence * opacity;
    shade.tint = colour_mix(COLOUR_WHITE, shade.tint, 0.5);
    const Figure figure = {actor, costume, camera_to_pixels(&scene->camera, actor->position),
                           scene->camera.scale, scene_idle_clock(scene)};
    figure_list(&scene->list.above, figure, shade);
    const TerrainType *terrain =
        level_terrain_at(scene->stage->level, vec_to_point(actor->position));
    if (actor->rise > 0) {
        return;
    }
    if (terrain->wet) {
        list_wake(scene, actor, figure.feet, on_ground);
    } else if (terrain->hides && actor->presence == 1) {
        list_sprite(scene, SPRITE_SEDGE, 2, vec_add(actor->position, (Vec){-0.12, 0.1}), on_ground);
        list_sprite(scene, SPRITE_REEDS, 2, vec_add(actor->position, (Vec){0.12, 0.13}), on_ground);
    }
}

// From 0 to 1, how brightly the lamps indoors light a window in the outer wall of a building.
static double glow_of(const Scene *scene, Block block) {
    const Rooms *rooms = &scene->stage->level->rooms;
    if (block.kind < BLOCK_SHELTERED || !block_is(block.kind, BLOCK_WINDOW) ||
        scene_shows_all(scene)) {
        return 0;
    }
    const Room *right = wall_blocks_shelter(rooms, block, 1);
    const Room *left = wall_blocks_shelter(rooms, block, -1);
    const Vec inside =
        vec_along(block.middle, vec_right(vec_unit(block.run)), right ? 0.15 : -0.15);
    double glow = 0;
    for (int i = 0; i < scene->lights_in_view.count && !right != !left; i++) {
        const Light *light = &scene->lights_in_view.items[i];
        const double strength =
            real_ease(GLOW_REACH, 0.8,
                      vec_distance(inside, vec_of(light->position)) / real_of(light->radius));
        if (strength > glow &&
            rooms_at(rooms, light->position) == rooms_at(rooms, vec_to_point(inside))) {
            glow = strength;
        }
    }
    return glow;
}

static void list_wall_block(Scene *scene, Block block) {
    static const Colour LAMPLIT = {510, 330, 110};
    const double glow = glow_of(scene, block);
    Shade shade = lighting_on(scene, (Footprint){block.middle, 0.24, 0.14});
    shade.opacity = opacity_of(scene, block.middle, wall_blocks_cover(block));
    shade.exposure = real_max(shade.exposure, glow);
    shade.tint = colour_mix(shade.tint, LAMPLIT, glow);
    list_block(scene, block, shade);
}

void upright_list_glow(Scene *scene, Block block) {
    static const Colour HALO = {255, 196, 96};
    const double radius = 0.42 * scene->camera.scale;
    const double glow = glow_of(scene, block);
    if (glow > 0) {
        const Vec middle = camera_to_pixels(&scene->camera, vec_sub(block.middle, (Vec){0, 0.26}));
        draw_batch_blot(&scene->list.above, middle, (Vec){radius, radius}, HALO, 0.2 * glow);
    }
}

void upright_list(Scene *scene, const Upright *upright, double opacity) {
    switch (upright->kind) {
    case UPRIGHT_BLOCK:
        list_wall_block(scene, scene->blocks_in_view.items[upright->index]);
        break;
    case UPRIGHT_PROP:
        list_prop(scene, upright, opacity);
        break;
    case UPRIGHT_THING:
        list_thing(scene, &scene->things_in_view.items[upright->index], opacity);
        break;
    case UPRIGHT_GUARD:
        list_actor(scene, &scene->guards[upright->index], scene_costume(scene, upright->index),
                   opacity);
        break;
    case UPRIGHT_PLAYER:
        list_actor(scene, &scene->player, COSTUME_THIEF, opacity);
        break;
    case UPRIGHT_PLANT:
        list_plant(scene, upright->plant, opacity);
        break;
    }
}
