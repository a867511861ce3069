// Whole roofs, for a diorama.
#pragma once

#include "engine/terrain/diorama.h"
#include "game/view/scene.h"

// Heights are multiplied by `taller`. Their pictures live in the model's arena.
void diorama_roofs_add(Diorama *diorama, const Scene *scene, CellRange cells, double taller);

// Whether a room's roof is among those.
bool diorama_roofs_has(const RoomRoof *over, CellRange cells);

// How high a room's roof stands over a point, from the map's lowest ground.
double diorama_roofs_height(const Diorama *diorama, const RoomRoof *over, Vec point, double taller);
