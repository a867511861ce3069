// What a pack is taken to hold. These are in memory; tests/packs.sh has folders and real zips.
#include "tests/support.h"

#include "game/pack/pack.h"

#include <string.h>

#define HEADER "nightjar pack 1\n"

// Gives the title and the levels in order, and then what was reported. Any file called pack.txt
// holds `manifest`. The names end in NULL.
static const char *read_pack(Arena *arena, Text manifest, const char *const *names) {
    Bundle bundle = {"Jobs.zip", .id = 1};
    for (; *names; names++) {
        ARRAY_PUSH(arena, &bundle.files, (BundledFile){text_of(*names), manifest});
    }
    assert_null(bundle_finish(&bundle));
    Report report = {0};
    const Pack *pack = pack_read(arena, file_of_bundle(&bundle), &report);
    Buffer out = {.arena = arena};
    if (pack) {
        buffer_printf(&out, "%.*s:", TEXT_ARG(pack->name));
    }
    for (int i = 0; pack && i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        if (level->act != NO_ACT) {
            buffer_printf(&out, " [%.*s]", TEXT_ARG(pack->acts.items[level->act]));
        }
        buffer_printf(&out, " %s", pack_path_of(pack, level->file).chars);
    }
    buffer_printf(&out, "\n%s", report_to_string(arena, &report));
    return buffer_text(&out).chars;
}

#define READ(manifest, ...) read_pack(arena, manifest, (const char *const[]){__VA_ARGS__, NULL})

TEST(with_no_manifest_the_order_is_natural_and_the_title_is_the_folders_or_the_zips) {
    assert_string_equal(READ(text_of(""), "10.level", "2.LEVEL", "003.level", "b.level",
                             "A-2.level", "a.level", "99999999999999999999.level", "notes.txt"),
                        "Jobs: 2.LEVEL 003.level 10.level 99999999999999999999.level a.level "
                        "A-2.level b.level\n");
    assert_string_equal(READ(text_of(""), "Mills/act 10/a.level", "Mills/act 9/b.level"),
                        "Mills: act 9/b.level act 10/a.level\n");
}

TEST(a_manifest_reads_the_same_however_it_was_saved) {
    static const char TEXT[] = HEADER "NAME Mills // so far\nauthor Ann\nlevel b.level\nact Two\n"
                                      "level \"Sub\\A.level\"\nlevel ./c.level\n";
    for (int way = 0; way < WAYS_OF_SAVING; way++) {
        assert_string_equal(READ(resaved(arena, TEXT, way), "README", "x/y/PACK.TXT", "x/y/b.level",
                                 "x/y/c.level", "x/y/sub/a.level"),
                            "Mills: b.level [Two] sub/a.level [Two] c.level\n");
    }
}

TEST(a_manifest_may_give_only_a_title) {
    assert_string_equal(READ(text_of(HEADER "name Mills\n"), "pack.txt", "10.level", "9.level"),
                        "Mills: 9.level 10.level\n");
}

TEST(each_fault_in_a_manifest_has_its_place_and_costs_only_its_line) {
    static const char *const FAULTS[][2] = {
        {"level mil.level", "3:7: error: the pack has no file 'mil.level'"},
        {"level mill", "help: did you mean 'mill.level'?"},
        {"level ./MILL.level", "3:7: error: the level './MILL.level' is given twice"},
        {"level ../mill.level", "3:7: error: '../mill.level' is outside the pack"},
        {"level /etc/passwd", "3:7: error: '/etc/passwd' is outside the pack"},
        {"level C:\\mill.level", "is outside the pack"},
        {"level", "3:6: error: expected the path of a level"},
        {"auther Ann", "help: did you mean 'author'?"},
        {"author A\nauthor B", "4:1: error: the statement 'author' is given twice"},
        {"act Last", "3:5: warning: this act has no level"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Text text =
            text_of(arena_printf(arena, HEADER "level mill.level\n%s\n", FAULTS[i][0]));
        const char *read = READ(text, "pack.txt", "mill.level");
        assert_contains(read, "Jobs: mill.level\nJobs.zip/pack.txt:");
        assert_contains(read, FAULTS[i][1]);
    }
}

TEST(a_level_that_is_left_out_is_warned_of_unless_it_is_another_packs) {
    assert_string_equal(READ(text_of(HEADER "level a.level\n"), "pack.txt", "a.level",
                             "old/b.level", "more/pack.txt", "more/c.level"),
                        "Jobs: a.level\n"
                        "Jobs.zip/pack.txt: warning: old/b.level is left out of the pack\n"
                        "help: add 'level old/b.level', or move the file\n");
}

TEST(a_manifest_that_is_not_read_is_warned_of) {
    assert_contains(READ(text_of(HEADER), "pack.txt.txt", "a.level"), "ends in .txt twice");
    assert_contains(READ(text_of(HEADER), "in/pack.txt", "a.level"), "levels outside its folder");
}

TEST(a_pack_with_no_level_too_many_or_a_newer_format_is_an_error) {
    assert_contains(READ(text_of(""), "notes.txt"), "Jobs.zip: error: there is no .level file");
    assert_contains(READ(text_of("nightjar pack 2\n"), "pack.txt", "a.level"), "is newer than");
    Buffer text = {.arena = arena};
    const char **names = ARENA_NEW(arena, const char *, MOST_PACK_LEVELS + 3);
    names[0] = "pack.txt";
    buffer_printf(&text, HEADER);
    for (int i = 1; i <= MOST_PACK_LEVELS + 1; i++) {
        names[i] = arena_printf(arena, "%d.level", i);
        buffer_printf(&text, "level %s\n", names[i]);
    }
    assert_contains(read_pack(arena, buffer_text(&text), names),
                    " 1000.level\nJobs.zip/pack.txt:1002:1: error: the pack is past the limit");

    // So many warnings fill the report, which must not let the rest of the file pass unread.
    buffer_clear(&text);
    buffer_printf(&text, HEADER);
    for (int i = 0; i < 2 * REPORT_LIMIT; i++) {
        buffer_printf(&text, "act Empty\n");
    }
    assert_contains(READ(buffer_text(&text), "pack.txt", "a.level"), "limit of 1,000 acts");

    buffer_clear(&text);
    buffer_printf(&text, "nightjar pack 1\n");
    for (int i = 0; i < MOST_PACK_LEVELS; i++) {
        buffer_printf(&text, "level %d.level\n", i);
    }
    const char *read = READ(buffer_text(&text), "pack.txt", "a.level");
    assert_contains(read, "pack.txt:102:7: error: the pack is past the limit of 100 paths");
    assert_null(strstr(read, "pack.txt:103"));
}

SUITE(CASE(with_no_manifest_the_order_is_natural_and_the_title_is_the_folders_or_the_zips),
      CASE(a_manifest_reads_the_same_however_it_was_saved), CASE(a_manifest_may_give_only_a_title),
      CASE(each_fault_in_a_manifest_has_its_place_and_costs_only_its_line),
      CASE(a_level_that_is_left_out_is_warned_of_unless_it_is_another_packs),
      CASE(a_manifest_that_is_not_read_is_warned_of),
      CASE(a_pack_with_no_level_too_many_or_a_newer_format_is_an_error))
