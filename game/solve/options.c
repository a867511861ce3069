#include "game/solve/options.h"

bool options_allow_move(SolveOptions options, Point from, Point to, Fixed spare) {
    for (int i = 0; i < options.avoid.count; i++) {
        const Wall move = wall_between(from, to, 0);
        if (point_length(wall_offset_to(&move, options.avoid.items[i])) < AVOID_DISTANCE + spare) {
            return false;
        }
    }
    return true;
}

int options_vias_passed(SolveOptions options, int passed, Point point) {
    while (passed < options.via.count &&
           point_within(point, options.via.items[passed], VIA_DISTANCE)) {
        passed++;
    }
    return passed;
}
