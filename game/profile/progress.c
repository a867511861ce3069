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

Record progress_record(const Progress *progress, Text name) {
    const int index = index_of(progress, name);
    return index < 0 ? (Record){name, NO_TIMES, 0} : progress->records.items[index];
}

static void push(Progress *progress, Record record) {
    record.name = text_of(text_copy(progress->arena, record.name));
    record.times.won = int_min(record.times.won, record.times.unseen);
    ARRAY_PUSH(progress->arena, &progress->records, record);
}

static void drop_unwon(Progress *progress) {
    int count = 0;
    for (int i = 0; i < progress->records.count; i++) {
        if (progress->records.items[i].times.won != NO_TIME) {
            progress->records.items[count++] = progress->records.items[i];
        }
    }
    progress->records.count = count;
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
            records[count - 1].challenges |= records[i].challenges;
        } else {
            records[count++] = records[i];
        }
    }
    progress->records.count = count;
    drop_unwon(progress);
}

void progress_add(Progress *progress, Record record) {
    push(progress, record);
    merge_records(progress);
}

static bool scan_word(Scanner *scanner, const char *keyword, const char *what) {
    return scanner_accept(scanner, keyword) || scan_expected(scanner, scanner_peek(scanner), what);
}

// A kind that is not known may be a newer game's, so it is no error.
static bool scan_challenges(Scanner *scanner, Record *record) {
    *record = (Record){scanner_take(scanner), NO_TIMES, 0};
    if (scanner_at_end(scanner)) {
        return scan_expected(scanner, scanner_peek(scanner),
                             "a level's name and then its challenges");
    }
    while (!scanner_at_end(scanner)) {
        const Text word = scanner_take(scanner);
        for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
            record->challenges |=
                text_is(word, CHALLENGE_TYPES[kind].keyword) ? challenge_bit(kind) : 0;
        }
    }
    return true;
}

static bool scan_times(Scanner *scanner, Record *record) {
    if (!scan_word(scanner, "level", "'level', 'challenges', 'night' or 'endless'")) {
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
    Arena scratch = {0};
    HeistRecords heists = {0};
    for (Record record; scanner_next_statement(&scanner);) {
        if (heist_records_scan(&scratch, &heists, &scanner)) {
            continue;
        }
        if (scanner_accept(&scanner, "challenges") ? scan_challenges(&scanner, &record)
                                                   : scan_times(&scanner, &record)) {
            push(progress, record);
        }
    }
    merge_records(progress);
    heist_records_merge(progress->arena, &progress->heists, &heists);
    arena_free(&scratch);
    return true;
}

static void write_times(const Record *record, Buffer *out) {
    buffer_printf(out, "level %s won %dt", record->name.chars, (int)record->times.won);
    if (record->times.unseen != NO_TIME) {
        buffer_printf(out, " unseen %dt", (int)record->times.unseen);
    }
}

// They have a statement of their own, which release 1.0 passes over without losing the times.
static void write_challenges(Text name, ChallengeSet challenges, Buffer *out) {
    if (challenges == 0) {
        return;
    }
    buffer_printf(out, "challenges %s", name.chars);
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (challenges & challenge_bit(kind)) {
            buffer_printf(out, " %s", CHALLENGE_TYPES[kind].keyword);
        }
    }
    buffer_printf(out, "\n");
}

void progress_write(const Progress *progress, Buffer *out) {
    buffer_printf(out, "nightjar progress %d\n\n", PROGRESS_FORMAT_VERSION);
    for (int i = 0; i < progress->records.count; i++) {
        const Record *record = &progress->records.items[i];
        write_times(record, out);
        buffer_printf(out, "\n");
        write_challenges(record->name, record->challenges, out);
    }
    heist_records_write(&progress->heists, out);
}

Text progress_patch(Arena *arena, const Source *source, Text bytes, const Progress *gains) {
    Report ignored = {0};
    Progress stated = {.arena = arena};
    progress_read(&stated, source, &ignored);
    Progress due = {.arena = arena};
    for (int i = 0; i < gains->records.count; i++) {
        const Record *gain = &gains->records.items[i];
        const Record known = progress_record(&stated, gain->name);
        if (times_improve_on(gain->times, known.times)) {
            push(&due, *gain);
            push(&due, known);
        }
    }
    merge_records(&due);

    bool *is_written = ARENA_NEW(arena, bool, due.records.count);
    Patcher *patcher = patcher_new(arena, source, bytes);
    Buffer text = {.arena = arena};
    Scanner scanner = scanner_start(source, source->text, &ignored);
    for (Record record; scanner_next_statement(&scanner);) {
        const int index = scan_times(&scanner, &record) ? index_of(&due, record.name) : -1;
        if (index >= 0 && !is_written[index]) {
            is_written[index] = true;
            write_times(&due.records.items[index], &text);
            patcher_replace(patcher, scanner.statement, buffer_text(&text));
            buffer_clear(&text);
        }
    }
    for (int i = 0; i < due.records.count; i++) {
        if (!is_written[i]) {
            write_times(&due.records.items[i], &text);
            buffer_printf(&text, "\n");
        }
    }
    for (int i = 0; i < gains->records.count; i++) {
        const Record *gain = &gains->records.items[i];
        write_challenges(
            gain->name, gain->challenges & ~progress_record(&stated, gain->name).challenges, &text);
    }
    report_free(&ignored);
    return heist_records_patch(arena, patch_finish_with_lines(patcher, source, buffer_text(&text)),
                               &stated.heists, &gains->heists);
}
