// Timings, and how the benchmarks sum them up.
#pragma once

#include "engine/base/array.h"
#include "engine/base/fixed.h"

typedef ARRAY(double) Samples;

static inline int samples_compare(const void *left, const void *right) {
    return COMPARE(*(const double *)left, *(const double *)right);
}

// Sorts the values. With none it returns 0.
static inline double samples_percentile(double *values, int count, int percent) {
    array_sort(values, count, sizeof(double), samples_compare);
    return count > 0 ? values[int_min(count * percent / 100, count - 1)] : 0;
}
