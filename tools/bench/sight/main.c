// The sight benchmark: `nightjar-bench-sight [FOLDER]`. docs/performance.md explains its figures.
#include "engine/platform/window.h"
#include "tools/bench/sight/bench.h"

#include <stdio.h>

FanQuery bench_fan_query(Vec eye, double range) {
    return (FanQuery){eye, range, 0, FULL_CIRCLE, {sight_layer(0, SIGHT_OPEN), NULL}};
}

double bench_time_fast(Fan *fan, const SightIndex *index, const Vec *eyes, int count,
                       double range) {
    const double start = window_clock();
    for (int i = 0; i < count; i++) {
        fan_cast(fan, index, bench_fan_query(eyes[i], range));
    }
    return (window_clock() - start) / count;
}

int main(int count, char **words) {
    if (count > 2 || (count == 2 && words[1][0] == '-')) {
        fprintf(stderr,
                "Usage: nightjar-bench-sight [FOLDER]\n\n"
                "With a FOLDER of NAME.poly and NAME.points files, compares the methods on them.\n"
                "With none, measures how cost grows on generated maps.\n");
        return 2;
    }
    if (count == 2) {
        return bench_maps(words[1]) ? 0 : 2;
    }
    bench_scaling();
    return 0;
}
