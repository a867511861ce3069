// The statements of guards, tools and events.
#include "tests/support.h"

#include "game/level/shown_text.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/level_text/upgrade.h"
#include "game/profile/play_hash.h"

#include <string.h>

#define MAP "map\n.@ . . . . . . .\n . . . . . . . .\n. . . . . . . .\n . . . . . . . .>\nend\n"

// Further statements start on line 16.
#define YARD                                                                                       \
    "nightjar level 2\n" MAP "room hall 4,0 7,2\n"                                                 \
    "door (4 1) name gate\n"                                                                       \
    "lamp 1,1 name post\n"                                                                         \
    "bell 2,3 name tower\n"                                                                        \
    "lever winch 1,0\n"                                                                            \
    "loot cup hall\n"                                                                              \
    "guard Bo at 3,3 face n\n"                                                                     \
    "guard Ada loop 0,2 2,2\n"

static const Level *level_from(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level = try_level(arena, text_of(text), &messages);
    assert_string_equal(messages, "");
    return level;
}

static const Level *yard_with(Arena *arena, const char *statements) {
    return level_from(arena, arena_printf(arena, YARD "%s\n", statements));
}

static const char *errors_of(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level = try_level(arena, text_of(text), &messages);
    assert_null(level);
    return text_copy(arena, text_of(messages));
}

TEST(a_guards_options_come_in_any_order_before_or_after_its_stops) {
    static const char *const WAYS[] = {
        "guard Cy as hound at 1,1 face e asleep delay 2s",
        "guard Cy at 1,1 delay 2 s face e as hound asleep",
        "guard Cy asleep delay 120t as hound at 1,1 face e",
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        const GuardSpec *guards = yard_with(arena, WAYS[i])->guards.items;
        assert_int_equal(guards[2].kind, GUARD_HOUND);
        assert_true(guards[2].starts_asleep);
        assert_int_equal(guards[2].delay, 2 * TICKS_PER_SECOND);
        assert_int_equal(guards[2].round.stops.items[0].facing, DEGREES(90));
        assert_false(guards[0].starts_asleep);
    }
}

TEST(a_carried_thing_is_listed_at_its_guards_first_stop_and_is_not_the_loot_mark) {
    const Level *level =
        yard_with(arena, "key brass on bo\nloot purse on Ada optional\nhint $ Here");
    const Thing *key = level_thing(level, THING_KEY, 0);
    assert_int_equal(key->carrier, 1);
    assert_true(point_equal(key->position, hex_centre((Cell){3, 3})));
    const Thing *cup = level_thing(level, THING_LOOT, 0);
    const Thing *purse = level_thing(level, THING_LOOT, 1);
    assert_int_equal(cup->carrier, NO_GUARD);
    assert_int_equal(purse->carrier, 0);
    assert_int_equal(level->optional_loot.items[0], 1);
    assert_true(point_equal(level->hints.items[0].position, cup->position));
}

TEST(tools_words_and_challenges_are_read) {
    const Level *level = yard_with(arena, "whistle\nsmoke 2\ncoshes 3\nafter All  done.\n"
                                          "talk Bo First.\ntalk Ada Second.\nchallenge no-run\n"
                                          "when alarm then say Run!");
    assert_memory_equal(level->tools, ((int[TOOL_COUNT]){0, 1, 2, 3}), sizeof level->tools);
    assert_true(text_is(level->after, "All done."));
    assert_int_equal(level->talks.items[0].guard, 1);
    assert_true(text_is(level->talks.items[1].text, "Second."));
    assert_int_equal(challenges_offered(level), challenge_bit(CHALLENGE_NO_RUN));
    int lines = 0;
    for (int i = 0; i < shown_text_count(level); i++) {
        lines += shown_text(level, i).kind == SHOWN_LINE;
    }
    assert_int_equal(lines, 4);
}

