// One line of text for a state: the tick, the hashes, and then the state in words.
#pragma once

#include "game/sim/state.h"

void trace_write(const Stage *stage, const State *state, Buffer *out);
