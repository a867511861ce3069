#include "engine/base/hash.h"
#include "game/navigation/passages.h"
#include "game/navigation/regions_internal.h"

#include <string.h>

// The passages that lead on from mapped regions, and are yet to be followed.
typedef struct Frontier {
    Arena arena;
    ARRAY(const Passage *) passages;
} Frontier;

// Gives the links that stay in a node's zone and lead to what is not yet mapped. Those that leave
// the zone are borders.
static int links_in_zone(Reachability *reachability, NodeId node, Frontier *frontier,
                         NodeId links[MOST_LINKS]) {
    Regions *regions = reachability->regions;
    NavGraph *nav = reachability->nav;
    if (!regions->zone_of) {
        return nav_links_beyond(nav, node, reachability->region_of, links);
    }
    const int all = nav_links(nav, node, links);
    int count = 0;
    for (int i = 0; i < all; i++) {
        if (regions->zone_of[links[i]] != regions->zone_of[node]) {
            Passage *border = ARENA_NEW(regions->arena, Passage, 1);
            *border = (Passage){node,
                                links[i],
                                nav_position(nav, node),
                                nav_position(nav, links[i]),
                                PASSAGE_GAP,
                                {NO_DOOR, NO_DOOR}};
            ARRAY_PUSH(regions->arena, &regions->borders, border);
            ARRAY_PUSH(&frontier->arena, &frontier->passages, border);
        } else if (reachability->region_of[links[i]] == NO_REGION) {
            links[count++] = links[i];
        }
    }
    return count;
}

static int map_region(Reachability *reachability, NodeId first, Frontier *frontier) {
    Regions *regions = reachability->regions;
    const int region = regions->list.count;
    ARRAY_PUSH(regions->arena, &regions->list, (Region){0});
    reachability->region_of[first] = region;
    regions->queue.count = 0;
    ARRAY_PUSH(regions->arena, &regions->queue, first);
    while (regions->queue.count > 0 && budget_spend(reachability->budget, 8)) {
        const NodeId node = regions->queue.items[--regions->queue.count];
        NodeId links[MOST_LINKS];
        for (int i = links_in_zone(reachability, node, frontier, links) - 1; i >= 0; i--) {
            reachability->region_of[links[i]] = region;
            ARRAY_PUSH(regions->arena, &regions->queue, links[i]);
        }
        for (PassageRange out = nav_passages_from(reachability->nav, node); out.first != out.end;) {
            ARRAY_PUSH(&frontier->arena, &frontier->passages, out.first++);
        }
    }
    return region;
}

static int door_that_matters(const Goals *goals, int door) {
    const bool matters =
        door != NO_DOOR && (goals->door_flags[door] != NO_FLAG ||
                            level_thing(goals->level, THING_DOOR, door)->key != NO_KEY);
    return matters ? door : NO_DOOR;
}

static bool is_known(const Regions *regions, const Crossing *crossing) {
    // Looking further back would be slow on a map with thousands of ledges, for little gain.
    enum { MOST_COMPARED = 16 };
    int next = crossing->next[FORWARD];
    for (int i = 0; i < MOST_COMPARED && next != 0; i++) {
        const Crossing *other = &regions->crossings.items[next];
        if (other->ends[FORWARD] == crossing->ends[FORWARD] &&
            memcmp(other->doors, crossing->doors, sizeof other->doors) == 0) {
            return true;
        }
        next = other->next[FORWARD];
    }
    return false;
}

static void add_crossing(const Reachability *reachability, const Passage *passage) {
    Regions *regions = reachability->regions;
    const int from = reachability->region_of[passage->from];
    const int to = reachability->region_of[passage->to];
    int *out = &regions->list.items[from].first[FORWARD];
    int *in = &regions->list.items[to].first[BACKWARD];
    const Crossing crossing = {{to, from},
                               {*out, *in},
                               {door_that_matters(&reachability->goals, passage->doors[0]),
                                door_that_matters(&reachability->goals, passage->doors[1])},
                               passage->to};
    if (from != to && !is_known(regions, &crossing)) {
        ARRAY_PUSH(regions->arena, &regions->crossings, crossing);
        *out = *in = regions->crossings.count - 1;
    }
}

static void add_site(Reachability *reachability, int goal, const Approach *approach) {
    Regions *regions = reachability->regions;
    const int region = reachability->region_of[approach->node];
    int *first = &regions->list.items[region].first_site;
    for (int i = *first; i != 0 && regions->sites.items[i].goal == goal;
         i = regions->sites.items[i].next) {
        if (regions->sites.items[i].after == approach->after) {
            return;
        }
    }
    if (region != NO_REGION) {
        ARRAY_PUSH(
            regions->arena, &regions->sites,
            (GoalSite){goal, region, approach->after, approach->is_forced, approach->node, *first});
        *first = regions->sites.count - 1;
    }
}

static void list_sites(Reachability *reachability) {
    const Goals *goals = &reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        for (int j = goals->list.items[i].first; j < goals->list.items[i].end; j++) {
            add_site(reachability, i, &goals->approaches.items[j]);
        }
    }
}

