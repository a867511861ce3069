#include "engine/platform/font_fallbacks.h"

#include "engine/platform/installed_fonts.h"

enum { REMEMBERED = 2048 };

typedef struct Candidate {
    bool was_tried;
    const Typeface *face; // NULL if it could not be read
} Candidate;

typedef struct Answer {
    Codepoint codepoint;
    const Typeface *face;
} Answer;

struct Fallbacks {
    Arena *arena;
    InstalledFontList installed;
    Candidate *candidates;      // one for each of those, or NULL until they are listed
    Answer answers[REMEMBERED]; // since each frame asks again, and there may be thousands of fonts
};

Fallbacks *fallbacks_new(Arena *arena) {
    Fallbacks *fallbacks = ARENA_NEW(arena, Fallbacks, 1);
    fallbacks->arena = arena;
    return fallbacks;
}

static const Typeface *load_once(Fallbacks *fallbacks, int index) {
    const InstalledFont *font = &fallbacks->installed.items[index];
    Candidate *candidate = &fallbacks->candidates[index];
    if (!candidate->was_tried) {
        const char *failure = NULL;
        *candidate =
            (Candidate){true, typeface_load(fallbacks->arena, font->path, font->index, &failure)};
    }
    return candidate->face;
}

static const Typeface *search(Fallbacks *fallbacks, Codepoint codepoint) {
    if (!fallbacks->candidates) {
        fallbacks->installed = installed_fonts_list(fallbacks->arena);
        fallbacks->candidates = ARENA_NEW(fallbacks->arena, Candidate, fallbacks->installed.count);
    }
    for (int i = 0; i < fallbacks->installed.count; i++) {
        const Typeface *face = installed_font_has(&fallbacks->installed.items[i], codepoint)
                                   ? load_once(fallbacks, i)
                                   : NULL;
        // fontconfig reads kinds of character map that stb_truetype does not.
        if (face && stbtt_FindGlyphIndex(face, (int)codepoint) != 0) {
            return face;
        }
    }
    return NULL;
}

const Typeface *fallbacks_find(Fallbacks *fallbacks, Codepoint codepoint) {
    Answer *answer = &fallbacks->answers[codepoint % REMEMBERED];
    if (answer->codepoint != codepoint) {
        *answer = (Answer){codepoint, search(fallbacks, codepoint)};
    }
    return answer->face;
}
