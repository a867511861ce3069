#include "game/edit/resize.h"

#include "game/edit/place_words.h"
#include "game/level_text/place.h"

static Map resized_map(const Map *map, Resize resize) {
    return (Map){map->cols + resize.left + resize.right,
                 .rows = map->rows + resize.top + resize.bottom};
}

static bool keeps_cell(const Map *map, Resize resize, Cell cell) {
    const Map new = resized_map(map, resize);
    return map_contains(&new, (Cell){cell.col + resize.left, cell.row + resize.top});
}

static int kept_count(int count, int before, int after) {
    return count + int_min(before, 0) + int_min(after, 0);
}

const char *resize_refusal(Arena *arena, const Map *map, Resize resize) {
    const Map new = resized_map(map, resize);
    if (resize.top % 2 != 0) {
        return "rows come and go at the top only in pairs, since every other row sits half a hex "
               "to the right";
    }
    if (kept_count(map->cols, resize.left, resize.right) < 1 ||
        kept_count(map->rows, resize.top, resize.bottom) < 1) {
        return arena_printf(arena, "that would leave nothing of its %d columns and %d rows",
                            map->cols, map->rows);
    }
    if (new.cols > MAP_SIZE_LIMIT || new.rows > MAP_SIZE_LIMIT) {
        return arena_printf(arena, "%d by %d cells is past the limit of %d by %d", new.cols,
                            new.rows, MAP_SIZE_LIMIT, MAP_SIZE_LIMIT);
    }
    return NULL;
}

static Point moved(Resize resize, Point point) {
    return point_add(point, hex_centre((Cell){resize.left, resize.top}));
}

Text resize_place(Arena *arena, const Level *level, Resize resize, Text word) {
    if (!place_word_is_literal(word) || (resize.left == 0 && resize.top == 0)) {
        return word;
    }
    if (word.chars[0] == '(') {
        const Point point = moved(resize, place_word_position(level, word));
        return text_of(arena_printf(arena, "(%s %s)", number_format_exact(point.x).chars,
                                    number_format_exact(point.y).chars));
    }
    const Text base = place_before_corner(word);
    const Text corner = text_skip(word, base.length);
    const Cell cell = hex_at(moved(resize, place_word_position(level, base)));
    return text_of(
        arena_printf(arena, "%d,%d%.*s", cell.col, cell.row, corner.length, corner.chars));
}

bool resize_keeps(const Level *level, Resize resize, const Source *source, Text word,
                  Report *report) {
    const Map new = resized_map(&level->map, resize);
    const Point point =
        place_word_position(level, word.chars[0] == '(' ? word : place_before_corner(word));
    // A wall often ends just past the edge, so that nobody slips round it.
    const Box near =
        box_around((Point){0, 0}, hex_centre((Cell){new.cols - 1, new.rows - 1}), FIXED_ONE);
    if (!place_word_is_literal(word) || !map_touches(&level->map, point) ||
        map_touches(&new, moved(resize, point)) ||
        (word.chars[0] == '(' && box_contains(near, moved(resize, point)))) {
        return true;
    }
    report_add(report, SEVERITY_ERROR, source, word, "%.*s would be cut off the map",
               TEXT_ARG(word));
    report_suggest(report, "move it or remove it first, or crop less");
    return false;
}

static void check_marks(const Level *level, Resize resize, Report *report) {
    const Map *map = &level->map;
    for (int i = 0; i < map->cols * map->rows; i++) {
        const Cell cell = {i % map->cols, i / map->cols};
        const Text mark = level_mark_on(level, cell);
        if (mark.length > 0 && !keeps_cell(map, resize, cell)) {
            report_add(report, SEVERITY_ERROR, level->source, mark,
                       "the mark '%.*s' would be cut off the map", TEXT_ARG(mark));
            report_suggest(report, "move it or remove it first, or crop less");
        }
    }
}

// From the start of one cell's word to that of the next, as the first row has it.
static int column_width(const Level *level) {
    const Statement *row = level_row_statement(level, 0);
    int width = INT32_MAX;
    for (int i = 1; i < row->word_count; i++) {
        width = int_min(width, (int)(row->words[i].chars - row->words[i - 1].chars));
    }
    return width < INT32_MAX ? width : 2;
}

// Each is padded to the width of a column.
static void write_cells(Resize resize, int count, int width, Buffer *out) {
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%-*c", width, TERRAIN_TYPES[resize.fill].symbol);
    }
}

// Rows are numbered as in the old map, and take the indent of its rows that lie as they do.
static void write_rows(const Level *level, Resize resize, int first, int count, Buffer *out) {
    const int cols = resized_map(&level->map, resize).cols;
    for (int row = first; row < first + count; row++) {
        buffer_append_char(out, '\n');
        const int like = int_min(hex_row_shift(row), level->map.rows - 1);
        buffer_append(out, statement_indent(level, level_row_statement(level, like)));
        write_cells(resize, cols - 1, column_width(level), out);
        write_cells(resize, 1, 1, out);
    }
}

static void resize_row(LevelEdit *edit, Resize resize, const Statement *row, int width) {
    const int first = int_max(-resize.left, 0);
    const Word last = row->words[row->word_count + int_min(resize.right, 0) - 1];
    Buffer cells = {.arena = edit->arena};
    write_cells(resize, resize.left, width, &cells);
    buffer_append(&cells, text_span(word_text(row->words[first]), word_text(last)));
    if (resize.right > 0) {
        buffer_printf(&cells, "%*s", int_max(width - text_char_count(word_text(last)), 1), "");
        write_cells(resize, resize.right - 1, width, &cells);
        write_cells(resize, 1, 1, &cells);
    }
    if (!text_equal(buffer_text(&cells), row->text)) {
        level_edit_words(edit, row, 0, row->word_count, buffer_text(&cells));
    }
}

static void resize_map(LevelEdit *edit, Resize resize) {
    const Level *level = edit->level;
    const int width = column_width(level);
    for (int row = 0; row < level->map.rows; row++) {
        if (keeps_cell(&level->map, resize, (Cell){-resize.left, row})) {
            resize_row(edit, resize, level_row_statement(level, row), width);
        } else {
            level_edit_remove(edit, level_row_statement(level, row));
        }
    }
    Buffer above = {.arena = edit->arena};
    Buffer below = {.arena = edit->arena};
    write_rows(level, resize, -resize.top, resize.top, &above);
    write_rows(level, resize, level->map.rows, resize.bottom, &below);
    level_edit_lines(edit, level_row_statement(level, 0) - 1, buffer_text(&above));
    level_edit_lines(edit, level_row_statement(level, level->map.rows - 1), buffer_text(&below));
}

bool resize_level(LevelEdit *edit, Resize resize, Report *report) {
    const Level *level = edit->level;
    const int errors_before = report->error_count;
    check_marks(level, resize, report);
    for (int i = 0; i < level->statements.count; i++) {
        const Statement *statement = &level->statements.items[i];
        for (int j = 0; j < statement->word_count; j++) {
            const Text word = word_text(statement->words[j]);
            if (statement->words[j].role != WORD_PLACE ||
                !resize_keeps(level, resize, level->source, word, report)) {
                continue;
            }
            const Text new = resize_place(edit->arena, level, resize, word);
            if (new.chars != word.chars) {
                level_edit_words(edit, statement, j, 1, new);
            }
        }
    }
    resize_map(edit, resize);
    return report->error_count == errors_before;
}
