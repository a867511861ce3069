#include "tests/support.h"

#include "game/level_text/format.h"

#include <string.h>

#define SMALL_MAP "map\n.@ .a .\n . .$ .>\nend\n"

static GuardTuning first_guard_tuning(const Level *level) {
    const TuningValues values = rules_guard_values(&level->rules, GUARD_WATCHMAN, 0);
    return guard_tuning_of(&values);
}

static const char EVERYTHING[] = "// Above the header.\n"
                                 "nightjar level 1\n"
                                 "guard Bram pace gate wait 1.5s face e  0,0 face 200deg wait 9t\n"
                                 "guard Ada at (2, 0.5) face sw // a sentry\n"
                                 "guard Élodie loop a 3,1:s $\n"
                                 "place gate post\n"
                                 "place post a:ne\n"
                                 "name The  Test\n"
                                 "brief Get out.\n"
                                 "map\n"
                                 ".@  *1a :  T  ~\n"
                                 "  _2$ = &9 ^ .>\n"
                                 "#   -   .  .  .\n"
                                 "end\n"
                                 "wall a 2,0:n (-7.25 40)\n"
                                 "wall low 0,1 1,1\n"
                                 "window 0,0:s 1,0:s\n"
                                 "door 2,2 3,2 locked Iron\n"
                                 "key iron 2,2\n"
                                 "lamp a radius 2.25\n"
                                 "stones 3\npar 60s\nseed 4000000000\nground mist\n"
                                 "season winter\nsky dawn\nweather fireflies\n"
                                 "hint a Mind the gap.\n"
                                 "set guard.range 8.5\n"
                                 "set guard.search 2s\n";

static const Level *read_cleanly(Arena *arena, Text bytes) {
    const char *messages = NULL;
    const Level *level = try_level(arena, bytes, &messages);
    assert_string_equal(messages, "");
    return level;
}

static void assert_is_everything(const Level *level) {
    assert_true(text_is(level->name, "The Test") && text_is(level->brief, "Get out."));
    assert_true(text_is(level->ground, "mist") &&
                text_is(level->hints.items[0].text, "Mind the gap."));
    assert_true(level->tools[TOOL_STONE] == 3 && level->par == 3600 && level->seed == 4000000000U);
    assert_true(level->season == SEASON_WINTER && level->sky == SKY_DAWN &&
                level->weather == WEATHER_FIREFLIES);
    assert_true(level->map.cols == 5 && level->map.rows == 3);
    assert_int_equal(map_tile(&level->map, (Cell){3, 0}).terrain, TERRAIN_TREE);
    assert_int_equal(map_tile(&level->map, (Cell){2, 1}).height, 9);
    assert_int_equal(level_thing_on(level, THING_LOOT, (Cell){0, 1}), 0);
    assert_int_equal(level_thing_on(level, THING_EXIT, (Cell){4, 1}), 0);

    assert_int_equal(level->walls.count, 4);
    assert_true(point_equal(level->walls.items[1].b, point_at(-7.25, 40)));
    assert_true(level->walls.items[2].kind == WALL_LOW &&
                level->walls.items[3].kind == WALL_WINDOW);
    assert_int_equal(level_thing(level, THING_DOOR, 0)->key, 0);
    assert_int_equal(level_thing(level, THING_LAMP, 0)->radius, FIXED_MILLI(2250));
    assert_int_equal(first_guard_tuning(level).range, FIXED_MILLI(8500));
    assert_int_equal(first_guard_tuning(level).search, 120);

    const GuardSpec *guards = level->guards.items;
    assert_true(guards[0].round.patrol == PATROL_SENTRY &&
                guards[0].round.stops.items[0].facing == DEGREES(225));
    assert_true(text_is(guards[1].name, "Bram") && guards[1].round.patrol == PATROL_PACE);
    const Stop *stops = guards[1].round.stops.items;
    assert_true(point_equal(stops[0].position, hex_corner((Cell){1, 0}, CORNER_NE)));
    assert_true(stops[0].wait == 90 && stops[1].wait == 9 && stops[1].facing == DEGREES(200));
    assert_true(text_is(guards[2].name, "élodie") && guards[2].round.stops.count == 3);
}

TEST(every_statement_is_read_in_any_order) {
    assert_is_everything(read_cleanly(arena, text_of(EVERYTHING)));
}

