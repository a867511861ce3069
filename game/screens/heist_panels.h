// What the screens of generated levels share: their words, and a page with a heading, figures, a
// trail of nights or depths, and the level on offer. Sizes are in units.
#pragma once

#include "game/screens/heist_flow.h"

// Such as "Seed 7, difficulty 3".
const char *heist_panels_seed(Arena *arena, HeistSeed seed);

// What the chosen heist is played for, such as "Depth 4  ·  2 lives".
const char *heist_panels_purpose(Arena *arena, const App *app);

static inline const char *heist_panels_lives(int count) {
    return count == 1 ? "life" : "lives";
}

enum { MOST_FIGURES = 3, TRAIL_MARKS = 7 };

typedef struct HeistFigure {
    int value;
    const char *label; // NULL for none
} HeistFigure;

typedef enum TrailState { TRAIL_EMPTY, TRAIL_NEXT, TRAIL_WON, TRAIL_LOST } TrailState;

typedef struct TrailMark {
    int number;
    TrailState state;
} TrailMark;

typedef struct HeistPage {
    const char *above, *title, *words;
    HeistFigure figures[MOST_FIGURES];
    TrailMark trail[TRAIL_MARKS];
    HeistSeed seed;
} HeistPage;

void heist_panels_lay_out(Menu *menu, const Item *buttons, int count);
void heist_panels_draw(const App *app, const Overlay *overlay, const HeistPage *page);

// The level's poster, or the title's until there is a level.
void heist_panels_paint(App *app, HeistSeed seed, const Image *canvas);

// A line of small words, and a title under it. They are taken off the top of the pane.
void heist_panels_draw_heading(const Overlay *overlay, Pane *pane, const char *above,
                               const char *title);

#define HEIST_LEVEL_HEIGHT 78.0

// The level's name, stars and best time, or how far it is from being made; and its seed.
void heist_panels_draw_level(const App *app, const Overlay *overlay, Pane pane, HeistSeed seed);
