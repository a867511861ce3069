#include "tests/sound/capture.h"

// A cosine, so it starts and stops as abruptly as a clip can.
static Clip tone_of(Arena *arena, int rate, double hz, double seconds) {
    const int frames = (int)lround(seconds * rate);
    int16_t *samples = ARENA_NEW(arena, int16_t, frames);
    for (int i = 0; i < frames; i++) {
        samples[i] = (int16_t)lround(0.5 * INT16_MAX * cos(2 * PI * hz * i / rate));
    }
    return (Clip){samples, frames, 1, rate};
}

static Mixer *mixer_of(Arena *arena) {
    Mixer *mixer = mixer_new(arena);
    mixer_set_bus(mixer, 0, 1);
    capture_mixer(&(Capture){.arena = arena}, mixer, 0.1);
    return mixer;
}

static int cycles_in(Capture capture) {
    int cycles = 0;
    for (int i = STEREO; i < capture.samples.count; i += STEREO) {
        cycles += capture.samples.items[i - STEREO] < 0 && capture.samples.items[i] >= 0;
    }
    return cycles;
}

TEST(a_clip_of_any_rate_keeps_its_pitch_and_loudness) {
    static const int RATES[] = {8000, 22050, 44100, 48000, 96000};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const Clip tone = tone_of(arena, RATES[i], 440, 1);
        Mixer *mixer = mixer_of(arena);
        Capture capture = {.arena = arena};
        mixer_play(mixer, (OneShot){&tone, .gain = 1, .pitch = 1});
        capture_mixer(&capture, mixer, 1.2);
        assert_near(cycles_in(capture), 440, 1);
        assert_near(capture_peak(capture), 0.5, 0.005);
        assert_clean(capture, NULL);
    }
}

TEST(a_shot_waits_out_its_delay_and_takes_its_pitch_and_side) {
    const Clip tone = tone_of(arena, 12000, 300, 1);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_play(mixer, (OneShot){&tone, .gain = 1, .pan = -1, .pitch = 2, .delay_seconds = 0.2});
    capture_mixer(&capture, mixer, 0.2);
    assert_true(capture_peak(capture) == 0);
    capture_mixer(&capture, mixer, 0.25);
    assert_near(cycles_in(capture), 150, 3);
    assert_true(capture_rms(capture, RIGHT) == 0);
}

TEST(a_flood_of_loud_shots_neither_clips_nor_clicks) {
    const Clip tone = tone_of(arena, 16000, 200, 0.5);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    Rng rng = {1};
    for (int i = 0; i < 600; i++) {
        mixer_play(mixer, (OneShot){&tone, 0, real_random(&rng, 0.2, 1), real_random(&rng, -1, 1),
                                    .pitch = real_random(&rng, 0.5, 2)});
        if (i % 150 == 149) {
            mixer_hush(mixer, 0);
        }
        capture_mixer(&capture, mixer, real_random(&rng, 0, 0.006));
    }
    assert_true(capture_peak(capture) > 0.88);
    assert_clean(capture, NULL);

    // And the limiter lets go.
    capture_mixer(&capture, mixer, 2);
    mixer_play(mixer, (OneShot){&tone, .gain = 1, .pitch = 1});
    capture_mixer(&capture, mixer, 0.2);
    assert_near(capture_peak(capture_tail(capture, 0.2)), 0.5, 0.005);
}

TEST(the_faintest_shot_makes_way) {
    const Clip tone = tone_of(arena, 16000, 200, 1);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_play(mixer, (OneShot){&tone, .gain = 0.01, .pan = -1, .pitch = 1});
    for (int i = 1; i <= MIXER_SHOTS; i++) {
        capture_mixer(&capture, mixer, 0.01);
        assert_true(capture_rms(capture_tail(capture, 0.01), LEFT) > 0);
        mixer_play(mixer, (OneShot){&tone, .gain = 0.03, .pan = 1, .pitch = 1});
    }
    capture_mixer(&capture, mixer, 0.1);
    assert_true(capture_rms(capture_tail(capture, 0.05), LEFT) == 0);
    assert_clean(capture, NULL);
}

