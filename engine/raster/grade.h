// Puts a picture under a light of another colour.
#pragma once

#include "engine/raster/texture.h"

typedef struct Grading {
    float saturation;       // 1 leaves it as it is, and 0 makes it grey
    Colour shadows, lights; // the tints of its darkest and palest parts
} Grading;

void texture_grade(const Texture *texture, Grading grade);
