// Makes the pictures of the props, lamps and loot from their models in tools/art/props.
#pragma once

#include "engine/terrain/sprites.h"
#include "tools/art/batch.h"

// Every kind of prop, in every season.
void prop_sheets_make(Batch *batch);

// Returns false if the sprite has no model.
bool prop_sheets_make_sprite(Batch *batch, const SpriteType *type);
