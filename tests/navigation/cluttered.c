#include "tests/navigation/cluttered.h"

#include "engine/base/bearing.h"
#include "game/sim/leap.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"
#include "tests/support.h"

enum { COLS = 7, ROWS = 5, KEYS = CLUTTERED_KEYS, DOORS = 12 };
enum { PER_HEX = 16, GRID_COLS = (COLS + 2) * PER_HEX, GRID_ROWS = (ROWS + 1) * PER_HEX };

static const char *const CORNERS[] = {"n", "ne", "se", "s", "sw", "nw"};

static const char *random_place(Arena *arena, Rng *rng, Cell cell) {
    cell.col = int_clamp(cell.col + rng_between(rng, -1, 1), 0, COLS - 1);
    cell.row = int_clamp(cell.row + rng_between(rng, -2, 2), 0, ROWS - 1);
    if (rng_between(rng, 0, 1)) {
        return arena_printf(arena, "%d,%d:%s", cell.col, cell.row, CORNERS[rng_between(rng, 0, 5)]);
    }
    const Point offset = {rng_between(rng, -FIXED_ONE, FIXED_ONE),
                          rng_between(rng, -FIXED_ONE, FIXED_ONE)};
    return arena_printf(arena, "%s", format_point(point_add(hex_centre(cell), offset)).chars);
}

static Cell random_cell(Rng *rng) {
    const int col = rng_between(rng, 0, COLS - 1);
    return (Cell){col, rng_between(rng, 0, ROWS - 1)};
}

// A fence across the map, with a gap about as wide as the player, or doors one behind another.
static void add_fence(Rng *rng, Buffer *text) {
    const Point along = bearing_offset(DEGREES(rng_between(rng, 0, 359)), FIXED_ONE);
    const Point near = point_add(hex_centre(random_cell(rng)), (Point){FIXED_MILLI(300), 0});
    const bool has_doors = rng_between(rng, 0, 2) == 0;
    const Fixed width =
        has_doors ? FIXED_ONE : rng_between(rng, FIXED_MILLI(340), FIXED_MILLI(440));
    const Point far = point_add(near, point_with_length(along, width));
    const Point behind = point_with_length(point_right(along), rng_between(rng, 1000, FIXED_HALF));
    const Point out = point_scale(along, COLS + ROWS, 1);
    const Point ends[][2] = {{point_sub(near, out), near},
                             {far, point_add(far, out)},
                             {near, far},
                             {point_add(near, behind), point_add(far, behind)}};
    for (int i = 0; i < (has_doors ? 4 : 2); i++) {
        buffer_printf(text, "%s %s %s\n", i < 2 ? "wall" : "door", format_point(ends[i][0]).chars,
                      format_point(ends[i][1]).chars);
    }
}

static void add_tuning(Rng *rng, Buffer *text) {
    buffer_printf(text, "set player.radius 0.%02d\n", rng_between(rng, 10, 30));
    buffer_printf(text, "set player.run %d\n", rng_between(rng, 3, 12));
    buffer_printf(text, "set player.reach %d.5\n", rng_between(rng, 0, 1));
}

// The check looks for no way to reach through a doorway that cannot be walked through.
static bool could_hold_a_goal_by_a_door(const Level *level, Point place) {
    static const ThingKind GOALS[] = {THING_LOOT, THING_KEY};
    for (int kind = 0; kind < COUNT_OF(GOALS); kind++) {
        for (int i = 0; i < level->things[GOALS[kind]].count * DOORS; i++) {
            const Point goal = level_thing(level, GOALS[kind], i / DOORS)->position;
            if (point_within(goal, place, FIXED_MILLI(700)) &&
                point_within(goal, level_thing(level, THING_DOOR, i % DOORS)->position,
                             FIXED_ONE)) {
                return true;
            }
        }
    }
    return false;
}

