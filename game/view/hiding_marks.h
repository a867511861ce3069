// Warns of the hiding places that would not keep the player, as hiding_risk has it. One that a
// search will open has a dashed outline and a lens. One that a guard is watching, or is on the way
// to, has a whole outline and a cross.
#pragma once

#include "game/view/scene.h"

// The outlines go under the props, and the signs over them.
void hiding_marks_list_ground(Scene *scene);
void hiding_marks_list_signs(Scene *scene);