TEST(a_door_that_starts_open_is_not_barred_and_is_warned_of) {
    const Level *level =
        yard_with(arena, "door 0,3 1,3 barred\ndoor 5,3 6,3 open barred\nlamp 0,0 dark");
    assert_false(level_thing(level, THING_DOOR, 0)->is_barred);
    assert_true(level_thing(level, THING_DOOR, 1)->is_barred);
    assert_false(level_thing(level, THING_DOOR, 2)->is_barred);
    assert_true(level_thing(level, THING_DOOR, 2)->starts_set);
    assert_true(level_thing(level, THING_LAMP, 0)->starts_set);
    assert_false(level_thing(level, THING_LAMP, 1)->starts_set);
    Report report = {0};
    level_warn_of_text(level, &report);
    assert_int_equal(report.warning_count, 1);
    assert_contains(report_to_string(arena, &report), ":17:19: warning: this door starts open");
}

TEST(triggers_are_sorted_and_find_things_by_name_or_by_the_nearest_place) {
    const Level *level = yard_with(arena, "lamp 6,3\nplace post 6,3\n"
                                          "when alarm then say Last.\n"
                                          "when pulled winch then douse post\n"
                                          "when pulled winch then light 5,3\n"
                                          "when entered hall then send Bo pace 1,1 wait 1s 2,1\n"
                                          "when taken $ then ring 2,2\n"
                                          "when taken cup then shut (4 1.2)\n"
                                          "when alarm then wake Ada");
    static const Trigger SORTED[] = {
        {TRIGGER_TAKEN, .effect = EFFECT_SHUT},
        {TRIGGER_TAKEN, .effect = EFFECT_RING},
        {TRIGGER_ENTERED, .effect = EFFECT_SEND, .target = 1},
        {TRIGGER_PULLED, .effect = EFFECT_LIGHT, .target = 1},
        {TRIGGER_PULLED, .effect = EFFECT_DOUSE, .target = 0},
        {TRIGGER_ALARM, .effect = EFFECT_WAKE},
        {TRIGGER_ALARM, .effect = EFFECT_SAY},
    };
    assert_int_equal(level->triggers.count, COUNT_OF(SORTED));
    for (int i = 0; i < COUNT_OF(SORTED); i++) {
        assert_int_equal(level->triggers.items[i].kind, SORTED[i].kind);
        assert_int_equal(level->triggers.items[i].effect, SORTED[i].effect);
        assert_int_equal(level->triggers.items[i].target, SORTED[i].target);
    }
    const Round *round = &level->triggers.items[2].round;
    assert_int_equal(round->patrol, PATROL_PACE);
    assert_int_equal(round->stops.count, 2);
    assert_int_equal(round->stops.items[0].wait, TICKS_PER_SECOND);
}

