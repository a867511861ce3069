#include "game/saved_runs/history.h"

#include "engine/system/system.h"

#include <string.h>

enum {
    MOST_NUMBER = 999999999,
    // Of unfinished runs, those under this go first, so that a few quick retries push no long one
    // out.
    SHORT_TICKS = 2 * TICKS_PER_SECOND,
};

static const char *const ENDINGS[OUTCOME_COUNT] = {[OUTCOME_PLAYING] = "-unfinished.replay",
                                                   [OUTCOME_WON] = "-won.replay",
                                                   [OUTCOME_CAUGHT] = "-caught.replay"};

typedef struct HistoryFile {
    const char *path;
    int number;
    Outcome kind;
    bool is_short;
    bool is_edited;
    bool is_outdone; // by the new run, which goes on from it
} HistoryFile;

typedef ARRAY(HistoryFile) HistoryFileList;

static HistoryFile history_file_at(const char *path) {
    for (Outcome kind = 0; kind < OUTCOME_COUNT; kind++) {
        Text name = system_file_name(path);
        int64_t number = 0;
        if (text_strip_suffix(&name, ENDINGS[kind]) && number_parse_whole(name, &number) &&
            number > 0 && number <= MOST_NUMBER) {
            return (HistoryFile){path, (int)number, .kind = kind};
        }
    }
    return (HistoryFile){.path = path};
}

int history_number(const char *path) {
    return history_file_at(path).number;
}

static int compare_numbers(const void *left, const void *right) {
    const HistoryFile *a = left;
    const HistoryFile *b = right;
    return a->number != b->number ? COMPARE(a->number, b->number) : strcmp(a->path, b->path);
}

// From the oldest. Folders that the user has made in it are not looked at.
static HistoryFileList list_files(Arena *arena, const char *folder) {
    PathList paths = {0};
    HistoryFileList list = {0};
    system_find_files(arena, folder, ".replay", &paths);
    for (int i = 0; i < paths.count; i++) {
        const HistoryFile listed = history_file_at(paths.items[i]);
        if (listed.number > 0 && !strchr(listed.path + strlen(folder), '/')) {
            ARRAY_PUSH(arena, &list, listed);
        }
    }
    ARRAY_SORT(&list, compare_numbers);
    return list;
}

// Notes how each file stands to a new run. Returns whether one holds it already.
static bool compare_with_files(HistoryFileList *list, const RunFile *run, Job *job) {
    bool is_held = false;
    for (int i = list->count - 1; i >= 0 && !is_held; i--) {
        Arena scratch = {0};
        HistoryFile *listed = &list->items[i];
        const RunFile old = run_file_read(&scratch, listed->path);
        is_held = text_equal(old.bytes, run->bytes) ||
                  (run_file_is_start_of(run, &old) && run_file_is_untouched(run));
        listed->is_outdone = run_file_is_start_of(&old, run);
        listed->is_edited = !old.is_recording || old.summary.has_notes;
        listed->is_short = listed->kind == OUTCOME_PLAYING && old.summary.ticks < SHORT_TICKS;
        arena_free(&scratch);
        job_yield(job);
    }
    return is_held;
}

static const char *create(Arena *arena, const char *folder, int number, const RunFile *run) {
    // Another copy of the game may take a number first.
    for (;; number++) {
        const char *path =
            arena_printf(arena, "%s%d%s", folder, number, ENDINGS[run->summary.outcome]);
        const char *failure = system_create_file(path, run->bytes);
        if (!failure && run->date != 0) {
            system_set_file_date(path, run->date);
        }
        if (!failure || !system_exists(path)) {
            return failure;
        }
    }
}

static bool remove_if_untouched(const char *path, Job *job) {
    const bool is_removed = run_file_remove_if_untouched(path);
    job_yield(job);
    return is_removed;
}

// The list is of all but the new run, which is of this kind.
static void prune(Arena *arena, const HistoryFileList *list, Outcome kind, Job *job) {
    HistoryFileList alike = {0};
    for (int i = 0; i < list->count; i++) {
        const HistoryFile *listed = &list->items[i];
        const bool is_removed = listed->is_outdone && remove_if_untouched(listed->path, job);
        if (!is_removed && !listed->is_edited && listed->kind == kind) {
            ARRAY_PUSH(arena, &alike, *listed);
        }
    }
    int room = HISTORY_KEPT - 1;
    for (int takes_short = 0; takes_short < 2; takes_short++) {
        for (int i = alike.count - 1; i >= 0; i--) {
            if (alike.items[i].is_short == takes_short && room-- <= 0) {
                remove_if_untouched(alike.items[i].path, job);
            }
        }
    }
}

const char *history_keep(Arena *arena, const char *folder, const RunFile *run, Job *job) {
    if (run->bytes.length == 0 || (run_file_is_idle(run) && run_file_is_untouched(run))) {
        return NULL;
    }
    const char *failure = system_make_way_to(folder);
    if (failure) {
        return failure;
    }
    HistoryFileList list = list_files(arena, folder);
    if (compare_with_files(&list, run, job)) {
        return NULL;
    }
    const int newest = list.count > 0 ? list.items[list.count - 1].number : 0;
    failure = create(arena, folder, newest + 1, run);
    if (!failure) {
        prune(arena, &list, run->summary.outcome, job);
    }
    return failure;
}
