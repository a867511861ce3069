// Decides, from how long frames take, by how many steps the world's resolution is lowered.
//
// It judges periods of about a second by their median frame, so no one slow frame counts. It steps
// down after two slow periods, and up once the higher step would have had room for several. Each
// change that has to be taken back makes it wait twice as long before the next.
#pragma once

#include <stdbool.h>

typedef struct FrameCost {
    double seconds;  // of work, with no waiting
    double budget;   // the seconds that it had
    bool is_loading; // some of the work was for what is coming into view
} FrameCost;

enum { MOST_RESOLUTION_STEPS = 4, MOST_PERIOD_FRAMES = 60 };

// A zeroed one is at full resolution.
typedef struct Resolution {
    int steps; // down from that
    // How many times as long a frame took at each step as at the next one down.
    double gains[MOST_RESOLUTION_STEPS];
    double before_drop; // the median then, until the drop's gain is known; otherwise 0

    double frames[MOST_PERIOD_FRAMES]; // of this period, as shares of their budgets
    int frame_count, loading_count;
    double seconds;

    int settling; // the weight of the periods still to be ignored, after a change
    int strain;   // the weight of the slow periods in a row
    int ease;     // periods in a row with room for a step up
    int holding;  // periods for which it will not step down, since that gained nothing
    int trial;    // periods for which a step up has yet to prove itself
    int regrets;  // changes that were taken back
} Resolution;

// `most_steps` is how far it may go down, at most MOST_RESOLUTION_STEPS.
void resolution_add_frame(Resolution *resolution, FrameCost frame, int most_steps);
