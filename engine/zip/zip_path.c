#include "engine/zip/zip_path.h"

#include "engine/system/system.h"
#include "engine/zip/zip_bundle.h"

bool zip_path_is_zip(const char *path) {
    Text name = text_of(path);
    return text_strip_suffix(&name, ".zip") && !system_is_folder(path);
}

const Bundle *zip_path_load(Arena *arena, const char *path, Report *report) {
    Bundle *bundle = ARENA_NEW(arena, Bundle, 1);
    *bundle = (Bundle){text_copy(arena, text_of(path)), system_file_id(path),
                       .stamp = system_file_stamp(path)};
    Arena scratch = {0};
    Text zip = {0};
    const char *failure = system_read_ordinary_file(&scratch, path, BUNDLE_LIMIT_BYTES, &zip);
    failure = failure ? failure : bundle_unzip(arena, zip, bundle);
    if (failure) {
        report_file_error(report, path, "cannot read this zip: %s", failure);
    }
    arena_free(&scratch);
    return failure ? NULL : bundle;
}

// The start of the path, up to a zip that it goes through; or NULL.
static const char *zip_on_way(Arena *arena, const char *path) {
    for (int end = 0; path[end] != '\0'; end++) {
        const char *start = path[end] == '/' ? text_copy(arena, (Text){path, end}) : NULL;
        if (start && zip_path_is_zip(start) && system_exists(start)) {
            return start;
        }
    }
    return NULL;
}

bool zip_path_is_stored_at(const char *path, const char *other) {
    Arena scratch = {0};
    const char *zip = zip_on_way(&scratch, path);
    const bool is_same = system_is_same_file(zip ? zip : path, other);
    arena_free(&scratch);
    return is_same;
}

FileRef zip_path_follow(Arena *arena, const char *path, Report *report) {
    const char *zip = zip_on_way(arena, path);
    const Bundle *bundle = zip ? zip_path_load(arena, zip, report) : NULL;
    return (FileRef){zip && !bundle ? NULL : path, bundle};
}
