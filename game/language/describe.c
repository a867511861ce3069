// The part of describe.h for places, names and values.
#include "game/language/describe.h"

#include "game/level_text/place.h"

enum { LONGEST_CODE = 400 };

const char *describe_terrain(Arena *arena, const TerrainType *terrain) {
    const char *effect = terrain->hides    ? ", which hides a crouch"
                         : terrain->wet    ? ", which is slow and loud"
                         : terrain->loud   ? ", which is loud"
                         : terrain->trunk  ? ", whose trunk blocks sight and bodies"
                         : terrain->opaque ? ", which stops bodies and sight"
                         : terrain->solid  ? ", which stops bodies but not sight"
                                           : "";
    return arena_printf(arena, "%s%s", terrain->name, effect);
}

static void write_position(const Level *level, Point position, Buffer *out) {
    const Cell cell = hex_at(position);
    if (!map_contains(&level->map, cell)) {
        buffer_printf(out, "The point %s, which is off the map.\n", format_point(position).chars);
        return;
    }
    const bool is_centre = point_equal(position, hex_centre(cell));
    buffer_printf(out, is_centre ? "Cell %s, at %s: " : "In cell %s, at %s: ",
                  format_cell(position).chars, format_point(position).chars);
    buffer_printf(out, "%s; height %d.",
                  describe_terrain(out->arena, level_terrain_at(level, position)),
                  map_height_at(&level->map, position));
    const Room *room = rooms_at(&level->rooms, position);
    if (room) {
        buffer_printf(out, " It is in the room %.*s.", TEXT_ARG(room->name));
    }
    if (props_at(&level->props, position)) {
        buffer_printf(out, " It is inside %s.", level_obstacle_at(out->arena, level, position));
    }
    buffer_append_char(out, '\n');
}

static void write_mark(Text mark, Buffer *out) {
    const int kind = place_kind_of_mark(mark);
    if (kind >= 0 || (mark.length == 1 && mark.chars[0] == START_MARK)) {
        buffer_printf(out, "%.*s marks the %s.\n", TEXT_ARG(mark),
                      kind >= 0 ? THING_TYPES[kind].keyword : "start");
    }
}

static void write_room(const Level *level, Text name, Buffer *out) {
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        if (room->name.chars == name.chars) {
            const Point size = point_sub(room->box.max, room->box.min);
            buffer_printf(out,
                          "A room of %s by %s hexes: walls %s, floor %s, roof %s. As a place, it "
                          "is its middle.\n",
                          number_format(size.x, 1).chars, number_format(size.y, 1).chars,
                          WALL_MATERIALS[room->walls].name, FLOOR_NAMES[room->floor],
                          ROOF_NAMES[room->roof]);
        }
    }
}

static void write_guard(const Level *level, int index, Buffer *out) {
    static const char *const ROUNDS[] = {
        [PATROL_LOOP] = "walks a loop of", [PATROL_PACE] = "paces between"};
    const GuardSpec *guard = &level->guards.items[index];
    const Round *round = &guard->round;
    buffer_printf(out, "A guard of the kind %s, who ", GUARD_TYPES[guard->kind].keyword);
    if (round->patrol == PATROL_SENTRY) {
        buffer_printf(out, "stands sentry at ");
    } else {
        buffer_printf(out, "%s %d stop%s, from ", ROUNDS[round->patrol], round->stops.count,
                      plural(round->stops.count));
    }
    const TuningValues values = rules_guard_values(&level->rules, guard->kind, index);
    const GuardTuning tuning = guard_tuning_of(&values);
    buffer_printf(out, "%s%s.\nIt sees %s hexes, in a cone of %s degrees.\n",
                  format_cell(round->stops.items[0].position).chars,
                  guard->starts_asleep ? " and starts asleep" : "",
                  number_format_exact(tuning.range).chars, number_format_exact(tuning.cone).chars);
}

