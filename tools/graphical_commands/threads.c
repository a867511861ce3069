#include "tools/cli_support/threads.h"

#include "engine/platform/workers.h"
#include "engine/text/number.h"

#include <stdlib.h>

Status threads_open(Arena *arena, Workers **workers) {
    const char *asked = getenv("NIGHTJAR_WORKERS");
    int64_t count = workers_suggested();
    if (asked && asked[0] != '\0' &&
        (!number_parse_whole(text_of(asked), &count) || count < 0 || count > MOST_WORKERS)) {
        return command_error("NIGHTJAR_WORKERS must be from 0 to %d, not '%s'", MOST_WORKERS,
                             asked);
    }
    *workers = workers_open(arena, (int)count);
    return STATUS_OK;
}

void threads_close(Workers *workers) {
    workers_close(workers);
}
