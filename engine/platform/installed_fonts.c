#include "engine/platform/installed_fonts.h"

#include "engine/text/text.h"

#include <assert.h>
#include <fontconfig/fontconfig.h>

enum { PAGE_CHARS = 32 * FC_CHARSET_MAP_SIZE };

static_assert(sizeof(CoveragePage){0}.bits == PAGE_CHARS / 8, "a page is one of fontconfig's");

static bool has_flag(const FcPattern *pattern, const char *name) {
    FcBool value = FcFalse;
    return FcPatternGetBool(pattern, name, 0, &value) == FcResultMatch && value == FcTrue;
}

static void add_font(Arena *arena, const FcPattern *pattern, InstalledFontList *list) {
    FcChar8 *path = NULL;
    FcCharSet *chars = NULL;
    int index = 0;
    // The upper half of an index names a weight of a variable font, which is listed plain as well.
    if (!has_flag(pattern, FC_OUTLINE) || has_flag(pattern, FC_COLOR) ||
        FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &chars) != FcResultMatch ||
        FcPatternGetInteger(pattern, FC_INDEX, 0, &index) != FcResultMatch || index > 0xFFFF) {
        return;
    }
    InstalledFont font = {text_copy(arena, text_of((const char *)path)), .index = index};
    CoveragePage page = {0};
    FcChar32 next = 0;
    for (page.first = FcCharSetFirstPage(chars, page.bits, &next); page.first != FC_CHARSET_DONE;
         page.first = FcCharSetNextPage(chars, page.bits, &next)) {
        ARRAY_PUSH(arena, &font.pages, page);
    }
    ARRAY_PUSH(arena, list, font);
}

InstalledFontList installed_fonts_list(Arena *arena) {
    InstalledFontList list = {0};
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return list;
    }
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif");
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    // Not trimmed to those that add a character, since an earlier one may prove unreadable.
    FcResult result = FcResultMatch;
    FcFontSet *sorted = FcFontSort(config, wanted, FcFalse, NULL, &result);
    if (sorted) {
        for (int i = 0; i < sorted->nfont; i++) {
            add_font(arena, sorted->fonts[i], &list);
        }
        FcFontSetDestroy(sorted);
    }
    FcPatternDestroy(wanted);
    FcConfigDestroy(config);
    return list;
}

static int compare_pages(const void *left, const void *right) {
    return COMPARE(((const CoveragePage *)left)->first, ((const CoveragePage *)right)->first);
}

bool installed_font_has(const InstalledFont *font, Codepoint codepoint) {
    const Codepoint within = codepoint % PAGE_CHARS;
    const CoveragePage wanted = {.first = codepoint - within};
    const int page = ARRAY_FIND(&font->pages, &wanted, compare_pages);
    return page >= 0 && (font->pages.items[page].bits[within / 32] >> within % 32 & 1U) != 0;
}
