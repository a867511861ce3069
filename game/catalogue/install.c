#include "game/catalogue/install.h"

#include "engine/zip/zip_bundle.h"
#include "game/catalogue/filing.h"
#include "game/pack/pack_zip.h"

#include <string.h>

// FOLDER/SLUG.zip, or with the first number that makes it a name which nothing has.
static const char *free_path(Arena *arena, const char *folder, const Pack *pack) {
    const char *slug = filing_slug(arena, pack->name);
    const char *path = arena_printf(arena, "%s%s.zip", folder, slug);
    for (int number = 2; system_exists(path); number++) {
        path = arena_printf(arena, "%s%s-%d.zip", folder, slug, number);
    }
    return path;
}

// The progress of a pack with no title may be filed under its file's name, so that never changes.
static const char *path_aside(Arena *arena, const Catalogue *catalogue, const PackEntry *entry) {
    const char *data_folder = catalogue->profile->folders[PROFILE_PROGRESS];
    const char *name = system_file_name(entry->path).chars;
    const char *path = arena_printf(arena, "%sreplaced/%s", data_folder, name);
    for (int number = 2; system_exists(path); number++) {
        path = arena_printf(arena, "%sreplaced/%d/%s", data_folder, number, name);
    }
    return path;
}

static bool shares_a_level(const Catalogue *catalogue, const PackEntry *old,
                           const PackEntry *newer) {
    entry_refresh_all(catalogue, old);
    for (int i = 0; i < old->levels.count; i++) {
        for (int j = 0; j < newer->levels.count; j++) {
            const LevelEntry *a = old->levels.items[i];
            const LevelEntry *b = newer->levels.items[j];
            if (text_compare(a->key, b->key) == 0 && text_compare(a->name, b->name) == 0) {
                return true;
            }
        }
    }
    return false;
}

// A folder or a link among the packs is the player's own doing, and is left alone. The name of a
// folder is too little to go by, so a pack with no title must also have kept a level.
static PackEntry *find_earlier_version(Arena *arena, const Catalogue *catalogue,
                                       const PackEntry *newer) {
    const char *name = filing_pack_name(arena, newer->pack);
    for (int i = 0; i < catalogue->packs.count; i++) {
        PackEntry *old = catalogue->packs.items[i];
        const char *target = system_follow_links(arena, old->path);
        if (old->is_installed && old->pack->folder.bundle && target &&
            strcmp(target, old->path) == 0 &&
            strcmp(filing_pack_name(arena, old->pack), name) == 0 &&
            (newer->pack->is_named || shares_a_level(catalogue, old, newer))) {
            return old;
        }
    }
    return NULL;
}

static const char *replace(Arena *arena, const Catalogue *catalogue, const PackEntry *old, Text zip,
                           const char **outcome) {
    Text before = {0};
    const char *failure = system_read_ordinary_file(arena, old->path, BUNDLE_LIMIT_BYTES, &before);
    if (failure || text_equal(before, zip)) {
        *outcome = "is installed already.";
        return failure;
    }
    *outcome = "is updated, and keeps its progress.";
    const char *aside = path_aside(arena, catalogue, old);
    failure = system_make_way_to(aside);
    failure = failure ? failure : system_create_file(aside, before);
    return failure ? failure : system_update_file(old->path, before, zip);
}

// Returns NULL if the copy cannot be made.
static PackEntry *add_copy(Arena *arena, Catalogue *catalogue, const Pack *pack, Buffer *news) {
    Text zip = {0};
    const char *failure =
        catalogue->packs_folder ? pack_zip(arena, pack, &zip) : "there is no data folder";
    const char *outcome = "is installed.";
    const char *path = NULL;
    if (!failure) {
        // Reading the levels where they are takes over any times that were won there.
        const PackEntry *newer = catalogue_describe_pack(catalogue, pack);
        entry_refresh_all(catalogue, newer);
        const PackEntry *old = find_earlier_version(arena, catalogue, newer);
        path = old ? old->path : free_path(arena, catalogue->packs_folder, pack);
        failure =
            old ? replace(arena, catalogue, old, zip, &outcome) : system_create_file(path, zip);
    }
    if (failure) {
        buffer_printf(news, "%.*s cannot be installed: %s. It is listed until you quit.",
                      TEXT_ARG(pack->name), failure);
        return NULL;
    }
    buffer_printf(news, "%.*s %s", TEXT_ARG(pack->name), outcome);
    catalogue_refresh_packs(catalogue);
    return catalogue_find_pack(catalogue, path);
}

PackEntry *install_pack(Catalogue *catalogue, const char *path, Buffer *news) {
    Arena scratch = {0};
    Report report = {0};
    const Pack *pack = pack_open(&scratch, path, &report);
    PackEntry *entry = NULL;
    if (!pack || report.error_count > 0) {
        buffer_printf(news, "That cannot be installed. %s",
                      entry_describe_fault(&scratch, &report));
    } else {
        catalogue_refresh_packs(catalogue);
        entry = catalogue_find_pack(catalogue, pack->path);
        if (!entry || !(entry->is_installed || entry->is_campaign)) {
            entry = add_copy(&scratch, catalogue, pack, news);
        }
        pack = entry ? NULL : pack_open(catalogue->arena, path, &report);
        entry = pack ? catalogue_add_pack(catalogue, pack) : entry;
    }
    report_free(&report);
    arena_free(&scratch);
    return entry;
}

bool install_undo(Catalogue *catalogue, const PackEntry *entry, Buffer *news) {
    const char *aside = path_aside(news->arena, catalogue, entry);
    const char *failure = system_make_way_to(aside);
    failure = failure ? failure : system_move_file(entry->path, aside);
    if (failure) {
        buffer_printf(news, "%.*s cannot be removed: %s.", TEXT_ARG(entry->pack->name), failure);
    } else {
        buffer_printf(news, "%.*s is removed. It is kept as %s", TEXT_ARG(entry->pack->name),
                      aside);
    }
    catalogue_refresh_packs(catalogue);
    return !failure;
}
