#include "tests/support.h"

#include "engine/system/system.h"
#include "game/profile/profile.h"

#include <stdio.h>
#include <string.h>

typedef struct Home {
    Arena *arena;
    const char *folder;
    Report report;
} Home;

static Home home_named(Arena *arena, const char *name) {
    return (Home){arena, .folder = empty_folder(arena, name)};
}

static const char *in(const Home *home, const char *name) {
    return arena_printf(home->arena, "%s%s", home->folder, name);
}

static Profile *start(Home *home) {
    return profile_open(home->arena, home->folder, home->folder, &home->report);
}

static void win(Profile *profile, const char *level, Times times) {
    profile_add_times(profile, text_of(level), times);
}

static void assert_times(const Profile *profile, const char *level, Ticks won, Ticks unseen) {
    const Times times = progress_times(&profile->progress, text_of(level));
    assert_int_equal(times.won, won);
    assert_int_equal(times.unseen, unseen);
}

static const char *faults_in(Arena *arena, Text bytes, Settings *settings) {
    Report report = {0};
    const Source source = source_decode(arena, "settings.txt", bytes);
    settings_read(settings, &source, &report);
    return report_to_string(arena, &report);
}

static void change_at_random(Settings *settings, Rng *rng, int changes) {
    for (int i = 0; i < changes; i++) {
        const Setting setting = (Setting)rng_between(rng, 0, SETTING_COUNT - 1);
        settings->values[setting] =
            rng_between(rng, SETTING_TYPES[setting].low, SETTING_TYPES[setting].high);
        const Binding binding = {(Action)rng_between(rng, 0, ACTION_COUNT - 1),
                                 (Slot)rng_between(rng, 0, SLOT_COUNT - 1)};
        const KeyCode key =
            (KeyCode)rng_between(rng, i % 2 ? KEY_MOUSE_LEFT : 0, i % 2 ? KEY_COUNT - 1 : 110);
        if (bindings_allow(binding.slot, key)) {
            bindings_set(&settings->bindings, binding, key);
        }
    }
}

static void change(Profile *profile, Setting setting, int value) {
    profile->settings.values[setting] = value;
    profile->is_unsaved[PROFILE_SETTINGS] = true;
    profile_save(profile);
}

TEST(any_settings_read_back_the_same_however_the_file_is_saved) {
    Rng rng = {8};
    for (int round = 0; round < 4 * WAYS_OF_SAVING; round++) {
        Settings settings = DEFAULT_SETTINGS;
        change_at_random(&settings, &rng, 80);
        Buffer text = {.arena = arena};
        settings_write(&settings, &text);
        Settings read = DEFAULT_SETTINGS;
        assert_string_equal(
            faults_in(arena, resaved(arena, buffer_text(&text).chars, round % WAYS_OF_SAVING),
                      &read),
            "");
        assert_memory_equal(&read, &settings, sizeof settings);
    }
}

// Lines from several files, so that some repeat, some are missing and some swap others' keys.
static const char *jumbled_settings(Arena *arena, Rng *rng) {
    Buffer jumble = {.arena = arena};
    buffer_printf(&jumble, "nightjar settings 1\n");
    for (int i = 0; i < 3; i++) {
        Settings settings = DEFAULT_SETTINGS;
        change_at_random(&settings, rng, 40);
        Buffer text = {.arena = arena};
        settings_write(&settings, &text);
        Text lines = buffer_text(&text);
        for (text_take_line(&lines); lines.length > 0;) {
            const Text line = text_take_line(&lines);
            if (rng_between(rng, 0, 2) == 0) {
                buffer_printf(&jumble, "%s\n", text_copy(arena, line));
            }
        }
    }
    return buffer_text(&jumble).chars;
}

TEST(any_file_of_settings_can_be_patched_to_any_others_and_needs_no_patch_to_its_own) {
    Rng rng = {9};
    for (int round = 0; round < 30 * WAYS_OF_SAVING; round++) {
        const Text bytes = resaved(arena, jumbled_settings(arena, &rng), round % WAYS_OF_SAVING);
        const Source source = source_decode(arena, "settings.txt", bytes);
        Settings wanted = DEFAULT_SETTINGS;
        faults_in(arena, bytes, &wanted);
        assert_true(
            text_equal(settings_patch(arena, &source, bytes, &DEFAULT_SETTINGS, &wanted), bytes));
        change_at_random(&wanted, &rng, 1 + round % 23);
        Settings read = DEFAULT_SETTINGS;
        assert_string_equal(
            faults_in(arena, settings_patch(arena, &source, bytes, &DEFAULT_SETTINGS, &wanted),
                      &read),
            "");
        assert_memory_equal(&read, &wanted, sizeof wanted);
    }
}

