#include "game/solve/smoke_screens.h"

#include "game/sim/smoke.h"
#include "game/sim/throw.h"

// The guards are looked at this many times in the life of a cloud.
enum { GUESSES = 24, LOOKS = 3 };

static const State *state_at_look(const Expansion *expansion, const Subgoal *throw, int look) {
    const Ticks after =
        STONE_FLIGHT_TICKS + expansion->sim->stage->tuning.smoke_time * look / (LOOKS + 1);
    return forecast_state(expansion->forecast, (throw->tick + after) / SAMPLE_TICKS);
}

// The share of the watch on the way that the cloud would block, as the guards would stand with no
// cloud to draw them.
static Fixed share_screened(const Expansion *expansion, const WayOn *way, const Subgoal *throw) {
    const Stage *stage = expansion->sim->stage;
    const Cloud cloud = cloud_at(stage, expansion->search->start, throw->aim);
    int watched = 0;
    int screened = 0;
    for (int look = 0; look < LOOKS; look++) {
        const State *state = state_at_look(expansion, throw, look);
        for (int guard = 0; guard < stage->level->guards.count; guard++) {
            const Point eye = state->guards[guard].position;
            for (int i = 0; i < way->count; i++) {
                const int watch = frontier_watchfulness(stage, state, guard, way->places[i]);
                watched += watch;
                screened +=
                    watch > 0 && cloud_blocks(stage, &cloud, eye, way->places[i]) ? watch : 0;
            }
        }
    }
    budget_spend(expansion->search->budget, 300 + 10 * (int64_t)stage->level->guards.count);
    return fixed_scale(FIXED_ONE, screened, int_max(watched, 1));
}

// Near a line from the guard to some place on the way.
static Point guess_aim(const Expansion *expansion, const WayOn *way, const Subgoal *throw) {
    const Point eye = state_at_look(expansion, throw, 0)->guards[throw->subject].position;
    const Point place = way->places[rng_between(expansion->rng, 0, way->count - 1)];
    const Point between =
        point_add(eye, point_scale(point_sub(place, eye), rng_between(expansion->rng, 0, 8), 8));
    return expansion_scatter(expansion, between, expansion->sim->stage->tuning.smoke_radius / 2);
}

void smoke_screens_offer(Expansion *expansion, int stopped) {
    const Stage *stage = expansion->sim->stage;
    const WayOn way = frontier_way_on(expansion, expansion_arrival(expansion, stopped)->node);
    const int guard = frontier_watcher(expansion, &way, expansion->rng);
    Subgoal best = {.arrival = NO_ARRIVAL};
    for (int i = 0; i < GUESSES && guard != NO_GUARD; i++) {
        // A cloud does not last, so it is thrown from near by.
        Subgoal throw = {
            SUBGOAL_SMOKE, guard,
            i % 3 == 0 ? stopped
                       : expansion_arrival_round(expansion, way.places[0], 2 * FIXED_ONE * (i % 3)),
            .estimate = expansion_estimate(expansion, stopped)};
        if (throw.arrival == NO_ARRIVAL) {
            continue;
        }
        throw.place = expansion_place(expansion, throw.arrival);
        throw.tick = expansion_pick_tick(expansion, throw.arrival);
        const Point aim = guess_aim(expansion, &way, &throw);
        throw.aim = throw_landing(stage, expansion_state_at(expansion, throw.place), aim);
        const Fixed share = share_screened(expansion, &way, &throw);
        throw.penalty =
            fixed_mul(FIXED_ONE - share, 20 * TICKS_PER_SECOND) +
            fixed_mul(point_distance(throw.place, way.places[0]), TICKS_PER_SECOND / 2) +
            rng_between(expansion->rng, 0, 3 * TICKS_PER_SECOND);
        if (share > 0 && (best.arrival == NO_ARRIVAL ||
                          throw.penalty + throw.tick / 4 < best.penalty + best.tick / 4)) {
            best = throw;
        }
    }
    if (best.arrival != NO_ARRIVAL) {
        expansion_offer(expansion, best);
    }
}
