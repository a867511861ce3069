// The levels on offer: the campaign, other packs, and the player's own.
//
// An entry, and all that it points to, lasts until the catalogue is closed, even once it is no
// longer listed. So play or a preview may go on with a level whose pack has just been replaced.
#pragma once

#include "engine/system/system.h"
#include "game/catalogue/entry.h"

struct Catalogue {
    Arena *arena;
    Profile *profile;
    const char *own_folder, *packs_folder; // each ends in a separator, or is NULL
    PackEntry *campaign;                   // whose levels are all read
    PackEntryList packs; // by title. Their levels are read when they are looked at
    LevelEntryList own;  // and so are these
    LevelEntryList ever; // every entry, listed or not
};

// It lives in `arena`, and must be closed before that is freed.
Catalogue *catalogue_open(Arena *arena, const char *campaign_folder, Profile *profile);
void catalogue_close(Catalogue *catalogue);

// These look again in the player's folders, making them if need be, and forget what has gone.
void catalogue_refresh_own(Catalogue *catalogue);
void catalogue_refresh_packs(Catalogue *catalogue);

// The entry for a file, which is added to the player's own unless it is listed already.
LevelEntry *catalogue_add(Catalogue *catalogue, FileRef file);

// An entry for a generated level, which is not listed. Its text is copied and held in memory, so it
// can be played whatever becomes of the disk.
LevelEntry *catalogue_describe_generated(Catalogue *catalogue, const char *file_name, Text text);

// The listed pack that is at a path, which may be the campaign; or NULL.
PackEntry *catalogue_find_pack(const Catalogue *catalogue, const char *path);

// An entry for a pack, which is not listed. The pack must last as long as the entry is used.
PackEntry *catalogue_describe_pack(Catalogue *catalogue, const Pack *pack);

// Lists a pack where it is, until the game ends, unless it is listed already. It must last as long
// as the catalogue.
PackEntry *catalogue_add_pack(Catalogue *catalogue, const Pack *pack);

// A level of a listed pack that has not been read, or NULL.
LevelEntry *catalogue_find_unread(const Catalogue *catalogue);
