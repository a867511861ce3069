// The parts of the sight benchmark.
#pragma once

#include "engine/sight/fan.h"
#include "tools/bench/samples.h"

typedef enum Method { METHOD_PLAIN, METHOD_FAST, METHOD_PEER, METHOD_COUNT } Method;

// One method's figures on one map.
typedef struct Figures {
    double build_seconds;
    double megabytes;
    double fan_seconds;
} Figures;

// Runs each method on every NAME.poly in the folder, from the eyes in NAME.points.
// Returns false if a file cannot be used.
bool bench_maps(const char *folder);

// Measures how cost grows with the number of walls, on generated maps.
void bench_scaling(void);

// An eye that looks all round, on flat ground.
FanQuery bench_fan_query(Vec eye, double range);

// Seconds a fan, over one pass through the eyes.
double bench_time_fast(Fan *fan, const SightIndex *index, const Vec *eyes, int count, double range);
