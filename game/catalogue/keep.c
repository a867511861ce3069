#include "game/catalogue/keep.h"

#include "game/catalogue/filing.h"
#include "game/saved_runs/archive.h"
#include "game/saved_runs/run_file.h"

// The player may have renamed it, or moved it to a folder within.
static const char *find_copy(Arena *arena, const char *folder, Text bytes) {
    PathList paths = {0};
    system_find_files(arena, folder, ".level", &paths);
    const char *copy = NULL;
    for (int i = 0; i < paths.count && !copy; i++) {
        Arena scratch = {0};
        Text other = {0};
        if (!system_read_ordinary_file(&scratch, paths.items[i], bytes.length, &other) &&
            text_equal(other, bytes)) {
            copy = paths.items[i];
        }
        arena_free(&scratch);
    }
    return copy;
}

static const char *create_copy(Arena *arena, const char *stem, Text bytes, const char **path) {
    const char *failure = system_make_way_to(stem);
    for (int number = 1; !failure; number++) {
        *path = number == 1 ? arena_printf(arena, "%s.level", stem)
                            : arena_printf(arena, "%s-%d.level", stem, number);
        failure = system_create_file(*path, bytes);
        if (!failure || !system_exists(*path)) {
            break;
        }
        failure = NULL;
    }
    return failure;
}

// The times need no copying, since they are filed by what bears on play. A run that the copy has
// already gives way only to a better one, and never if it has been edited.
static void copy_best_run(Arena *arena, const Catalogue *catalogue, LevelEntry *entry,
                          const char *copy) {
    const char *data_folder = catalogue->profile->folders[PROFILE_PROGRESS];
    const Level *level = entry_load(catalogue, entry, arena);
    if (!level) {
        return;
    }
    const Stage *stage = stage_build(arena, level, &level->rules);
    const Archive *from =
        archive_open(arena, data_folder, filing_replay_name(arena, catalogue, entry), stage);
    Archive *to =
        archive_open(arena, data_folder, filing_own_replay_name(arena, catalogue, copy), stage);
    Text bytes = {0};
    if (from->has_best &&
        !system_read_ordinary_file(arena, from->best_path, SOURCE_LIMIT_BYTES, &bytes) &&
        !system_make_way_to(to->best_path) && archive_offer(to, from->best, &from->best_track)) {
        run_file_remove_if_untouched(to->best_path);
        system_create_file(to->best_path, bytes);
    }
}

bool keep_level(const Catalogue *catalogue, LevelEntry *entry, Buffer *news) {
    const char *folder = catalogue->own_folder;
    Arena scratch = {0};
    Text bytes = {0};
    const char *failure = folder ? file_read(&scratch, entry->file, SOURCE_LIMIT_BYTES, &bytes)
                                 : "there is no folder to keep it in";
    const char *copy = failure ? NULL : find_copy(&scratch, folder, bytes);
    const bool was_there = copy != NULL;
    if (!failure && !was_there) {
        const char *stem =
            arena_printf(&scratch, "%s%s", folder, filing_slug(&scratch, entry->name));
        failure = create_copy(&scratch, stem, bytes, &copy);
    }
    if (failure) {
        buffer_printf(news, "This level cannot be kept: %s.", failure);
    } else {
        copy_best_run(&scratch, catalogue, entry, copy);
        buffer_printf(news, "%s under Levels, Your levels, as %s",
                      was_there ? "It is kept already," : "Kept", copy);
    }
    arena_free(&scratch);
    return failure == NULL;
}
