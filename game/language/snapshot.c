#include "game/language/snapshot.h"

#include "engine/text/encoding.h"

#include <string.h>

static TextFile *file_of(Arena *arena, const char *path, Text bytes, bool seems_replay) {
    TextFile *file = ARENA_NEW(arena, TextFile, 1);
    file->source = source_decode(arena, path, bytes);
    file->typed = bytes;
    file->is_replay = scanner_has_header(&file->source, "replay") ||
                      (seems_replay && !scanner_has_header(&file->source, "level"));
    return file;
}

static SnapshotEntry read_from_disk(Arena *arena, const char *path) {
    SnapshotEntry entry = {path, .stamp = system_file_stamp(path)};
    Text bytes = {0};
    const char *failure = system_read_ordinary_file(arena, path, SOURCE_LIMIT_BYTES, &bytes);
    if (failure) {
        entry.failure = text_copy(arena, text_of(failure));
        return entry;
    }
    Text name = text_of(path);
    TextFile *file = file_of(arena, path, bytes, text_strip_suffix(&name, ".replay"));
    // An editor converts a file as it opens it, and hides its byte-order mark.
    encoding_to_utf8(arena, encoding_of(bytes), bytes, &file->typed);
    text_strip_prefix(&file->typed, "\uFEFF");
    entry.file = file;
    return entry;
}

static SnapshotEntry copy_open_file(Arena *arena, const OpenFile *open) {
    const Text text = {text_copy(arena, open->text), open->text.length};
    const TextFile *file = file_of(arena, open->path, text, open->is_replay);
    return (SnapshotEntry){file->source.path, open->revision, .file = file};
}

static SnapshotEntry look_up(Snapshot *snapshot, const char *path) {
    const OpenFile *open = workspace_find(snapshot->workspace, path);
    path = open ? open->path : path;
    for (int i = 0; i < snapshot->entries.count; i++) {
        if (strcmp(snapshot->entries.items[i].path, path) == 0) {
            return snapshot->entries.items[i];
        }
    }
    Arena *arena = snapshot->arena;
    const SnapshotEntry entry = open ? copy_open_file(arena, open) : read_from_disk(arena, path);
    ARRAY_PUSH(arena, &snapshot->entries, entry);
    return entry;
}

static const Source *load(SourceLoader *loader, const char *path, const char **failure) {
    Snapshot *snapshot = (Snapshot *)loader;
    const SnapshotEntry entry = look_up(snapshot, path_tidy(snapshot->arena, path));
    *failure = entry.failure;
    return entry.file ? &entry.file->source : NULL;
}

Snapshot *snapshot_new(Arena *arena, const Workspace *workspace) {
    Snapshot *snapshot = ARENA_NEW(arena, Snapshot, 1);
    *snapshot = (Snapshot){{load}, arena, workspace, .revision = workspace->revision};
    return snapshot;
}

const TextFile *snapshot_file(Snapshot *snapshot, const char *path) {
    return text_file_of(load(&snapshot->loader, path, &(const char *){NULL}));
}

bool snapshot_is_stale(const Snapshot *snapshot) {
    bool is_stale = snapshot->has_searched && snapshot->revision != snapshot->workspace->revision;
    for (int i = 0; i < snapshot->entries.count && !is_stale; i++) {
        const SnapshotEntry *entry = &snapshot->entries.items[i];
        is_stale = workspace_stamp(snapshot->workspace, entry->path) != entry->stamp;
    }
    return is_stale;
}
