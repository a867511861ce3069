#include "game/view/props.h"

#include "engine/terrain/foreground.h"
#include "game/view/figure.h"
#include "game/view/light.h"
#include "game/view/stonework.h"

typedef enum PropKind {
    PROP_PLANT,
    PROP_BLOCK,
    PROP_TREASURE,
    PROP_LAMP,
    PROP_GUARD,
    PROP_PLAYER
} PropKind;

typedef struct Prop {
    PropKind kind;
    Vec foot;
    union {
        Plant plant;
        Block block;
        SpriteId treasure;
        int index; // of the lamp or guard
    };
} Prop;

struct Props {
    Arena *arena;
    ARRAY(Prop) list;
};

Props *props_new(Arena *arena) {
    Props *props = ARENA_NEW(arena, Props, 1);
    props->arena = arena;
    ARRAY_RESERVE(arena, &props->list, 4096);
    return props;
}

static void add(const Scene *scene, Prop prop) {
    if (camera_sees(&scene->camera, prop.foot, PLANT_REACH)) {
        ARRAY_PUSH(scene->props->arena, &scene->props->list, prop);
    }
}

static void gather_plants(const Scene *scene) {
    const Camera *camera = &scene->camera;
    const Vec far_corner = camera_to_world(camera, (Vec){camera->width, camera->height});
    const CellRange cells =
        land_cells_in(vec_sub(camera_to_world(camera, (Vec){0, 0}), (Vec){1, 1}),
                      vec_add(far_corner, (Vec){1, PLANT_REACH}));
    for (int row = cells.first.row; row <= cells.last.row; row++) {
        for (int col = cells.first.col; col <= cells.last.col; col++) {
            Plant plants[MOST_PLANTS];
            const int count = foreground_plants(&scene->canvas.land, (Cell){col, row}, plants);
            for (int i = 0; i < count && plants[i].upright; i++) {
                add(scene, (Prop){PROP_PLANT, plants[i].position, .plant = plants[i]});
            }
        }
    }
}

static void gather_row(const Scene *scene, BlockKind kind, Vec a, Vec b) {
    const Camera *camera = &scene->camera;
    const double view = (double)(camera->width + camera->height) / camera->scale;
    if (vec_distance(a, b) < 0.01 || vec_segment_distance(camera->centre, a, b) > view) {
        return;
    }
    const Vec overhang = vec_scale(vec_unit(vec_sub(b, a)), stonework_overhang(kind));
    a = vec_sub(a, overhang);
    b = vec_add(b, overhang);
    const int count = (int)ceil(vec_distance(a, b) / stonework_block_length(kind));
    const int nearest = (int)(vec_project(camera->centre, a, b) * count);
    const int in_view = (int)(view / stonework_block_length(kind));
    for (int i = int_max(nearest - in_view, 0); i < int_min(nearest + in_view, count); i++) {
        const Block block = {kind, vec_mix(a, b, (double)i / count),
                             vec_mix(a, b, (i + 1.0) / count)};
        add(scene, (Prop){PROP_BLOCK, vec_mix(block.a, block.b, 0.5), .block = block});
    }
}

// A door's two leaves fold back against its posts.
static void gather_door(const Scene *scene, const Door *door, double swing) {
    const Vec ends[] = {vec_of(door->a), vec_of(door->b)};
    for (int i = 0; i < 2; i++) {
        const Vec post = vec_scale(vec_unit(vec_sub(ends[1 - i], ends[i])), 0.09);
        gather_row(scene, BLOCK_DOORPOST, vec_sub(ends[i], post), vec_add(ends[i], post));
        gather_row(scene, door->key == NO_KEY ? BLOCK_DOOR : BLOCK_LOCKED_DOOR, ends[i],
                   vec_mix(ends[i], ends[1 - i], 0.5 - 0.34 * swing));
    }
}