static Text in_one_case(Arena *arena, bool upper) {
    Buffer out = {.arena = arena};
    for (Text rest = text_of(EVERYTHING); rest.length > 0;) {
        const Codepoint next = unicode_fold(text_take_char(&rest));
        buffer_append_char(&out, upper && unicode_is_letter(next) ? next - 32 : next);
    }
    return buffer_text(&out);
}

TEST(how_a_file_was_saved_does_not_change_its_meaning) {
    for (int way = 0; way < WAYS_OF_SAVING; way++) {
        assert_is_everything(read_cleanly(arena, resaved(arena, EVERYTHING, way)));
    }
    assert_is_everything(read_cleanly(arena, in_one_case(arena, true)));
    assert_is_everything(read_cleanly(arena, in_one_case(arena, false)));
}

TEST(formatting_keeps_the_meaning_and_a_second_time_changes_nothing) {
    for (int way = 0; way < WAYS_OF_SAVING + 1; way++) {
        const Text bytes =
            way < WAYS_OF_SAVING ? resaved(arena, EVERYTHING, way) : in_one_case(arena, true);
        const Text once = level_format(arena, read_cleanly(arena, bytes), bytes);
        const Level *level = read_cleanly(arena, once);
        assert_is_everything(level);
        assert_true(text_equal(level_format(arena, level, once), once));
    }
}

static const char *errors_in(Arena *arena, const char *text, int expected_count) {
    const char *messages = NULL;
    assert_null(try_level(arena, text_of(text), &messages));
    int count = 0;
    for (const char *next = messages; (next = strstr(next, ": error: ")); next++) {
        count++;
    }
    if (count != expected_count) {
        fail_msg("expected %d errors, found:\n%s", expected_count, messages);
    }
    return messages;
}

typedef struct Fault {
    const char *text, *error, *advice;
} Fault;

static void assert_one_error_each(Arena *arena, const char *start, const Fault *faults, int count) {
    for (int i = 0; i < count; i++) {
        const char *messages =
            errors_in(arena, arena_printf(arena, "%s%s", start, faults[i].text), 1);
        assert_contains(messages, faults[i].error);
        assert_contains(messages, faults[i].advice);
    }
}

