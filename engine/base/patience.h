// How long a long job may go on. The job counts its work here, and gives up once patience is lost.
//
// Work is counted and never timed, so a limit on it gives the same result on every machine. A unit
// is about a tenth of a microsecond. A zeroed Patience lasts for ever.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Make it the first member of a struct that holds what `lasts` needs.
typedef struct Patience Patience;
struct Patience {
    bool (*lasts)(Patience *patience); // asked every so often; may be NULL
    int64_t most_work;                 // or 0 for no limit
    int64_t work, next_asking;
    bool is_lost;
};

// Returns whether the job may go on.
static inline bool patience_spend(Patience *patience, int64_t work) {
    enum { WORK_BETWEEN_ASKING = 1000 };
    patience->work += work;
    if (patience->work >= patience->next_asking && !patience->is_lost) {
        patience->next_asking = patience->work + WORK_BETWEEN_ASKING;
        patience->is_lost = (patience->most_work > 0 && patience->work >= patience->most_work) ||
                            (patience->lasts && !patience->lasts(patience));
    }
    return !patience->is_lost;
}
