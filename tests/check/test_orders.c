// Random houses with random events, checked against a plain search of every state that the real
// simulation can get to. The search carries the player from thing to thing, and through each door
// that the simulation would let them open.
#include "tests/support.h"

#include "game/check/check.h"
#include "game/navigation/dead_end_order.h"
#include "game/sim/doors.h"

#include <string.h>

enum { SEEDS = 250, COLS = 3, ROWS = 2, ROOMS = COLS * ROWS, SIDE = 4 };

static Point middle_of(int room) {
    return (Point){(room % COLS * SIDE + 3) * FIXED_ONE, (room / COLS * SIDE + 3) * FIXED_ONE};
}

static int room_at(Point point) {
    return (point.y / FIXED_ONE - 1) / SIDE * COLS + (point.x / FIXED_ONE - 1) / SIDE;
}

typedef struct House {
    Rng rng;
    Buffer text;
    int doors;
    bool is_taken[ROOMS][4]; // each corner
} House;

// In a corner, where it is in nobody's way.
static void add_at_a_corner(House *house, const char *statement, const char *options) {
    int room;
    int corner;
    do {
        room = rng_between(&house->rng, 0, ROOMS - 1);
        corner = rng_between(&house->rng, 0, 3);
    } while (house->is_taken[room][corner]);
    house->is_taken[room][corner] = true;
    buffer_printf(&house->text, "%s (%d.%d %d.%d)%s\n", statement,
                  room % COLS * SIDE + (corner % 2 ? 4 : 1), corner % 2 ? 3 : 7,
                  room / COLS * SIDE + (corner / 2 ? 4 : 1), corner / 2 ? 3 : 7, options);
}

static void add_door(House *house, int x, int y) {
    static const char *const KINDS[] = {"", "", "", "", " barred", " locked k0", " locked k1"};
    if (house->doors < 3 || rng_between(&house->rng, 0, 7) > 0) {
        buffer_printf(&house->text, "door (%d %d)%s name d%d\n", x, y,
                      KINDS[rng_between(&house->rng, 0, COUNT_OF(KINDS) - 1)], house->doors++);
    }
}

static void add_trigger(House *house) {
    Rng *rng = &house->rng;
    const int event = rng_between(rng, 0, 6);
    if (event < 6) {
        static const char *const EVENTS[] = {"taken g", "pulled v", "entered r"};
        buffer_printf(&house->text, "when %s%d then ", EVENTS[event % 3],
                      rng_between(rng, 0, event % 3 == 2 ? ROOMS - 1 : 1));
    } else {
        buffer_printf(&house->text, "when alarm then ");
    }
    const int action = rng_between(rng, 0, 6);
    if (action == 0) {
        buffer_printf(&house->text, "ring b\n");
    } else {
        buffer_printf(&house->text, "%s d%d\n", action % 2 ? "open" : "shut",
                      rng_between(rng, 0, house->doors - 1));
    }
}

static const char *random_house(Arena *arena, uint32_t seed) {
    House house = {{seed}, .text = {.arena = arena}};
    buffer_printf(&house.text, "nightjar level 2\nmap\n");
    for (int row = 0; row < 13; row++) {
        buffer_printf(&house.text, ". . . . . . . . . . . . . . .\n");
    }
    buffer_printf(&house.text, "end\nstart (3 3)\n");
    for (int room = 0; room < ROOMS; room++) {
        const int x = room % COLS * SIDE + 1;
        const int y = room / COLS * SIDE + 1;
        buffer_printf(&house.text, "room r%d (%d %d) (%d %d)\n", room, x, y, x + SIDE, y + SIDE);
        if (room % COLS > 0) {
            add_door(&house, x, y + SIDE / 2);
        }
        if (room / COLS > 0) {
            add_door(&house, x + SIDE / 2, y);
        }
    }
    static const char *const THINGS[] = {"exit",     "loot g0", "loot g1", "lever v0",
                                         "lever v1", "key k0",  "key k1"};
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        add_at_a_corner(&house, THINGS[i], "");
    }
    add_at_a_corner(&house, "bell", " name b");
    for (int i = rng_between(&house.rng, 1, 7); i > 0; i--) {
        add_trigger(&house);
    }
    return buffer_text(&house.text).chars;
}

