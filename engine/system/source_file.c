#include "engine/system/source_file.h"

#include "engine/system/system.h"

const Source *source_try_load(Arena *arena, const char *path, const char **failure) {
    Arena scratch = {0};
    Text bytes = {0};
    Source *source = NULL;
    *failure = system_read_file(&scratch, path, SOURCE_LIMIT_BYTES, &bytes);
    if (*failure) {
        *failure = text_copy(arena, text_of(*failure));
    } else {
        source = ARENA_NEW(arena, Source, 1);
        *source = source_decode(arena, path, bytes);
    }
    arena_free(&scratch);
    return source;
}

const Source *source_load(Arena *arena, const char *path, Report *report) {
    const char *failure = NULL;
    const Source *source = source_try_load(arena, path, &failure);
    if (!source) {
        report_file_error(report, path, "cannot read this file: %s", failure);
    }
    return source;
}
