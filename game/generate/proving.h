// Holds a generated level to what it must meet, the cheapest demand first, and says how it falls
// short.
#pragma once

#include "game/analysis/course.h"
#include "game/generate/grades.h"

typedef enum Shortfall {
    SHORTFALL_NONE,
    SHORTFALL_FAULTY, // `check` has something to say
    SHORTFALL_ONE_ROUTE,
    SHORTFALL_START_NOTICED,
    SHORTFALL_RUSHED, // running straight through wins
    SHORTFALL_TOO_EASY,
    SHORTFALL_TOO_HARD,
    SHORTFALL_NO_ROUTE,
    SHORTFALL_CHOKED, // a route would have to pass where it is watched most of the time
} Shortfall;

enum { PROVEN_ROUTES = 2 };

// It is for one site, whose guards may change from one trial to the next.
typedef struct Prover {
    Arena *arena; // the site's
    int difficulty;
    Budget *budget;

    GenerateProgress *progress;
    // Where the routes are thought to go: at first as if there were no guards, and then as they
    // were last found.
    Course courses[PROVEN_ROUTES];
    Plan plans[PROVEN_ROUTES]; // of those that were found, which often outlast a change
} Prover;

typedef struct Assessment {
    Shortfall shortfall;
    int guard;     // who is to blame, or NO_GUARD
    Course course; // that wants watching, if it is rushed or too easy
    int danger;
    Point choke;
    Solution routes[PROVEN_ROUTES];
} Assessment;

// It lives in `arena`. If the budget is spent, it means nothing.
Assessment prove_level(Arena *arena, Prover *prover, const Stage *stage);

// Whether `check` has nothing to say.
bool prove_sound(const Prover *prover, const Stage *stage);
