// Cuts a site's doors, gates and windows, so that every room can be got to and there is more than
// one way round.
#pragma once

#include "game/site/site.h"

// The vault is the room that holds the prize: no other room needs a way through it, and its
// doorways are doors. It returns false if the walls leave no place for a doorway that is needed.
bool doorways_add(Site *site, int vault);

static inline bool doorway_is_of(const Doorway *doorway, int area) {
    return doorway->kind != DOORWAY_WINDOW &&
           (doorway->areas[0] == area || doorway->areas[1] == area);
}

// The way that leads from it into one of its areas.
static inline Bearing doorway_into(const Doorway *doorway, int area) {
    return doorway->areas[1] == area ? doorway->out : bearing_plus(doorway->out, 180);
}
