// What a level must have in it, apart from how it plays. The words live in `arena`.
#pragma once

#include "tests/campaign/mission.h"

// A name, a brief, a par, talk, and a line after the win.
Verdict contents_judge_words(Arena *arena, const Mission *mission);

// Enough props, and some in every room.
Verdict contents_judge_furniture(Arena *arena, const Mission *mission);

// Each piece has a title, and the brief names the kind of each that a win needs.
Verdict contents_judge_loot(Arena *arena, const Mission *mission);

// Optional loot, and challenges.
Verdict contents_judge_extras(Arena *arena, const Mission *mission);

Verdict contents_judge_size(Arena *arena, const Mission *mission);

// Whether taking loot that a win needs sets off more than words, and says so.
bool contents_have_second_act(const Level *level);
