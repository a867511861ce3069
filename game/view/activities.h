// Reads from the state what each figure is busy with, such as sleeping or throwing, and what hangs
// on its belt. Nothing here depends on events, so rewind and seeking undo it all.
#pragma once

#include "game/view/actor.h"

// The thief has gone into a hiding place after this long.
#define DIVE_SECONDS 0.2

// The cosh lands this long after it is used, which is when its knock is heard.
#define COSH_SECONDS 0.06

// Call it after the actors have followed the same moment. INFINITY leaves nothing to ease.
void activities_follow(Actor *player, Actor *guards, const Stage *stage, TickBlend moment,
                       double seconds);
