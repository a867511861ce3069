#include "game/profile/heist_records.h"

#include "engine/text/number.h"
#include "game/profile/append_lines.h"

static int compare_nights(const void *left, const void *right) {
    return COMPARE(*(const Date *)left, *(const Date *)right);
}

// Two copies of the game may each begin a run of one number.
static int compare_runs(const void *left, const void *right) {
    const EndlessRun *a = left;
    const EndlessRun *b = right;
    return a->number != b->number ? COMPARE(a->number, b->number) : COMPARE(a->seed, b->seed);
}

static EndlessRun furthest_of(EndlessRun run, EndlessRun same) {
    return (EndlessRun){run.number, run.seed, int_max(run.depth, same.depth),
                        int_max(run.catches, same.catches)};
}

static int index_of_run(const HeistRecords *records, EndlessRun run) {
    return records->runs.count > 0 ? ARRAY_FIND(&records->runs, &run, compare_runs) : -1;
}

static bool is_news(const HeistRecords *records, EndlessRun run) {
    const int index = index_of_run(records, run);
    return index < 0 || run.depth > records->runs.items[index].depth ||
           run.catches > records->runs.items[index].catches;
}

bool heist_records_has_night(const HeistRecords *records, Date night) {
    return records->nights.count > 0 && ARRAY_FIND(&records->nights, &night, compare_nights) >= 0;
}

static bool has_news(const HeistRecords *records, const HeistRecords *more) {
    bool has_any = false;
    for (int i = 0; i < more->nights.count; i++) {
        has_any |= !heist_records_has_night(records, more->nights.items[i]);
    }
    for (int i = 0; i < more->runs.count; i++) {
        has_any |= is_news(records, more->runs.items[i]);
    }
    return has_any;
}

static void merge_nights(Arena *arena, HeistRecords *records, const HeistRecords *more) {
    for (int i = 0; i < more->nights.count; i++) {
        ARRAY_PUSH(arena, &records->nights, more->nights.items[i]);
    }
    ARRAY_SORT(&records->nights, compare_nights);
    Date *nights = records->nights.items;
    int count = 0;
    for (int i = 0; i < records->nights.count; i++) {
        if (count == 0 || nights[i] != nights[count - 1]) {
            nights[count++] = nights[i];
        }
    }
    records->nights.count = count;
}

static void merge_runs(Arena *arena, HeistRecords *records, const HeistRecords *more) {
    for (int i = 0; i < more->runs.count; i++) {
        ARRAY_PUSH(arena, &records->runs, more->runs.items[i]);
    }
    ARRAY_SORT(&records->runs, compare_runs);
    EndlessRun *runs = records->runs.items;
    int count = 0;
    for (int i = 0; i < records->runs.count; i++) {
        if (count > 0 && compare_runs(&runs[i], &runs[count - 1]) == 0) {
            runs[count - 1] = furthest_of(runs[count - 1], runs[i]);
        } else {
            runs[count++] = runs[i];
        }
    }
    records->runs.count = count;
}

bool heist_records_merge(Arena *arena, HeistRecords *records, const HeistRecords *more) {
    if (!has_news(records, more)) {
        return false;
    }
    merge_nights(arena, records, more);
    merge_runs(arena, records, more);
    return true;
}

Streaks heist_records_streaks(const HeistRecords *records, Date today) {
    const Date *nights = records->nights.items;
    const Date yesterday = date_is_valid(today) ? date_day_before(today) : NO_DATE;
    Streaks streaks = {0};
    for (int i = 0, length = 0; i < records->nights.count; i++) {
        length = i > 0 && nights[i - 1] == date_day_before(nights[i]) ? length + 1 : 1;
        streaks.longest = int_max(streaks.longest, length);
        streaks.present = nights[i] == today || nights[i] == yesterday ? length : streaks.present;
    }
    return streaks;
}

EndlessRun heist_records_latest_run(const HeistRecords *records) {
    return records->runs.count > 0 ? records->runs.items[records->runs.count - 1] : (EndlessRun){0};
}

EndlessRun heist_records_run(const HeistRecords *records, EndlessRun run) {
    const int index = index_of_run(records, run);
    return index < 0 ? run : furthest_of(run, records->runs.items[index]);
}

int heist_records_best_depth(const HeistRecords *records) {
    int best = 0;
    for (int i = 0; i < records->runs.count; i++) {
        best = int_max(best, records->runs.items[i].depth);
    }
    return best;
}

