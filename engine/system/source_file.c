#include "engine/system/source_file.h"

#include "engine/system/system.h"

typedef const char *Reading(Arena *arena, FileRef file, int limit_bytes, Text *contents);

static const char *read_even_a_pipe(Arena *arena, FileRef file, int limit_bytes, Text *contents) {
    return system_read_file(arena, file.path, limit_bytes, contents);
}

static const Source *try_load(Reading *reading, Arena *arena, FileRef file, const char **failure) {
    Arena scratch = {0};
    Text bytes = {0};
    Source *source = NULL;
    *failure = reading(&scratch, file, SOURCE_LIMIT_BYTES, &bytes);
    if (*failure) {
        *failure = text_copy(arena, text_of(*failure));
    } else {
        source = ARENA_NEW(arena, Source, 1);
        *source = source_decode(arena, file.path, bytes);
        source->bundle = file.bundle;
    }
    arena_free(&scratch);
    return source;
}

static const Source *load(Reading *reading, Arena *arena, FileRef file, Report *report) {
    const char *failure = NULL;
    const Source *source = try_load(reading, arena, file, &failure);
    if (!source) {
        report_file_error(report, file.path, "cannot read this file: %s", failure);
    }
    return source;
}

const Source *source_load(Arena *arena, const char *path, Report *report) {
    return load(read_even_a_pipe, arena, file_on_disk(path), report);
}

const Source *source_load_ordinary(Arena *arena, const char *path, Report *report) {
    return source_load_file(arena, file_on_disk(path), report);
}

const Source *source_load_file(Arena *arena, FileRef file, Report *report) {
    return load(file_read, arena, file, report);
}

const Source *source_try_load_file(Arena *arena, FileRef file, const char **failure) {
    return try_load(file_read, arena, file, failure);
}

static const char *const TOO_LARGE = "it would be past the limit of 64 MiB";

const char *source_save(const char *path, Text bytes) {
    return bytes.length > SOURCE_LIMIT_BYTES ? TOO_LARGE : system_write_file(path, bytes);
}

const char *source_save_over(const char *path, Text expected, Text bytes) {
    return bytes.length > SOURCE_LIMIT_BYTES ? TOO_LARGE
                                             : system_update_file(path, expected, bytes);
}
