#include "game/view/wall_blocks.h"

#include "game/view/ground_plan.h"

// An open leaf stops nothing, so it is drawn no longer than this.
#define LONGEST_OPEN_LEAF 0.4

// Two walls that lie this close are one, and a piece that is left shorter than this is none.
#define SAME_LINE 0.06

// From the middle of a wall to the middle of its eaves.
#define EAVES_OFFSET 0.11

// A wall gives way to no more than this many of those near it.
enum { MOST_NEIGHBOURS = 48 };

// A wall's material is kept in its layers, above all that they mean to anything else.
enum { MATERIAL_SHIFT = 28 };

static WallMaterial material_of(const Wall *wall) {
    return (WallMaterial)(wall->layers >> MATERIAL_SHIFT);
}

static BlockPart part_of(const Wall *wall) {
    if (wall->layers & MARK_LOW_WALL) {
        return BLOCK_LOW_WALL;
    }
    return wall->layers & MARK_WINDOW ? BLOCK_WINDOW : BLOCK_WALL;
}

// Of two walls in one place, the one that stops more shows, and then the more solid material.
static bool outranks(const Wall *a, const Wall *b) {
    static const int RANKS[] = {[BLOCK_WALL] = 0, [BLOCK_WINDOW] = 1, [BLOCK_LOW_WALL] = 2};
    if (part_of(a) != part_of(b)) {
        return RANKS[part_of(a)] < RANKS[part_of(b)];
    }
    if (material_of(a) != material_of(b)) {
        return material_of(a) < material_of(b);
    }
    return a->length != b->length ? a->length > b->length : a < b;
}

// Part of a wall, in hexes from its start.
typedef struct Interval {
    double from, to;
} Interval;

static int compare_intervals(const void *left, const void *right) {
    return COMPARE(((const Interval *)left)->from, ((const Interval *)right)->from);
}

// The intervals of a wall where another shows instead, in order. Returns how many.
static int find_hidden(const Walls *walls, const Wall *wall, Interval hidden[MOST_NEIGHBOURS]) {
    const Vec start = vec_of(wall->a);
    const Vec along = vec_unit(vec_sub(vec_of(wall->b), start));
    WallCursor cursor = walls_along(walls, (WallFilter){LAYERS_ALL, NULL}, wall->a, wall->b,
                                    (Fixed)(SAME_LINE * FIXED_ONE));
    int count = 0;
    const Wall *other = NULL;
    for (int tried = 0; tried < MOST_NEIGHBOURS && (other = walls_next(&cursor)); tried++) {
        const Vec a = vec_sub(vec_of(other->a), start);
        const Vec b = vec_sub(vec_of(other->b), start);
        const Interval both = {
            real_max(real_min(vec_dot(a, along), vec_dot(b, along)), 0),
            real_min(real_max(vec_dot(a, along), vec_dot(b, along)), real_of(wall->length))};
        if (both.to - both.from > SAME_LINE && outranks(other, wall) &&
            fabs(vec_cross(along, a)) < SAME_LINE && fabs(vec_cross(along, b)) < SAME_LINE) {
            hidden[count++] = both;
        }
    }
    array_sort_in_place(hidden, count, sizeof(Interval), compare_intervals);
    return count;
}

static void add_what_shows(Arena *arena, WallList *shown, const Walls *walls, const Wall *wall) {
    Interval hidden[MOST_NEIGHBOURS + 1];
    const int count = find_hidden(walls, wall, hidden);
    const double length = real_of(wall->length);
    hidden[count] = (Interval){length, length};
    double from = 0;
    for (int i = 0; i <= count; i++) {
        if (count == 0 || hidden[i].from - from > SAME_LINE) {
            const Vec a = vec_mix(vec_of(wall->a), vec_of(wall->b), from / length);
            const Vec b = vec_mix(vec_of(wall->a), vec_of(wall->b), hidden[i].from / length);
            ARRAY_PUSH(arena, shown, wall_between(vec_to_point(a), vec_to_point(b), wall->layers));
        }
        from = real_max(from, hidden[i].to);
    }
}

// Rooms that share a wall each have their own.
static WallList without_overlaps(Arena *arena, WallList walls) {
    Arena scratch = {0};
    WallList copy = {0};
    ARRAY_COPY(&scratch, &copy, &walls);
    const Walls index = walls_index(&scratch, copy);
    walls.count = 0;
    for (int i = 0; i < index.list.count; i++) {
        add_what_shows(arena, &walls, &index, &index.list.items[i]);
    }
    arena_free(&scratch);
    return walls;
}

