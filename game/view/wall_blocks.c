#include "game/view/wall_blocks.h"

#include "engine/terrain/materials.h"
#include "engine/terrain/terrain_source.h"

// An open leaf stops nothing, so it is drawn no longer than this.
#define LONGEST_OPEN_LEAF 0.4

Walls wall_blocks_index(Arena *arena, const Level *level) {
    static const Layers LAYERS[] = {[WALL_FULL] = LAYERS_ALL,
                                    [WALL_LOW] = LAYERS_MOVEMENT | MARK_LOW_WALL,
                                    [WALL_WINDOW] = LAYERS_MOVEMENT | MARK_WINDOW};
    WallList walls = {0};
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        ARRAY_PUSH(arena, &walls, wall_between(wall->a, wall->b, LAYERS[wall->kind]));
    }
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        Wall wall = wall_between(level_thing(level, THING_DOOR, i)->a,
                                 level_thing(level, THING_DOOR, i)->b, LAYERS_ALL);
        wall.door = i;
        ARRAY_PUSH(arena, &walls, wall);
    }
    return walls_index(arena, walls);
}

typedef struct BlockQuery {
    Arena *arena;
    BlockList *blocks;
    Vec centre;
    double reach;
} BlockQuery;

static void gather_row(const BlockQuery *query, BlockKind kind, Vec a, Vec b) {
    const BlockType *type = &BLOCK_TYPES[kind];
    const Vec overhang =
        vec_scale(vec_unit(vec_sub(b, a)), type->overhangs ? type->half_width * 0.9 : 0);
    a = vec_sub(a, overhang);
    b = vec_add(b, overhang);
    const int count = (int)ceil(vec_distance(a, b) / type->length);
    const int nearest = (int)(vec_project(query->centre, a, b) * count);
    const int in_view = (int)(2 * query->reach / type->length) + 2;
    for (int i = int_max(nearest - in_view, 0); i < int_min(nearest + in_view, count); i++) {
        const Block block = {(int)kind, i, vec_mix(a, b, (i + 0.5) / count),
                             vec_scale(vec_sub(b, a), 1.0 / count)};
        const Vec offset = vec_sub(block.middle, query->centre);
        if (real_max(fabs(offset.x), fabs(offset.y)) <= query->reach &&
            query->blocks->count < MOST_BLOCKS) {
            ARRAY_PUSH(query->arena, query->blocks, block);
        }
    }
}

// Two leaves swing on posts that stand just outside the opening, so an open door is a plain gap.
static void gather_door(const BlockQuery *query, const Thing *door, double swing) {
    const Vec ends[] = {vec_of(door->a), vec_of(door->b)};
    const Vec along = vec_unit(vec_sub(ends[1], ends[0]));
    const Vec aside = vec_scale(vec_right(along), along.x < 0 ? 1 : -1);
    const double half = vec_distance(ends[0], ends[1]) / 2;
    const double length = real_mix(half, real_min(half, LONGEST_OPEN_LEAF), swing);
    const Vec turn = vec_polar(swing * PI / 2, length);
    for (int i = 0; i < 2; i++) {
        const Vec inward = vec_scale(along, i == 0 ? 1 : -1);
        gather_row(query, BLOCK_DOORPOST, vec_along(ends[i], inward, -0.22),
                   vec_along(ends[i], inward, 0.02));
        gather_row(query, door->key == NO_KEY ? BLOCK_DOOR : BLOCK_LOCKED_DOOR, ends[i],
                   vec_along(vec_along(ends[i], inward, turn.x), aside, turn.y));
    }
}

static BlockKind kind_of(const Wall *wall) {
    if (wall->layers & MARK_LOW_WALL) {
        return BLOCK_LOW_WALL;
    }
    return wall->layers & MARK_WINDOW ? BLOCK_WINDOW : BLOCK_WALL;
}

void wall_blocks_gather(Arena *arena, BlockList *blocks, WallBlocks wall_blocks, Vec centre,
                        double reach) {
    const BlockQuery query = {arena, blocks, centre, reach};
    WallCursor cursor = walls_near(wall_blocks.walls, (WallFilter){LAYERS_ALL, NULL},
                                   vec_to_point(centre), (Fixed)(reach * FIXED_ONE));
    for (const Wall *wall; blocks->count < MOST_BLOCKS && (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR) {
            gather_door(&query, level_thing(wall_blocks.level, THING_DOOR, wall->door),
                        wall_blocks.door_swings[wall->door]);
        } else {
            gather_row(&query, kind_of(wall), vec_of(wall->a), vec_of(wall->b));
        }
    }
}

int wall_blocks_coping(const Map *map, Cell cell, Block blocks[MOST_COPING]) {
    static const HexSide BACK_TO_FRONT[] = {SIDE_NW, SIDE_NE, SIDE_W, SIDE_E, SIDE_SW, SIDE_SE};
    const Vec centre = cell_centre(cell);
    const double inset = 1 - 1.6 * BLOCK_TYPES[BLOCK_COPING].half_width;
    int count = 0;
    for (int i = 0; i < SIDE_COUNT; i++) {
        const HexSide side = BACK_TO_FRONT[i];
        if (TERRAIN_STYLES[map_tile(map, hex_neighbour(cell, side)).terrain].growth ==
            GROWTH_MASONRY) {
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

Vec wall_blocks_cover(Block block) {
    // A row that runs north and south has figures beside it, not behind it.
    return (Vec){0.8 * fabs(vec_unit(block.run).x), 1.7 * BLOCK_TYPES[block.kind].top};
}
