// The part of catalogue.h that lists packs.
#include "engine/base/hash.h"
#include "game/catalogue/catalogue.h"
#include "game/catalogue/catalogue_internal.h"
#include "game/catalogue/filing.h"
#include "game/pack/natural_order.h"

// Levels whose files are called alike all go by their paths, since a newer version may put another
// before any of them.
static Text key_of(const Pack *pack, FileRef file) {
    const Text key = filing_key(file.path);
    int alike = 0;
    for (int i = 0; i < pack->levels.count && alike < 2; i++) {
        alike += text_compare(filing_key(pack->levels.items[i].file.path), key) == 0;
    }
    return alike > 1 ? pack_path_of(pack, file) : key;
}

// Of the path of each level under a folder, at any depth.
static uint32_t hash_level_paths(const char *folder) {
    Arena scratch = {0};
    PathList paths = {0};
    system_find_files(&scratch, folder, ".level", &paths);
    uint32_t hash = 0;
    for (int i = 0; i < paths.count; i++) {
        for (const char *next = paths.items[i]; *next != '\0'; next++) {
            hash = hash_add(hash, (unsigned char)*next);
        }
    }
    arena_free(&scratch);
    return hash;
}

// A folder does not change when its pack.txt is edited in place, or when a folder in it does.
static uint64_t stamp_of(const PackEntry *entry) {
    const Source *manifest = entry->pack->manifest;
    return system_file_stamp(entry->path) + (manifest ? system_file_stamp(manifest->path) : 0) +
           (system_is_folder(entry->path) ? hash_level_paths(entry->path) : 0);
}

static void take_pack(Catalogue *catalogue, PackEntry *entry, const Pack *pack) {
    entry->pack = pack;
    entry->stamp = stamp_of(entry);
    entry->levels = (LevelEntryList){0};
    for (int i = 0; i < pack->levels.count; i++) {
        const PackLevel *listed = &pack->levels.items[i];
        LevelEntry *level = catalogue_new_entry(catalogue, listed->file);
        level->owner = entry;
        level->act = listed->act == NO_ACT ? NULL : &pack->acts.items[listed->act];
        level->key = key_of(pack, listed->file);
        ARRAY_PUSH(catalogue->arena, &entry->levels, level);
    }
}

static void read_pack(Catalogue *catalogue, PackEntry *entry) {
    Arena *arena = catalogue->arena;
    Report report = {0};
    const Pack *pack = pack_is_meant(entry->path) ? pack_open(arena, entry->path, &report) : NULL;
    if (!pack) {
        Pack *empty = ARENA_NEW(arena, Pack, 1);
        *empty = (Pack){entry->path, .name = system_file_name(entry->path)};
        pack = empty;
    }
    entry->fault = report.error_count > 0 ? entry_describe_fault(arena, &report) : NULL;
    take_pack(catalogue, entry, pack);
    report_free(&report);
}

static PackEntry *new_pack_entry(const Catalogue *catalogue, const char *path) {
    PackEntry *entry = ARENA_NEW(catalogue->arena, PackEntry, 1);
    entry->path = text_copy(catalogue->arena, text_of(path));
    return entry;
}

void catalogue_read_campaign(Catalogue *catalogue, const char *folder) {
    PackEntry *campaign = new_pack_entry(catalogue, folder);
    campaign->is_campaign = true;
    read_pack(catalogue, campaign);
    entry_refresh_all(catalogue, campaign);
    catalogue->campaign = campaign;
}

PackEntry *catalogue_find_pack(const Catalogue *catalogue, const char *path) {
    for (int i = 0; i < catalogue->packs.count; i++) {
        if (system_is_same_file(catalogue->packs.items[i]->path, path)) {
            return catalogue->packs.items[i];
        }
    }
    return system_is_same_file(catalogue->campaign->path, path) ? catalogue->campaign : NULL;
}

PackEntry *catalogue_describe_pack(Catalogue *catalogue, const Pack *pack) {
    PackEntry *entry = new_pack_entry(catalogue, pack->path);
    take_pack(catalogue, entry, pack);
    return entry;
}

PackEntry *catalogue_add_pack(Catalogue *catalogue, const Pack *pack) {
    catalogue_refresh_packs(catalogue);
    PackEntry *entry = catalogue_find_pack(catalogue, pack->path);
    if (!entry) {
        entry = catalogue_describe_pack(catalogue, pack);
        ARRAY_PUSH(catalogue->arena, &catalogue->packs, entry);
    }
    return entry;
}

static void add_installed(Catalogue *catalogue) {
    Arena scratch = {0};
    const PathList paths = system_list_folder(&scratch, catalogue->packs_folder);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (pack_is_meant(path) && system_exists(path) && !catalogue_find_pack(catalogue, path)) {
            PackEntry *entry = new_pack_entry(catalogue, path);
            entry->is_installed = true;
            read_pack(catalogue, entry);
            ARRAY_PUSH(catalogue->arena, &catalogue->packs, entry);
        }
    }
    arena_free(&scratch);
}

static int compare_titles(const void *left, const void *right) {
    const PackEntry *a = *(const PackEntry *const *)left;
    const PackEntry *b = *(const PackEntry *const *)right;
    const int order = natural_order_compare(a->pack->name, b->pack->name);
    return order != 0 ? order : natural_order_compare(text_of(a->path), text_of(b->path));
}

void catalogue_refresh_packs(Catalogue *catalogue) {
    PackEntryList *packs = &catalogue->packs;
    int count = 0;
    for (int i = 0; i < packs->count; i++) {
        PackEntry *entry = packs->items[i];
        if (!system_exists(entry->path)) {
            continue;
        }
        if (entry->stamp != stamp_of(entry)) {
            read_pack(catalogue, entry);
        }
        packs->items[count++] = entry;
    }
    packs->count = count;
    if (catalogue->packs_folder && !system_make_way_to(catalogue->packs_folder)) {
        add_installed(catalogue);
    }
    array_sort(packs->items, packs->count, ARRAY_ITEM_SIZE(packs), compare_titles);
}

LevelEntry *catalogue_find_unread(const Catalogue *catalogue) {
    for (int i = 0; i < catalogue->packs.count; i++) {
        const LevelEntryList *levels = &catalogue->packs.items[i]->levels;
        for (int j = 0; j < levels->count; j++) {
            if (!levels->items[j]->is_read) {
                return levels->items[j];
            }
        }
    }
    return NULL;
}
