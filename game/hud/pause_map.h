// The map on the pause: the land, the thief, the objectives, and what the player has watched of the
// guards' rounds. It gives away nothing that the thief has not seen or is not told.
//
// The land and the rounds are painted into the canvas, and the signs and words drawn over that.
#pragma once

#include "game/hud/map_land.h"
#include "game/widgets/overlay.h"

// A zeroed PauseMap is ready, and must be freed.
typedef struct PauseMap {
    Arena arena;
    Mask mask;
    MapSheet sheet;        // which is kept, since a paused game is drawn again at every input
    const Stage *stage;    // that it shows
    Ticks tick;            // likewise
    int observation_count; // likewise
    Pane pane;             // of the window, where it was last painted
} PauseMap;

void pause_map_free(PauseMap *map);

// The map fits in `pane`. One that is too large to be read there is shown round the thief.
void pause_map_paint(PauseMap *map, const Overlay *overlay, const Image *canvas, Pane pane,
                     const Scene *scene, const Observations *observations);

// Call it once the canvas has been ended.
void pause_map_draw(const PauseMap *map, const Overlay *overlay, const Scene *scene,
                    const Observations *observations);
