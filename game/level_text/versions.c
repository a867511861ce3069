#include "game/level_text/versions.h"

// A keyword is reserved only if it may stand where a place may. The name of a guard or a thing has
// a fixed position in every statement, so it can be any word.
// A released version can reserve no more.
static const struct {
    const char *word;
    int since;
} RESERVED[] = {
    // Before the places of a wall, and after a stop.
    {"low", 1},
    {"wait", 1},
    {"face", 1},
    // After a guard's stops.
    {"as", 2},
    {"asleep", 2},
    {"delay", 2},
    // After the places of a wall.
    {"of", 2},
    // In place of a door's second end.
    {"width", 2},
    {"locked", 2},
    {"open", 2},
    {"barred", 2},
    {"name", 2},
    // Before and after the corners of a room.
    {"round", 2},
    {"walls", 2},
    {"floor", 2},
    {"roof", 2},
    // For a thing that a guard carries.
    {"on", 2},
};

bool version_reserves(int version, Text word) {
    const int row = keywords_find(KEYWORDS(RESERVED), word);
    return row >= 0 && RESERVED[row].since <= version;
}

bool scan_too_new(const Scanner *scanner, const Level *level, Text word, int since) {
    scan_error(scanner, word,
               "'%.*s' needs level %d, and this is level %d; 'nightjar fmt --upgrade' converts it",
               TEXT_ARG(word), since, level->version);
    if (level->text.length < level->source->text.length) {
        report_suggest(scanner->report, "inside a replay, change the header to 'nightjar level %d'",
                       since);
    }
    return false;
}
