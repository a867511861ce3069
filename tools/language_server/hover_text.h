// Lays a description out for an editor. It quotes the user's own text, which must stay text.
#pragma once

#include "game/language/describe.h"

Text hover_markdown(Arena *arena, Description description);
Text hover_plain(Arena *arena, Description description);
