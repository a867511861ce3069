// What is made of zips, honest and not. The dishonest ones are honest ones with a field changed.
#include "tests/support.h"

#include "engine/system/file_ref.h"
#include "engine/zip/zip_bundle.h"

#include <string.h>

// Where things are in an entry of a zip's directory, by section 4.3.12 of PKWARE's APPNOTE.
typedef enum Field {
    FIELD_FLAGS = 8,
    FIELD_CHECKSUM = 16,
    FIELD_PACKED_SIZE = 20,
    FIELD_SIZE = 24,
    FIELD_ATTRIBUTES = 38,
} Field;

static void add(Arena *arena, Bundle *bundle, const char *name, Text bytes) {
    ARRAY_PUSH(arena, &bundle->files, (BundledFile){text_of(name), bytes});
}

static Text zipped(Arena *arena, const Bundle *bundle) {
    Text zip = {0};
    assert_null(bundle_zip(arena, bundle, &zip));
    return zip;
}

// Each file holds its own name. The list ends in NULL.
static Text zip_of(Arena *arena, const char *const *names) {
    Bundle bundle = {0};
    for (; *names; names++) {
        add(arena, &bundle, *names, text_of(*names));
    }
    return zipped(arena, &bundle);
}

#define ZIP_OF(...) zip_of(arena, (const char *const[]){__VA_ARGS__, NULL})

// In every entry.
static Text with_field(Arena *arena, Text zip, Field field, uint32_t value) {
    char *bytes = ARENA_NEW(arena, char, zip.length);
    memcpy(bytes, zip.chars, (size_t)zip.length);
    for (int at = 0; at + (int)field + 4 <= zip.length; at++) {
        for (int i = 0; i < 4 && memcmp(bytes + at, "PK\1\2", 4) == 0; i++) {
            bytes[at + (int)field + i] = (char)(value >> 8 * i);
        }
    }
    return (Text){bytes, zip.length};
}

static const char *refusal_of(Arena *arena, Text zip) {
    const char *failure = bundle_unzip(arena, zip, &(Bundle){0});
    return failure ? failure : "it was read";
}

static const Bundle *unzipped(Arena *arena, Text zip) {
    Bundle *bundle = ARENA_NEW(arena, Bundle, 1);
    *bundle = (Bundle){"a.zip", .id = 1};
    assert_null(bundle_unzip(arena, zip, bundle));
    return bundle;
}

// What a file in the zip's folder top/ gets if it names this path.
static const char *read_from_top(Arena *arena, const Bundle *bundle, const char *path) {
    const FileRef file = file_beside(arena, (FileRef){"a.zip/top/x", bundle}, text_of(path));
    Text bytes = {0};
    const char *failure = file_read(arena, file, BUNDLE_LIMIT_BYTES, &bytes);
    assert_int_equal(file_exists(file), failure == NULL);
    return failure ? failure : text_copy(arena, bytes);
}

TEST(names_from_windows_and_macos_are_found_and_their_clutter_is_passed_over) {
    const Bundle *bundle = unzipped(
        arena, ZIP_OF("top\\Act 1\\Mill.LEVEL", "./top/cafe\u0301.level", "top/caf\x82s",
                      "top/.DS_Store", "__MACOSX/top/x", "top/._mill.level", "top/empty/"));
    assert_int_equal(bundle->files.count, 3);
    assert_string_equal(read_from_top(arena, bundle, "act 1/mill.level"), "top\\Act 1\\Mill.LEVEL");
    assert_string_equal(read_from_top(arena, bundle, "café.level"), "./top/cafe\u0301.level");
    assert_string_equal(read_from_top(arena, bundle, "cafés"), "top/caf\x82s");
}

TEST(the_very_name_wins_over_one_in_another_case) {
    const Bundle *bundle = unzipped(arena, ZIP_OF("top/A", "top/a"));
    assert_string_equal(read_from_top(arena, bundle, "a"), "top/a");
    assert_string_equal(read_from_top(arena, bundle, "A"), "top/A");
}

TEST(no_path_leads_from_a_zip_to_the_disk) {
    const Bundle *bundle = unzipped(arena, ZIP_OF("top/x", "y"));
    assert_string_equal(read_from_top(arena, bundle, "..\\y"), "y");
    static const char *const WAYS_OUT[] = {"../../y", "../../a.zip/y", "..\\..\\y",
                                           (NIGHTJAR_SOURCE_DIR "/LICENSE")};
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        assert_string_equal(read_from_top(arena, bundle, WAYS_OUT[i]), "it is outside the zip");
    }
}

