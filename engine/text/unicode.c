#include "engine/text/unicode.h"

#include "engine/base/array.h"

static bool between(Codepoint codepoint, Codepoint first, Codepoint last) {
    return codepoint >= first && codepoint <= last;
}

Utf8Char utf8_decode(const char *bytes, int available) {
    static const Codepoint SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const Utf8Char invalid = {UNICODE_REPLACEMENT, 1, false};
    const unsigned lead = (unsigned char)bytes[0];
    if (lead < 0x80) {
        return (Utf8Char){lead, 1, true};
    }
    const int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || length > available) {
        return invalid;
    }
    Codepoint codepoint = lead & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if (!utf8_is_continuation(bytes[i])) {
            return invalid;
        }
        codepoint = codepoint << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (!between(codepoint, SMALLEST[length], 0x10FFFF) || between(codepoint, 0xD800, 0xDFFF)) {
        return invalid;
    }
    return (Utf8Char){codepoint, length, true};
}

int utf8_encode(Codepoint codepoint, char bytes[UTF8_MAX_BYTES]) {
    static const unsigned LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const int length = 1 + (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (codepoint & 0x3FU));
        codepoint >>= 6;
    }
    bytes[0] = (char)(LEADS[length] | codepoint);
    return length;
}

// Every `stride`th character from `first` to `last` is a capital, `shift` away from its small one.
typedef struct CaseRange {
    Codepoint first, last, stride;
    int shift;
} CaseRange;

static const CaseRange CASE_RANGES[] = {
    {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121}, {0x179, 0x17D, 2, 1},
    {0x218, 0x21A, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37},   {0x38C, 0x38C, 1, 64},
    {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32}, {0x3C2, 0x3C2, 1, 1},    {0x400, 0x40F, 1, 80},
    {0x410, 0x42F, 1, 32}, {0x48A, 0x4BE, 2, 1},  {0x1EA0, 0x1EFE, 2, 1},
};

Codepoint unicode_fold_past_ascii(Codepoint codepoint) {
    for (int i = 0; i < COUNT_OF(CASE_RANGES) && codepoint >= CASE_RANGES[i].first; i++) {
        const CaseRange *range = &CASE_RANGES[i];
        if (codepoint <= range->last && (codepoint - range->first) % range->stride == 0) {
            return (Codepoint)((int)codepoint + range->shift);
        }
    }
    return codepoint;
}

bool unicode_is_letter(Codepoint codepoint) {
    const Codepoint small = unicode_fold(codepoint);
    return between(small, 'a', 'z') || (between(small, 0xDF, 0x21B) && small != 0xF7) ||
           between(small, 0x3AC, 0x3CE) || between(small, 0x430, 0x4BF) ||
           between(small, 0x1EA1, 0x1EFF);
}

bool unicode_is_space(Codepoint codepoint) {
    return codepoint == ' ' || codepoint == 0xA0 || between(codepoint, 0x2000, 0x200A) ||
           codepoint == 0x202F || codepoint == 0x205F || codepoint == 0x3000;
}

bool unicode_is_combining(Codepoint codepoint) {
    return between(codepoint, 0x300, 0x36F) || between(codepoint, 0x1160, 0x11FF) ||
           between(codepoint, 0x3099, 0x309A);
}

bool unicode_is_control(Codepoint codepoint) {
    return codepoint < 0x20 || between(codepoint, 0x7F, 0x9F) || codepoint == 0x61C ||
           between(codepoint, 0x200E, 0x200F) || between(codepoint, 0x2028, 0x202E) ||
           between(codepoint, 0x2066, 0x2069) || between(codepoint, 0xFFFE, 0xFFFF);
}
