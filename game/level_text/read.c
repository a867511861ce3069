// Reads a level in passes, since a statement may use names that are defined below it.
#include "game/level_text/read.h"

#include "game/level_text/place.h"
#include "game/level_text/reader.h"

typedef ARRAY(int) IndexList;

// The statements that the first pass sets aside for each later one.
typedef struct Passes {
    IndexList statements[PASS_COUNT];
    Text *first_use; // of each type of statement
} Passes;

static bool row_comes_next(const Reader *reader) {
    const Level *level = reader->level;
    return reader->statement + 1 < level->statements.count &&
           reader_is_row(level->statements.items[reader->statement + 1].text);
}

static void advise_on_near_miss(Report *report, Text keyword) {
    if (text_is(keyword, "low")) {
        report_suggest(report, "write 'wall low'");
    } else if (text_is(keyword, TOOL_TYPES[TOOL_COSH].step)) {
        report_suggest(report, "did you mean '%s'?", TOOL_TYPES[TOOL_COSH].keyword);
    } else if (keywords_find((Keywords){PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)}, keyword) >=
               0) {
        report_suggest(report, "write 'prop %.*s'", TEXT_ARG(keyword));
    }
}

static void refuse_statement(Reader *reader, Text keyword) {
    Scanner *scanner = &reader->scanner;
    const Keywords accepted = {reader->types.items, reader->accepted_type_count,
                               sizeof(StatementType)};
    int row = 0;
    scan_match(scanner, keyword, "a statement", accepted, &row);
    advise_on_near_miss(scanner->report, keyword);
    // It may be a mistyped `guard`.
    if (!scanner_at_end(scanner)) {
        ARRAY_PUSH(reader->arena, &reader->faulty_guards, scanner_peek(scanner));
    }
    reader_close(reader, read_as(reader, WORD_KEYWORD, false));
    // Rows after a mistyped `map` are still a map, and not one error each.
    if (!reader->has_map && !scanner_is_foreign(keyword) && row_comes_next(reader)) {
        read_map(reader, keyword);
    }
}

static void sort_statement(Reader *reader, Passes *passes, int row) {
    Scanner *scanner = &reader->scanner;
    const Text keyword = scanner_take(scanner);
    const StatementType *type = &reader->types.items[row];
    if (type->once && passes->first_use[row].length > 0) {
        scan_repeated(scanner, keyword, passes->first_use[row], "the statement");
    } else {
        passes->first_use[row] = keyword;
    }
    if (type->pass == PASS_MAP) {
        reader_close(reader, read_as(reader, WORD_KEYWORD, true));
        read_map(reader, keyword);
    } else {
        ARRAY_PUSH(reader->arena, &passes->statements[type->pass], reader->statement);
    }
}

static void read_map_and_sort_the_rest(Reader *reader, Passes *passes) {
    Scanner *scanner = &reader->scanner;
    while (reader_open_next(reader)) {
        const Text word = scanner_peek(scanner);
        const int row = reader_find_type(reader, word);
        if (row >= 0) {
            sort_statement(reader, passes, row);
        } else if (reader_is_row(scanner->statement) && !reader_is_foreign(scanner->statement)) {
            scan_error(scanner, word, "this row is outside the map");
            report_suggest(scanner->report, "put the rows between a line 'map' and a line 'end'");
            reader->statement--;
            read_map(reader, word);
        } else {
            refuse_statement(reader, scanner_take(scanner));
        }
    }
    if (!reader->has_map) {
        scan_error(scanner, reader->level->statements.items[0].text, "the level has no map");
        report_suggest(scanner->report,
                       "add a line 'map', rows of cells such as '.@ . .>', and a line 'end'");
    }
}

// A statement that does the work of a mark is too new for level 1, but the mark is not.
static bool allows_statement(const Reader *reader, Text keyword, const StatementType *type) {
    if (reader_allows(reader, keyword, type->since)) {
        return true;
    }
    const bool is_thing = type->read == read_thing;
    if (type->read == read_start ||
        (is_thing && THING_TYPES[type->thing].form == THING_FORM_MARK)) {
        const int mark = is_thing ? THING_TYPES[type->thing].mark : START_MARK;
        report_suggest(reader->scanner.report, "or mark a cell of the map with '%c', as in '.%c'",
                       mark, mark);
    }
    return false;
}

static void read_pass(Reader *reader, const Passes *passes, Pass pass) {
    const IndexList *statements = &passes->statements[pass];
    for (int i = 0; i < statements->count && !reader->is_past_limit; i++) {
        reader_open(reader, statements->items[i]);
        const Text keyword = scanner_take(&reader->scanner);
        const StatementType *type = &reader->types.items[reader_find_type(reader, keyword)];
        reader->type = type;
        reader_close(reader,
                     read_as(reader, WORD_KEYWORD, allows_statement(reader, keyword, type)) &&
                         type->read(reader));
        if (reader->level->statements.items[reader->statement].is_faulty) {
            reader->has_faulty_walls |= type->read == read_wall;
            reader->things.is_incomplete[type->thing] |=
                type->read == read_thing || type->read == read_door;
        }
    }
}

// All but doors, which are sorted by their keys among other things.
static void settle_guards_and_things(Reader *reader) {
    reader_sort_guards(reader);
    reader_find_carriers(reader);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (kind != THING_DOOR) {
            reader_sort_things(reader, kind);
        }
    }
}

