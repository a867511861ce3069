#include "game/level_text/format.h"

#include "game/level_text/layout.h"

enum { NARROWEST_COLUMN = 4 };

// It is even, so that odd rows can sit half a cell to the right.
static int column_width(const Level *level) {
    int width = NARROWEST_COLUMN;
    for (int row = 0; row < level->map.rows; row++) {
        const Statement *statement = level_row_statement(level, row);
        for (int col = 0; col < statement->word_count && !statement->is_faulty; col++) {
            width = int_max(width, text_char_count(word_text(statement->words[col])) + 1);
        }
    }
    return width + width % 2;
}

static void write_row(const LevelWriter *writer, int row, Buffer *out) {
    const Level *level = writer->level;
    int gap = row % 2 * writer->column / 2;
    for (int col = 0; col < level->map.cols; col++) {
        const Cell cell = {col, row};
        const Text word = level_cell_word(level, cell);
        buffer_printf(out, "%*s%c", gap, "", map_terrain(&level->map, cell)->symbol);
        buffer_append(out, text_skip(word, 1));
        gap = writer->column - text_char_count(word);
    }
}

static void write_words(const Statement *statement, Buffer *out) {
    layout_write_word(statement->words[0], out);
    for (int i = 1; i < statement->word_count; i++) {
        // A wider gap parts a stop from the `wait` or `face` of the one before.
        const WordRole before = statement->words[i - 1].role;
        const bool starts_stop = statement->words[i].role == WORD_PLACE &&
                                 (before == WORD_TIME || before == WORD_DIRECTION);
        buffer_append(out, text_of(starts_stop ? "  " : " "));
        layout_write_word(statement->words[i], out);
    }
}

LevelWriter level_writer_start(const Level *level) {
    return (LevelWriter){level, .column = column_width(level)};
}

void level_write_next(LevelWriter *writer, Buffer *out) {
    const Level *level = writer->level;
    const Statement *statement = &level->statements.items[writer->next_statement++];
    const int row = writer->next_row;
    const bool is_row = row < level->map.rows && statement == level_row_statement(level, row);
    writer->next_row += is_row;
    if (statement->is_faulty) {
        buffer_append(out, statement->text);
    } else if (is_row) {
        write_row(writer, row, out);
    } else {
        write_words(statement, out);
    }
}

Text level_format(Arena *arena, const Level *level, Text bytes) {
    if (level->statements.count == 0) {
        return bytes;
    }
    Layout layout = layout_start(arena, level->source, bytes);
    LevelWriter writer = level_writer_start(level);
    while (layout_next(&layout, &(Text){0})) {
        level_write_next(&writer, &layout.out);
    }
    return layout_finish(&layout);
}
