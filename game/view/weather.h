// Rain, snow, leaves and fireflies. They have no state: each is a function of place and time.
#pragma once

#include "game/view/scene.h"

// Over all the rest, and faint where the player cannot see. It lists the birds of birds.h too.
void weather_list(Scene *scene);
