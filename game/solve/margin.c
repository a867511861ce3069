#include "game/solve/margin.h"

#include "game/sim/movement.h"

const char *const STRAY_NAMES[STRAY_COUNT] = {"left", "right", "beyond", "short"};

// A player who is displaced can come within reach of loot this much sooner.
enum { SOONEST_TAKING = TICKS_PER_SECOND / 2 };

static Point offset_of(const LoggedTick *tick, Stray stray, Fixed distance) {
    static const int TURNS[STRAY_COUNT] = {-90, 90, 0, 180};
    const Command *command = &tick->command;
    const Bearing heading = command->moving ? DEGREES(command->degrees) : tick->player.facing;
    return tick->is_exact || (command->moving && stray >= STRAY_BEYOND)
               ? (Point){0, 0}
               : bearing_offset(heading + DEGREES(TURNS[stray]), distance);
}

static bool follow_tick(Sim *sim, Skipper *skipper, const LoggedTick *tick, Stray stray,
                        Fixed distance) {
    Player *player = &sim->state->player;
    const Body body = movement_body(sim->stage, sim->state, sim->stage->tuning.player_radius);
    const Point offset = offset_of(tick, stray, distance);
    // A guard whom the displacement has turned may not have opened a door that the route needs.
    if (tick->command.moving && !tick->is_exact &&
        !walls_line_clear(body.walls, body.filter, tick->player.position, tick->to)) {
        return false;
    }
    // The footsteps are those of the ground that is really trodden.
    const Player own = *player;
    *player = tick->player;
    player->walked = own.walked;
    player->loudest = own.loudest;
    if (offset.x != 0 || offset.y != 0) {
        player->position = body_slide(&body, player->position, offset);
    }
    if (skipper) {
        skipper_step(skipper, sim, tick->command);
    } else {
        sim_step(sim, tick->command);
    }
    return sim->state->times_seen == 0 && !(skipper && skipper->is_void);
}

bool margin_follow(Lane lane, Skipper *skipper, const TickLog *log, Stray stray, Fixed distance) {
    for (int i = 0; i < log->ticks.count && lane.sim->state->outcome == OUTCOME_PLAYING; i++) {
        if (!follow_tick(lane.sim, skipper, &log->ticks.items[i], stray, distance) ||
            !budget_spend(lane.budget, plan_tick_work(lane.sim->stage, skipper))) {
            return false;
        }
    }
    return true;
}

static Fixed hundredths(int count) {
    return FIXED_MILLI(10 * count);
}

static int hundredths_in(Fixed distance) {
    return (distance * 100 + FIXED_HALF) / FIXED_ONE;
}

Fixed margin_least_failing(const Margin *margin) {
    return hundredths(hundredths_in(margin->distance) + 1);
}

typedef struct Displacements {
    Batch batch;
    const TickLog *log;
    Margin *least; // for each lane
} Displacements;

static bool still_wins(const Displacements *self, Lane lane, Stray stray, int count,
                       Mishap *mishap) {
    Arena arena = {0};
    Skipper skipper = skipper_new(&arena, self->log->reference);
    skipper_start(&skipper, SOONEST_TAKING);
    sim_restart(lane.sim);
    bool wins = margin_follow(lane, &skipper, self->log, stray, hundredths(count));
    if (skipper.is_void) {
        sim_restart(lane.sim);
        wins = margin_follow(lane, NULL, self->log, stray, hundredths(count));
    }
    arena_free(&arena);
    wins &= lane.sim->state->outcome == OUTCOME_WON;
    *mishap = wins ? *mishap : mishap_in(lane.sim);
    return wins;
}

// It tries half the distance that is fair, all of that, and then the least so far, and narrows down
// the first that fails.
static void measure_stray(const Batch *batch, int index, Lane lane) {
    const Displacements *self = (const Displacements *)batch;
    Margin *least = &self->least[lane.index];
    const int most = hundredths_in(least->distance);
    const int fair = hundredths_in(FAIR_MARGIN);
    const Stray stray = (Stray)index;
    Mishap mishap = {0};
    for (int good = 0; good < most;) {
        int bad = good < fair ? int_min(good + fair / 2 + 1, int_min(fair, most)) : most;
        if (still_wins(self, lane, stray, bad, &mishap)) {
            good = bad;
            continue;
        }
        while (bad - good > 1) {
            const int middle = (good + bad) / 2;
            *(still_wins(self, lane, stray, middle, &mishap) ? &good : &bad) = middle;
        }
        *least = (Margin){true, hundredths(good), stray, mishap};
        break;
    }
}

Margin margin_measure(TrialPool *pool, const Plan *route, const TickLog *log) {
    Margin least[LANE_COUNT] = {{true, .distance = AMPLE_MARGIN}, {true, .distance = AMPLE_MARGIN}};
    const Displacements displacements = {
        {measure_stray, plan_still_ticks(route) > 0 ? STRAY_COUNT : STRAY_BEYOND}, log, least};
    trial_pool_run(pool, &displacements.batch);
    return trial_pool_budget(pool)->is_spent ? (Margin){0}
                                             : least[least[1].distance < least[0].distance];
}
