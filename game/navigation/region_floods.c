// What can be reached with each thing taken by a way of its own, so that order is no matter.
#include "game/navigation/regions_internal.h"
#include "game/sim/movement.h"

static bool is_kept_out(const Reachability *reachability, const Flood *flood, int region) {
    const Regions *regions = reachability->regions;
    for (int i = flood->caution == CAUTION_NONE ? 0 : regions->list.items[region].first_site;
         i != 0; i = regions->sites.items[i].next) {
        const GoalSite *site = &regions->sites.items[i];
        if (site->is_forced && !flood->held[site->goal] &&
            !(flood->is_welcome && flood->is_welcome[site->goal]) &&
            (flood->caution == CAUTION_ALL ||
             reachability->goals.list.items[site->goal].is_ordered)) {
            return true;
        }
    }
    return false;
}

static void reach(Regions *regions, int region, Direction direction) {
    regions->list.items[region].floods[direction] = regions->floods[direction];
    ARRAY_PUSH(regions->arena, &regions->queue, region);
}

void regions_flood(Reachability *reachability, Flood flood) {
    Regions *regions = reachability->regions;
    const Goals *goals = &reachability->goals;
    const Direction direction = flood.direction;
    regions->floods[direction]++;
    regions->queue.count = 0;
    if (flood.start != NO_REGION) {
        reach(regions, flood.start, direction);
    }
    for (int i = 0; i < regions->queue.count; i++) {
        int next = regions->list.items[regions->queue.items[i]].first[direction];
        for (; next != 0; next = regions->crossings.items[next].next[direction]) {
            const Crossing *crossing = &regions->crossings.items[next];
            const int end = crossing->ends[direction];
            if (!region_is_flooded(regions, end, direction) &&
                crossing_is_open(goals, crossing, flood.held, flood.shunned) &&
                !is_kept_out(reachability, &flood, end)) {
                reach(regions, end, direction);
            }
        }
    }
    budget_spend(reachability->budget, regions->queue.count + goals->list.count);
}

void regions_flood_both_ways(Reachability *reachability, Step from, int shunned, Caution caution) {
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        regions_flood(reachability,
                      (Flood){from.region, direction, from.held, shunned, .caution = caution});
    }
}

bool site_is_open(const Reachability *reachability, const GoalSite *site, const bool *held) {
    const Goals *goals = &reachability->goals;
    return !held[site->goal] && goals_allow(goals, held, site->goal, site->after) &&
           !(site->goal == goals->alarm && reachability->stays_unseen);
}

// A region lists the latest goal first, and the simulation has them the other way round.
static void take_forced_from(const Reachability *reachability, int index, bool *held) {
    const GoalSite *site = &reachability->regions->sites.items[index];
    if (index != 0) {
        take_forced_from(reachability, site->next, held);
        if (site->is_forced) {
            goals_take(&reachability->goals, held, site->goal);
        }
    }
}

void region_enter(const Reachability *reachability, int region, bool *held) {
    if (reachability->goals.has_ordered) {
        take_forced_from(reachability, reachability->regions->list.items[region].first_site, held);
    }
}

bool reachability_reached(const Reachability *reachability, NodeId node) {
    return region_is_flooded(reachability->regions, reachability->region_of[node], FORWARD);
}

bool reachability_got_to(const Reachability *reachability, int goal) {
    const Goals *goals = &reachability->goals;
    for (int i = goals->list.items[goal].first; i < goals->list.items[goal].end; i++) {
        if (reachability_reached(reachability, goals->approaches.items[i].node)) {
            return true;
        }
    }
    return false;
}

bool reachability_came_near(const Reachability *reachability, Point point, Fixed distance,
                            bool by_hand) {
    const NavGraph *nav = reachability->nav;
    const Box box = box_around(point, point, distance + FIXED_ONE);
    const Cell first = lattice_nearest(box.min);
    const Cell last = lattice_nearest(box.max);
    for (int row = int_max(first.row, 0);
         row <= int_min(last.row, nav->rows - 1) &&
         budget_spend(reachability->budget, (last.col - first.col) / 8);
         row++) {
        for (int col = int_max(first.col, 0); col <= int_min(last.col, nav->cols - 1); col++) {
            const NodeId node = row * nav->cols + col;
            const Point place = nav_position(nav, node);
            if (reachability_reached(reachability, node) && point_within(place, point, distance) &&
                (!by_hand || movement_can_touch(nav->stage, nav->state, place, point, distance))) {
                return true;
            }
        }
    }
    return false;
}

void reachability_flood(Reachability *reachability, int region, const bool *held) {
    regions_flood(reachability, (Flood){region, FORWARD, held, NO_GOAL, .caution = CAUTION_NONE});
}

// Takes all that the flood reached, and says whether that may lead to more.
static bool gather_gains(const Reachability *reachability, int shunned, bool *held) {
    const Regions *regions = reachability->regions;
    bool has_gained = false;
    for (int i = 1; i < regions->sites.count; i++) {
        const GoalSite *site = &regions->sites.items[i];
        const Goal *goal = &reachability->goals.list.items[site->goal];
        if (region_is_flooded(regions, site->region, FORWARD) &&
            site_is_open(reachability, site, held)) {
            goals_take_gains(&reachability->goals, held, site->goal, shunned);
            has_gained |= goal_leads_on(goal);
        }
    }
    return has_gained;
}

void reachability_explore(Reachability *reachability, int region, int shunned, bool *held) {
    do {
        regions_flood(reachability,
                      (Flood){region, FORWARD, held, shunned, .caution = CAUTION_NONE});
    } while (gather_gains(reachability, shunned, held) && !reachability->budget->is_spent);
}

bool reachability_needs(Reachability *reachability, int goal, bool *held) {
    reachability_explore(reachability, reachability->start, goal, held);
    return !goals_make_a_win(&reachability->goals, held);
}
