#include "game/saved_runs/run_list.h"

#include "game/profile/play_hash.h"
#include "game/saved_runs/archive.h"
#include "game/saved_runs/history.h"

#include <limits.h>
#include <string.h>

static int compare_newest_first(const void *left, const void *right) {
    const ListedRun *a = left;
    const ListedRun *b = right;
    if (a->file.date != b->file.date) {
        return COMPARE(b->file.date, a->file.date);
    }
    return a->order != b->order ? COMPARE(b->order, a->order) : strcmp(a->path, b->path);
}

// Most runs hold the same level as another, which saves reading it again.
static bool is_outdated(const RunList *list, const RunFile *file, uint32_t play_hash) {
    for (int i = 0; i < list->found.count; i++) {
        const ListedRun *other = &list->found.items[i];
        if (other->file.is_recording &&
            text_equal(other->file.replay->level_text, file->replay->level_text)) {
            return other->is_outdated;
        }
    }
    Arena scratch = {0};
    const Level *level = run_file_level(&scratch, file);
    const bool is_same = level && level_play_hash(level) == play_hash;
    arena_free(&scratch);
    return !is_same;
}

// The latest and the best are mostly in the history too, whose name for them is the one that lasts.
static void add(RunList *list, ListedRun run) {
    for (int i = 0; i < list->found.count; i++) {
        ListedRun *other = &list->found.items[i];
        if (!run.file.failure && text_equal(other->file.bytes, run.file.bytes)) {
            run.is_latest |= other->is_latest;
            run.is_best |= other->is_best;
            if (history_number(other->path) > history_number(run.path)) {
                other->is_latest = run.is_latest;
                other->is_best = run.is_best;
            } else {
                *other = run;
            }
            return;
        }
    }
    ARRAY_PUSH(&list->arena, &list->found, run);
    list->longest = int_max(list->longest, run.file.summary.ticks);
}

void run_list_open(RunList *list, const char *folder, uint32_t play_hash) {
    run_list_free(list);
    list->folder = text_copy(&list->arena, text_of(folder));
    list->play_hash = play_hash;
    system_find_files(&list->arena, folder, ".replay", &list->paths);
}

void run_list_read_more(RunList *list) {
    Arena *arena = &list->arena;
    const char *latest = archive_latest_path(arena, list->folder);
    const char *best = archive_best_path(arena, list->folder);
    for (int bytes = 0; bytes < RUN_LIST_STEP_BYTES && run_list_is_reading(list);) {
        const char *path = list->paths.items[list->paths_read++];
        ListedRun run = {path, .file = run_file_read(arena, path)};
        run.is_latest = strcmp(path, latest) == 0;
        run.is_best = strcmp(path, best) == 0;
        run.order = run.is_latest ? INT_MAX : history_number(path);
        run.is_outdated = run.file.is_recording && is_outdated(list, &run.file, list->play_hash);
        if (!run.is_latest || !run_file_is_idle(&run.file)) {
            add(list, run);
        }
        bytes += run.file.bytes.length;
    }
    if (!run_list_is_reading(list)) {
        ARRAY_SORT(&list->found, compare_newest_first);
        list->runs = list->found;
    }
}

void run_list_free(RunList *list) {
    arena_free(&list->arena);
    *list = (RunList){0};
}
