#include "game/overview/diorama_things.h"

#include "game/view/ground_plan.h"
#include "game/view/lighting.h"

// The picture of a flame and its halo, in hexes.
#define FLAME_SIDE 1.7

// A prop's front leans back by this share of its height, and stands this much taller.
#define LEAN 0.3
#define TALLER 1.1

// A prop's outline is drawn just outside its footprint.
#define MARGIN 0.03

typedef struct Fold {
    Diorama *diorama;
    const Prop *prop;
    const PropView *view;
    const Image *image;
    Colour tint;
} Fold;

// The point of the picture that is `up` hexes above a point of the footprint's south edge.
static Vertex folded(const Fold *fold, Vec edge, double up) {
    const PropArea area = fold->view->area;
    const Vec3 ground = diorama_ground(fold->diorama, vec_of(fold->prop->position));
    const bool is_low = fold->prop->kind->play == PROP_LOW;
    const double risen = real_min(up, fold->prop->kind->height / 1000.0 + MARGIN);
    const double back = up - risen + (is_low ? 0 : LEAN * risen);
    const double height = TALLER * risen + (is_low ? 0 : LEAN * (up - risen));
    return (Vertex){
        {ground.x + edge.x, ground.y + edge.y - back, ground.z + height},
        {(edge.x - area.corner.x) / area.size.x, (edge.y - up - area.corner.y) / area.size.y}};
}

// The part of the picture above one stretch of that edge.
static void add_strip(const Fold *fold, Vec west, Vec east) {
    const double top = fold->view->area.corner.y;
    const double crease = fold->prop->kind->height / 1000.0 + MARGIN;
    const Vec ends[] = {west, east};
    Vertex rungs[3][2];
    for (int i = 0; i < 2; i++) {
        const Vec edge = {ends[i].x, ends[i].y + MARGIN};
        rungs[0][i] = folded(fold, edge, 0);
        rungs[1][i] = folded(fold, edge, real_min(crease, edge.y - top));
        rungs[2][i] = folded(fold, edge, edge.y - top);
    }
    Model *model = &fold->diorama->model;
    for (int i = 0; i < 2 && west.x < east.x; i++) {
        ARRAY_PUSH(
            model->arena, &model->triangles,
            (Triangle){{rungs[i][0], rungs[i][1], rungs[i + 1][1]}, fold->image, fold->tint});
        ARRAY_PUSH(
            model->arena, &model->triangles,
            (Triangle){{rungs[i][0], rungs[i + 1][1], rungs[i + 1][0]}, fold->image, fold->tint});
    }
}

// Its picture stands on the south edge of its footprint, and is folded back at its height.
static void add_prop(Diorama *diorama, Scene *scene, const Prop *prop) {
    const PropView *view = props_view(scene, prop);
    const Footprint footprint = {vec_of(prop->position), 0.2, 0.14};
    const Fold fold = {diorama, prop, view,
                       texture_level(&view->texture, view->area.size.x * scene->camera.scale),
                       lighting_on(scene, footprint).tint};
    Point corners[MOST_PROP_CORNERS];
    const int count = prop_outline(&(Prop){prop->kind, .facing = prop->facing}, corners).count;
    Vec west = {0, 0};
    Vec east = {0, 0};
    for (int i = 0; i < count; i++) {
        const Vec from = vec_of(corners[(i + 1) % count]);
        const Vec to = vec_of(corners[i]);
        if (from.x < to.x) {
            add_strip(&fold, from, to);
            west = from.x < west.x ? from : west;
            east = to.x > east.x ? to : east;
        }
    }
    add_strip(&fold, (Vec){view->area.corner.x, west.y}, west);
    add_strip(&fold, east, (Vec){view->area.corner.x + view->area.size.x, east.y});
}

// How many hexes above the bottom edge of its flame's picture a thing's base is.
static double base_in_flame(const ThingSprite *thing) {
    return FLAME_SIDE / 2 - thing->flame;
}

