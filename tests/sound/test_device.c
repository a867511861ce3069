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

TEST(what_reaches_the_device_neither_clips_nor_clicks) {
    play_and_close(arena, open_with(arena, "disk", RAW_PATH));
    Text bytes = {0};
    assert_null(system_read_file(arena, RAW_PATH, 64 << 20, &bytes));
    Capture capture = {.arena = arena};
    const int frames = bytes.length / (STEREO * (int)sizeof(int16_t));
    array_copy(capture_extend(&capture, frames), bytes.chars, frames * STEREO, sizeof(int16_t));
    assert_clean(capture, "device");
}

// SDL takes a failed write as a device that has gone.
TEST(a_device_that_is_unplugged_is_no_crash) {
    if (!system_exists("/dev/full")) {
        skip();
    }
    Sound *sound = open_with(arena, "disk", "/dev/full");
    assert_non_null(sound);
    play_and_close(arena, sound);
}

TEST(with_no_device_there_is_no_sound_and_no_message) {
    setenv("AUDIODEV", "no-such-card", 1);
    const int terminal = dup(STDERR_FILENO);
    const int log = open(LOG_PATH, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    dup2(log, STDERR_FILENO);
    Sound *with_no_card = open_with(arena, "alsa", RAW_PATH);
    Sound *with_no_driver = open_with(arena, "no-such-driver", RAW_PATH);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(log);
    assert_null(with_no_card);
    assert_null(with_no_driver);
    assert_string_equal(read_file(arena, LOG_PATH), "");
    play_and_close(arena, NULL);
}

SUITE(CASE(what_reaches_the_device_neither_clips_nor_clicks),
      CASE(a_device_that_is_unplugged_is_no_crash),
      CASE(with_no_device_there_is_no_sound_and_no_message))
