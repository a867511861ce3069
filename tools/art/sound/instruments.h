// Instruments, and tunes for them to play.
#pragma once

#include "tools/art/sound/take.h"

typedef struct Note {
    double at, seconds, hz, gain;
} Note;

typedef void Instrument(Take *take, Note note);

// These ring on for their own time,
Instrument play_lute, play_harp, play_pizzicato, play_bell, play_drum, play_shaker;
// and these are held for the note's.
Instrument play_whistle, play_viol, play_strings;

// `notes` has a word for each note, as in "D4 F#4:2 -:4 Bb3!". A dash is a rest. A length in beats
// may follow a colon, and `!` is an accent. Bar lines are for the reader.
typedef struct Part {
    Instrument *instrument;
    double gain, pan;
    const char *notes;
} Part;

// Plays the parts together. On a seamless take each repeats to fill it.
void play_parts(Take *take, const Part *parts, int count, double beat_seconds);
