#include "game/catalogue/catalogue.h"

#include "game/catalogue/catalogue_internal.h"

LevelEntry *catalogue_new_entry(Catalogue *catalogue, FileRef file) {
    LevelEntry *entry = ARENA_NEW(catalogue->arena, LevelEntry, 1);
    entry->file = (FileRef){text_copy(catalogue->arena, text_of(file.path)), file.bundle};
    ARRAY_PUSH(catalogue->arena, &catalogue->ever, entry);
    return entry;
}

static LevelEntry *add_own(Catalogue *catalogue, FileRef file) {
    LevelEntry *entry = catalogue_new_entry(catalogue, file);
    ARRAY_PUSH(catalogue->arena, &catalogue->own, entry);
    return entry;
}

Catalogue *catalogue_open(Arena *arena, const char *campaign_folder, Profile *profile) {
    Catalogue *catalogue = ARENA_NEW(arena, Catalogue, 1);
    *catalogue = (Catalogue){arena, .profile = profile};
    const char *data_folder = profile->folders[PROFILE_PROGRESS];
    if (data_folder) {
        catalogue->own_folder = arena_printf(arena, "%slevels/", data_folder);
        catalogue->packs_folder = arena_printf(arena, "%spacks/", data_folder);
    }
    catalogue_read_campaign(catalogue, campaign_folder);
    return catalogue;
}

void catalogue_close(Catalogue *catalogue) {
    for (int i = 0; i < catalogue->ever.count; i++) {
        arena_free(&catalogue->ever.items[i]->arena);
    }
}

static bool is_same_level(FileRef file, FileRef other) {
    return text_equal(system_file_name(file.path), system_file_name(other.path)) &&
           file_is_same(file, other);
}

static LevelEntry *find(const LevelEntryList *list, FileRef file) {
    for (int i = 0; i < list->count; i++) {
        if (is_same_level(list->items[i]->file, file)) {
            return list->items[i];
        }
    }
    return NULL;
}

LevelEntry *catalogue_add(Catalogue *catalogue, FileRef file) {
    LevelEntry *entry = find(&catalogue->campaign->levels, file);
    entry = entry ? entry : find(&catalogue->own, file);
    return entry ? entry : add_own(catalogue, file);
}

LevelEntry *catalogue_describe_generated(Catalogue *catalogue, const char *file_name, Text text) {
    Arena *arena = catalogue->arena;
    Bundle *bundle = ARENA_NEW(arena, Bundle, 1);
    bundle->path = "heists";
    const char *path = arena_printf(arena, "%s/%s", bundle->path, file_name);
    ARRAY_PUSH(arena, &bundle->files,
               (BundledFile){system_file_name(path), {text_copy(arena, text), text.length}});
    bundle_finish(bundle);
    LevelEntry *entry = catalogue_new_entry(catalogue, (FileRef){path, bundle});
    entry->is_generated = true;
    return entry;
}

typedef struct StampedFile {
    uint64_t stamp;
    int index;
} StampedFile;

static int compare_stamps(const void *left, const void *right) {
    const StampedFile *a = left;
    const StampedFile *b = right;
    return a->stamp != b->stamp ? COMPARE(a->stamp, b->stamp) : COMPARE(a->index, b->index);
}

// Says of each file whether it is a level that no earlier one is. The names of one file
// share its stamp, so sorting by that saves comparing every pair.
static const bool *find_firsts(Arena *arena, const FileList *files) {
    ARRAY(StampedFile) sorted = {0};
    for (int i = 0; i < files->count; i++) {
        ARRAY_PUSH(arena, &sorted, (StampedFile){file_stamp(files->items[i]), i});
    }
    ARRAY_SORT(&sorted, compare_stamps);
    bool *firsts = ARENA_NEW(arena, bool, files->count);
    for (int i = 0; i < sorted.count; i++) {
        const StampedFile file = sorted.items[i];
        bool is_first = file.stamp != 0;
        for (int j = i - 1; is_first && j >= 0 && sorted.items[j].stamp == file.stamp; j--) {
            is_first =
                !is_same_level(files->items[sorted.items[j].index], files->items[file.index]);
        }
        firsts[file.index] = is_first;
    }
    return firsts;
}

static void add_own_folder(Catalogue *catalogue) {
    Arena scratch = {0};
    FileList files = {0};
    const LevelEntryList *lists[] = {&catalogue->campaign->levels, &catalogue->own};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            ARRAY_PUSH(&scratch, &files, lists[list]->items[i]->file);
        }
    }
    const int listed = files.count;
    file_find_all(&scratch, file_on_disk(catalogue->own_folder), ".level", &files);
    const bool *firsts = find_firsts(&scratch, &files);
    for (int i = listed; i < files.count; i++) {
        if (firsts[i]) {
            add_own(catalogue, files.items[i]);
        }
    }
    arena_free(&scratch);
}

void catalogue_refresh_own(Catalogue *catalogue) {
    LevelEntryList *own = &catalogue->own;
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        if (file_exists(own->items[i]->file)) {
            own->items[count++] = own->items[i];
        }
    }
    own->count = count;
    if (catalogue->own_folder && !system_make_way_to(catalogue->own_folder)) {
        add_own_folder(catalogue);
    }
}
