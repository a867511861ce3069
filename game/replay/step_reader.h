// The grammar of one statement of a replay, shared by the files that read and format replays.
//
// With a level it gives what a statement means. With none it checks only the form, and logs the
// words, so that a file can be formatted without its level.
#pragma once

#include "game/level_text/word_log.h"
#include "game/replay/replay.h"

typedef struct StepReader {
    Scanner scanner;
    const Level *level; // or NULL
    ThingFinder *things;
    WordLog *words; // or NULL. Keywords in a row are logged as one word
} StepReader;

// The rest of the statement, less any quotation marks.
bool scan_path(Scanner *scanner, const char *what, Text *path);

// Each of these reads one value, and logs it.
bool step_read_place(StepReader *reader, Point *place);
bool step_read_time(StepReader *reader, Ticks *ticks);
bool step_read_direction(StepReader *reader, int *degrees);
bool step_read_guard_name(StepReader *reader, int *guard);
bool step_read_thing_name(StepReader *reader, ThingKind kind, int *index);

// Logs all that has been taken since the last value as keywords.
void step_log_keywords(StepReader *reader);

bool step_read_expectation(StepReader *reader, Expectation *expectation);

// Any statement but `set`, `start` and `include`, from its first word to its end.
bool step_read(StepReader *reader, Step *step);

// The `at` of `start at`.
bool step_read_start_keyword(StepReader *reader);

// Any statement of a replay's body, for a reader that has no level. The log then holds its words
// alone, or as many as were read before a fault.
bool step_read_form(StepReader *reader, Text statement);
