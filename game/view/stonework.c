#include "game/view/stonework.h"

// Each kind of wall keeps the layers that it has in play, which is how its shadow is chosen.
static const struct {
    Layers layers;
    BlockKind block;
} KINDS[] = {
    [WALL_FULL] = {LAYERS_ALL, BLOCK_WALL},
    [WALL_LOW] = {LAYERS_MOVEMENT | 1 << SIGHT_LOW, BLOCK_LOW_WALL},
    [WALL_WINDOW] = {LAYERS_MOVEMENT, BLOCK_WINDOW},
};

Walls stonework_index(Arena *arena, const Level *level) {
    WallList walls = {0};
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        ARRAY_PUSH(arena, &walls, wall_between(wall->a, wall->b, KINDS[wall->kind].layers));
    }
    for (int i = 0; i < level->doors.count; i++) {
        Wall wall = wall_between(level->doors.items[i].a, level->doors.items[i].b, LAYERS_ALL);
        wall.door = i;
        ARRAY_PUSH(arena, &walls, wall);
    }
    return walls_index(arena, walls);
}

typedef struct Gathering {
    Arena *arena;
    BlockList *blocks;
    Vec centre;
    double reach;
} Gathering;

static void gather_row(const Gathering *gathering, BlockKind kind, Vec a, Vec b) {
    const BlockType *type = &BLOCK_TYPES[kind];
    const Vec overhang =
        vec_scale(vec_unit(vec_sub(b, a)), type->overhangs ? type->half_width * 0.9 : 0);
    a = vec_sub(a, overhang);
    b = vec_add(b, overhang);
    const int count = (int)ceil(vec_distance(a, b) / type->length);
    const int nearest = (int)(vec_project(gathering->centre, a, b) * count);
    const int in_view = (int)(2 * gathering->reach / type->length) + 2;
    for (int i = int_max(nearest - in_view, 0); i < int_min(nearest + in_view, count); i++) {
        const Block block = {kind, i, vec_mix(a, b, (i + 0.5) / count),
                             vec_scale(vec_sub(b, a), 1.0 / count)};
        const Vec offset = vec_sub(block.middle, gathering->centre);
        if (real_max(fabs(offset.x), fabs(offset.y)) <= gathering->reach) {
            ARRAY_PUSH(gathering->arena, gathering->blocks, block);
        }
    }
}

// A door's two leaves fold back against its posts.
static void gather_door(const Gathering *gathering, const Door *door, double swing) {
    const Vec ends[] = {vec_of(door->a), vec_of(door->b)};
    for (int i = 0; i < 2; i++) {
        const Vec post = vec_scale(vec_unit(vec_sub(ends[1 - i], ends[i])), 0.13);
        gather_row(gathering, BLOCK_DOORPOST, vec_sub(ends[i], post), vec_add(ends[i], post));
        gather_row(gathering, door->key == NO_KEY ? BLOCK_DOOR : BLOCK_LOCKED_DOOR,
                   vec_add(ends[i], post), vec_mix(ends[i], ends[1 - i], 0.5 - 0.3 * swing));
    }
}

void stonework_gather(Arena *arena, BlockList *blocks, Stonework stonework, Vec centre,
                      double reach) {
    const Gathering gathering = {arena, blocks, centre, reach};
    WallCursor cursor = walls_near(stonework.walls, (WallFilter){LAYERS_ALL, NULL},
                                   vec_to_point(centre), (Fixed)(reach * FIXED_ONE));
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR) {
            gather_door(&gathering, &stonework.level->doors.items[wall->door],
                        stonework.door_swings[wall->door]);
            continue;
        }
        for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
            if (wall->layers == KINDS[kind].layers) {
                gather_row(&gathering, KINDS[kind].block, vec_of(wall->a), vec_of(wall->b));
            }
        }
    }
}

int stonework_coping(const Map *map, Cell cell, Block blocks[MOST_COPING]) {
    static const HexSide BACK_TO_FRONT[] = {SIDE_NW, SIDE_NE, SIDE_W, SIDE_E, SIDE_SW, SIDE_SE};
    const Vec centre = vec_of(hex_centre(cell));
    const double inset = 1 - 1.6 * BLOCK_TYPES[BLOCK_COPING].half_width;
    int count = 0;
    for (int i = 0; i < SIDE_COUNT; i++) {
        const HexSide side = BACK_TO_FRONT[i];
        if (map_tile(map, hex_neighbour(cell, side)).terrain == TERRAIN_MASONRY) {
            continue;
        }
        const Vec a = vec_of(hex_corner(cell, (HexCorner)side));
        const Vec b = vec_of(hex_corner(cell, (HexCorner)((side + 1) % CORNER_COUNT)));
        const Vec middle = vec_mix(centre, vec_mix(a, b, 0.5), inset);
        const Vec run = vec_scale(vec_sub(b, a), b.y < a.y ? -0.52 : 0.52);
        blocks[count++] = (Block){BLOCK_COPING, i, vec_along(middle, run, -0.5), run};
        blocks[count++] = (Block){BLOCK_COPING, i + 1, vec_along(middle, run, 0.5), run};
    }
    return count;
}

Vec stonework_cover(Block block) {
    // A row that runs north and south has figures beside it, not behind it.
    return (Vec){0.8 * fabs(vec_unit(block.run).x), 1.7 * BLOCK_TYPES[block.kind].top};
}
