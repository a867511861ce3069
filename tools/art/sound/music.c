// The music, and the cues that are played on its instruments. All of it is in D, mostly Dorian.
#include "tools/art/sound/instruments.h"
#include "tools/art/sound/synths.h"

// The three layers of play share eight bars of 4/4, counted in quavers: two each of D minor, B
// flat, G minor and A.
#define LAYER_BEAT 0.2

#define PLAY(take, beat_seconds, ...)                                                              \
    play_parts((take), (const Part[]){__VA_ARGS__}, COUNT_OF(((const Part[]){__VA_ARGS__})),       \
               (beat_seconds))

// A slow air: sixteen bars of 3/4. The whistle joins for the second half.
void synth_theme(Take *take) {
    static const Part PARTS[] = {
        {play_lute, 1, -0.15,
         "A4:2 D5:3 E5 | F5:3 E5 D5:2 | E5:2 C5:2 G4:2 | A4:6 | "
         "A4:2 D5:3 E5 | F5:3 G5 A5:2 | G5:3 D5 B4:2 | E5:4 C5 E5 | "
         "A5:3 G5 F5:2 | G5:3 F5 E5:2 | F5:2 E5 D5 A4:2 | B4:4 D5:2 | "
         "F5:3 E5 D5:2 | E5:3 D5 C5:2 | D5:6 | -:6"},
        {play_whistle, 0.17, 0.3,
         "-:48 | C5:6 | E5:3 D5 C5:2 | A4:4 F4:2 | G4:4 B4:2 | D5:3 C5 Bb4:2 | G4:4 E4:2 | "
         "F4:3 E4 D4:6 -:2"},
        {play_harp, 0.3, 0.35,
         "- A3 D4 F4 D4 A3 | - A3 D4 F4 A4 F4 | - G3 C4 E4 C4 G3 | - E3 A3 C4 E4 C4 | "
         "- A3 D4 F4 D4 A3 | - A3 C4 F4 C4 A3 | - G3 B3 D4 G4 D4 | - E3 A3 C4 E4 A4 | "
         "- A3 C4 F4 A4 F4 | - G3 C4 E4 G4 E4 | - A3 D4 F4 D4 A3 | - G3 B3 D4 B3 G3 | "
         "- F3 Bb3 D4 F4 D4 | - G3 C4 E4 C4 G3 | - A3 D4 F4 A4 D5 | E5 A5:5"},
        {play_harp, 0.55, -0.3,
         "D3:6 D3:6 C3:6 A2:6 | D3:6 F2:6 G2:6 A2:6 | F2:6 C3:6 D3:6 G2:6 | Bb2:6 C3:6 D3:12"},
        {play_strings, 0.09, -0.5,
         "F3:12 E3:12 | F3:12 D3:6 E3:6 | F3:6 E3:6 F3:6 D3:12 E3:6 F3:12"},
        {play_strings, 0.07, 0.5, "A3:12 G3:6 A3:18 B3:6 C4:18 D4:6 B3:6 Bb3:6 G3:6 A3:12"},
    };
    play_parts(take, PARTS, COUNT_OF(PARTS), 1.0 / 3);
}

// Twice through the chords, with scraps of the theme.
void synth_calm(Take *take) {
    static const Part PARTS[] = {
        {play_strings, 0.2, 0, "D3:32 D3:16 E3:16"},
        {play_strings, 0.15, 0, "A3:16 Bb3:32 A3:16"},
        {play_harp, 0.5, 0, "D2:16 Bb2:16 G2:16 A2:16"},
        {play_harp, 0.6, 0,
         "-:4 A4:4 D5:6 E5:2 | F5:16 | -:6 D5:2 Bb4:4 G4:4 | A4:16 | "
         "-:8 F4:4 A4:4 | D5:12 F4:4 | G4:16 | -:4 E4:4 A4:8"},
    };
    play_parts(take, PARTS, COUNT_OF(PARTS), LAYER_BEAT);
}

// On tiptoe, over a heartbeat.
void synth_search(Take *take) {
    static const Part PARTS[] = {
        {play_pizzicato, 1, 0,
         "D3!:2 -:1 A3 F3:2 A3:2 | D3!:2 E3:2 F3:2 A3:2 | Bb2!:3 F3 D3:2 F3:2 | "
         "Bb2!:2 D3:2 F3:2 A3:2 | G2!:3 D3 Bb2:2 D3:2 | G2!:2 Bb2:2 D3:2 G3:2 | "
         "A2!:3 E3 A3:2 E3:2 | A2!:2 Bb3:2 A3:2 C#3:2"},
        {play_pizzicato, 0.4, 0,
         "-:10 A4 Bb4 A4:4 | -:10 F4 G4 F4:4 | -:10 D5 Eb5 D5:4 | -:10 E5 F5 E5:4"},
        {play_drum, 0.4, 0, "D2! D2:3"},
        {play_strings, 0.07, 0, "A4:32 Bb4:16 A4:16"},
    };
    play_parts(take, PARTS, COUNT_OF(PARTS), LAYER_BEAT);
}

