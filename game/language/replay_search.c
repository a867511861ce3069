#include "game/language/replay_search.h"

#include "engine/base/id_set.h"

typedef struct Search {
    Arena *arena;
    FoundReplays found;
    IdSet met; // files and folders, so that no link leads to one twice
    int entry_count;
} Search;

static void add_once(Search *search, PathList *list, const char *path) {
    if (id_set_add(search->arena, &search->met, system_file_id(path))) {
        ARRAY_PUSH(search->arena, list, path);
    }
}

static Search search_open_files(Arena *arena, const Workspace *workspace) {
    Search search = {.arena = arena};
    for (int i = 0; i < workspace->open.count; i++) {
        add_once(&search, &search.found.paths, workspace->open.items[i]->path);
    }
    return search;
}

// `subfolders` may be NULL.
static void search_folder(Search *search, const char *folder, PathList *subfolders) {
    const PathList entries = system_list_folder(search->arena, folder);
    for (int i = 0; i < entries.count && !search->found.is_partial; i++) {
        Text name = text_of(entries.items[i]);
        if (text_strip_suffix(&name, ".replay")) {
            add_once(search, &search->found.paths, entries.items[i]);
        } else if (subfolders && system_is_folder(entries.items[i])) {
            add_once(search, subfolders, entries.items[i]);
        }
        search->found.is_partial = ++search->entry_count > MOST_SEARCHED_ENTRIES;
    }
}

static void search_tree(Search *search, const char *top) {
    PathList folders = {0};
    add_once(search, &folders, top);
    for (int i = 0; i < folders.count && !search->found.is_partial; i++) {
        search_folder(search, folders.items[i], &folders);
    }
}

static const char *folder_from(Arena *arena, const TextFile *file, const char *relative) {
    return path_tidy(arena, system_path_beside(arena, file->source.path, text_of(relative)));
}

FoundReplays replays_around(Arena *arena, const Workspace *workspace, const TextFile *file) {
    Search search = search_open_files(arena, workspace);
    if (path_is_on_disk(file->source.path)) {
        search_tree(&search, folder_from(arena, file, "."));
        for (int i = 0; i < workspace->folders.count; i++) {
            search_tree(&search, workspace->folders.items[i]);
        }
    }
    return search.found;
}

const Replay *replay_peek(Snapshot *snapshot, const char *path) {
    const TextFile *file = snapshot_file(snapshot, path);
    if (!file || !file->is_replay) {
        return NULL;
    }
    Report ignored = {0};
    const Replay *replay =
        replay_open_partly(snapshot->arena, &file->source, &snapshot->loader, &ignored);
    report_free(&ignored);
    return replay;
}

static bool is_includer(const Workspace *workspace, const char *path, const TextFile *file) {
    Arena scratch = {0};
    const Replay *replay = replay_peek(snapshot_new(&scratch, workspace), path);
    bool includes = false;
    for (int i = 0; replay && replay->level_giver && i < replay->included.count; i++) {
        includes |= path_is_same(replay->included.items[i]->source->path, file->source.path);
    }
    arena_free(&scratch);
    return includes;
}

const TextFile *replay_find_includer(Snapshot *snapshot, const TextFile *file) {
    Arena scratch = {0};
    Search search = search_open_files(&scratch, snapshot->workspace);
    if (path_is_on_disk(file->source.path)) {
        search_folder(&search, folder_from(&scratch, file, "."), NULL);
        search_folder(&search, folder_from(&scratch, file, ".."), NULL);
    }
    const TextFile *includer = NULL;
    for (int i = 0; i < search.found.paths.count && !includer; i++) {
        const char *path = search.found.paths.items[i];
        includer =
            is_includer(snapshot->workspace, path, file) ? snapshot_file(snapshot, path) : NULL;
    }
    snapshot->has_searched = true;
    arena_free(&scratch);
    return includer;
}
