#include "game/solve/campaign.h"

// From the easiest on a person to the hardest.
static const Temper TEMPERS[] = {
    {.caution = {10, BERTH_WIDE}, .daring = DARING_PLAIN, .setbacks = 3},
    {.caution = {5, BERTH_WIDE}, .may_run = true, .daring = DARING_PLAIN, .setbacks = 4},
    {.caution = {2, BERTH_CLOSE}, .may_run = true, .daring = DARING_PLAIN, .setbacks = 5},
    {.caution = {0, BERTH_CLOSE}, .may_run = true, .daring = DARING_PLAIN, .setbacks = 3},
    {.caution = {5, BERTH_WIDE}, .may_run = true, .daring = DARING_TOOLS, .setbacks = 12},
    {.caution = {2, BERTH_CLOSE}, .may_run = true, .daring = DARING_TOOLS, .setbacks = 16},
    {.caution = {1, BERTH_CLOSE}, .may_run = true, .daring = DARING_DASHES, .setbacks = 16},
};

enum { MOST_DOUBLINGS = 6, MOST_PLAIN_DOUBLINGS = 2, WHIM_TICKS = 20 * TICKS_PER_SECOND };

static Foothold *latest(const Campaign *campaign) {
    return &campaign->footholds.items[campaign->footholds.count - 1];
}

// From the simulation as it stands.
static void gain(Campaign *campaign, const Plan *steps) {
    Solver *solver = campaign->solver;
    Foothold foothold = {0};
    plan_append(&foothold.arena, &foothold.steps, steps);
    foothold.state = state_new(&foothold.arena, solver->stage);
    state_copy(solver->stage, foothold.state, solver->sim->state);
    ARRAY_PUSH(&solver->arena, &campaign->footholds, foothold);
}

static void give_up_latest(Campaign *campaign) {
    arena_free(&latest(campaign)->arena);
    campaign->footholds.count--;
}

Campaign campaign_start(Solver *solver) {
    Campaign campaign = {.solver = solver};
    sim_restart(solver->sim);
    gain(&campaign, &(Plan){0});
    return campaign;
}

void campaign_free(Campaign *campaign) {
    while (campaign->footholds.count > 0) {
        give_up_latest(campaign);
    }
}

void campaign_go_back(Campaign *campaign, Ticks tick) {
    while (campaign->footholds.count > 1 && latest(campaign)->state->tick > tick) {
        give_up_latest(campaign);
    }
    campaign->has_gone_back = true;
}

// The mistake may have been made long before, so every other retreat goes twice as far.
static void retreat(Campaign *campaign) {
    campaign->retreats++;
    campaign->has_gone_back = true;
    for (int left = campaign->retreats & -campaign->retreats;
         left > 0 && campaign->footholds.count > 1; left--) {
        give_up_latest(campaign);
    }
    latest(campaign)->tempers_tried = 0;
}

static bool has_tools(const Level *level, const State *state) {
    return state->player.stones > 0 || level->lamps.count > 0 || level->doors.count > 0;
}

static Temper next_temper(Campaign *campaign) {
    if (latest(campaign)->tempers_tried == COUNT_OF(TEMPERS)) {
        retreat(campaign);
    }
    Foothold *from = latest(campaign);
    Temper temper = TEMPERS[from->tempers_tried++];
    if (temper.daring == DARING_TOOLS && !has_tools(campaign->solver->stage->level, from->state)) {
        return next_temper(campaign);
    }
    // Guesses gain more from persistence than plain searches do.
    temper.setbacks <<= temper.daring == DARING_PLAIN
                            ? int_min(campaign->retreats / 2, MOST_PLAIN_DOUBLINGS)
                            : int_min(campaign->retreats, MOST_DOUBLINGS);
    temper.whim = campaign->has_gone_back ? WHIM_TICKS : 0;
    return temper;
}

bool campaign_advance(Arena *arena, Campaign *campaign, Plan *route) {
    Arena scratch = {0};
    Plan steps = {0};
    const Temper temper = next_temper(campaign);
    const bool got_on =
        sortie_make(&scratch, campaign->solver, latest(campaign)->state, temper, &steps);
    const bool wins = got_on && campaign->solver->sim->state->outcome == OUTCOME_WON;
    if (wins) {
        *route = (Plan){0};
        for (int i = 0; i < campaign->footholds.count; i++) {
            plan_append(arena, route, &campaign->footholds.items[i].steps);
        }
        plan_append(arena, route, &steps);
    } else if (got_on) {
        gain(campaign, &steps);
    }
    arena_free(&scratch);
    return wins;
}