// Low and tall ones, some of them under loot or a key.
static void add_props(Rng *rng, const Level *level, Buffer *text) {
    for (int i = 0; i < 6; i++) {
        const ThingList *under = &level->things[i == 0 ? THING_KEY : THING_LOOT];
        const Point near = i < 3 && under->count > 0 ? under->items[i % under->count].position
                                                     : hex_centre(random_cell(rng));
        const Fixed east = rng_between(rng, -FIXED_MILLI(300), FIXED_MILLI(300));
        const Point place = {near.x + east, near.y};
        const char *kind = PROP_KINDS[rng_between(rng, 0, PROP_KIND_COUNT - 1)].name;
        if (!point_within(place, level->start, FIXED_ONE) &&
            !could_hold_a_goal_by_a_door(level, place)) {
            buffer_printf(text, "prop %s %s face %ddeg\n", kind, format_point(place).chars,
                          rng_between(rng, 0, 359));
        }
    }
}

const char *cluttered_level(Arena *arena, uint32_t seed, Clutter clutter, bool has_props) {
    static const char *const CELLS[] = {".", ".", ".", ".", ".", ".", ".1", ".2", ".2", "T", "#"};
    static const char *const BUILT[] = {"wall", "wall", "window", "wall low"};
    static const char *const MARKED[] = {".2@", ".>", ".$", ".$", ".1$", ".2$"};
    Rng rng = {hash_mix(seed)};
    const char *cells[COLS * ROWS];
    for (int i = 0; i < COLS * ROWS; i++) {
        cells[i] = CELLS[rng_between(&rng, 0, COUNT_OF(CELLS) - 1)];
    }
    // The stride shares no factor with the number of cells, so no two marks meet.
    const int marks =
        clutter >= CLUTTER_FENCE ? rng_between(&rng, 2, COUNT_OF(MARKED)) : COUNT_OF(MARKED);
    for (int i = 0, first = rng_between(&rng, 0, COLS * ROWS); i < marks; i++) {
        cells[(first + 11 * i) % (COLS * ROWS)] = MARKED[i];
    }
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n");
    for (int i = 0; i < COLS * ROWS; i++) {
        buffer_printf(&text, "%s%c", cells[i], i % COLS == COLS - 1 ? '\n' : ' ');
    }
    buffer_printf(&text, "end\n");
    for (int i = 0; i < COUNT_OF(BUILT); i++) {
        const Cell cell = random_cell(&rng);
        const char *from = random_place(arena, &rng, cell);
        buffer_printf(&text, "%s %s %s\n", BUILT[i], from, random_place(arena, &rng, cell));
    }
    for (int i = 0; i < DOORS; i++) {
        const Cell cell = random_cell(&rng);
        const int side = rng_between(&rng, 0, SIDE_COUNT - 1);
        buffer_printf(&text, "door %d,%d:%s %d,%d:%s%s\n", cell.col, cell.row, CORNERS[side],
                      cell.col, cell.row, CORNERS[(side + 1) % SIDE_COUNT],
                      i % 3 < KEYS ? arena_printf(arena, " locked k%d", i % 3) : "");
    }
    for (int i = 0; i < KEYS; i++) {
        const Cell cell = random_cell(&rng);
        buffer_printf(&text, "key k%d %d,%d\n", i, cell.col, cell.row);
    }
    if (clutter >= CLUTTER_FENCE) {
        add_fence(&rng, &text);
    }
    if (clutter >= CLUTTER_TUNING) {
        add_tuning(&rng, &text);
    }
    const char *bare = arena_printf(arena, "%s", buffer_text(&text).chars);
    if (has_props) {
        add_props(&rng, level_of(arena, bare), &text);
    }
    return arena_printf(arena, "nightjar level %d\n%s", has_props ? 2 : 1,
                        buffer_text(&text).chars);
}

typedef struct Flood {
    const Stage *stage;
    State *state;
    Body body;
    bool reached[GRID_COLS * GRID_ROWS];
    int queue[GRID_COLS * GRID_ROWS];
    int count;
} Flood;

