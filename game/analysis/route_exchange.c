#include "game/analysis/route_exchange.h"

// A route that takes more work than this to carry over is taken to be of no use there.
enum { MOST_ROUNDS = 6, MOST_WORK = 80000000 };

typedef struct Share {
    Budget budget;
    Budget *whole;
    int64_t passed_on;
} Share;

static bool spend_whole(Budget *budget) {
    Share *share = (Share *)budget;
    const int64_t work = budget->work - share->passed_on;
    share->passed_on = budget->work;
    return budget_spend(share->whole, work);
}

void route_exchange(Arena *arena, const Stage *const stages[VERSION_COUNT],
                    Solution *const solutions[VERSION_COUNT], Workers *workers, Budget *budget) {
    int from = solution_is_better(solutions[1], solutions[0]);
    for (int round = 0; round < MOST_ROUNDS && !budget->is_spent; round++, from = !from) {
        Solution *own = solutions[!from];
        if (solutions[from]->result != SOLVE_ROUTE ||
            (own->result != SOLVE_ROUTE && own->result != SOLVE_NONE_YET)) {
            return;
        }
        Report ignored = {0};
        Share share = {{spend_whole, .most_work = MOST_WORK}, .whole = budget};
        Solution found;
        solve_with(arena, stages[!from],
                   (SolveOptions){.like = &solutions[from]->plan, .workers = workers},
                   &share.budget, &ignored, &found);
        report_free(&ignored);
        if (found.result == SOLVE_ROUTE && !solution_is_better(own, &found)) {
            *own = found;
        }
        if (!solution_is_better(own, solutions[from])) {
            return;
        }
    }
}
