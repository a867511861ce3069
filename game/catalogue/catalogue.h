// The levels on offer: the campaign's, and the player's own.
#pragma once

#include "engine/system/system.h"
#include "game/profile/profile.h"

// What the menus say of a level's file.
typedef struct LevelEntry {
    Arena arena; // for what is read
    const char *path;
    bool is_own;
    uint64_t stamp; // of the file when it was read, or 0 before that
    Text record;    // what its times are filed under
    Text name, brief;
    const char *fault; // why it cannot be played, or NULL
    uint32_t play_hash;
    Ticks par;
    int loot, guards;
    int tools[TOOL_COUNT];
    ChallengeSet challenges; // that it offers
    int guards_of_kind[GUARD_KIND_COUNT];
} LevelEntry;

typedef ARRAY(LevelEntry *) LevelEntryList;

typedef struct Catalogue {
    Arena *arena;
    Profile *profile;
    const char *own_folder;  // ends in a separator, or is NULL
    LevelEntryList campaign; // all read
    LevelEntryList own;      // read when they are looked at
} Catalogue;

// It lives in `arena`, and must be closed before that is freed.
Catalogue *catalogue_open(Arena *arena, const char *campaign_folder, const char *own_folder,
                          Profile *profile);
void catalogue_close(Catalogue *catalogue);

// Looks again in the player's folder, making it if need be, and forgets files that have gone.
void catalogue_refresh(Catalogue *catalogue);

// The entry for a file, which is added to the player's own unless it is listed already.
LevelEntry *catalogue_add(Catalogue *catalogue, const char *path);

// Adds the levels in a folder, and says how many it holds.
int catalogue_add_folder(Catalogue *catalogue, const char *folder);

// Reads the file if it has changed.
void entry_refresh(const Catalogue *catalogue, LevelEntry *entry);

// Reads it in any case, into `arena`. Returns NULL if it cannot be played.
const Level *entry_load(const Catalogue *catalogue, LevelEntry *entry, Arena *arena);

// Takes its facts from a level that was read elsewhere.
void entry_describe(const Catalogue *catalogue, LevelEntry *entry, const Level *level);

// The folder that its runs are kept in. A campaign level goes by its file's name, less the number.
// Any other goes by its file's name and place, so no two share one and an edit keeps it. Nothing
// that a level says has any part in it.
Text catalogue_replay_name(Arena *arena, const Catalogue *catalogue, const LevelEntry *entry);

// It leaves out any challenge that the level no longer offers.
Record catalogue_record(const Catalogue *catalogue, const LevelEntry *entry);
Times catalogue_times(const Catalogue *catalogue, const LevelEntry *entry);
Rating catalogue_rating(const Catalogue *catalogue, const LevelEntry *entry);

// Its place in the campaign, or -1.
int catalogue_index(const Catalogue *catalogue, const LevelEntry *entry);

// The first two levels that are not yet won are open, so that no one level can stop a player.
bool catalogue_is_open(const Catalogue *catalogue, int index);

// Where the player has got to: after the furthest win, or else at the first that was passed over.
// NULL once all are won.
LevelEntry *catalogue_next(const Catalogue *catalogue);

bool catalogue_is_finished(const Catalogue *catalogue);

// Of the campaign.
int catalogue_stars(const Catalogue *catalogue);
