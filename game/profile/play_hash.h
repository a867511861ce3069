// A hash of all in a level that bears on play, by which its best times are filed.
#pragma once

#include "game/level/level.h"

// Words, names, par, challenges, scenery and the order of statements have no part in it. Nor has a
// tuning number at its rules' default, so a later release can add one, and an upgraded level keeps
// its times. Players' progress stores it, so it can never change.
uint32_t level_play_hash(const Level *level);
