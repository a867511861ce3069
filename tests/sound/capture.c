#include "tests/sound/capture.h"

#include <stdlib.h>

int16_t *capture_extend(Capture *capture, int frames) {
    const int start = capture->samples.count;
    ARRAY_RESERVE(capture->arena, &capture->samples, start + frames * STEREO);
    capture->samples.count += frames * STEREO;
    return capture->samples.items + start;
}

static int frames_in(double seconds) {
    return (int)lround(seconds * MIXER_RATE);
}

void capture_mixer(Capture *capture, Mixer *mixer, double seconds) {
    mixer_render(mixer, capture_extend(capture, frames_in(seconds)), frames_in(seconds));
}

void capture_sound(Capture *capture, Sound *sound, double seconds) {
    sound_render(sound, capture_extend(capture, frames_in(seconds)), frames_in(seconds));
}

Capture capture_tail(Capture capture, double seconds) {
    const int count = frames_in(seconds) * STEREO;
    assert_true(count <= capture.samples.count);
    return (Capture){.samples = {capture.samples.items + capture.samples.count - count, count, 0}};
}

double capture_peak(Capture capture) {
    int peak = 0;
    for (int i = 0; i < capture.samples.count; i++) {
        peak = int_max(peak, abs(capture.samples.items[i]));
    }
    return (double)peak / INT16_MAX;
}

double capture_rms(Capture capture, int side) {
    double energy = 0;
    for (int i = side; i < capture.samples.count; i += STEREO) {
        energy += (double)capture.samples.items[i] * capture.samples.items[i];
    }
    return sqrt(energy * STEREO / capture.samples.count) / INT16_MAX;
}

// The filter is the 40th difference, which is exact in 64 bits and 120 dB down at 12 kHz. It turns
// a jump of 1 into binomial coefficients, of which the largest is 39 choose 19.
double capture_click(Capture capture) {
    enum { ORDER = 40 };
    const double unit_jump = 68923264410.0;
    int64_t worst = 0;
    for (int side = 0; side < STEREO; side++) {
        int64_t before[ORDER] = {0};
        for (int i = side; i < capture.samples.count; i += STEREO) {
            int64_t value = capture.samples.items[i];
            for (int order = 0; order < ORDER; order++) {
                const int64_t difference = value - before[order];
                before[order] = value;
                value = difference;
            }
            worst = llabs(value) > worst ? llabs(value) : worst;
        }
    }
    return (double)worst / unit_jump / INT16_MAX;
}

double decibels_of(double size) {
    return 20 * log10(size);
}

void assert_clean(Capture capture, const char *name) {
    const double peak = capture_peak(capture);
    const double click = capture_click(capture);
    if (name) {
        print_message("%s: %.1f s, peak %.1f dB, worst click %.1f dB\n", name,
                      (double)capture.samples.count / STEREO / MIXER_RATE, decibels_of(peak),
                      decibels_of(click));
    }
    assert_true(peak > 0.01);
    assert_near(peak, 0, LIMITER_CEILING + 1e-4);
    assert_near(click, 0, CLICK);
}

Sound *offline_sound_of(Arena *arena) {
    Report report = {0};
    Sound *sound = sound_open_offline(arena, ASSETS, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return sound;
}