TEST(a_save_keeps_comments_unknown_lines_and_edits_made_to_the_settings_meanwhile) {
    Home home = home_named(arena, "profile-edited");
    const char *path = in(&home, "settings.txt");
    write_file(path, "nightjar settings 1\nfullscreen off\nmusic 50\n");
    Profile *profile = start(&home);
    write_file(path, "// Mine\r\nnightjar settings 1\r\n  fullscreen off  // for now\r\n"
                     "MUSIC   20\r\nshadows soft\r\nbind use space none none");
    change(profile, SETTING_FULLSCREEN, 1);
    change(profile, SETTING_SPEED, 70);
    assert_string_equal(read_file(arena, path),
                        "// Mine\r\nnightjar settings 1\r\n  fullscreen on  // for now\r\n"
                        "MUSIC   20\r\nshadows soft\r\nbind use space none none\r\nspeed 70\r\n");
    assert_contains(profile->troubles[PROFILE_SETTINGS], "line 5");
    assert_int_equal(profile->trouble_count, 1);

    // What the game saved once, it does not put back.
    write_file(path, "nightjar settings 1\nspeed 90\nbind use space none none // thumb\n");
    bindings_set(&profile->settings.bindings, (Binding){ACTION_USE, SLOT_OTHER_KEY}, KEY_P);
    change(profile, SETTING_SPEED, 70);
    assert_string_equal(read_file(arena, path),
                        "nightjar settings 1\nspeed 90\n"
                        "bind use       space        p            none // thumb\n");
    report_free(&home.report);
}

TEST(a_save_keeps_comments_unknown_lines_and_edits_made_to_the_progress_meanwhile) {
    Home home = home_named(arena, "profile-edited");
    const char *path = in(&home, "progress.txt");
    write_file(path, "nightjar progress 1\nlevel a won 9t\nlevel gone won 9t\n");
    Profile *profile = start(&home);
    win(profile, "reset", (Times){7, 7});
    write_file(path, "nightjar progress 1\nlevel z won 2s\nlevel a won 9t // lucky\nmedal gold");
    win(profile, "a", (Times){30, 30});
    win(profile, "b", (Times){40, NO_TIME});
    assert_string_equal(read_file(arena, path),
                        "nightjar progress 1\nlevel z won 2s\nlevel a won 9t unseen 30t // lucky\n"
                        "medal gold\nlevel b won 40t\n");
    report_free(&home.report);
}

TEST(settings_in_a_spare_count_until_the_faulty_file_beside_it_is_mended) {
    Home home = home_named(arena, "profile-spare");
    write_file(in(&home, "settings.txt"), "nightjar settings 1\nvolum 3\nmusic 30\nspeed 60\n");
    write_file(in(&home, "settings-spare.txt"), "nightjar settings 1\nmusic 40\n");
    change(start(&home), SETTING_SPEED, 100);
    assert_int_equal(start(&home)->settings.values[SETTING_MUSIC], 40);
    assert_int_equal(start(&home)->settings.values[SETTING_SPEED], 100);
    write_file(in(&home, "settings.txt"), "nightjar settings 1\nmusic 30\n");
    assert_int_equal(start(&home)->settings.values[SETTING_MUSIC], 30);
    report_free(&home.report);
}

TEST(a_key_that_is_taken_is_swapped_for_the_one_that_it_replaces) {
    Bindings bindings = DEFAULT_SETTINGS.bindings;
    assert_int_equal(bindings_set(&bindings, (Binding){ACTION_CROUCH, SLOT_KEY}, KEY_E).action,
                     ACTION_USE);
    assert_int_equal(bindings_find(&bindings, KEY_E).action, ACTION_CROUCH);
    assert_int_equal(bindings_find(&bindings, KEY_C).action, ACTION_USE);
}

static void assert_keys(const Settings *settings, Action action, KeyCode key, KeyCode other,
                        KeyCode button) {
    const KeyCode keys[SLOT_COUNT] = {key, other, button};
    assert_memory_equal(settings->bindings.keys[action], keys, sizeof keys);
}

