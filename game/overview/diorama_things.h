// Stands a level's props, lamps, loot and other things in its diorama.
#pragma once

#include "engine/terrain/diorama.h"
#include "game/view/scene.h"

// Those on these cells. The scene must have listed its ground, and the pictures go in `arena`.
void diorama_things_add(Arena *arena, Diorama *diorama, Scene *scene, CellRange cells);

// Whether it is in those cells and in the open. Anything under a roof would poke through it.
bool diorama_shows(const Scene *scene, CellRange cells, Vec position);
