// A level's challenges as a list, each with a mark and a word for how it stands.
#pragma once

#include "game/sim/challenge.h"
#include "game/widgets/overlay.h"

// A zeroed ChallengeList is empty.
typedef struct ChallengeList {
    ChallengeSet offered;
    ChallengeSet held;        // by the player, from any run
    ChallengeSet met, missed; // by the run that is shown
    bool is_practice;         // so what it meets is not earned
} ChallengeList;

// For a run, ended or not.
ChallengeList challenge_list_of(const Stage *stage, const State *state, int rewinds,
                                ChallengeSet held);

double challenge_list_height(const Overlay *overlay, ChallengeList list);

// The same, but with less room than that it is one row, which gives a count.
double challenge_list_height_within(const Overlay *overlay, ChallengeList list, double room);

// It takes its height from the top of `room`, which should be 360 units wide or more.
void challenge_list_draw(const Overlay *overlay, ChallengeList list, Pane *room, double opacity);

// Only the marks and titles, side by side, as many as fit.
void challenge_list_draw_titles(const Overlay *overlay, ChallengeList list, Pane row);

// A diamond, solid if it is earned. The radius is in units.
void challenge_list_draw_mark(const Overlay *overlay, Vec centre, double radius, bool is_earned,
                              double opacity);
