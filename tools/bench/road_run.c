#include "tools/bench/road_run.h"

#include "tools/bench/woodland.h"

#include <assert.h>

enum { MOST_REWINDS = 50000 };

// Eight directions, weaving about the way to go, and mostly running.
static Command weave(Rng *rng, Point to_go) {
    const int degrees = bearing_whole_degrees(bearing_of(to_go)) + 360 + rng_between(rng, -40, 85);
    const int gait = rng_between(rng, 0, GAIT_COUNT + 2);
    return (Command){gait < GAIT_COUNT ? (Gait)gait : GAIT_RUN, true,
                     .degrees = degrees / 45 % 8 * 45};
}

// A few hexes on along the road, which runs straight to each corner.
static Point way_ahead(Point to_go, int corners_turned) {
    const Fixed ahead = 3 * FIXED_ONE;
    return corners_turned % 2 == 0 ? (Point){int_clamp(to_go.x, -ahead, ahead), to_go.y}
                                   : (Point){to_go.x, int_clamp(to_go.y, -ahead, ahead)};
}

void road_run_record(Recorder *recorder, const Sim *sim, RoadLine line, Ticks length) {
    const State *state = sim->state;
    Rng rng = {1};
    Arena scratch = {0};
    ARRAY(Ticks) corners = {0}; // when each was turned
    while (state->tick < length) {
        const Cell corner = WOODLAND_CORNERS[corners.count % WOODLAND_CORNER_COUNT];
        const Point to_go = point_sub(hex_centre(corner), state->player.position);
        const Command command =
            weave(&rng, line == ROAD_LINE_CLOSE ? way_ahead(to_go, corners.count) : to_go);
        for (Ticks held = int_min(rng_between(&rng, 3, 12), length - state->tick);
             held > 0 && state->outcome == OUTCOME_PLAYING; held--) {
            recorder_step(recorder, command);
        }
        if (point_within(to_go, (Point){0, 0}, FIXED_ONE)) {
            ARRAY_PUSH(&scratch, &corners, state->tick);
        }
        if (state->outcome != OUTCOME_PLAYING) {
            assert(recorder_recording(recorder).result.rewinds < MOST_REWINDS &&
                   "the player is cornered");
            recorder_rewind(recorder, int_max(state->tick - 2 * TICKS_PER_SECOND, 0));
        }
        while (corners.count > 0 && corners.items[corners.count - 1] > state->tick) {
            corners.count--;
        }
    }
    arena_free(&scratch);
}
