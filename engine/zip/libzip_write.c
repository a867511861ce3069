#include "engine/base/out_of_memory.h"
#include "engine/zip/zip_bundle.h"

#include <zip.h>

// The start of 2000, in seconds since 1970. Every entry has this date.
enum { ENTRY_DATE = 946684800 };

// The quickest, since the player is waiting.
enum { DEFLATE_LEVEL = 1 };

static bool add_file(Arena *arena, zip_t *archive, const BundledFile *file) {
    zip_source_t *source = memory_or_stop(
        zip_source_buffer(archive, file->bytes.chars, (zip_uint64_t)file->bytes.length, 0));
    const zip_int64_t index =
        zip_file_add(archive, text_copy(arena, file->name), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_mtime(archive, (zip_uint64_t)index, ENTRY_DATE, 0) == 0 &&
           zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE, DEFLATE_LEVEL) ==
               0;
}

static const char *read_back(Arena *arena, zip_source_t *memory, Text *zip) {
    zip_stat_t stated;
    if (zip_source_stat(memory, &stated) == 0 && zip_source_open(memory) == 0) {
        char *bytes = ARENA_NEW(arena, char, stated.size);
        *zip = (Text){bytes, (int)zip_source_read(memory, bytes, stated.size)};
        zip_source_close(memory);
        if (zip->length >= 0) {
            return NULL;
        }
    }
    return text_copy(arena, text_of(zip_error_strerror(zip_source_error(memory))));
}

const char *bundle_zip(Arena *arena, const Bundle *bundle, Text *zip) {
    zip_source_t *memory = memory_or_stop(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *archive = memory_or_stop(zip_open_from_source(memory, ZIP_TRUNCATE, NULL));
    // Closing the archive would free it otherwise.
    zip_source_keep(memory);
    bool is_added = true;
    for (int i = 0; i < bundle->files.count && is_added; i++) {
        is_added = add_file(arena, archive, &bundle->files.items[i]);
    }
    const char *failure = NULL;
    if (is_added && zip_close(archive) == 0) {
        failure = read_back(arena, memory, zip);
    } else {
        failure = text_copy(arena, text_of(zip_strerror(archive)));
        zip_discard(archive);
    }
    zip_source_free(memory);
    return failure;
}
