// What a search for a route has found, and that route as a replay.
#pragma once

#include "game/navigation/goal_nodes.h"
#include "game/solve/margin.h"
#include "game/solve/slack.h"

typedef enum SolveResult {
    SOLVE_NONE_YET,    // which proves nothing
    SOLVE_DOUBTFUL,    // no way is sure even with no guards, so the search never began
    SOLVE_UNREACHABLE, // even with no guards
    SOLVE_RULED_OUT,   // by the options, even with no guards
    SOLVE_ROUTE,
    SOLVE_COUNT,
} SolveResult;

extern const char *const SOLVE_NAMES[SOLVE_COUNT];

// The nearest that any search has come to winning.
typedef struct Furthest {
    Point place;
    Ticks tick;
    int loot_taken;
    bool has_goal;
    Goal goal;        // that it was making for
    int via;          // or else the number of that, from 1; or 0
    int guard;        // who most watches the way on, or NO_GUARD
    int things;       // loot and keys in hand, or -1 until a search has got anywhere
    int32_t estimate; // of what is left, in ticks of running
} Furthest;

typedef struct Solution {
    SolveResult result;
    Plan plan;
    Slack slack;
    Margin margin;
    Furthest furthest;
    bool is_mapped; // everything can be reached, and the search has begun
} Solution;

// The copy lives in `arena`.
Solution solution_copy(Arena *arena, const Solution *solution);

// Fills in the slack and margin of its plan, which must win unseen. If it stops at a fault, they
// tell only of that fault. They live in `arena`.
void solution_measure(Arena *arena, TrialPool *pool, bool stops_at_fault, Solution *solution);

static inline bool solution_is_measured(const Solution *solution) {
    return solution->slack.is_measured && solution->margin.is_measured;
}

// How near its slack and its margin come to what a person needs. It is negative with no route, or
// with one that is not measured.
enum { FULLY_FAIR = 600 };
int solution_fairness(const Solution *solution);

static inline bool solution_is_fair(const Solution *solution) {
    return solution_fairness(solution) == FULLY_FAIR;
}

// Whether the first is fairer, or as fair and quicker.
bool solution_is_better(const Solution *a, const Solution *b);

// What a person would run into, or NULL unless it has been found unfair.
const Mishap *solution_unfair_moment(const Solution *solution);

// The steps and expectations of a replay, with each move's slack as a comment.
void solution_write_steps(const Solution *solution, Buffer *out);

// Whether those, read back and run as any replay is, win this stage unseen. If they do not, and
// the player was seen, it gives the guard and the tick.
typedef struct Rerun {
    bool wins;
    int guard;
    Ticks tick;
} Rerun;

Rerun solution_rerun(const Solution *solution, const Stage *stage, Budget *budget);

// What the player does on each tick of that run. The list lives in `arena`.
CommandList solution_commands(Arena *arena, const Solution *solution, const Stage *stage);
