// Firing a level's `when` statements, and doing what they say.
#pragma once

#include "game/sim/sim.h"

// Fires those that wait for this event, and have not yet fired. An alarm's subject is 0.
void triggers_fire(Sim *sim, TriggerKind kind, int subject);

// Notices the player entering a room, once they are clear of any door that this would shut.
void triggers_watch_rooms(Sim *sim);

// Shuts each barred door that somebody was standing in, once they have left it.
void triggers_shut_doors(Sim *sim);

// Whether a player at a point sets off an `entered` trigger.
bool trigger_room_holds(const Level *level, const Trigger *trigger, Point point);
