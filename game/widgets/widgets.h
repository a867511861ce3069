// How the items of a menu look.
#pragma once

#include "game/profile/progress.h"
#include "game/widgets/menu.h"

#define INK_FOCUS ((Ink){244, 208, 122, 255})
#define INK_WELL ((Ink){30, 36, 60, 235})

// The buttons and tabs, and the list's scroll bar. Dials and tiles are the screen's to draw.
void widgets_draw(const Menu *menu, double opacity);

// A dial shows a value in words. Unless `share` is negative, it also shows how far it is turned.
void widgets_draw_dial(const Menu *menu, const Item *item, const char *value, double share);

// The part of a dial that lies between its arrows.
Pane widgets_dial_track(const Menu *menu, const Item *item);

// Three stars, filled as far as the rating goes, in a pane that is over three times as wide as
// high.
void widgets_draw_stars(const Overlay *overlay, Pane pane, Rating rating, double opacity);

// A word on something that has gone wrong, which shows over any screen.
typedef struct Notice {
    char words[400];
    double seconds; // still to come
} Notice;

// It may be NULL.
void widgets_draw_notice(const Overlay *overlay, const Notice *notice);

// Covers the window with night, for a transition.
void widgets_draw_veil(const Overlay *overlay, double opacity);
