// The level that frames are measured on: a wooded valley with a road round it, a river, terraces,
// four houses, 12 guards and 12 lamps.
#pragma once

#include "engine/platform/window.h"
#include "engine/text/buffer.h"
#include "game/sim/stage.h"

enum { WOODLAND_COLS = 48, WOODLAND_ROWS = 32 };

// A larger map repeats the valley, with its houses and lamps, and its guards up to the limit.
Text woodland_text(Arena *arena, int cols, int rows);

// The usual one as a level 2, with a sixth of its guards of each kind or asleep; and with two
// bells, four hiding places, every tool and a second act.
Text woodland_mixed_text(Arena *arena);

// It lives in `arena`. The text must have no error.
const Level *woodland_read(Arena *arena, Text text);

// Its guards hear the player and come to look, but see too slowly to end the run.
const Stage *woodland_endless_stage(Arena *arena, const Level *level);

enum { WOODLAND_CORNER_COUNT = 4 };

// Of the road, clockwise from the start.
extern const Cell WOODLAND_CORNERS[WOODLAND_CORNER_COUNT];

// A key to hold for so long, with the run key. One after another they go round the road.
typedef struct Leg {
    KeyCode key;
    Ticks ticks;
} Leg;

enum { WOODLAND_LEGS = 3 };

extern const Leg WOODLAND_ROUTE[WOODLAND_LEGS];
