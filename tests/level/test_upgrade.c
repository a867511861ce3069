#include "tests/support.h"

#include "game/level_text/read.h"
#include "game/level_text/upgrade.h"

#define SMALL_MAP "map\n.@ .a .\n . .$ .>\nend\n"

static Upgrade upgrade_of(Arena *arena, Text bytes) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "test.level", bytes);
    Report report = {0};
    const Level *level = level_read_to_upgrade(arena, source, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return level_upgrade(arena, level, bytes);
}

static Upgrade upgrade_with(Arena *arena, const char *statements) {
    return upgrade_of(
        arena, text_of(arena_printf(arena, "nightjar level 1\n" SMALL_MAP "%s", statements)));
}

static const Level *read_upgraded(Arena *arena, Upgrade upgrade) {
    const char *messages = NULL;
    const Level *level = try_level(arena, upgrade.bytes, &messages);
    assert_string_equal(messages, "");
    assert_int_equal(level->version, LEVEL_FORMAT_VERSION);
    return level;
}

TEST(only_the_header_and_reserved_place_names_change) {
    const char *before = "// Café, level 1\nNIGHTJAR  level 1 // as it was\n" SMALL_MAP "\n\n"
                         "place Open  a   // open\n"
                         "place open-place 0,0\nplace OPEN-place-2 open:ne\n"
                         "place locked 0,1\nplace as 2,0\nplace for (0 0)\n"
                         "key   open open\n"
                         "\tdoor (1 1)OPEN:s locked open\ndoor a locked locked open\n"
                         "guard as loop as wait 1s  for  as\n"
                         "hint open open as locked\nname open";
    const char *after = "// Café, level 1\nNIGHTJAR  level 2 // as it was\n" SMALL_MAP "\n\n"
                        "place Open-place-3  a   // open\n"
                        "place open-place 0,0\nplace OPEN-place-2 open-place-3:ne\n"
                        "place locked-place 0,1\nplace as-place 2,0\nplace for (0 0)\n"
                        "key   open open-place-3\n"
                        "\tdoor (1 1)OPEN-place-3:s locked open\ndoor a locked-place locked open\n"
                        "guard as loop as-place wait 1s  for  as-place\n"
                        "hint open-place-3 open as locked\nname open";
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        const Upgrade upgrade = upgrade_of(arena, resaved(arena, before, way));
        assert_true(text_equal(upgrade.bytes, resaved(arena, after, way)));
        assert_int_equal(upgrade.renamings.count, 3);
        read_upgraded(arena, upgrade);
        assert_true(text_equal(upgrade_of(arena, upgrade.bytes).bytes, upgrade.bytes));
    }
}

TEST(a_word_is_renamed_only_if_it_could_stand_where_a_place_does) {
    static const struct {
        const char *words;
        int renamings;
    } CASES[] = {
        {"as asleep barred delay floor locked name of on open roof round walls width", 1},
        {"for at loop pace radius dark called optional room gap door start exit loot then lantern",
         0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (Text rest = text_of(CASES[i].words); rest.length > 0;) {
            const char *word = text_copy(arena, text_take_word(&rest));
            const Upgrade upgrade = upgrade_with(
                arena, arena_printf(arena, "place %s 2,0\nkey %s a\nguard %s pace a %s", word, word,
                                    word, word));
            const GuardSpec *guard = read_upgraded(arena, upgrade)->guards.items;
            assert_int_equal(upgrade.renamings.count, CASES[i].renamings);
            assert_true(text_is(guard->name, word));
            assert_true(
                point_equal(guard->round.stops.items[1].position, hex_centre((Cell){2, 0})));
        }
    }
}

TEST(the_statements_that_ask_for_an_upgrade_do_not_stop_it) {
    const Level *level = read_upgraded(
        arena, upgrade_with(arena, "place as a\nplace lantern 0,0\nguard Ada loop a as lantern\n"
                                   "guard Bo as lantern loop as\nset guard.light 4 for Bo"));
    const GuardSpec *guards = level->guards.items;
    assert_true(guards[0].kind == GUARD_WATCHMAN && guards[0].round.stops.count == 3);
    assert_int_equal(guards[1].kind, GUARD_LANTERN);
    assert_int_equal(level->rules.changes.count, 1);
}

TEST(each_default_that_changes_is_told_if_it_bears_on_the_level) {
    const Upgrade upgrade = upgrade_with(arena, "guard Ada loop a");
    const RuleChange *change = upgrade.rule_changes.items;
    int count = 0;
    for (const Tunable *tunable = TUNABLES; tunable < TUNABLES + TUNABLE_COUNT; tunable++) {
        if (tunable->defaults[0] != tunable->defaults[RULES_VERSION - 1]) {
            assert_true(count < upgrade.rule_changes.count && change[count].tunable == tunable);
            assert_int_equal(change[count++].old_value,
                             tunable_value(tunable, tunable->defaults[0]));
        }
    }
    assert_true(count > 0 && count == upgrade.rule_changes.count);
    assert_int_equal(upgrade_with(arena, "").rule_changes.count, 0);
    assert_int_equal(
        upgrade_with(arena, "guard Ada loop a\nset guard.clamber 2s").rule_changes.count,
        count - 1);
}

TEST(a_door_that_will_cut_a_wall_is_named) {
    const Upgrade upgrade =
        upgrade_with(arena, "wall (0 2) (4 2)\ndoor (4 2) (5 2)\nwindow (1 2) (2 2)\n");
    assert_int_equal(upgrade.cutting.count, 1);
    assert_int_equal(upgrade.cutting.items[0].kind, OPENING_WINDOW);
}

SUITE(CASE(a_door_that_will_cut_a_wall_is_named),
      CASE(only_the_header_and_reserved_place_names_change),
      CASE(a_word_is_renamed_only_if_it_could_stand_where_a_place_does),
      CASE(the_statements_that_ask_for_an_upgrade_do_not_stop_it),
      CASE(each_default_that_changes_is_told_if_it_bears_on_the_level))
