#include "tests/support.h"

#include "engine/text/json.h"

TEST(malformed_utf8_is_never_taken_for_a_character) {
    static const char *const BAD[] = {"\x80", "\xC0\xAF", "\xE2\x82", "\xED\xA0\x80",
                                      "\xF4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(utf8_decode(BAD[i], text_of(BAD[i]).length).valid);
    }
    for (Codepoint codepoint = 1; codepoint < 0x110000; codepoint += 97) {
        char bytes[UTF8_MAX_BYTES];
        const Utf8Char read = utf8_decode(bytes, utf8_encode(codepoint, bytes));
        const bool surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
        assert_int_equal(read.codepoint, surrogate ? UNICODE_REPLACEMENT : codepoint);
    }
}

TEST(letter_case_is_ignored_in_three_alphabets) {
    assert_true(text_is(text_of("ÉLODIE"), "élodie"));
    assert_true(text_is(text_of("ŁUKASZ"), "łukasz"));
    assert_true(text_is(text_of("ΝΊΚΟΣ"), "νίκος"));
    assert_true(text_is(text_of("ПЁТР"), "пётр"));
    assert_false(text_is(text_of("elodie"), "élodie"));
}

TEST(a_guess_is_the_nearest_word_and_only_if_near) {
    Spelling near = {.typed = text_of("gaurd")};
    Spelling far = {.typed = text_of("teleport")};
    static const char *const WORDS[] = {"ground", "guard", "par"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        spelling_offer(&near, text_of(WORDS[i]));
        spelling_offer(&far, text_of(WORDS[i]));
    }
    assert_true(text_is(near.best, "guard"));
    assert_int_equal(far.best.length, 0);
}

TEST(users_text_stays_text) {
    const Text hostile = text_of("<a b=\"c\">\\\x1B[2J\xFF");
    Buffer out = {.arena = arena};
    buffer_append_printable(&out, hostile);
    assert_string_equal(buffer_text(&out).chars, "<a b=\"c\">\\\uFFFD[2J\uFFFD");
    buffer_clear(&out);
    json_text(&(Json){.out = &out}, NULL, hostile);
    assert_string_equal(buffer_text(&out).chars, "\"<a b=\\\"c\\\">\\\\\\u001b[2J\uFFFD\"");
    buffer_clear(&out);
    buffer_append_xml(&out, hostile);
    assert_string_equal(buffer_text(&out).chars, "&#60;a b=&#34;c&#34;&#62;\\\uFFFD[2J\uFFFD");
}

TEST(a_diagnostic_points_at_characters_not_bytes) {
    const Source source = source_decode(arena, "f", text_of("one\r\n\tÄö bad end"));
    Report report = {0};
    report_add(&report, SEVERITY_ERROR, &source, (Text){source.text.chars + 10, 3}, "no");
    report_suggest(&report, "try");
    assert_string_equal(report_to_string(arena, &report),
                        "f:2:5: error: no\n Äö bad end\n    ^~~\nhelp: try\n");
}

TEST(a_very_long_line_is_shown_only_near_the_fault) {
    const Source source =
        source_decode(arena, "f", text_of(arena_printf(arena, "%9000s%9000s", "X", "")));
    Report report = {0};
    report_add(&report, SEVERITY_ERROR, &source, (Text){source.text.chars + 8999, 1}, "no");
    const char *text = report_to_string(arena, &report);
    assert_contains(text, "f:1:9000:");
    assert_in_range(text_of(text).length, 200, 400);
}

TEST(a_place_is_found_at_any_depth_of_any_line) {
    Buffer bytes = {.arena = arena};
    for (int line = 0; line < 3; line++) {
        for (int column = 0; column < 1500; column++) {
            buffer_append(&bytes, text_of(column % 3 == 0 ? "\u20AC" : "x"));
        }
        buffer_append(&bytes, text_of("\r\n"));
    }
    const Source source = source_decode(arena, "f", buffer_text(&bytes));
    Text rest = source.text;
    for (int i = 0; rest.length > 0; i++, text_take_char(&rest)) {
        const Location location = source_locate(&source, rest);
        assert_int_equal(location.line, i / 1501 + 1);
        assert_int_equal(location.column, i % 1501 + 1);
    }
    assert_int_equal(source_locate(&source, rest).line, 4);
}