static void gather_stonework(const Scene *scene) {
    static const BlockKind KINDS[] = {
        [WALL_FULL] = BLOCK_WALL, [WALL_LOW] = BLOCK_LOW_WALL, [WALL_WINDOW] = BLOCK_WINDOW};
    const Level *level = scene->stage->level;
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        gather_row(scene, KINDS[wall->kind], vec_of(wall->a), vec_of(wall->b));
    }
    for (int i = 0; i < level->doors.count; i++) {
        gather_door(scene, &level->doors.items[i], scene->door_swings[i]);
    }
}

static void gather_things(const Scene *scene) {
    const Stage *stage = scene->stage;
    const Level *level = stage->level;
    for (int i = 0; i < level->loot.count; i++) {
        if (!state_flag(stage, scene->state, FLAG_LOOT_TAKEN, i)) {
            add(scene, (Prop){PROP_TREASURE, vec_of(hex_centre(level->loot.items[i])),
                              .treasure = SPRITE_LOOT});
        }
    }
    for (int i = 0; i < level->keys.count; i++) {
        if (!state_flag(stage, scene->state, FLAG_KEY_HELD, i)) {
            add(scene, (Prop){PROP_TREASURE, vec_of(level->keys.items[i].position),
                              .treasure = SPRITE_KEY});
        }
    }
    for (int i = 0; i < level->lamps.count; i++) {
        add(scene, (Prop){PROP_LAMP, vec_of(stage->lamps[i].position), .index = i});
    }
    for (int i = 0; i < level->rounds.count; i++) {
        if (scene->guards[i].presence > 0) {
            add(scene, (Prop){PROP_GUARD, scene->guards[i].position, .index = i});
        }
    }
    add(scene, (Prop){PROP_PLAYER, scene->player.position, .index = 0});
}

static int compare_props(const void *left, const void *right) {
    const Prop *a = left;
    const Prop *b = right;
    if (a->foot.y != b->foot.y) {
        return COMPARE(a->foot.y, b->foot.y);
    }
    return a->foot.x != b->foot.x ? COMPARE(a->foot.x, b->foot.x) : COMPARE(a->kind, b->kind);
}

// From 0 to 1, how far something of this size on screen would hide a figure.
static double hides_actor(Vec foot, Vec size, const Actor *actor) {
    const double behind = foot.y - actor->position.y;
    return actor->presence * real_ease(0.05, 0.18, behind) *
           real_ease(size.y, size.y * 0.7, behind) *
           real_ease(size.x / 2 + 0.15, size.x / 2 - 0.15, fabs(foot.x - actor->position.x));
}

// Whatever stands in front of a figure turns translucent.
static double opacity_of(const Scene *scene, Vec foot, Vec size) {
    double hiding = hides_actor(foot, size, &scene->player);
    for (int i = 0; i < scene->stage->level->rounds.count; i++) {
        if (scene->guards[i].presence > 0) {
            hiding = real_max(hiding, hides_actor(foot, size, &scene->guards[i]));
        }
    }
    return 1 - 0.6 * hiding;
}

static void paint_sprite(const Scene *scene, SpriteId sprite, int variant, Vec foot, Shade shade) {
    sprite_draw(scene->canvas.land.sprites, &scene->brush.image, sprite, variant,
                camera_to_pixels(&scene->camera, foot), shade);
}

static void paint_plant(const Scene *scene, const Plant *plant) {
    const SpriteType *type = &SPRITE_TYPES[plant->sprite];
    const Vec size = vec_scale((Vec){type->width, type->height - type->foot},
                               sprite_variant_size(plant->variant));
    Shade shade = light_on(scene, (Footprint){plant->position, 0.3, plant->depth});
    for (int side = 0; side < SIDE_COUNT && plant->sprite == SPRITE_MASONRY; side++) {
        // It fills its cell, so any of its faces may be in view while its middle is not.
        const Vec face = vec_add(plant->position, vec_polar(side * PI / 3, 0.5));
        shade.exposure =
            real_max(shade.exposure, light_exposure(scene, (Footprint){face, 0.15, 0.1}));
    }
    shade.tint = colour_scale(shade.tint, plant->brightness);
    shade.opacity = opacity_of(scene, plant->position, size);
    paint_sprite(scene, plant->sprite, plant->variant, plant->position, shade);
}

