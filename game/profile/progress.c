#include "game/profile/progress.h"

#include "engine/base/hash.h"

const char *const RATING_NAMES[RATING_COUNT] = {"Not yet won", "Away", "Ghost", "Nightjar"};

Rating times_rate(Times times, Ticks par) {
    if (times.unseen == NO_TIME) {
        return times.won == NO_TIME ? RATING_NONE : RATING_AWAY;
    }
    return par == 0 || times.unseen <= par ? RATING_NIGHTJAR : RATING_GHOST;
}

Text progress_name_of_own(Arena *arena, const Level *level) {
    uint32_t hash = 0;
    for (Text lines = level->text; lines.length > 0;) {
        Text rest = text_trim(scanner_without_comment(text_take_line(&lines)));
        while (rest.length > 0) {
            for (Text word = text_take_word(&rest); word.length > 0;) {
                hash = hash_add(hash, unicode_fold(text_take_char(&word)));
            }
            hash = hash_add(hash, ' ');
        }
    }
    return text_of(arena_printf(arena, "own-%08x", (unsigned)hash));
}

Times progress_times(const Progress *progress, Text name) {
    const int index = ARRAY_FIND(&progress->records, &name, level_compare_names);
    return index < 0 ? NO_TIMES : progress->records.items[index].times;
}

static void push(Progress *progress, Text name, Times times) {
    times.won = int_min(times.won, times.unseen);
    ARRAY_PUSH(progress->arena, &progress->records,
               (Record){text_of(text_copy(progress->arena, name)), times});
}

// Sorts the records, and makes one of those that share a name.
static void settle(Progress *progress) {
    ARRAY_SORT(&progress->records, level_compare_names);
    Record *records = progress->records.items;
    int count = 0;
    for (int i = 0; i < progress->records.count; i++) {
        if (count > 0 && text_compare(records[i].name, records[count - 1].name) == 0) {
            Times *kept = &records[count - 1].times;
            *kept = (Times){int_min(kept->won, records[i].times.won),
                            int_min(kept->unseen, records[i].times.unseen)};
        } else {
            records[count++] = records[i];
        }
    }
    progress->records.count = count;
}

void progress_add(Progress *progress, Text name, Times times) {
    push(progress, name, times);
    settle(progress);
}

static bool scan_word(Scanner *scanner, const char *keyword, const char *what) {
    return scanner_accept(scanner, keyword) || scan_expected(scanner, scanner_peek(scanner), what);
}

static void read_record(Scanner *scanner, Progress *progress) {
    if (!scan_word(scanner, "level", "'level'")) {
        return;
    }
    const Text name = scanner_take(scanner);
    Times times = NO_TIMES;
    if (scan_word(scanner, "won", "a level's name and then 'won'") &&
        scan_time(scanner, &times.won) &&
        (!scanner_accept(scanner, "unseen") || scan_time(scanner, &times.unseen)) &&
        scan_end(scanner)) {
        push(progress, name, times);
    }
}

void progress_read(Progress *progress, const Source *source, Report *report) {
    Scanner scanner = scanner_start(source, source->text, report);
    if (!scan_header(&scanner, "progress", PROGRESS_FORMAT_VERSION)) {
        return;
    }
    while (scanner_next_statement(&scanner)) {
        read_record(&scanner, progress);
    }
    settle(progress);
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "nightjar progress %d\n\n", PROGRESS_FORMAT_VERSION);
    for (int i = 0; i < progress->records.count; i++) {
        const Record *record = &progress->records.items[i];
        buffer_printf(out, "level %s won %dt", record->name.chars, (int)record->times.won);
        if (record->times.unseen != NO_TIME) {
            buffer_printf(out, " unseen %dt", (int)record->times.unseen);
        }
        buffer_printf(out, "\n");
    }
}