TEST(each_fault_gets_one_error_at_its_place) {
    static const struct {
        const char *text, *error, *advice;
    } FAULTS[] = {
        {"guard Cy loop 1,1 asleep 2,2", "16:26: error: unexpected", "put 'asleep' after the last"},
        {"guard Cy loop 1,1 delay", "expected a time", ""},
        {"guard Cy loop 1,1 asleep asleep", "'asleep' is given twice", ""},
        {"guard Cy loop 1,1 aslep", "16:19: error:", "'asleep'"},
        {"guard Cy hound loop 1,1", "16:10: error: expected 'at'", "write 'as hound'"},
        {"guard hound Cy loop 1,1", "found 'Cy'", "write 'as hound'"},
        {"guard Cy loop 1,1 2,2 hound", "16:23: error:", "write 'as hound'"},
        {"guard Cy at 1,1 face e lookout", "unexpected 'lookout'", "write 'as lookout'"},
        {"bell big (1 1)", "16:6: error:", "to name the bell, write 'name big'"},
        {"lamp porch 2,1", "16:6: error:", "to name the lamp, write 'name porch'"},
        {"door back (7 1)", "16:6: error:", "to name the door, write 'name back'"},
        {"door (7 1) back", "16:12: error:", "to name the door, write 'name back'"},
        {"door hal (7 1)", "16:6: error:", "did you mean 'hall'?"},
        {"bell at 2,1", "16:6: error:", "leave out 'at'"},
        {"bell yonder", "16:6: error:", "'place NAME 3,2'"},
        {"lamp dark 2,1", "16:6: error:", "the place comes first, and then 'dark'"},
        {"loot prize chalice 2,1", "16:12: error:", "write 'as chalice', after the place"},
        {"key k on Adda", "16:10: error: no guard is called 'Adda'", "'Ada'"},
        {"key k on 3,2", "the guard who carries it", "leave out 'on'"},
        {"lamp on Ada", "can carry only keys and loot", ""},
        {"guard Cy lop 1,1\nkey k on Cy\ntalk Cy Hm\nwhen alarm then wake Cy", "16:10:", "'loop'"},
        {"whistle 3", "16:9: error: unexpected '3'", "takes no number"},
        {"smoke", "expected a number of smoke pots", ""},
        {"smoke 1\nsmoke 2", "17:1: error: the statement 'smoke' is given twice", ""},
        {"cosh 1", "expected a statement", "'coshes'"},
        {"challenge no-running", "expected a challenge", "no-run"},
        {"challenge no-run\nchallenge no-run", "17:11: error: the challenge", ""},
        {"talk Ada", "expected what the guard says", ""},
        {"talk Hello there", "no guard is called 'Hello'", "the level has Ada, Bo"},
        {"when takn cup then open gate", "16:6: error: expected an event", "'taken'"},
        {"when cup taken then open gate", "expected an event", "write 'when taken cup"},
        {"when taken cop then open gate", "no loot is called 'cop'", "'cup'"},
        {"when taken winch then open gate", "no loot is called", "names the level's lever"},
        {"when entered hal then open gate", "no room is called 'hal'", "'hall'"},
        {"when alarm open gate", "16:12: error: expected 'then'", "when EVENT then ACTION"},
        {"when alarm tower then open gate", "expected 'then'", "any bell"},
        {"when alarm then close gate", "expected an action", "shut"},
        {"when alarm then open 0,3", "no door is within 1.5 hexes of 0,3", "the nearest is at (4"},
        {"when alarm then open portal", "no door is called 'portal'", "door ... name portal"},
        {"when alarm then open gate and light post", "unexpected 'and light post'", "one action"},
        {"when alarm then send Ada at 1,1", "expected 'face'", ""},
        {"when alarm then send Ada to 1,1", "expected 'at', 'loop' or 'pace'", ""},
        {"when alarm then send Ada loop 1,1 asleep", "'asleep' is no part of a round", ""},
        {"when alarm then say", "expected what to say", ""},
        {"lamp 99,9 name far\nwhen alarm then light far", "16:6: error: cell 99,9", ""},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const char *messages = errors_of(arena, arena_printf(arena, YARD "%s\n", FAULTS[i].text));
        assert_contains(messages, FAULTS[i].error);
        assert_contains(messages, FAULTS[i].advice);
        assert_null(strstr(strstr(messages, "error:") + 1, "error:"));
    }
}

TEST(triggers_and_talk_are_limited) {
    static const char *const LINES[][2] = {{"when alarm then wake Ada\n", "1,000 'when'"},
                                           {"talk Ada Hm.\n", "1,000 'talk'"}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Buffer text = {.arena = arena};
        buffer_printf(&text, YARD);
        for (int count = 0; count < 1000; count++) {
            buffer_append(&text, text_of(LINES[i][0]));
        }
        level_from(arena, text.chars);
        buffer_append(&text, text_of(LINES[i][0]));
        assert_contains(errors_of(arena, text.chars), LINES[i][1]);
    }
}

TEST(level_1_refuses_each_by_naming_the_upgrade) {
    static const char *const NEWER[] = {"guard Bo loop 1,1 asleep",
                                        "guard Bo loop 1,1 delay 2s",
                                        "key k on Ada",
                                        "bell 1,1",
                                        "lever l 1,1",
                                        "door 1,1 2,1 barred",
                                        "lamp 1,1 dark",
                                        "whistle",
                                        "smoke 1",
                                        "coshes 1",
                                        "when alarm then wake Ada",
                                        "talk Ada Hm.",
                                        "after Done.",
                                        "challenge no-run"};
    for (int i = 0; i < COUNT_OF(NEWER); i++) {
        assert_contains(
            errors_of(arena, arena_printf(arena, "nightjar level 1\n" MAP "guard Ada loop 1,1\n%s",
                                          NEWER[i])),
            "'nightjar fmt --upgrade'");
    }
}

