// Whole roofs, for a diorama.
#pragma once

#include "engine/terrain/diorama.h"
#include "game/view/scene.h"

// For each building, the height of the highest ground under its walls, which its roofs are measured
// from. They live in the model's arena.
const double *diorama_roofs_levels(const Diorama *diorama, const Scene *scene);

// Heights are multiplied by `taller`. Their pictures live in the model's arena.
void diorama_roofs_add(Diorama *diorama, const Scene *scene, CellRange cells, const double *levels,
                       double taller);

// Whether a room's roof is among those.
bool diorama_roofs_has(const RoomRoof *over, CellRange cells);

// How high a room's roof stands over a point, from its building's level.
double diorama_roofs_height(const RoomRoof *over, Vec point, double taller);
