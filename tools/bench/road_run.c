#include "tools/bench/road_run.h"

#include "tools/bench/woodland.h"

// Eight directions, weaving about the way to go, and mostly running.
static Command weave(Rng *rng, Point to_go) {
    const int degrees = bearing_whole_degrees(bearing_of(to_go)) + 360 + rng_between(rng, -40, 85);
    const int gait = rng_between(rng, 0, GAIT_COUNT + 2);
    return (Command){gait < GAIT_COUNT ? (Gait)gait : GAIT_RUN, true,
                     .degrees = degrees / 45 % 8 * 45};
}

void road_run_record(Recorder *recorder, const Sim *sim, Ticks length) {
    const State *state = sim->state;
    Rng rng = {1};
    int corner = 0;
    while (state->tick < length) {
        const Point to_go = point_sub(hex_centre(WOODLAND_CORNERS[corner]), state->player.position);
        const Command command = weave(&rng, to_go);
        for (Ticks held = int_min(rng_between(&rng, 3, 12), length - state->tick);
             held > 0 && state->outcome == OUTCOME_PLAYING; held--) {
            recorder_step(recorder, command);
        }
        corner = (corner + point_within(to_go, (Point){0, 0}, FIXED_ONE)) % WOODLAND_CORNER_COUNT;
        if (state->outcome != OUTCOME_PLAYING) {
            recorder_rewind(recorder, int_max(state->tick - 2 * TICKS_PER_SECOND, 0));
        }
    }
}
