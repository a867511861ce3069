#include "tests/support.h"

#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/level_text/rewrite.h"

#include <string.h>

#define HEAD "nightjar level 2\nmap\n.@ .a .\n . .$ .>\nend\n"

enum { HEAD_STATEMENTS = 5 };

static const Level *read_partly(Arena *arena, Text bytes, int expected_errors) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "test.level", bytes);
    Report report = {0};
    const Level *level = level_read_partly(arena, source, source->text, &report);
    const int errors = report.error_count;
    const char *messages = report_to_string(arena, &report);
    if (errors != expected_errors) {
        fail_msg("expected %d errors, found:\n%s", expected_errors, messages);
    }
    return level;
}

// Each word as ROLE<text>, and a `!` after a faulty statement.
static const char *tagged(Arena *arena, const Statement *statement) {
    static const char *const TAGS[] = {
        [WORD_KEYWORD] = "",          [WORD_CHOICE] = "choice",       [WORD_PLACE_NAME] = "+place",
        [WORD_GUARD_NAME] = "+guard", [WORD_THING_NAME] = "+thing",   [WORD_PLACE] = "place",
        [WORD_GUARD] = "guard",       [WORD_THING] = "thing",         [WORD_NUMBER] = "number",
        [WORD_TIME] = "time",         [WORD_DIRECTION] = "direction", [WORD_TEXT] = "text",
        [WORD_FILE_NAME] = "file",    [WORD_MAP_CELL] = "cell",
    };
    Buffer out = {.arena = arena};
    for (int i = 0; i < statement->word_count; i++) {
        const Word word = statement->words[i];
        buffer_printf(&out, "%s%s<%.*s>", i > 0 ? " " : "", TAGS[word.role], word.length,
                      word.chars);
    }
    buffer_printf(&out, "%s", statement->is_faulty ? " !" : "");
    return buffer_text(&out).chars;
}

typedef const char *const Case[2];

static void assert_tagged(Arena *arena, Case *cases, int count, int errors) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "%s // a comment\n\n", cases[i][0]);
    }
    const Level *level = read_partly(arena, buffer_text(&text), errors);
    assert_int_equal(level->statements.count, count);
    for (int i = 0; i < count; i++) {
        assert_string_equal(tagged(arena, &level->statements.items[i]), cases[i][1]);
    }
}

TEST(each_word_knows_its_role) {
    static Case CASES[] = {
        {"nightjar level 2", "<nightjar> <level> number<2>"},
        {"set guard.look 3 s for for", "<set> choice<guard.look> time<3 s> <for> guard<for>"},
        {"set guard.cone 90", "<set> choice<guard.cone> number<90>"},
        {"map", "<map>"},
        {".@ .2a  .>", "cell<.@> cell<.2a> cell<.>>"},
        {"end", "<end>"},
        {"place loop ( 1, 0 )", "<place> +place<loop> place<( 1, 0 )>"},
        {"place radius a:ne", "<place> +place<radius> place<a:ne>"},
        {"guard for as lantern loop loop wait 2s face E 1, 0",
         "<guard> +guard<for> <as> choice<lantern> <loop> place<loop> <wait> time<2s> <face> "
         "direction<E> place<1, 0>"},
        {"wall low (0 1)a", "<wall> <low> place<(0 1)> place<a>"},
        {"door @ > locked key", "<door> place<@> place<>> <locked> thing<key>"},
        {"key key a", "<key> +thing<key> place<a>"},
        {"lamp radius radius 2", "<lamp> place<radius> <radius> number<2>"},
        {"hint a wait  2s", "<hint> place<a> text<wait  2s>"},
        {"ground 'my sea'", "<ground> file<'my sea'>"},
        {"sky dusk", "<sky> choice<dusk>"},
        {"seed 4", "<seed> number<4>"},
        {"par 9t", "<par> time<9t>"},
    };
    assert_tagged(arena, CASES, COUNT_OF(CASES), 0);
}

TEST(a_faulty_statement_keeps_its_words_as_far_as_the_fault) {
    static Case CASES[] = {
        {"nightjar level 2", "<nightjar> <level> number<2>"},
        {"map", "<map>"},
        {".@ ? .>", "cell<.@> cell<?> cell<.>> !"},
        {"end", "<end>"},
        {"guard Ada as lan at 0,0", "<guard> +guard<Ada> <as> choice<lan> !"},
        {"place p q", "<place> +place<p> place<q> !"},
        {"lamp p", "<lamp> place<p> !"},
        {"wal 0,0 1,0", "<wal> !"},
        {"stones 1 2", "<stones> number<1> !"},
        {"par 1s", "<par> time<1s>"},
    };
    assert_tagged(arena, CASES, COUNT_OF(CASES), 5);
}

TEST(a_level_with_errors_gives_all_that_could_be_understood) {
    const Level *level = read_partly(
        arena,
        text_of(HEAD "wall 0,0 1,0 nowhere\nlamp 9,9\nlamp a\nguard Ada loop a 0,1 wait\n"
                     "guard Bo at a face e\nset guard.range 3 for Bo\nname Still here\n"),
        3);
    assert_true(level->map.cols == 3 && level->walls.count == 1);
    assert_int_equal(level->things[THING_LAMP].count, 1);
    assert_true(level->guards.count == 2 && level->guards.items[0].round.stops.count == 2);
    assert_int_equal(level->rules.changes.items[0].guard, 1);
    assert_true(text_is(level->name, "Still here"));
    assert_int_equal(read_partly(arena, text_of("a shopping list\n"), 1)->statements.count, 0);
}