TEST(a_bad_statement_gets_one_error_with_its_place_and_advice) {
    static const Fault FAULTS[] = {
        {"par 2:00", "a time such as", "write it in seconds"},
        {"window 0,0 1,0 2,0", "unexpected '2,0'", "a window has two ends"},
        {"guard A at a face n face e", "a sentry faces one way", "give the place again"},
        {"guard A loop a wait 1s wait 2s", "a stop has one 'wait'", "give the place again"},
        {"gaurd Ada at a face e", ":6:1: error: expected a statement", "did you mean 'guard'?"},
        {"guard Ada at a face east", ":6:21: error: expected a direction", "did you mean 'e'?"},
        {"guard Ada at a", ":6:15: error: expected 'face'", "needs a direction"},
        {"guard at a face e", ":6:7: error: this guard has no name", "guard Ada at"},
        {"guard Ada loop a wait 3", ":6:23: error: the time '3' has no unit", "3s"},
        {"guard A at a face e\nguard a at a face w", ":7:7: error: the guard 'a' is given twice",
         "line 6"},
        {"lamp a radius 2,5", ":6:15: error: expected a number for a lamp's radius", "not a comma"},
        {"lamp a radius 0", ":6:15: error: 0 is out of range", "from 0.1 to 64"},
        {"lamp 3,0", ":6:6: error: cell 3,0 is off the map", "0,0 to 2,1"},
        {"lamp (9 9)", ":6:6: error: (9 9) is off the map", "(0 0)"},
        {"lamp (1,1)", ":6:6: error: a point is two numbers", "or a cell as 3,2"},
        {"lamp (1 1", ":6:6: error: this point has no closing", "(12.5 7.25)"},
        {"lamp a:e", ":6:8: error: expected a corner", "n, ne, se"},
        {"lamp b", ":6:6: error: no mark or place is called 'b'", "mark a cell"},
        {"par 1s roughly", ":6:8: error: unexpected 'roughly'", "one statement a line"},
        {"wall a", ":6:7: error: expected a second place", ""},
        {"wall a to 0,0", ":6:8: error: no mark or place", "leave out 'to'"},
        {"lamp a 3", ":6:8: error: expected 'radius'", ""},
        {"low wall a 0,0", ":6:1: error: expected a statement", "'wall low'"},
        {"# the old wall", ":6:1: error: a comment starts with //, not #", "write //"},
        {"wall a (99999 0)", ":6:9: error: 99999 is out of range", "4096"},
        {"key iron a\ndoor a 0,0 locked irn", ":7:19: error: no key is called", "'iron'"},
        {"key iron 9,9\ndoor a 0,0 locked iron", ":6:10: error: cell 9,9", "cells run"},
        {"place p q\nplace q p\nlamp q", "is defined in terms of itself", ""},
        {"place p (1 0)\nlamp p:n", ":7:6: error: 'p' is not a cell", ""},
        {"place A 0,0", ":6:7: error: the place name 'A' is given twice", "line 3"},
        {"place wait a", ":6:7: error: 'wait' is a keyword", ""},
        {"set guard.rnage 5", ":6:5: error: expected the name", "'guard.range'"},
        {"set guard.range -1", ":6:17: error: -1 is out of range", "from 0 to 64"},
        {"par 1s\npar 2s", ":7:1: error: the statement 'par' is given twice", "line 6"},
        {"par 90000s", ":6:5: error: this time is past the limit of 24 hours", ""},
        {"stones 1.5", ":6:8: error: expected a number of stones", "whole number"},
        {"ground ../secret", ":6:8: error: a ground is a name, not a path", "beside the level"},
        {"season wintr", ":6:8: error: expected a season", "did you mean 'winter'?"},
        {"sky", ":6:4: error: expected a sky", "moon, dusk, dawn, storm"},
        {"weather rain snow", ":6:14: error: unexpected 'snow'", ""},
        {"sky dusk\nsky dawn", ":7:1: error: the statement 'sky' is given twice", "line 6"},
        {"lamp a radius 1 radius 2", ":6:17: error: the option 'radius' is given twice", ""},
        {"key iron a radius 2", ":6:12: error: unexpected 'radius 2'", ""},
        {"loot a", ":6:1: error: 'loot' needs level 2", "as in '.$'"},
        {"name Caf\xE9", ":6:9: error: this is not valid UTF-8", "save the file as UTF-8"},
    };
    assert_one_error_each(arena, "nightjar level 1\n" SMALL_MAP, FAULTS, COUNT_OF(FAULTS));
}

TEST(level_2_in_a_level_1_file_names_the_upgrade) {
    static const Fault FAULTS[] = {
        {"guard A as lantern at a face e", ":6:9: error: 'as' needs level 2", "fmt --upgrade"},
        {"guard A loop a as lantern", ":6:16: error: 'as' needs level 2", "fmt --upgrade"},
        {"guard A loop a\nset guard.range 3 for A", ":7:19: error: 'for' needs", "fmt --upgrade"},
        {"set guard.light 2", ":6:5: error: 'guard.light' needs level 2", "fmt --upgrade"},
    };
    assert_one_error_each(arena, "nightjar level 1\n" SMALL_MAP, FAULTS, COUNT_OF(FAULTS));
    assert_null(strstr(errors_in(arena, "nightjar level 1\n" SMALL_MAP "set zzz 1", 1), "clamber"));
}

TEST(a_bad_level_2_statement_gets_one_error) {
    static const Fault FAULTS[] = {
        {"guard A as lantren loop a", ":6:12: error: expected a kind of guard", "'lantern'?"},
        {"guard A as cook loop a", "expected a kind of guard", "use one of: watchman, lantern"},
        {"guard as lantern loop a", ":6:7: error: this guard has no name", "guard Ada as"},
        {"guard A as lantern loop a as watchman", "the option 'as' is given twice", "column 9"},
        {"guard A loop a as lantern 0,0", ":6:27: error: unexpected '0,0'", "after the last stop"},
        {"place Open a\nlamp open", ":6:7: error: 'Open' is a keyword", "choose another name"},
        {"guard Ada loop a\nset guard.cone 9 for Adda", "no guard is called 'Adda'", "'Ada'?"},
        {"guard Ada loop a\nset guard.cone 9 for Zed", "no guard is called", "the level has Ada"},
        {"guard A loop a\nset guard.cone 9 for", "expected the name of a guard", ""},
        {"guard A loop a\nset player.run 9 for A", "is the same for every guard", "'for A'"},
        {"guard A loop a\nset guard.cone 9 for A\nset guard.cone 8 for a", "is given twice", ""},
        {"set guard.cone 9 for A\nguard A loop nowhere", ":7:14: error: no mark or place", ""},
        {"set guard.cone 9 for A\nguard A loop a wait", ":7:20: error: expected a time", ""},
        {"set guard.cone 9 for A\nguard A as cook loop a", "expected a kind of guard", ""},
        {"set guard.cone 9 for 1st\nguard 1st loop a", "expected a name for the guard", ""},
        {"set guard.cone 9 for A\ngaurd A loop a", "expected a statement", "'guard'?"},
    };
    assert_one_error_each(arena, "nightjar level 2\n" SMALL_MAP, FAULTS, COUNT_OF(FAULTS));
}

