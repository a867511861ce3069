#include "engine/platform/png_indexed.h"

#include "engine/text/buffer.h"

#include <stdlib.h>
#include <string.h>

// stb_image_write exports it, but leaves it out of its declarations.
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

enum { EFFORT = 10 };

static void append_word(Buffer *out, uint32_t word) {
    const uint8_t bytes[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16), (uint8_t)(word >> 8),
                             (uint8_t)word};
    buffer_append(out, (Text){(const char *)bytes, sizeof bytes});
}

static uint32_t crc_of(Text bytes) {
    uint32_t crc = ~0U;
    for (int i = 0; i < bytes.length; i++) {
        crc ^= (uint8_t)bytes.chars[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
        }
    }
    return ~crc;
}

static void append_chunk(Buffer *out, const char *type, const uint8_t *data, int length) {
    append_word(out, (uint32_t)length);
    const int start = out->length;
    buffer_append(out, text_of(type));
    buffer_append(out, (Text){(const char *)data, length});
    append_word(out, crc_of(text_skip(buffer_text(out), start)));
}

static void append_palette(Buffer *out, const IndexedImage *image) {
    uint8_t colours[3 * MOST_PALETTE_COLOURS] = {0};
    uint8_t alphas[MOST_PALETTE_COLOURS] = {0};
    for (int i = 0; i < 3 * image->colours; i++) {
        const Pixel pixel = image->palette[i / 3];
        const int alpha = (int)(pixel >> 24);
        const int value = (int)(pixel >> (16 - 8 * (i % 3)) & 0xFF);
        colours[i] = (uint8_t)(alpha > 0 ? int_min(value * 255 / alpha, 255) : 0);
        alphas[i / 3] = (uint8_t)alpha;
    }
    append_chunk(out, "PLTE", colours, 3 * image->colours);
    append_chunk(out, "tRNS", alphas, image->colours);
}

static void append_pixels(Buffer *out, const IndexedImage *image) {
    // Each row starts with its filter, which is none.
    const size_t width = (size_t)image->width;
    const int size = (image->width + 1) * image->height;
    uint8_t *rows = ARENA_NEW(out->arena, uint8_t, size);
    for (size_t y = 0; y < (size_t)image->height; y++) {
        memcpy(rows + y * (width + 1) + 1, image->indexes + y * width, width);
    }
    int length = 0;
    uint8_t *packed = stbi_zlib_compress(rows, size, &length, EFFORT);
    append_chunk(out, "IDAT", packed, length);
    free(packed);
}

Text picture_encode_indexed(Arena *arena, const IndexedImage *image) {
    static const char EIGHT_BIT_PALETTE[] = {8, 3, 0, 0, 0};
    Buffer header = {.arena = arena};
    append_word(&header, (uint32_t)image->width);
    append_word(&header, (uint32_t)image->height);
    buffer_append(&header, (Text){EIGHT_BIT_PALETTE, sizeof EIGHT_BIT_PALETTE});

    Buffer file = {.arena = arena};
    buffer_append(&file, text_of("\x89PNG\r\n\x1a\n"));
    append_chunk(&file, "IHDR", (const uint8_t *)header.chars, header.length);
    append_palette(&file, image);
    append_pixels(&file, image);
    append_chunk(&file, "IEND", (const uint8_t *)"", 0);
    return buffer_text(&file);
}
