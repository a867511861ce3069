#include "game/level_text/options.h"

#include "engine/text/number.h"
#include "engine/text/spelling.h"
#include "game/level_text/place.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_RADIUS FIXED_MILLI(100)
#define LARGEST_RADIUS FIXED_MILLI(64000)
#define NARROWEST FIXED_MILLI(100)
#define WIDEST FIXED_MILLI(64000)

// Words for a message. They are on the stack, since every statement makes them.
typedef struct Phrase {
    char chars[64];
} Phrase;

static Phrase measure_of(const Options *options, const char *measure) {
    Phrase phrase;
    snprintf(phrase.chars, sizeof phrase.chars, "%s %s's %s",
             strchr("aeiou", options->noun[0]) ? "an" : "a", options->noun, measure);
    return phrase;
}

static bool read_radius(Reader *reader, Options *options) {
    return read_length(reader, measure_of(options, "radius").chars, SMALLEST_RADIUS, LARGEST_RADIUS,
                       &options->radius);
}

static bool read_width(Reader *reader, Options *options) {
    return read_length(reader, measure_of(options, "width").chars, NARROWEST, WIDEST,
                       &options->width);
}

static bool read_lock(Reader *reader, Options *options) {
    const Scanner *scanner = &reader->scanner;
    const ThingList *keys = &reader->level->things[THING_KEY];
    Text name;
    if (!read_name(reader, WORD_THING, "the name of a key", &name)) {
        return false;
    }
    REPORT_OFFER_NAMES(scanner->report, name, keys);
    options->key = ARRAY_FIND(keys, &name, level_compare_names);
    if (options->key >= 0) {
        return true;
    }
    scan_error(scanner, name, "no key is called '%.*s'", TEXT_ARG(name));
    if (!REPORT_SUGGEST_NAME(scanner->report, name, keys)) {
        report_suggest(scanner->report, "add it with 'key %.*s PLACE'", TEXT_ARG(name));
    }
    return false;
}

static bool read_own_name(Reader *reader, Options *options) {
    return read_name(reader, WORD_THING_NAME, measure_of(options, "name").chars, &options->name);
}

static bool read_style(Reader *reader, Options *options) {
    Phrase what;
    snprintf(what.chars, sizeof what.chars, "a kind of %s", options->noun);
    return read_choice(reader, what.chars, options->styles, &options->style);
}

static bool read_title(Reader *reader, Options *options) {
    if (!read_text(reader, "what it is called", &options->title, &options->title_written)) {
        return false;
    }
    // Taking a misplaced option for text would leave the loot needed, or a chest, with no sign.
    for (Text rest = options->title_written; rest.length > 0;) {
        const Text word = text_take_word(&rest);
        const bool is_option =
            text_is(word, "optional")
                ? rest.length == 0
                : text_is(word, "as") && keywords_find(options->styles, rest) >= 0;
        if (is_option) {
            scan_error(&reader->scanner, word,
                       "'%.*s' could be an option, or part of what it is called", TEXT_ARG(word));
            report_suggest(reader->scanner.report,
                           "'called' takes the rest of the line, so put options before it");
            return false;
        }
    }
    return true;
}

static bool read_wall_material(Reader *reader, Options *options) {
    int row = WALLS_STONE;
    const bool is_read = read_choice(reader, "a wall's material", KEYWORDS(WALL_MATERIALS), &row);
    options->walls = (WallMaterial)row;
    return is_read;
}

static bool read_floor(Reader *reader, Options *options) {
    int row = FLOOR_FLAGS;
    const bool is_read = read_choice(reader, "a floor's material", KEYWORDS(FLOOR_NAMES), &row);
    options->floor = (FloorMaterial)row;
    return is_read;
}

static bool read_roof(Reader *reader, Options *options) {
    int row = ROOF_SLATE;
    const bool is_read = read_choice(reader, "a roof's material", KEYWORDS(ROOF_NAMES), &row);
    options->roof = (RoofMaterial)row;
    return is_read;
}

static bool read_facing(Reader *reader, Options *options) {
    return read_direction(reader, &options->facing);
}

static const struct {
    const char *keyword;
    int since;
    bool (*read)(Reader *reader, Options *options); // NULL if the keyword is all of it
} OPTIONS[OPTION_COUNT] = {
    [OPTION_RADIUS] = {"radius", 1, read_radius}, [OPTION_LOCKED] = {"locked", 1, read_lock},
    [OPTION_WIDTH] = {"width", 2, read_width},    [OPTION_OPEN] = {"open", 2, NULL},
    [OPTION_NAME] = {"name", 2, read_own_name},   [OPTION_AS] = {"as", 2, read_style},
    [OPTION_OPTIONAL] = {"optional", 2, NULL},    [OPTION_CALLED] = {"called", 2, read_title},
    [OPTION_OF] = {"of", 2, read_wall_material},  [OPTION_WALLS] = {"walls", 2, read_wall_material},
    [OPTION_FLOOR] = {"floor", 2, read_floor},    [OPTION_ROOF] = {"roof", 2, read_roof},
    [OPTION_BARRED] = {"barred", 2, NULL},        [OPTION_DARK] = {"dark", 2, NULL},
    [OPTION_FACE] = {"face", 2, read_facing},
};