TEST(a_guards_kind_comes_after_its_name_or_its_places) {
    static const char *const STATEMENTS[] = {
        "guard as as lantern at a face e", "guard at as lantern at a face e",
        "guard A at a face e as lantern", "guard A at a as lantern face e",
        "guard A pace a face e 0,0 as lantern wait 1s"};
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        const Level *level = read_cleanly(
            arena,
            text_of(arena_printf(arena, "nightjar level 2\n" SMALL_MAP "%s", STATEMENTS[i])));
        assert_int_equal(level->guards.items[0].kind, GUARD_LANTERN);
        assert_int_equal(level->guards.items[0].round.stops.items[0].facing, DEGREES(90));
    }
}

TEST(a_bad_map_gets_one_error_and_no_cascade) {
    static const Fault FAULTS[] = {
        {"lamp a\nwall 1,1 2,2", ":1:1: error: the level has no map", "add a line 'map'"},
        {"map\n.@ ?a .>\nend\nlamp a", ":3:4: error: unknown terrain '?'", "* tall grass"},
        {"map\n@ . .>\nend", ":3:1: error: unknown terrain '@'", "did you mean '.@'?"},
        {"map\n.@ .12 .>\nend", ":3:6: error: unexpected '2'", "height from 0 to 9"},
        {"map\n.@ .\n. . .>\n. . .\nend", ":3:5: error: row 0 has 2 cells", "same length"},
        {"map\n. .>\nend", ":2:1: error: the map has no start", "'.@'"},
        {"map\n. .@\nend", ":2:1: error: the map has no exit", "'.>'"},
        {"map\n.@ .@ .>\nend", ":3:5: error: the start '@' is given twice", "column 2"},
        {"map\n#@ .>\nend", ":3:1: error: nobody can stand on this '@'", "open ground"},
        {"map\n.@ .>\nlamp 0,0", ":2:1: error: this map has no 'end'", "after the last row"},
        {"map\n.@ .>\nedn\nlamp 0,0", ":4:1: error: expected 'end'", "did you mean 'end'?"},
        {"mpa\n.@ .>\n. .\nend", ":2:1: error: expected a statement", "did you mean 'map'?"},
        {".@ .>\n. .\nend", ":2:1: error: this row is outside the map", "'map'"},
        {"map\n# by the river\n.@ .>\nend", ":3:1: error: a comment starts with //", "masonry"},
        {"map\nend", ":2:1: error: this map has no rows", ""},
        {SMALL_MAP SMALL_MAP, ":6:1: error: the statement 'map' is given twice", "line 2"},
    };
    assert_one_error_each(arena, "nightjar level 1\n", FAULTS, COUNT_OF(FAULTS));
}

TEST(the_header_says_what_the_file_is) {
    static const Fault FAULTS[] = {
        {"", ":1:1: error: this is not a Nightjar level", "'nightjar level 2'"},
        {"nightjar replay 1\nwait 1s", ":1:1: error: this is a Nightjar replay, not a level", ""},
        {"nightjar level 3\nportal", ":1:16: error: level format version 3 is newer",
         "newer Nightjar"},
    };
    assert_one_error_each(arena, "", FAULTS, COUNT_OF(FAULTS));
}

