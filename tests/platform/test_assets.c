#include "tests/support.h"

#include "engine/platform/png_file.h"
#include "engine/platform/png_indexed.h"
#include "engine/system/system.h"

#include <string.h>

#define PATH NIGHTJAR_SCRATCH_DIR "/asset"

// A PNG file's start, as far as its width.
#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"

#define BYTES(literal) ((Text){literal, sizeof(literal) - 1})

static Text contents_of(Arena *arena, const char *path) {
    Text file = {0};
    assert_null(system_read_file(arena, path, 1 << 24, &file));
    return file;
}

static const char *picture_fault(Arena *arena, Text file) {
    assert_null(system_write_file(PATH, file));
    const char *failure = picture_load(arena, PATH, &(Image){0});
    assert_non_null(failure);
    return failure;
}

TEST(a_grey_a_coloured_and_a_clear_picture_come_back_as_they_were_saved) {
    static const Pixel ROWS[][3] = {{0xFF000000U, 0xFF7B7B7BU, 0xFFFFFFFFU},
                                    {0xFF102030U, 0xFFFE0001U, 0xFFFFFFFFU},
                                    {0x00000000U, 0x33330011U, 0xFF102030U}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const Image saved = image_new(arena, 3, 1);
        array_copy(saved.pixels, ROWS[i], 3, sizeof(Pixel));
        Image loaded = {0};
        assert_null(picture_save(PATH, &saved));
        assert_null(picture_load(arena, PATH, &loaded));
        assert_same_pixels(&saved, &loaded);
    }
}

TEST(a_picture_with_a_palette_comes_back_in_its_colours) {
    uint8_t indexes[] = {0, 1, 2, 2, 1, 1};
    const IndexedImage saved = {3, 2, indexes, {0, 0xFF102030U, 0x33330011U}, 3};
    const Text file = picture_encode_indexed(arena, &saved);
    // stb reads no CRC, but that of the last chunk is the same in every PNG.
    assert_memory_equal(file.chars + file.length - 8, "IEND\xAE\x42\x60\x82", 8);
    assert_null(system_write_file(PATH, file));
    Image loaded = {0};
    assert_null(picture_load(arena, PATH, &loaded));
    assert_int_equal(loaded.width, 3);
    for (int i = 0; i < COUNT_OF(indexes); i++) {
        assert_int_equal(loaded.pixels[i], saved.palette[indexes[i]]);
    }
}

TEST(what_is_not_a_whole_picture_is_refused_with_the_reason) {
    const Text file = contents_of(arena, NIGHTJAR_SOURCE_DIR "/assets/sprites/key.png");
    const int lengths[] = {8, 20, 24, 33, 41, 300, file.length - 20};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        assert_contains(picture_fault(arena, text_prefix(file, lengths[i])), "cut short");
    }
    assert_contains(picture_fault(arena, text_of("")), "not a PNG image");
    assert_contains(picture_fault(arena, text_of("GIF89a and so on")), "not a PNG image");
    assert_contains(picture_load(arena, NIGHTJAR_SCRATCH_DIR, &(Image){0}), "not an ordinary file");
}

TEST(a_huge_picture_is_refused_by_its_header_alone) {
    assert_contains(picture_fault(arena, BYTES(PNG_START "\0\0\x10\x01\0\0\0\x01")),
                    "it is 4097 by 1, past the limit of 4096 pixels a side");
    assert_contains(picture_fault(arena, BYTES(PNG_START "\0\0\0\x01\xFF\xFF\xFF\xFF")),
                    "it is 1 by 4294967295, past the limit");
}

TEST(a_small_picture_cannot_unpack_to_fill_the_memory) {
    // In deflate's fixed codes, these 13 bytes copy the last byte 258 times, 8 times over.
    static const char COPIES[] = "\x05\xA3\x60\x14\x8C\x82\x51\x30\x0A\x46\xC1\x28\x18";
    Buffer file = {.arena = arena};
    // One grey pixel. Its data is 1,950,008 bytes, which unpack to 310 MB.
    buffer_append(&file, BYTES(PNG_START "\0\0\0\x01\0\0\0\x01\x08\0\0\0\0CRC!"
                                         "\0\x1D\xC1\x38IDAT\x78\x01\x63\x18"));
    for (int i = 0; i < 150000; i++) {
        buffer_append(&file, BYTES(COPIES));
    }
    buffer_append(&file, BYTES("\x05\0\0\0CRC!\0\0\0\0IENDCRC!"));
    assert_contains(picture_fault(arena, buffer_text(&file)), "damaged");
}

static const char *font_fault(Arena *arena, Text file) {
    const char *failure = NULL;
    assert_null(system_write_file(PATH, file));
    assert_null(font_load(arena, PATH, fallbacks_new(arena), &failure));
    return failure;
}

TEST(a_font_that_is_cut_short_or_overwritten_is_refused) {
    const char *const paths[] = {NIGHTJAR_TITLE_FONT, NIGHTJAR_TEXT_FONT};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const char *failure = NULL;
        assert_non_null(font_load(arena, paths[i], fallbacks_new(arena), &failure));
        const Text file = contents_of(arena, paths[i]);
        assert_contains(font_fault(arena, text_prefix(file, 300)), "cut short");
        assert_contains(font_fault(arena, text_prefix(file, file.length / 2)), "cut short");
        char *spoilt = ARENA_NEW(arena, char, file.length);
        memcpy(spoilt, file.chars, (size_t)file.length / 2);
        assert_contains(font_fault(arena, (Text){spoilt, file.length}), "damaged");
        assert_contains(font_fault(arena, text_skip(file, 4)), "not a TrueType");
    }
}

SUITE(CASE(a_grey_a_coloured_and_a_clear_picture_come_back_as_they_were_saved),
      CASE(a_picture_with_a_palette_comes_back_in_its_colours),
      CASE(what_is_not_a_whole_picture_is_refused_with_the_reason),
      CASE(a_huge_picture_is_refused_by_its_header_alone),
      CASE(a_small_picture_cannot_unpack_to_fill_the_memory),
      CASE(a_font_that_is_cut_short_or_overwritten_is_refused))
