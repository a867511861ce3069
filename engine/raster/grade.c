#include "engine/raster/grade.h"

// Night pictures are dark, so a grey as pale as this already counts as a light.
#define PALEST 170.0F

VECTOR_LOOP static void grade_row(Pixel *pixels, int count, Grading grade) {
    for (int i = 0; i < count; i++) {
        const Colour colour = colour_of(pixels[i]);
        const float alpha = (float)(int)(pixels[i] >> 24);
        const float grey = (colour.r + 2 * colour.g + colour.b) / 4;
        const float paleness = float_clamp(grey / (alpha + 1) * (256 / PALEST), 0, 1);
        const Colour graded =
            colour_tint(colour_mix((Colour){grey, grey, grey}, colour, grade.saturation),
                        colour_mix(grade.shadows, grade.lights, paleness));
        pixels[i] = pixel_with_alpha(pixel_of(graded), pixels[i] >> 24);
    }
}

void texture_grade(const Texture *texture, Grading grade) {
    for (int level = 0; level < texture->count; level++) {
        const Image *image = &texture->levels[level];
        for (int y = 0; y < image->height; y++) {
            grade_row(image_row(image, y), image->width, grade);
        }
    }
}
