// Whatever is taken from a progress file, sound or not, must survive being written and read.
#include "game/profile/progress.h"
#include "tests/fuzz/fuzz.h"

void fuzz_check(const Trial *trial) {
    Progress first = {.arena = trial->arena};
    progress_read(&first, trial->source, trial->report);
    Buffer written = {.arena = trial->arena};
    progress_write(&first, &written);

    const int errors = trial->report->error_count;
    Progress second = {.arena = trial->arena};
    progress_read(&second, fuzz_source(trial->arena, buffer_text(&written)), trial->report);
    REQUIRE(trial->report->error_count == errors);
    REQUIRE(second.records.count == first.records.count);
    for (int i = 0; i < first.records.count; i++) {
        const Record *record = &first.records.items[i];
        const Times times = progress_times(&second, record->name);
        REQUIRE(times.won == record->times.won && times.unseen == record->times.unseen);
        REQUIRE(times.won >= 0 && times.won <= times.unseen && times.won < NO_TIME);
    }
}
