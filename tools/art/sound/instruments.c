#include "tools/art/sound/instruments.h"

#include "engine/text/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define HIGHEST_HZ 6500.0

// A plucked string, as the sum of its partials.
typedef struct Pluck {
    double place;    // along the string: a partial that has a node there is silent
    double softness; // how steeply the partials fall off
    double decay;    // of the lowest partial of middle C
    double attack;
} Pluck;

static void pluck(Take *take, Note note, Pluck string) {
    for (int partial = 1; partial <= 12 && partial * note.hz < HIGHEST_HZ; partial++) {
        // A stiff string's partials are a little sharp.
        const double hz = partial * note.hz * (1 + 0.00004 * partial * partial);
        const double gain = sin(PI * partial * string.place) / pow(partial, string.softness);
        const double decay = string.decay * pow(262 / note.hz, 0.4) / (0.7 + 0.3 * partial);
        take_strike(take, (Stroke){TIMBRE_RING, note.at, note.gain * gain, hz, string.attack,
                                   .decay = decay});
    }
}

// A course of two strings, not quite in tune, and the finger on them.
void play_lute(Take *take, Note note) {
    const Pluck string = {0.17, 1.25, 0.75, 0.002};
    pluck(take, note, string);
    pluck(take, (Note){note.at + 0.006, note.seconds, note.hz * 1.002, note.gain * 0.45}, string);
    take_strike(take, (Stroke){TIMBRE_HISS, note.at, note.gain * 0.08, 900, 0.001, 0.012, .q = 1});
}

void play_harp(Take *take, Note note) {
    pluck(take, note, (Pluck){0.3, 1.9, 0.8, 0.004});
}

void play_pizzicato(Take *take, Note note) {
    pluck(take, note, (Pluck){0.22, 1.1, 0.11, 0.004});
}

void play_bell(Take *take, Note note) {
    static const struct {
        double ratio, gain, decay;
    } MODES[] = {
        {1, 1, 0.4}, {1.003, 0.3, 0.5}, {2, 0.25, 0.22}, {3.01, 0.12, 0.1}, {4.2, 0.1, 0.04}};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        take_strike(take, (Stroke){TIMBRE_RING, note.at, note.gain * MODES[i].gain,
                                   note.hz * MODES[i].ratio, 0.002, .decay = MODES[i].decay});
    }
}

// A skin is stretched by the blow, so it starts sharp.
void play_drum(Take *take, Note note) {
    static const double MODES[] = {1, 1.59, 2.14, 2.65, 3.5};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        take_strike(take,
                    (Stroke){TIMBRE_RING, note.at, note.gain / (1 + i), note.hz * MODES[i] * 1.26,
                             0.003, 0.1 / (1 + 0.5 * i), .glide = -0.6});
    }
    take_strike(take,
                (Stroke){TIMBRE_HISS, note.at, note.gain * 0.2, note.hz * 7, 0.002, 0.014, .q = 1});
}

void play_shaker(Take *take, Note note) {
    take_strike(take, (Stroke){TIMBRE_HISS, note.at, note.gain, note.hz, 0.012, 0.022, .q = 2});
}

// A held note.
typedef struct Tone {
    int partials;
    double softness;
    double attack, release;
    double vibrato; // as a share of the pitch
    double breath;
} Tone;

static void hold(Take *take, Note note, Tone tone) {
    enum { MOST_PARTIALS = 16 };
    assert(tone.partials <= MOST_PARTIALS);
    double gains[MOST_PARTIALS] = {0};
    for (int i = 0; i < tone.partials; i++) {
        gains[i] = (i + 1) * note.hz < HIGHEST_HZ ? pow(i + 1, -tone.softness) : 0;
    }
    const double vibrato_hz = take_random(take, 4.4, 5.4);
    const int start = frames_of(note.at);
    Filter breath = {0};
    double angle = 0;
    for (int i = 0; i < frames_of(note.seconds + tone.release); i++) {
        const double time = seconds_of(i);
        const double waver = sin(2 * PI * vibrato_hz * time) * real_ease(0.15, 0.7, time);
        angle += 2 * PI * note.hz * (1 + tone.vibrato * waver) / TAKE_RATE;
        double sample = tone.breath * filter_noise(&breath, take_random(take, -1, 1), 1800, 1.5);
        // The sine of each multiple of the angle follows from the two before it.
        const double twice_cosine = 2 * cos(angle);
        Vec sines = {0, sin(angle)};
        for (int partial = 0; partial < tone.partials; partial++) {
            sample += gains[partial] * sines.y;
            sines = (Vec){sines.y, twice_cosine * sines.y - sines.x};
        }
        const double swell = real_ease(0, tone.attack, time) * (1 + 0.06 * waver) *
                             real_ease(note.seconds + tone.release, note.seconds, time);
        take_add(take, start + i, sample * swell * note.gain);
    }
}

void play_whistle(Take *take, Note note) {
    note.seconds -= 0.06;
    hold(take, note, (Tone){4, 2.6, 0.09, 0.12, 0.006, 0.03});
}

void play_viol(Take *take, Note note) {
    note.seconds -= 0.07;
    hold(take, note, (Tone){14, 1.25, 0.035, 0.09, 0.006, 0.03});
}

// Three players, who never quite agree. The middle one leads, so the three cannot cancel out.
void play_strings(Take *take, Note note) {
    for (int player = -1; player <= 1; player++) {
        hold(take,
             (Note){note.at, note.seconds, note.hz * (1 + player * take_random(take, 0.002, 0.004)),
                    note.gain * (player == 0 ? 0.6 : 0.22)},
             (Tone){7, 1.8, 0.9, 1.1, 0.002, 0});
    }
}

static Note read_note(Text word, double beat_seconds) {
    static const char LETTERS[] = "C.D.EF.G.A.B";
    const int colon = text_find(word, ':');
    const long beats = colon < 0 ? 1 : strtol(word.chars + colon + 1, NULL, 10);
    Note note = {.seconds = (double)beats * beat_seconds};
    const char *letter = strchr(LETTERS, word.chars[0]);
    if (letter) {
        const int sharps = (word.chars[1] == '#') - (word.chars[1] == 'b');
        const int octave = word.chars[sharps == 0 ? 1 : 2] - '0';
        const int semitones_above_c4 = (int)(letter - LETTERS) + sharps + 12 * (octave - 4);
        note.hz = 440 * exp2((semitones_above_c4 - 9) / 12.0);
        note.gain = text_find(word, '!') < 0 ? 1 : 1.6;
    }
    return note;
}

// Returns the time at which it ends.
static double play_through(Take *take, const Part *part, double time, double beat_seconds) {
    Text rest = text_of(part->notes);
    for (Text word; (word = text_take_word(&rest)).length > 0;) {
        Note note = text_is(word, "|") ? (Note){0} : read_note(word, beat_seconds);
        if (note.gain > 0) {
            // No player is exact.
            note.at = time + take_random(take, 0, 0.008);
            note.gain *= part->gain * take_random(take, 0.85, 1);
            part->instrument(take, note);
        }
        time += note.seconds;
    }
    return time;
}

void play_parts(Take *take, const Part *parts, int count, double beat_seconds) {
    for (int i = 0; i < count; i++) {
        take->pan = parts[i].pan;
        double time = 0;
        do {
            time = play_through(take, &parts[i], time, beat_seconds);
        } while (take->seamless && frames_of(time) < take->frames);
        assert((!take->seamless || frames_of(time) == take->frames) && "a part has a beat astray");
    }
    take->pan = 0;
}
