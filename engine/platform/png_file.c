#include "engine/platform/png_file.h"

#include "engine/platform/asset_file.h"
#include "engine/system/system.h"
#include "engine/text/buffer.h"

#include <inttypes.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>
#include <string.h>

#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#define resize_channels(...) stbir_resize_uint8_linear(__VA_ARGS__, STBIR_4CHANNEL)
#else
#include <stb_image_resize.h>
#define resize_channels(...) stbir_resize_uint8(__VA_ARGS__, 4)
#endif

enum { CHANNELS = 4, LONGEST_SIDE = 4096 };

#define DAMAGED "it is damaged or cut short"

// It reads the size for itself, since stb gives none for a picture that it thinks too large.
static const char *check_header(Arena *arena, Text file) {
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    enum { SIGNATURE = 8, WIDTH_AT = sizeof START - 1, HEIGHT_AT = WIDTH_AT + 4 };
    if (file.length < SIGNATURE || memcmp(file.chars, START, SIGNATURE) != 0) {
        return "it is not a PNG image";
    }
    if (file.length < HEIGHT_AT + 4 || memcmp(file.chars, START, WIDTH_AT) != 0) {
        return DAMAGED;
    }
    const uint32_t width = big_endian_at(file, WIDTH_AT);
    const uint32_t height = big_endian_at(file, HEIGHT_AT);
    return width > LONGEST_SIDE || height > LONGEST_SIDE
               ? arena_printf(
                     arena, "it is %" PRIu32 " by %" PRIu32 ", past the limit of %d pixels a side",
                     width, height, LONGEST_SIDE)
               : NULL;
}

static inline Pixel premultiplied(uint16_t channel, uint16_t alpha) {
    return (uint16_t)(channel * alpha) / 255U;
}

VECTOR_LOOP static void premultiply(Pixel *restrict pixels, const stbi_uc *restrict bytes,
                                    int count) {
    for (int i = 0; i < count; i++, bytes += CHANNELS) {
        const uint16_t alpha = bytes[3];
        pixels[i] = (Pixel)alpha << 24 | premultiplied(bytes[0], alpha) << 16 |
                    premultiplied(bytes[1], alpha) << 8 | premultiplied(bytes[2], alpha);
    }
}

static const char *decode(Arena *arena, Text file, Image *image) {
    int width = 0;
    int height = 0;
    int channels = 0;
    stbi_uc *bytes = stbi_load_from_memory((const stbi_uc *)file.chars, file.length, &width,
                                           &height, &channels, CHANNELS);
    if (!bytes) {
        return DAMAGED;
    }
    const Image decoded = image_new(arena, width, height);
    premultiply(decoded.pixels, bytes, width * height);
    stbi_image_free(bytes);
    *image = decoded;
    return NULL;
}

const char *picture_load(Arena *arena, const char *path, Image *image) {
    return picture_load_file(arena, file_on_disk(path), image);
}

const char *picture_load_file(Arena *arena, FileRef picture, Image *image) {
    Text file = {0};
    const char *failure = asset_read(arena, picture, &file);
    failure = failure ? failure : check_header(arena, file);
    return failure ? failure : decode(arena, file, image);
}

static void collect_bytes(void *buffer, void *bytes, int length) {
    buffer_append(buffer, (Text){bytes, length});
}

// A file holds only the channels that it needs: grey, colour, or colour and alpha.
static int channels_needed(const Image *image) {
    int channels = 1;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Pixel pixel = image_row(image, y)[x];
            const int for_colour = (pixel & 0xFFFF) == (pixel >> 8 & 0xFFFF) ? 1 : 3;
            channels = int_max(channels, pixel >> 24 < 255 ? CHANNELS : for_colour);
        }
    }
    return channels;
}

Text picture_encode(Arena *arena, const Image *image) {
    const int channels = channels_needed(image);
    uint8_t *bytes = ARENA_NEW(arena, uint8_t, image->width * image->height * channels);
    uint8_t *out = bytes;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Pixel pixel = image_row(image, y)[x];
            const int alpha = (int)(pixel >> 24);
            for (int channel = 0; channel < int_min(channels, 3); channel++) {
                const int value = (int)(pixel >> (16 - 8 * channel) & 0xFF);
                *out++ = (uint8_t)(alpha > 0 ? int_min(value * 255 / alpha, 255) : 0);
            }
            if (channels == CHANNELS) {
                *out++ = (uint8_t)alpha;
            }
        }
    }
    Buffer file = {.arena = arena};
    stbi_write_png_to_func(collect_bytes, &file, image->width, image->height, channels, bytes,
                           image->width * channels);
    return buffer_text(&file);
}

const char *picture_save(const char *path, const Image *image) {
    Arena arena = {0};
    const char *failure = system_write_file(path, picture_encode(&arena, image));
    arena_free(&arena);
    return failure;
}

// A whole chunk, with its length and CRC, which goes after the signature and the header chunk.
static const char MARK[] = "\0\0\0\x18tEXtSoftware\0nightjar render\x4c\xbb\x4c\x8f";
enum { MARK_AT = 33, MARK_LENGTH = sizeof MARK - 1 };

Text picture_mark(Arena *arena, Text file) {
    Buffer marked = {.arena = arena};
    buffer_append(&marked, text_prefix(file, MARK_AT));
    buffer_append(&marked, (Text){MARK, MARK_LENGTH});
    buffer_append(&marked, text_skip(file, MARK_AT));
    return buffer_text(&marked);
}

bool picture_is_marked(Text file) {
    return file.length > MARK_AT + MARK_LENGTH &&
           memcmp(file.chars + MARK_AT, MARK, MARK_LENGTH) == 0;
}

void picture_resize(const Image *to, const Image *from) {
    resize_channels((const unsigned char *)from->pixels, from->width, from->height,
                    from->stride * CHANNELS, (unsigned char *)to->pixels, to->width, to->height,
                    to->stride * CHANNELS);
}

int picture_pack(Rect *places, int count, int width, int most_height) {
    Arena scratch = {0};
    stbrp_context packer;
    stbrp_init_target(&packer, width, most_height, ARENA_NEW(&scratch, stbrp_node, width), width);
    stbrp_rect *boxes = ARENA_NEW(&scratch, stbrp_rect, count);
    for (int i = 0; i < count; i++) {
        boxes[i] =
            (stbrp_rect){.w = (stbrp_coord)places[i].right, .h = (stbrp_coord)places[i].bottom};
    }
    stbrp_pack_rects(&packer, boxes, count);
    int height = 0;
    for (int i = 0; i < count; i++) {
        places[i] = boxes[i].was_packed ? rect_shift(places[i], boxes[i].x, boxes[i].y) : (Rect){0};
        height = int_max(height, places[i].bottom);
    }
    arena_free(&scratch);
    return height;
}
