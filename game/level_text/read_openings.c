// The `door`, `window` and `gap` statements.
#include "engine/text/number.h"
#include "game/level_text/options.h"
#include "game/level_text/place.h"

#define USUAL_WIDTH FIXED_MILLI(1200)

// A message names the nearest wall if it is within this distance.
#define WORTH_NAMING FIXED_MILLI(3000)

static bool refuse_one_place(const Reader *reader, const Options *options) {
    const Scanner *scanner = &reader->scanner;
    scan_error(scanner, scanner_peek(scanner),
               "expected a second place for the other end; a %s with one place needs level %d, and "
               "'nightjar fmt --upgrade' converts this file",
               options->noun, PLACES_SINCE);
    return false;
}

static bool refuse_no_wall(Reader *reader, const Options *options, Text place, Point point) {
    const Scanner *scanner = &reader->scanner;
    scan_error(scanner, place, "this %s is on no wall: there is none within half a hex of %.*s",
               options->noun, TEXT_ARG(place));
    const LevelWall *built = wall_cutter_nearest(&reader->cutter, point, WORTH_NAMING);
    if (!built) {
        report_suggest(scanner->report, "put it on a wall or a room's side, or give its two ends");
        return false;
    }
    const Wall wall = wall_between(built->a, built->b, 0);
    const Point nearest = point_sub(point, wall_offset_to(&wall, point));
    report_suggest(scanner->report, "the nearest is that of line %d, at (%s %s)",
                   source_locate(scanner->source, built->written).line,
                   number_format(nearest.x, 2).chars, number_format(nearest.y, 2).chars);
    return false;
}

static bool place_on_wall(Reader *reader, Options *options, Text place, WallOpening *opening) {
    const Scanner *scanner = &reader->scanner;
    const Point point = opening->a;
    const Fixed wanted = options->width;
    const Placing placing = wall_cutter_place(&reader->cutter, point, &options->width, opening);
    if (placing == PLACING_DONE || reader->cutter.budget.is_spent) {
        return true;
    }
    if (placing == PLACING_NO_WALL) {
        // The wall that was meant may be one that could not be read.
        return !reader->has_faulty_walls && refuse_no_wall(reader, options, place, point);
    }
    scan_error(scanner, place, "this %s is %s wide, and its wall has room for %s", options->noun,
               number_format(wanted, 2).chars, number_format(options->width, 2).chars);
    report_suggest(scanner->report, "give it a smaller 'width', or make the wall longer");
    return false;
}

static bool place_is_next(const Reader *reader) {
    Text rest = reader->scanner.rest;
    const Text word = place_take(&rest);
    return text_find(word, ',') > 0 || text_find(word, '(') == 0 ||
           (place_referred_to(reader->level, word) >= 0 && !text_is(word, "locked"));
}

// With two places it is kept even if an option is wrong.
static bool read_opening(Reader *reader, Options *options, WallOpening *opening) {
    const Scanner *scanner = &reader->scanner;
    const Text words = scanner->rest;
    Text rest = words;
    const Text place = place_take(&rest);
    if (!read_place(reader, &opening->a)) {
        options_suggest_for_place(reader, options, words, false);
        return false;
    }
    const Text after_place = scanner->rest;
    options->allowed[OPTION_WIDTH] = true;
    if (reader->newest_version >= PLACES_SINCE) {
        options_offer(reader, options);
    }
    // In `3, 2` and `3 ,2` a bare number starts a cell.
    const bool has_one_place =
        text_find(place_take(&rest), ',') < 0 && options_are_next(reader, options);
    if (has_one_place && reader->newest_version < PLACES_SINCE) {
        return refuse_one_place(reader, options);
    }
    if (!has_one_place && !read_place(reader, &opening->b)) {
        options_suggest_for_place(reader, options, after_place, true);
        return false;
    }
    if (!has_one_place && place_is_next(reader)) {
        scan_end(scanner);
        report_suggest(scanner->report, "a %s has two ends; write another to go on", options->noun);
        return false;
    }
    options->allowed[OPTION_WIDTH] = has_one_place;
    options->width = USUAL_WIDTH;
    const bool is_read = options_read(reader, options);
    if (has_one_place && !place_on_wall(reader, options, place, opening)) {
        return false;
    }
    if (!has_one_place && reader->newest_version >= PLACES_SINCE) {
        wall_cutter_cut(&reader->cutter, opening);
    }
    if (reader->cutter.budget.is_spent) {
        reader->is_past_limit = true;
        return scan_error(
            scanner, scanner->statement,
            "the level is past the limit of walls and openings that lie on each other");
    }
    opening->written = scanner->statement;
    ARRAY_PUSH(reader->arena, &reader->level->openings, *opening);
    return reader_count_segment(reader, opening->a, opening->b, opening->kind == OPENING_DOOR) &&
           is_read;
}

bool read_door(Reader *reader) {
    Options options = {{[OPTION_LOCKED] = true,
                        [OPTION_OPEN] = true,
                        [OPTION_BARRED] = true,
                        [OPTION_NAME] = true},
                       "door",
                       .key = NO_KEY};
    WallOpening opening = {.kind = OPENING_DOOR};
    const bool is_read = read_opening(reader, &options, &opening);
    const bool is_open = options_have(&options, OPTION_OPEN);
    const Thing door = {
        options.name, point_add(opening.a, point_scale(point_sub(opening.b, opening.a), 1, 2)),
        opening.a, opening.b,
        // A door that has been open stays unlocked and unbarred.
        .key = is_open ? NO_KEY : options.key, .spare_key = is_open ? options.key : NO_KEY,
        .material = opening.material, .starts_set = is_open,
        .is_barred = !is_open && options_have(&options, OPTION_BARRED), .carrier = NO_GUARD,
        .written = opening.written};
    return opening.written.length > 0 && reader_add_thing(reader, THING_DOOR, door) && is_read;
}

bool read_window(Reader *reader) {
    return read_opening(reader, &(Options){.noun = "window"},
                        &(WallOpening){.kind = OPENING_WINDOW});
}

bool read_gap(Reader *reader) {
    return read_opening(reader, &(Options){.noun = "gap"}, &(WallOpening){.kind = OPENING_GAP});
}

void reader_cut_walls(Reader *reader) {
    Level *level = reader->level;
    level->walls = wall_cutter_finish(&reader->cutter, reader->arena);
    for (int i = 0; i < level->openings.count; i++) {
        const WallOpening *opening = &level->openings.items[i];
        if (opening->kind == OPENING_WINDOW) {
            ARRAY_PUSH(reader->arena, &level->walls,
                       (LevelWall){opening->a, opening->b, WALL_WINDOW, opening->material,
                                   opening->written});
        }
    }
}
