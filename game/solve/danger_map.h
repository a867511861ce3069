// When each node of a navigation graph would give the player away, at each gait, by one forecast.
//
// Ticks count from the forecast's start. Past its end, everywhere is dangerous.
#pragma once

#include "game/navigation/nav_graph.h"
#include "game/sim/sense_probe.h"
#include "game/solve/forecast.h"
#include "game/solve/trial_pool.h"

// What is done about the scent that the player leaves. Being tracked is not yet being seen.
typedef enum ScentCare {
    SCENT_CARE_NONE,
    SCENT_CARE_TRAIL, // a node is in danger if a hound would tread there before a trail had faded
    SCENT_CARE_POOL,  // and also while a hound would be in a full pool round it
} ScentCare;

// How well clear of the guards to keep.
typedef struct Caution {
    int samples; // before and after any danger
    Clearance clearance;
    ScentCare scent;
} Caution;

typedef struct Danger Danger;

// It lives in `arena`, and asks the guards' senses on both of the pool's lanes. The player keeps
// still in `stance`.
Danger *danger_new(Arena *arena, NavGraph *nav, TrialPool *pool, Gait stance);

// Before its arena is.
void danger_free(Danger *danger);

// It refers to the forecast until it is next set.
void danger_set(Danger *danger, const Forecast *forecast, Caution caution);

// Sight can slip between nodes. From now on, those round this place are in danger whenever it is.
void danger_beware(Danger *danger, Point place);

// The ticks round a safe one for which the player can keep still on a node. Both ends are included.
typedef struct SafeInterval {
    Ticks first, last;
} SafeInterval;

SafeInterval danger_safe_interval(Danger *danger, NodeId node, Ticks tick);

// For how many samples a node is dangerous at a gait.
int danger_samples(Danger *danger, NodeId node, Gait gait);

// Whether a hound would come into a full pool round a node during these ticks.
bool danger_pool_reaches(Danger *danger, NodeId node, SafeInterval ticks);

// The last tick up to which a player who is hidden as the forecast starts is neither smelt nor
// found.
Ticks danger_hidden_until(Danger *danger);

// A move is near a node from `enters` to `leaves`, in ticks since it set off.
typedef struct Touch {
    NodeId node;
    Gait gait;
    Ticks enters, leaves;
} Touch;

enum { NEVER = INT32_MAX };

// The first tick of `departures` on which a move can set off safely, or NEVER.
Ticks danger_departure(Danger *danger, const Touch *touches, int count, SafeInterval departures);
