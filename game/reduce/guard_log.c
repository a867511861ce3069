#include "game/reduce/guard_log.h"

#include "game/reduce/places.h"

// A guard this far short of a place is just about to count as being at it.
#define LEAD FIXED_MILLI(600)

enum { WAIT_UNIT = TICKS_PER_SECOND / 2 };

// One guard of the log.
typedef struct Watched {
    const GuardLog *log;
    const Level *level;
    int guard, column;
    bool walks; // or else it only turns on the spot
    Gait stance;
} Watched;

void guard_log_fill(GuardLog *log) {
    ScriptRun *run = log->reducer->run;
    log->poses.count = 0;
    script_run_start(run, &log->reducer->script);
    do {
        for (int i = 0; i < log->guard_count; i++) {
            const Guard *guard = &run->sim->state->guards[log->guards[i]];
            ARRAY_PUSH(run->arena, &log->poses, (GuardPose){guard->position, guard->facing});
        }
    } while (script_run_tick(run));
}

static GuardPose pose_at(const Watched *watched, Ticks tick) {
    return watched->log->poses.items[tick * watched->log->guard_count + watched->column];
}

static bool walks(const Round *round) {
    for (int i = 1; i < round->stops.count; i++) {
        if (!point_within(round->stops.items[0].position, round->stops.items[i].position,
                          FIXED_ONE)) {
            return true;
        }
    }
    return false;
}

static bool is_at_stop(const Watched *watched, Ticks tick, const Stop *stop) {
    const GuardPose pose = pose_at(watched, tick);
    return watched->walks
               ? point_within(pose.position, stop->position, FIXED_HALF)
               : stop->facing != NO_FACING &&
                     expectation_is_facing(pose.facing, bearing_whole_degrees(stop->facing));
}

// The stop that it is at on a tick, or NULL.
static const Stop *stop_at(const Watched *watched, Ticks tick) {
    const Round *round = &watched->level->guards.items[watched->guard].round;
    for (int i = 0; i < round->stops.count && budget_spend(watched->log->reducer->budget, 1); i++) {
        if (is_at_stop(watched, tick, &round->stops.items[i])) {
            return &round->stops.items[i];
        }
    }
    return NULL;
}

// The stop that it was last at by a tick, or NULL. The tick becomes that on which it came there.
static const Stop *last_stop(const Watched *watched, Ticks *tick) {
    for (; *tick >= 0; --*tick) {
        const Stop *stop = stop_at(watched, *tick);
        while (stop && *tick > 0 && is_at_stop(watched, *tick - 1, stop)) {
            --*tick;
        }
        if (stop) {
            return stop;
        }
    }
    return NULL;
}

static const Stop *next_stop(const Watched *watched, Ticks tick, const Stop *last) {
    for (; tick <= watched->log->reducer->script.end_tick; tick++) {
        const Stop *stop = stop_at(watched, tick);
        if (stop && stop != last) {
            return stop;
        }
    }
    return NULL;
}

// The plainest place on its way that is `lead` or more beyond where it is at a tick.
static Point place_ahead(const Watched *watched, Ticks tick, Fixed lead) {
    const Point now = pose_at(watched, tick).position;
    while (lead > 0 && tick < watched->log->reducer->script.end_tick &&
           point_within(pose_at(watched, tick).position, now, lead)) {
        tick++;
    }
    const Point exact = pose_at(watched, tick).position;
    Point place = exact;
    for (PlaceForm form = 0; form < PLACE_FORM_COUNT; form++) {
        place = exact;
        if (places_round(watched->level, form, &place) &&
            point_within(place, exact, FIXED_MILLI(450)) &&
            (lead == 0 || !point_within(place, now, FIXED_HALF))) {
            break;
        }
    }
    return place;
}

static ScriptStep until(const Watched *watched, Expectation expectation) {
    expectation.subject = watched->guard;
    return (ScriptStep){.step = {.kind = STEP_WAIT_UNTIL,
                                 .expectation = expectation,
                                 .stance = watched->stance,
                                 .within = USUAL_WITHIN}};
}

static ScriptStep until_at(const Watched *watched, Point place) {
    return until(watched, (Expectation){EXPECT_GUARD_AT, .place = place});
}

static ScriptStep until_stop(const Watched *watched, const Stop *stop) {
    return watched->walks
               ? until_at(watched, stop->position)
               : until(watched, (Expectation){EXPECT_GUARD_FACING,
                                              .degrees = bearing_whole_degrees(stop->facing)});
}

// The shortest come first. A guard who paces passes a place in both directions, and one who stands
// is at a stop for a long time; waiting for the stop before tells those moments apart.
static int list_ways(const Watched *watched, Ticks now, Edit ways[MOST_WAYS_TO_WAIT]) {
    Ticks arrival = now;
    const Stop *stop = last_stop(watched, &arrival);
    const Stop *before = stop ? last_stop(watched, &(Ticks){arrival - 1}) : NULL;
    const ScriptStep ahead = until_at(watched, place_ahead(watched, now, LEAD));
    const ScriptStep rest =
        script_wait(watched->stance, (now - arrival + WAIT_UNIT / 2) / WAIT_UNIT * WAIT_UNIT);
    const int rests = rest.step.ticks > 0;
    int count = 0;
    if (watched->walks) {
        ways[count++] = edit_replace(0, 0, ahead);
        ways[count++] = edit_replace(0, 0, until_at(watched, place_ahead(watched, now, 0)));
    }
    if (!stop) {
        return count;
    }
    const ScriptStep at_stop = until_stop(watched, stop);
    if (watched->walks) {
        ways[count++] = (Edit){.steps = {at_stop, ahead}, .step_count = 2};
    } else if (rests) {
        ways[count++] = edit_replace(0, 0, at_stop);
    }
    const Stop *after = watched->walks ? NULL : next_stop(watched, now, stop);
    if (after) {
        ways[count++] = (Edit){.steps = {at_stop, until_stop(watched, after)}, .step_count = 2};
    }
    ways[count++] = (Edit){.steps = {at_stop, rest}, .step_count = 1 + rests};
    if (before && rests && !watched->walks) {
        ways[count++] = (Edit){.steps = {until_stop(watched, before), at_stop}, .step_count = 2};
    }
    if (before) {
        ways[count++] =
            (Edit){.steps = {until_stop(watched, before), at_stop, rest}, .step_count = 2 + rests};
    }
    return count;
}

int guard_log_ways_to_wait(const GuardLog *log, int guard, Ticks tick, Gait stance,
                           Edit ways[MOST_WAYS_TO_WAIT]) {
    const Level *level = log->reducer->run->sim->stage->level;
    for (int i = 0; i < log->guard_count; i++) {
        if (log->guards[i] == guard) {
            const Watched watched = {
                log, level, guard, i, walks(&level->guards.items[guard].round), stance};
            return list_ways(&watched, tick, ways);
        }
    }
    return 0;
}