TEST(an_entry_that_leads_outside_is_a_link_or_is_there_twice_refuses_the_zip) {
    static const char *const NAMES[] = {"../x", "a/../../x", "..\\x", "/tmp/x",
                                        "\\x",  "C:\\x",     "../"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_contains(refusal_of(arena, ZIP_OF("fine", NAMES[i])), "leads outside the zip");
    }
    assert_contains(refusal_of(arena, ZIP_OF("a/b", "a\\b")), "two entries called 'a/b'");
    assert_contains(
        refusal_of(arena, with_field(arena, ZIP_OF("x"), FIELD_ATTRIBUTES, 0120777U << 16)),
        "'x' is a link");
    assert_contains(refusal_of(arena, with_field(arena, ZIP_OF("x"), FIELD_FLAGS, 1)), "password");
}

TEST(a_zip_that_lies_about_an_entry_is_refused) {
    enum { SIZE = 1 << 20 };
    Bundle bundle = {0};
    add(arena, &bundle, "zeros", (Text){ARENA_NEW(arena, char, SIZE), SIZE});
    add(arena, &bundle, "more", bundle.files.items[0].bytes);
    const Text zip = zipped(arena, &bundle);
    assert_int_equal(unzipped(arena, zip)->files.items[1].bytes.length, SIZE);
    const struct {
        Field field;
        uint32_t value;
        const char *refusal;
    } lies[] = {{FIELD_SIZE, 0, "not of the size"},
                {FIELD_SIZE, 10, "not of the size"},
                {FIELD_SIZE, SIZE + 1, "not of the size"},
                {FIELD_SIZE, BUNDLE_LIMIT_BYTES / 2 + 1, "limit of 64 MiB"},
                {FIELD_SIZE, UINT32_MAX - 1, "limit of 64 MiB"},
                {FIELD_PACKED_SIZE, (uint32_t)zip.length - 100, "more bytes than the zip has"},
                {FIELD_CHECKSUM, 1, "is damaged"}};
    for (int i = 0; i < COUNT_OF(lies); i++) {
        assert_contains(refusal_of(arena, with_field(arena, zip, lies[i].field, lies[i].value)),
                        lies[i].refusal);
    }
}

TEST(the_limits_of_count_and_of_name_are_exact) {
    Bundle bundle = {0};
    for (int i = 0; i < BUNDLE_LIMIT_ENTRIES; i++) {
        add(arena, &bundle, arena_printf(arena, "%d", i), text_of(""));
    }
    assert_int_equal(unzipped(arena, zipped(arena, &bundle))->files.count, BUNDLE_LIMIT_ENTRIES);
    add(arena, &bundle, "one more", text_of(""));
    assert_contains(refusal_of(arena, zipped(arena, &bundle)), "limit of 4,096 entries");

    unzipped(arena, ZIP_OF(arena_printf(arena, "%0*d", BUNDLE_LIMIT_NAME_BYTES, 0)));
    assert_contains(
        refusal_of(arena, ZIP_OF(arena_printf(arena, "%0*d", BUNDLE_LIMIT_NAME_BYTES + 1, 0))),
        "limit of 255 bytes");
}

TEST(a_zip_that_is_cut_short_or_ends_again_and_again_is_refused) {
    enum { END_RECORD_BYTES = 22 };
    const Text zip = ZIP_OF("x");
    for (int length = 1; length < zip.length; length++) {
        assert_contains(refusal_of(arena, text_prefix(zip, length)), "cut short");
    }
    Buffer endless = {.arena = arena};
    buffer_append(&endless, zip);
    for (int i = 0; i < 100; i++) {
        buffer_append(&endless, text_skip(zip, zip.length - END_RECORD_BYTES));
    }
    assert_contains(refusal_of(arena, buffer_text(&endless)), "limit of 16 zips in one");
}

SUITE(CASE(names_from_windows_and_macos_are_found_and_their_clutter_is_passed_over),
      CASE(the_very_name_wins_over_one_in_another_case), CASE(no_path_leads_from_a_zip_to_the_disk),
      CASE(an_entry_that_leads_outside_is_a_link_or_is_there_twice_refuses_the_zip),
      CASE(a_zip_that_lies_about_an_entry_is_refused),
      CASE(the_limits_of_count_and_of_name_are_exact),
      CASE(a_zip_that_is_cut_short_or_ends_again_and_again_is_refused))
