#include "game/language/completion.h"
#include "tests/language/desk.h"

static Completions complete(Desk *desk, const char *name, const char *text) {
    const Cursor cursor = desk_type(desk, name, text);
    return completions_at(cursor.snapshot, cursor.file, cursor.at);
}

static const char *offered(Desk *desk, const char *name, const char *text) {
    const Completions completions = complete(desk, name, text);
    Buffer words = {.arena = desk->arena};
    for (int i = 0; i < completions.list.count; i++) {
        buffer_printf(&words, "%s%.*s", i > 0 ? " " : "", TEXT_ARG(completions.list.items[i].word));
    }
    return buffer_text(&words).chars;
}

static Desk *desk_of(Arena *arena) {
    return desk_new(arena, "language-completion");
}

#define assert_level_offers(text, words)                                                           \
    assert_string_equal(offered(desk, "new.level", text), words)
#define assert_replay_offers(text, words)                                                          \
    assert_string_equal(offered(desk, "new.replay", text), words)

#define PLACES "a b gate hut well"

TEST(a_name_is_of_the_sort_that_belongs_there) {
    Desk *desk = desk_of(arena);
    assert_level_offers(YARD "hint |", PLACES);
    assert_level_offers(YARD "talk |", "Ada");
    assert_level_offers(YARD "loot cup on |", "Ada");
    assert_level_offers(YARD "when entered |", "hut");
    assert_level_offers(YARD "when pulled |", "winch");
    assert_level_offers(YARD "when alarm then douse |", "glim");
    assert_level_offers(YARD "key brass a\ndoor a b locked |", "Ada brass");
    assert_level_offers(YARD "guard |", "");
}

TEST(options_are_those_not_yet_used) {
    Desk *desk = desk_of(arena);
    assert_level_offers(YARD "lamp b |", "radius dark name as");
    assert_level_offers(YARD "lamp b dark radius 2 |", "name as");
    assert_level_offers(YARD "door hut |", "locked width open barred name " PLACES);
    assert_level_offers(YARD "wall a |", PLACES);
    assert_level_offers(YARD "wall a b |", "of " PLACES);
    assert_level_offers(YARD "guard Bo asleep |", "as delay at loop pace");
    assert_level_offers(YARD "guard Bo as hound loop a wait 1s |", "face asleep delay " PLACES);
    assert_level_offers(YARD "set guard.range 3 |", "for");
    assert_level_offers(YARD "set player.run 3 |", "");
}

TEST(choices_come_from_the_readers_tables) {
    Desk *desk = desk_of(arena);
    assert_level_offers(YARD "guard Bo as | loop a", "watchman lantern hound lookout servant lord");
    assert_level_offers(YARD "room inn a well roof |", "thatch slate shingle canvas none");
    assert_level_offers(YARD "wall a:|", "n ne se s sw nw");
    assert_contains(offered(desk, "new.level", YARD "prop |"), "idol rug ");
    assert_contains(offered(desk, "new.level", YARD "ground |"), "sea");
    assert_contains(offered(desk, "new.level", YARD "hint a Press {|"), " crouch ");
    assert_contains(offered(desk, "new.level", "nightjar level 2\nmap\n.@ | .>\nend\n"), "* :");
}

TEST(level_1_is_offered_only_what_it_has) {
    Desk *desk = desk_of(arena);
#define OLD "nightjar level 1\nmap\n.@ .a .>\nend\n"
    assert_level_offers(OLD "lamp a |", "radius");
    assert_level_offers(OLD "guard Bo |", "at loop pace");
    assert_null(strstr(offered(desk, "new.level", OLD "|"), "room"));
    assert_null(strstr(offered(desk, "new.level", OLD "set |"), "guard.smell"));
}

TEST(a_statement_that_is_given_once_is_not_offered_again) {
    Desk *desk = desk_of(arena);
    const char *words = offered(desk, "new.level", YARD "|\nseason winter\n");
    assert_contains(words, "weather");
    assert_null(strstr(words, "season"));
    assert_null(strstr(words, "map"));
}

TEST(prose_and_comments_are_left_in_peace) {
    Desk *desk = desk_of(arena);
    assert_level_offers(YARD "brief Go to |", "");
    assert_level_offers(YARD "wall a // |", "");
    assert_level_offers("nightjar level 2\nmap\n.@ :|\nend\n", "");
}

TEST(an_empty_file_is_offered_its_header) {
    Desk *desk = desk_of(arena);
    assert_level_offers("|", "nightjar level 2");
    assert_replay_offers("// A test.\nnightjar r|", "nightjar replay 1");
}

