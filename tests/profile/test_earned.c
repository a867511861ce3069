// Challenges in the progress file.
#include "tests/support.h"

#include "game/profile/profile.h"

#define HEADER "nightjar progress 1\n"
#define NO_RUN challenge_bit(CHALLENGE_NO_RUN)
#define ALL_LOOT challenge_bit(CHALLENGE_ALL_LOOT)

typedef struct Home {
    const char *folder, *file;
    Report report;
} Home;

static Home home_with(Arena *arena, const char *text) {
    const char *folder = empty_folder(arena, "earned");
    const Home home = {folder, .file = arena_printf(arena, "%sprogress.txt", folder)};
    if (text) {
        write_file(home.file, text);
    }
    return home;
}

static Profile *start(Arena *arena, Home *home) {
    return profile_open(arena, NULL, home->folder, &home->report);
}

static void win_mill(Profile *profile, Ticks ticks, ChallengeSet challenges) {
    profile_add_record(profile, (Record){text_of("mill"), {ticks, NO_TIME}, challenges});
}

static ChallengeSet earned_in_mill(const Profile *profile) {
    return progress_record(&profile->progress, text_of("mill")).challenges;
}

TEST(challenges_add_up_over_wins_and_over_copies_of_the_game) {
    Home home = home_with(arena, NULL);
    Profile *first = start(arena, &home);
    Profile *second = start(arena, &home);
    win_mill(first, 100, NO_RUN);
    win_mill(second, 200, ALL_LOOT | NO_RUN);
    win_mill(first, 90, 0);
    assert_string_equal(read_file(arena, home.file), HEADER
                        "\nlevel mill won 90t\nchallenges mill no-run\nchallenges mill all-loot\n");
    assert_int_equal(earned_in_mill(start(arena, &home)), NO_RUN | ALL_LOOT);
    assert_string_equal(report_to_string(arena, &home.report), "");
}

TEST(a_file_from_1_0_gains_a_line_and_keeps_every_other) {
    Home home = home_with(arena, HEADER "level mill won 100t // mine");
    win_mill(start(arena, &home), 100, NO_RUN);
    assert_string_equal(read_file(arena, home.file),
                        HEADER "level mill won 100t // mine\nchallenges mill no-run\n");
    assert_string_equal(report_to_string(arena, &home.report), "");
}

TEST(an_unknown_kind_is_kept_and_a_level_with_no_win_has_earned_nothing) {
    Home home =
        home_with(arena, HEADER
                  "challenges mill no-boots NO-RUN\nchallenges inn no-run\nlevel mill won 9t\n");
    Profile *profile = start(arena, &home);
    assert_int_equal(earned_in_mill(profile), NO_RUN);
    assert_int_equal(profile->progress.records.count, 1);
    win_mill(profile, 5, ALL_LOOT);
    assert_contains(read_file(arena, home.file), "no-boots");
    assert_string_equal(report_to_string(arena, &home.report), "");
}

TEST(a_statement_with_no_challenge_is_reported) {
    Home home = home_with(arena, HEADER "challenges mill\n");
    start(arena, &home);
    assert_contains(report_to_string(arena, &home.report), "progress.txt:2:");
}

TEST(challenges_go_to_the_spare_while_the_file_cannot_be_written) {
    Home home = home_with(arena, "nightjar progress 99\n");
    win_mill(start(arena, &home), 100, NO_RUN);
    assert_string_equal(read_file(arena, home.file), "nightjar progress 99\n");
    assert_int_equal(earned_in_mill(start(arena, &home)), NO_RUN);
    report_free(&home.report);
}

SUITE(CASE(challenges_add_up_over_wins_and_over_copies_of_the_game),
      CASE(a_file_from_1_0_gains_a_line_and_keeps_every_other),
      CASE(an_unknown_kind_is_kept_and_a_level_with_no_win_has_earned_nothing),
      CASE(a_statement_with_no_challenge_is_reported),
      CASE(challenges_go_to_the_spare_while_the_file_cannot_be_written))