// The theme's opening, hurried along by drums in threes and twos.
void synth_chase(Take *take) {
    static const Part PARTS[] = {
        {play_drum, 0.75, 0, "D2!:3 D2:3 D2:2 | D2!:3 D2:3 D2 D2"},
        {play_drum, 0.4, 0, "-:2 A2:2 - A2 D3! A2 | -:2 A2:2 D3! A2 D3! D3"},
        {play_shaker, 0.07, 0, "C8! C8 C8 C8! C8 C8 C8! C8"},
        {play_viol, 0.2, 0,
         "D3! D3 D3 A3! D3 D3 F3! D3 | D3! D3 D3 A3! D3 D3 F3! E3 | "
         "Bb2! Bb2 Bb2 F3! Bb2 Bb2 D3! Bb2 | Bb2! Bb2 Bb2 F3! Bb2 Bb2 D3! A2 | "
         "G2! G2 G2 D3! G2 G2 Bb2! G2 | G2! G2 G2 D3! G2 G2 Bb2! G2 | "
         "A2! A2 A2 E3! A2 A2 A3! A2 | A2! A2 A2 E3! A2 A2 C#3! E3"},
        {play_viol, 0.27, 0,
         "A4:3 D5:3 E5:2 | F5:3 E5:3 D5:2 | F5:6 D5 F5 | Bb5:3 A5:3 F5:2 | "
         "G5:3 D5:3 Bb4:2 | G4:3 Bb4:3 D5:2 | E5:6 D5:2 | C#5:3 E5:3 -:2"},
    };
    play_parts(take, PARTS, COUNT_OF(PARTS), LAYER_BEAT);
}

void synth_key(Take *take) {
    synth_foley(take);
    PLAY(take, 0.09, {play_bell, 0.3, 0, "- A5 E6"});
}

void synth_loot(Take *take) {
    synth_foley(take);
    PLAY(take, 0.075, {play_bell, 0.4, 0, "- D5 A5 D6 E6 A6"}, {play_harp, 0.4, 0, "- D4 A4"});
}

void synth_caught(Take *take) {
    PLAY(take, 0.16, {play_drum, 1, 0, "D2!:4 A1"}, {play_viol, 0.3, 0, "Bb3!:2 A3:2 D3:5"},
         {play_viol, 0.22, 0, "E4!:2 Eb4:2 F3:5"}, {play_lute, 0.7, 0, "D2!:4 D2"});
}

// A question left open: a drum, and a rise of a semitone over it.
void synth_sting(Take *take) {
    PLAY(take, 0.13, {play_drum, 0.8, 0, "D2!"}, {play_lute, 0.8, 0, "D3! A3"},
         {play_viol, 0.3, 0, "- A4:2 Bb4!:3"}, {play_viol, 0.18, 0, "- D4:5"});
}

// The only major chord of D in the game.
void synth_won(Take *take) {
    PLAY(take, 0.11, {play_harp, 0.5, 0, "D3 A3 D4 E4 F#4 A4 D5"},
         {play_lute, 0.6, 0, "-:2 A4:2 D5:2 E5:2 F#5!"}, {play_bell, 0.14, 0, "-:8 D6 A6"},
         {play_strings, 0.2, 0, "D3:10"}, {play_strings, 0.15, 0, "F#4:10"});
}

// It lasts a second, so whole numbers of hertz join up. Neighbours beat, which makes it shiver.
void synth_meter(Take *take) {
    static const struct {
        double hz, gain;
    } PARTIALS[] = {{294, 1}, {301, 0.35}, {441, 0.3}, {588, 0.3}, {595, 0.12}, {882, 0.08}};
    for (int i = 0; i < take->frames; i++) {
        for (int k = 0; k < COUNT_OF(PARTIALS); k++) {
            take_add(take, i, PARTIALS[k].gain * sin(2 * PI * PARTIALS[k].hz * seconds_of(i)));
        }
    }
}

// A harp, backward.
void synth_rewind(Take *take) {
    PLAY(take, 0.2, {play_harp, 1, 0, "D4 A4 E5 F4 D5 A3 C5 G4"});
    for (int side = 0; side < 2; side++) {
        float *samples = take->sides[side];
        for (int early = 0, late = take->frames - 1; early < late; early++, late--) {
            const float sample = samples[early];
            samples[early] = samples[late];
            samples[late] = sample;
        }
    }
}

void synth_move(Take *take) {
    PLAY(take, 0.07, {play_pizzicato, 1, 0, "A4"});
}

void synth_choose(Take *take) {
    PLAY(take, 0.07, {play_pizzicato, 1, 0, "A4 D5!"}, {play_bell, 0.15, 0, "- D6"});
}

void synth_back(Take *take) {
    PLAY(take, 0.07, {play_pizzicato, 1, 0, "A4 D4"});
}

void synth_refuse(Take *take) {
    PLAY(take, 0.09, {play_pizzicato, 1, 0, "Eb3 D3"});
}
