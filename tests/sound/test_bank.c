#include "engine/audio/wav.h"
#include "engine/system/system.h"
#include "game/sound/bank.h"
#include "tests/sound/capture.h"

#include <stdlib.h>
#include <string.h>

#define SCRATCH NIGHTJAR_SCRATCH_DIR "/own-assets"

enum { HEADER_BYTES = 44, CHANNELS_AT = 22, RATE_AT = 24, FRAME_BYTES_AT = 32, BITS_AT = 34 };

static const Bank *bank_of(Arena *arena) {
    Report report = {0};
    const Bank *bank = bank_load(arena, ASSETS, &report);
    if (report.warning_count > 0) {
        fail_msg("%sA new sound needs a recipe in tools/art/sound/recipes.c, and then "
                 "`nightjar-art assets`.",
                 report_to_string(arena, &report));
    }
    return bank;
}

static double peak_of(const Clip *clip) {
    int peak = 0;
    for (int i = 0; i < clip->frames * clip->channels; i++) {
        peak = int_max(peak, abs(clip->samples[i]));
    }
    return (double)peak / INT16_MAX;
}

// How sharply the first channel bends at a frame: its fourth difference, round the loop.
static int bend_at(const Clip *clip, int frame) {
    static const int WEIGHTS[] = {1, -4, 6, -4, 1};
    int sum = 0;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const int index = int_wrap(frame + i - 2, clip->frames) * clip->channels;
        sum += WEIGHTS[i] * clip->samples[index];
    }
    return abs(sum);
}

// The join bends hardly more than the 2 ms on either side of it do.
static bool is_seamless(const Clip *clip) {
    int at_join = 0;
    int nearby = 0;
    for (int frame = -clip->rate / 500; frame < clip->rate / 500; frame++) {
        int *worst = frame >= -2 && frame < 2 ? &at_join : &nearby;
        *worst = int_max(*worst, bend_at(clip, frame));
    }
    return at_join <= nearby * 5 / 4;
}

TEST(loops_join_up_and_other_sounds_start_and_end_in_silence) {
    const Bank *bank = bank_of(arena);
    for (ClipId id = 0; id < CLIP_COUNT; id++) {
        for (int variant = 0; variant < clip_type(id).variants; variant++) {
            const Clip *clip = &bank->clips[id][variant];
            const int count = clip->frames * clip->channels;
            const double peak = peak_of(clip);
            const bool has_clean_ends =
                clip_type(id).seamless ? is_seamless(clip)
                                       : clip->samples[0] == 0 && clip->samples[count - 1] == 0;
            if (!has_clean_ends || peak < 0.02 || peak > 0.86) {
                fail_msg("%s has a bad end, or peaks at %g", clip_type(id).name, peak);
            }
        }
    }
}

TEST(a_loop_that_is_cut_short_is_found_out) {
    Clip theme = bank_of(arena)->clips[CLIP_MUSIC_THEME][0];
    theme.frames -= 20;
    assert_false(is_seamless(&theme));
}

TEST(the_layers_of_the_music_last_whole_numbers_of_the_shortest) {
    const Bank *bank = bank_of(arena);
    const Clip *chase = bank->clips[CLIP_MUSIC_CHASE];
    for (int id = CLIP_MUSIC_CALM; id < CLIP_MUSIC_CHASE; id++) {
        const Clip *layer = bank->clips[id];
        assert_true((int64_t)layer->frames * chase->rate % ((int64_t)chase->frames * layer->rate) ==
                    0);
    }
}

static const char *scratch_path(Arena *arena, ClipId id) {
    return bank_path(arena, SCRATCH, id, 0);
}

// Fills the scratch folder with short, good sounds, and returns the bytes of one.
static Text make_scratch(Arena *arena) {
    static const int16_t SAMPLES[600] = {0, 1000, -1000};
    assert_null(system_make_folder(SCRATCH));
    assert_null(system_make_folder(SCRATCH "/sounds"));
    for (ClipId id = 0; id < CLIP_COUNT; id++) {
        for (int variant = 0; variant < clip_type(id).variants; variant++) {
            assert_null(wav_save(bank_path(arena, SCRATCH, id, variant),
                                 &(Clip){SAMPLES, COUNT_OF(SAMPLES), 1, 8000}));
        }
    }
    Text bytes = {0};
    assert_null(system_read_file(arena, scratch_path(arena, CLIP_OWL), 1 << 20, &bytes));
    return bytes;
}

