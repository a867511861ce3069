#include "engine/terrain/foreground.h"

#include "engine/base/array.h"
#include "engine/terrain/noise.h"

typedef struct Plot {
    const Land *land;
    Cell cell;
    Rng rng;
    Plant *plants;
    int count;
} Plot;

static Plant *add(Plot *plot, SpriteId sprite, Vec offset, double jitter) {
    offset.x += real_random(&plot->rng, -jitter, jitter);
    offset.y += real_random(&plot->rng, -jitter, jitter);
    Plant *plant = &plot->plants[plot->count++];
    *plant = (Plant){.sprite = sprite, .position = vec_add(vec_of(hex_centre(plot->cell)), offset)};
    plant->variant = rng_between(&plot->rng, 0, SPRITE_VARIANTS - 1);
    plant->brightness = (float)real_random(&plot->rng, 0.85, 1.1);
    return plant;
}

static Plant *add_upright(Plot *plot, SpriteId sprite, Vec offset, double jitter, float depth) {
    Plant *plant = add(plot, sprite, offset, jitter);
    plant->upright = true;
    plant->depth = depth;
    return plant;
}

static SpriteId pick(Plot *plot, SpriteId first, SpriteId last) {
    return (SpriteId)rng_between(&plot->rng, (int)first, (int)last);
}

// Conifers and broadleaves grow in loose stands.
static SpriteId pick_tree(Plot *plot) {
    const double stand = noise_at(plot->land->seed + 9, vec_of(hex_centre(plot->cell)), 0.25);
    if (real_random(&plot->rng, -1, 1) < stand + 0.25) {
        return pick(plot, SPRITE_PINE, SPRITE_SPRUCE);
    }
    return pick(plot, SPRITE_OAK, rng_between(&plot->rng, 0, 1) ? SPRITE_MAPLE : SPRITE_BEECH);
}

static void grow_forest(Plot *plot) {
    static const Vec SPOTS[] = {{0, -0.3}, {-0.26, 0.15}, {0.26, 0.15}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        // A tree here would hide the open ground behind it, so the wood ends in bushes.
        const Vec behind =
            vec_add(vec_of(hex_centre(plot->cell)), (Vec){SPOTS[i].x, SPOTS[i].y - 0.7});
        const bool hides_ground =
            !map_terrain(plot->land->map, hex_at(vec_to_point(behind)))->solid;
        const SpriteId sprite =
            hides_ground ? pick(plot, SPRITE_BUSH, SPRITE_BRAMBLE) : pick_tree(plot);
        add_upright(plot, sprite, SPOTS[i], 0.09, 0.95F);
    }
}

static void pile_rocks(Plot *plot) {
    static const Vec SPOTS[] = {{0, -0.24}, {-0.2, 0.14}, {0.21, 0.18}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        add_upright(plot, pick(plot, SPRITE_BOULDER, SPRITE_CRAG), SPOTS[i], 0.05, 0.85F);
    }
}

static void grow_tall_grass(Plot *plot) {
    static const int ROW_LENGTHS[] = {3, 4, 4, 3, 1};
    for (int row = 0; row < COUNT_OF(ROW_LENGTHS); row++) {
        for (int i = 0; i < ROW_LENGTHS[row]; i++) {
            const Vec spot = {(i - (ROW_LENGTHS[row] - 1) / 2.0) * 0.25, row * 0.19 - 0.24};
            add(plot, pick(plot, SPRITE_REEDS, SPRITE_SEDGE), spot, 0.06);
        }
    }
}

static void scatter_tufts(Plot *plot) {
    for (int i = rng_between(&plot->rng, 0, 3); i > 0; i--) {
        const bool flowering = rng_between(&plot->rng, 0, 8) == 0;
        add(plot, flowering ? SPRITE_FLOWERS : SPRITE_TUFT, (Vec){0, 0.04}, 0.26);
    }
}

int foreground_plants(const Land *land, Cell cell, Plant plants[MOST_PLANTS]) {
    Plot plot = {land, cell, {hash_add(hash_add(land->seed, cell.col), cell.row)}, plants, 0};
    switch ((Terrain)map_tile(land->map, cell).terrain) {
    case TERRAIN_GRASS:
        scatter_tufts(&plot);
        break;
    case TERRAIN_TALL_GRASS:
        grow_tall_grass(&plot);
        break;
    case TERRAIN_TREE:
        add_upright(&plot, pick_tree(&plot), (Vec){0, 0}, 0, 0.25F)->variant = 0;
        break;
    case TERRAIN_FOREST:
        grow_forest(&plot);
        break;
    case TERRAIN_ROCK:
        pile_rocks(&plot);
        break;
    case TERRAIN_MASONRY:
        add_upright(&plot, SPRITE_MASONRY, (Vec){0, 0}, 0, 0.65F)->variant = 0;
        break;
    default:
        break;
    }
    return plot.count;
}
