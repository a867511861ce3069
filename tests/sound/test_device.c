// Through SDL's own audio thread. Its disk driver writes to a file what a device would be sent.
#include "engine/system/system.h"
#include "tests/sound/capture.h"

#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define RAW_PATH NIGHTJAR_SCRATCH_DIR "/sound-device.raw"
#define LOG_PATH NIGHTJAR_SCRATCH_DIR "/sound-device.log"

static Sound *open_with(Arena *arena, const char *driver, const char *path) {
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    Report report = {0};
    Sound *sound = sound_open(arena, ASSETS, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return sound;
}

// Uses every function, over about half a second.
static void play_and_close(Arena *arena, Sound *sound) {
    Sim *sim = sim_of(arena, "map\n.@ . . . .>\nend\nguard Ada at 3,0 face w\n");
    sound_set_volumes(sound, (Volumes){1, 1, 1, 1});
    sound_set_ambience(sound, AMBIENCE_RAIN);
    sound_cue(sound, CUE_CHOOSE);
    for (int tick = 0; tick < 120; tick++) {
        sound_set_scene(sound, SOUND_PLAY);
        sim_step(sim, (Command){0});
        sound_hear(sound, sim);
        nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);
    }
    sound_close(sound);
}

static Capture captured(Arena *arena) {
    Text bytes = {0};
    assert_null(system_read_file(arena, RAW_PATH, 64 << 20, &bytes));
    Capture capture = {.arena = arena};
    const int frames = bytes.length / (STEREO * (int)sizeof(int16_t));
    array_copy(capture_extend(&capture, frames), bytes.chars, frames * STEREO, sizeof(int16_t));
    return capture;
}

TEST(what_reaches_the_device_neither_clips_nor_clicks) {
    play_and_close(arena, open_with(arena, "disk", RAW_PATH));
    assert_clean(captured(arena), "device");
}

// With no other call, the music that was asked for before must be heard, and start with no click.
static void plug_in_and_listen(Arena *arena, Sound *sound, double now_seconds) {
    system_remove_file(RAW_PATH);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", RAW_PATH, 1);
    assert_true(sound_reconnect(sound, now_seconds));
    for (Text bytes = {0}; bytes.length < MIXER_RATE;) {
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
        assert_true(sound_reconnect(sound, now_seconds));
        assert_null(system_read_file(arena, RAW_PATH, 64 << 20, &bytes));
    }
    sound_close(sound);
    assert_clean(captured(arena), "plugged in");
}

static void start_the_theme(Sound *sound) {
    int16_t unheard[STEREO * MIXER_RATE / 10];
    sound_set_scene(sound, SOUND_MENUS);
    for (int i = 0; i < 30; i++) {
        sound_render(sound, unheard, MIXER_RATE / 10);
    }
}

TEST(sound_starts_when_a_device_is_plugged_in_or_a_driver_comes_up) {
    static const char *const DRIVERS[] = {"disk", "no-such-driver"};
    for (int i = 0; i < COUNT_OF(DRIVERS); i++) {
        Sound *sound = open_with(arena, DRIVERS[i], NIGHTJAR_SCRATCH_DIR "/no/such/device");
        start_the_theme(sound);
        assert_false(sound_reconnect(sound, 10));
        // It does not look again on every frame.
        setenv("SDL_DISKAUDIOFILE", RAW_PATH, 1);
        assert_false(sound_reconnect(sound, 11));
        plug_in_and_listen(arena, sound, 41);
    }
}

// SDL takes a failed write as a device that has gone.
TEST(sound_comes_back_when_a_device_is_unplugged_and_plugged_in_again) {
    if (!system_exists("/dev/full")) {
        skip();
    }
    Sound *sound = open_with(arena, "disk", "/dev/full");
    start_the_theme(sound);
    for (int polls = 0; sound_reconnect(sound, 0); polls++) {
        assert_true(polls < 5000);
        nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);
    }
    plug_in_and_listen(arena, sound, 0);
}

TEST(with_no_device_there_is_no_sound_and_no_message) {
    setenv("AUDIODEV", "no-such-card", 1);
    const int terminal = dup(STDERR_FILENO);
    const int log = open(LOG_PATH, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    dup2(log, STDERR_FILENO);
    static const char *const DRIVERS[] = {"alsa", "no-such-driver"};
    bool has_device = false;
    for (int i = 0; i < COUNT_OF(DRIVERS); i++) {
        Sound *sound = open_with(arena, DRIVERS[i], RAW_PATH);
        has_device |= sound_reconnect(sound, 0);
        play_and_close(arena, sound);
    }
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(log);
    assert_false(has_device);
    assert_string_equal(read_file(arena, LOG_PATH), "");
    play_and_close(arena, NULL);
}

SUITE(CASE(what_reaches_the_device_neither_clips_nor_clicks),
      CASE(sound_starts_when_a_device_is_plugged_in_or_a_driver_comes_up),
      CASE(sound_comes_back_when_a_device_is_unplugged_and_plugged_in_again),
      CASE(with_no_device_there_is_no_sound_and_no_message))