static void assert_leads_to(const Level *level, Text written, const char *line, int word) {
    const Statement *statement = level_statement_at(level, written);
    assert_non_null(statement);
    assert_true(text_equal(statement->text, text_of(line)));
    assert_int_equal(statement_word_at(statement, written), word);
}

TEST(all_that_is_in_a_level_leads_to_its_statement) {
    const Level *level = read_partly(arena,
                                     text_of(HEAD "guard Zed pace a wait 1s (0 0)\n"
                                                  "guard Ada at a face e\nplace p a\n"
                                                  "wall 0,0 a p\nlamp p // here\nhint a Go on\n"),
                                     0);
    const GuardSpec *zed = &level->guards.items[1];
    assert_leads_to(level, zed->name, "guard Zed pace a wait 1s (0 0)", 1);
    assert_leads_to(level, zed->round.stops.items[1].written, "guard Zed pace a wait 1s (0 0)", 6);
    assert_leads_to(level, level->walls.items[1].written, "wall 0,0 a p", 0);
    assert_leads_to(level, level_thing(level, THING_LAMP, 0)->written, "lamp p", 0);
    assert_leads_to(level, level_thing(level, THING_LOOT, 0)->written, ". .$ .>", 1);
    assert_leads_to(level, level->places.items[0].name, ".@ .a .", 1);
    assert_leads_to(level, level->places.items[1].name, "place p a", 1);
    assert_leads_to(level, level->hints.items[0].written, "hint a Go on", 2);
    assert_null(level_statement_at(level, text_of(strstr(level->text.chars, "here"))));
}

TEST(rewriting_words_leaves_every_other_byte) {
    static const struct {
        int first, count;
        const char *text, *result;
    } CASES[] = {
        {1, 1, "2,0", "wall  2,0  (0 1)a"},
        {1, 2, "@", "wall  @ a"},
        {2, 1, "é", "wall  0, 0  é a"},
        {1, 0, "low", "wall low  0, 0  (0 1)a"},
        {3, 0, "@", "wall  0, 0  (0 1) @ a"},
        {4, 0, ">", "wall  0, 0  (0 1)a >"},
        {2, 1, "", "wall  0, 0 a"},
        {3, 1, "", "wall  0, 0  (0 1)"},
        {0, 4, "lamp a", "lamp a"},
        {0, 4, "", ""},
        {0, 0, "//", "// wall  0, 0  (0 1)a"},
    };
    static const char FILE_TEXT[] = HEAD "  %s   // the  wall, é\nstones  1\n";
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        const Text bytes =
            resaved(arena, arena_printf(arena, FILE_TEXT, "wall  0, 0  (0 1)a"), way);
        const Level *level = read_partly(arena, bytes, 0);
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            Patcher *patcher = patcher_new(arena, level->source, bytes);
            statement_rewrite(patcher, &level->statements.items[HEAD_STATEMENTS], CASES[i].first,
                              CASES[i].count, text_of(CASES[i].text));
            const char *expected = arena_printf(arena, FILE_TEXT, CASES[i].result);
            assert_true(text_equal(patcher_finish(patcher), resaved(arena, expected, way)));
        }
    }
}

TEST(formatting_goes_by_roles_and_leaves_a_faulty_statement) {
    const Text bytes = text_of(HEAD "place Loop a\nGUARD At AS Lantern LOOP Loop FACE e Loop\n"
                                    "SET Guard.Range 3 FOR At\nLAMP  a  RADIUS big\n");
    assert_contains(level_format(arena, read_partly(arena, bytes, 1), bytes).chars,
                    "\nguard At as lantern loop Loop face e  Loop\n"
                    "set guard.range 3 for At\nLAMP  a  RADIUS big\n");
}

// So that a new row is tried with no change here.
TEST(every_kind_of_thing_is_read_as_its_row_says) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        const bool is_mark = type->form == THING_FORM_MARK;
        const char *statement =
            arena_printf(arena, "%s %s 1,0 %s", type->keyword, type->is_named ? "it" : "",
                         type->form == THING_FORM_SEGMENT ? "1,0" : "");
        const char *body = arena_printf(arena, "map\n.@ .%c .>\nend\n%s",
                                        is_mark ? type->mark : ' ', is_mark ? "" : statement);
        for (int version = 1; version <= LEVEL_FORMAT_VERSION; version++) {
            const Level *level = read_partly(
                arena, text_of(arena_printf(arena, "nightjar level %d\n%s", version, body)),
                version < type->since);
            if (version >= type->since) {
                const Thing *thing = level_thing(level, kind, 0);
                assert_true(point_equal(thing->position, hex_centre((Cell){1, 0})));
                assert_int_equal(thing->radius, type->radius);
                assert_int_equal(text_is(thing->name, "it"), type->is_named);
            }
        }
    }
}

SUITE(CASE(each_word_knows_its_role), CASE(a_faulty_statement_keeps_its_words_as_far_as_the_fault),
      CASE(a_level_with_errors_gives_all_that_could_be_understood),
      CASE(all_that_is_in_a_level_leads_to_its_statement),
      CASE(rewriting_words_leaves_every_other_byte),
      CASE(formatting_goes_by_roles_and_leaves_a_faulty_statement),
      CASE(every_kind_of_thing_is_read_as_its_row_says))
