// Looks for a route that wins a level unseen. docs/solver.md tells how.
//
// It uses integers and counted work, so it finds the same route on every machine, unless the
// caller's budget ends it first.
#pragma once

#include "game/navigation/goal_nodes.h"
#include "game/solve/slack.h"

typedef enum SolveResult {
    SOLVE_NONE_YET,    // which proves nothing
    SOLVE_DOUBTFUL,    // no way is sure even with no guards, so the search never began
    SOLVE_UNREACHABLE, // even with no guards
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
    int guard;        // who most watches the way on, or NO_GUARD
    int things;       // loot and keys in hand, or -1 until a search has got anywhere
    int32_t estimate; // of what is left, in ticks of running
} Furthest;

typedef struct Solution {
    SolveResult result;
    Plan plan;
    Slack slack;
    Furthest furthest;
    bool is_mapped; // everything can be reached, and the search has begun
} Solution;

// It is filled in as the search goes, so the budget may read it to show progress. What cannot be
// reached is reported. The solution lives in `arena`.
void solve_with(Arena *arena, const Stage *stage, SolveOptions options, Budget *budget,
                Report *report, Solution *solution);

static inline void solve(Arena *arena, const Stage *stage, Budget *budget, Report *report,
                         Solution *solution) {
    solve_with(arena, stage, (SolveOptions){0}, budget, report, solution);
}

// The steps and expectations of a replay, with each move's slack as a comment.
void solution_write_steps(const Solution *solution, Buffer *out);

// Whether those, read back and run as any replay is, win this stage unseen. If they do not, and
// the player was seen, it gives the guard and the tick.
typedef struct Rerun {
    bool wins;
    int guard;
    Ticks tick;
} Rerun;

Rerun solution_rerun(const Solution *solution, const Stage *stage);

// What the player does on each tick of that run. The list lives in `arena`.
CommandList solution_commands(Arena *arena, const Solution *solution, const Stage *stage);
