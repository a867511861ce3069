// Where the figures are in a picture of the world. The view finds them, and whatever is written
// over the picture keeps clear of them.
#pragma once

#include "engine/base/vec.h"

// In shares of the picture's width, so that it holds at any size of window.
typedef struct FigureBox {
    Vec corner, size;
    double weight; // from 0 to 1, how far it counts
} FigureBox;

typedef struct FigureBoxes {
    FigureBox player;        // a zeroed one counts for nothing
    const FigureBox *guards; // only those that the player can see
    int guard_count;
} FigureBoxes;
