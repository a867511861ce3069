// The `map` block.
#include "game/level_text/place.h"
#include "game/level_text/read.h"
#include "game/level_text/reader.h"

typedef struct CellWord {
    int terrain; // -1 if the symbol is unknown
    int height;
    Text symbol, mark, extra;
} CellWord;

typedef struct MapReader {
    Reader *reader;
    ARRAY(Text) rows; // without any `#` comment
    ARRAY(int) row_statements;
    Text start; // the start's mark, once it has been read
} MapReader;

static Codepoint first_char(Text text) {
    return text.length > 0 ? text_take_char(&text) : 0;
}

static CellWord split_cell(Text word) {
    CellWord cell = {.terrain = -1, .symbol = text_take_chars(&word, 1)};
    const Codepoint symbol = unicode_fold(first_char(cell.symbol));
    for (int i = 0; i < TERRAIN_COUNT && cell.terrain < 0; i++) {
        if (unicode_fold((unsigned char)TERRAIN_TYPES[i].symbol) == symbol) {
            cell.terrain = i;
        }
    }
    if (word.length > 0 && word.chars[0] >= '0' && word.chars[0] <= '9') {
        cell.height = text_take_chars(&word, 1).chars[0] - '0';
    }
    cell.mark = text_take_chars(&word, 1);
    cell.extra = word;
    return cell;
}

static bool is_mark(Text mark) {
    const Codepoint first = first_char(mark);
    return first == START_MARK || place_kind_of_mark(mark) >= 0 || unicode_is_letter(first);
}

Text cell_word_mark(Text word) {
    const CellWord cell = split_cell(word);
    return is_mark(cell.mark) && cell.extra.length == 0 ? cell.mark : text_prefix(word, 0);
}

static bool is_whole_cell(CellWord cell) {
    return cell.terrain >= 0 && (cell.mark.length == 0 || is_mark(cell.mark)) &&
           cell.extra.length == 0;
}

static bool is_cell(Text word) {
    return is_whole_cell(split_cell(word));
}

bool reader_is_row(Text line) {
    int balance = 0;
    while (line.length > 0) {
        balance += is_cell(text_take_word(&line)) ? 1 : -1;
    }
    return balance > 0;
}

bool reader_is_foreign(Text line) {
    // A short word such as `to` is also a cell, so one word that is none decides it.
    bool is_masonry = text_find(line, ' ') >= 0 || text_find(line, '\t') >= 0;
    for (Text rest = line; is_masonry && rest.length > 0;) {
        is_masonry = is_cell(text_take_word(&rest));
    }
    return scanner_is_foreign(line) && !is_masonry;
}

// The end of a row from the `#` at which words take over from cells, or empty text.
static Text hash_note_in(Text row) {
    Text note = text_skip(row, row.length);
    for (Text rest = text_find(row, '#') >= 0 ? row : note; rest.length > 0;) {
        note = rest.chars[0] == '#' ? rest : note;
        const Text word = text_take_word(&rest);
        if (!is_cell(word)) {
            const Text words = text_skip(note, note.length > 0);
            const bool is_prose = text_char_count(text_trim(words)) > 2 && !reader_is_row(words);
            return is_prose ? note : text_skip(row, row.length);
        }
    }
    return text_skip(row, row.length);
}

static void suggest_cell_form(const Reader *reader) {
    Report *report = reader->scanner.report;
    if (report_is_full(report)) {
        return;
    }
    Buffer marks = {.arena = &report->arena};
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        if (type->form == THING_FORM_MARK && type->since <= reader->newest_version) {
            buffer_printf(&marks, ", %c", type->mark);
        }
    }
    report_suggest(report,
                   "a cell is a terrain, then a height from 0 to 9, then one mark (%c%s or a "
                   "letter), as in '.2a'; put spaces between cells",
                   START_MARK, buffer_text(&marks).chars);
}

