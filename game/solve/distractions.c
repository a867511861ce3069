#include "game/solve/distractions.h"

#include "game/solve/ambushes.h"
#include "game/solve/lures.h"
#include "game/solve/plan.h"
#include "game/solve/smoke_screens.h"

enum { DASHES = 14, MOST_COSHED = 4 };

// How many guesses are offered with each tool but the cosh.
static const struct {
    Tool tool;
    int count;
    void (*offer)(Expansion *expansion, int stopped);
} GUESSES[] = {
    {TOOL_STONE, 10, lures_offer_stone},
    {TOOL_WHISTLE, 8, lures_offer_whistle},
    {TOOL_SMOKE, 8, smoke_screens_offer},
};

static void offer_douse(Expansion *expansion, const Frontier *frontier, ThingKind kind, int index) {
    const TimedSearch *search = expansion->search;
    const Stage *stage = search->nav->stage;
    const Light light = light_of_thing(stage, kind, index);
    const Point flame = light.position;
    Subgoal subgoal = {SUBGOAL_DOUSE, index, .estimate = INFINITE_COST, .thing = kind};
    for (int i = 0; i < frontier->count; i += frontier->count / 64 + 1) {
        const Fixed beyond_light =
            point_distance(expansion_place(expansion, frontier->items[i]), flame) - light.radius;
        subgoal.estimate =
            int_min(subgoal.estimate, expansion_estimate(expansion, frontier->items[i]) +
                                          fixed_mul(int_max(beyond_light, 0), TICKS_PER_SECOND));
    }
    NodeCursor near = expansion_nodes_near(expansion, flame, stage->tuning.player_reach);
    for (NodeId node; (node = expansion_next_node(&near)) != NO_NODE;) {
        subgoal.arrival = timed_search_first_at(search, node);
        // Nearer is better, as a move stops a little short.
        subgoal.place = nav_position(search->nav, node);
        subgoal.penalty = fixed_mul(point_distance(subgoal.place, flame), 2 * TICKS_PER_SECOND);
        const Use use = use_available(stage, expansion_state_at(expansion, subgoal.place));
        for (; plan_use_douses(&use) && use.thing == kind && use.subject == index &&
               subgoal.arrival != NO_ARRIVAL;
             subgoal.arrival = expansion_arrival(expansion, subgoal.arrival)->next) {
            subgoal.tick = expansion_arrival(expansion, subgoal.arrival)->tick;
            expansion_offer(expansion, subgoal);
        }
    }
}

// Goes downhill for some nodes, cutting what corners it can. Returns the node that it ends on.
static NodeId dash_downhill(const Expansion *expansion, Subgoal *dash, NodeId node, Gait gait) {
    const TimedSearch *search = expansion->search;
    NavGraph *nav = search->nav;
    Point corner = dash->place;
    for (int left = rng_between(expansion->rng, 3, 28); left > 0; left--) {
        const Passage *passage = NULL;
        const NodeId next = heuristic_descend(search->heuristic, nav, node, &passage);
        if (next == NO_NODE || (passage && timed_search_finds_shut(search, passage))) {
            break;
        }
        if (passage || !nav_is_clear(nav, corner, nav_position(nav, next))) {
            corner = nav_position(nav, node);
            ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){corner, .gait = gait});
        }
        if (passage) {
            corner = passage->onward;
            ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){passage->stand, .gait = gait});
            ARRAY_PUSH(expansion->arena, &dash->dash,
                       (Waypoint){corner, .gait = gait, .by_leap = passage_is_leap(passage)});
        }
        node = next;
    }
    ARRAY_PUSH(expansion->arena, &dash->dash, (Waypoint){nav_position(nav, node), .gait = gait});
    return node;
}