TEST(every_change_of_gain_or_pitch_is_a_ramp) {
    const Clip tone = tone_of(arena, 12000, 100, 1);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_set_loop(mixer, 0, (ClipLoop){&tone, .restarts = true});
    for (int i = 0; i < 60; i++) {
        mixer_fade_loop(mixer, 0, i % 2, 0);
        mixer_set_bus(mixer, 0, i % 3 > 0);
        mixer_bend_loop(mixer, 0, 1 + i % 5);
        capture_mixer(&capture, mixer, 0.001 * i);
    }
    assert_clean(capture, NULL);
}

// The same tone at two rates, half a cycle apart, cancels only while they are exactly in step.
TEST(loops_stay_in_step_while_one_is_silent) {
    const Clip tones[] = {tone_of(arena, 16000, 500, 0.2), tone_of(arena, 22050, 500, 0.02)};
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_set_loop(mixer, 0, (ClipLoop){&tones[0], .start = 0.005});
    mixer_set_loop(mixer, 1, (ClipLoop){&tones[1], .start = 0});
    mixer_fade_loop(mixer, 0, 1, 0);
    capture_mixer(&capture, mixer, 10);
    mixer_fade_loop(mixer, 1, 1, 0);
    capture_mixer(&capture, mixer, 0.2);
    assert_near(capture_peak(capture_tail(capture, 0.1)), 0, 0.001);
}

TEST(a_loop_rests_between_turns) {
    const Clip tone = tone_of(arena, 12000, 100, 0.1);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_set_loop(mixer, 0, (ClipLoop){&tone, .rest_seconds = 0.3});
    mixer_fade_loop(mixer, 0, 1, 0);
    capture_mixer(&capture, mixer, 0.79);
    assert_true(capture_peak(capture_tail(capture, 0.27)) == 0);
    assert_near(cycles_in(capture), 20, 2);
    assert_clean(capture, NULL);
}

TEST(the_size_of_the_device_buffer_changes_nothing) {
    const Clip tone = tone_of(arena, 16000, 200, 0.5);
    static const int SIZES[] = {4800, 3};
    Capture captures[] = {{.arena = arena}, {.arena = arena}};
    for (int i = 0; i < 2; i++) {
        Mixer *mixer = mixer_of(arena);
        mixer_play(mixer, (OneShot){&tone, .gain = 3, .pitch = 1});
        for (int frames = 0; frames < SIZES[0]; frames += SIZES[i]) {
            mixer_render(mixer, capture_extend(&captures[i], SIZES[i]), SIZES[i]);
        }
    }
    assert_memory_equal(captures[0].samples.items, captures[1].samples.items,
                        (size_t)captures[0].samples.count * sizeof(int16_t));
}

static double peak_when_muffled(Arena *arena, double hz, bool is_outside) {
    const Clip tone = tone_of(arena, 24000, hz, 1);
    Mixer *mixer = mixer_of(arena);
    Capture capture = {.arena = arena};
    mixer_play(mixer, (OneShot){&tone, .gain = 1, .pitch = 1, .is_outside = is_outside});
    capture_mixer(&capture, mixer, 0.1);
    mixer_muffle(mixer, 1, 0);
    capture_mixer(&capture, mixer, 0.3);
    const double peak = capture_peak(capture_tail(capture, 0.1));
    mixer_muffle(mixer, 0, 0);
    capture_mixer(&capture, mixer, 0.3);
    assert_near(capture_peak(capture_tail(capture, 0.1)), 0.5, 0.01);
    assert_clean(capture, NULL);
    return peak;
}

TEST(a_muffle_takes_the_top_off_what_is_outside_and_leaves_the_rest) {
    assert_true(peak_when_muffled(arena, 150, true) > 0.35);
    assert_true(peak_when_muffled(arena, 3000, true) < 0.05);
    assert_near(peak_when_muffled(arena, 3000, false), 0.5, 0.01);
}

SUITE(CASE(a_muffle_takes_the_top_off_what_is_outside_and_leaves_the_rest),
      CASE(a_clip_of_any_rate_keeps_its_pitch_and_loudness),
      CASE(a_shot_waits_out_its_delay_and_takes_its_pitch_and_side),
      CASE(a_flood_of_loud_shots_neither_clips_nor_clicks), CASE(the_faintest_shot_makes_way),
      CASE(every_change_of_gain_or_pitch_is_a_ramp), CASE(loops_stay_in_step_while_one_is_silent),
      CASE(a_loop_rests_between_turns), CASE(the_size_of_the_device_buffer_changes_nothing))
