#include "engine/base/budget.h"

static bool charge_whole(Budget *budget) {
    BudgetPart *part = (BudgetPart *)budget;
    const int64_t work = budget->work - part->charged;
    part->charged = budget->work;
    return budget_spend(part->whole, work);
}

BudgetPart budget_part(Budget *whole, int64_t most_work) {
    return (BudgetPart){{charge_whole, .most_work = most_work}, .whole = whole};
}
