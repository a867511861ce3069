// Rain, snow, leaves and fireflies. They have no state: each is a function of its place and the
// time.
#pragma once

#include "game/view/scene.h"

// Over all the rest, and faint where the player cannot see.
void weather_paint(const Scene *scene);
