#include "game/language/definition.h"

#include "game/level_text/place.h"
#include "game/replay/include.h"

static Span file_named(Snapshot *snapshot, const ParsedFile *parsed, Text path) {
    const TextFile *file = snapshot_file(
        snapshot, include_resolve(snapshot->arena, &parsed->file->source, text_unquote(path)).path);
    return file ? (Span){file, text_prefix(file->source.text, 0)} : (Span){0};
}

// It is empty if the place is off the map, or its row is too short.
static Text cell_word_at(const Level *level, Point position) {
    const Cell cell = hex_at(position);
    return map_contains(&level->map, cell) &&
                   cell.col < level_row_statement(level, cell.row)->word_count
               ? level_cell_word(level, cell)
               : (Text){0};
}

// For `@`, `>` and `$`, that is a statement if no cell has the mark.
static Text written_place(const Level *level, Text place, Point position) {
    const Text written = place_written_for_mark(level, place_before_corner(place));
    return written.length > 0 ? written : cell_word_at(level, position);
}

Span definition_at(Snapshot *snapshot, const ParsedFile *parsed, const char *at) {
    const Token token = parsed_token_at(snapshot->arena, parsed, at);
    if (token.role == WORD_FILE_NAME &&
        parsed_language(parsed, token.statement) == LANGUAGE_REPLAY) {
        return file_named(snapshot, parsed, token.text);
    }
    Text target = {0};
    Point position = {0, 0};
    if (token.mention.symbol) {
        target = token.mention.symbol->name;
    } else if (token.role == WORD_PLACE &&
               parsed_locate(parsed, place_before_corner(token.text), &position)) {
        target = written_place(parsed->level, token.text, position);
    }
    return target.length > 0 ? (Span){text_file_of(parsed->level->source), target} : (Span){0};
}
