// All that a zip says of itself is checked before any of it is inflated, and nothing is inflated
// past the size that was stated. So the work is bounded by the limits, whatever the zip holds.
#include "engine/base/out_of_memory.h"
#include "engine/text/buffer.h"
#include "engine/zip/zip_bundle.h"

#include <string.h>
#include <zip.h>

// A zip has one, and another for each zip that is stored in it.
enum { MOST_END_RECORDS = 16 };

// Unix keeps a file's mode in the upper half of an entry's attributes.
enum { MODE_SHIFT = 16, MODE_TYPE = 0170000, MODE_LINK = 0120000 };

static const char NOT_A_ZIP[] = "it is not a zip, or is cut short";

typedef struct Entry {
    zip_stat_t stated;
    const char *name;
} Entry;

typedef struct Unzipper {
    Arena *arena; // for the bundle, and for a failure
    Arena scratch;
    zip_t *archive;
    ARRAY(Entry) entries; // that are wanted
    uint64_t bytes_left, packed_bytes_left;
} Unzipper;

static int count_signatures(Text zip, const char *signature) {
    int count = 0;
    for (int at; (at = text_find(zip, signature[0])) >= 0; zip = text_skip(zip, at + 1)) {
        Text rest = text_skip(zip, at);
        count += text_strip_prefix(&rest, signature);
    }
    return count;
}

// libzip reads the whole directory before it tells its length, and reads it again for each record
// that might end the zip. Counting their signatures first keeps that quick.
static const char *check_directory(Text zip) {
    const int end_records = count_signatures(zip, "PK\5\6");
    if (end_records == 0) {
        return NOT_A_ZIP;
    }
    if (count_signatures(zip, "PK\1\2") > BUNDLE_LIMIT_ENTRIES) {
        return "it is past the limit of 4,096 entries";
    }
    return end_records > MOST_END_RECORDS ? "it is past the limit of 16 zips in one" : NULL;
}

static bool is_link(zip_t *archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 &&
           (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes >> MODE_SHIFT & MODE_TYPE) == MODE_LINK;
}

static bool is_folder(Text written) {
    return text_strip_suffix(&written, "/") || text_strip_suffix(&written, "\\");
}

static bool is_clutter(const char *name) {
    Text rest = text_of(name);
    return name[0] == '\0' || name[0] == '.' || strstr(name, "/.") ||
           text_strip_prefix(&rest, "__MACOSX/");
}

static const char *fault_in(const Unzipper *unzipper, const zip_stat_t *stated, const char *fault) {
    return arena_printf(unzipper->arena, "its entry '%.*s' %s", TEXT_ARG(text_of(stated->name)),
                        fault);
}

static const char *check_entry(Unzipper *unzipper, zip_uint64_t index) {
    zip_stat_t stated;
    if (zip_stat_index(unzipper->archive, index, 0, &stated) != 0) {
        return text_copy(unzipper->arena, text_of(zip_strerror(unzipper->archive)));
    }
    const Text written = text_of(stated.name);
    if (written.length > BUNDLE_LIMIT_NAME_BYTES) {
        return fault_in(unzipper, &stated, "is past the limit of 255 bytes for a name");
    }
    const char *name = bundle_name(&unzipper->scratch, written);
    if (!name) {
        return fault_in(unzipper, &stated, "leads outside the zip");
    }
    if (is_folder(written) || is_clutter(name)) {
        return NULL;
    }
    if (is_link(unzipper->archive, index)) {
        return fault_in(unzipper, &stated, "is a link, and a zip may hold only files");
    }
    if (stated.encryption_method != ZIP_EM_NONE) {
        return fault_in(unzipper, &stated, "needs a password");
    }
    if (stated.size > unzipper->bytes_left) {
        return "it is past the limit of 64 MiB, once unzipped";
    }
    // Entries that share their bytes could have the whole zip inflated thousands of times.
    if (stated.comp_size > unzipper->packed_bytes_left) {
        return fault_in(unzipper, &stated, "claims more bytes than the zip has");
    }
    unzipper->bytes_left -= stated.size;
    unzipper->packed_bytes_left -= stated.comp_size;
    ARRAY_PUSH(&unzipper->scratch, &unzipper->entries, (Entry){stated, name});
    return NULL;
}

static const char *inflate_entry(const Unzipper *unzipper, const Entry *entry, Bundle *bundle) {
    Arena *arena = unzipper->arena;
    const zip_stat_t *stated = &entry->stated;
    zip_file_t *file = zip_fopen_index(unzipper->archive, stated->index, 0);
    if (!file) {
        return fault_in(unzipper, stated,
                        arena_printf(arena, "is unreadable: %s", zip_strerror(unzipper->archive)));
    }
    // libzip checks the size and the checksum only when it is asked for more than there is.
    char *bytes = ARENA_NEW(arena, char, stated->size + 1);
    const bool is_whole = zip_fread(file, bytes, stated->size) == (zip_int64_t)stated->size &&
                          zip_fread(file, bytes + stated->size, 1) == 0;
    zip_fclose(file);
    ARRAY_PUSH(
        arena, &bundle->files,
        (BundledFile){text_of(text_copy(arena, text_of(entry->name))), {bytes, (int)stated->size}});
    return is_whole ? NULL
                    : fault_in(unzipper, stated, "is damaged, or not of the size that it states");
}

static const char *read_archive(Unzipper *unzipper, Bundle *bundle) {
    const zip_int64_t count = zip_get_num_entries(unzipper->archive, 0);
    const char *failure = NULL;
    for (zip_int64_t i = 0; i < count && !failure; i++) {
        failure = check_entry(unzipper, (zip_uint64_t)i);
    }
    for (int i = 0; i < unzipper->entries.count && !failure; i++) {
        failure = inflate_entry(unzipper, &unzipper->entries.items[i], bundle);
    }
    const BundledFile *twice = failure ? NULL : bundle_finish(bundle);
    return twice ? arena_printf(unzipper->arena, "it has two entries called '%.*s'",
                                TEXT_ARG(twice->name))
                 : failure;
}

const char *bundle_unzip(Arena *arena, Text zip, Bundle *bundle) {
    const char *failure = check_directory(zip);
    if (failure) {
        return failure;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        memory_or_stop(zip_source_buffer_create(zip.chars, (zip_uint64_t)zip.length, 0, &error));
    Unzipper unzipper = {arena, .archive = zip_open_from_source(source, ZIP_RDONLY, &error),
                         .bytes_left = BUNDLE_LIMIT_BYTES,
                         .packed_bytes_left = (uint64_t)zip.length};
    if (unzipper.archive) {
        failure = read_archive(&unzipper, bundle);
        zip_discard(unzipper.archive);
    } else {
        failure = zip_error_code_zip(&error) == ZIP_ER_NOZIP
                      ? NOT_A_ZIP
                      : text_copy(arena, text_of(zip_error_strerror(&error)));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    arena_free(&unzipper.scratch);
    return failure;
}
