#include "game/sim/guard.h"

#include "game/sim/ground.h"
#include "game/sim/travel.h"
#include "game/sim/vision.h"

enum {
    SEARCH_PAUSE = TICKS_PER_SECOND * 3 / 2,
    SEARCH_SPOT_TRIES = 4,
};

// Less than this on the meter goes unremarked, so grazing the edge of a cone is forgiven.
#define GLIMPSE FIXED_MILLI(150)
#define SEARCH_RADIUS FIXED_MILLI(3000)
// A chaser keeps its route until the player is this far from where it leads.
#define REPLAN_DISTANCE FIXED_MILLI(250)

// `stop` counts legs: a pace of n stops goes out and back in 2n - 2 of them.
static int leg_count(const Round *round) {
    return round->duty == DUTY_PACE ? int_max(2 * round->stops.count - 2, 1) : round->stops.count;
}

static const Stop *stop_of(const Round *round, int leg) {
    return &round->stops.items[leg < round->stops.count ? leg : leg_count(round) - leg];
}

void guard_start(Sim *sim, int index) {
    const Round *round = &sim->stage->level->rounds.items[index];
    const Stop *first = stop_of(round, 0);
    Guard *guard = &sim->state->guards[index];
    *guard = (Guard){
        .position =
            ground_settle(sim->stage, sim->state, first->position, sim->stage->tuning.guard_radius),
        .facing = first->facing,
        .goal = first->position,
        .arrived = true,
    };
    if (first->facing == NO_FACING) {
        const Point next = stop_of(round, 1 % leg_count(round))->position;
        guard->facing = travel_first_bearing(sim, guard, next);
    }
}

static void set_mood(Sim *sim, int index, Mood mood) {
    Guard *guard = &sim->state->guards[index];
    const Round *round = &sim->stage->level->rounds.items[index];
    guard->mood = mood;
    guard->mood_ticks = 0;
    guard->pause_ticks = 0;
    travel_set_goal(guard,
                    mood == MOOD_CALM ? stop_of(round, guard->stop)->position : guard->last_known);
    sim->state->times_seen += mood == MOOD_CHASING;
    sim_emit(sim, EVENT_MOOD_CHANGED, index);
}

static bool touches_player(const Sim *sim, const Guard *guard) {
    const Tuning *tuning = &sim->stage->tuning;
    return ground_can_touch(sim->stage, sim->state, guard->position, sim->state->player.position,
                            tuning->guard_radius + tuning->player_radius);
}

static Fixed meter_gain(const Tuning *tuning, Fixed distance) {
    const Fixed close = tuning->guard_notice_close * FIXED_ONE;
    const Fixed far = tuning->guard_notice_far * FIXED_ONE;
    const Fixed range = int_max(tuning->guard_range, 1);
    const Fixed ticks_to_fill = close + fixed_scale(far - close, int_min(distance, range), range);
    return fixed_scale(FIXED_ONE, FIXED_ONE, ticks_to_fill) + 1;
}

static void notice(Sim *sim, int index) {
    const Tuning *tuning = &sim->stage->tuning;
    const Point player = sim->state->player.position;
    Guard *guard = &sim->state->guards[index];
    const bool bumped = touches_player(sim, guard);
    guard->sees_player = bumped || vision_guard_sees_player(sim->stage, sim->state, guard);
    if (!guard->sees_player) {
        if (guard->mood != MOOD_CHASING) {
            guard->meter = int_max(guard->meter - FIXED_ONE / tuning->guard_forget, 0);
        }
        return;
    }
    const Fixed gain = meter_gain(tuning, point_distance(guard->position, player));
    guard->meter = int_min(guard->meter + gain, FIXED_ONE);
    guard->last_known = player;
    guard->mood_ticks = 0;
    if (guard->meter == FIXED_ONE && guard->mood != MOOD_CHASING) {
        set_mood(sim, index, MOOD_CHASING);
    } else if (guard->meter >= GLIMPSE && guard->mood == MOOD_CALM) {
        set_mood(sim, index, MOOD_SUSPICIOUS);
    }
}