TEST(a_comment_starts_at_two_slashes_outside_an_address) {
    static const char *const CASES[][2] = {
        {"brief See https://example.org/map for more", ""},
        {"brief See (HTTPS://a.org/x//y?to=s3://b) or file:///tmp ", "// why"},
        {"brief See git+ssh://a.org ", "//why://not"},
        {"brief Note:", "// later"},
        {"brief Note:", "//"},
        {"brief At 10:", "//late"},
        {".a :", "//road"},
        {"wall a:n b:ne", "//https://a.org"},
        {"", "// https://a.org"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Text line = text_of(arena_printf(arena, "%s%s", CASES[i][0], CASES[i][1]));
        assert_string_equal(text_copy(arena, scanner_without_comment(line)), CASES[i][0]);
    }
    assert_true(text_is(scanner_hashed_part(text_of("See https://a.org // why")), "See https:"));
}

TEST(json_has_commas_between_values_and_a_line_for_each_row) {
    Buffer out = {.arena = arena};
    Json json = {.out = &out};
    json_object(&json, NULL);
    json_rows(&json, "none");
    json_end(&json);
    json_rows(&json, "some");
    json_point(&json, NULL, (Point){-FIXED_HALF, 2 * FIXED_ONE});
    json_object(&json, NULL);
    json_int(&json, "least", INT64_MIN);
    json_null(&json, "a\"b");
    json_end(&json);
    json_end(&json);
    json_bool(&json, "ok", true);
    json_end(&json);
    assert_string_equal(buffer_text(&out).chars,
                        "{\"none\": [], \"some\": [\n"
                        "  [-0.500, 2.000],\n"
                        "  {\"least\": -9223372036854775808, \"a\\\"b\": null}\n"
                        "], \"ok\": true}");
}

#define BYTES(literal)                                                                             \
    { (literal), sizeof(literal) - 1 }

TEST(the_mark_names_the_encoding_and_a_fault_keeps_its_place) {
    static const struct {
        Text bytes;
        const char *text;
        SourceFault fault;
        int offset;
    } CASES[] = {
        {BYTES(""), "", SOURCE_OK, 0},
        {BYTES("\xFF\xFE"), "", SOURCE_OK, 0},
        {BYTES("\xEF\xBB\xBFx\r\ny"), "x\ny", SOURCE_OK, 0},
        {BYTES("\xFF\xFEx\0\x3D\xD8\x26\xDC"), "x\U0001F426", SOURCE_OK, 0},
        {BYTES("\xFE\xFF\0x\xD8\x3D\xDC\x26"), "x\U0001F426", SOURCE_OK, 0},
        {BYTES("x\r\n\xE9y\xE2\x82"), "x\n\uFFFDy\uFFFD\uFFFD", SOURCE_NOT_UTF8, 2},
        {BYTES("x\xF4\x90\x80\x80"), "x\uFFFD\uFFFD\uFFFD\uFFFD", SOURCE_NOT_UTF8, 1},
        {BYTES("\xFF\xFEx\0\x3D\xD8y\0"), "x\uFFFDy", SOURCE_NOT_UTF16, 1},
        {BYTES("\xFF\xFEx\0\x26\xDCy\0"), "x\uFFFDy", SOURCE_NOT_UTF16, 1},
        {BYTES("\xFF\xFEx\0y"), "x\uFFFD", SOURCE_NOT_UTF16, 1},
        {BYTES("x\0y\0"), "x\uFFFDy\uFFFD", SOURCE_HAS_NUL, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Source source = source_decode(arena, "f", CASES[i].bytes);
        assert_string_equal(text_copy(arena, source.text), CASES[i].text);
        assert_int_equal(source.fault, CASES[i].fault);
        assert_int_equal(source.fault_offset, CASES[i].offset);
    }
}

TEST(a_patch_keeps_every_other_byte_and_takes_the_files_encoding_and_line_end) {
    // A no-break space, a zero-width space and a line end of another kind all stay.
    const Text bytes = BYTES("\xFE\xFF\0\xA0\x20\x0B\0\r\0\n\0x\0\n");
    const Text patched = BYTES("\xFE\xFF\0\xA0\x20\x0B\0\r\0\n\xD8\x3D\xDC\x26\0\r\0\n\0\n");
    const Source source = source_decode(arena, "f", bytes);
    Patcher *patcher = patcher_new(arena, &source, bytes);
    patcher_replace(patcher, (Text){source.text.chars + 2, 1}, text_of("\U0001F426\n"));
    assert_true(text_equal(patcher_finish(patcher), patched));
}

SUITE(CASE(json_has_commas_between_values_and_a_line_for_each_row),
      CASE(the_mark_names_the_encoding_and_a_fault_keeps_its_place),
      CASE(a_patch_keeps_every_other_byte_and_takes_the_files_encoding_and_line_end),
      CASE(a_comment_starts_at_two_slashes_outside_an_address),
      CASE(malformed_utf8_is_never_taken_for_a_character),
      CASE(letter_case_is_ignored_in_three_alphabets),
      CASE(a_guess_is_the_nearest_word_and_only_if_near), CASE(users_text_stays_text),
      CASE(a_diagnostic_points_at_characters_not_bytes),
      CASE(a_very_long_line_is_shown_only_near_the_fault),
      CASE(a_place_is_found_at_any_depth_of_any_line))
