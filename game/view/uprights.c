#include "game/view/uprights.h"

#include "engine/terrain/chunks.h"
#include "game/view/figure.h"
#include "game/view/flame.h"
#include "game/view/flourishes.h"
#include "game/view/ground_plan.h"
#include "game/view/lighting.h"
#include "game/view/rooftops.h"
#include "game/view/upright.h"
#include "game/view/upright_order.h"

// A figure shows this strongly through a roof.
#define THROUGH_ROOF 0.8

// Something indoors is shown whole once its exposure is past this.
#define WELL_SEEN 0.6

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
    if (upright->kind == UPRIGHT_THING && scene->things_in_view.items[upright->index].is_lock) {
        return false;
    }
    // Whatever is only clipped by the fan is left half covered, and the wedge keeps its shape.
    Vec middle = upright->foot;
    const Prop *props = scene->stage->level->props.list.items;
    if (upright->kind == UPRIGHT_PROP && props[upright->index].kind->play == PROP_TALL) {
        const Plot plot = ground_plan_plot(&props[upright->index]);
        const Vec way = vec_unit(vec_sub(scene->player_fan->query.eye, middle));
        for (int step = 0; step < 4; step++) {
            middle = vec_along(middle, way, 0.03 - plot_distance(&plot, middle));
        }
    }
    return lighting_exposure(scene, (Footprint){middle, 0.05, 0}) > WELL_SEEN;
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

typedef struct Foreground {
    double south[COLUMNS];
} Foreground;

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
static void list_among_roofs(Scene *scene, const Upright *upright, Foreground *foreground) {
    const Extent extent = upright_extent(scene, upright);
    const bool is_block = upright->kind == UPRIGHT_BLOCK;
    const bool holds_roof =
        is_block && scene->blocks_in_view.items[upright->index].kind >= BLOCK_SHELTERED;
    const Room *shelter = is_block ? NULL : shelter_at(scene, upright->foot, 0);
    if (shelter) {
        const double opacity = is_figure(upright) ? 1 : roofs_reveal(scene, shelter, extent);
        if (opacity > 0) {
            upright_list(scene, upright, opacity);
        }
        return;
    }
    const Columns columns = columns_of(&scene->camera, extent);
    bool waits = !holds_roof && shelter_at(scene, upright->foot, -0.6);
    for (int i = columns.first; i <= columns.last && !holds_roof; i++) {
        waits = waits || extent.min.y < foreground->south[i];
    }
    waits =
        waits && !shelter_at(scene, upright->foot, 0.35) && !shelter_at(scene, upright->foot, 0.7);
    for (int i = columns.first; i <= columns.last && (waits || holds_roof); i++) {
        foreground->south[i] = real_max(foreground->south[i], upright->foot.y);
    }
    if (waits) {
        ARRAY_PUSH(scene->arena, &scene->before_roofs, *upright);
    } else {
        upright_list(scene, upright, 1);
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
            upright_list(scene, upright, THROUGH_ROOF * cover);
        }
    }
}

static void list_roofs_and_after(Scene *scene, int mark_count) {
    roofs_list(scene);
    for (int i = 0; i < scene->blocks_in_view.count; i++) {
        upright_list_glow(scene, scene->blocks_in_view.items[i]);
    }
    rooftops_list_life(scene);
    rooftops_list_marks(scene, mark_count);
    list_figures_through_roofs(scene);
    for (int i = 0; i < scene->before_roofs.count; i++) {
        upright_list(scene, &scene->before_roofs.items[i], 1);
    }
}

void uprights_list(Scene *scene) {
    const int mark_count = scene->list.above.items.count;
    upright_order_gather(scene);
    const bool has_roofs = roofs_begin(scene);
    if (has_roofs) {
        melt_round_uprights(scene);
    }
    Foreground foreground;
    for (int i = 0; i < COLUMNS; i++) {
        foreground.south[i] = -INFINITY;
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
            list_among_roofs(scene, &next, &foreground);
        } else {
            upright_list(scene, &next, 1);
        }
    }
    list_hidden_lanterns(scene);
    if (has_roofs) {
        list_roofs_and_after(scene, mark_count);
    }
    flourishes_list(scene);
}

void uprights_list_figures(Scene *scene) {
    for (int i = 0; i < scene->uprights.count; i++) {
        if (is_figure(&scene->uprights.items[i])) {
            upright_list(scene, &scene->uprights.items[i], 1);
        }
    }
}