static void report_bad_cell(const Reader *reader, Text word, CellWord cell) {
    const Scanner *scanner = &reader->scanner;
    if (cell.terrain < 0) {
        scan_error(scanner, cell.symbol, "unknown terrain '%.*s'", TEXT_ARG(cell.symbol));
        if (unicode_is_minus(first_char(cell.symbol))) {
            report_suggest(scanner->report, "this is a typographic dash; an empty cell is '-'");
            return;
        }
        if (report_is_full(scanner->report)) {
            return;
        }
        Buffer advice = {.arena = &scanner->report->arena};
        const bool is_digit = cell.symbol.chars[0] >= '0' && cell.symbol.chars[0] <= '9';
        if (word.length == cell.symbol.length && (is_mark(cell.symbol) || is_digit)) {
            buffer_printf(&advice, "did you mean '.%.*s'? ", TEXT_ARG(word));
        }
        buffer_printf(&advice, "a cell starts with one of:");
        for (int i = 0; i < TERRAIN_COUNT; i++) {
            buffer_printf(&advice, "  %c %s", TERRAIN_TYPES[i].symbol, TERRAIN_TYPES[i].name);
        }
        report_suggest(scanner->report, "%s", buffer_text(&advice).chars);
        return;
    }
    const Text fault = is_mark(cell.mark) ? cell.extra : text_span(cell.mark, cell.extra);
    scan_error(scanner, fault, "unexpected '%.*s' in the cell '%.*s'", TEXT_ARG(fault),
               TEXT_ARG(word));
    suggest_cell_form(reader);
    report_suggest_accent(scanner->report, word);
}

static void read_mark(MapReader *map_reader, Text word, CellWord parts, Cell cell) {
    Reader *reader = map_reader->reader;
    Level *level = reader->level;
    const char mark = parts.mark.chars[0];
    const int kind = place_kind_of_mark(parts.mark);
    if (mark == START_MARK && map_reader->start.length > 0) {
        scan_repeated(&reader->scanner, parts.mark, map_reader->start, "the start");
    } else if (mark == START_MARK) {
        map_reader->start = parts.mark;
        level->start = hex_centre(cell);
        level->start_written = word;
    } else if (kind >= 0) {
        Thing thing = thing_at(hex_centre(cell), word);
        thing.radius = THING_TYPES[kind].radius;
        if (!reader_allows(reader, parts.mark, THING_TYPES[kind].since) ||
            !reader_add_thing(reader, (ThingKind)kind, thing)) {
            return;
        }
    } else {
        ARRAY_PUSH(reader->arena, &level->places,
                   (NamedPlace){parts.mark, PLACE_CELL, hex_centre(cell)});
        return;
    }
    const TerrainType *terrain = &TERRAIN_TYPES[int_max(parts.terrain, 0)];
    if (parts.terrain >= 0 && !terrain_is_open(terrain)) {
        scan_error(&reader->scanner, word, "nobody can stand on this '%c': its terrain is %s", mark,
                   terrain->name);
        report_suggest(reader->scanner.report, "put it on open ground, as in '.%c'", mark);
    }
}

static int count_words(Text line) {
    int count = 0;
    while (text_take_word(&line).length > 0) {
        count++;
    }
    return count;
}

// Taking the commonest width as the true one blames the odd row, even if it comes first.
static int commonest_width(const MapReader *map_reader) {
    int rows_of_width[MAP_SIZE_LIMIT + 1] = {0};
    int commonest = 0;
    for (int row = 0; row < map_reader->rows.count; row++) {
        const int width = count_words(map_reader->rows.items[row]);
        if (++rows_of_width[width] > rows_of_width[commonest]) {
            commonest = width;
        }
    }
    return commonest;
}

static void read_row(MapReader *map_reader, int row) {
    Reader *reader = map_reader->reader;
    Scanner *scanner = &reader->scanner;
    const Map *map = &reader->level->map;
    const int errors_before = scanner->report->error_count;
    reader_open(reader, map_reader->row_statements.items[row]);
    scanner->rest = map_reader->rows.items[row];
    const bool has_note = scanner->rest.length < scanner->statement.length;
    Text past_the_end = text_skip(scanner->rest, scanner->rest.length);
    bool cells_are_sound = true;
    int col = 0;
    for (; !scanner_at_end(scanner); col++) {
        past_the_end = col == map->cols ? scanner->rest : past_the_end;
        const Text word = scanner_take(scanner);
        const CellWord parts = split_cell(word);
        if (!read_as(reader, WORD_MAP_CELL, is_whole_cell(parts))) {
            report_bad_cell(reader, word, parts);
            cells_are_sound = false;
        } else if (col < map->cols) {
            map->tiles[row * map->cols + col] =
                (Tile){(uint8_t)parts.terrain, (uint8_t)parts.height};
        }
        if (is_mark(parts.mark) && parts.extra.length == 0) {
            read_mark(map_reader, word, parts, (Cell){col, row});
        }
    }
    if (col != map->cols && cells_are_sound) {
        scan_error(scanner, past_the_end, "row %d has %d cells, but the map is %d wide", row, col,
                   map->cols);
        report_suggest(scanner->report, "make every row the same length; '-' is an empty cell");
    }
    reader_close(reader, !has_note && scanner->report->error_count == errors_before);
}

