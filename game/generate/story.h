// A heist in words: its name, its brief, what is said at the theft, and what the guards give away.
// They live in `arena`, and are the same each time.
#pragma once

#include "game/generate/heist.h"

// Its name without dashes or a number, such as "chapter house".
const char *story_noun(Arena *arena, const char *name);

const char *story_title(Arena *arena, const Heist *heist);
const char *story_brief(Arena *arena, const Heist *heist);

// Or NULL, if the theft changes nothing.
const char *story_of_theft(Arena *arena, const Heist *heist);

// Such as "keeps the front gate".
const char *story_of_duty(Arena *arena, const Heist *heist, const Duty *duty);

// What the guard on a duty says, or NULL.
const char *story_talk(Arena *arena, const Heist *heist, int duty);
