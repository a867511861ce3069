#include "game/audit/audit.h"
#include "game/replay/playback.h"
#include "game/solve/campaign.h"
#include "game/solve/polish.h"
#include "game/solve/summary.h"

const char *const FINDING_NAMES[FINDING_COUNT] = {[FINDING_NONE_YET] = "not-found",
                                                  [FINDING_DOUBTFUL] = "not-found",
                                                  [FINDING_UNREACHABLE] = "unreachable",
                                                  [FINDING_ROUTE] = "solved"};

enum {
    // With an unfair route in hand, it looks for a better one for no longer than either of these.
    IMPROVING_WORK = 50000000,
    IMPROVING_RETREATS = 3,
    // A tight moment this soon after taking something is put down to when it was taken.
    GETAWAY_TICKS = 3 * TICKS_PER_SECOND,
};

static void write_leeway(const Move *move, Timing timing, Buffer *out) {
    if (move->leeways[timing].ticks < AMPLE_SLACK) {
        buffer_printf(out, "; up to %s %s", format_seconds(move->leeways[timing].ticks).chars,
                      TIMING_NAMES[timing]);
    }
}

void solution_write_steps(const Solution *solution, Buffer *out) {
    const Slack *slack = &solution->slack;
    for (int i = 0, move = 0; i < solution->plan.count; i++) {
        const PlanStep *step = &solution->plan.items[i];
        if (move < slack->moves.count && slack->moves.items[move].step == i) {
            buffer_printf(out, "\n// Move %d, at %s", move + 1,
                          format_clock_tenths(step->start).chars);
            write_leeway(&slack->moves.items[move], TIMING_EARLY, out);
            write_leeway(&slack->moves.items[move++], TIMING_LATE, out);
            buffer_printf(out, ".\n");
        }
        plan_write_step(step, out);
        buffer_append_char(out, '\n');
    }
    buffer_printf(out, "\nexpect won\nexpect unseen\n");
}

typedef struct Transcript {
    Arena *arena;
    CommandList commands;
} Transcript;

// `transcript` may be NULL.
static Rerun run_as_replay(const Solution *solution, const Stage *stage, Patience *patience,
                           Transcript *transcript) {
    Arena arena = {0};
    Report report = {0};
    Buffer text = {.arena = &arena};
    buffer_printf(&text, "nightjar replay 1\nlevel solved.level\n");
    solution_write_steps(solution, &text);
    const Source source = source_decode(&arena, "solved.replay", buffer_text(&text));
    Replay *replay = replay_open(&arena, &source, &report);
    Rerun rerun = {.guard = NO_GUARD};
    if (replay && replay_read_steps(&arena, replay, stage->level, &report)) {
        Playback playback = playback_start(replay, sim_new_patient(&arena, stage, patience),
                                           CHECKPOINTS_IGNORE, &report);
        while (rerun.guard == NO_GUARD && patience_spend(patience, plan_tick_work(stage)) &&
               playback_tick(&playback)) {
            rerun.guard = playback.sim->seen_by;
            if (transcript) {
                ARRAY_PUSH(transcript->arena, &transcript->commands, playback.command);
            }
        }
        rerun.tick = playback.sim->state->tick;
        rerun.wins = rerun.guard == NO_GUARD && report.error_count == 0 && !patience->is_lost;
    }
    report_free(&report);
    arena_free(&arena);
    return rerun;
}

Rerun solution_rerun(const Solution *solution, const Stage *stage) {
    return run_as_replay(solution, stage, &(Patience){0}, NULL);
}

CommandList solution_commands(Arena *arena, const Solution *solution, const Stage *stage) {
    Transcript transcript = {.arena = arena};
    run_as_replay(solution, stage, &(Patience){0}, &transcript);
    return transcript.commands;
}

static bool is_fair(const Solution *solution) {
    return solution->finding == FINDING_ROUTE && solution->slack.ticks >= FAIR_SLACK;
}

// Gives its slack, which is not measured if it does not win as a replay.
static Slack consider(Arena *arena, Solver *solver, Plan plan, Solution *best) {
    if (!run_as_replay(&(Solution){.plan = plan}, solver->stage, solver->patience, NULL).wins) {
        return (Slack){0};
    }
    const bool is_first = best->finding != FINDING_ROUTE;
    if (is_first) {
        best->finding = FINDING_ROUTE;
        best->plan = plan;
    }
    const Slack slack = slack_measure(arena, solver->sim, &plan, solver->patience);
    if (is_first || slack.ticks > best->slack.ticks) {
        best->plan = plan;
        best->slack = slack;
    }
    return slack;
}

// Tries it polished, and then as it is. Returns the tick of its tightest moment.
static Ticks consider_route(Arena *arena, Solver *solver, Plan route, Solution *best) {
    Plan polished;
    if (polish_tools(arena, solver->sim, &route, solver->patience, &polished)) {
        consider_route(arena, solver, polished, best);
    }
    Slack slack = is_fair(best) ? (Slack){0} : consider(arena, solver, route, best);
    if (!is_fair(best) &&
        polish_waits(arena, solver->sim, &route, &slack, solver->patience, &polished)) {
        slack = consider(arena, solver, polished, best);
    }
    const Leeway *tightest = summary_tightest_leeway(&slack);
    return tightest ? tightest->tick : 0;
}

static void search(Arena *arena, Solver *solver, Solution *solution) {
    const Patience *patience = solver->patience;
    Campaign campaign = campaign_start(solver);
    int64_t last_work = INT64_MAX;
    int last_retreat = INT32_MAX;
    while (!is_fair(solution) && !patience->is_lost && patience->work < last_work &&
           campaign.retreats <= last_retreat) {
        Plan route;
        if (campaign_advance(arena, &campaign, &route)) {
            campaign_go_back(&campaign,
                             consider_route(arena, solver, route, solution) - GETAWAY_TICKS);
        }
        if (solution->finding == FINDING_ROUTE && last_work == INT64_MAX) {
            last_work = patience->work + IMPROVING_WORK;
            last_retreat = campaign.retreats + IMPROVING_RETREATS;
        }
    }
    campaign_free(&campaign);
}

void solve(Arena *arena, const Stage *stage, Patience *patience, Report *report,
           Solution *solution) {
    *solution =
        (Solution){.furthest = {hex_centre(stage->level->start), .guard = NO_GUARD, .things = -1}};
    Solver solver = {.stage = stage, .patience = patience, .furthest = &solution->furthest};
    solver.ways = ways_new(&solver.arena, stage, patience);
    const Winnability winnability = audit_reach(solver.ways, report);
    if (winnability == UNWINNABLE) {
        solution->finding = FINDING_UNREACHABLE;
    } else if (winnability == WINNABILITY_UNKNOWN) {
        solution->finding = patience->is_lost ? FINDING_NONE_YET : FINDING_DOUBTFUL;
    } else if (!patience->is_lost) {
        Chart *chart = solver.ways->chart;
        solution->is_mapped = true;
        solver.sim = sim_new_patient(&solver.arena, stage, patience);
        Danger *danger = danger_new(&solver.arena, chart, solver.sim->spread, patience);
        solver.scout = scout_new(&solver.arena, chart, danger, patience);
        search(arena, &solver, solution);
    }
    for (int i = 0; i < KEPT_PROSPECTS; i++) {
        arena_free(&solver.prospects[i].arena);
    }
    arena_free(&solver.arena);
}
