// Nights and endless runs: their rules, and how the progress file keeps them.
#include "tests/support.h"

#include "game/heists/endless.h"

#define HEADER "nightjar progress 1\n"

typedef struct Home {
    Arena *arena;
    const char *folder, *file;
    Report report;
} Home;

static Home home_holding(Arena *arena, const char *progress) {
    Home home = {arena, .folder = empty_folder(arena, "heist-records")};
    home.file = arena_printf(arena, "%sprogress.txt", home.folder);
    write_file(home.file, progress);
    return home;
}

static Profile *start_game(Home *home) {
    return profile_open(home->arena, NULL, home->folder, &home->report);
}

static void win_night(Profile *profile, Date night) {
    profile_add_heist_records(profile, &(HeistRecords){.nights = {&night, 1, 1}});
}

static EndlessRun latest_of(const Profile *profile) {
    return heist_records_latest_run(&profile->progress.heists);
}

static void assert_streaks(const Profile *profile, Date today, Streaks expected) {
    const Streaks streaks = heist_records_streaks(&profile->progress.heists, today);
    assert_int_equal(streaks.present, expected.present);
    assert_int_equal(streaks.longest, expected.longest);
}

TEST(a_streak_crosses_months_and_years_and_lasts_until_a_whole_night_is_missed) {
    Home home = home_holding(arena, HEADER "night 20280301\nnight 20280228\nnight 20280229\n"
                                           "night 20270101\nnight 20261231\nnight 20270101\n"
                                           "night 20270228\nnight 20270301\nnight 20280226\n");
    const Profile *profile = start_game(&home);
    assert_streaks(profile, 20270101, (Streaks){2, 3});
    assert_streaks(profile, 20270301, (Streaks){2, 3});
    assert_streaks(profile, 20280301, (Streaks){3, 3});
    assert_streaks(profile, 20280302, (Streaks){3, 3});
    assert_streaks(profile, 20280303, (Streaks){0, 3});
}

TEST(a_save_keeps_comments_and_faulty_lines_and_rewrites_a_run_where_it_stands) {
    Home home = home_holding(arena, HEADER "endless 1 seed 4294967295 depth 2 caught 0 // mine\n"
                                           "night 20270229\nendless 2 seed 1 depth 0 caught 0\n"
                                           "level mill won 90t");
    Profile *profile = start_game(&home);
    profile_add_times(profile, text_of("mill"), (Times){80, NO_TIME});
    endless_note_outcome(profile, latest_of(profile), OUTCOME_WON);
    win_night(profile, 20270101);
    win_night(profile, 20270101);
    assert_string_equal(read_file(arena, home.file),
                        HEADER "endless 1 seed 4294967295 depth 3 caught 0 // mine\n"
                               "night 20270229\nendless 2 seed 1 depth 0 caught 0\n"
                               "level mill won 80t\nnight 20270101\n");
    const char *messages = report_to_string(arena, &home.report);
    assert_contains(messages, "expected a date, as YYYYMMDD");
    assert_contains(messages, "0 is out of range for a depth");
}

TEST(two_copies_of_the_game_lose_no_night_and_no_catch) {
    Home home = home_holding(arena, HEADER "endless 1 seed 7 depth 1 caught 0\n");
    Profile *first = start_game(&home);
    Profile *second = start_game(&home);
    const EndlessRun run = latest_of(first);
    win_night(first, 20270101);
    win_night(second, 20270102);
    endless_note_outcome(first, run, OUTCOME_CAUGHT);
    endless_note_outcome(second, run, OUTCOME_CAUGHT);
    endless_note_outcome(first, run, OUTCOME_WON);
    endless_note_outcome(second, run, OUTCOME_WON);
    assert_string_equal(read_file(arena, home.file), HEADER
                        "endless 1 seed 7 depth 2 caught 2\nnight 20270101\nnight 20270102\n");
}

TEST(what_is_won_while_the_file_is_from_a_newer_game_counts_once_it_is_not) {
    Home home = home_holding(arena, "nightjar progress 99\n");
    Profile *profile = start_game(&home);
    win_night(profile, 20270101);
    endless_begin(profile, 7);
    assert_string_equal(read_file(arena, home.file), "nightjar progress 99\n");
    write_file(home.file, HEADER);
    win_night(start_game(&home), 20270102);
    assert_string_equal(read_file(arena, home.file), HEADER
                        "night 20270101\nnight 20270102\nendless 1 seed 7 depth 1 caught 0\n");
    report_free(&home.report);
}

TEST(a_run_that_has_ended_goes_no_deeper_and_its_depth_stays_the_best) {
    Home home = home_holding(arena, HEADER "endless 1 seed 7 depth 5 caught 2\n");
    Profile *profile = start_game(&home);
    const EndlessRun run = latest_of(profile);
    endless_note_outcome(profile, run, OUTCOME_CAUGHT);
    endless_note_outcome(profile, run, OUTCOME_WON);
    assert_false(endless_is_alive(latest_of(profile)));
    endless_begin(profile, 3);
    profile = start_game(&home);
    assert_int_equal(latest_of(profile).depth, 1);
    assert_int_equal(endless_lives(latest_of(profile)), ENDLESS_LIVES);
    assert_int_equal(heist_records_best_depth(&profile->progress.heists), 5);
}

TEST(a_stored_run_always_has_the_same_heists_and_they_climb_from_the_easiest_to_the_hardest) {
    static const int DIFFICULTIES[] = {1, 2, 2, 3, 3, 4, 4, 5, 5, 5};
    const EndlessRun run = {.seed = 7};
    for (int i = 0; i < COUNT_OF(DIFFICULTIES); i++) {
        assert_int_equal(endless_heist_at(run, i + 1).difficulty, DIFFICULTIES[i]);
    }
    assert_int_equal(endless_heist_at(run, 1).number, 1918405534U);
    assert_int_equal(endless_heist_at(run, 2).number, 333602863U);
}

SUITE(CASE(a_streak_crosses_months_and_years_and_lasts_until_a_whole_night_is_missed),
      CASE(a_save_keeps_comments_and_faulty_lines_and_rewrites_a_run_where_it_stands),
      CASE(two_copies_of_the_game_lose_no_night_and_no_catch),
      CASE(what_is_won_while_the_file_is_from_a_newer_game_counts_once_it_is_not),
      CASE(a_run_that_has_ended_goes_no_deeper_and_its_depth_stays_the_best),
      CASE(a_stored_run_always_has_the_same_heists_and_they_climb_from_the_easiest_to_the_hardest))
