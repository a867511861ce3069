// Pictures to and from PNG files. Failures return the reason in words, and success NULL.
#pragma once

#include "engine/raster/image.h"
#include "engine/system/file_ref.h"

// A picture of more than 4096 pixels a side is refused before it is decoded.
const char *picture_load(Arena *arena, const char *path, Image *image);
const char *picture_load_file(Arena *arena, FileRef picture, Image *image);
const char *picture_save(const char *path, const Image *image);

// The bytes of a PNG file.
Text picture_encode(Arena *arena, const Image *image);

// Names `nightjar render` as a file's maker, which tells it from a picture that someone drew.
Text picture_mark(Arena *arena, Text file);
bool picture_is_marked(Text file);

// Fills one image with the whole of another.
void picture_resize(const Image *to, const Image *from);

// Moves rectangles from the origin to places of their own in a sheet. One that finds no room
// becomes empty. Returns the height that they take up.
int picture_pack(Rect *places, int count, int width, int most_height);
