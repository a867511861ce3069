// Times that were won on one of the player's own levels, but are not filed under its present name.
#pragma once

#include "game/profile/profile.h"

// Adds to the progress those that release 1.0 filed, and that of a best run which still wins.
// `replay_name` is of the level's folder of runs.
void earlier_times_adopt(Profile *profile, const Level *level, Text replay_name);