typedef struct Node {
    State *state;
    ARRAY(int) parents;
    bool can_win;
} Node;

typedef struct Search {
    Arena *arena;
    Sim *sim;
    ARRAY(Node) nodes;
    ARRAY(uint32_t) hashes;
} Search;

// Gives the node for the state that the simulation is in.
static int node_for(Search *search) {
    const Sim *sim = search->sim;
    const uint32_t hash =
        state_hash_flags(sim->stage, sim->state, (uint32_t)room_at(sim->state->player.position));
    int index = 0;
    while (index < search->hashes.count && search->hashes.items[index] != hash) {
        index++;
    }
    if (index == search->hashes.count) {
        ARRAY_PUSH(search->arena, &search->hashes, hash);
        ARRAY_PUSH(search->arena, &search->nodes,
                   (Node){.state = state_new(search->arena, sim->stage)});
        state_copy(sim->stage, search->nodes.items[index].state, sim->state);
    }
    return index;
}

static void go(Search *search, int from, Point place, Act act) {
    Sim *sim = search->sim;
    state_copy(sim->stage, sim->state, search->nodes.items[from].state);
    sim->state->player.position = place;
    sim_step(sim, (Command){.act = act});
    if (sim->state->outcome == OUTCOME_WON) {
        search->nodes.items[from].can_win = true;
    } else {
        const int to = node_for(search);
        ARRAY_PUSH(search->arena, &search->nodes.items[to].parents, from);
    }
}

static void expand(Search *search, int index) {
    const Stage *stage = search->sim->stage;
    const State *state = search->nodes.items[index].state;
    const int room = room_at(state->player.position);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < stage->level->things[kind].count; i++) {
            const Point place = stage->things[kind][i].position;
            const Point step = point_sub(place, middle_of(room));
            if (kind != THING_DOOR && room_at(place) == room) {
                go(search, index, place, THING_TYPES[kind].states[0].use ? ACT_USE : ACT_NONE);
            } else if (kind == THING_DOOR && point_length(step) < 5 * FIXED_HALF &&
                       !door_is_barred(stage, state, i) && !door_is_locked(stage, state, i)) {
                go(search, index, point_add(place, step), ACT_NONE);
            }
        }
    }
}

static void mark_winners(Search *search, int index) {
    const Node *node = &search->nodes.items[index];
    for (int i = 0; i < node->parents.count; i++) {
        if (!search->nodes.items[node->parents.items[i]].can_win) {
            search->nodes.items[node->parents.items[i]].can_win = true;
            mark_winners(search, node->parents.items[i]);
        }
    }
}

static Search search_all(Arena *arena, Sim *sim) {
    Search search = {arena, .sim = sim};
    sim_step(sim, (Command){0});
    node_for(&search);
    for (int i = 0; i < search.nodes.count; i++) {
        expand(&search, i);
    }
    for (int i = 0; i < search.nodes.count; i++) {
        if (search.nodes.items[i].can_win) {
            mark_winners(&search, i);
        }
    }
    return search;
}

