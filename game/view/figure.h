// The thief and the guards: puppets of rounded limbs, posed for any facing, stance and gait.
#pragma once

#include "game/view/scene.h"

typedef enum Costume { COSTUME_THIEF, COSTUME_GUARD } Costume;

// How far above its feet a standing figure's head ends, in hexes on screen.
#define FIGURE_HEIGHT 0.82

void figure_paint(const Scene *scene, const Actor *actor, Costume costume, Shade shade);
