#include "tools/cli_support/threads.h"

Status threads_open(Arena *arena, Workers **workers) {
    (void)arena;
    *workers = NULL;
    return STATUS_OK;
}

void threads_close(Workers *workers) {
    (void)workers;
}
