#include "game/analysis/route_exchange.h"

// A route that takes more than MOST_WORK to carry over is taken to be of no use there.
enum { MOST_ROUNDS = 6, MOST_WORK = 80000000 };
enum { NEGLIGIBLE_TICKS = TICKS_PER_SECOND / 2 };

// By so little, two routes are as good as each other, and the one that both levels share is kept.
static bool is_much_better(const Solution *a, const Solution *b) {
    return solution_fairness(a) != solution_fairness(b)
               ? solution_is_better(a, b)
               : plan_length(&a->plan) + NEGLIGIBLE_TICKS < plan_length(&b->plan);
}

void route_exchange(Arena *arena, const Stage *const stages[VERSION_COUNT],
                    Solution *const solutions[VERSION_COUNT], Workers *workers, Budget *budget) {
    int from = is_much_better(solutions[1], solutions[0]);
    for (int round = 0; round < MOST_ROUNDS && !budget->is_spent; round++, from = !from) {
        Solution *own = solutions[!from];
        if (solutions[from]->result != SOLVE_ROUTE ||
            (own->result != SOLVE_ROUTE && own->result != SOLVE_NONE_YET)) {
            return;
        }
        Report ignored = {0};
        BudgetPart part = budget_part(budget, MOST_WORK);
        Solution found;
        solve_with(arena, stages[!from],
                   (SolveOptions){.like = &solutions[from]->plan, .workers = workers}, &part.budget,
                   &ignored, &found);
        report_free(&ignored);
        const bool is_shared = found.result == SOLVE_ROUTE && !is_much_better(own, &found);
        if (is_shared) {
            *own = found;
        }
        // A level that keeps its own route offers it in turn, even if it is the worse.
        if (is_shared ? !is_much_better(own, solutions[from]) : round > 0) {
            return;
        }
    }
}
