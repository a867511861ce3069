// An alarm bell that is being hauled on or has just been rung: its swing, and its loose rope.
#pragma once

#include "game/view/scene.h"

// Lists it and returns true, unless it hangs still. `shade` is ready for a sprite.
bool bells_list_moving(Scene *scene, const ThingSprite *bell, Shade shade);