static void write_thing(const Level *level, const Symbol *symbol, Buffer *out) {
    const ThingList *things = &level->things[symbol->thing];
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (thing->name.chars != symbol->name.chars) {
            continue;
        }
        if (thing->carrier == NO_GUARD) {
            write_position(level, thing->position, out);
        } else {
            buffer_printf(out, "The guard %.*s carries it.\n",
                          TEXT_ARG(level->guards.items[thing->carrier].name));
        }
    }
}

// `place` is how it is written, which may be with a corner.
static Description describe_name(Arena *arena, const ParsedFile *parsed, const Symbol *symbol,
                                 Text place) {
    const Level *level = parsed->level;
    Buffer prose = {.arena = arena};
    const int guard = ARRAY_FIND(&level->guards, &symbol->name, level_compare_names);
    if (symbol->kind == SYMBOL_GUARD && guard >= 0) {
        write_guard(level, guard, &prose);
    } else if (symbol->kind == SYMBOL_THING) {
        write_thing(level, symbol, &prose);
    } else if (symbol->kind == SYMBOL_ROOM) {
        write_room(level, symbol->name, &prose);
    }
    Point position = {0, 0};
    if (symbol_is_place(symbol) && parsed_locate(parsed, place, &position)) {
        write_position(level, position, &prose);
    }
    const Text code = symbol->kind == SYMBOL_MARK
                          ? text_of(arena_printf(arena, "mark %.*s", TEXT_ARG(symbol->name)))
                          : text_clip(symbol->statement->text, LONGEST_CODE);
    return (Description){code, buffer_text(&prose)};
}

Description describe_symbol(Arena *arena, const ParsedFile *parsed, const Symbol *symbol) {
    return describe_name(arena, parsed, symbol, symbol->name);
}

static void write_map_cell(const Level *level, const Token *token, Buffer *out) {
    for (int row = 0; row < level->map.rows; row++) {
        const Statement *statement = level_row_statement(level, row);
        if (statement->text.chars == token->statement->text.chars) {
            write_position(level,
                           hex_centre((Cell){statement_word_at(statement, token->text), row}), out);
            write_mark(text_skip(token->text, token->text.length - 1), out);
        }
    }
}

static void write_quantity(const ParsedFile *parsed, const Token *token, Buffer *out) {
    Report ignored = {0};
    Scanner scanner = {&parsed->file->source, &ignored, .rest = token->text};
    int value = 0;
    if (token->role == WORD_TIME && scan_time(&scanner, &value)) {
        buffer_printf(out, "%s, which is %d tick%s.", format_seconds(value).chars, value,
                      plural(value));
    } else if (token->role == WORD_DIRECTION && scan_direction(&scanner, &value)) {
        buffer_printf(out, "To the %s: %d degrees clockwise from north.", direction_name(value),
                      value);
    }
    report_free(&ignored);
}

Description describe_token(Arena *arena, const ParsedFile *parsed, const Token *token) {
    if (!token->statement) {
        return (Description){0};
    }
    if (token->mention.symbol) {
        const Text place = token->role == WORD_MAP_CELL ? token->mention.name : token->text;
        return describe_name(arena, parsed, token->mention.symbol, place);
    }
    const Language language = parsed_language(parsed, token->statement);
    Text words = token->statement->text;
    const bool is_setting = text_is(text_take_word(&words), "set");
    const bool is_value = token->role == WORD_NUMBER || token->role == WORD_TIME;
    if (token->role == WORD_KEYWORD || token->role == WORD_CHOICE || (is_setting && is_value)) {
        return describe_keyword(arena, parsed->level, language, token->statement->text,
                                is_value ? text_take_word(&words) : token->text);
    }
    Buffer prose = {.arena = arena};
    Point position = {0, 0};
    if (token->role == WORD_MAP_CELL) {
        write_map_cell(parsed->level, token, &prose);
    } else if (token->role == WORD_PLACE && parsed_locate(parsed, token->text, &position)) {
        write_position(parsed->level, position, &prose);
        write_mark(token->text, &prose);
    } else {
        write_quantity(parsed, token, &prose);
    }
    return (Description){.prose = buffer_text(&prose)};
}
