// Places, as levels and replays both write them: `a`, `3,2`, `a:ne` or `(12.5 7.25)`.
#pragma once

#include "game/level/level.h"

enum { START_MARK = '@' };

extern const char *const CORNER_NAMES[CORNER_COUNT];

// A place anywhere: a free point may lie past the edge of the map.
bool scan_place(Scanner *scanner, const Level *level, Point *position);

// A place on the map or on its edge.
bool scan_place_on_map(Scanner *scanner, const Level *level, Point *position);

// The same as scan_place, keeping whether it is a cell. The name is left as it was.
bool scan_named_place(Scanner *scanner, const Level *level, NamedPlace *place);

// The kind of thing that this mark puts on a cell of the map, or -1.
int place_kind_of_mark(Text mark);

// The cell or the statement that `@`, `>` or `$` stands for. It is empty for any other word.
Text place_written_for_mark(const Level *level, Text mark);

// A word up to any corner: the `a` of `a:ne`.
Text place_before_corner(Text word);

// The index of the named place that a word refers to, with or without a corner, or -1.
int place_referred_to(const Level *level, Text word);

// Whether text starts with a place, or with what can only be meant as one: it is no unknown name.
bool place_is_meant(const Level *level, Text text);

// Takes a word from `rest`, or all the words of a cell that is written as `3, 2`.
Text place_take_word(Text *rest);

// The same, or all of a point. It does not check that they are a place.
Text place_take(Text *rest);

// For a name that no place has: advises on it, and returns true, if it is a stray word or a typo.
bool place_suggest_fix(Report *report, const Level *level, Text name);