// Follows the passages that lead on from what is mapped, and from all that they lead to.
static void map_onward(Reachability *reachability) {
    const PassageList *passages = &reachability->nav->passages;
    Regions *regions = reachability->regions;
    Frontier frontier = {0};
    for (int i = 0; i < passages->count; i++) {
        if (reachability->region_of[passages->items[i].from] != NO_REGION) {
            ARRAY_PUSH(&frontier.arena, &frontier.passages, &passages->items[i]);
        }
    }
    for (int i = 0; i < regions->borders.count; i++) {
        ARRAY_PUSH(&frontier.arena, &frontier.passages, regions->borders.items[i]);
    }
    // The crossings and sites are all made afresh, so that none is there twice.
    regions->crossings.count = regions->sites.count = 1;
    memset(regions->list.items, 0, (size_t)regions->list.count * sizeof(Region));
    for (int i = 0; i < frontier.passages.count && !reachability->budget->is_spent; i++) {
        const Passage *passage = frontier.passages.items[i];
        if (reachability->region_of[passage->to] == NO_REGION) {
            map_region(reachability, passage->to, &frontier);
        }
        add_crossing(reachability, passage);
    }
    list_sites(reachability);
    budget_spend(reachability->budget, passages->count / 4);
    arena_free(&frontier.arena);
}

static bool is_faultless(Reachability *reachability) {
    bool *held = goals_copy_held(reachability->regions->arena, &reachability->goals, NULL);
    const bool can_win = reachability_can(reachability, AIM_TO_WIN) == ANSWER_YES;
    reachability_explore(reachability, reachability->start, NO_GOAL, held);
    return can_win && goals_hold_all(&reachability->goals, held);
}

// New regions may call for another look.
static void map_awkward_passages(Reachability *reachability) {
    // Enough for a thousand or so ledges. On a map with more, the plain look has to do.
    enum { MOST_WORK = 20000000 };
    const int64_t last_work = reachability->budget->work + MOST_WORK;
    Arena scratch = {0};
    reachability->regions->has_awkward = true;
    bool *tried = ARENA_NEW(&scratch, bool, reachability->nav->stage->walls.list.count);
    for (int known = 0;
         known < reachability->regions->list.count && !reachability->budget->is_spent;) {
        known = reachability->regions->list.count;
        passages_find_awkward(reachability->regions->arena, reachability->nav, reachability->budget,
                              reachability->region_of, tried, last_work);
        map_onward(reachability);
    }
    arena_free(&scratch);
}

static uint32_t *find_zones(Arena *arena, const Goals *goals, const NavGraph *nav) {
    uint32_t *zone_of = ARENA_NEW(arena, uint32_t, nav_node_count(nav));
    for (int i = 0; i < goals->list.count; i++) {
        for (int j = goals->list.items[i].first; j < goals->list.items[i].end; j++) {
            const Approach *approach = &goals->approaches.items[j];
            if (approach->is_forced) {
                zone_of[approach->node] = hash_add(zone_of[approach->node], i);
            }
        }
    }
    return zone_of;
}

static Reachability *map_by_doors(Arena *arena, const Stage *stage, Budget *budget) {
    NavGraph *nav = nav_new(arena, stage);
    Reachability *reachability = ARENA_NEW(arena, Reachability, 1);
    *reachability = (Reachability){nav, goals_find(arena, nav, budget), budget,
                                   ARENA_NEW(arena, int32_t, nav_node_count(nav)),
                                   .regions = ARENA_NEW(arena, Regions, 1)};
    reachability->regions->arena = arena;
    ARRAY_PUSH(arena, &reachability->regions->list, (Region){0});
    ARRAY_PUSH(arena, &reachability->regions->crossings, (Crossing){0});
    ARRAY_PUSH(arena, &reachability->regions->sites, (GoalSite){0});
    if (reachability->goals.has_ordered) {
        reachability->regions->zone_of = find_zones(arena, &reachability->goals, nav);
    }

    const NodeId first = nav_start(nav);
    if (first != NO_NODE) {
        // It can hold only borders as yet, and those are kept.
        Frontier frontier = {0};
        reachability->start = map_region(reachability, first, &frontier);
        arena_free(&frontier.arena);
    }
    passages_find_doors(arena, nav, budget);
    map_onward(reachability);
    return reachability;
}

void reachability_complete(Reachability *reachability) {
    if (reachability->is_complete) {
        return;
    }
    reachability->is_complete = true;
    passages_find_leaps_and_gaps(reachability->regions->arena, reachability->nav,
                                 reachability->budget);
    map_onward(reachability);
    if (!is_faultless(reachability)) {
        map_awkward_passages(reachability);
    }
}

bool reachability_look_closer(Reachability *reachability) {
    const int known = reachability->nav->passages.count;
    reachability_complete(reachability);
    if (!reachability->regions->has_awkward) {
        map_awkward_passages(reachability);
    }
    return reachability->nav->passages.count > known;
}

void reachability_drop_leaps(Reachability *reachability) {
    PassageList *passages = &reachability->nav->passages;
    reachability_complete(reachability);
    reachability->regions->has_awkward = true;
    int kept = 0;
    for (int i = 0; i < passages->count; i++) {
        if (!passage_is_leap(&passages->items[i])) {
            passages->items[kept++] = passages->items[i];
        }
    }
    passages->count = kept;
    nav_index_passages(reachability->regions->arena, reachability->nav);
    map_onward(reachability);
}

Reachability *reachability_new(Arena *arena, const Stage *stage, Budget *budget) {
    Reachability *reachability = map_by_doors(arena, stage, budget);
    reachability_complete(reachability);
    return reachability;
}

Reachability *reachability_new_enough(Arena *arena, const Stage *stage, Budget *budget) {
    Reachability *reachability = map_by_doors(arena, stage, budget);
    if (!is_faultless(reachability)) {
        reachability_complete(reachability);
    }
    return reachability;
}
