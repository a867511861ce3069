// How long a long job may go on. The job counts its work here, and gives up once the budget is
// spent.
//
// Work is counted and never timed, so a limit on it gives the same result on every machine. A unit
// is about a tenth of a microsecond. A zeroed Budget lasts for ever. With one from job_budget, in
// jobs.h, spending is also where the job can be paused or cancelled.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Make it the first member of a struct that holds what `may_continue` needs.
typedef struct Budget Budget;
struct Budget {
    bool (*may_continue)(Budget *budget); // asked every 0.1 ms or so; may be NULL
    int64_t most_work;                    // or 0 for no limit
    int64_t work, next_poll;
    bool is_spent;
};

// Returns whether the job may go on.
static inline bool budget_spend(Budget *budget, int64_t work) {
    enum { WORK_BETWEEN_POLLS = 1000 };
    budget->work += work;
    if (budget->work >= budget->next_poll && !budget->is_spent) {
        budget->next_poll = budget->work + WORK_BETWEEN_POLLS;
        budget->is_spent = (budget->most_work > 0 && budget->work >= budget->most_work) ||
                           (budget->may_continue && !budget->may_continue(budget));
    }
    return !budget->is_spent;
}

// A part of a budget, with a limit of its own. Its work is the whole's too, and it is spent when
// that is.
typedef struct BudgetPart {
    Budget budget;
    Budget *whole;
    int64_t charged;
} BudgetPart;

// `most_work` is 0 for no limit but the whole's.
BudgetPart budget_part(Budget *whole, int64_t most_work);

// Its `may_continue`, for one that replaces that to call.
bool budget_part_charge(Budget *budget);
