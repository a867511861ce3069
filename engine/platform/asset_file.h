// What reading a picture and reading a font share. Private to engine/platform.
#pragma once

#include "engine/system/file_ref.h"

static inline const char *asset_read(Arena *arena, FileRef asset, Text *file) {
    enum { LARGEST_FILE = 64 << 20 };
    return file_read(arena, asset, LARGEST_FILE, file);
}

// Bytes past the end count as zero.
static inline uint32_t big_endian_at(Text file, int offset) {
    uint32_t value = 0;
    for (int i = offset; i < offset + 4; i++) {
        value = value << 8 | (i < file.length ? (uint8_t)file.chars[i] : 0U);
    }
    return value;
}
