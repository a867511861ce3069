// The part of system.h that tells the time.
#include "engine/system/system.h"

#include <time.h>

int64_t system_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Date system_today(void) {
    const time_t now = time(NULL);
    struct tm local = {0};
    if (!localtime_r(&now, &local) || local.tm_year + 1900 > date_year(LAST_DATE)) {
        return NO_DATE;
    }
    return date_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}
