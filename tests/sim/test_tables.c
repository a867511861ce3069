// A row that is left out of a table is all zeroes, which no compiler minds.
#include "tests/support.h"

#include "game/view/costumes.h"

static void require(bool is_there, const char *what, int kind, const char *file) {
    if (!is_there) {
        fail_msg("%s %d has no row, or only part of one, in %s", what, kind, file);
    }
}

TEST(every_kind_of_guard_has_a_row_and_a_figure) {
    const Rules rules = {.version = RULES_VERSION};
    for (GuardKind kind = 0; kind < GUARD_KIND_COUNT; kind++) {
        const GuardType *type = &GUARD_TYPES[kind];
        require(type->keyword && type->voice_percent > 0, "guard kind", (int)kind,
                "game/level/guard_kinds.c");
        require(GUARD_COSTUMES[kind].dress != NULL, "guard kind", (int)kind,
                "game/view/costumes.c");
        const TuningValues values = rules_guard_values(&rules, kind, 0);
        for (int i = 0; i < MOST_KIND_NUMBERS && type->numbers[i].name; i++) {
            const int row = tunable_named(type->numbers[i].name);
            assert_true(TUNABLES[row].is_per_guard);
            assert_in_range(values.of[row], tunable_value(&TUNABLES[row], TUNABLES[row].low),
                            tunable_value(&TUNABLES[row], TUNABLES[row].high));
        }
    }
}

TEST(every_kind_of_thing_has_a_row_with_a_flag_for_its_second_state) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        require(type->keyword && type->since > 0 && type->states[0].name, "thing kind", (int)kind,
                "game/level/things.c");
        assert_int_equal(type->flags > 0, type->states[1].name != NULL);
        assert_true(type->flags > 0 || !(type->is_taken || type->states[0].use));
    }
}

TEST(every_kind_of_noise_has_a_row) {
    for (NoiseKind kind = 0; kind < NOISE_KIND_COUNT; kind++) {
        const NoiseType *type = &NOISE_TYPES[kind];
        require(type->name && type->heard && type->ring_milliseconds > 0, "noise kind", (int)kind,
                "game/sim/noise_kinds.c");
    }
}

SUITE(CASE(every_kind_of_guard_has_a_row_and_a_figure),
      CASE(every_kind_of_thing_has_a_row_with_a_flag_for_its_second_state),
      CASE(every_kind_of_noise_has_a_row))
