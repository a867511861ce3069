#include "tests/support.h"

#include "engine/raster/stretch.h"

static const double RATIOS[STRETCH_COUNT] = {1, 1.5, 2, 3, 4};

enum { SLOPE = 4 };

// Red grows across the picture and green down it, so each pixel says where it came from.
static void check_ramps(Arena *arena, Stretch stretch, int width, int height) {
    const Image from = image_new(arena, stretch_source_length(stretch, width),
                                 stretch_source_length(stretch, height));
    const Image to = image_new(arena, width, height);
    const Image rows = image_new(arena, width, 2);
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            image_row(&from, y)[x] =
                pixel_of((Colour){(float)(SLOPE * x), (float)(SLOPE * y), 255});
        }
    }
    image_stretch(&to, &from, stretch, &rows);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Colour colour = colour_of(image_row(&to, y)[x]);
            assert_near(colour.r / SLOPE,
                        real_clamp((x + 0.5) / RATIOS[stretch] - 0.5, 0, from.width - 1), 0.25);
            assert_near(colour.g / SLOPE,
                        real_clamp((y + 0.5) / RATIOS[stretch] - 0.5, 0, from.height - 1), 0.25);
            assert_near(colour.b, 255, 0);
        }
    }
}

TEST(each_pixel_comes_from_within_a_quarter_pixel_of_its_place_at_any_size) {
    for (Stretch stretch = 0; stretch < STRETCH_COUNT; stretch++) {
        for (int width = 1; width <= 60; width++) {
            check_ramps(arena, stretch, width, 1 + width % 13);
        }
    }
}

SUITE(CASE(each_pixel_comes_from_within_a_quarter_pixel_of_its_place_at_any_size))