static void paint_lamp(const Scene *scene, Vec foot, int index) {
    static const Colour FLAME = {255, 240, 190};
    static const Colour HALO = {255, 190, 96};
    const Shade shade = light_on(scene, (Footprint){foot, 0.2, 0.1});
    paint_sprite(scene, SPRITE_LAMP, 0, foot, shade);
    if (!state_flag(scene->stage, scene->state, FLAG_LAMP_DOUSED, index)) {
        const double scale = scene->camera.scale;
        const double flicker = 1 + 0.06 * sin(scene->clock * 9 + index) * sin(scene->clock * 3.7);
        const double strength = 0.5 + 0.5 * shade.exposure;
        const Vec flame = camera_to_pixels(&scene->camera, (Vec){foot.x, foot.y - 0.69});
        const double halo = 0.5 * scale * flicker;
        paint_blot(&scene->brush.image, flame, (Vec){halo, halo}, HALO, 0.5 * strength);
        paint_blot(&scene->brush.image, flame, (Vec){0.11 * scale, 0.15 * scale}, FLAME, strength);
    }
}

// Tall grass closes over the feet of whoever stands in it.
static void paint_actor(const Scene *scene, const Actor *actor, Costume costume) {
    Shade shade = light_on(scene, (Footprint){actor->position, 0.2, 0});
    const Shade on_grass = shade;
    shade.exposure = real_max(shade.exposure, 0.7);
    shade.opacity = actor->presence;
    figure_paint(scene, actor, costume, shade);
    if (map_terrain(&scene->stage->level->map, hex_at(vec_to_point(actor->position)))->hides &&
        actor->presence == 1) {
        paint_sprite(scene, SPRITE_SEDGE, 2, vec_add(actor->position, (Vec){-0.12, 0.1}), on_grass);
        paint_sprite(scene, SPRITE_REEDS, 2, vec_add(actor->position, (Vec){0.12, 0.13}), on_grass);
    }
}

static void paint_prop(const Scene *scene, const Prop *prop) {
    Shade shade;
    switch (prop->kind) {
    case PROP_PLANT:
        paint_plant(scene, &prop->plant);
        break;
    case PROP_BLOCK:
        stonework_paint(scene, prop->block,
                        opacity_of(scene, prop->foot, stonework_cover(prop->block)));
        break;
    case PROP_TREASURE:
        // The thief knows where it is, so it never goes quite dark.
        shade = light_on(scene, (Footprint){prop->foot, 0.25, 0});
        shade.exposure = real_max(shade.exposure, 0.45);
        paint_sprite(scene, prop->treasure, 0, prop->foot, shade);
        break;
    case PROP_LAMP:
        paint_lamp(scene, prop->foot, prop->index);
        break;
    case PROP_GUARD:
        paint_actor(scene, &scene->guards[prop->index], COSTUME_GUARD);
        break;
    case PROP_PLAYER:
        paint_actor(scene, &scene->player, COSTUME_THIEF);
        break;
    }
}

void props_paint(const Scene *scene) {
    Props *props = scene->props;
    props->list.count = 0;
    gather_plants(scene);
    gather_stonework(scene);
    gather_things(scene);
    array_sort_in_place(props->list.items, props->list.count, sizeof(Prop), compare_props);
    for (int i = 0; i < props->list.count; i++) {
        if (props->list.items[i].kind == PROP_BLOCK) {
            stonework_paint_shadow(scene, props->list.items[i].block);
        }
    }
    for (int i = 0; i < props->list.count; i++) {
        paint_prop(scene, &props->list.items[i]);
    }
}
