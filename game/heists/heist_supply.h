// Gets the level of a seed for the game: from the store if it is there, and otherwise by making it
// in the background and storing it.
//
// It has workers of its own, so a level that takes many seconds holds up no picture and no save.
#pragma once

#include "game/catalogue/catalogue.h"
#include "game/heists/heist_store.h"

typedef struct HeistSupply HeistSupply;

// A zeroed seed stands for none.
typedef struct HeistWants {
    HeistSeed awaited; // the player is waiting for it
    HeistSeed ahead;   // likely to be next, and made only in time that nothing else wants
} HeistWants;

// It lives in `arena`, and must be closed before that is freed.
HeistSupply *heist_supply_open(Arena *arena, Catalogue *catalogue, bool may_use_threads);
void heist_supply_close(HeistSupply *supply);

// Call it each frame. It never waits. A level that is no longer awaited is given up, and one that
// was wanted ahead is finished unless another takes its place. Returns true if one has come in.
bool heist_supply_update(HeistSupply *supply, HeistWants wants);

// NULL until it has been wanted and has come in.
LevelEntry *heist_supply_find(const HeistSupply *supply, HeistSeed seed);

// Saves one that has been found.
void heist_supply_store(const HeistSupply *supply, HeistSeed seed);

typedef struct HeistProgress {
    GenerateStep step;
    int percent;
} HeistProgress;

// It is zeroed if the level is not being made.
HeistProgress heist_supply_progress(const HeistSupply *supply, HeistSeed seed);

// With no threads, levels are made only in the time that is given here.
bool heist_supply_needs_time(const HeistSupply *supply);
void heist_supply_give_time(HeistSupply *supply, int milliseconds);
