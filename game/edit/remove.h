// Removing objects from a level, and what cannot do without them.
#pragma once

#include "game/edit/objects.h"

// Their doors, events, talk and tuning go too. A door that loses its key is left unlocked, and what
// used their names as places is given the places. Returns how many other statements went.
int remove_objects(LevelEdit *edit, const Objects *objects, const Selection *selection);
