#include "game/document/history.h"

#include <string.h>

static void cut_back(History *history, int count) {
    while (history->entries.count > count) {
        arena_free(&history->entries.items[--history->entries.count].arena);
    }
}

void history_free(History *history) {
    cut_back(history, 0);
    arena_free(&history->arena);
    *history = (History){0};
}

void history_forget_undone(History *history) {
    cut_back(history, history->done);
}

static int64_t size_of(const History *history) {
    int64_t bytes = 0;
    for (int i = 0; i < history->entries.count; i++) {
        bytes += history->entries.items[i].before.length + history->entries.items[i].after.length;
    }
    return bytes;
}

void history_add(History *history, Text before, Text after) {
    HistoryEntry entry = {0};
    entry.before = (Text){text_copy(&entry.arena, before), before.length};
    entry.after = (Text){text_copy(&entry.arena, after), after.length};
    history_forget_undone(history);
    ARRAY_PUSH(&history->arena, &history->entries, entry);
    while (history->entries.count > 1 && size_of(history) > HISTORY_LIMIT_BYTES) {
        HistoryEntry *entries = history->entries.items;
        arena_free(&entries[0].arena);
        memmove(entries, entries + 1, (size_t)--history->entries.count * sizeof *entries);
    }
    history->done = history->entries.count;
}
