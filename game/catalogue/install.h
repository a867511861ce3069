// Puts a copy of a pack in the player's folder of packs, and takes one out.
//
// A copy is one zip, so it arrives in one step. Nothing is ever deleted: what a newer version
// replaces, and what is removed, goes to replaced/ in the data folder.
//
// Each function adds a sentence or two for the player to `news`.
#pragma once

#include "game/catalogue/catalogue.h"

// Returns the pack's entry, or NULL if it is refused. One that is sound but cannot be copied is
// listed where it is.
PackEntry *install_pack(Catalogue *catalogue, const char *path, Buffer *news);

// It must be installed. Its progress stays, for if it comes back. Returns false if it fails.
bool install_undo(Catalogue *catalogue, const PackEntry *entry, Buffer *news);