static bool scan_night(Scanner *scanner, Date *night) {
    const Text word = scanner_take(scanner);
    int64_t number = 0;
    const bool is_in_range = number_parse_whole(word, &number) && number > 0 && number <= LAST_DATE;
    *night = is_in_range ? (Date)number : NO_DATE;
    return date_is_valid(*night) ? scan_end(scanner)
                                 : scan_expected(scanner, word, "a date, as YYYYMMDD");
}

static bool scan_run(Scanner *scanner, EndlessRun *run) {
    static const struct {
        const char *keyword, *quoted, *what;
        int64_t low, high;
    } FIELDS[] = {{NULL, NULL, "a run's number", 1, MOST_ENDLESS_COUNT},
                  {"seed", "'seed'", "a seed", 0, UINT32_MAX},
                  {"depth", "'depth'", "a depth", 1, MOST_ENDLESS_COUNT},
                  {"caught", "'caught'", "a count of catches", 0, MOST_ENDLESS_COUNT}};
    int64_t values[COUNT_OF(FIELDS)] = {0};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        if (FIELDS[i].keyword && !scanner_accept(scanner, FIELDS[i].keyword)) {
            return scan_expected(scanner, scanner_peek(scanner), FIELDS[i].quoted);
        }
        if (!scan_whole(scanner, FIELDS[i].what, FIELDS[i].low, FIELDS[i].high, &values[i])) {
            return false;
        }
    }
    *run = (EndlessRun){(int)values[0], (uint32_t)values[1], (int)values[2], (int)values[3]};
    return scan_end(scanner);
}

bool heist_records_scan(Arena *arena, HeistRecords *unsorted, Scanner *scanner) {
    if (scanner_accept(scanner, "night")) {
        Date night = NO_DATE;
        if (scan_night(scanner, &night)) {
            ARRAY_PUSH(arena, &unsorted->nights, night);
        }
        return true;
    }
    if (scanner_accept(scanner, "endless")) {
        EndlessRun run = {0};
        if (scan_run(scanner, &run)) {
            ARRAY_PUSH(arena, &unsorted->runs, run);
        }
        return true;
    }
    return false;
}

static const char *statement_of(Arena *arena, EndlessRun run) {
    return arena_printf(arena, "endless %d seed %lu depth %d caught %d", run.number,
                        (unsigned long)run.seed, run.depth, run.catches);
}

static void write_new_nights(const HeistRecords *records, const HeistRecords *stated, Buffer *out) {
    for (int i = 0; i < records->nights.count; i++) {
        if (!heist_records_has_night(stated, records->nights.items[i])) {
            buffer_printf(out, "night %d\n", (int)records->nights.items[i]);
        }
    }
}

void heist_records_write(const HeistRecords *records, Buffer *out) {
    write_new_nights(records, &(HeistRecords){0}, out);
    for (int i = 0; i < records->runs.count; i++) {
        buffer_printf(out, "%s\n", statement_of(out->arena, records->runs.items[i]));
    }
}

Text heist_records_patch(Arena *arena, Text bytes, const HeistRecords *stated,
                         const HeistRecords *gains) {
    const Source source = source_decode(arena, "progress", bytes);
    Patcher *patcher = patcher_new(arena, &source, bytes);
    Buffer lines = {.arena = arena};
    write_new_nights(gains, stated, &lines);
    bool *is_due = ARENA_NEW(arena, bool, gains->runs.count);
    for (int i = 0; i < gains->runs.count; i++) {
        is_due[i] = is_news(stated, gains->runs.items[i]);
    }
    Report ignored = {0};
    Scanner scanner = scanner_start(&source, source.text, &ignored);
    for (EndlessRun run = {0}; scanner_next_statement(&scanner);) {
        const bool is_run = scanner_accept(&scanner, "endless") && scan_run(&scanner, &run);
        const int index = is_run ? index_of_run(gains, run) : -1;
        if (index >= 0 && is_due[index]) {
            is_due[index] = false;
            run = heist_records_run(stated, gains->runs.items[index]);
            patcher_replace(patcher, scanner.statement, text_of(statement_of(arena, run)));
        }
    }
    for (int i = 0; i < gains->runs.count; i++) {
        if (is_due[i]) {
            buffer_printf(&lines, "%s\n", statement_of(arena, gains->runs.items[i]));
        }
    }
    report_free(&ignored);
    return patch_finish_with_lines(patcher, &source, buffer_text(&lines));
}
