#include "engine/base/budget.h"

bool budget_part_charge(Budget *budget) {
    BudgetPart *part = (BudgetPart *)budget;
    const int64_t work = budget->work - part->charged;
    part->charged = budget->work;
    // Whoever polls the part, even with no work to tell of, is ready for the whole to yield.
    part->whole->next_poll = 0;
    return budget_spend(part->whole, work);
}

BudgetPart budget_part(Budget *whole, int64_t most_work) {
    return (BudgetPart){{budget_part_charge, .most_work = most_work}, .whole = whole};
}
