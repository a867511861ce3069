// Draws how far each noise carries, by asking what the guards' hearing asks.
#pragma once

#include "engine/painter/draw_list.h"
#include "game/sim/sim.h"
#include "game/view/camera.h"

typedef struct NoiseRings NoiseRings;

// They live in `arena`. The field is working memory, which others may use between calls.
NoiseRings *noise_rings_new(Arena *arena, const Stage *stage, DistanceField *field);
void noise_rings_clear(NoiseRings *rings);

// Takes note of the latest tick's noises.
void noise_rings_hear(NoiseRings *rings, const Sim *sim);

// Shows how far a noise would carry if it were made now. With NULL it shows none.
void noise_rings_foretell(NoiseRings *rings, const State *state, const Noise *noise,
                          double opacity);

// Whether a guard would heed that noise where it now stands.
bool noise_rings_would_hear(const NoiseRings *rings, int guard);

void noise_rings_advance(NoiseRings *rings, double seconds);

// `keyline` is the opacity of a dark edge round each ring.
void noise_rings_list(const NoiseRings *rings, DrawBatch *batch, const Camera *camera,
                      double keyline);
