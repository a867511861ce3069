// The help that follows a false expectation: what did happen, as far as it bears on the step.
#pragma once

#include "game/replay/playback.h"

// Adds it to the latest diagnostic, if there is anything to tell.
void failure_help_add(const Playback *playback, const Step *step);
