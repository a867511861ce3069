// What the solver's suites share: solving a level's text, and holding the route to a real replay.
#pragma once

#include "tests/support.h"

#include "game/solve/solve.h"

enum { AMPLE_WORK = 100000000, LITTLE_WORK = 2000000 };

typedef struct Attempt {
    const char *text;
    const Stage *stage;
    Solution solution;
    const char *messages;
} Attempt;

// Of a file in tests/solve/levels, and of one in tests/solve/heists.
const char *puzzle_text(Arena *arena, const char *name);
const char *heist_text(Arena *arena, const char *name);

Attempt attempt_with(Arena *arena, const char *text, SolveOptions options, int64_t most_work);

static inline Attempt attempt_without(Arena *arena, const char *text, VerbSet without,
                                      int64_t most_work) {
    return attempt_with(arena, text, (SolveOptions){.without = without}, most_work);
}

static inline Attempt attempt(Arena *arena, const char *text, int64_t most_work) {
    return attempt_without(arena, text, 0, most_work);
}

// It must find a route, which must win unseen as a replay.
Attempt solved_with(Arena *arena, const char *text, SolveOptions options);

static inline Attempt solved_without(Arena *arena, const char *text, VerbSet without) {
    return solved_with(arena, text, (SolveOptions){.without = without});
}

static inline Attempt solved(Arena *arena, const char *text) {
    return solved_without(arena, text, 0);
}

const char *steps_of(Arena *arena, const Solution *solution);

// By the replay reader, as `verify` would.
bool wins_unseen(Arena *arena, const char *level, const char *steps);

// The route that some steps of a replay mean on a level, whether or not they win it.
Plan plan_of(Arena *arena, const char *level, const char *steps);

// The text with the first `before` in it changed, which there must be.
const char *edited(Arena *arena, const char *text, const char *before, const char *after);

// How near the route comes to a place, and on which tick it first does.
Fixed nearest_approach(Arena *arena, const Attempt *made, Point place, Ticks *when);

typedef struct Tally {
    int uses[USE_KIND_COUNT], opened, doused, stones;
    Ticks moving[GAIT_COUNT], waiting;
    bool glimpsed;
} Tally;

Tally tally_of(Arena *arena, const Attempt *made);

// Checks that a move wins when shifted by its tolerance. Returns whether that was short of ample,
// and then checks that a tick more does not.
bool check_tolerance(Arena *arena, const Attempt *made, const Move *move, Timing timing);
