#include "engine/paint/grade.h"

// Night pictures are dark, so a grey as pale as this already counts as a light.
#define PALEST 170.0F

VECTOR_LOOP static void grade_row(Pixel *restrict to, const Pixel *restrict from, int count,
                                  Grading grade) {
    for (int i = 0; i < count; i++) {
        const Colour colour = colour_of(from[i]);
        const float alpha = (float)(int)(from[i] >> 24);
        const float grey = (colour.r + 2 * colour.g + colour.b) / 4;
        const float paleness = float_clamp(grey / (alpha + 1) * (256 / PALEST), 0, 1);
        const Colour graded =
            colour_tint(colour_mix((Colour){grey, grey, grey}, colour, grade.saturation),
                        colour_mix(grade.shadows, grade.lights, paleness));
        to[i] = pixel_with_alpha(pixel_of(graded), from[i] >> 24);
    }
}

Texture texture_graded(Arena *arena, const Texture *texture, Grading grade) {
    Texture graded = {.count = texture->count};
    for (int level = 0; level < texture->count; level++) {
        const Image *from = &texture->levels[level];
        graded.levels[level] = image_new(arena, from->width, from->height);
        for (int y = 0; y < from->height; y++) {
            grade_row(image_row(&graded.levels[level], y), image_row(from, y), from->width, grade);
        }
    }
    return graded;
}
