// The signs and names on the pause map, and its legend.
#pragma once

#include "game/hud/observations.h"
#include "game/widgets/overlay.h"

// Where the map is in the window.
typedef struct MapFrame {
    Pane pane;
    Vec origin;   // the centre of cell 0,0
    double scale; // pixels to a hex
} MapFrame;

// It tells one round from another. Each has its guard's name beside it too.
Colour map_signs_guard_colour(int guard);

// Where the map puts a key or a piece of loot. One on a belt is where its carrier is, if they are
// in sight or a win needs it, and otherwise where they were last noted. Returns false if it is
// taken, or the thief does not know.
bool map_signs_place_of(const Scene *scene, const Observations *observations, ThingKind kind,
                        int index, Vec *place);

void map_signs_draw(const Overlay *overlay, MapFrame frame, const Scene *scene,
                    const Observations *observations);

// In one line, as much as fits.
void map_signs_draw_legend(const Overlay *overlay, const Stage *stage, Pane pane);
