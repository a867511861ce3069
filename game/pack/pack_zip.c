#include "game/pack/pack_zip.h"

#include "engine/zip/zip_bundle.h"

static bool belongs(const Pack *pack, FileRef file) {
    static const char *const SUFFIXES[] = {".level", ".replay", ".png", ".txt", ".md"};
    bool is_wanted = file.bundle != NULL;
    for (int i = 0; i < COUNT_OF(SUFFIXES) && !is_wanted; i++) {
        Text path = text_of(file.path);
        is_wanted = text_strip_suffix(&path, SUFFIXES[i]);
    }
    for (int i = 0; i < pack->levels.count && !is_wanted; i++) {
        is_wanted = text_equal(text_of(pack->levels.items[i].file.path), text_of(file.path));
    }
    return is_wanted;
}

// A pack with no title goes by the name of its folder, so that must be kept, and not be hidden.
static const char *top_folder_of(Arena *arena, const Pack *pack) {
    Text name = pack->is_named ? text_of("") : pack->name;
    while (text_strip_prefix(&name, ".")) {
    }
    return name.length > 0 ? text_copy(arena, name) : "pack";
}

static const char *gather(Arena *arena, const Pack *pack, Bundle *bundle) {
    const char *top = top_folder_of(arena, pack);
    int bytes_left = BUNDLE_LIMIT_BYTES;
    for (int i = 0; i < pack->files.count; i++) {
        const FileRef file = pack->files.items[i];
        if (!belongs(pack, file)) {
            continue;
        }
        const char *path = pack_path_of(pack, file).chars;
        BundledFile copy = {.name = text_of(arena_printf(arena, "%s/%s", top, path))};
        const char *failure = file_read(arena, file, BUNDLE_LIMIT_BYTES, &copy.bytes);
        if (failure) {
            return arena_printf(arena, "cannot read %s: %s", path, failure);
        }
        ARRAY_PUSH(arena, &bundle->files, copy);
        bytes_left -= copy.bytes.length;
        if (bytes_left < 0 || bundle->files.count > BUNDLE_LIMIT_ENTRIES) {
            return bytes_left < 0 ? "it is past the limit of 64 MiB"
                                  : "it is past the limit of 4,096 files";
        }
    }
    return NULL;
}

const char *pack_zip(Arena *arena, const Pack *pack, Text *zip) {
    Bundle bundle = {0};
    const char *failure = gather(arena, pack, &bundle);
    failure = failure ? failure : bundle_zip(arena, &bundle, zip);
    if (!failure && zip->length > BUNDLE_LIMIT_BYTES) {
        return "it is past the limit of 64 MiB";
    }
    // A folder may have names that a zip may not.
    return failure ? failure : bundle_unzip(arena, *zip, &(Bundle){0});
}