static Text patched(Arena *arena, Text bytes, int offset, char value) {
    char *copy = memcpy(ARENA_NEW(arena, char, bytes.length), bytes.chars, (size_t)bytes.length);
    copy[offset] = value;
    return (Text){copy, bytes.length};
}

TEST(a_bad_file_gets_one_warning_and_is_silent) {
    const Text good = make_scratch(arena);
    const int huge = (32 << 20) + 1;
    const struct {
        ClipId id;
        Text bytes;
        const char *message;
    } faults[] = {
        {CLIP_MENU_MOVE, text_of(""),
         "menu-move.wav: warning: this sound will be silent: it is damaged"},
        {CLIP_MUSIC_THEME, text_of("not a sound"), "music-theme.wav: warning"},
        {CLIP_WIND, text_prefix(good, HEADER_BYTES + 100), "wind.wav: warning"},
        {CLIP_CRICKETS, patched(arena, good, CHANNELS_AT, 0), "crickets.wav: warning"},
        {CLIP_NIGHTJAR, patched(arena, good, RATE_AT + 3, 1), "not between 4 and 192 kHz"},
        {CLIP_RAIN, {ARENA_NEW(arena, char, huge), huge}, "past the limit of 32 MiB"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_null(system_write_file(scratch_path(arena, faults[i].id), faults[i].bytes));
    }
    system_remove_file(scratch_path(arena, CLIP_OWL));

    Report report = {0};
    Sound *sound = sound_open_offline(arena, SCRATCH, &report);
    system_remove_file(scratch_path(arena, CLIP_RAIN));
    assert_int_equal(report.warning_count, COUNT_OF(faults) + 1);
    assert_int_equal(report.error_count, 0);
    const char *messages = report_to_string(arena, &report);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(messages, faults[i].message);
    }

    Capture capture = {.arena = arena};
    sound_set_scene(sound, SOUND_MENUS);
    sound_cue(sound, CUE_MOVE);
    capture_sound(&capture, sound, 0.2);
    assert_true(capture_peak(capture) == 0);
    sound_cue(sound, CUE_BACK);
    capture_sound(&capture, sound, 0.2);
    assert_true(capture_peak(capture) > 0);
}

TEST(a_missing_folder_gets_one_warning) {
    Report report = {0};
    bank_load(arena, SCRATCH "/nowhere", &report);
    assert_int_equal(report.warning_count, 1);
    report_free(&report);
}

// A pipe in its place would otherwise hold the game up for ever.
TEST(only_an_ordinary_file_is_read) {
    assert_contains(wav_load(arena, "/dev/null", &(Clip){0}), "not an ordinary file");
}

// The same 1,200 bytes, with a header that calls them something else.
TEST(other_depths_and_channel_counts_are_converted) {
    static const struct {
        char channels, bits;
        int frames, channels_kept;
    } FORMS[] = {{1, 8, 1200, 1}, {2, 24, 200, 2}, {1, 32, 300, 1}, {6, 16, 100, 2}};
    const Text good = make_scratch(arena);
    const char *path = scratch_path(arena, CLIP_OWL);
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Text bytes = patched(arena, good, CHANNELS_AT, FORMS[i].channels);
        bytes = patched(arena, bytes, BITS_AT, FORMS[i].bits);
        bytes =
            patched(arena, bytes, FRAME_BYTES_AT, (char)(FORMS[i].channels * FORMS[i].bits / 8));
        assert_null(system_write_file(path, bytes));
        Clip clip = {0};
        assert_null(wav_load(arena, path, &clip));
        assert_int_equal(clip.frames, FORMS[i].frames);
        assert_int_equal(clip.channels, FORMS[i].channels_kept);
        assert_int_equal(clip.rate, 8000);
    }
}

SUITE(CASE(loops_join_up_and_other_sounds_start_and_end_in_silence),
      CASE(a_loop_that_is_cut_short_is_found_out),
      CASE(the_layers_of_the_music_last_whole_numbers_of_the_shortest),
      CASE(a_bad_file_gets_one_warning_and_is_silent), CASE(a_missing_folder_gets_one_warning),
      CASE(only_an_ordinary_file_is_read), CASE(other_depths_and_channel_counts_are_converted))
