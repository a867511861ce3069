// Clouds of smoke. Each is a polygon that blocks all sight, light and scent; the view casts its
// fans against the same sides.
#pragma once

#include "game/sim/state.h"

static inline bool cloud_has_burst(const Cloud *cloud) {
    return cloud->ticks_left > 0;
}

// The cloud that would burst at a point now. It spreads over what a stone would fly over.
Cloud cloud_at(const Stage *stage, const State *state, Point centre);

// Every corner can be seen from the centre. The polygon refers to `corners`.
Polygon cloud_outline(const Cloud *cloud, Point corners[CLOUD_CORNERS]);

// No corner is further than this from the centre.
Fixed cloud_reach(const Stage *stage);

bool cloud_blocks(const Stage *stage, const Cloud *cloud, Point from, Point to);

// Whether any part of a line is in smoke.
static inline bool smoke_blocks(const Stage *stage, const State *state, Point from, Point to) {
    for (int i = 0; i < MOST_CLOUDS; i++) {
        if (cloud_has_burst(&state->clouds[i]) &&
            cloud_blocks(stage, &state->clouds[i], from, to)) {
            return true;
        }
    }
    return false;
}

static inline bool smoke_covers(const Stage *stage, const State *state, Point point) {
    return smoke_blocks(stage, state, point, point);
}
