// Why the player was seen. It runs the lead-up again and collects the guard's perception, so it
// holds no rule of its own.
#pragma once

#include "game/replay/timeline.h"
#include "game/why/hideout.h"

typedef enum Sense {
    SENSE_SIGHT,
    SENSE_TOUCH,
    SENSE_SMELL,
    SENSE_RUMMAGE, // by opening a hiding place
    SENSE_COUNT,
} Sense;

static inline Sense glimpse_sense(const Glimpse *glimpse) {
    return glimpse->by_smell     ? SENSE_SMELL
           : glimpse->was_hidden ? SENSE_RUMMAGE
           : glimpse->by_touch   ? SENSE_TOUCH
                                 : SENSE_SIGHT;
}

typedef struct LeadUp {
    int guard;
    Glimpse first, last; // as the meter began to fill, and as it became full
    Glimpse typical;     // the latest of the kind that took the most ticks
    Fixed first_meter;   // what it held before that, from a chase that had just ended
    Ticks ticks_in_view;
    Glimpse bump;              // the first touch that came from out of sight, if `bump.by_touch`
    bool was_bump_the_players; // who was moving, and not the guard's
    Stimulus stimulus;         // STIMULUS_NONE if the guard was simply on its round
    Stimulus woken_by;         // STIMULUS_NONE unless it had lately been asleep
    int sent_by;               // the trigger whose round it kept, or NO_TRIGGER
    int ring_trigger;          // that last rang a bell, or NO_TRIGGER
    int light_trigger;         // that lit the lamp which shone on the player, or NO_TRIGGER
    Ticks last_straw_tick;     // of the latest whistle that was one too many, or 0
    Ticks smoke_tick;          // until which smoke hid the player, if `first` came straight after
    bool has_smoke_cleared;    // then, rather than one of them having moved
    Hideout hideout;
} LeadUp;

// Whether the same fact decided both.
static inline bool glimpses_agree(const Glimpse *a, const Glimpse *b) {
    const Sense sense = glimpse_sense(a);
    return sense == glimpse_sense(b) &&
           (sense != SENSE_SIGHT || a->visibility.reason == b->visibility.reason);
}

// `sighting` is one of the timeline's MARKER_SEEN. `sim` is left at its tick.
LeadUp lead_up_replay(Timeline *timeline, Sim *sim, Marker sighting);
