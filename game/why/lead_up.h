// Why the player was seen. It runs the lead-up again and collects the guard's perception, so it
// holds no rule of its own.
#pragma once

#include "game/replay/timeline.h"

typedef struct LeadUp {
    int guard;
    Glimpse first, last; // as the meter began to fill, and as it became full
    Glimpse typical;     // the latest of the kind that took the most ticks
    Fixed first_meter;   // what it held before that, from a chase that had just ended
    Ticks ticks_in_view;
    Glimpse bump;              // the first touch that came from out of sight, if `bump.by_touch`
    bool was_bump_the_players; // who was moving, and not the guard's
    Stimulus stimulus;         // STIMULUS_NONE if the guard was simply on its round
} LeadUp;

// Whether the same fact decided both.
static inline bool glimpses_agree(const Glimpse *a, const Glimpse *b) {
    return a->by_touch == b->by_touch &&
           (a->by_touch || a->visibility.reason == b->visibility.reason);
}

// `sighting` is one of the timeline's MARKER_SEEN. `sim` is left at its tick.
LeadUp lead_up_replay(Timeline *timeline, Sim *sim, Marker sighting);

typedef struct StimulusWords {
    const char *name;   // for JSON
    const char *phrase; // for a player, before the place
} StimulusWords;

StimulusWords stimulus_words(const Stimulus *stimulus);
