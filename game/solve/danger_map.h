// When each node of a navigation graph would give the player away, at each gait, by one forecast.
//
// Ticks count from the forecast's start. Past its end, everywhere is dangerous.
#pragma once

#include "game/navigation/nav_graph.h"
#include "game/sim/sense_probe.h"
#include "game/solve/forecast.h"

// How well clear of the guards to keep.
typedef struct Caution {
    int samples; // before and after any danger
    Margin margin;
} Caution;

typedef struct Danger Danger;

// It lives in `arena`, and uses `field` as working memory. The player keeps still in `stance`.
Danger *danger_new(Arena *arena, NavGraph *nav, DistanceField *field, Gait stance, Budget *budget);

// It refers to the forecast until it is next set.
void danger_set(Danger *danger, const Forecast *forecast, Caution caution);

// Sight can slip between nodes. From now on, those round this place are in danger whenever it is.
void danger_beware(Danger *danger, Point place);

// The ticks round a safe one for which the player can keep still on a node. Both ends are included.
typedef struct SafeInterval {
    Ticks first, last;
} SafeInterval;

SafeInterval danger_safe_interval(Danger *danger, NodeId node, Ticks tick);

// A move is near a node from `enters` to `leaves`, in ticks since it set off.
typedef struct Touch {
    NodeId node;
    Gait gait;
    Ticks enters, leaves;
} Touch;

enum { NEVER = INT32_MAX };

// The first tick of `departures` on which a move can set off safely, or NEVER.
Ticks danger_departure(Danger *danger, const Touch *touches, int count, SafeInterval departures);
