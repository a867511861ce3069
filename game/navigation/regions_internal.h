// The graph of regions under a Reachability, for the searches that go over it.
#pragma once

#include "engine/base/id_set.h"
#include "game/navigation/reachability.h"

typedef enum Direction { FORWARD, BACKWARD, DIRECTION_COUNT } Direction;

// It is in two lists: of the crossings out of one region, and of those into another.
typedef struct Crossing {
    int ends[DIRECTION_COUNT]; // where it leads, going each way
    int next[DIRECTION_COUNT]; // or 0
    int doors[PASSAGE_DOORS];  // those that anything can keep shut, or NO_DOOR
    NodeId node;               // at which it arrives
} Crossing;

static inline bool crossing_is_open(const Goals *goals, const Crossing *crossing, const bool *held,
                                    int shunned) {
    return goals_door_opens(goals, held, crossing->doors[0], shunned) &&
           goals_door_opens(goals, held, crossing->doors[1], shunned);
}

// A goal that can be had in a region.
typedef struct GoalSite {
    int goal, region;
    int after;      // as in Approach
    bool is_forced; // by being there at all
    NodeId node;    // one from which
    int next;       // in the same region, or 0
} GoalSite;

typedef struct Region {
    int first[DIRECTION_COUNT];
    int floods[DIRECTION_COUNT]; // the latest to reach it
    int first_site;
} Region;

typedef ARRAY(int) IntList;

struct Regions {
    Arena *arena;
    ARRAY(Region) list;        // from 1
    ARRAY(Crossing) crossings; // from 1
    ARRAY(GoalSite) sites;     // from 1, by goal
    // A region ends where the goals that are forced on the player change. This is a hash of those
    // for each node, or NULL if the level has none.
    uint32_t *zone_of;
    ARRAY(const Passage *) borders; // the links across such an edge
    bool has_awkward;               // leaps
    int floods[DIRECTION_COUNT];
    IntList queue;
};

// Which of the goals that it would force, and that are not yet held, keep a flood out of a region.
typedef enum Caution { CAUTION_NONE, CAUTION_ORDERED, CAUTION_ALL } Caution;

typedef struct Flood {
    int start;
    Direction direction;
    const bool *held;
    int shunned;
    Caution caution;
    const bool *is_welcome; // the goals that never keep it out, or NULL
} Flood;

// It leaves the regions that it reached in the queue.
void regions_flood(Reachability *reachability, Flood flood);

static inline bool region_is_flooded(const Regions *regions, int region, Direction direction) {
    return regions->list.items[region].floods[direction] == regions->floods[direction];
}

// Whether having a goal may bring another within reach.
static inline bool goal_leads_on(const Goal *goal) {
    return goal->opens || goal->triggers.first < goal->triggers.end;
}

// Whether a player who has got to a site could have its goal now.
bool site_is_open(const Reachability *reachability, const GoalSite *site, const bool *held);

// Takes what a region forces on the player.
void region_enter(const Reachability *reachability, int region, bool *held);

enum { NO_STEP = -1 };

// Where the player is in a search over orders of play, and with what.
typedef struct Step {
    int region;
    const bool *held;
    Point place;
    int parent; // or NO_STEP
} Step;

// Its `held` lives in `arena`.
Step step_at_start(Arena *arena, Reachability *reachability);

// Notes a step's region and `held`, and says whether they are new.
bool step_is_new(Arena *arena, IdSet *known, const Goals *goals, Step step);

// After this, the player can go freely among the regions that have a way back.
void regions_flood_both_ways(Reachability *reachability, Step from, int shunned, Caution caution);

static inline bool region_has_way_back(const Regions *regions, int region) {
    return region_is_flooded(regions, region, FORWARD) &&
           region_is_flooded(regions, region, BACKWARD);
}

// The steps that a search has found, no two alike. The caller frees its arena.
typedef struct StepTree {
    Arena arena;
    Reachability *reachability;
    ARRAY(Step) steps;
    IdSet known;
    bool *trial;
    int shunned;     // a key that is never used, or NO_GOAL
    int *steps_left; // of MOST_ORDER_STEPS
} StepTree;

StepTree step_tree_new(Reachability *reachability, Step root, int *steps_left);

// Adds the steps on from where the latest floods both ways got to: each goal there that is flagged
// in `is_tried`, and each crossing out of there but to a region flagged in `is_skipped`, which may
// be NULL.
void step_tree_branch(StepTree *tree, int parent, const bool *held, const bool *is_tried,
                      const bool *is_skipped);

typedef struct OrderSearch {
    StepTree tree;
    Answer answer;
    int furthest; // of the steps after which there is no hope: the first with the most loot
} OrderSearch;

// As reachability_can_from, taking its steps from `steps_left`.
OrderSearch order_search(Reachability *reachability, Step start, Aim aim, int *steps_left);
