// The fonts on this machine, and the characters that each has. Only this asks fontconfig.
#pragma once

#include "engine/base/array.h"
#include "engine/text/unicode.h"

// One bit for each of 256 characters.
typedef struct CoveragePage {
    Codepoint first;
    uint32_t bits[8];
} CoveragePage;

typedef struct InstalledFont {
    const char *path;
    int index;                 // of the face, in a collection
    ARRAY(CoveragePage) pages; // in order
} InstalledFont;

typedef ARRAY(InstalledFont) InstalledFontList;

// Those made of plain outlines, in the order in which the user and their language prefer them for
// sans-serif text. The list lives in `arena`.
InstalledFontList installed_fonts_list(Arena *arena);

bool installed_font_has(const InstalledFont *font, Codepoint codepoint);
