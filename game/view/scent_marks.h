// Scent on the ground, drawn by asking game/sim/scent.h: the player's trail and pool as specks, and
// the reach of each hound's nose as a toothed ring.
#pragma once

#include "game/view/scene.h"

#define COLOUR_SCENT ((Colour){214, 168, 255})
#define COLOUR_NOSE ((Colour){255, 128, 214})

// No pool or ring on this stage is wider.
Fixed scent_marks_reach(const Stage *stage);

void scent_marks_list_player(Scene *scene);
void scent_marks_list_hounds(Scene *scene);