TEST(level_1_keeps_its_names_for_places_and_the_upgrade_renames_them) {
    const char *text = "nightjar level 1\n" MAP "place on 1,1\nplace asleep 2,1\nplace delay 3,1\n"
                       "place dark 4,1\nkey on on\nlamp dark\nguard delay loop on asleep delay\n";
    const Level *level = level_from(arena, text);
    assert_int_equal(level->guards.items[0].round.stops.count, 3);
    assert_int_equal(level_thing(level, THING_KEY, 0)->carrier, NO_GUARD);
    const char *upgraded = text_copy(arena, level_upgrade(arena, level, text_of(text)).bytes);
    assert_contains(
        upgraded, "key on on-place\nlamp dark\nguard delay loop on-place asleep-place delay-place");
    assert_int_equal(level_play_hash(level_from(arena, upgraded)), level_play_hash(level));
}

TEST(fmt_tidies_keywords_and_leaves_names_and_words) {
    const char *text = YARD "WHEN  Taken Cup THEN Send Bo PACE 1, 1 wait 1 s 2,1\n"
                            "Key K ON Bo\nTALK Bo  Who  GOES?\nChallenge NO-RUN\n";
    assert_contains(text_copy(arena, level_format(arena, level_from(arena, text), text_of(text))),
                    "when taken Cup then send Bo pace 1,1 wait 1s  2,1\n"
                    "key K on Bo\ntalk Bo Who GOES?\nchallenge no-run\n");
}

TEST(all_that_changes_play_changes_the_play_hash_and_words_do_not) {
    static const char *const PLAYS[] = {"",
                                        "whistle",
                                        "smoke 1",
                                        "smoke 2",
                                        "coshes 1",
                                        "bell 0,0",
                                        "lever l 0,0",
                                        "lamp 0,0",
                                        "lamp 0,0 dark",
                                        "door 0,3 1,3",
                                        "door 0,3 1,3 barred",
                                        "door 0,3 1,3 open",
                                        "key k 3,3",
                                        "key k on Bo",
                                        "guard Cy loop 1,1",
                                        "guard Cy loop 1,1 asleep",
                                        "guard Cy loop 1,1 delay 1t",
                                        "when alarm then open gate",
                                        "when alarm then shut gate",
                                        "when taken cup then open gate",
                                        "when entered hall then open gate",
                                        "when pulled winch then open gate",
                                        "when alarm then light post",
                                        "when taken cup then ring tower",
                                        "when alarm then wake Ada",
                                        "when alarm then wake Bo",
                                        "when alarm then send Bo loop 1,1",
                                        "when alarm then send Bo loop 1,2"};
    uint32_t hashes[COUNT_OF(PLAYS)];
    for (int i = 0; i < COUNT_OF(PLAYS); i++) {
        hashes[i] = level_play_hash(yard_with(arena, PLAYS[i]));
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(hashes[i], hashes[other]);
        }
    }
    const char *words = "talk Bo Hm.\nafter Done.\nchallenge no-run\nwhen alarm then say Oh.";
    assert_int_equal(level_play_hash(yard_with(arena, words)), hashes[0]);
    assert_int_equal(
        level_play_hash(yard_with(arena, "guard Ab loop 1,1\nwhen alarm then wake Ab")),
        level_play_hash(yard_with(arena, "when alarm then wake Zed\nguard Zed loop 1,1")));
}

SUITE(CASE(a_guards_options_come_in_any_order_before_or_after_its_stops),
      CASE(a_carried_thing_is_listed_at_its_guards_first_stop_and_is_not_the_loot_mark),
      CASE(tools_words_and_challenges_are_read),
      CASE(a_door_that_starts_open_is_not_barred_and_is_warned_of),
      CASE(triggers_are_sorted_and_find_things_by_name_or_by_the_nearest_place),
      CASE(each_fault_gets_one_error_at_its_place), CASE(triggers_and_talk_are_limited),
      CASE(level_1_refuses_each_by_naming_the_upgrade),
      CASE(level_1_keeps_its_names_for_places_and_the_upgrade_renames_them),
      CASE(fmt_tidies_keywords_and_leaves_names_and_words),
      CASE(all_that_changes_play_changes_the_play_hash_and_words_do_not))