// The option that a word could be the value of, if its keyword was left out; or OPTION_COUNT.
static Option option_for_value(const Options *options, Text word) {
    const Keywords values[OPTION_COUNT] = {[OPTION_AS] = options->styles,
                                           [OPTION_OF] = KEYWORDS(WALL_MATERIALS),
                                           [OPTION_WALLS] = KEYWORDS(WALL_MATERIALS),
                                           [OPTION_FLOOR] = KEYWORDS(FLOOR_NAMES),
                                           [OPTION_ROOF] = KEYWORDS(ROOF_NAMES),
                                           [OPTION_FACE] = KEYWORDS(COMPASS_POINTS)};
    const bool is_number = number_prefix(word).length == word.length;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const bool takes_number = option == OPTION_RADIUS || option == OPTION_WIDTH;
        const bool suits = takes_number ? is_number : keywords_find(values[option], word) >= 0;
        if (suits && options->allowed[option] && !options_have(options, option)) {
            return option;
        }
    }
    return OPTION_COUNT;
}

// Those that may yet be given. The result refers to `keywords`.
static Keywords options_left(const Reader *reader, const Options *options,
                             const char *keywords[OPTION_COUNT]) {
    Keywords left = {keywords, 0, sizeof keywords[0]};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (options->allowed[option] && !options_have(options, option) &&
            OPTIONS[option].since <= reader->newest_version) {
            keywords[left.count++] = OPTIONS[option].keyword;
        }
    }
    return left;
}

void options_offer(const Reader *reader, const Options *options) {
    const char *keywords[OPTION_COUNT];
    if (report_wants_offers(reader->scanner.report, reader->scanner.rest)) {
        scanner_offer_all(&reader->scanner, options_left(reader, options, keywords));
    }
}

bool options_are_next(const Reader *reader, const Options *options) {
    const Text word = scanner_peek(&reader->scanner);
    if (word.length == 0 || place_referred_to(reader->level, word) >= 0) {
        return word.length == 0;
    }
    if (reader->newest_version < PLACES_SINCE) {
        return keywords_find(KEYWORDS(OPTIONS), word) >= 0;
    }
    Spelling spelling = {.typed = word};
    // A shorter word is more likely a mark that the map lacks.
    for (Option option = 0; option < OPTION_COUNT && word.length > 2; option++) {
        if (options->allowed[option]) {
            spelling_offer(&spelling, text_of(OPTIONS[option].keyword));
        }
    }
    return keywords_find(KEYWORDS(OPTIONS), word) >= 0 || spelling.best.length > 0 ||
           option_for_value(options, word) != OPTION_COUNT;
}

void options_suggest_for_place(const Reader *reader, const Options *options, Text words,
                               bool has_place) {
    Report *report = reader->scanner.report;
    const Level *level = reader->level;
    const Text word = text_take_word(&words);
    // One letter is more likely a mark that the map lacks.
    if (reader->newest_version < PLACES_SINCE || level->map.cols == 0 ||
        text_char_count(word) < 2 || text_find(word, ':') >= 0 || place_is_meant(level, word)) {
        return;
    }
    const int row = keywords_find(KEYWORDS(OPTIONS), word);
    const Option meant = option_for_value(options, word);
    if (row >= 0 && options->allowed[row]) {
        report_suggest(report, "the place comes first, and then '%.*s'", TEXT_ARG(word));
    } else if (meant != OPTION_COUNT) {
        report_suggest(report, "write '%s %.*s', after the place", OPTIONS[meant].keyword,
                       TEXT_ARG(word));
    } else if (options->allowed[OPTION_NAME] && (has_place || place_is_meant(level, words)) &&
               !place_suggest_fix(report, level, word)) {
        report_suggest(report, "to name the %s, write 'name %.*s' after its place", options->noun,
                       TEXT_ARG(word));
    }
}

static bool refuse_option(const Reader *reader, const Options *options, Text word) {
    const Scanner *scanner = &reader->scanner;
    const Option meant = option_for_value(options, word);
    if (meant != OPTION_COUNT) {
        Phrase keyword;
        snprintf(keyword.chars, sizeof keyword.chars, "'%s'", OPTIONS[meant].keyword);
        return scan_expected(scanner, word, keyword.chars);
    }
    const char *keywords[OPTION_COUNT];
    const Keywords left = options_left(reader, options, keywords);
    if (left.count == 0 || scanner_is_foreign(word)) {
        return scan_end(scanner);
    }
    return scan_match(scanner, word, "an option", left, &(int){0});
}

bool options_read(Reader *reader, Options *options) {
    Scanner *scanner = &reader->scanner;
    while (!scanner_at_end(scanner)) {
        const Text word = scanner_peek(scanner);
        const int row = keywords_find(KEYWORDS(OPTIONS), word);
        if (row < 0 || !options->allowed[row]) {
            return refuse_option(reader, options, word);
        }
        read_keyword(reader, OPTIONS[row].keyword);
        if (options_have(options, (Option)row)) {
            return scan_repeated(scanner, word, options->given[row], "the option");
        }
        options->given[row] = word;
        if (!reader_allows(reader, word, OPTIONS[row].since) ||
            (OPTIONS[row].read && !OPTIONS[row].read(reader, options))) {
            return false;
        }
    }
    return true;
}
