// The options that follow a statement's places, in any order and once each.
#pragma once

#include "game/level_text/reader.h"

typedef enum Option {
    OPTION_RADIUS,
    OPTION_LOCKED,
    OPTION_WIDTH,
    OPTION_OPEN,
    OPTION_BARRED,
    OPTION_DARK,
    OPTION_NAME,
    OPTION_AS,
    OPTION_OPTIONAL,
    OPTION_CALLED,
    OPTION_OF,
    OPTION_WALLS,
    OPTION_FLOOR,
    OPTION_ROOF,
    OPTION_FACE,
    OPTION_COUNT,
} Option;

// Whoever reads them fills in the first three, and the default of any value.
typedef struct Options {
    bool allowed[OPTION_COUNT];
    const char *noun; // of what the statement makes
    Keywords styles;  // what may follow `as`

    Text given[OPTION_COUNT]; // the keyword of each, or empty text
    Fixed radius, width;
    int key, style;
    Text name, title, title_written;
    WallMaterial walls; // from `of` too
    FloorMaterial floor;
    RoofMaterial roof;
    Bearing facing;
} Options;

// Whether the statement's places have ended: what comes next is no place, but is an option, is
// spelled nearly as one, or is the value of one whose keyword was left out.
bool options_are_next(const Reader *reader, const Options *options);

// For where either an option or another place may stand: offers the options, as scanner_offer does.
void options_offer(const Reader *reader, const Options *options);

// After a failure to read a place from `words`: advises on the first, if it seems to be an option,
// the value of one, or a name for what the statement makes. `has_place` if one came before.
void options_suggest_for_place(const Reader *reader, const Options *options, Text words,
                               bool has_place);

// Reads to the end of the statement.
bool options_read(Reader *reader, Options *options);

static inline bool options_have(const Options *options, Option option) {
    return options->given[option].length > 0;
}
