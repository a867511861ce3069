#include "game/heists/heist_store.h"

#include "engine/base/hash.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/catalogue/filing.h"
#include "game/level_text/read.h"
#include "game/saved_runs/archive.h"

#include <string.h>

typedef struct StoredHeist {
    const char *path;
    HeistSeed seed;
    int64_t date;
} StoredHeist;

typedef ARRAY(StoredHeist) StoredHeistList;

static const char *folder_in(Arena *arena, const char *data_folder) {
    return arena_printf(arena, "%sheists/", data_folder);
}

const char *heist_store_file_name(Arena *arena, HeistSeed seed, Text text) {
    uint32_t hash = 0;
    for (int i = 0; i < text.length; i++) {
        hash = hash_add(hash, (unsigned char)text.chars[i]);
    }
    return arena_printf(arena, "%lu-%d-%08x.level", (unsigned long)seed.number, seed.difficulty,
                        (unsigned)hash);
}

static bool take_number(Text *rest, int64_t most, int64_t *number) {
    const int dash = text_find(*rest, '-');
    if (dash <= 0 || !number_parse_whole(text_prefix(*rest, dash), number)) {
        return false;
    }
    *rest = text_skip(*rest, dash + 1);
    return *number >= 0 && *number <= most;
}

static bool parse_name(Text name, HeistSeed *seed) {
    int64_t number = 0;
    int64_t difficulty = 0;
    uint32_t hash = 0;
    const bool is_ours =
        text_strip_suffix(&name, ".level") && take_number(&name, UINT32_MAX, &number) &&
        take_number(&name, HARDEST_DIFFICULTY, &difficulty) && number_parse_hex(name, &hash);
    *seed = (HeistSeed){(uint32_t)number, (int)difficulty};
    return is_ours;
}

static int compare_ages(const void *left, const void *right) {
    const StoredHeist *a = left;
    const StoredHeist *b = right;
    return a->date != b->date ? COMPARE(a->date, b->date) : strcmp(a->path, b->path);
}

// From the oldest.
static StoredHeistList list_stored(Arena *arena, const char *data_folder) {
    const PathList paths =
        data_folder ? system_list_folder(arena, folder_in(arena, data_folder)) : (PathList){0};
    StoredHeistList list = {0};
    for (int i = 0; i < paths.count; i++) {
        StoredHeist stored = {paths.items[i], .date = system_file_date(paths.items[i])};
        if (parse_name(system_file_name(stored.path), &stored.seed)) {
            ARRAY_PUSH(arena, &list, stored);
        }
    }
    ARRAY_SORT(&list, compare_ages);
    return list;
}

// One that a newer game made may be whole, and yet no level to this one.
static bool read_if_sound(Arena *arena, StoredHeist stored, Text *bytes) {
    if (system_read_ordinary_file(arena, stored.path, SOURCE_LIMIT_BYTES, bytes) ||
        !text_is(system_file_name(stored.path),
                 heist_store_file_name(arena, stored.seed, *bytes))) {
        return false;
    }
    Report ignored = {0};
    const Source source = source_decode(arena, stored.path, *bytes);
    const bool is_level = level_read(arena, &source, source.text, &ignored) != NULL;
    report_free(&ignored);
    return is_level;
}

Text heist_store_load(Arena *arena, const char *data_folder, HeistSeed seed) {
    Arena scratch = {0};
    const StoredHeistList list = list_stored(&scratch, data_folder);
    Text text = {0};
    for (int i = 0; i < list.count && text.length == 0; i++) {
        Text bytes = {0};
        if (heist_seed_equal(list.items[i].seed, seed) &&
            read_if_sound(&scratch, list.items[i], &bytes)) {
            text = (Text){text_copy(arena, bytes), bytes.length};
        }
    }
    arena_free(&scratch);
    return text;
}

void heist_store_save(const char *data_folder, HeistSeed seed, Text text) {
    if (!data_folder) {
        return;
    }
    Arena scratch = {0};
    const char *path = arena_printf(&scratch, "%s%s", folder_in(&scratch, data_folder),
                                    heist_store_file_name(&scratch, seed, text));
    if (!system_make_way_to(path)) {
        source_save(path, text);
    }
    arena_free(&scratch);
}

void heist_store_prune(const char *data_folder, const HeistSeed *spared, int spared_count) {
    Arena scratch = {0};
    const StoredHeistList list = list_stored(&scratch, data_folder);
    // Those that were only made ahead must not push out those that were played.
    int played = 0;
    int unplayed = 0;
    for (int i = list.count - 1; i >= 0; i--) {
        const StoredHeist stored = list.items[i];
        const char *runs = archive_folder(&scratch, data_folder,
                                          filing_generated_replay_name(&scratch, stored.path));
        bool is_kept =
            system_exists(runs) ? ++played <= HEISTS_STORED : ++unplayed <= HEISTS_STORED;
        for (int j = 0; j < spared_count; j++) {
            is_kept |= heist_seed_equal(stored.seed, spared[j]);
        }
        if (!is_kept) {
            archive_remove(runs);
            system_remove_file(stored.path);
        }
    }
    arena_free(&scratch);
}