static Point grid_point(int index) {
    return (Point){(index % GRID_COLS - PER_HEX) * (FIXED_ONE / PER_HEX),
                   (index / GRID_COLS - PER_HEX) * (FIXED_ONE / PER_HEX)};
}

// A body that has just landed may be closer to a wall than the flood's.
static void spill_round(Flood *flood, Point from, Fixed radius) {
    const int middle = ((from.y + FIXED_ONE) / (FIXED_ONE / PER_HEX)) * GRID_COLS +
                       (from.x + FIXED_ONE) / (FIXED_ONE / PER_HEX);
    const Body *body = &flood->body;
    for (int i = 0; i < 9; i++) {
        const int index = middle + (i / 3 - 1) * GRID_COLS + i % 3 - 1;
        const Point to = grid_point(index);
        if (!flood->reached[index] &&
            walls_sweep_clear(body->walls, body->filter, to, to, body->radius) &&
            walls_sweep_clear(body->walls, body->filter, from, to, radius)) {
            flood->reached[index] = true;
            flood->queue[flood->count++] = index;
        }
    }
}

static bool can_leap(const Flood *flood, Point place, const Wall *wall, Point *landing) {
    const Stage *stage = flood->stage;
    const Point hand = point_sub(place, point_scale(wall_offset_to(wall, place), 99, 100));
    const Body body = movement_body(stage, flood->state, stage->tuning.player_radius);
    return movement_can_touch(stage, flood->state, place, hand, stage->tuning.player_reach) &&
           leap_find_landing(stage, &body, place, wall, landing);
}

// A wider body stands for a less exact player, who must be able to leap from all round a place.
static void leap_from(Flood *flood, Point place) {
    const Stage *stage = flood->stage;
    const Fixed spread = 2 * (flood->body.radius - stage->tuning.player_radius);
    WallCursor cursor = walls_near(&stage->walls, (WallFilter){MARK_LOW_WALL | MARK_LEDGE, NULL},
                                   place, stage->tuning.player_reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        Point landing;
        bool leaps = can_leap(flood, place, wall, &landing);
        for (int side = 0; side < SIDE_COUNT && leaps && spread > 0; side++) {
            const Point beside = point_add(place, bearing_offset(DEGREES(60 * side), spread));
            leaps = can_leap(flood, beside, wall, &(Point){0, 0});
        }
        if (leaps) {
            spill_round(flood, landing, BODY_SLOP);
        }
    }
}

// Opens every door that the keys in `held` can, and adds all that is then reached.
static void flood_once(Flood *flood, const Goals *goals, bool *held) {
    const Stage *stage = flood->stage;
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        const int key = level_thing(stage->level, THING_DOOR, i)->key;
        state_set_flag(stage, flood->state, FLAG_DOOR_OPEN, i, key == NO_KEY || held[key]);
    }
    for (int next = 0; next < flood->count; next++) {
        const Point place = grid_point(flood->queue[next]);
        spill_round(flood, place, flood->body.radius);
        leap_from(flood, place);
        for (int i = 0; i < goals->list.count; i++) {
            const Thing *thing = goal_thing(stage->level, &goals->list.items[i]);
            held[i] |= player_is_over(stage, flood->state, place, thing) &&
                       point_within(place, thing->position,
                                    player_pick_up_distance(thing) + stage->tuning.player_radius -
                                        flood->body.radius);
        }
    }
}

const bool *cluttered_flood(Arena *arena, const Stage *stage, const Goals *goals, Fixed growth) {
    Flood *flood = ARENA_NEW(arena, Flood, 1);
    bool *held = ARENA_NEW(arena, bool, goals->list.count);
    flood->stage = stage;
    flood->state = sim_new(arena, stage)->state;
    flood->body = movement_body(stage, flood->state, stage->tuning.player_radius + growth);
    spill_round(flood, flood->state->player.position, BODY_SLOP);
    for (int keys = -1; keys != held[0] + held[1];) {
        keys = held[0] + held[1];
        flood_once(flood, goals, held);
    }
    return held;
}
