// Decides, from how long frames take, by how many steps the world's resolution is lowered.
//
// It judges periods of about a second by their median frame, so no one slow frame counts. It steps
// down after two slow periods, and up once the higher step would have had room for several. Each
// step up that has to be taken back makes it wait twice as long before the next.
#pragma once

#include <stdbool.h>

typedef struct FrameCost {
    double seconds;  // of work, with no waiting
    double painting; // of those, spent on the canvas
    double budget;   // the seconds that it had
    bool is_loading; // some of the work was for what is coming into view
} FrameCost;

// Further down, painting is so small a part of a frame that blur would buy nothing.
enum { MOST_RESOLUTION_STEPS = 2 };

enum { MOST_PERIOD_FRAMES = 60 };

typedef struct Period {
    double frames[MOST_PERIOD_FRAMES]; // as shares of their budgets
    int count;
    int loading, painting; // how many were loading, and how many were largely painting
    double seconds;
} Period;

// A zeroed one is at full resolution.
typedef struct Resolution {
    int steps; // down from that
    // How many times as long a frame took at each step as at the next one down.
    double gains[MOST_RESOLUTION_STEPS];
    double before_drop; // the median then, until the drop's gain is known; otherwise 0

    Period period; // in hand
    int settling;  // the weight of the periods still to be ignored, after a change
    int strain;    // the weight of the slow periods in a row
    int ease;      // periods in a row with room for a step up
    int trial;     // periods for which a step up has yet to prove itself
    int regrets;   // steps up that were taken back
} Resolution;

// `most_steps` is how far it may go down, at most MOST_RESOLUTION_STEPS.
void resolution_add_frame(Resolution *resolution, FrameCost frame, int most_steps);