TEST(settings_from_1_0_keep_every_key_and_newer_actions_take_only_what_is_free) {
    const char *old = read_file(arena, NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0/settings.txt");
    Home home = home_named(arena, "profile-1.0");
    write_file(in(&home, "settings.txt"), old);
    Profile *profile = start(&home);
    const Settings *settings = &profile->settings;
    assert_keys(settings, ACTION_TOOL, KEY_V, KEY_NONE, KEY_NONE);
    assert_keys(settings, ACTION_LOOK, KEY_NONE, KEY_NONE, KEY_NONE);
    assert_keys(settings, ACTION_HURRY, KEY_T, KEY_NONE, KEY_NONE);
    assert_false(bindings_reach(&settings->bindings, ACTION_LOOK, DEVICE_KEYBOARD));
    assert_true(bindings_reach(&settings->bindings, ACTION_LOOK, DEVICE_LETTERED_PAD));
    assert_false(bindings_reach(&settings->bindings, ACTION_TOOL, DEVICE_LETTERED_PAD));
    assert_string_equal(bindings_label(&settings->bindings, ACTION_LOOK, DEVICE_KEYBOARD).chars,
                        "no key");

    for (Text rest = text_of(strstr(old, "bind up")); rest.length > 0;) {
        const char *line = text_copy(arena, text_take_line(&rest));
        Settings stated = {0};
        faults_in(arena, text_of(arena_printf(arena, "nightjar settings 1\n%s\n", line)), &stated);
        for (KeyCode key = KEY_A; key < KEY_COUNT; key++) {
            const Action action = bindings_find(&stated.bindings, key).action;
            assert_true(action == ACTION_NONE ||
                        bindings_find(&settings->bindings, key).action == action);
        }
    }

    change(profile, SETTING_MUSIC, 10);
    assert_string_equal(strstr(read_file(arena, in(&home, "settings.txt")), "ambience"),
                        strstr(old, "ambience"));
    assert_string_equal(report_to_string(arena, &home.report), "");
}

TEST(each_fault_in_the_settings_has_its_place_and_the_rest_still_counts) {
    Settings settings = DEFAULT_SETTINGS;
    const char *faults =
        faults_in(arena,
                  text_of("nightjar settings 1\nvolum 3\nspeed 10\nrun maybe\n"
                          "bind use pad-a none none\nbind use escape none none\nmusic 30\n"),
                  &settings);
    assert_contains(faults, "settings.txt:2:1: error");
    assert_contains(faults, "did you mean 'volume'?");
    assert_contains(faults, "settings.txt:3:7: error");
    assert_contains(faults, "settings.txt:4:5: error");
    assert_contains(faults, "settings.txt:5:10: error");
    assert_contains(faults, "settings.txt:6:10: error");
    assert_int_equal(settings.values[SETTING_MUSIC], 30);
    settings.values[SETTING_MUSIC] = DEFAULT_SETTINGS.values[SETTING_MUSIC];
    assert_memory_equal(&settings, &DEFAULT_SETTINGS, sizeof settings);
}

TEST(a_rating_needs_one_run_that_is_both_unseen_and_within_par) {
    assert_int_equal(times_rate(NO_TIMES, 100), RATING_NONE);
    assert_int_equal(times_rate((Times){50, NO_TIME}, 100), RATING_AWAY);
    assert_int_equal(times_rate((Times){50, 101}, 100), RATING_GHOST);
    assert_int_equal(times_rate((Times){50, 100}, 100), RATING_NIGHTJAR);
    assert_int_equal(times_rate((Times){5000, 5000}, 0), RATING_NIGHTJAR);
}

TEST(an_own_level_keeps_its_times_through_comments_but_not_through_edits) {
    const char *name = progress_name_by_words(arena, level_of(arena, "map\n.@ . .>\nend")).chars;
    assert_string_equal(
        progress_name_by_words(arena, level_of(arena, "// mine\nMAP\n .@  . .>\nend")).chars, name);
    assert_string_not_equal(
        progress_name_by_words(arena, level_of(arena, "map\n.@ * .>\nend")).chars, name);
}

TEST(an_own_level_is_filed_by_what_bears_on_play_and_by_nothing_else) {
#define MAP "map\n.@ . . . .>\n. . . . .\nend\n"
#define GUARDS "guard Ada at 3,1 face w\nguard Bo pace 1,1 2,1\n"
#define LOCK "key iron 1,0\ndoor 2,0:ne 2,0:se locked iron\n"
    static const char *const SAME[] = {
        MAP GUARDS LOCK,
        "name Other\nbrief Go.\nhint 1,0 Hush.\npar 9s // soon\n" LOCK GUARDS MAP,
        MAP GUARDS LOCK "season winter\nweather rain\nseed 7\n",
        "map\n.@ _ . . .>\n. . . . .\nend\n" GUARDS LOCK,
        MAP "guard Zed at 3,1 face w\nguard Bo pace 1,1 2,1\n" LOCK,
        MAP GUARDS "key gold 1,0\ndoor 2,0:se 2,0:ne locked gold\n"};
    static const char *const OTHER[] = {MAP GUARDS LOCK "stones 1\n",
                                        MAP GUARDS LOCK "lamp 1,0\n",
                                        MAP GUARDS LOCK "wall 0,1:n 0,1:s\n",
                                        MAP GUARDS LOCK "set player.run 8\n",
                                        MAP GUARDS "key iron 1,0\ndoor 2,0:ne 2,0:se\n",
                                        MAP "guard Ada at 3,1 face e\nguard Bo pace 1,1 2,1\n" LOCK,
                                        "map\n.@ : . . .>\n. . . . .\nend\n" GUARDS LOCK,
                                        "map\n.@ . . .$ .>\n. . . . .\nend\n" GUARDS LOCK,
                                        "map\n.@ . . .> .\n. . . . .\nend\n" GUARDS LOCK};
    // Players have times under this name, so it may not change.
    const char *name = "own-play-f1bebdeb";
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_string_equal(progress_name_by_play(arena, level_of(arena, SAME[i])).chars, name);
    }
    for (int i = 0; i < COUNT_OF(OTHER); i++) {
        assert_string_not_equal(progress_name_by_play(arena, level_of(arena, OTHER[i])).chars,
                                name);
    }
}

