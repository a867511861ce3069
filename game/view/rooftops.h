// What is drawn over the roofs, once they are listed.
#pragma once

#include "game/view/scene.h"

// Chimneys and their smoke, and the pennants and stirring of canvas.
void rooftops_list_life(Scene *scene);

// The first so many items of the batch above are marks on the ground, such as rings of noise. Those
// that a roof hides are listed again, and so are loot, keys and exits.
void rooftops_list_marks(Scene *scene, int mark_count);

// From 0 to 1, how plainly the last picture showed the lock at the middle of a door.
double rooftops_lock_visibility(const Scene *scene, Vec door);
