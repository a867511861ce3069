#include "game/solve/subgoal.h"

// The way still to go counts for this much more than the time spent, so the search presses on.
enum { ESTIMATE_WEIGHT = 4 };

const SubgoalType SUBGOAL_TYPES[SUBGOAL_KIND_COUNT] = {
    [SUBGOAL_OPEN] = {.seconds_of_doubt = 2},
    [SUBGOAL_DROP] = {.seconds_of_doubt = 15},
    [SUBGOAL_REST] = {.seconds_of_doubt = 10},
    [SUBGOAL_DOUSE] = {.seconds_of_doubt = 8},
    [SUBGOAL_THROW] = {12, .is_timed = true, .is_sampled = true, .act = ACT_THROW},
    [SUBGOAL_SHUT] = {.seconds_of_doubt = 20},
    [SUBGOAL_DASH] = {20, .is_timed = true, .is_sampled = true},
    [SUBGOAL_ENTER] = {.seconds_of_doubt = 2},
    [SUBGOAL_POCKET] = {.is_timed = true},
    [SUBGOAL_COSH] = {14, .is_timed = true, .act = ACT_COSH},
    [SUBGOAL_WHISTLE] = {12, .is_timed = true, .is_sampled = true, .act = ACT_WHISTLE},
    [SUBGOAL_SMOKE] = {14, .is_timed = true, .is_sampled = true, .act = ACT_SMOKE},
    [SUBGOAL_HIDE] = {.seconds_of_doubt = 6},
    [SUBGOAL_WADE] = {.seconds_of_doubt = 8},
};

int64_t subgoal_cost(const Subgoal *subgoal) {
    return subgoal->tick + (int64_t)ESTIMATE_WEIGHT * subgoal->estimate + subgoal->penalty +
           (int64_t)SUBGOAL_TYPES[subgoal->kind].seconds_of_doubt * TICKS_PER_SECOND;
}
