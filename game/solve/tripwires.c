#include "game/solve/tripwires.h"

#include "game/sim/movement.h"
#include "game/sim/player.h"
#include "game/sim/triggers.h"

// A move between two nodes that are this far beyond the reach of loot does not pick it up.
#define BERTH FIXED_MILLI(150)

static Fixed reach_of_loot(const Level *level, const Goal *goal) {
    return player_pick_up_distance(goal_thing(level, goal)) + BERTH;
}

static bool holds(const NavGraph *nav, const Goal *goal, Point point) {
    const Level *level = nav->stage->level;
    return goal->way == GOAL_ENTER
               ? trigger_room_holds(level, &level->triggers.items[goal->triggers.first], point)
               : movement_can_touch(nav->stage, nav->state, point, goal->position,
                                    reach_of_loot(level, goal));
}

void tripwires_add(Arena *arena, Tripwires *tripwires, NavGraph *nav, const Goal *goal, Trip trip,
                   Budget *budget) {
    const Level *level = nav->stage->level;
    const Box box = goal->way == GOAL_ENTER
                        ? level->rooms.list.items[goal->index].box
                        : box_around(goal->position, goal->position, reach_of_loot(level, goal));
    // A node may have been eased half a hex off its place.
    const Box cells = box_around(box.min, box.max, FIXED_HALF);
    const Cell first = lattice_nearest(cells.min);
    const Cell last = lattice_nearest(cells.max);
    if (!tripwires->of_node) {
        tripwires->of_node = ARENA_NEW(arena, uint8_t, nav_node_count(nav));
    }
    ARRAY_PUSH(arena, &tripwires->goals, goal);
    for (int row = first.row; row <= last.row && budget_spend(budget, last.col - first.col);
         row++) {
        for (int col = first.col; col <= last.col; col++) {
            const NodeId node = nav_node(nav, (Cell){col, row});
            if (node != NO_NODE && trip > tripwires->of_node[node] &&
                holds(nav, goal, nav_position(nav, node))) {
                tripwires->of_node[node] = (uint8_t)trip;
            }
        }
    }
}

const Goal *tripwires_find(const Tripwires *tripwires, const NavGraph *nav, Point point) {
    for (int i = 0; i < tripwires->goals.count; i++) {
        if (holds(nav, tripwires->goals.items[i], point)) {
            return tripwires->goals.items[i];
        }
    }
    return NULL;
}