// Whether the simulation gets to a lost state with just these things had, and these doors barred.
static bool comes_to(const Search *search, const Goals *goals, const DeadEnd *end) {
    const Stage *stage = search->sim->stage;
    for (int i = 0; i < search->nodes.count; i++) {
        const State *state = search->nodes.items[i].state;
        bool is_same = !search->nodes.items[i].can_win &&
                       room_at(state->player.position) == room_at(end->place);
        for (int j = 0; j < goals->list.count && is_same; j++) {
            const Goal *goal = &goals->list.items[j];
            is_same = end->held[j] == goal_is_taken(stage, state, goal) ||
                      !(goal->is_needed || goal->opens || goal->is_ordered);
        }
        for (int j = 0; j < stage->level->things[THING_DOOR].count && is_same; j++) {
            is_same = goals_door_is_barred(goals, end->held, j) == door_is_barred(stage, state, j);
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

static bool tells_of(const Report *report, int line, const char *words) {
    for (int i = 0; i < report->diagnostics.count; i++) {
        const Diagnostic *diagnostic = &report->diagnostics.items[i];
        if ((line == 0 || diagnostic->line == line) && strstr(diagnostic->message, words)) {
            return true;
        }
    }
    return false;
}

static bool is_told_never_to_fire(const Level *level, const Report *report, const Trigger *event) {
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (triggers_share_event(trigger, event) &&
            tells_of(report, source_locate(level->source, trigger->written).line, "never fire")) {
            return true;
        }
    }
    return false;
}

typedef struct Tally {
    int sound, trapping, lost_by_order, never_firing, shortened;
} Tally;

// Gives what the checker got wrong, or NULL.
static const char *judge(Arena *arena, const Search *search, const Report *report, Tally *tally) {
    const Stage *stage = search->sim->stage;
    const Level *level = stage->level;
    const bool can_win = search->nodes.items[0].can_win;
    bool can_lose = false;
    for (int i = 0; i < search->nodes.count; i++) {
        can_lose |= !search->nodes.items[i].can_win;
    }
    if (can_win != (report->error_count == 0) || tells_of(report, 0, "cannot tell")) {
        return "whether it can be won";
    }
    if (can_win && can_lose != tells_of(report, 0, "this traps the player")) {
        return "whether it traps the player";
    }
    for (int i = 0; i < level->triggers.count; i++) {
        bool fires = false;
        for (int j = 0; j < search->nodes.count; j++) {
            fires |= state_flag(stage, search->nodes.items[j].state, FLAG_TRIGGER_FIRED, i);
        }
        if (fires == is_told_never_to_fire(level, report, &level->triggers.items[i])) {
            return "whether an event can fire";
        }
        tally->never_firing += !fires;
    }
    if (can_win && can_lose) {
        Reachability *reachability = reachability_new(arena, stage, ARENA_NEW(arena, Budget, 1));
        const DeadEnds ends = dead_ends_find(arena, reachability);
        for (int i = 0; i < ends.list.count; i++) {
            if (!comes_to(search, &reachability->goals, &ends.list.items[i])) {
                return "an order that nobody could take";
            }
            DeadEnd shorter = ends.list.items[i];
            dead_end_shorten(arena, reachability, &shorter, &(int){MOST_ORDER_STEPS});
            if (!comes_to(search, &reachability->goals, &shorter)) {
                return "a shortened order that nobody could take";
            }
            tally->shortened += shorter.order.count < ends.list.items[i].order.count;
        }
    }
    tally->sound += can_win && !can_lose;
    tally->trapping += can_win && can_lose;
    tally->lost_by_order += tells_of(report, 0, "in any order");
    return NULL;
}

TEST(the_checker_agrees_with_a_search_of_every_state) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Arena own = {0};
        const char *text = random_house(&own, seed);
        const Search search = search_all(&own, sim_of_file(&own, text));
        Report report = {0};
        check_level(search.sim->stage, &(Budget){0}, &report);
        const char *mistake = judge(&own, &search, &report, &tally);
        if (mistake) {
            fail_msg("seed %u: %s\n%s\n%s", seed, mistake, strstr(text, "start"),
                     report_to_string(arena, &report));
        }
        report_free(&report);
        arena_free(&own);
    }
    print_message("%d sound, %d trapping, %d lost by order, %d triggers that never fire\n",
                  tally.sound, tally.trapping, tally.lost_by_order, tally.never_firing);
    assert_true(tally.shortened > SEEDS / 50);
    assert_true(tally.sound > SEEDS / 10 && tally.trapping > SEEDS / 10);
    assert_true(tally.lost_by_order > SEEDS / 50 && tally.never_firing > SEEDS / 10);
}

SUITE(CASE(the_checker_agrees_with_a_search_of_every_state))