Walls wall_blocks_index(Arena *arena, const Level *level) {
    static const Layers LAYERS[] = {[WALL_FULL] = LAYERS_ALL,
                                    [WALL_LOW] = LAYERS_MOVEMENT | MARK_LOW_WALL,
                                    [WALL_WINDOW] = LAYERS_MOVEMENT | MARK_WINDOW};
    WallList walls = {0};
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        const Layers layers = LAYERS[wall->kind] | (Layers)wall->material << MATERIAL_SHIFT;
        ARRAY_PUSH(arena, &walls, wall_between(wall->a, wall->b, layers));
    }
    if (level->rooms.list.count > 0) {
        walls = without_overlaps(arena, walls);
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
    const Rooms *rooms;
    Vec centre;
    double reach;
} BlockQuery;

const Room *wall_blocks_shelter(const Rooms *rooms, Block block, int side) {
    // The last block of a row is mostly in the corner, so it is tried from both of its ends.
    const Vec aside = vec_along(block.middle, vec_right(vec_unit(block.run)), 0.15 * side);
    const Room *room = ground_plan_shelter(rooms, vec_along(aside, block.run, 0.3));
    return room ? room : ground_plan_shelter(rooms, vec_along(aside, block.run, -0.3));
}

static void gather_row(const BlockQuery *query, int kind, Vec a, Vec b) {
    const BlockType *type = &BLOCK_TYPES[kind];
    const Vec overhang =
        vec_scale(vec_unit(vec_sub(b, a)), type->overhangs ? type->half_width * 0.9 : 0);
    a = vec_sub(a, overhang);
    b = vec_add(b, overhang);
    const int count = (int)ceil(vec_distance(a, b) / type->length);
    const int nearest = (int)(vec_project(query->centre, a, b) * count);
    const int in_view = (int)(2 * query->reach / type->length) + 2;
    for (int i = int_max(nearest - in_view, 0); i < int_min(nearest + in_view, count); i++) {
        Block block = {kind, i, vec_mix(a, b, (i + 0.5) / count),
                       vec_scale(vec_sub(b, a), 1.0 / count)};
        const Vec offset = vec_sub(block.middle, query->centre);
        if (real_max(fabs(offset.x), fabs(offset.y)) <= query->reach &&
            query->blocks->count < MOST_BLOCKS) {
            if (wall_blocks_shelter(query->rooms, block, 1) ||
                wall_blocks_shelter(query->rooms, block, -1)) {
                block.kind += BLOCK_SHELTERED;
            }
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
        gather_row(query, block_kind(door->material, BLOCK_DOORPOST),
                   vec_along(ends[i], inward, -0.22), vec_along(ends[i], inward, 0.02));
        gather_row(query,
                   block_kind(door->material, door->key == NO_KEY ? BLOCK_DOOR : BLOCK_LOCKED_DOOR),
                   ends[i], vec_along(vec_along(ends[i], inward, turn.x), aside, turn.y));
    }
}

void wall_blocks_gather(Arena *arena, BlockList *blocks, WallBlocks wall_blocks, Vec centre,
                        double reach) {
    const BlockQuery query = {arena, blocks, &wall_blocks.level->rooms, centre, reach};
    WallCursor cursor = walls_near(wall_blocks.walls, (WallFilter){LAYERS_ALL, NULL},
                                   vec_to_point(centre), (Fixed)(reach * FIXED_ONE));
    for (const Wall *wall; blocks->count < MOST_BLOCKS && (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR) {
            gather_door(&query, level_thing(wall_blocks.level, THING_DOOR, wall->door),
                        wall_blocks.door_swings[wall->door]);
        } else {
            gather_row(&query, block_kind(material_of(wall), part_of(wall)), vec_of(wall->a),
                       vec_of(wall->b));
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

bool wall_blocks_eaves(const Rooms *rooms, Block wall, Block *eaves) {
    if (wall.kind < BLOCK_SHELTERED || !block_is(wall.kind, BLOCK_WALL)) {
        return false;
    }
    const Room *right = wall_blocks_shelter(rooms, wall, 1);
    const Room *left = wall_blocks_shelter(rooms, wall, -1);
    if (!right == !left) {
        return false;
    }
    const Vec run = vec_scale(wall.run, left ? 1 : -1);
    const Vec along = vec_unit(run);
    // At an outer corner they go on, to meet those of the next wall.
    Vec ends[2];
    for (int i = 0; i < 2; i++) {
        const double way = i == 0 ? -1 : 1;
        const Vec end = vec_along(wall.middle, run, way / 2);
        const bool turns = !ground_plan_shelter(rooms, vec_along(end, vec_right(along), -0.15));
        ends[i] = vec_along(vec_along(end, along, turns ? way * EAVES_OFFSET : 0), vec_right(along),
                            EAVES_OFFSET);
    }
    *eaves = (Block){BLOCK_EAVES + (int)roof_style_of(left ? left : right),
                     left ? wall.number : SKIN_BLOCKS - 1 - wall.number % SKIN_BLOCKS,
                     vec_mix(ends[0], ends[1], 0.5), vec_sub(ends[1], ends[0])};
    return true;
}
