// Pictures to and from PNG files. Failures return the reason in words, and success NULL.
#pragma once

#include "engine/paint/image.h"

const char *picture_load(Arena *arena, const char *path, Image *image);
const char *picture_save(const char *path, const Image *image);

Image picture_resize(Arena *arena, const Image *image, int width, int height);
