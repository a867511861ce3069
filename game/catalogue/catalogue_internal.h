// What the two halves of the catalogue share.
#pragma once

#include "game/catalogue/catalogue.h"

// It is in no list, and has not been read.
LevelEntry *catalogue_new_entry(Catalogue *catalogue, FileRef file);

void catalogue_read_campaign(Catalogue *catalogue, const char *folder);
