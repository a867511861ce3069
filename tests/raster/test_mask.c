#include "tests/support.h"

#include "engine/raster/mask.h"

static double covered(const Mask *mask) {
    double sum = 0;
    for (int y = mask->bounds.top; y < mask->bounds.bottom; y++) {
        for (int x = mask->bounds.left; x < mask->bounds.right; x++) {
            sum += *mask_at(mask, x, y) / 255.0;
        }
    }
    return sum;
}

TEST(an_edge_pixel_is_covered_by_its_share) {
    const Vec box[] = {{2.25, 1}, {40.5, 1}, {40.5, 3.75}, {2.25, 3.75}};
    Mask mask = mask_new(arena, 48, 8);
    mask_fill(&mask, (Rect){0, 0, 48, 8}, box, COUNT_OF(box));
    assert_int_equal(*mask_at(&mask, 1, 2), 0);
    assert_int_equal(*mask_at(&mask, 2, 2), 191);
    assert_int_equal(*mask_at(&mask, 20, 2), 255);
    assert_int_equal(*mask_at(&mask, 40, 2), 128);
    assert_int_equal(*mask_at(&mask, 40, 3), 96);
    assert_int_equal(*mask_at(&mask, 41, 2), 0);
}

TEST(a_fan_of_thin_triangles_covers_each_pixel_once) {
    Rng rng = {5};
    Vec points[2000];
    double area = 0;
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec_polar(i * 2 * PI / COUNT_OF(points), real_random(&rng, 30, 60));
    }
    for (int i = 0; i < COUNT_OF(points); i++) {
        area += vec_cross(points[i], points[(i + 1) % COUNT_OF(points)]) / 2;
    }
    Mask mask = mask_new(arena, 128, 128);
    mask_fill(&mask, (Rect){-64, -64, 64, 64}, points, COUNT_OF(points));
    assert_near(covered(&mask), area, 1);
    for (int i = 0; i < 40 * 40; i++) {
        assert_int_equal(*mask_at(&mask, i % 40 - 20, i / 40 - 20), 255);
    }
}

TEST(a_polygon_may_reach_far_outside_and_leaves_nothing_behind) {
    const Vec half[] = {{-1e6, -1e6}, {1e6, 1e6}, {-1e6, 1e6}};
    const Vec outside[] = {{100, 0}, {120, 0}, {120, 20}};
    Mask mask = mask_new(arena, 32, 32);
    mask_fill(&mask, (Rect){0, 0, 32, 32}, half, COUNT_OF(half));
    assert_near(covered(&mask), 512, 0.1);
    mask_fill(&mask, (Rect){0, 0, 31, 20}, outside, COUNT_OF(outside));
    assert_near(covered(&mask), 0, 0);
}

SUITE(CASE(an_edge_pixel_is_covered_by_its_share),
      CASE(a_fan_of_thin_triangles_covers_each_pixel_once),
      CASE(a_polygon_may_reach_far_outside_and_leaves_nothing_behind))
