#include "engine/terrain/plants.h"

#include "engine/terrain/noise.h"

enum { PLANTS_STREAM = 1, MOST_EXTRA_TUFTS = 8 };

typedef struct Planting {
    const BakeInput *input;
    Climate climate;
    Cell cell;
    Rng rng;
    Plant *plants;
    int count;
} Planting;

static Growth growth_at(const BakeInput *input, Cell cell) {
    return TERRAIN_STYLES[bake_input_tile(input, cell).terrain].growth;
}

static Plant *add(Planting *planting, SpriteId sprite, Vec offset, double jitter) {
    offset.x += real_random(&planting->rng, -jitter, jitter);
    offset.y += real_random(&planting->rng, -jitter, jitter);
    Plant *plant = &planting->plants[planting->count++];
    *plant = (Plant){.position = vec_add(cell_centre(planting->cell), offset), .sprite = sprite};
    plant->variant = rng_between(&planting->rng, 0, SPRITE_VARIANTS - 1);
    return plant;
}

static Plant *add_upright(Planting *planting, SpriteId sprite, Vec offset, double jitter,
                          float depth) {
    Plant *plant = add(planting, sprite, offset, jitter);
    plant->layer = PLANT_LAYER_UPRIGHT;
    plant->is_cover = true;
    plant->depth = depth;
    return plant;
}

static SpriteId pick(Planting *planting, SpriteId first, SpriteId last) {
    return (SpriteId)rng_between(&planting->rng, (int)first, (int)last);
}

// Conifers and broadleaves grow in loose stands.
static SpriteId pick_tree(Planting *planting) {
    const double stand = noise_at(planting->input->seed + 9, cell_centre(planting->cell), 0.25);
    if (real_random(&planting->rng, -1, 1) < stand + 0.25 + planting->climate.conifers) {
        return pick(planting, SPRITE_PINE, SPRITE_SPRUCE);
    }
    return pick(planting, SPRITE_OAK,
                rng_between(&planting->rng, 0, 1) ? SPRITE_MAPLE : SPRITE_BIRCH);
}

static bool is_open_at(const Planting *planting, Vec offset) {
    const Cell cell = hex_at(vec_to_point(vec_add(cell_centre(planting->cell), offset)));
    return !TERRAIN_TYPES[bake_input_tile(planting->input, cell).terrain].solid;
}

static void grow_forest(Planting *planting) {
    static const Vec SPOTS[] = {{0, -0.3}, {-0.26, 0.13}, {0.26, 0.13}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        // A tree here would hide the open ground behind it, so the wood ends in bushes.
        const bool hides_ground = is_open_at(planting, (Vec){SPOTS[i].x, SPOTS[i].y - 0.7});
        const SpriteId sprite =
            hides_ground ? pick(planting, SPRITE_BUSH, SPRITE_BRAMBLE) : pick_tree(planting);
        add_upright(planting, sprite, SPOTS[i], 0.09, 0.95F);
    }
    // In front, undergrowth closes the gaps between the trunks, which would look passable.
    for (int side = -1; side <= 1; side += 2) {
        if (is_open_at(planting, (Vec){0.5 * side, 0.85})) {
            Plant *bush = add_upright(planting, pick(planting, SPRITE_BUSH, SPRITE_BRAMBLE),
                                      (Vec){0.2 * side, 0.35}, 0.04, 0.6F);
            bush->variant += SPRITE_SIZES - 1 - bush->variant % SPRITE_SIZES;
        }
    }
}

static void pile_rocks(Planting *planting) {
    static const Vec SPOTS[] = {{0, -0.24}, {-0.2, 0.14}, {0.21, 0.18}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        add_upright(planting, pick(planting, SPRITE_BOULDER, SPRITE_CRAG), SPOTS[i], 0.05, 0.85F);
    }
}

static void grow_tall_grass(Planting *planting) {
    static const int ROW_LENGTHS[] = {3, 4, 4, 3, 1};
    for (int row = 0; row < COUNT_OF(ROW_LENGTHS); row++) {
        for (int i = 0; i < ROW_LENGTHS[row]; i++) {
            const Vec spot = {(i - (ROW_LENGTHS[row] - 1) / 2.0) * 0.25, row * 0.18 - 0.23};
            add(planting, pick(planting, SPRITE_REEDS, SPRITE_SEDGE), spot, 0.05)->is_cover = true;
        }
    }
}

// Flowers grow in drifts, and ferns beside woods.
static void scatter_tufts(Planting *planting) {
    const double drift = noise_at(planting->input->seed + 10, cell_centre(planting->cell), 0.3);
    const bool meadow = drift + planting->climate.flowers > 0.35;
    const int extra = meadow ? (int)(MOST_EXTRA_TUFTS * planting->climate.flowers) : 0;
    for (int i = rng_between(&planting->rng, 1, 4) + extra; i > 0; i--) {
        const HexSide side = (HexSide)rng_between(&planting->rng, 0, SIDE_COUNT - 1);
        const Cell neighbour = hex_neighbour(planting->cell, side);
        const Vec toward = vec_sub(cell_centre(neighbour), cell_centre(planting->cell));
        const bool shady = growth_at(planting->input, neighbour) == GROWTH_WOOD;
        const bool flowering = meadow && rng_between(&planting->rng, 0, 2) == 0;
        const SpriteId in_the_open = flowering ? SPRITE_FLOWERS : SPRITE_TUFT;
        add(planting, shady ? SPRITE_FERN : in_the_open, vec_scale(toward, 0.22), 0.2);
    }
}

int plants_of_cell(const BakeInput *input, Climate climate, Cell cell, Plant plants[MOST_PLANTS]) {
    Planting planting = {input,  climate, cell, cell_rng(input->seed, cell, PLANTS_STREAM),
                         plants, 0};
    switch (growth_at(input, cell)) {
    case GROWTH_TUFTS:
        scatter_tufts(&planting);
        break;
    case GROWTH_TALL_GRASS:
        grow_tall_grass(&planting);
        break;
    case GROWTH_TREE:
        // A lone tree is full grown, or its trunk would be thinner than what it blocks.
        add_upright(&planting, pick_tree(&planting), (Vec){0, 0}, 0, 0.25F);
        plants[0].variant -= plants[0].variant % SPRITE_SIZES;
        break;
    case GROWTH_WOOD:
        grow_forest(&planting);
        break;
    case GROWTH_ROCKS:
        pile_rocks(&planting);
        break;
    case GROWTH_MASONRY:
        add_upright(&planting, SPRITE_MASONRY, (Vec){0, 0}, 0, 0.65F)->variant = 0;
        break;
    case GROWTH_NONE:
        break;
    }
    return planting.count;
}

int plant_compare(const Plant *a, const Plant *b) {
    return a->position.y != b->position.y ? COMPARE(a->position.y, b->position.y)
                                          : COMPARE(a->position.x, b->position.x);
}
