#include "game/view/props.h"

#include "engine/system/system.h"
#include "game/art/prop_sprite.h"
#include "game/asset_paths/prop_file.h"
#include "game/view/flourishes.h"

#define FRAMES_PER_SECOND 6.0

// All that a kind's pictures depend on, apart from the game's own files.
typedef struct Origin {
    uint64_t file_stamp; // of a level's own picture
    PropKind kind;       // with no name, which would go with the level
    Season season;
} Origin;

typedef struct KindSprites {
    Arena picture_arena;
    Origin origin;
    uint32_t wanted, loaded; // a bit for each look
    PropPictures pictures;

    Arena scale_arena;
    int scale;
    uint32_t version;
    PropSprite *looks[PROP_LOOKS]; // one for each frame
} KindSprites;

struct PropSprites {
    Arena *arena;
    ViewResources resources;
    bool is_stale;
    uint32_t latest_version;
    ARRAY(KindSprites) kinds; // the game's, and then the level's own
};

PropSprites *prop_sprites_open(Arena *arena, ViewResources resources) {
    PropSprites *sprites = ARENA_NEW(arena, PropSprites, 1);
    *sprites = (PropSprites){arena, resources, .is_stale = true};
    return sprites;
}

static void unload(KindSprites *kind) {
    arena_free(&kind->picture_arena);
    arena_free(&kind->scale_arena);
    *kind = (KindSprites){.wanted = kind->wanted};
}

void prop_sprites_close(PropSprites *sprites) {
    for (int i = 0; i < sprites->kinds.count; i++) {
        unload(&sprites->kinds.items[i]);
    }
}

void prop_sprites_change(PropSprites *sprites) {
    sprites->is_stale = true;
}

static KindSprites *sprites_of(const Scene *scene, const PropKind *kind) {
    KindSprites *kinds = scene->props->kinds.items;
    if (!kind->is_own) {
        return &kinds[kind - PROP_KINDS];
    }
    const Text name = text_of(kind->name);
    const Props *props = &scene->stage->level->props;
    return &kinds[PROP_KIND_COUNT + ARRAY_FIND(&props->own_kinds, &name, level_compare_names)];
}

static int look_of(const Level *level, const Prop *prop) {
    if (level->season != SEASON_WINTER || prop->kind->is_own) {
        return prop_look(prop->facing, false);
    }
    const Room *room = rooms_at(&level->rooms, prop->position);
    return prop_look(prop->facing, !room || room->roof == ROOF_NONE);
}

static Origin origin_of(PropSource source) {
    Arena scratch = {0};
    const FileRef file =
        source.own ? prop_file_find(&scratch, source.level, source.own) : (FileRef){0};
    Origin origin = {file.path ? file_stamp(file) : 0, *source.kind, source.level->season};
    origin.kind.name = NULL;
    arena_free(&scratch);
    return origin;
}

static bool is_same_origin(Origin a, Origin b) {
    return a.file_stamp == b.file_stamp && a.season == b.season && a.kind.play == b.kind.play &&
           a.kind.is_hiding_place == b.kind.is_hiding_place && a.kind.width == b.kind.width &&
           a.kind.depth == b.kind.depth;
}

static void load_kind(const Scene *scene, const PropKind *kind, const OwnKind *own) {
    const ViewResources *resources = &scene->props->resources;
    const PropSource source = {resources->art->folder, scene->stage->level, kind, own};
    KindSprites *sprites = sprites_of(scene, kind);
    const Origin origin = origin_of(source);
    if (sprites->wanted != 0 &&
        ((sprites->wanted & ~sprites->loaded) != 0 || !is_same_origin(origin, sprites->origin))) {
        unload(sprites);
        sprites->origin = origin;
        sprites->loaded = sprites->wanted;
        sprites->pictures =
            prop_pictures_load(&sprites->picture_arena, source, sprites->wanted, resources->report);
    }
}

