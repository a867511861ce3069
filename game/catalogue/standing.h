// How the player stands with a level or a pack: times, stars, and where to go on. A level that has
// not been read counts as not won.
#pragma once

#include "game/catalogue/entry.h"

// It leaves out any challenge that the level no longer offers.
Record standing_record(const Catalogue *catalogue, const LevelEntry *entry);
Times standing_times(const Catalogue *catalogue, const LevelEntry *entry);

// It counts stars from release 1.0, which the times above do not.
Rating standing_rating(const Catalogue *catalogue, const LevelEntry *entry);

// The times that earn a rating which the player has. They are from release 1.0 unless those since
// earn it too.
typedef struct EarningTimes {
    Times times;
    bool is_from_1_0;
} EarningTimes;

EarningTimes standing_times_earning(const Catalogue *catalogue, const LevelEntry *entry,
                                    Rating rating);

// In the campaign the first two levels that are not yet won are open, so that no one level can stop
// a player. Nobody has proved another pack's levels, so all of those are.
bool standing_is_open(const Catalogue *catalogue, const PackEntry *pack, int index);

// Where the player has got to: after the furthest win, or else at the first that was passed over.
// NULL once all are won.
LevelEntry *standing_next(const Catalogue *catalogue, const PackEntry *pack);

// Whether its last level is won.
bool standing_is_finished(const Catalogue *catalogue, const PackEntry *pack);

typedef struct Tally {
    int levels, won, unseen;
    int stars, most_stars;
} Tally;

Tally standing_tally(const Catalogue *catalogue, const PackEntry *pack);

// Of the act that has this level.
Tally standing_tally_act(const Catalogue *catalogue, const LevelEntry *entry);