TEST(it_replaces_the_start_of_the_word) {
    const Completions found = complete(desk_of(arena), "new.level", YARD "set guard.ra|nge 2");
    assert_true(text_is(found.typed, "guard.ra"));
    assert_int_equal(found.list.count, TUNABLE_COUNT);
}

TEST(a_replay_is_offered_the_names_of_its_level) {
    Desk *desk = desk_of(arena);
    assert_replay_offers(ON_YARD "walk to |", PLACES);
    assert_replay_offers(ON_YARD "crouch |", "to n ne e se s sw w nw until");
    assert_replay_offers(ON_YARD "wait until door |", "gate");
    assert_replay_offers(ON_YARD "wait until door gate |", "shut open barred");
    desk_type(desk, "yard.level", YARD "guard Bo at nowhere\nguard Cy loop a\n");
    assert_replay_offers(ON_YARD "wlak\nexpect seen by |", "Ada Cy");
    assert_null(strstr(offered(desk, "new.replay", ON_YARD "use\n|"), "set"));
}

TEST(a_replay_is_offered_the_files_that_it_could_name) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "my parts/first steps.replay", "nightjar replay 1\n");
    assert_replay_offers("nightjar replay 1\nlevel |", "begin my parts yard.level");
    assert_replay_offers(ON_YARD "include my parts/fi|", "first steps.replay");
}

TEST(a_level_inside_a_replay_is_completed_as_a_level) {
    Desk *desk = desk_of(arena);
    assert_replay_offers("nightjar replay 1\nlevel begin\n" YARD "when |\nlevel end\n",
                         "taken entered pulled alarm");
    assert_replay_offers("nightjar replay 1\nlevel begin\n" YARD "level end\nthrow |", PLACES);
}

TEST(a_flood_of_names_is_cut_down_to_those_that_start_as_typed) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, YARD);
    for (int i = 0; i < MOST_COMPLETIONS + 1; i++) {
        buffer_printf(&text, "place p%d a\n", i);
    }
    buffer_printf(&text, "hint P99|");
    const Completions found = complete(desk_of(arena), "new.level", buffer_text(&text).chars);
    assert_true(found.is_partial);
    assert_int_equal(found.list.count, 11);
}

// A new keyword or tuning number fails here until the glossary has it.
TEST(every_keyword_and_tuning_number_is_explained) {
    static const char *const LINES[] = {
        "nightjar level 2\n|",      YARD "set |",        YARD "when |",
        YARD "when alarm then |",   YARD "guard Bo |",   YARD "guard Bo as |",
        YARD "guard Bo loop a |",   YARD "door hut |",   YARD "lamp a |",
        YARD "loot cup |",          YARD "loot cup a |", YARD "room inn |",
        YARD "room inn round a |",  YARD "wall |",       YARD "wall a b |",
        YARD "kind urn |",          YARD "prop |",       YARD "challenge |",
        "nightjar replay 1\n|",     ON_YARD "expect |",  ON_YARD "crouch |",
        ON_YARD "wait until seen |"};
    Desk *desk = desk_of(arena);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const Completions found = complete(desk, "new.level", LINES[i]);
        assert_true(found.list.count > 0);
        for (int j = 0; j < found.list.count; j++) {
            const Completion *completion = &found.list.items[j];
            if (completion->kind == COMPLETION_KEYWORD &&
                completion->description.prose.length == 0) {
                fail_msg("game/language/glossary.c lacks '%.*s'", TEXT_ARG(completion->word));
            }
        }
    }
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (!glossary_tuning(&TUNABLES[i])) {
            fail_msg("game/language/glossary_tuning.c lacks '%s'", TUNABLES[i].name);
        }
    }
}

SUITE(CASE(a_name_is_of_the_sort_that_belongs_there), CASE(options_are_those_not_yet_used),
      CASE(choices_come_from_the_readers_tables), CASE(level_1_is_offered_only_what_it_has),
      CASE(a_statement_that_is_given_once_is_not_offered_again),
      CASE(prose_and_comments_are_left_in_peace), CASE(an_empty_file_is_offered_its_header),
      CASE(it_replaces_the_start_of_the_word), CASE(a_replay_is_offered_the_names_of_its_level),
      CASE(a_replay_is_offered_the_files_that_it_could_name),
      CASE(a_level_inside_a_replay_is_completed_as_a_level),
      CASE(a_flood_of_names_is_cut_down_to_those_that_start_as_typed),
      CASE(every_keyword_and_tuning_number_is_explained))
