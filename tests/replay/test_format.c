// `fmt` on replays.
#include "game/replay/format.h"
#include "tests/support.h"

static Text format(Arena *arena, Text bytes, const char **messages) {
    const Source source = source_decode(arena, "test.replay", bytes);
    Report report = {0};
    Text formatted = bytes;
    replay_format(arena, &source, bytes, &report, &formatted);
    *messages = report_to_string(arena, &report);
    return formatted;
}

static void assert_formats_as(Arena *arena, Text bytes, Text expected) {
    const char *messages = NULL;
    const Text once = format(arena, bytes, &messages);
    assert_string_equal(messages, "");
    assert_string_equal(text_copy(arena, once), text_copy(arena, expected));
    assert_true(text_equal(once, expected));
    assert_true(text_equal(format(arena, once, &messages), expected));
}

TEST(keywords_and_gaps_are_evened_and_names_paths_and_comments_kept) {
    const char *rough =
        "\n// Two  Spaces\nNightjar  REPLAY 1\nRules\t2\nLEVEL  \"My  Own.level\"\n\n\n"
        "  SET Guard.Near  2 FOR Ada\nStart AT  Gate\nInclude   Parts/A  b//c\n"
        "WALK To 3, 2\t// Here\nCrouch  90 degrees 2 seconds\nTHROW ( 1  \u22122 )\n"
        "Wait UNTIL NOT Guard At AT To WITHIN 90 t\nEXPECT Door Open OPEN";
    const char *even = "// Two  Spaces\nnightjar replay 1\nrules 2\nlevel \"My  Own.level\"\n\n"
                       "set guard.near 2 for Ada\nstart at Gate\ninclude Parts/A  b   //c\n"
                       "walk to 3,2   // Here\ncrouch 90deg 2s\nthrow ( 1 -2 )\n"
                       "wait until not guard At at To within 90t\nexpect door Open open\n";
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        assert_formats_as(arena, resaved(arena, rough, way), resaved(arena, even, way));
    }
}

TEST(a_level_inside_is_formatted_and_indented) {
    assert_formats_as(arena,
                      text_of("nightjar replay 1\nLevel Begin // it\nnightjar level 2\nMAP\n.@ .\n"
                              ". .>\nend\n// last\n   LEVEL END\n  // first\nuse\n"),
                      text_of("nightjar replay 1\nlevel begin   // it\n  nightjar level 2\n  map\n"
                              "  .@  .\n    .   .>\n  end\n  // last\nlevel end\n// first\nuse\n"));
}

TEST(a_recording_is_left_as_the_game_wrote_it) {
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Recorder *recorder = recorder_new(arena, sim_of_file(arena, random_cast_file(arena, seed)));
        random_play(recorder, &(Rng){seed}, 700);
        const char *text = recording_text(arena, recorder);
        for (int way = 0; way < WAYS_OF_ENCODING; way++) {
            assert_formats_as(arena, resaved(arena, text, way), resaved(arena, text, way));
        }
    }
}

static Text sealed(Arena *arena, const char *steps) {
    const Seal seal = seal_of(text_of(steps));
    return text_of(arena_printf(arena,
                                "nightjar replay 1\nrecording begin\n%srecording end %08x %08x\n",
                                steps, (unsigned)seal.run, (unsigned)seal.checkpoints));
}

TEST(no_word_that_a_seal_covers_is_changed) {
    assert_formats_as(arena, sealed(arena, "level a\nWAIT  2  s\nwalk to 1,  2\nexpect at 1,  2\n"),
                      sealed(arena, "level a\nwait 2 s\nwalk to 1, 2\nexpect at 1,2\n"));
}

TEST(a_step_of_the_wrong_form_is_an_error_even_with_no_level) {
    static const char *const CASES[][2] = {
        {"wlak e 1s", "2:1: error: expected a statement"},
        {"inclde a", "did you mean 'include'?"},
        {"walk to", "expected a place, found nothing"},
        {"walk to (1 x)", "expected a number"},
        {"wait 2", "has no unit"},
        {"expect guard Ada sleepy", "expected a guard's state"},
        {"set guard.nearr 1", "did you mean 'guard.near'?"},
        {"use # it", "a comment starts with //"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *messages = NULL;
        format(arena, text_of(arena_printf(arena, "nightjar replay 1\n%s", CASES[i][0])),
               &messages);
        assert_contains(messages, CASES[i][1]);
    }
}

SUITE(CASE(keywords_and_gaps_are_evened_and_names_paths_and_comments_kept),
      CASE(a_level_inside_is_formatted_and_indented),
      CASE(a_recording_is_left_as_the_game_wrote_it), CASE(no_word_that_a_seal_covers_is_changed),
      CASE(a_step_of_the_wrong_form_is_an_error_even_with_no_level))
