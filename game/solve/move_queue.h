// The moves that a route tree has yet to try, cheapest first.
//
// A move costs more for each one like it that has been made. Without that, a search would stay for
// ever at the first place that it could not pass.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

// The ways in which moves can be alike. Each also has the same way still to go.
typedef enum Likeness {
    LIKE_AT_ALL,
    LIKE_IN_TIME,
    LIKE_IN_PLACE,
    LIKE_IN_GUARDS,  // that have been drawn off their rounds
    LIKE_THROUGHOUT, // which counts even if the move fails
    LIKENESS_COUNT,
} Likeness;

// A run that has been tried, and is fair so far.
typedef struct Fork Fork;

typedef struct QueuedMove {
    int32_t cost;
    int band;                        // moves in one have about the same way to go
    uint32_t hashes[LIKENESS_COUNT]; // each the same for moves of the band that are alike
    const int32_t *surcharge;        // which may grow while it waits
    // The rest is the tree's own.
    Fork *from;
    Command command; // with the step's place as its aim
    Ticks ticks, soonest_win;
    int hint;
} QueuedMove;

typedef struct MoveQueue MoveQueue;

// `costs` are for each like move, in sixteenths. It lives in `arena`.
MoveQueue *move_queue_new(Arena *arena, const int costs[LIKENESS_COUNT], Budget *budget);

void move_queue_add(MoveQueue *queue, QueuedMove move);

// Returns false if it is empty. The move is counted as made.
bool move_queue_take(MoveQueue *queue, QueuedMove *move);

// For one that was not made after all.
void move_queue_uncount(MoveQueue *queue, const QueuedMove *move);
