#include "engine/system/source_file.h"

#include "engine/system/system.h"

typedef const char *Reading(Arena *arena, const char *path, int limit_bytes, Text *contents);

static const Source *try_load(Reading *reading, Arena *arena, const char *path,
                              const char **failure) {
    Arena scratch = {0};
    Text bytes = {0};
    Source *source = NULL;
    *failure = reading(&scratch, path, SOURCE_LIMIT_BYTES, &bytes);
    if (*failure) {
        *failure = text_copy(arena, text_of(*failure));
    } else {
        source = ARENA_NEW(arena, Source, 1);
        *source = source_decode(arena, path, bytes);
    }
    arena_free(&scratch);
    return source;
}

static const Source *load(Reading *reading, Arena *arena, const char *path, Report *report) {
    const char *failure = NULL;
    const Source *source = try_load(reading, arena, path, &failure);
    if (!source) {
        report_file_error(report, path, "cannot read this file: %s", failure);
    }
    return source;
}

const Source *source_load(Arena *arena, const char *path, Report *report) {
    return load(system_read_file, arena, path, report);
}

const Source *source_load_ordinary(Arena *arena, const char *path, Report *report) {
    return load(system_read_ordinary_file, arena, path, report);
}

const Source *source_try_load_ordinary(Arena *arena, const char *path, const char **failure) {
    return try_load(system_read_ordinary_file, arena, path, failure);
}

static const char *const TOO_LARGE = "it would be past the limit of 64 MiB";

const char *source_save(const char *path, Text bytes) {
    return bytes.length > SOURCE_LIMIT_BYTES ? TOO_LARGE : system_write_file(path, bytes);
}

const char *source_save_over(const char *path, Text expected, Text bytes) {
    return bytes.length > SOURCE_LIMIT_BYTES ? TOO_LARGE
                                             : system_update_file(path, expected, bytes);
}
