#include "game/view/uprights.h"

#include "engine/terrain/chunks.h"
#include "game/view/figure.h"
#include "game/view/flame.h"
#include "game/view/ground_plan.h"
#include "game/view/lighting.h"
#include "game/view/rooftops.h"
#include "game/view/upright_order.h"

// A figure shows this strongly through a roof.
#define THROUGH_ROOF 0.8

// Something indoors is shown whole once its exposure is past this.
#define WELL_SEEN 0.6

// A window glows if a lamp indoors is within this many of its radii.
#define GLOW_REACH 2.0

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

static void list_window_glows(Scene *scene) {
    static const Colour HALO = {255, 196, 96};
    const double radius = 0.42 * scene->camera.scale;
    for (int i = 0; i < scene->blocks_in_view.count; i++) {
        const Block block = scene->blocks_in_view.items[i];
        const double glow = glow_of(scene, block);
        if (glow > 0) {
            draw_batch_blot(&scene->list.above,
                            camera_to_pixels(&scene->camera, vec_sub(block.middle, (Vec){0, 0.26})),
                            (Vec){radius, radius}, HALO, 0.2 * glow);
        }
    }
}

static void list_upright(Scene *scene, const Upright *upright, double opacity) {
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

static bool is_figure(const Upright *upright) {
    return upright->kind == UPRIGHT_GUARD || upright->kind == UPRIGHT_PLAYER;
}

static const Room *shelter_at(const Scene *scene, Vec foot, double south) {
    return ground_plan_shelter(&scene->stage->level->rooms, (Vec){foot.x, foot.y + south});
}

// Whether the roof must give way to show the whole of something indoors.
static bool must_show(const Scene *scene, const Upright *upright, const Room *shelter) {
    if (is_figure(upright)) {
        return true;
    }
    if (!roofs_are_open(scene, shelter)) {
        return false;
    }
    if (upright->kind == UPRIGHT_PROP) {
        return light_on_prop(scene, &scene->stage->level->props.list.items[upright->index])
                   .exposure > WELL_SEEN;
    }
    return !scene->things_in_view.items[upright->index].is_lock &&
           lighting_exposure(scene, (Footprint){upright->foot, 0.2, 0}) > WELL_SEEN;
}

static void melt_round_uprights(Scene *scene) {
    for (int i = 0; i < scene->uprights.count; i++) {
        const Upright *upright = &scene->uprights.items[i];
        const Room *shelter =
            upright->kind == UPRIGHT_BLOCK ? NULL : shelter_at(scene, upright->foot, 0);
        if (shelter && must_show(scene, upright, shelter)) {
            roofs_show(scene, shelter, upright_extent(scene, upright));
        }
    }
    roofs_settle(scene);
}

// Roofs are all drawn at once, so whatever stands in front of one must wait until then, and so must
// whatever stands in front of that. For each column of the picture, this is how far south those
// reach.
enum { COLUMNS = 128 };

typedef struct Frontage {
    double south[COLUMNS];
} Frontage;

// Both ends are included.
typedef struct Columns {
    int first, last;
} Columns;

static Columns columns_of(const Camera *camera, Extent extent) {
    const double to_column = (double)COLUMNS / camera->width;
    return (Columns){
        int_max(real_floor(camera_to_pixels(camera, extent.min).x * to_column), 0),
        int_min(real_floor(camera_to_pixels(camera, extent.max).x * to_column), COLUMNS - 1)};
}

// Uprights must come from back to front.
static void list_among_roofs(Scene *scene, const Upright *upright, Frontage *frontage) {
    const Extent extent = upright_extent(scene, upright);
    const bool is_block = upright->kind == UPRIGHT_BLOCK;
    const bool holds_roof =
        is_block && scene->blocks_in_view.items[upright->index].kind >= BLOCK_SHELTERED;
    const Room *shelter = is_block ? NULL : shelter_at(scene, upright->foot, 0);
    if (shelter) {
        const double opacity = is_figure(upright) ? 1 : roofs_reveal(scene, shelter, extent);
        if (opacity > 0) {
            list_upright(scene, upright, opacity);
        }
        return;
    }
    const Columns columns = columns_of(&scene->camera, extent);
    bool waits = !holds_roof && shelter_at(scene, upright->foot, -0.6);
    for (int i = columns.first; i <= columns.last && !holds_roof; i++) {
        waits = waits || extent.min.y < frontage->south[i];
    }
    waits =
        waits && !shelter_at(scene, upright->foot, 0.35) && !shelter_at(scene, upright->foot, 0.7);
    for (int i = columns.first; i <= columns.last && (waits || holds_roof); i++) {
        frontage->south[i] = real_max(frontage->south[i], upright->foot.y);
    }
    if (waits) {
        ARRAY_PUSH(scene->arena, &scene->before_roofs, *upright);
    } else {
        list_upright(scene, upright, 1);
    }
}

static bool is_before_roofs(const Scene *scene, const Upright *figure) {
    for (int i = 0; i < scene->before_roofs.count; i++) {
        if (scene->before_roofs.items[i].kind == figure->kind &&
            scene->before_roofs.items[i].index == figure->index) {
            return true;
        }
    }
    return false;
}

static void list_figures_through_roofs(Scene *scene) {
    static const Vec PARTS[] = {{0, 0}, {0, -0.4}, {0, -0.8}, {-0.2, -0.4}, {0.2, -0.4}};
    for (int i = 0; i < scene->uprights.count; i++) {
        const Upright *upright = &scene->uprights.items[i];
        double cover = 0;
        for (int part = 0; part < COUNT_OF(PARTS) && is_figure(upright); part++) {
            const Vec pixel = camera_to_pixels(&scene->camera, vec_add(upright->foot, PARTS[part]));
            cover = real_max(cover, roofs_cover(&scene->roofs, pixel));
        }
        if (cover > 0 && !is_before_roofs(scene, upright)) {
            list_upright(scene, upright, THROUGH_ROOF * cover);
        }
    }
}

static void list_roofs_and_after(Scene *scene, int mark_count) {
    roofs_list(scene);
    list_window_glows(scene);
    rooftops_list_life(scene);
    rooftops_list_marks(scene, mark_count);
    list_figures_through_roofs(scene);
    for (int i = 0; i < scene->before_roofs.count; i++) {
        list_upright(scene, &scene->before_roofs.items[i], 1);
    }
}

void uprights_list(Scene *scene) {
    const int mark_count = scene->list.above.items.count;
    upright_order_gather(scene);
    const bool has_roofs = roofs_begin(scene);
    if (has_roofs) {
        melt_round_uprights(scene);
    }
    Frontage frontage;
    for (int i = 0; i < COLUMNS; i++) {
        frontage.south[i] = -INFINITY;
    }
    scene->before_roofs.count = 0;
    const Upright *upright = scene->uprights.items;
    const Upright *end = upright + scene->uprights.count;
    PlantCursor cursor = chunks_plants(baker_chunks(scene->baker), PLANT_LAYER_UPRIGHT);
    for (const Plant *plant = plants_next(&cursor); plant || upright < end;) {
        Upright next;
        if (plant && (upright == end || plant->position.y <= upright->depth)) {
            next = (Upright){plant->position, UPRIGHT_PLANT, .plant = plant};
            plant = plants_next(&cursor);
        } else {
            next = *upright++;
        }
        if (has_roofs) {
            list_among_roofs(scene, &next, &frontage);
        } else {
            list_upright(scene, &next, 1);
        }
    }
    list_hidden_lanterns(scene);
    if (has_roofs) {
        list_roofs_and_after(scene, mark_count);
    }
}

void uprights_list_figures(Scene *scene) {
    for (int i = 0; i < scene->uprights.count; i++) {
        if (is_figure(&scene->uprights.items[i])) {
            list_upright(scene, &scene->uprights.items[i], 1);
        }
    }
}
