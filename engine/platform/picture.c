#include "engine/platform/picture.h"

#include "engine/base/buffer.h"
#include "engine/platform/system.h"

#include <stb_image.h>
#include <stb_image_write.h>

#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#define resize_channels(...) stbir_resize_uint8_linear(__VA_ARGS__, STBIR_4CHANNEL)
#else
#include <stb_image_resize.h>
#define resize_channels(...) stbir_resize_uint8(__VA_ARGS__, 4)
#endif

enum { CHANNELS = 4, LARGEST_FILE = 64 << 20, LONGEST_SIDE = 4096 };

static const char *decode(Arena *arena, Text file, Image *image) {
    const stbi_uc *bytes = (const stbi_uc *)file.chars;
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, file.length, &width, &height, NULL) &&
        (width > LONGEST_SIDE || height > LONGEST_SIDE)) {
        return "it is past the limit of 4096 pixels a side";
    }
    stbi_uc *rgba = stbi_load_from_memory(bytes, file.length, &width, &height, NULL, CHANNELS);
    if (!rgba) {
        return "it is damaged, or not a PNG image";
    }
    *image = image_new(arena, width, height);
    for (int i = 0; i < width * height; i++) {
        const stbi_uc *in = rgba + (ptrdiff_t)i * CHANNELS;
        const Pixel alpha = in[3];
        image->pixels[i] = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
                           in[2] * alpha / 255;
    }
    stbi_image_free(rgba);
    return NULL;
}

const char *picture_load(Arena *arena, const char *path, Image *image) {
    Text file = {0};
    const char *failure = system_read_file(arena, path, LARGEST_FILE, &file);
    return failure ? failure : decode(arena, file, image);
}

static void collect_bytes(void *buffer, void *bytes, int length) {
    buffer_append(buffer, (Text){bytes, length});
}

const char *picture_save(const char *path, const Image *image) {
    Arena arena = {0};
    uint8_t *rgba = ARENA_NEW(&arena, uint8_t, image->width * image->height * CHANNELS);
    uint8_t *out = rgba;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Pixel pixel = image_row(image, y)[x];
            const int alpha = (int)(pixel >> 24);
            for (int shift = 16; shift >= 0; shift -= 8) {
                const int value = (int)(pixel >> shift & 0xFF);
                *out++ = (uint8_t)(alpha > 0 ? int_min(value * 255 / alpha, 255) : 0);
            }
            *out++ = (uint8_t)alpha;
        }
    }
    Buffer file = {.arena = &arena};
    const bool encoded = stbi_write_png_to_func(collect_bytes, &file, image->width, image->height,
                                                CHANNELS, rgba, image->width * CHANNELS);
    const char *failure = encoded ? system_write_file(path, buffer_text(&file)) : "out of memory";
    arena_free(&arena);
    return failure;
}

Image picture_resize(Arena *arena, const Image *image, int width, int height) {
    const Image resized = image_new(arena, width, height);
    resize_channels((const unsigned char *)image->pixels, image->width, image->height,
                    image->stride * CHANNELS, (unsigned char *)resized.pixels, width, height,
                    width * CHANNELS);
    return resized;
}
