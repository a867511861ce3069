// What users stored with a release still opens whole. The samples are never to be changed: a later
// release adds a folder of its own. Each replay among them is also a test by itself.
#include "tests/support.h"

#include "engine/sight/fan.h"
#include "engine/sight/poly_file.h"
#include "engine/system/source_file.h"
#include "game/level_text/read.h"
#include "game/profile/profile.h"

#define FIRST_RELEASE NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0/"

static const Level *frozen_level(Arena *arena, const char *path) {
    Report report = {0};
    const Source *source = source_load(arena, path, &report);
    const Level *level = source ? level_read(arena, source, source->text, &report) : NULL;
    assert_string_equal(report_to_string(arena, &report), "");
    return level;
}

static void assert_times(const Profile *profile, Text level, Times expected) {
    const Times times = progress_times(&profile->progress, level);
    assert_int_equal(times.won, expected.won);
    assert_int_equal(times.unseen, expected.unseen);
}

// The replays on this level hold all that bears on play.
TEST(a_level_keeps_what_no_replay_can_check) {
    static const char *const PATHS[] = {FIRST_RELEASE "mill.level",
                                        FIRST_RELEASE "mill-from-windows.level"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        const Level *level = frozen_level(arena, PATHS[i]);
        assert_string_equal(text_copy(arena, level->name), "The Miller's Yard, après minuit");
        assert_string_equal(text_copy(arena, level->brief),
                            "Take both chests, and leave by either road.");
        assert_string_equal(text_copy(arena, level->ground), "sea");
        assert_int_equal(level->seed, 41);
        assert_int_equal(level->season, SEASON_AUTUMN);
        assert_int_equal(level->sky, SKY_DUSK);
        assert_int_equal(level->weather, WEATHER_LEAVES);
        assert_int_equal(level->par, 75 * TICKS_PER_SECOND);
        assert_int_equal(level->hints.count, 1);
        assert_string_equal(text_copy(arena, level->hints.items[0].text),
                            "{crouch} hides you in the tall grass.");
    }
}

TEST(settings_keep_every_value_and_key) {
    Report report = {0};
    const Profile *profile = profile_open(arena, FIRST_RELEASE, FIRST_RELEASE, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    static const int VALUES[] = {[SETTING_FULLSCREEN] = 1,
                                 [SETTING_BRIGHTNESS] = 130,
                                 [SETTING_TEXT_SIZE] = 120,
                                 [SETTING_REDUCED_MOTION] = 1,
                                 [SETTING_SPEED] = 70,
                                 [SETTING_VOLUME] = 60,
                                 [SETTING_EFFECTS] = 90,
                                 [SETTING_MUSIC] = 0,
                                 [SETTING_AMBIENCE] = 40,
                                 [SETTING_CROUCH] = HOLD_MODE_HOLD,
                                 [SETTING_RUN] = HOLD_MODE_TOGGLE,
                                 [SETTING_THROW] = HOLD_MODE_EITHER,
                                 [SETTING_REWIND] = HOLD_MODE_TOGGLE};
    assert_memory_equal(profile->settings.values, VALUES, sizeof VALUES);
    static const KeyCode USE[SLOT_COUNT] = {KEY_SPACE, KEY_COMMA, KEY_PAD_LEFT_STICK};
    assert_memory_equal(profile->settings.bindings.keys[ACTION_USE], USE, sizeof USE);

    Buffer saved = {.arena = arena};
    settings_write(&profile->settings, &saved);
    for (Text lines = text_of(read_file(arena, FIRST_RELEASE "settings.txt")); lines.length > 0;) {
        assert_contains(buffer_text(&saved).chars, text_copy(arena, text_take_line(&lines)));
    }
}

TEST(progress_keeps_its_times_under_the_same_names) {
    Report report = {0};
    const Profile *profile = profile_open(arena, FIRST_RELEASE, FIRST_RELEASE, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    assert_times(profile, text_of("the-tithe"), (Times){901, 1320});
    assert_times(profile, text_of("the-orchard"), (Times){2400, NO_TIME});
    assert_times(profile, progress_name_by_words(arena, level_of(arena, "map\n.@ .>\nend")),
                 (Times){14, 14});
}

TEST(a_poly_keeps_its_walls) {
    Report report = {0};
    WallList walls = {0};
    poly_read(arena, source_load(arena, FIRST_RELEASE "room.poly", &report), &report, &walls);
    assert_string_equal(report_to_string(arena, &report), "");
    assert_int_equal(walls.count, 5);
    const Walls indexed = walls_index(arena, walls);
    Fan *fan = fan_new(arena, walls.count);
    fan_cast_plain(
        fan, &indexed,
        (FanQuery){{0, 0}, RANGE_UNLIMITED, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}});
    // A room of 8 by 8, less the shadow of the screen in it.
    assert_near(fan_area(fan), 64 - 6, 1e-4);
}

SUITE(CASE(a_level_keeps_what_no_replay_can_check), CASE(settings_keep_every_value_and_key),
      CASE(progress_keeps_its_times_under_the_same_names), CASE(a_poly_keeps_its_walls))
