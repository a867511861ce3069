// Whatever is taken from a progress file, sound or not, must survive being written and read.
#include "game/profile/progress.h"
#include "tests/fuzz/fuzz.h"

void fuzz_check(const FuzzInput *input) {
    Progress first = {.arena = input->arena};
    progress_read(&first, input->source, input->report);
    Buffer written = {.arena = input->arena};
    progress_write(&first, &written);

    const int errors = input->report->error_count;
    Progress second = {.arena = input->arena};
    progress_read(&second, fuzz_source(input->arena, buffer_text(&written)), input->report);
    REQUIRE(input->report->error_count == errors);
    REQUIRE(second.records.count == first.records.count);
    for (int i = 0; i < first.records.count; i++) {
        const Record *record = &first.records.items[i];
        const Times times = progress_times(&second, record->name);
        REQUIRE(times.won == record->times.won && times.unseen == record->times.unseen);
        REQUIRE(times.won >= 0 && times.won <= times.unseen && times.won < NO_TIME);
    }
    REQUIRE(!heist_records_merge(input->arena, &second.heists, &first.heists));
    REQUIRE(!heist_records_merge(input->arena, &first.heists, &second.heists));
    const Streaks streaks = heist_records_streaks(&first.heists, date_of(2027, 1, 1));
    REQUIRE(streaks.present <= streaks.longest && streaks.longest <= first.heists.nights.count);
}