TEST(one_run_reports_every_error_from_the_top) {
    const char *messages =
        errors_in(arena, "nightjar level 1\nlamp z\nmap\n.@ ? .>\nend\nwal\n", 3);
    static const char *const PLACES[] = {":2:6:", ":4:4:", ":6:1:"};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        assert_contains(messages, PLACES[i]);
        messages = strstr(messages, PLACES[i]);
    }
}

TEST(a_damaged_level_is_refused_with_a_reason_or_can_be_played) {
    static const char JUNK[] = " \n(),:.-09@$>aT/\xFF";
    Rng rng = {6};
    int played = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Arena scratch = {0};
        char text[sizeof EVERYTHING];
        memcpy(text, EVERYTHING, sizeof text);
        for (int i = 0; i <= trial % 3; i++) {
            const int at = rng_between(&rng, 0, COUNT_OF(text) - 2);
            text[at] = JUNK[rng_between(&rng, 0, COUNT_OF(JUNK) - 1)];
        }
        const char *messages = NULL;
        const Level *level = try_level(&scratch, (Text){text, COUNT_OF(text) - 1}, &messages);
        assert_true((level == NULL) == (strstr(messages, "error") != NULL));
        if (level) {
            Sim *sim = sim_new(&scratch, stage_build(&scratch, level, &level->rules));
            for (int tick = 0; tick < 30; tick++) {
                sim_step(sim, (Command){GAIT_RUN, true, 100, .act = ACT_USE});
            }
            played++;
        }
        arena_free(&scratch);
    }
    assert_true(played > 100);
}

static const char *formatted(Arena *arena, const char *statement) {
    const Text bytes =
        text_of(arena_printf(arena, "nightjar level 1\n" SMALL_MAP "%s\n", statement));
    const Text once = level_format(arena, read_cleanly(arena, bytes), bytes);
    return strstr(once.chars, "\nend\n") + strlen("\nend\n");
}

static const char AS_TYPED[] =
    "nightjar level 1\n" SMALL_MAP
    "guard Ada pace 1, 0 wait 2 s face 90 deg  2 , 1 wait 9 ticks face 45°\n"
    "wall 0, 1:s (−1.5 , –2)\n"
    "par 1.5 seconds\n"
    "ground “my sea”\n"
    "set guard.cone 90 degrees\n"
    "set guard.look 3 S\n";

TEST(values_are_read_as_people_type_them) {
    const Level *level = read_cleanly(arena, text_of(AS_TYPED));
    const Stop *stops = level->guards.items[0].round.stops.items;
    assert_int_equal(level->guards.items[0].round.stops.count, 2);
    assert_true(point_equal(stops[0].position, hex_centre((Cell){1, 0})));
    assert_true(point_equal(stops[1].position, hex_centre((Cell){2, 1})));
    assert_true(stops[0].wait == 120 && stops[0].facing == DEGREES(90));
    assert_true(stops[1].wait == 9 && stops[1].facing == DEGREES(45));
    assert_true(point_equal(level->walls.items[0].a, hex_corner((Cell){0, 1}, CORNER_S)));
    assert_true(point_equal(level->walls.items[0].b, point_at(-1.5, -2)));
    assert_true(level->par == 90 && text_is(level->ground, "my sea"));
    assert_true(first_guard_tuning(level).cone == 90 * FIXED_ONE &&
                first_guard_tuning(level).look == 180);
}