TEST(two_copies_of_the_game_lose_none_of_each_others_wins) {
    Home home = home_named(arena, "profile-two");
    Profile *one = start(&home);
    Profile *other = start(&home);
    win(one, "a", (Times){500, 500});
    win(other, "a", (Times){300, NO_TIME});
    win(other, "b", (Times){700, NO_TIME});
    win(one, "a", (Times){490, NO_TIME});
    assert_times(start(&home), "a", 300, 500);
    assert_times(start(&home), "b", 700, NO_TIME);
    assert_string_equal(report_to_string(arena, &home.report), "");
}

TEST(a_damaged_or_newer_file_is_kept_and_reported_and_a_spare_stands_in) {
    static const struct {
        const char *text, *cause;
    } FILES[] = {{"nightjar progress 2\nlevel a won 9t\n", "newer than this game"},
                 {"\x89PNG\xFF", "UTF-8"},
                 {"", "no progress header"}};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Home home = home_named(arena, "profile-damaged");
        write_file(in(&home, "progress.txt"), FILES[i].text);
        Profile *profile = start(&home);
        assert_contains(profile->troubles[PROFILE_PROGRESS], FILES[i].cause);
        assert_times(profile, "a", NO_TIME, NO_TIME);
        win(profile, "c", (Times){40, 40});
        assert_int_equal(profile->trouble_count, 1);
        assert_string_equal(read_file(arena, in(&home, "progress.txt")), FILES[i].text);
        assert_times(start(&home), "c", 40, 40);

        write_file(in(&home, "progress.txt"), "nightjar progress 1\nlevel d won 5t\n");
        profile = start(&home);
        assert_null(profile->troubles[PROFILE_PROGRESS]);
        assert_times(profile, "c", 40, 40);
        assert_times(profile, "d", 5, NO_TIME);
        win(profile, "d", (Times){4, NO_TIME});
        assert_contains(read_file(arena, in(&home, "progress.txt")), "level c won 40t");
        assert_contains(report_to_string(arena, &home.report), "progress-spare.txt is used");
    }
}

TEST(more_faults_than_a_report_holds_cost_no_time_in_the_file_or_its_spare) {
    Home home = home_named(arena, "profile-ruined");
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar progress 1\n");
    for (int i = 0; i <= REPORT_LIMIT; i++) {
        buffer_printf(&text, "medal gold\n");
    }
    buffer_printf(&text, "level a won 9t\n");
    write_file(in(&home, "progress.txt"), buffer_text(&text).chars);
    win(start(&home), "b", (Times){40, 40});
    win(start(&home), "c", (Times){50, 50});
    const Profile *profile = start(&home);
    assert_times(profile, "b", 40, 40);
    assert_times(profile, "a", 9, NO_TIME);
    report_free(&home.report);
}

