#include "game/solve/move_queue.h"

#include <string.h>

enum { COUNTERS = 1 << 17, COST_PARTS = 16, UNKNOWN = -1 };

// Moves are alike only within one, so taking a move changes no other band's costs.
typedef struct Band {
    ARRAY(QueuedMove) moves;
    int cheapest; // or UNKNOWN
    int64_t least;
} Band;

struct MoveQueue {
    Arena *arena;
    Budget *budget;
    int costs[LIKENESS_COUNT];
    ARRAY(Band) bands;
    int32_t counters[COUNTERS];
};

MoveQueue *move_queue_new(Arena *arena, const int costs[LIKENESS_COUNT], Budget *budget) {
    MoveQueue *queue = ARENA_NEW(arena, MoveQueue, 1);
    queue->arena = arena;
    queue->budget = budget;
    memcpy(queue->costs, costs, sizeof queue->costs);
    return queue;
}

static int64_t cost_of(const MoveQueue *queue, const QueuedMove *move, int64_t enough) {
    int64_t cost = (int64_t)move->cost * COST_PARTS;
    for (Likeness like = 0; like < LIKENESS_COUNT && cost < enough; like++) {
        cost += (int64_t)queue->counters[move->hashes[like]] * queue->costs[like];
    }
    return cost < enough ? cost + (int64_t)*move->surcharge * COST_PARTS : cost;
}

static void offer(const MoveQueue *queue, Band *band, int index) {
    const int64_t cost = cost_of(queue, &band->moves.items[index], band->least);
    if (cost < band->least) {
        band->cheapest = index;
        band->least = cost;
    }
}

void move_queue_add(MoveQueue *queue, QueuedMove move) {
    while (queue->bands.count <= move.band) {
        ARRAY_PUSH(queue->arena, &queue->bands, (Band){.cheapest = UNKNOWN});
    }
    for (Likeness like = 0; like < LIKENESS_COUNT; like++) {
        move.hashes[like] = hash_add(hash_add(move.hashes[like], like), move.band) % COUNTERS;
    }
    Band *band = &queue->bands.items[move.band];
    ARRAY_PUSH(queue->arena, &band->moves, move);
    if (band->cheapest != UNKNOWN) {
        offer(queue, band, band->moves.count - 1);
    }
}

static void find_cheapest(const MoveQueue *queue, Band *band) {
    band->least = INT64_MAX;
    for (int i = 0; i < band->moves.count; i++) {
        offer(queue, band, i);
    }
    budget_spend(queue->budget, band->moves.count / 16);
}

bool move_queue_take(MoveQueue *queue, QueuedMove *move) {
    Band *best = NULL;
    for (int i = 0; i < queue->bands.count; i++) {
        Band *band = &queue->bands.items[i];
        if (band->moves.count > 0 && band->cheapest == UNKNOWN) {
            find_cheapest(queue, band);
        }
        best = band->moves.count > 0 && (!best || band->least < best->least) ? band : best;
    }
    if (!best) {
        return false;
    }
    *move = best->moves.items[best->cheapest];
    best->moves.items[best->cheapest] = best->moves.items[--best->moves.count];
    best->cheapest = UNKNOWN;
    for (Likeness like = 0; like < LIKENESS_COUNT; like++) {
        queue->counters[move->hashes[like]]++;
    }
    return true;
}

void move_queue_uncount(MoveQueue *queue, const QueuedMove *move) {
    for (Likeness like = 0; like < LIKE_THROUGHOUT; like++) {
        queue->counters[move->hashes[like]]--;
    }
    queue->bands.items[move->band].cheapest = UNKNOWN;
}