// Every view that the level has is loaded at once, so that none holds up a later frame.
static void load_level(const Scene *scene) {
    PropSprites *sprites = scene->props;
    const Level *level = scene->stage->level;
    const Props *props = &level->props;
    while (sprites->kinds.count < PROP_KIND_COUNT + props->own_kinds.count) {
        ARRAY_PUSH(sprites->arena, &sprites->kinds, (KindSprites){.wanted = 0});
    }
    for (int i = 0; i < sprites->kinds.count; i++) {
        sprites->kinds.items[i].wanted = 0;
    }
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        sprites_of(scene, prop->kind)->wanted |= 1U << look_of(level, prop);
    }
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        load_kind(scene, &PROP_KINDS[i], NULL);
    }
    for (int i = 0; i < props->own_kinds.count; i++) {
        load_kind(scene, &props->own_kinds.items[i].kind, &props->own_kinds.items[i]);
    }
    sprites->is_stale = false;
}

static void rescale(KindSprites *kind, int scale, uint32_t version) {
    arena_free(&kind->scale_arena);
    kind->scale = scale;
    kind->version = version;
    for (int look = 0; look < PROP_LOOKS; look++) {
        const PropView *views = kind->pictures.looks[look];
        kind->looks[look] =
            views ? ARENA_NEW(&kind->scale_arena, PropSprite, kind->pictures.frames) : NULL;
        for (int i = 0; views && i < kind->pictures.frames; i++) {
            kind->looks[look][i] = prop_sprite_new(&kind->scale_arena, &views[i], scale);
        }
    }
}

static void make_ready(const Scene *scene) {
    PropSprites *sprites = scene->props;
    if (sprites->is_stale) {
        load_level(scene);
    }
    for (int i = 0; i < sprites->kinds.count; i++) {
        KindSprites *kind = &sprites->kinds.items[i];
        if (kind->wanted != 0 && kind->scale != scene->camera.scale) {
            rescale(kind, scene->camera.scale, ++sprites->latest_version);
        }
    }
}

bool props_may_show(const Camera *camera, const Prop *prop) {
    const PropKind *kind = prop->kind;
    const double above = kind->play == PROP_FLAT ? 0 : TALLEST_PROP_PICTURE / 2;
    return camera_sees(camera, vec_sub(vec_of(prop->position), (Vec){0, above}),
                       (kind->width + kind->depth) / 2000.0 + above);
}

static void list_prop(const Scene *scene, DrawBatch *batch, const Prop *prop, Shade shade) {
    const KindSprites *kind = sprites_of(scene, prop->kind);
    // Neighbours are out of step with each other.
    const double beat =
        scene_idle_clock(scene) * FRAMES_PER_SECOND + 2.7 * real_of(prop->position.x);
    const int frame = (int)fmod(fabs(beat), kind->pictures.frames);
    PropSprite *sprite = &kind->looks[look_of(scene->stage->level, prop)][frame];
    const Vec pivot = camera_to_pixels(
        &scene->camera, vec_add(vec_of(prop->position), flourishes_prop_shake(scene, prop)));
    const Rect place =
        rect_shift(sprite->place, real_floor(pivot.x + 0.5), real_floor(pivot.y + 0.5));
    if (!rect_is_empty(rect_intersect(place, camera_bounds(&scene->camera)))) {
        draw_batch_picture(batch,
                           (DrawPicture){prop_sprite_painted(sprite), place.left, place.top,
                                         .version = kind->version},
                           shade);
    }
}

void props_list_flat(Scene *scene) {
    make_ready(scene);
    const Props *props = &scene->stage->level->props;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        if (prop->kind->play == PROP_FLAT && props_may_show(&scene->camera, prop)) {
            list_prop(scene, &scene->list.flat, prop, SHADE_PLAIN);
        }
    }
}

void props_list_upright(Scene *scene, const Prop *prop, Shade shade) {
    list_prop(scene, &scene->list.above, prop, shade);
}

const PropView *props_view(const Scene *scene, const Prop *prop) {
    return sprites_of(scene, prop->kind)->pictures.looks[look_of(scene->stage->level, prop)];
}
