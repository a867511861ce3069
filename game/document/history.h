// The actions that can be undone, each as the file's bytes before and after it.
#pragma once

#include "engine/base/array.h"
#include "engine/text/text.h"

// Past this the oldest are forgotten, though never the newest. It is thousands, on a usual level.
enum { HISTORY_LIMIT_BYTES = 128 << 20 };

typedef struct HistoryEntry {
    Arena arena;
    Text before, after;
} HistoryEntry;

// A zeroed one is empty.
typedef struct History {
    Arena arena;
    ARRAY(HistoryEntry) entries;
    int done; // the rest have been undone
} History;

// It may be used again.
void history_free(History *history);

void history_forget_undone(History *history);

// It copies the bytes, and forgets what was undone.
void history_add(History *history, Text before, Text after);
