// Reads a level in passes, since a statement may use names that are defined below it.
#include "game/level_text/read.h"
#include "game/level_text/reader.h"

typedef ARRAY(Text) TextList;

// Whole statements, set aside for each later pass.
typedef struct Agenda {
    TextList passes[PASS_COUNT];
    Text *first_use; // for each row of STATEMENTS
} Agenda;

static bool row_comes_next(Scanner scanner) {
    return scanner_next_statement(&scanner) && reader_is_row(scanner.statement);
}

static void advise_on_near_miss(Report *report, Text keyword) {
    static const struct {
        const char *word, *advice;
    } NEAR_MISSES[] = {
        {"low", "write 'wall low'"},
        {"loot", "mark a cell of the map with '$', as in '.$'"},
        {"exit", "mark a cell of the map with '>', as in '.>'"},
        {"start", "mark a cell of the map with '@', as in '.@'"},
    };
    const int row = keywords_find(KEYWORDS(NEAR_MISSES), keyword);
    if (row >= 0) {
        report_suggest(report, "%s", NEAR_MISSES[row].advice);
    }
}

static void sort_statement(Reader *reader, Agenda *agenda) {
    Scanner *scanner = &reader->scanner;
    const Text keyword = scanner_take(scanner);
    int row = 0;
    if (!scan_match(scanner, keyword, "a statement", statement_keywords(), &row)) {
        advise_on_near_miss(scanner->report, keyword);
        // Rows after a mistyped `map` are still a map, and not one error each.
        if (!reader->has_map && !scanner_is_foreign(keyword) && row_comes_next(*scanner)) {
            reader_read_map(reader, keyword);
        }
        return;
    }
    const Statement *statement = &STATEMENTS[row];
    if (statement->once && agenda->first_use[row].length > 0) {
        scan_repeated(scanner, keyword, agenda->first_use[row], "the statement");
    } else {
        agenda->first_use[row] = keyword;
    }
    if (statement->pass == PASS_MAP) {
        scan_end(scanner);
        reader_read_map(reader, keyword);
    } else {
        ARRAY_PUSH(reader->arena, &agenda->passes[statement->pass],
                   statement->pass == PASS_PLACES ? scanner->rest : scanner->statement);
    }
}

static void read_map_and_sort_the_rest(Reader *reader, Agenda *agenda) {
    Scanner *scanner = &reader->scanner;
    const Text header = scanner->statement;
    for (Scanner before = *scanner; scanner_next_statement(scanner); before = *scanner) {
        const Text word = scanner_peek(scanner);
        if (keywords_find(statement_keywords(), word) < 0 && reader_is_row(scanner->statement) &&
            !reader_is_foreign(scanner->statement)) {
            scan_error(scanner, word, "this row is outside the map");
            report_suggest(scanner->report, "put the rows between a line 'map' and a line 'end'");
            *scanner = before;
            reader_read_map(reader, word);
        } else {
            sort_statement(reader, agenda);
        }
    }
    if (!reader->has_map) {
        scan_error(scanner, header, "the level has no map");
        report_suggest(scanner->report,
                       "add a line 'map', rows of cells such as '.@ . .>', and a line 'end'");
    }
}

static void read_pass(Reader *reader, const TextList *statements) {
    Scanner *scanner = &reader->scanner;
    for (int i = 0; i < statements->count && !reader->is_past_limit; i++) {
        scanner->statement = statements->items[i];
        scanner->rest = scanner->statement;
        const int row = keywords_find(statement_keywords(), scanner_take(scanner));
        if (STATEMENTS[row].read(reader)) {
            scan_end(scanner);
        }
    }
}

static int compare_things(const void *left, const void *right) {
    const Thing *a = left;
    const Thing *b = right;
    const int order =
        point_equal(a->a, b->a) ? point_compare(a->b, b->b) : point_compare(a->a, b->a);
    return order != 0         ? order
           : a->key != b->key ? COMPARE(a->key, b->key)
                              : COMPARE(a->radius, b->radius);
}

// This comes first, so that a file of millions of faults is refused as quickly as any other.
static bool count_statements(Reader *reader) {
    const Scanner at_header = reader->scanner;
    do {
        if (!reader_count(reader, TOTAL_STATEMENTS, 1)) {
            return false;
        }
    } while (scanner_next_statement(&reader->scanner));
    reader->scanner = at_header;
    return true;
}

bool level_is_meant(const Source *source) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    while (scanner_next_statement(&scanner) && scanner_is_foreign(scanner.statement)) {
    }
    return scanner_accept(&scanner, "nightjar") && scanner_accept(&scanner, "level");
}

void level_warn_of_text(const Level *level, Report *report) {
    Scanner scanner = scanner_start(level->source, level->text, report);
    while (scanner_next_statement(&scanner)) {
        const Text note = scanner_hash_note(scanner.statement);
        const Text address = scanner_split_address(&scanner);
        const Text keyword = scanner_take(&scanner);
        const int row = note.length > 0 || address.length > 0
                            ? keywords_find(statement_keywords(), keyword)
                            : -1;
        const bool is_shown = row >= 0 && STATEMENTS[row].text_from > 0;
        if (note.length > 0 && (is_shown || text_is(keyword, "ground"))) {
            report_add(report, SEVERITY_WARNING, level->source, note,
                       "this '#' starts no comment, so %s",
                       is_shown ? "the player sees it and what follows"
                                : "it and what follows are part of the name");
            report_suggest(report,
                           "a comment starts with //; if the '#' is meant, join it to a word");
        }
        if (address.length > 0 && is_shown) {
            report_add(report, SEVERITY_WARNING, level->source, address,
                       "the space before this makes it a comment, so the player does not see it");
            report_suggest(report, "to show the whole address, take out the space");
        }
    }
}

const Level *level_read(Arena *arena, const Source *source, Text span, Report *report) {
    const int errors_before = report->error_count;
    Level *level = ARENA_NEW(arena, Level, 1);
    level->source = source;
    level->text = span;
    Reader reader = {
        .arena = arena, .level = level, .scanner = scanner_start(source, span, report)};
    level->version = level->rules.version =
        scan_header(&reader.scanner, "level", LEVEL_FORMAT_VERSION);
    if (level->version == 0 || !count_statements(&reader)) {
        return NULL;
    }

    Agenda agenda = {.first_use = ARENA_NEW(arena, Text, statement_keywords().count)};
    read_map_and_sort_the_rest(&reader, &agenda);
    reader_define_places(&reader, agenda.passes[PASS_PLACES].items,
                         agenda.passes[PASS_PLACES].count);
    read_pass(&reader, &agenda.passes[PASS_KEYS]);
    reader_sort_names(&reader, level->things[THING_KEY].items, level->things[THING_KEY].count,
                      sizeof(Thing), "the key");
    read_pass(&reader, &agenda.passes[PASS_REST]);
    reader_sort_names(&reader, level->guards.items, level->guards.count, sizeof(GuardSpec),
                      "the guard");
    reader.sets = set_reader_start(arena, level, &level->rules);
    read_pass(&reader, &agenda.passes[PASS_TUNING]);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (!THING_TYPES[kind].is_named) {
            ARRAY_SORT(&level->things[kind], compare_things);
        }
    }
    return report->error_count == errors_before ? level : NULL;
}
