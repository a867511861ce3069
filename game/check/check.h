// Finds the faults of design in a level that reads without error.
//
// What makes a level impossible to win is an error, and anything else a warning.
#pragma once

#include "game/navigation/reachability.h"
#include "game/sim/route_cache.h"

// Only the largest levels, when they are dense with walls, come near this. It is work and not
// time, so that a busy machine gives the same verdict.
enum { MOST_CHECK_WORK = 500000000 };

// All of those below. If the budget is spent, an error says which were left undone.
void check_level(const Stage *stage, Budget *budget, Report *report);

typedef enum Winnability { WINNABLE, UNWINNABLE, WINNABILITY_UNKNOWN } Winnability;

// Loot, keys and exits that cannot be reached, or perhaps cannot. Unless the budget is spent, it
// reports an error for any level that is not surely winnable.
Winnability check_reach(Reachability *reachability, Report *report);

// For check_reach, where everything can be reached but `can_win` is not a yes. If triggers are the
// cause it reports an error, sets `winnability`, and returns true.
bool check_no_order_wins(Reachability *reachability, Answer can_win, Report *report,
                         Winnability *winnability);

// Triggers that shut the player in or out, in a level that can be won.
void check_traps(Reachability *reachability, Report *report);

// Challenges that no win meets or that every win does, likewise.
void check_challenges(Reachability *reachability, Report *report);

// Events that can never fire.
void check_events(Reachability *reachability, Report *report);

// Rounds that a guard cannot walk when it is sent on them.
void check_sent_rounds(Reachability *reachability, Report *report);

// Bells that nobody rings, talk that is never heard, and what a hound carries.
void check_cast(Reachability *reachability, Report *report);

// Levers that do nothing, barred doors that nothing opens, dark lamps that nothing lights, and
// actions that have no effect.
void check_triggers(const Stage *stage, Budget *budget, Report *report);

// These three are for a winnable level. They find a drop after which a win can be out of reach; a
// hole that gets round a lock; and a par that no run can meet.
void check_drops(Reachability *reachability, Report *report);
void check_holes(Reachability *reachability, Report *report);
void check_par(Reachability *reachability, Report *report);

// Guards who start inside something, may not reach a stop, or can see or smell the start; and a
// start that is wedged among props.
void check_guards(const Stage *stage, Budget *budget, Report *report);

// Gaps that let sight through but not the player.
void check_walls(const Stage *stage, Budget *budget, Report *report);

// Doors and windows that have no width, lie on a wall or overlap; lamps inside tall props; and keys
// that open nothing.
void check_fittings(const Stage *stage, Budget *budget, Report *report);

// Doors and gaps that a prop or another wall blocks.
void check_doorways(const Stage *stage, Budget *budget, Report *report);

// What several of those ask.

bool check_has_servant(const Level *level);

// Whether a trigger rings a bell, or a servant can get to it.
bool check_can_ring(const Stage *stage, RouteCache *routes, int bell);
