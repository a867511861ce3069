// Each test gives fontconfig a folder of its own, so that what else is installed does not matter.
#include "tests/support.h"

#include "engine/platform/asset_file.h"
#include "engine/platform/installed_fonts.h"
#include "engine/system/system.h"

#include <stdlib.h>
#include <string.h>

#define JAPANESE                                                                                   \
    "夜鷹の見張りは、決して眠らない。「ちょっと待って」と言われたら、草むらでしゃがもう。"

enum { HIRAGANA_A = 0x3042, NIGHT = 0x591C, UNASSIGNED = 0x2FE0 };

static Text bytes_of(Arena *arena, const char *path) {
    Text file = {0};
    assert_null(asset_read(arena, file_on_disk(path), &file));
    return file;
}

static Text installed_file(Arena *arena, const char *name) {
    unsetenv("FONTCONFIG_FILE");
    const InstalledFontList fonts = installed_fonts_list(arena);
    for (int i = 0; i < fonts.count; i++) {
        if (text_is(system_file_name(fonts.items[i].path), name)) {
            return bytes_of(arena, fonts.items[i].path);
        }
    }
    fail_msg("this test needs the font %s", name);
    return (Text){0};
}

// A collection of two faces, whose 'head' tables have stale sums.
static Text japanese_font(Arena *arena) {
    return installed_file(arena, "wqy-microhei.ttc");
}

// The game's text font, on a machine that has only these files installed.
static Font *font_among(Arena *arena, const Text *files, int count) {
    const char *folder = empty_folder(arena, "fonts");
    for (int i = 0; i < count; i++) {
        assert_null(system_write_file(arena_printf(arena, "%s%d.ttc", folder, i), files[i]));
    }
    const char *config = NIGHTJAR_SCRATCH_DIR "/fonts.conf";
    write_file(config,
               arena_printf(arena, "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>",
                            folder, empty_folder(arena, "font-cache")));
    setenv("FONTCONFIG_FILE", config, 1);
    Art art = {.folder = NIGHTJAR_SOURCE_DIR "/assets"};
    assert_true(art_load_fonts(arena, &art, &(Report){0}));
    return art.text_font;
}

static bool look_alike(Arena *arena, Font *font, const char *first, const char *second) {
    enum { CELL = 50 };
    Window *window = window_of(arena, 2 * CELL, CELL);
    const TextStyle style = {font, 32, {255, 255, 255, 255}};
    draw_panel(window, (Vec){0, 0}, window_size(window), 0, (Ink){0, 0, 0, 255});
    font_draw(window, style, (Vec){5, 38}, text_of(first));
    font_draw(window, style, (Vec){CELL + 5, 38}, text_of(second));
    window_present(window);
    const Image picture = window_picture(window);
    bool alike = true;
    for (int y = 0; y < CELL; y++) {
        const Pixel *row = image_row(&picture, y);
        alike &= memcmp(row, row + CELL, CELL * sizeof(Pixel)) == 0;
    }
    window_close(window);
    return alike;
}

TEST(a_character_that_the_font_lacks_comes_from_an_installed_one) {
    const Text file = japanese_font(arena);
    Font *font = font_among(arena, &file, 1);
    assert_true(font_can_draw(font, HIRAGANA_A) && font_can_draw(font, NIGHT));
    assert_false(font_can_draw(font, UNASSIGNED));
    assert_false(look_alike(arena, font, "あ", "夜"));
}

TEST(with_no_such_font_it_is_a_box) {
    Font *font = font_among(arena, NULL, 0);
    assert_true(font_can_draw(font, 'a'));
    assert_false(font_can_draw(font, HIRAGANA_A));
    assert_true(look_alike(arena, font, "あ", "夜"));
}

TEST(a_variation_selector_or_a_joiner_shows_nothing) {
    Font *font = font_among(arena, NULL, 0);
    assert_true(font_can_draw(font, 0xE0100));
    assert_true(look_alike(arena, font, "a\U000E0100\u200D", "a"));
}

static void put_word(char *at, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        at[i] = (char)(value >> (24 - 8 * i));
    }
}

TEST(the_right_face_of_a_collection_is_used) {
    enum { FIRST_FACE = 12, FACE_HEADER = 12, RECORD = 16, TABLE_OFFSET = 8 };
    const Text japanese = japanese_font(arena);
    const Text latin = bytes_of(arena, NIGHTJAR_TEXT_FONT);
    // The first face becomes a Latin font, added at the end.
    const int start = (japanese.length + 3) / 4 * 4;
    char *both = ARENA_NEW(arena, char, start + latin.length);
    memcpy(both, japanese.chars, (size_t)japanese.length);
    memcpy(both + start, latin.chars, (size_t)latin.length);
    put_word(both + FIRST_FACE, (uint32_t)start);
    for (int i = 0; i < (int)(big_endian_at(latin, 4) >> 16); i++) {
        const int at = FACE_HEADER + i * RECORD + TABLE_OFFSET;
        put_word(both + start + at, big_endian_at(latin, at) + (uint32_t)start);
    }
    assert_true(font_can_draw(font_among(arena, &(Text){both, start + latin.length}, 1), NIGHT));
}

TEST(a_font_that_cannot_be_read_is_passed_over_for_the_next) {
    const Text sound = japanese_font(arena);
    char *bytes = ARENA_NEW(arena, char, sound.length);
    memcpy(bytes, sound.chars, (size_t)sound.length);
    memset(bytes + sound.length / 2, 0xFF, 4096);
    const Text damaged = {bytes, sound.length};
    assert_false(font_can_draw(font_among(arena, &damaged, 1), NIGHT));
    assert_true(installed_fonts_list(arena).count > 0);
    assert_true(font_can_draw(font_among(arena, (Text[]){damaged, sound}, 2), NIGHT));
    assert_true(font_can_draw(font_among(arena, (Text[]){sound, damaged}, 2), NIGHT));
}

enum { CHAR_BYTES = 3 };

static bool is_one_of(const char *at, const char *chars) {
    for (; *chars; chars += CHAR_BYTES) {
        if (memcmp(at, chars, CHAR_BYTES) == 0) {
            return true;
        }
    }
    return false;
}

TEST(japanese_fills_its_lines_and_keeps_punctuation_with_its_words) {
    const Text file = japanese_font(arena);
    const TextStyle style = {font_among(arena, &file, 1), .size = 20};
    for (int width = 130; width < 500; width += 20) {
        Buffer whole = {.arena = arena};
        for (Text rest = text_of("Ada: " JAPANESE); rest.length > 0;) {
            const Text line = font_take_line(style, &rest, width);
            assert_true(font_width(style, line) <= width);
            assert_true(rest.length == 0 || font_width(style, line) > width - 5 * style.size);
            assert_false(is_one_of(line.chars, "、。」ょっゃ") ||
                         is_one_of(line.chars + line.length - CHAR_BYTES, "「"));
            buffer_append(&whole, line);
        }
        assert_string_equal(buffer_text(&whole).chars, "Ada: " JAPANESE);
    }
}

SUITE(CASE(a_character_that_the_font_lacks_comes_from_an_installed_one),
      CASE(with_no_such_font_it_is_a_box), CASE(a_variation_selector_or_a_joiner_shows_nothing),
      CASE(the_right_face_of_a_collection_is_used),
      CASE(a_font_that_cannot_be_read_is_passed_over_for_the_next),
      CASE(japanese_fills_its_lines_and_keeps_punctuation_with_its_words))
