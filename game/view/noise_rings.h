// Draws how far each noise carries, by asking what the guards' hearing asks.
#pragma once

#include "engine/painter/draw_list.h"
#include "game/sim/sim.h"
#include "game/view/camera.h"

typedef struct NoiseRings NoiseRings;

// They live in `arena`.
NoiseRings *noise_rings_new(Arena *arena, const Stage *stage);
void noise_rings_clear(NoiseRings *rings);

// Takes note of the latest tick's noises.
void noise_rings_hear(NoiseRings *rings, const Sim *sim);

// Shows where a stone aimed here would land, and its noise. With NULL it shows none.
void noise_rings_preview(NoiseRings *rings, const State *state, const Point *aim);

// Where the stone in the preview would land. Returns false if there is none.
bool noise_rings_landing(const NoiseRings *rings, Vec *landing);

// Whether the stone in the preview would be heard where this guard now stands.
bool noise_rings_would_hear(const NoiseRings *rings, int guard);

void noise_rings_advance(NoiseRings *rings, double seconds);

// `keyline` is the opacity of a dark edge round each ring.
void noise_rings_list(const NoiseRings *rings, DrawBatch *batch, const Camera *camera,
                      double keyline);
