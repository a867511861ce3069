#include "game/view/upright_order.h"

#include "game/view/ground_plan.h"

// Enough to put one thing just in front of another.
#define NUDGE 0.001

// A block is put in order with the props that are this near it, and with no more than this many.
#define NEAR_PROP 1.0
enum { MOST_NEAR_PROPS = 64 };

static void add(Scene *scene, UprightKind kind, int index, Vec foot, double depth) {
    if (camera_sees(&scene->camera, foot, PLANT_REACH)) {
        ARRAY_PUSH(scene->arena, &scene->uprights, (Upright){foot, kind, index, .depth = depth});
    }
}

static int compare_uprights(const void *left, const void *right) {
    const Upright *a = left;
    const Upright *b = right;
    if (a->depth != b->depth) {
        return COMPARE(a->depth, b->depth);
    }
    if (a->foot.x != b->foot.x) {
        return COMPARE(a->foot.x, b->foot.x);
    }
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->index, b->index);
}

static int first_prop_south_of(const Props *props, double y) {
    int first = 0;
    for (int end = props->list.count; first < end;) {
        const int middle = (first + end) / 2;
        if (real_of(props->list.items[middle].position.y) < y) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

// A long prop against a slanting wall is wholly in front of it or behind, wherever their middles
// are. The block gives way, and keeps its place among the others that do.
static double depth_among_props(const Props *props, Block block, double depth) {
    const Vec along = vec_unit(block.run);
    const Vec south = vec_scale(vec_right(along), along.x < 0 ? -1 : 1);
    const int first = first_prop_south_of(props, block.middle.y - NEAR_PROP);
    for (int i = first; i < int_min(first + MOST_NEAR_PROPS, props->list.count); i++) {
        const Prop *prop = &props->list.items[i];
        const Vec offset = vec_sub(vec_of(prop->position), block.middle);
        if (offset.y > NEAR_PROP) {
            break;
        }
        if (fabs(offset.x) < NEAR_PROP && prop->kind->play != PROP_FLAT && south.y > 0.2) {
            const Plot plot = ground_plan_plot(prop);
            const bool is_behind = vec_dot(offset, south) > 0;
            const double beside = plot.centre.y + NUDGE * ((is_behind ? -4 : 4) - offset.y);
            if (plot_distance(&plot, block.middle) < 0.45) {
                depth = is_behind ? real_min(depth, beside) : real_max(depth, beside);
            }
        }
    }
    return depth;
}

static void gather_blocks(Scene *scene) {
    const Level *level = scene->stage->level;
    BlockList *blocks = &scene->blocks_in_view;
    blocks->count = 0;
    wall_blocks_gather(scene->arena, blocks, scene_wall_blocks(scene), scene->camera.centre,
                       camera_reach(&scene->camera) + 1);
    for (int i = 0, count = blocks->count; i < count; i++) {
        const Block block = blocks->items[i];
        if (!camera_sees(&scene->camera, block.middle, PLANT_REACH)) {
            continue;
        }
        // A post goes in front of a wall that runs into it, and a wall in front of a low one under
        // it.
        const double ahead =
            0.01 * (block_is(block.kind, BLOCK_DOORPOST) - block_is(block.kind, BLOCK_LOW_WALL));
        const double depth = depth_among_props(&level->props, block, block.middle.y + ahead);
        add(scene, UPRIGHT_BLOCK, i, block.middle, depth);
        Block eaves;
        if (scene_shows_all(scene) && wall_blocks_eaves(&level->rooms, block, &eaves)) {
            // They lie on the next block too, unless a prop has moved this one.
            const bool is_moved = depth != block.middle.y + ahead;
            add(scene, UPRIGHT_BLOCK, blocks->count, eaves.middle,
                depth + (is_moved ? NUDGE : fabs(block.run.y) + 0.05));
            ARRAY_PUSH(scene->arena, blocks, eaves);
        }
    }
}

void upright_order_gather(Scene *scene) {
    const Props *props = &scene->stage->level->props;
    scene->uprights.count = 0;
    gather_blocks(scene);
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        if (prop->kind->play != PROP_FLAT && props_may_show(&scene->camera, prop)) {
            const Vec foot = vec_of(prop->position);
            ARRAY_PUSH(scene->arena, &scene->uprights,
                       (Upright){foot, UPRIGHT_PROP, i, .depth = foot.y});
        }
    }
    for (int i = 0; i < scene->things_in_view.count; i++) {
        const ThingSprite *thing = &scene->things_in_view.items[i];
        add(scene, UPRIGHT_THING, i, thing->place, thing->foot.y);
    }
    for (int i = 0; i < scene->guards_in_view.count; i++) {
        const int guard = scene->guards_in_view.items[i];
        add(scene, UPRIGHT_GUARD, guard, scene->guards[guard].position,
            scene->guards[guard].position.y);
    }
    add(scene, UPRIGHT_PLAYER, 0, actor_drawn_at(&scene->player),
        scene->player.position.y + scene->player.ahead);
    array_sort_in_place(scene->uprights.items, scene->uprights.count, sizeof(Upright),
                        compare_uprights);
}