static void keep_round(Sim *sim, int index) {
    const Round *round = &sim->stage->level->rounds.items[index];
    Guard *guard = &sim->state->guards[index];
    const Stop *stop = stop_of(round, guard->stop);
    if (!guard->arrived) {
        travel_step(sim, guard, PACE_PATROL);
        return;
    }
    if (stop->facing != NO_FACING &&
        !travel_turn(&sim->stage->tuning, guard, stop->facing, PACE_PATROL)) {
        return;
    }
    if (leg_count(round) > 1 && ++guard->pause_ticks >= stop->wait) {
        guard->pause_ticks = 0;
        guard->stop = (guard->stop + 1) % leg_count(round);
        travel_set_goal(guard, stop_of(round, guard->stop)->position);
    }
}

static void stare(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    travel_turn_to(&sim->stage->tuning, guard, guard->last_known, PACE_PATROL);
    if (guard->mood_ticks > sim->stage->tuning.guard_look && !guard->sees_player) {
        set_mood(sim, index, MOOD_CALM);
    }
}

// A spot that could be reached in a straight dash from where the player was last noticed.
static Point choose_search_spot(Sim *sim, const Guard *guard) {
    const Body body = ground_body(sim->stage, sim->state, sim->stage->tuning.guard_radius);
    Rng *rng = &sim->state->rng;
    for (int i = 0; i < SEARCH_SPOT_TRIES; i++) {
        const Bearing bearing = DEGREES(rng_between(rng, 0, 359));
        const Fixed distance = rng_between(rng, FIXED_ONE, SEARCH_RADIUS);
        const Point spot = point_add(guard->last_known, bearing_offset(bearing, distance));
        if (walls_line_clear(body.walls, body.filter, guard->last_known, spot)) {
            return spot;
        }
    }
    return guard->last_known;
}

static void search(Sim *sim, int index) {
    const Tuning *tuning = &sim->stage->tuning;
    Guard *guard = &sim->state->guards[index];
    if (guard->sees_player) {
        travel_turn_to(tuning, guard, guard->last_known, PACE_PATROL);
        travel_set_goal(guard, guard->last_known);
    } else if (guard->mood_ticks > tuning->guard_search) {
        set_mood(sim, index, MOOD_CALM);
    } else if (!guard->arrived) {
        travel_step(sim, guard, PACE_PATROL);
    } else if (++guard->pause_ticks < SEARCH_PAUSE) {
        // A look to the left, then a longer one to the right.
        const Fixed sweep = tuning->guard_turn / TICKS_PER_SECOND / 2;
        const bool leftward = guard->pause_ticks < SEARCH_PAUSE / 3;
        guard->facing = bearing_wrap(guard->facing + (leftward ? -sweep : sweep));
    } else {
        guard->pause_ticks = 0;
        travel_set_goal(guard, choose_search_spot(sim, guard));
    }
}

static void chase(Sim *sim, int index) {
    const Tuning *tuning = &sim->stage->tuning;
    Guard *guard = &sim->state->guards[index];
    if (!point_within(guard->goal, guard->last_known, guard->arrived ? 0 : REPLAN_DISTANCE)) {
        travel_set_goal(guard, guard->last_known);
    }
    travel_step(sim, guard, PACE_CHASE);
    const bool watch_the_way = !guard->sees_player && guard->route.count > 0;
    travel_turn_to(tuning, guard, watch_the_way ? guard->route.points[0] : guard->last_known,
                   PACE_CHASE);
    if (touches_player(sim, guard)) {
        sim->state->outcome = OUTCOME_CAUGHT;
        sim->state->caught_by = index;
        sim_emit(sim, EVENT_CAUGHT, index);
    } else if (!guard->sees_player &&
               (guard->arrived || guard->mood_ticks > tuning->guard_search)) {
        set_mood(sim, index, MOOD_SEARCHING);
    }
}

void guard_step(Sim *sim, int index) {
    static void (*const BEHAVIOURS[MOOD_COUNT])(Sim *, int) = {
        [MOOD_CALM] = keep_round,
        [MOOD_SUSPICIOUS] = stare,
        [MOOD_SEARCHING] = search,
        [MOOD_CHASING] = chase,
    };
    Guard *guard = &sim->state->guards[index];
    guard->mood_ticks++;
    notice(sim, index);
    BEHAVIOURS[guard->mood](sim, index);
}