static const Image *paint_flame(Arena *arena, const Scene *scene, const ThingSprite *thing) {
    const int side = (int)(FLAME_SIDE * scene->camera.scale);
    Image *picture = ARENA_NEW(arena, Image, 1);
    *picture = image_new(arena, side, side);
    DrawBatch batch = {.arena = arena};
    const Vec base = {side / 2.0, side - base_in_flame(thing) * scene->camera.scale};
    thing_sprites_list_flame(scene, &batch, thing, base, 1);
    painter_paint_shapes(&batch, picture);
    return picture;
}

typedef struct StyleFlame {
    const ThingStyle *style;
    const Image *picture;
} StyleFlame;

typedef ARRAY(StyleFlame) StyleFlames;

static const Image *flame_of(Arena *arena, StyleFlames *flames, const Scene *scene,
                             const ThingSprite *thing) {
    for (int i = 0; i < flames->count; i++) {
        if (flames->items[i].style == thing->style) {
            return flames->items[i].picture;
        }
    }
    ARRAY_PUSH(arena, flames, (StyleFlame){thing->style, paint_flame(arena, scene, thing)});
    return flames->items[flames->count - 1].picture;
}

// It lies in the plane of the lamp's sprite, and just before it.
static void add_flame(Diorama *diorama, const Image *picture, Billboard lamp, double base) {
    const double lean = real_min(PI / 2 - diorama->tilt, MOST_LEAN);
    const double up = lamp.foot - base;
    const Vec position = lamp.position;
    diorama_add_billboard(diorama,
                          (Billboard){picture,
                                      position,
                                      {FLAME_SIDE, FLAME_SIDE},
                                      lamp.foot + 0.02 - up * sin(lean),
                                      lamp.lift + up * cos(lean)},
                          COLOUR_WHITE);
}

// A lock or a bar stands just before the middle of its door. A fire goes only half way into its
// fireplace, whose picture would cut it off.
static Billboard stand_of(const Scene *scene, const ThingSprite *thing) {
    static const Vec BEFORE_DOOR = {0, 0.2};
    return (Billboard){.position = thing->is_lock ? vec_add(thing->place, BEFORE_DOOR)
                                                  : vec_along(thing->place, thing->shift, 0.5),
                       .foot = scene->buffers.atlas->types[thing->sprite].foot,
                       .lift = TALLER * thing->height};
}

static void add_things(Arena *arena, Diorama *diorama, const Scene *scene, CellRange cells) {
    const ThingSpriteList *things = &scene->things_in_view;
    for (int i = 0; i < things->count; i++) {
        const ThingSprite *thing = &things->items[i];
        const Billboard stand = stand_of(scene, thing);
        if (!thing->is_housed && diorama_shows(scene, cells, stand.position)) {
            diorama_add_sprite(diorama, scene->buffers.atlas, thing->sprite, 0, stand.position,
                               stand.lift, thing->colour);
        }
    }
    // Flames go last, since a halo must be laid over all that is behind it.
    StyleFlames flames = {0};
    for (int i = 0; i < things->count; i++) {
        const ThingSprite *thing = &things->items[i];
        const Billboard stand = stand_of(scene, thing);
        if (thing->flame > 0 && diorama_shows(scene, cells, stand.position)) {
            add_flame(diorama, flame_of(arena, &flames, scene, thing), stand, base_in_flame(thing));
        }
    }
}

void diorama_things_add(Arena *arena, Diorama *diorama, Scene *scene, CellRange cells) {
    const Props *props = &scene->stage->level->props;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        if (prop->kind->play != PROP_FLAT && diorama_shows(scene, cells, vec_of(prop->position))) {
            add_prop(diorama, scene, prop);
        }
    }
    add_things(arena, diorama, scene, cells);
}

bool diorama_shows(const Scene *scene, CellRange cells, Vec position) {
    return cells_hold(cells, position) &&
           !ground_plan_shelter(&scene->stage->level->rooms, position);
}
