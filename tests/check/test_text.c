// Each way in which a level's words could go astray, beside the nearest words that do not.
#include "tests/support.h"

#include "game/check/check_shown_text.h"
#include "game/input/controls.h"

// A statement after this is on line 5.
#define LANE "map\n.@ .> # # # # # #\nend\n"

static const char *checked(Arena *arena, const char *statements) {
    Report report = {0};
    check_shown_text(level_of(arena, arena_printf(arena, LANE "%s\n", statements)), &report);
    assert_int_equal(report.error_count, 0);
    return report_to_string(arena, &report);
}

#define assert_fault(text, message) assert_contains(checked(arena, (text)), (message))
#define assert_sound(text) assert_string_equal(checked(arena, (text)), "")

TEST(an_unknown_action_is_named_at_its_place_with_the_near_one) {
    assert_fault("hint @   Press   {crouhc} to hide", "5:18: warning: '{crouhc}' names no action");
    assert_fault("hint @ Press {crouhc} to hide", "did you mean '{crouch}'?");
    assert_fault("hint @ 草で{use}{crouhc}を押す", "5:15: warning: '{crouhc}'");
    assert_fault("hint @ Press {jump}", "the actions are: move up left");
    assert_fault("hint @ Press {}", "'{}' names no action");
    assert_fault("brief Press {crouhc}", "'{crouhc}' names no action");
    assert_fault("name {crouhc}", "'{crouhc}' names no action");
}

TEST(every_word_that_the_game_turns_into_a_key_is_sound) {
    const HintKeys keys = controls_hint_keys(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD);
    for (int i = 0; i < keys.count; i++) {
        assert_sound(arena_printf(arena, "hint @ Press {%s}.", keys.prompts[i].action));
    }
    assert_sound("hint @ {CROUCH}{Use}");
    assert_sound("hint @ A lone } or { is only a brace :-{");
}

TEST(a_known_action_that_would_still_be_shown_as_typed_is_a_fault) {
    assert_fault("brief Press {use}", "'{use}' becomes a key only in a hint");
    assert_fault("hint @ Press { use }", "'{ use }' has spaces");
    assert_fault("hint @ ｛use｝を押す", "did you mean '{use}'?");
    assert_fault("hint @ Press {use to open, {run} to run", "'{use' has no closing brace");
}

TEST(a_character_that_cannot_be_set_is_a_fault) {
    assert_fault("brief Go\001on", "5:9: warning: this character is shown as U+FFFD");
    assert_sound("brief Go\ton, 夜鷹, Дозорный");
    assert_fault("name The שומר", "5:10: warning: Hebrew will not read correctly");
}

#define TEN "abcdefghij"
#define SIXTY TEN TEN TEN TEN TEN TEN

TEST(a_name_that_would_be_cut_short_is_a_fault) {
    assert_sound("name " SIXTY "\nguard " SIXTY " at 1,0 face e\nbrief " SIXTY SIXTY);
    assert_fault("name x" SIXTY, "menus cut it short");
    assert_fault("guard x" SIXTY " at 1,0 face e", "messages cut it short");
    assert_fault("key x" SIXTY " 1,0", "messages cut it short");
}

TEST(a_hint_that_is_never_shown_is_a_fault) {
    assert_fault("hint @ One\nhint 1,0 Two\nhint 0,0 Three",
                 "5:8: warning: this hint is never shown, since the one on line 7");
    assert_sound("hint @ One\nhint 1,0 Two");
    assert_fault("hint 4,0 Deep", "nobody can stand near");
    assert_sound("hint 3,0 Within the wall");
}

SUITE(CASE(an_unknown_action_is_named_at_its_place_with_the_near_one),
      CASE(every_word_that_the_game_turns_into_a_key_is_sound),
      CASE(a_known_action_that_would_still_be_shown_as_typed_is_a_fault),
      CASE(a_character_that_cannot_be_set_is_a_fault),
      CASE(a_name_that_would_be_cut_short_is_a_fault), CASE(a_hint_that_is_never_shown_is_a_fault))
