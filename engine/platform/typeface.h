// One face of a font file, checked before stb_truetype reads it. Private to engine/platform.
#pragma once

#include "engine/text/text.h"

#include <stb_truetype.h>

typedef stbtt_fontinfo Typeface;

// `index` picks a face from a collection (.ttc), and is otherwise 0. Returns NULL and the reason if
// it cannot be read, and then takes nothing from `arena`.
const Typeface *typeface_load(Arena *arena, const char *path, int index, const char **failure);
