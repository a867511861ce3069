// The part of system.h that searches folders.
#include "engine/base/id_set.h"
#include "engine/system/posix.h"
#include "engine/text/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

typedef struct Search {
    Arena *arena;
    const char *suffix;
    PathList *found;
    PathList folders; // the first, and then each link to one
    IdSet searched;
    const char *failure; // the first
} Search;

static void fail(Search *search, const char *path, const char *reason) {
    if (!search->failure) {
        search->failure = arena_printf(search->arena, "%s: %s", path, reason);
    }
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static PathList list_entries(Search *search, const char *folder) {
    PathList entries = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        fail(search, folder, strerror(errno));
        return entries;
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry; errno = 0, (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(search->arena, &entries,
                       arena_printf(search->arena, "%s%s%s", folder, slash, entry->d_name));
        }
    }
    if (errno != 0) {
        fail(search, folder, strerror(errno));
    }
    closedir(listing);
    ARRAY_SORT(&entries, compare_paths);
    return entries;
}

// What cannot be looked at may be a folder. Links that lead only to each other hide nothing.
static void note_unknown(Search *search, const char *path, int error, bool is_link) {
    if (error == ELOOP || (error == ENOENT && !is_link)) {
        return;
    }
    fail(search, path, error == ENOENT ? "the link leads to nothing" : strerror(error));
}

static void search_folder(Search *search, const char *folder) {
    if (!id_set_add(search->arena, &search->searched, system_file_id(folder))) {
        return;
    }
    const PathList entries = list_entries(search, folder);
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        Text name = text_of(path);
        struct stat status;
        const bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
        const int error = stat(path, &status) == 0 ? 0 : errno;
        const bool is_folder = error == 0 && S_ISDIR(status.st_mode);
        if (is_folder && is_link) {
            ARRAY_PUSH(search->arena, &search->folders, path);
        } else if (is_folder) {
            search_folder(search, path);
        } else if (text_strip_suffix(&name, search->suffix) && !system_is_stream(path)) {
            ARRAY_PUSH(search->arena, search->found, path);
        } else if (error != 0) {
            note_unknown(search, path, error, is_link);
        }
    }
}

// Links wait until last, so that a folder which is also there by its own name goes by that.
const char *system_find_files(Arena *arena, const char *folder, const char *suffix,
                              PathList *found) {
    Search search = {arena, suffix, .found = found};
    ARRAY_PUSH(arena, &search.folders, folder);
    for (int i = 0; i < search.folders.count; i++) {
        search_folder(&search, search.folders.items[i]);
    }
    return search.failure;
}

PathList system_list_folder(Arena *arena, const char *folder) {
    return list_entries(&(Search){.arena = arena}, folder);
}
