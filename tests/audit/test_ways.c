// Holds what the audit can reach to a flood over a fine grid, which shares none of its chart.
#include "tests/support.h"

#include "game/audit/ways.h"
#include "game/sim/ground.h"
#include "game/sim/leap.h"
#include "game/sim/player.h"

enum { SEEDS = 30, COLS = 7, ROWS = 5, KEYS = 2, LOOT = 4, DOORS = 12 };
enum { PER_HEX = 16, GRID_COLS = (COLS + 2) * PER_HEX, GRID_ROWS = (ROWS + 1) * PER_HEX };

// The audit must reach all that a body this much wider does, and nothing that a thinner cannot.
#define TOLERANCE FIXED_MILLI(40)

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

static const char *random_level(Arena *arena, uint32_t seed) {
    static const char *const CELLS[] = {".", ".", ".", ".", ".", ".", ".1", ".2", ".2", "T", "#"};
    static const char *const BUILT[] = {"wall", "wall", "window", "wall low"};
    static const char *const MARKED[] = {".2@", ".>", ".$", ".$", ".1$", ".2$"};
    Rng rng = {hash_mix(seed)};
    const char *cells[COLS * ROWS];
    for (int i = 0; i < COLS * ROWS; i++) {
        cells[i] = CELLS[rng_between(&rng, 0, COUNT_OF(CELLS) - 1)];
    }
    // The stride shares no factor with the number of cells, so no two marks meet.
    for (int i = 0, first = rng_between(&rng, 0, COLS * ROWS); i < 2 + LOOT; i++) {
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
    return buffer_text(&text).chars;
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
    flood->state->player.position = place;
    return ground_can_touch(stage, flood->state, place, hand, stage->tuning.player_reach) &&
           leap_find_landing(stage, flood->state, wall, landing);
}

// A wider body stands for a less exact player, who must be able to leap from all round a place.
static void leap_from(Flood *flood, Point place) {
    const Stage *stage = flood->stage;
    const Fixed spread = flood->body.radius > stage->tuning.player_radius ? 2 * TOLERANCE : 0;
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
    for (int i = 0; i < stage->level->doors.count; i++) {
        const int key = stage->level->doors.items[i].key;
        state_set_flag(stage, flood->state, FLAG_DOOR_OPEN, i, key == NO_KEY || held[key]);
    }
    for (int next = 0; next < flood->count; next++) {
        const Point place = grid_point(flood->queue[next]);
        spill_round(flood, place, flood->body.radius);
        leap_from(flood, place);
        for (int i = 0; i < goals->list.count; i++) {
            const Point thing = goals->list.items[i].position;
            held[i] |= player_is_over(stage, flood->state, place, thing) &&
                       point_within(place, thing,
                                    FIXED_HALF + stage->tuning.player_radius - flood->body.radius);
        }
    }
}

static const bool *flood_with(Arena *arena, const Stage *stage, const Goals *goals, Fixed growth) {
    Flood *flood = ARENA_NEW(arena, Flood, 1);
    bool *held = ARENA_NEW(arena, bool, goals->list.count);
    flood->stage = stage;
    flood->state = sim_new(arena, stage)->state;
    flood->body = ground_body(stage, flood->state, stage->tuning.player_radius + growth);
    spill_round(flood, flood->state->player.position, BODY_SLOP);
    for (int keys = -1; keys != held[0] + held[1];) {
        keys = held[0] + held[1];
        flood_once(flood, goals, held);
    }
    return held;
}

TEST(the_audit_reaches_what_a_fine_flood_does) {
    int counts[2] = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Arena own = {0};
        const char *text = random_level(&own, seed);
        const Stage *stage = sim_of(&own, text)->stage;
        Patience patience = {0};
        Ways *ways = ways_new(&own, stage, &patience);
        bool held[KEYS + LOOT + 1] = {0};
        ways_explore(ways, ways->start, NO_KEY, held);
        const bool *wider = flood_with(&own, stage, &ways->goals, TOLERANCE);
        const bool *thinner = flood_with(&own, stage, &ways->goals, -TOLERANCE);
        for (int i = 0; i < COUNT_OF(held); i++) {
            if (held[i] ? !thinner[i] : wider[i]) {
                fail_msg("seed %u: only the %s reaches %s in\n%s", seed,
                         held[i] ? "audit" : "flood",
                         goal_describe(&own, stage->level, &ways->goals.list.items[i]), text);
            }
            counts[held[i]]++;
        }
        arena_free(&own);
    }
    assert_true(counts[false] > SEEDS && counts[true] > SEEDS);
}

SUITE(CASE(the_audit_reaches_what_a_fine_flood_does))
