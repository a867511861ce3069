#include "game/language/workspace.h"

#include <string.h>

static void drop_last_part(Buffer *path) {
    while (path->length > 0 && path->chars[--path->length] != '/') {
    }
}

const char *path_tidy(Arena *arena, const char *path) {
    if (!path_is_on_disk(path) || (!strstr(path, "/.") && !strstr(path, "//"))) {
        return text_copy(arena, text_of(path));
    }
    Buffer parts = {.arena = arena};
    for (Text rest = text_of(path); text_strip_prefix(&rest, "/");) {
        const int slash = text_find(rest, '/');
        const Text part = slash < 0 ? rest : text_prefix(rest, slash);
        rest = text_skip(rest, part.length);
        if (text_is(part, "..")) {
            drop_last_part(&parts);
        } else if (part.length > 0 && !text_is(part, ".")) {
            buffer_printf(&parts, "/%.*s", part.length, part.chars);
        }
    }
    const char *tidy = parts.length > 0 ? text_copy(arena, buffer_text(&parts)) : "/";
    // After a link, `..` leads out of the folder that the link leads to.
    const char *real = system_exists(path) && !system_is_same_file(path, tidy)
                           ? system_path_from(arena, "/", path)
                           : NULL;
    return real ? arena_printf(arena, "/%s", real) : tidy;
}

bool path_is_same(const char *path, const char *other) {
    Arena scratch = {0};
    const bool is_same = system_is_same_file(path, other) ||
                         strcmp(path_tidy(&scratch, path), path_tidy(&scratch, other)) == 0;
    arena_free(&scratch);
    return is_same;
}

OpenFile *workspace_named(const Workspace *workspace, const char *path) {
    for (int i = 0; i < workspace->open.count; i++) {
        if (strcmp(workspace->open.items[i]->path, path) == 0) {
            return workspace->open.items[i];
        }
    }
    return NULL;
}

const OpenFile *workspace_find(const Workspace *workspace, const char *path) {
    // A file can be open under two names at once, with a buffer for each.
    const OpenFile *found = workspace_named(workspace, path);
    const uint64_t id = found ? 0 : system_file_id(path);
    for (int i = 0; i < workspace->open.count && id != 0 && !found; i++) {
        found =
            system_file_id(workspace->open.items[i]->path) == id ? workspace->open.items[i] : NULL;
    }
    return found;
}

uint64_t workspace_stamp(const Workspace *workspace, const char *path) {
    const OpenFile *file = workspace_find(workspace, path);
    return file ? file->revision : system_file_stamp(path);
}
