#include "tests/support.h"

TEST(products_round_toward_zero_so_mirrors_agree) {
    assert_int_equal(fixed_mul(3, FIXED_HALF), 1);
    assert_int_equal(fixed_mul(-3, FIXED_HALF), -1);
    assert_int_equal(fixed_mul(100 * FIXED_ONE, 300 * FIXED_ONE), 30000 * FIXED_ONE);
    assert_int_equal(int_floor_div(-1, 4), -1);
    assert_int_equal(int_floor_div(-4, 4), -1);
}

TEST(square_roots_are_exact_floors) {
    Rng rng = {1};
    for (int i = 0; i < 5000; i++) {
        const uint64_t root = (rng_next(&rng) >> (i % 32)) | 1U;
        assert_int_equal(int_sqrt(root * root), root);
        assert_int_equal(int_sqrt(root * root - 1), root - 1);
    }
    for (int i = 0; i < 100000; i++) {
        const uint64_t high = rng_next(&rng);
        const uint64_t value = (high << 32 | rng_next(&rng)) >> i % 64;
        const uint64_t root = int_sqrt(value);
        assert_true(root * root <= value && value - root * root <= 2 * root);
    }
    assert_int_equal(int_sqrt(0), 0);
    assert_int_equal(int_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(the_longest_distance_does_not_overflow) {
    const Point corner = {COORDINATE_LIMIT * FIXED_ONE, COORDINATE_LIMIT * FIXED_ONE};
    assert_near(real_of(point_distance(corner, (Point){-corner.x, -corner.y})),
                2 * COORDINATE_LIMIT * sqrt(2), 1e-4);
}

TEST(bearings_run_clockwise_from_north) {
    assert_true(point_equal(bearing_offset(DEGREES(0), FIXED_ONE), point_at(0, -1)));
    assert_true(point_equal(bearing_offset(DEGREES(90), FIXED_ONE), point_at(1, 0)));
    assert_true(point_equal(bearing_offset(DEGREES(180), FIXED_ONE), point_at(0, 1)));
    assert_int_equal(bearing_of(point_at(-2, 0)), DEGREES(270));
    assert_int_equal(bearing_of(point_at(3, 3)), DEGREES(135));
    assert_int_equal(bearing_of(point_at(0, 0)), 0);
}

TEST(table_trigonometry_agrees_with_libm) {
    for (Bearing bearing = 0; bearing < DEGREES(360); bearing += 4099) {
        const Point offset = bearing_offset(bearing, 100 * FIXED_ONE);
        assert_near(vec_distance(vec_of(offset), vec_polar(radians_of(bearing), 100)), 0, 0.01);
        assert_near(real_of(bearing_difference(bearing, bearing_of(offset))), 0, 0.01);
    }
}

TEST(a_turn_takes_the_short_way_and_stops_on_its_mark) {
    assert_int_equal(bearing_turn(DEGREES(355), DEGREES(20), DEGREES(10)), DEGREES(5));
    assert_int_equal(bearing_turn(DEGREES(5), DEGREES(340), DEGREES(10)), DEGREES(355));
    assert_int_equal(bearing_turn(DEGREES(18), DEGREES(20), DEGREES(10)), DEGREES(20));
}

TEST(decimals_are_read_straight_to_fixed_point) {
    static const struct {
        const char *text;
        int64_t value;
    } GOOD[] = {{"2.5", 163840}, {"-.25", -16384},           {"+3.", 196608},
                {"0.1", 6554},   {"0.00000762939453125", 1}, {"0.00000762939453124", 0}};
    static const char *const BAD[] = {"", "-", ".", "2,5", "1e3", "1.2.3", "0x10", "nan", "1 "};
    int64_t value = 0;
    for (int i = 0; i < COUNT_OF(GOOD); i++) {
        assert_true(number_parse(text_of(GOOD[i].text), FIXED_ONE, &value));
        assert_int_equal(value, GOOD[i].value);
    }
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(number_parse(text_of(BAD[i]), FIXED_ONE, &value));
    }
    assert_true(number_parse(text_of("99999999999999999999999999999"), FIXED_ONE, &value));
    assert_true(value > INT32_MAX);
}

TEST(any_number_survives_being_written_and_read) {
    Rng rng = {2};
    for (int i = 0; i < 5000; i++) {
        const Fixed value = rng_between(&rng, INT32_MIN, INT32_MAX) / (1 << (i % 24));
        int64_t read = 0;
        assert_true(number_parse(text_of(number_format_exact(value).chars), FIXED_ONE, &read));
        assert_int_equal(read, value);
    }
    assert_string_equal(number_format_exact(FIXED_MILLI(2200)).chars, "2.2");
    assert_string_equal(number_format_exact(0).chars, "0");
    assert_string_equal(number_format(-1, 2).chars, "0.00");
}

SUITE(CASE(products_round_toward_zero_so_mirrors_agree), CASE(square_roots_are_exact_floors),
      CASE(the_longest_distance_does_not_overflow), CASE(bearings_run_clockwise_from_north),
      CASE(table_trigonometry_agrees_with_libm),
      CASE(a_turn_takes_the_short_way_and_stops_on_its_mark),
      CASE(decimals_are_read_straight_to_fixed_point),
      CASE(any_number_survives_being_written_and_read))