// This comes first, so that a file of millions of faults is refused as quickly as any other.
static bool list_statements(Reader *reader) {
    Level *level = reader->level;
    do {
        if (!reader_count(reader, TOTAL_STATEMENTS, 1)) {
            level->statements.count = 0;
            return false;
        }
        ARRAY_PUSH(reader->arena, &level->statements,
                   (Statement){reader->scanner.statement, .is_faulty = true});
    } while (scanner_next_statement(&reader->scanner));
    reader->first_words = ARENA_NEW(reader->arena, int, level->statements.count);
    return true;
}

// scan_header has checked them.
static void read_header_words(Reader *reader) {
    reader_open(reader, 0);
    read_keyword(reader, "nightjar");
    read_keyword(reader, "level");
    scanner_take(&reader->scanner);
    reader_close(reader, read_as(reader, WORD_NUMBER, true));
}

static void read_openings(Reader *reader, const Passes *passes) {
    const bool may_cut =
        reader->newest_version >= PLACES_SINCE && passes->statements[PASS_OPENINGS].count > 0;
    reader->cutter = wall_cutter_start(&reader->level->walls, may_cut);
    read_pass(reader, passes, PASS_OPENINGS);
    reader_sort_things(reader, THING_DOOR);
    reader_cut_walls(reader);
    reader_count_cut_walls(reader);
}

// A mark on bad terrain has been reported with its row, which is then faulty.
static void check_start(const Reader *reader) {
    const Level *level = reader->level;
    const Statement *statement =
        level->start_written.length > 0 ? level_statement_at(level, level->start_written) : NULL;
    const char *obstacle = statement && !statement->is_faulty
                               ? level_obstacle_at(reader->arena, level, level->start)
                               : NULL;
    if (obstacle) {
        scan_error(&reader->scanner, level->start_written, "the start is inside %s", obstacle);
        report_suggest(reader->scanner.report, "put it on open ground");
    }
}

static void read_tuning(Reader *reader, const Passes *passes) {
    if (passes->statements[PASS_TUNING].count == 0) {
        return;
    }
    reader->sets = set_reader_start(reader->arena, reader->level, &reader->level->rules);
    reader->sets.newest_version = reader->newest_version;
    reader->sets.words = &reader->words;
    reader->sets.faulty_guards = reader->faulty_guards;
    read_pass(reader, passes, PASS_TUNING);
}

static void hand_out_words(Reader *reader) {
    const WordLog *log = &reader->words;
    const Word *words =
        arena_resize(reader->arena, log->words.items, (size_t)log->words.count, sizeof(Word));
    for (int i = 0; i < reader->level->statements.count; i++) {
        reader->level->statements.items[i].words = words + reader->first_words[i];
    }
}

// It accepts the statements of `least_version`, if that is newer than the level's own.
static const Level *read_level(Arena *arena, const Source *source, Text span, int least_version,
                               Report *report) {
    Level *level = ARENA_NEW(arena, Level, 1);
    level->source = source;
    level->text = span;
    Reader reader = {arena, level, .scanner = scanner_start(source, span, report),
                     .words = {.arena = arena}, .things = {.arena = arena, .level = level}};
    level->version = level->rules.version =
        scan_header(&reader.scanner, "level", LEVEL_FORMAT_VERSION);
    if (level->version == 0 || !list_statements(&reader)) {
        return level;
    }
    reader.newest_version = int_max(level->version, least_version);
    reader_list_types(&reader);
    read_header_words(&reader);

    Passes passes = {.first_use = ARENA_NEW(arena, Text, reader.types.count)};
    read_map_and_sort_the_rest(&reader, &passes);
    if (passes.statements[PASS_START].count == 0) {
        reader_require_mark(&reader, START_MARK, "start");
    }
    if (passes.statements[PASS_EXITS].count == 0) {
        reader_require_mark(&reader, THING_TYPES[THING_EXIT].mark, "exit");
    }
    read_places(&reader, passes.statements[PASS_PLACES].items,
                passes.statements[PASS_PLACES].count);
    for (Pass pass = PASS_START; pass <= PASS_POINTS; pass++) {
        read_pass(&reader, &passes, pass);
    }
    reader_sort_names(&reader, level->props.own_kinds.items, level->props.own_kinds.count,
                      sizeof(OwnKind), "the kind");
    read_pass(&reader, &passes, PASS_REST);
    settle_guards_and_things(&reader);
    read_openings(&reader, &passes);
    reader_settle_props(&reader);
    check_start(&reader);
    read_pass(&reader, &passes, PASS_EVENTS);
    reader_sort_triggers(&reader);
    read_tuning(&reader, &passes);
    hand_out_words(&reader);
    return level;
}

const Level *level_read_partly(Arena *arena, const Source *source, Text span, Report *report) {
    return read_level(arena, source, span, 1, report);
}

const Level *level_read(Arena *arena, const Source *source, Text span, Report *report) {
    const int errors_before = report->error_count;
    const Level *level = level_read_partly(arena, source, span, report);
    return report->error_count == errors_before ? level : NULL;
}

const Level *level_read_to_upgrade(Arena *arena, const Source *source, Report *report) {
    const int errors_before = report->error_count;
    const Level *level = read_level(arena, source, source->text, LEVEL_FORMAT_VERSION, report);
    return report->error_count == errors_before ? level : NULL;
}
