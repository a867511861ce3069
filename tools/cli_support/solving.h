// Solves a level against the clock, for the commands that do, saying on stderr how it is going.
#pragma once

#include "game/solve/solve.h"
#include "game/solve/summary.h"
#include "tools/cli_support/deadline.h"

typedef struct Solved {
    const Stage *stage; // NULL for a level that could not be read
    Solution solution;
} Solved;

// The headline for SOLVE_DOUBTFUL.
extern const char SOLVING_DOUBT[];

// It lives in `arena`. What cannot be reached is reported.
Solved solving_run(Arena *arena, const Level *level, SolveOptions options, Deadline deadline,
                   Report *report);

// Warns of a route whose slack or margin is too little for a person. One not measured is an error.
void solving_report_fairness(Arena *arena, const Solved *solved, Report *report);

// The members of a JSON object: the result, and the route's figures or where the search stuck.
void solving_write_json(Arena *arena, const Solved *solved, Json *json);

// Writes a route as a replay of that level, signed by the command that found it.
Status solving_save(Arena *arena, const Level *level, const Solution *solution, OutputFile file,
                    const char *writer);
