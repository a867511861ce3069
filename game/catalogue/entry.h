// What the menus say of a level's file, and of a pack. catalogue.h keeps the lists of them.
#pragma once

#include "game/pack/pack.h"
#include "game/profile/profile.h"

typedef struct PackEntry PackEntry;

typedef struct LevelEntry {
    Arena arena; // for what is read
    FileRef file;
    PackEntry *owner; // or NULL for one of the player's own levels, or one that is generated
    bool is_generated;
    const Text *act; // its title, in the pack; or NULL
    Text key;        // that tells it from the rest of its pack, and that a newer version keeps

    // The rest is from the file.
    bool is_read;
    uint64_t stamp; // that it had then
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

struct PackEntry {
    const char *path;
    bool is_campaign;
    bool is_installed; // in the player's folder of packs
    uint64_t stamp;    // that it had when it was read
    const Pack *pack;  // with no levels if it cannot be read
    const char *fault; // its first error, or NULL
    LevelEntryList levels;
};

typedef ARRAY(PackEntry *) PackEntryList;

typedef struct Catalogue Catalogue;

// Reads the file if it has changed.
void entry_refresh(const Catalogue *catalogue, LevelEntry *entry);

// The same for each level of a pack.
void entry_refresh_all(const Catalogue *catalogue, const PackEntry *pack);

// Reads it in any case, into `arena`. Returns NULL if it cannot be played.
const Level *entry_load(const Catalogue *catalogue, LevelEntry *entry, Arena *arena);

// Takes its facts from a level that was read elsewhere.
void entry_describe(const Catalogue *catalogue, LevelEntry *entry, const Level *level);

// Its place in its pack, from 0. It is -1 if it is in none, or is no longer.
int entry_index(const LevelEntry *entry);

// The first error of a report, as a sentence for the player.
const char *entry_describe_fault(Arena *arena, const Report *report);
