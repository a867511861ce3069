// What is built on a level, for a diorama: its walls, doors, roofs, chimneys and masonry.
#pragma once

#include "engine/terrain/diorama.h"
#include "game/view/scene.h"

// A diorama that is being made of a scene.
typedef struct DioramaBuilder {
    Diorama diorama;
    Scene *scene;
    Arena *arena;
    const double *roof_levels; // for each building, once those are added
} DioramaBuilder;

// The tint of whatever stands at a position.
Colour diorama_light_at(const DioramaBuilder *builder, Vec position);

void diorama_add_buildings(DioramaBuilder *builder, CellRange cells);

// One cell of it.
void diorama_add_masonry(DioramaBuilder *builder, Vec centre);