TEST(formatting_writes_values_plainly_and_leaves_free_text_alone) {
    static const char *const CASES[][2] = {
        {"guard A pace 1, 0 wait 2 s face 90 deg 2 , 1 face 45°",
         "guard A pace 1,0 wait 2s face 90deg  2,1 face 45deg\n"},
        {"place s 0,0\nwall ( 1, 2 ) s (−1 –2)0, 1 s",
         "place s 0,0\nwall ( 1, 2 ) s (-1 -2) 0,1 s\n"},
        {"set guard.look 3 Seconds", "set guard.look 3s\n"},
        {"ground \"my  sea\"", "ground my  sea\n"},
        {"ground \"'sea'\"", "ground \"'sea'\"\n"},
        {"hint 1, 0 Wait 2 s at 3, 2 (–1", "hint 1,0 Wait 2 s at 3, 2 (–1\n"},
        {"name \"1, 2 seconds\"", "name \"1, 2 seconds\"\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(formatted(arena, CASES[i][0]), CASES[i][1]);
    }
}

TEST(a_slip_of_typing_is_named_for_what_it_is) {
    static const Fault FAULTS[] = {
        {"place s 0,0\nguard A pace a wait 2 s", ":7:23: error: 's' could be this time's unit",
         "2s"},
        {"wall 0,0, 1,0", ":6:6: error: expected a place", "no comma between places"},
        {"par 2 deg", "expected a time such as 1.5s or 90t, found '2 deg'", ""},
        {"par −2s", "a time cannot be negative", ""},
        {"guard #1 at a face e", "expected a name for the guard", ""},
        {"key clé a\ndoor a 0,0 locked cle\u0301", "no key is called", "combining accent"},
        {"place E\u0301te\u0301 a\nlamp été", "no mark or place", "combining accent"},
        {"place 문 a\nlamp \u1106\u116E\u11AB", "no mark or place", "combining accent"},
        {"place cle\u0301 a\nlamp cle", "no mark or place", "did you mean"},
        {"```", ":6:1: error: this is a Markdown fence", "between the two fences"},
    };
    assert_one_error_each(arena, "nightjar level 1\n" SMALL_MAP, FAULTS, COUNT_OF(FAULTS));
    static const Fault WHOLE_FILES[] = {
        {"```level\nnightjar level 1\n" SMALL_MAP "```", ":1:1: error: this is a Markdown fence",
         ""},
        {"The Gate\n\nnightjar level 1\n" SMALL_MAP, ":1:1: error: only comments may", "line 3"},
        {"nightjar level 1\nmap\n.@ – .>\nend", ":3:4: error: unknown terrain", "typographic dash"},
        {"nightjar level 1\nmap\n.@ .e\u0301 .>\nend", "error: unexpected", "combining accent"},
        {"nightjar level 1\nmap\n.@ .> # # x\nend", "unknown terrain 'x'", "did you mean '.x'?"},
    };
    assert_one_error_each(arena, "", WHOLE_FILES, COUNT_OF(WHOLE_FILES));
}

// Free text and a ground's name may hold a '#', and after `//` it is a comment anyway.
static bool may_hold_hash(Text line) {
    const bool has_comment = scanner_without_comment(line).length < line.length;
    const Text word = text_take_word(&line);
    return has_comment || text_is(word, "name") || text_is(word, "brief") ||
           text_is(word, "hint") || text_is(word, "ground");
}

TEST(a_hash_comment_on_or_above_any_line_is_named_as_one) {
    int number = 1;
    for (Text rest = text_of(EVERYTHING); rest.length > 0; number++) {
        const Text line = text_take_line(&rest);
        const int start = (int)(line.chars - EVERYTHING);
        const char *above = arena_printf(arena, "%.*s# a note\n%s", start, EVERYTHING, line.chars);
        const char *after =
            arena_printf(arena, "%.*s # the note\n%s", start + line.length, EVERYTHING, rest.chars);
        assert_contains(
            errors_in(arena, above, 1),
            arena_printf(arena, ":%d:1: error: a comment starts with //, not #", number));
        if (!may_hold_hash(line)) {
            assert_contains(errors_in(arena, after, 1),
                            arena_printf(arena, ":%d:%d: error: a comment starts with //, not #",
                                         number, text_char_count(line) + 2));
        }
    }
}

SUITE(CASE(level_2_in_a_level_1_file_names_the_upgrade),
      CASE(a_bad_level_2_statement_gets_one_error),
      CASE(a_guards_kind_comes_after_its_name_or_its_places),
      CASE(every_statement_is_read_in_any_order),
      CASE(how_a_file_was_saved_does_not_change_its_meaning),
      CASE(formatting_keeps_the_meaning_and_a_second_time_changes_nothing),
      CASE(a_bad_statement_gets_one_error_with_its_place_and_advice),
      CASE(a_bad_map_gets_one_error_and_no_cascade), CASE(the_header_says_what_the_file_is),
      CASE(one_run_reports_every_error_from_the_top),
      CASE(a_damaged_level_is_refused_with_a_reason_or_can_be_played),
      CASE(values_are_read_as_people_type_them),
      CASE(formatting_writes_values_plainly_and_leaves_free_text_alone),
      CASE(a_slip_of_typing_is_named_for_what_it_is),
      CASE(a_hash_comment_on_or_above_any_line_is_named_as_one))
