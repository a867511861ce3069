// The player's best times, the challenges earned and the records of generated levels, and their
// text. docs/formats.md has the grammar.
#pragma once

#include "game/level/challenge_set.h"
#include "game/profile/heist_records.h"

enum { PROGRESS_FORMAT_VERSION = 1 };

// The quickest win of a level, and the quickest in which nobody saw the player.
typedef struct Times {
    Ticks won, unseen;
} Times;

enum { NO_TIME = TICKS_LIMIT + 1 };

#define NO_TIMES ((Times){NO_TIME, NO_TIME})

static inline bool times_improve_on(Times times, Times best) {
    return times.won < best.won || times.unseen < best.unseen;
}

// The one that is shown as the best: an unseen win beats any other.
static inline Ticks times_best(Times times) {
    return times.unseen != NO_TIME ? times.unseen : times.won;
}

// Each includes those before it.
typedef enum Rating {
    RATING_NONE,
    RATING_AWAY,
    RATING_GHOST,
    RATING_NIGHTJAR,
    RATING_COUNT
} Rating;

extern const char *const RATING_NAMES[RATING_COUNT];

// A level with no par asks only that the player be unseen.
Rating times_rate(Times times, Ticks par);

typedef struct Record {
    Text name;
    Times times;
    ChallengeSet challenges; // earned
} Record;

static inline bool record_improves_on(Record record, Record best) {
    return times_improve_on(record.times, best.times) ||
           (record.challenges & ~best.challenges) != 0;
}

// Start from `(Progress){.arena = ...}`.
typedef struct Progress {
    Arena *arena;
    ARRAY(Record) records; // by name. Each has a win
    HeistRecords heists;
} Progress;

// What a level outside the campaign is filed under: a hash of what bears on play, so that times
// follow it from folder to folder, and through any edit that leaves play alone.
Text progress_name_by_play(Arena *arena, const Level *level);

// What release 1.0 filed it under: a hash of its words.
Text progress_name_by_words(Arena *arena, const Level *level);

// That of a level which has not been won has no times and no challenges.
Record progress_record(const Progress *progress, Text name);

static inline Times progress_times(const Progress *progress, Text name) {
    return progress_record(progress, name).times;
}

// Keeps the better of each time, and the challenges of both. The name is one word.
void progress_add(Progress *progress, Record record);

// Adds what the text states. A statement with an error is passed over. Returns false if the text as
// a whole is not progress that this game reads.
bool progress_read(Progress *progress, const Source *source, Report *report);

void progress_write(const Progress *progress, Buffer *out);

// The bytes of a file that progress_read accepts, with a statement rewritten or added for each
// level whose times `gains` improves on, one added for its new challenges, and the same for the
// records of generated levels. Every other byte is kept.
Text progress_patch(Arena *arena, const Source *source, Text bytes, const Progress *gains);
