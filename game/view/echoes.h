// Draws how far each noise carries, by asking what the guards' hearing asks.
#pragma once

#include "game/sim/sim.h"
#include "game/view/camera.h"

typedef struct Echoes Echoes;

// They live in `arena`.
Echoes *echoes_new(Arena *arena, const Stage *stage);
void echoes_clear(Echoes *echoes);

// Takes note of the latest tick's noises.
void echoes_hear(Echoes *echoes, const Sim *sim);

// Shows where a stone aimed here would land, and its noise. With NULL it shows none.
void echoes_preview(Echoes *echoes, const State *state, const Point *aim);

// Where the stone in the preview would land. Returns false if there is none.
bool echoes_landing(const Echoes *echoes, Vec *landing);

// Whether the stone in the preview would be heard where this guard now stands.
bool echoes_would_hear(const Echoes *echoes, int guard);

void echoes_advance(Echoes *echoes, double seconds);
// `keyline` is the opacity of a dark edge round each ring.
void echoes_paint(const Echoes *echoes, const Image *picture, const Camera *camera, double keyline);
