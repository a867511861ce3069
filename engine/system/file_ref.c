#include "engine/system/file_ref.h"

#include "engine/system/any_case.h"
#include "engine/system/system.h"
#include "engine/text/buffer.h"

// NULL if the path leads out of the bundle.
static const char *name_in_bundle(Arena *arena, FileRef file) {
    Text rest = text_of(file.path);
    const bool is_under = text_strip_prefix(&rest, file.bundle->path) &&
                          (rest.length == 0 || text_strip_prefix(&rest, "/"));
    return is_under ? bundle_name(arena, rest) : NULL;
}

static const BundledFile *find_bundled(FileRef file) {
    Arena scratch = {0};
    const char *name = name_in_bundle(&scratch, file);
    const BundledFile *found = name ? bundle_find(file.bundle, text_of(name)) : NULL;
    arena_free(&scratch);
    return found;
}

// Gives each of a bundle's files a number of its own, from one that is the bundle's.
static uint64_t number_bundled(FileRef file, uint64_t base) {
    const BundledFile *found = find_bundled(file);
    return found ? base * UINT64_C(0xD6E8FEB86659FD93) +
                       (uint64_t)(found - file.bundle->files.items) + 1
                 : 0;
}

FileRef file_beside(Arena *arena, FileRef file, Text relative) {
    return (FileRef){system_path_beside(arena, file.path, relative), file.bundle};
}

const char *file_read(Arena *arena, FileRef file, int limit_bytes, Text *contents) {
    if (!file.bundle) {
        return system_read_ordinary_file(arena, file.path, limit_bytes, contents);
    }
    const BundledFile *found = find_bundled(file);
    if (!found) {
        return name_in_bundle(arena, file) ? "the zip holds no such file" : "it is outside the zip";
    }
    if (found->bytes.length > limit_bytes) {
        return arena_printf(arena, "it is past the limit of %d MiB", limit_bytes >> 20);
    }
    *contents = found->bytes;
    return NULL;
}

bool file_exists(FileRef file) {
    return file.bundle ? find_bundled(file) != NULL : system_exists(file.path);
}

uint64_t file_id(FileRef file) {
    return file.bundle ? number_bundled(file, file.bundle->id) : system_file_id(file.path);
}

uint64_t file_stamp(FileRef file) {
    return file.bundle ? number_bundled(file, file.bundle->stamp) : system_file_stamp(file.path);
}

bool file_is_same(FileRef file, FileRef other) {
    if (!file.bundle && !other.bundle) {
        return system_is_same_file(file.path, other.path);
    }
    return file.bundle && other.bundle && file_exists(file) && file_id(file) == file_id(other);
}

FileRef file_find_in_any_case(Arena *arena, FileRef file) {
    if (file.bundle) {
        return file_exists(file) ? file : (FileRef){0};
    }
    return file_on_disk(system_find_in_any_case(arena, file.path));
}

static void find_all_bundled(Arena *arena, FileRef folder, const char *suffix, FileList *found) {
    const Bundle *bundle = folder.bundle;
    const char *name = name_in_bundle(arena, folder);
    for (int i = 0; name && i < bundle->files.count; i++) {
        const Text whole = bundle->files.items[i].name;
        Text rest = whole;
        if (text_strip_prefix(&rest, name) && (name[0] == '\0' || text_strip_prefix(&rest, "/")) &&
            text_strip_suffix(&rest, suffix)) {
            const char *path =
                arena_printf(arena, "%s/%.*s", bundle->path, whole.length, whole.chars);
            ARRAY_PUSH(arena, found, (FileRef){path, bundle});
        }
    }
}

const char *file_find_all(Arena *arena, FileRef folder, const char *suffix, FileList *found) {
    if (folder.bundle) {
        find_all_bundled(arena, folder, suffix, found);
        return NULL;
    }
    PathList paths = {0};
    const char *failure = system_find_files(arena, folder.path, suffix, &paths);
    for (int i = 0; i < paths.count; i++) {
        ARRAY_PUSH(arena, found, file_on_disk(paths.items[i]));
    }
    return failure;
}
