#include "game/level/rules.h"

Rules rules_copy(Arena *arena, const Rules *rules) {
    Rules copy = {.version = rules->version};
    ARRAY_COPY(arena, &copy.changes, &rules->changes);
    return copy;
}

static void apply_changes(const Rules *rules, int guard, TuningValues *values) {
    for (int i = 0; i < rules->changes.count; i++) {
        const TuningChange *change = &rules->changes.items[i];
        if (change->guard == guard) {
            values->of[change->tunable] = change->value;
        }
    }
}

TuningValues rules_values(const Rules *rules) {
    TuningValues values = tuning_defaults(rules->version);
    apply_changes(rules, NO_GUARD, &values);
    return values;
}

TuningValues rules_guard_values(const Rules *rules, GuardKind kind, int guard) {
    TuningValues values = rules_values(rules);
    const KindNumber *numbers = GUARD_TYPES[kind].numbers;
    for (int i = 0; i < MOST_KIND_NUMBERS && numbers[i].name; i++) {
        const int row = tunable_named(numbers[i].name);
        values.of[row] = tunable_value(&TUNABLES[row], numbers[i].thousandths);
    }
    apply_changes(rules, guard, &values);
    return values;
}
