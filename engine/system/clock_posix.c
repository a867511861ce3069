// The part of system.h that tells the time.
#include "engine/system/system.h"

#include <time.h>

int64_t system_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
