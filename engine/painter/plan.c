// Sorts what a DrawList holds into the tiles that it touches.
#include "engine/painter/painter_internal.h"

// Arrays start with room for this many, so that a usual frame allocates nothing.
enum {
    USUAL_POLYGONS = 64,
    USUAL_CORNERS = 16384,
    USUAL_EDGES = 16384,
    USUAL_STAMPS = 8192,
    USUAL_MEMBERS = 65536
};

Plan *plan_new(Arena *arena) {
    Plan *plan = ARENA_NEW(arena, Plan, 1);
    memset(plan->all, UINT8_MAX, sizeof plan->all);
    ARRAY_RESERVE(arena, &plan->corners, USUAL_CORNERS);
    ARRAY_RESERVE(arena, &plan->edges, USUAL_EDGES);
    ARRAY_RESERVE(arena, &plan->edge_starts, USUAL_CORNERS);
    ARRAY_RESERVE(arena, &plan->lights, USUAL_POLYGONS);
    ARRAY_RESERVE(arena, &plan->floors, USUAL_POLYGONS);
    ARRAY_RESERVE(arena, &plan->cones, USUAL_POLYGONS);
    ARRAY_RESERVE(arena, &plan->stamps, USUAL_STAMPS);
    ARRAY_RESERVE(arena, &plan->placings, USUAL_STAMPS);
    ARRAY_RESERVE(arena, &plan->members, USUAL_MEMBERS);
    return plan;
}

static void lay_tiles(Plan *plan, Viewport view, Rect picture) {
    plan->picture = picture;
    plan->left = -int_wrap(view.pixels.left, TILE_SIDE);
    plan->top = -int_wrap(view.pixels.top, TILE_SIDE);
    plan->columns = (picture.right - plan->left + TILE_SIDE - 1) / TILE_SIDE;
    plan->rows = (picture.bottom - plan->top + TILE_SIDE - 1) / TILE_SIDE;
}

static void place(Arena *arena, Plan *plan, Bin bin, int index, Rect bounds) {
    const Rect all = {0, 0, plan->columns * TILE_SIDE, plan->rows * TILE_SIDE};
    const Rect area = rect_intersect(all, rect_shift(bounds, -plan->left, -plan->top));
    if (!rect_is_empty(area)) {
        const Rect tiles = {area.left / TILE_SIDE, area.top / TILE_SIDE,
                            (area.right - 1) / TILE_SIDE + 1, (area.bottom - 1) / TILE_SIDE + 1};
        ARRAY_PUSH(arena, &plan->placings, (Placing){bin, index, tiles});
    }
}

// The items from `fleeting` on get stamps, but no place in a tile.
static void place_batch(Painter *painter, Bin bin, const DrawBatch *batch, int fleeting) {
    Plan *plan = painter->plan;
    plan->first_fleeting = plan->stamps.count + fleeting;
    for (int i = 0; i < batch->items.count; i++) {
        Stamp stamp = stamp_of(plan, painter->blocks, &batch->items.items[i]);
        if (stamp.item->kind == DRAW_POLYGON) {
            stamp.region = region_add(painter->arena, plan, stamp.item->polygon);
        }
        if (i < fleeting) {
            place(painter->arena, plan, bin, plan->stamps.count, stamp.bounds);
        }
        ARRAY_PUSH(painter->arena, &plan->stamps, stamp);
    }
}

static void place_lights(Arena *arena, Plan *plan) {
    for (int i = 0; i < plan->list->lights.count; i++) {
        const DrawPolygon outline = plan->list->lights.items[i].outline;
        ARRAY_PUSH(arena, &plan->lights, region_add(arena, plan, outline));
        place(arena, plan, BIN_LIGHTS, i, outline.bounds);
    }
}

static void place_cones(Arena *arena, Plan *plan) {
    const DrawList *list = plan->list;
    for (int i = 0; i < list->hiding.count; i++) {
        place(arena, plan, BIN_HIDING, i, cell_bounds(list->view, list->hiding.items[i]));
    }
    for (int i = 0; i < list->floors.count; i++) {
        ARRAY_PUSH(arena, &plan->floors, region_add(arena, plan, list->floors.items[i].outline));
        place(arena, plan, BIN_FLOORS, i, list->floors.items[i].outline.bounds);
    }
    for (int i = 0; i < list->cones.count; i++) {
        const DrawCone *cone = &list->cones.items[i];
        const Region outline = region_add(arena, plan, cone->outline);
        const Region inner = region_add(arena, plan, cone->inner);
        ARRAY_PUSH(arena, &plan->cones,
                   (ConeRegions){outline, inner, region_add(arena, plan, cone->gap)});
        place(arena, plan, BIN_CONES, i, cone->outline.bounds);
    }
}

static int *start_of(const Plan *plan, int column, int row, Bin bin) {
    return &plan->member_starts.items[(row * plan->columns + column) * BIN_COUNT + (int)bin];
}

// A counting sort. Filling each tile from its end leaves the starts where they belong.
static void sort_into_tiles(Arena *arena, Plan *plan) {
    const int count = plan->rows * plan->columns * BIN_COUNT + 1;
    // With room for the row and the column that scrolling may add.
    ARRAY_RESERVE(arena, &plan->member_starts,
                  (plan->picture.bottom / TILE_SIDE + 2) * (plan->picture.right / TILE_SIDE + 2) *
                          BIN_COUNT +
                      1);
    int *starts = plan->member_starts.items;
    memset(starts, 0, (size_t)count * sizeof *starts);
    for (int i = 0; i < plan->placings.count; i++) {
        const Placing placing = plan->placings.items[i];
        for (int row = placing.tiles.top; row < placing.tiles.bottom; row++) {
            for (int column = placing.tiles.left; column < placing.tiles.right; column++) {
                ++*start_of(plan, column, row, placing.bin);
            }
        }
    }
    for (int i = 1; i < count; i++) {
        starts[i] += starts[i - 1];
    }
    ARRAY_RESERVE(arena, &plan->members, starts[count - 1]);
    for (int i = plan->placings.count - 1; i >= 0; i--) {
        const Placing placing = plan->placings.items[i];
        for (int row = placing.tiles.top; row < placing.tiles.bottom; row++) {
            for (int column = placing.tiles.left; column < placing.tiles.right; column++) {
                plan->members.items[--*start_of(plan, column, row, placing.bin)] = placing.index;
            }
        }
    }
}

void plan_make(Painter *painter, const DrawList *list, Rect picture, Passes passes) {
    Arena *arena = painter->arena;
    Plan *plan = painter->plan;
    plan->list = list;
    plan->edges.count = plan->edge_starts.count = plan->lights.count = plan->floors.count = 0;
    plan->corners.count = plan->cones.count = plan->stamps.count = plan->placings.count = 0;
    block_cache_release(painter->blocks);
    lay_tiles(plan, list->view, picture);
    if (list->sight.is_limited) {
        plan->sight = region_add(arena, plan, list->sight.outline);
    }
    place_lights(arena, plan);
    if (passes & PASSES_GROUND) {
        plan->water = water_phase(list->ripples, list->water_seconds);
        place_batch(painter, BIN_FLAT, &list->flat, list->flat.items.count);
    }
    if (passes & PASSES_ABOVE) {
        place_cones(arena, plan);
        place_batch(painter, BIN_ABOVE, &list->above,
                    int_max(list->above.items.count - list->fleeting_count, 0));
    }
    sort_into_tiles(arena, plan);
}