TEST(a_file_that_goes_bad_during_play_is_not_written_either) {
    Home home = home_named(arena, "profile-later");
    Profile *profile = start(&home);
    write_file(in(&home, "settings.txt"), "nightjar settings 7\n");
    change(profile, SETTING_MUSIC, 10);
    assert_string_equal(read_file(arena, in(&home, "settings.txt")), "nightjar settings 7\n");
    assert_int_equal(start(&home)->settings.values[SETTING_MUSIC], 10);

    write_file(in(&home, "settings-spare.txt"), "junk");
    profile->is_unsaved[PROFILE_SETTINGS] = true;
    profile_save(profile);
    assert_string_equal(read_file(arena, in(&home, "settings-spare.txt")), "junk");
    assert_contains(profile->troubles[PROFILE_SETTINGS], "no settings can be saved");
    report_free(&home.report);
}

TEST(a_folder_that_cannot_be_written_gets_one_message_and_loses_nothing_in_hand) {
    Home home = home_named(arena, "profile-blocked");
    // An earlier run leaves these as empty folders.
    remove(in(&home, "file/below"));
    remove(in(&home, "file"));
    write_file(in(&home, "file"), "");
    Profile *profile = profile_open(arena, NULL, in(&home, "file/below/"), &home.report);
    win(profile, "a", (Times){5, 5});
    win(profile, "b", (Times){6, 6});
    assert_int_equal(profile->trouble_count, 1);
    assert_contains(profile->troubles[PROFILE_PROGRESS], "cannot be saved");

    system_remove_file(in(&home, "file"));
    profile_save(profile);
    assert_null(profile->troubles[PROFILE_PROGRESS]);
    assert_contains(read_file(arena, in(&home, "file/below/progress.txt")),
                    "level a won 5t unseen 5t\n");
    report_free(&home.report);
}

TEST(a_percentage_may_have_its_sign_and_a_hash_comment_is_named) {
    Settings read = DEFAULT_SETTINGS;
    assert_string_equal(
        faults_in(arena, text_of("nightjar settings 1\nbrightness 120%\nmusic 30 %"), &read), "");
    assert_true(read.values[SETTING_BRIGHTNESS] == 120 && read.values[SETTING_MUSIC] == 30);
    assert_contains(faults_in(arena, text_of("nightjar settings 1\nmusic 30 s"), &read),
                    "found '30 s'");
    assert_contains(faults_in(arena, text_of("nightjar settings 1\nmusic 30 # low"), &read),
                    "a comment starts with //");
    assert_contains(faults_in(arena, text_of("# Mine\nnightjar settings 1"), &read),
                    "a comment starts with //");
}

SUITE(CASE(any_settings_read_back_the_same_however_the_file_is_saved),
      CASE(any_file_of_settings_can_be_patched_to_any_others_and_needs_no_patch_to_its_own),
      CASE(a_save_keeps_comments_unknown_lines_and_edits_made_to_the_settings_meanwhile),
      CASE(a_save_keeps_comments_unknown_lines_and_edits_made_to_the_progress_meanwhile),
      CASE(settings_in_a_spare_count_until_the_faulty_file_beside_it_is_mended),
      CASE(a_key_that_is_taken_is_swapped_for_the_one_that_it_replaces),
      CASE(settings_from_1_0_keep_every_key_and_newer_actions_take_only_what_is_free),
      CASE(each_fault_in_the_settings_has_its_place_and_the_rest_still_counts),
      CASE(a_rating_needs_one_run_that_is_both_unseen_and_within_par),
      CASE(an_own_level_keeps_its_times_through_comments_but_not_through_edits),
      CASE(an_own_level_is_filed_by_what_bears_on_play_and_by_nothing_else),
      CASE(two_copies_of_the_game_lose_none_of_each_others_wins),
      CASE(a_damaged_or_newer_file_is_kept_and_reported_and_a_spare_stands_in),
      CASE(more_faults_than_a_report_holds_cost_no_time_in_the_file_or_its_spare),
      CASE(a_file_that_goes_bad_during_play_is_not_written_either),
      CASE(a_folder_that_cannot_be_written_gets_one_message_and_loses_nothing_in_hand),
      CASE(a_percentage_may_have_its_sign_and_a_hash_comment_is_named))
