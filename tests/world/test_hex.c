#include "tests/support.h"

TEST(neighbours_are_one_apart_and_share_corners_exactly) {
    for (int i = 0; i < 49; i++) {
        const Cell cell = {i % 7 - 3, i / 7 - 3};
        for (int side = 0; side < SIDE_COUNT; side++) {
            const Cell next = hex_neighbour(cell, (HexSide)side);
            assert_near(real_of(point_distance(hex_centre(cell), hex_centre(next))), 1, 1e-4);
            assert_true(cell_equal(hex_neighbour(next, hex_opposite((HexSide)side)), cell));
            assert_true(point_equal(hex_corner(cell, (HexCorner)side),
                                    hex_corner(next, (HexCorner)((side + 4) % CORNER_COUNT))));
            assert_int_equal(hex_distance(cell, next), 1);
        }
    }
}

TEST(odd_rows_sit_half_a_hex_to_the_east) {
    assert_true(point_equal(hex_centre((Cell){0, 0}), (Point){0, 0}));
    assert_near(real_of(hex_centre((Cell){3, 1}).x), 3.5, 0);
    assert_near(real_of(hex_centre((Cell){3, 2}).y), sqrt(3), 1e-4);
    assert_true(cell_equal(hex_neighbour((Cell){3, 1}, SIDE_SE), (Cell){4, 2}));
    assert_true(cell_equal(hex_neighbour((Cell){3, 2}, SIDE_SE), (Cell){3, 3}));
}

TEST(a_point_belongs_to_the_nearest_centre) {
    Rng rng = {3};
    for (int i = 0; i < 20000; i++) {
        const Fixed reach = (i % 2 ? 4 : COORDINATE_LIMIT) * FIXED_ONE;
        const Point point = {rng_between(&rng, -reach, reach), rng_between(&rng, -reach, reach)};
        const Cell cell = hex_at(point);
        for (int side = 0; side < SIDE_COUNT; side++) {
            const Point other = hex_centre(hex_neighbour(cell, (HexSide)side));
            assert_true(point_distance(point, hex_centre(cell)) <=
                        point_distance(point, other) + 2);
        }
    }
}

TEST(distance_counts_the_fewest_steps) {
    assert_int_equal(hex_distance((Cell){0, 0}, (Cell){5, 0}), 5);
    assert_int_equal(hex_distance((Cell){0, 0}, (Cell){2, 4}), 4);
    assert_int_equal(hex_distance((Cell){0, 0}, (Cell){3, 3}), 5);
    assert_int_equal(hex_distance((Cell){3, 3}, (Cell){3, 3}), 0);
}

SUITE(CASE(neighbours_are_one_apart_and_share_corners_exactly),
      CASE(odd_rows_sit_half_a_hex_to_the_east), CASE(a_point_belongs_to_the_nearest_centre),
      CASE(distance_counts_the_fewest_steps))
