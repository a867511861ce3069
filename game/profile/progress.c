#include "game/profile/progress.h"

#include "engine/base/hash.h"
#include "game/profile/append_lines.h"
#include "game/profile/play_hash.h"

const char *const RATING_NAMES[RATING_COUNT] = {"Not yet won", "Away", "Ghost", "Nightjar"};

Rating times_rate(Times times, Ticks par) {
    if (times.unseen == NO_TIME) {
        return times.won == NO_TIME ? RATING_NONE : RATING_AWAY;
    }
    return par == 0 || times.unseen <= par ? RATING_NIGHTJAR : RATING_GHOST;
}

Text progress_name_by_play(Arena *arena, const Level *level) {
    return text_of(arena_printf(arena, "own-play-%08x", (unsigned)level_play_hash(level)));
}

Text progress_name_by_words(Arena *arena, const Level *level) {
    uint32_t hash = 0;
    for (Text lines = level->text; lines.length > 0;) {
        Text rest = text_trim(scanner_hashed_part(text_take_line(&lines)));
        while (rest.length > 0) {
            for (Text word = text_take_word(&rest); word.length > 0;) {
                hash = hash_add(hash, unicode_fold(text_take_char(&word)));
            }
            hash = hash_add(hash, ' ');
        }
    }
    return text_of(arena_printf(arena, "own-%08x", (unsigned)hash));
}

static int index_of(const Progress *progress, Text name) {
    return progress->records.count > 0 ? ARRAY_FIND(&progress->records, &name, level_compare_names)
                                       : -1;
}

Times progress_times(const Progress *progress, Text name) {
    const int index = index_of(progress, name);
    return index < 0 ? NO_TIMES : progress->records.items[index].times;
}

static void push(Progress *progress, Text name, Times times) {
    times.won = int_min(times.won, times.unseen);
    ARRAY_PUSH(progress->arena, &progress->records,
               (Record){text_of(text_copy(progress->arena, name)), times, 0});
}

// Sorts the records, and makes one of those that share a name.
static void merge_records(Progress *progress) {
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
    merge_records(progress);
}

static bool scan_word(Scanner *scanner, const char *keyword, const char *what) {
    return scanner_accept(scanner, keyword) || scan_expected(scanner, scanner_peek(scanner), what);
}

static bool scan_record(Scanner *scanner, Record *record) {
    if (!scan_word(scanner, "level", "'level'")) {
        return false;
    }
    *record = (Record){scanner_take(scanner), NO_TIMES, 0};
    return scan_word(scanner, "won", "a level's name and then 'won'") &&
           scan_time(scanner, &record->times.won) &&
           (!scanner_accept(scanner, "unseen") || scan_time(scanner, &record->times.unseen)) &&
           scan_end(scanner);
}

bool progress_read(Progress *progress, const Source *source, Report *report) {
    Scanner scanner = scanner_start(source, source->text, report);
    if (!scan_header(&scanner, "progress", PROGRESS_FORMAT_VERSION)) {
        return false;
    }
    for (Record record; scanner_next_statement(&scanner);) {
        if (scan_record(&scanner, &record)) {
            push(progress, record.name, record.times);
        }
    }
    merge_records(progress);
    return true;
}

static void write_record(const Record *record, Buffer *out) {
    buffer_printf(out, "level %s won %dt", record->name.chars, (int)record->times.won);
    if (record->times.unseen != NO_TIME) {
        buffer_printf(out, " unseen %dt", (int)record->times.unseen);
    }
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "nightjar progress %d\n\n", PROGRESS_FORMAT_VERSION);
    for (int i = 0; i < progress->records.count; i++) {
        write_record(&progress->records.items[i], out);
        buffer_printf(out, "\n");
    }
}

Text progress_patch(Arena *arena, const Source *source, Text bytes, const Progress *gains) {
    Report ignored = {0};
    Progress stated = {.arena = arena};
    progress_read(&stated, source, &ignored);
    Progress due = {.arena = arena};
    for (int i = 0; i < gains->records.count; i++) {
        const Record *gain = &gains->records.items[i];
        const Times times = progress_times(&stated, gain->name);
        if (times_improve_on(gain->times, times)) {
            push(&due, gain->name, gain->times);
            push(&due, gain->name, times);
        }
    }
    merge_records(&due);

    bool *is_written = ARENA_NEW(arena, bool, due.records.count);
    Patcher *patcher = patcher_new(arena, source, bytes);
    Buffer text = {.arena = arena};
    Scanner scanner = scanner_start(source, source->text, &ignored);
    for (Record record; scanner_next_statement(&scanner);) {
        const int index = scan_record(&scanner, &record) ? index_of(&due, record.name) : -1;
        if (index >= 0 && !is_written[index]) {
            is_written[index] = true;
            write_record(&due.records.items[index], &text);
            patcher_replace(patcher, scanner.statement, buffer_text(&text));
            buffer_clear(&text);
        }
    }
    for (int i = 0; i < due.records.count; i++) {
        if (!is_written[i]) {
            write_record(&due.records.items[i], &text);
            buffer_printf(&text, "\n");
        }
    }
    report_free(&ignored);
    return patch_finish_with_lines(patcher, source, buffer_text(&text));
}
