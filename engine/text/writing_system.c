#include "engine/text/writing_system.h"

#include "engine/base/array.h"
#include "engine/text/text.h"

typedef struct Range {
    Codepoint first, last;
} Range;

static const Range INVISIBLE[] = {{0xAD, 0xAD},      {0x34F, 0x34F},   {0x200B, 0x200D},
                                  {0x2060, 0x2064},  {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
                                  {0xE0000, 0xE01EF}};

// Han, kana, their punctuation and the full-width forms. Korean has spaces.
static const Range UNSPACED[] = {
    {0x2E80, 0x312F}, {0x31A0, 0x9FFF}, {0xF900, 0xFAFF}, {0xFF00, 0xFF9F}, {0x20000, 0x3FFFF}};

static const char NEVER_FIRST[] =
    "!),.:;?]}’”…‥、。々〉》」』】〕〜・ー！），．：；？］｝"
    "ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾ\u3099\u309A";
static const char NEVER_LAST[] = " ([{‘“〈《「『【〔（［｛";

static const struct {
    Range range;
    const char *name;
} SHAPED[] = {
    {{0x590, 0x5FF}, "Hebrew"},     {{0x600, 0x6FF}, "Arabic"},      {{0x700, 0x74F}, "Syriac"},
    {{0x750, 0x77F}, "Arabic"},     {{0x780, 0x7BF}, "Thaana"},      {{0x7C0, 0x7FF}, "N'Ko"},
    {{0x900, 0x97F}, "Devanagari"}, {{0x980, 0x9FF}, "Bengali"},     {{0xA00, 0xA7F}, "Gurmukhi"},
    {{0xA80, 0xAFF}, "Gujarati"},   {{0xB00, 0xB7F}, "Odia"},        {{0xB80, 0xBFF}, "Tamil"},
    {{0xC00, 0xC7F}, "Telugu"},     {{0xC80, 0xCFF}, "Kannada"},     {{0xD00, 0xD7F}, "Malayalam"},
    {{0xD80, 0xDFF}, "Sinhala"},    {{0xF00, 0xFFF}, "Tibetan"},     {{0x1000, 0x109F}, "Myanmar"},
    {{0x1780, 0x17FF}, "Khmer"},    {{0x1800, 0x18AF}, "Mongolian"}, {{0xFB1D, 0xFB4F}, "Hebrew"},
    {{0xFB50, 0xFDFF}, "Arabic"},   {{0xFE70, 0xFEFC}, "Arabic"},
};

static bool is_within(Codepoint codepoint, const Range *ranges, int count) {
    for (int i = 0; i < count && codepoint >= ranges[i].first; i++) {
        if (codepoint <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_among(Codepoint codepoint, const char *chars) {
    for (Text rest = text_of(chars); rest.length > 0;) {
        if (text_take_char(&rest) == codepoint) {
            return true;
        }
    }
    return false;
}

bool script_is_invisible(Codepoint codepoint) {
    return is_within(codepoint, INVISIBLE, COUNT_OF(INVISIBLE));
}

int script_columns(Codepoint codepoint) {
    return is_within(codepoint, UNSPACED, COUNT_OF(UNSPACED)) ? 2 : 1;
}

bool script_may_break(Codepoint before, Codepoint after) {
    enum { ZERO_WIDTH_SPACE = 0x200B };
    if (after == ' ' || before == ZERO_WIDTH_SPACE) {
        return true;
    }
    return (is_within(before, UNSPACED, COUNT_OF(UNSPACED)) ||
            is_within(after, UNSPACED, COUNT_OF(UNSPACED))) &&
           !script_is_invisible(after) && !is_among(after, NEVER_FIRST) &&
           !is_among(before, NEVER_LAST);
}

const char *script_that_needs_shaping(Codepoint codepoint) {
    for (int i = 0; i < COUNT_OF(SHAPED) && codepoint >= SHAPED[i].range.first; i++) {
        if (codepoint <= SHAPED[i].range.last) {
            return SHAPED[i].name;
        }
    }
    return NULL;
}
