// Small birds, which roost on open ground and start up when someone comes close. They are only for
// show, and tell the player nothing: a guard who is hidden walks through them.
#pragma once

#include "game/view/scene.h"

// Whether any roost in a cell. It depends only on the level.
bool birds_roost_in(const Stage *stage, Cell cell);

// Starts up any that have company, and lists those that the player can see.
void birds_list(Scene *scene);
