// A sighting put into words. The game's panel and `nightjar why` both show these.
#pragma once

#include "game/why/remedy.h"
#include "game/why/sequel.h"

typedef struct Fact {
    const char *label;
    const char *words;
    bool is_stimulus;
} Fact;

typedef struct Explanation {
    LeadUp lead_up;
    Sequel sequel;
    RemedyList remedies;
    bool gave_up; // before trying them all
    const char *title;
    const char *reason; // what settled it
    ARRAY(Fact) facts;
    const char *advice_heading;
    ARRAY(const char *) advice; // a sentence for each remedy
} Explanation;

// `sighting` is one of the timeline's MARKER_SEEN. The result lives in `arena`. `sim` is left at
// the sighting's tick.
Explanation explanation_make(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting);

// The same in two parts: the facts, which are quick, and then the remedies and their advice. In the
// second, `sim` is working memory.
Explanation explanation_begin(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting);
void explanation_advise(Arena *arena, Timeline *timeline, Sim *sim, Budget *budget,
                        Explanation *explanation);
