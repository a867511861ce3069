#include "tools/language_server/positions.h"

static int utf16_length(Codepoint codepoint) {
    return codepoint > 0xFFFF ? 2 : 1;
}

Lines lines_of(Arena *arena, Text typed) {
    Lines lines = {0};
    int start = 0;
    for (int i = 0; i < typed.length; i++) {
        if (typed.chars[i] == '\n' || typed.chars[i] == '\r') {
            ARRAY_PUSH(arena, &lines, (Text){typed.chars + start, i - start});
            i += typed.chars[i] == '\r' && i + 1 < typed.length && typed.chars[i + 1] == '\n';
            start = i + 1;
        }
    }
    ARRAY_PUSH(arena, &lines, text_skip(typed, start));
    return lines;
}

// The part of its line that comes before a position.
static Text line_before(const Lines *lines, Position position) {
    if (position.line >= lines->count) {
        return lines->items[lines->count - 1];
    }
    const Text line = lines->items[position.line];
    Text rest = line;
    for (int units = 0; units < position.character && rest.length > 0;) {
        units += utf16_length(text_take_char(&rest));
    }
    return text_prefix(line, line.length - rest.length);
}

const char *lines_place(const Lines *lines, Position position) {
    const Text before = line_before(lines, position);
    return before.chars + before.length;
}

Position lines_position(const Lines *lines, const char *place) {
    Position position = {0, 0};
    while (position.line + 1 < lines->count && lines->items[position.line + 1].chars <= place) {
        position.line++;
    }
    for (Text rest = lines->items[position.line]; rest.length > 0 && rest.chars < place;) {
        position.character += utf16_length(text_take_char(&rest));
    }
    return position;
}

PositionMap position_map_of(Arena *arena, const TextFile *file) {
    return (PositionMap){file, lines_of(arena, file->typed)};
}

const char *source_place(const PositionMap *map, Position position) {
    Text rest = source_line(&map->file->source, int_min(position.line, map->lines.count - 1) + 1);
    for (Text typed = line_before(&map->lines, position); typed.length > 0 && rest.length > 0;) {
        if (!source_omits(text_take_char(&typed))) {
            text_take_char(&rest);
        }
    }
    return rest.chars;
}

Position source_position(const PositionMap *map, const char *place) {
    const Location location = source_locate(&map->file->source, (Text){place, 0});
    Position position = {int_min(location.line, map->lines.count) - 1, 0};
    Text rest = map->lines.items[position.line];
    for (int column = 1; column < location.column && rest.length > 0;) {
        const Codepoint next = text_take_char(&rest);
        position.character += utf16_length(next);
        column += !source_omits(next);
    }
    return position;
}

static void json_position(Json *json, const char *key, Position position) {
    json_object(json, key);
    json_int(json, "line", position.line);
    json_int(json, "character", position.character);
    json_end(json);
}

void json_range(Json *json, const char *key, Position start, Position end) {
    json_object(json, key);
    json_position(json, "start", start);
    json_position(json, "end", end);
    json_end(json);
}

// What was left out of the source just before a slice is no part of it.
static Position past_omitted(const PositionMap *map, Position position) {
    const Text line = map->lines.items[position.line];
    Text rest = text_skip(line, line_before(&map->lines, position).length);
    while (rest.length > 0 && source_omits(text_take_char(&rest))) {
        position.character++;
    }
    return position;
}

void json_source_range(Json *json, const char *key, const PositionMap *map, Text slice) {
    const Position start = source_position(map, slice.chars);
    json_range(json, key, slice.length > 0 ? past_omitted(map, start) : start,
               source_position(map, slice.chars + slice.length));
}