// Mostly it is onward. Otherwise it is any way, which can get out of sight, or make a noise that
// draws a guard off.
static void offer_dash(Expansion *expansion, int arrival) {
    const TimedSearch *search = expansion->search;
    Subgoal dash = {SUBGOAL_DASH, .arrival = arrival, .place = search->start->player.position};
    if (arrival != NO_ARRIVAL) {
        dash.place = expansion_place(expansion, arrival);
        dash.tick = expansion_pick_tick(expansion, arrival);
    }
    const WallFilter filter = state_filter(search->nav->stage, search->start, LAYER_BODY);
    NodeId end = nav_nearest(search->nav, filter, dash.place);
    if (end == NO_NODE) {
        return;
    }
    static const Gait GAITS[] = {GAIT_RUN, GAIT_RUN, GAIT_WALK, GAIT_CROUCH};
    Gait gait = GAITS[rng_between(expansion->rng, 0, COUNT_OF(GAITS) - 1)];
    gait = timed_search_may_use(search, gait) ? gait : options_quietest_gait(expansion->options);
    if (rng_between(expansion->rng, 0, 2) > 0) {
        end = dash_downhill(expansion, &dash, end, gait);
    } else {
        const Point place = expansion_scatter(expansion, dash.place, 4 * FIXED_ONE);
        const Point reached =
            body_slide(&search->nav->body, dash.place, point_sub(place, dash.place));
        ARRAY_PUSH(expansion->arena, &dash.dash, (Waypoint){reached, .gait = gait});
    }
    dash.estimate = search->heuristic->of_node[end];
    if (dash.estimate != INFINITE_COST) {
        expansion_offer(expansion, dash);
    }
}

static void offer_douses(Expansion *expansion, const Frontier *frontier, ThingKind kind) {
    const Stage *stage = expansion->sim->stage;
    for (int i = 0; i < stage->level->things[kind].count; i++) {
        const bool is_set =
            state_of_thing(stage, expansion->search->start, kind, i) != THING_TYPES[kind].states;
        if (plan_can_douse(kind, is_set) && budget_spend(expansion->search->budget, 50)) {
            offer_douse(expansion, frontier, kind, i);
        }
    }
}

static void offer_coshes(Expansion *expansion, const Frontier *frontier) {
    int chosen[MOST_COSHED];
    for (int i = 0; i < MOST_COSHED; i++) {
        const int stopped = frontier_pick(expansion, frontier);
        const WayOn way = frontier_way_on(expansion, expansion_arrival(expansion, stopped)->node);
        chosen[i] = frontier_watcher(expansion, &way, expansion->rng);
        bool is_new = chosen[i] != NO_GUARD;
        for (int j = 0; j < i; j++) {
            is_new &= chosen[j] != chosen[i];
        }
        if (is_new) {
            ambushes_offer(expansion,
                           (Subgoal){SUBGOAL_COSH, chosen[i],
                                     .estimate = expansion_estimate(expansion, stopped)});
        }
    }
}

static void offer_tools(Expansion *expansion, const Frontier *frontier) {
    for (ThingKind kind = 0;
         kind < THING_KIND_COUNT && options_allow(expansion->options, VERB_LAMPS); kind++) {
        offer_douses(expansion, frontier, kind);
    }
    for (int i = 0; i < COUNT_OF(GUESSES); i++) {
        for (int j = 0; j < GUESSES[i].count && expansion_has_tool(expansion, GUESSES[i].tool);
             j++) {
            GUESSES[i].offer(expansion, frontier_pick(expansion, frontier));
        }
    }
    if (expansion_has_tool(expansion, TOOL_COSH)) {
        offer_coshes(expansion, frontier);
    }
}

void distractions_offer(Expansion *expansion, MoveSet move_set) {
    Arena scratch = {0};
    const Frontier frontier = frontier_find(&scratch, expansion);
    if (frontier.count > 0) {
        offer_tools(expansion, &frontier);
    }
    for (int i = 0; i < DASHES && move_set == MOVE_SET_DASHES; i++) {
        const int from =
            frontier.count > 0 && i > 1 ? frontier_pick(expansion, &frontier) : NO_ARRIVAL;
        if (from != NO_ARRIVAL || !player_is_hidden(&expansion->search->start->player)) {
            offer_dash(expansion, from);
        }
    }
    arena_free(&scratch);
}
