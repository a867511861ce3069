#include "engine/platform/typeface.h"

#include "engine/platform/asset_file.h"

#include <string.h>

enum { SMALLEST_FILE = 256, COLLECTION_HEADER = 12 };

static uint32_t checksum_of(Text table) {
    uint32_t sum = 0;
    for (int i = 0; i < table.length; i += 4) {
        sum += big_endian_at(table, i);
    }
    return sum;
}

// stb_truetype trusts every offset in a font, so each table must be all there and match its sum.
static bool is_whole(Text file, int start) {
    enum { HEADER = 12, RECORD = 16, HEAD_ADJUSTMENT = 8 };
    const int tables = (int)(big_endian_at(file, start + 4) >> 16);
    if (start + HEADER + tables * RECORD > file.length) {
        return false;
    }
    for (int i = 0; i < tables; i++) {
        const Text record = text_skip(file, start + HEADER + i * RECORD);
        const uint32_t offset = big_endian_at(record, 8);
        const uint32_t length = big_endian_at(record, 12);
        if ((uint64_t)offset + length > (uint64_t)file.length) {
            return false;
        }
        const Text table = {file.chars + offset, (int)length};
        // One word of this table is set after its sum is taken.
        const bool is_head = memcmp(record.chars, "head", 4) == 0;
        const uint32_t sum =
            checksum_of(table) - (is_head ? big_endian_at(table, HEAD_ADJUSTMENT) : 0);
        // Sound collections, such as WenQuanYi's and Arphic's, have a stale sum for it.
        if (sum != big_endian_at(record, 4) && !(is_head && start > 0)) {
            return false;
        }
    }
    return true;
}

static const char *open_face(Text file, int index, Typeface *face) {
    const unsigned char *bytes = (const unsigned char *)file.chars;
    const int start =
        file.length < SMALLEST_FILE || COLLECTION_HEADER + 4 * (index + 1) > file.length
            ? -1
            : stbtt_GetFontOffsetForIndex(bytes, index);
    if (start < 0 || start > file.length) {
        return "it is not a TrueType or OpenType font";
    }
    return is_whole(file, start) && stbtt_InitFont(face, bytes, start)
               ? NULL
               : "it is damaged or cut short";
}

const Typeface *typeface_load(Arena *arena, const char *path, int index, const char **failure) {
    Arena scratch = {0};
    Text file = {0};
    Typeface *face = NULL;
    *failure = asset_read(&scratch, file_on_disk(path), &file);
    *failure = *failure ? *failure : open_face(file, index, &(Typeface){0});
    if (!*failure) {
        face = ARENA_NEW(arena, Typeface, 1);
        const unsigned char *bytes = (const unsigned char *)text_copy(arena, file);
        stbtt_InitFont(face, bytes, stbtt_GetFontOffsetForIndex(bytes, index));
    }
    arena_free(&scratch);
    return face;
}