static bool is_mistyped_end(const Scanner *scanner) {
    Spelling spelling = {.typed = scanner->statement};
    spelling_offer(&spelling, text_of("end"));
    if (spelling.best.length > 0) {
        scan_expected(scanner, scanner->statement, "'end' after the map");
        report_suggest_spelling(scanner->report, &spelling);
    }
    return spelling.best.length > 0;
}

static void gather_rows(MapReader *map_reader, Text opening) {
    Reader *reader = map_reader->reader;
    const Scanner *scanner = &reader->scanner;
    while (reader_open_next(reader)) {
        if (read_keyword(reader, "end")) {
            reader_close(reader, true);
            return;
        }
        if (reader_find_type(reader, scanner_peek(scanner)) >= 0) {
            reader->statement--;
            break;
        }
        if (is_mistyped_end(scanner)) {
            return;
        }
        const Text line = scanner->statement;
        const Text note = line.chars[0] == '#' && !reader_is_row(line) ? line : hash_note_in(line);
        if (note.length > 0) {
            scan_error(scanner, note, "a comment starts with //, not #");
            report_suggest(scanner->report, "in a map, '#' is masonry");
        }
        const Text row = text_trim(text_prefix(line, line.length - note.length));
        if (!reader->has_map && row.length > 0) {
            ARRAY_PUSH(reader->arena, &map_reader->rows, row);
            ARRAY_PUSH(reader->arena, &map_reader->row_statements, reader->statement);
        }
    }
    scan_error(scanner, opening, "this map has no 'end'");
    report_suggest(scanner->report, "put 'end' on a line of its own after the last row");
}

static bool check_size(const MapReader *map_reader, Text opening) {
    const Scanner *scanner = &map_reader->reader->scanner;
    for (int row = 0; row < map_reader->rows.count; row++) {
        const Text line = map_reader->rows.items[row];
        if (row == MAP_SIZE_LIMIT || count_words(line) > MAP_SIZE_LIMIT) {
            return scan_error(scanner, text_prefix(line, 0),
                              "the map is past the limit of %d by %d cells", MAP_SIZE_LIMIT,
                              MAP_SIZE_LIMIT);
        }
    }
    return map_reader->rows.count > 0 || scan_error(scanner, opening, "this map has no rows");
}

// A mark inside a malformed cell has been reported already, and is not also missing.
void reader_require_mark(const Reader *reader, char mark, const char *what) {
    const Level *level = reader->level;
    bool is_there = reader->map_opening.length == 0;
    for (int row = 0; row < level->map.rows && !is_there; row++) {
        is_there = text_find(level_row_statement(level, row)->text, mark) >= 0;
    }
    if (is_there) {
        return;
    }
    const Scanner *scanner = &reader->scanner;
    scan_error(scanner, reader->map_opening, "the map has no %s", what);
    if (reader->newest_version >= PLACES_SINCE) {
        report_suggest(scanner->report, "mark a cell with '%c', as in '.%c', or add '%s PLACE'",
                       mark, mark, what);
    } else {
        report_suggest(scanner->report, "mark a cell with '%c', as in '.%c'", mark, mark);
    }
}

void read_map(Reader *reader, Text opening) {
    MapReader map_reader = {.reader = reader};
    Map *map = &reader->level->map;
    gather_rows(&map_reader, opening);
    const bool is_first = !reader->has_map;
    reader->has_map = true;
    if (!is_first || !check_size(&map_reader, opening)) {
        return;
    }
    map->cols = commonest_width(&map_reader);
    map->rows = map_reader.rows.count;
    reader->level->row_statements = map_reader.row_statements.items;
    map->tiles = ARENA_NEW(reader->arena, Tile, map->cols * map->rows);
    const int last_statement = reader->statement;
    for (int row = 0; row < map->rows; row++) {
        read_row(&map_reader, row);
    }
    reader->statement = last_statement;
    reader->map_opening = opening;
}
