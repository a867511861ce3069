#include "game/check/check.h"
#include "game/replay/playback.h"
#include "game/solve/polish.h"
#include "game/solve/route_search.h"
#include "game/solve/summary.h"

const char *const SOLVE_NAMES[SOLVE_COUNT] = {[SOLVE_NONE_YET] = "not-found",
                                              [SOLVE_DOUBTFUL] = "not-found",
                                              [SOLVE_UNREACHABLE] = "unreachable",
                                              [SOLVE_ROUTE] = "solved"};

enum {
    // With an unfair route in hand, it looks for a better one for no longer than either of these.
    IMPROVING_WORK = 50000000,
    IMPROVING_BACKTRACKS = 3,
    // A tight moment this soon after taking something is put down to when it was taken.
    GETAWAY_TICKS = 3 * TICKS_PER_SECOND,
};

static void write_tolerance(const Move *move, Timing timing, Buffer *out) {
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
            write_tolerance(&slack->moves.items[move], TIMING_EARLY, out);
            write_tolerance(&slack->moves.items[move++], TIMING_LATE, out);
            buffer_printf(out, ".\n");
        }
        plan_write_step(step, out);
        buffer_append_char(out, '\n');
    }
    buffer_printf(out, "\nexpect won\nexpect unseen\n");
}

typedef struct CommandLog {
    Arena *arena;
    CommandList commands;
} CommandLog;

// `log` may be NULL.
static Rerun run_as_replay(const Solution *solution, const Stage *stage, Budget *budget,
                           CommandLog *log) {
    Arena arena = {0};
    Report report = {0};
    Buffer text = {.arena = &arena};
    buffer_printf(&text, "nightjar replay 1\nlevel solved.level\n");
    solution_write_steps(solution, &text);
    const Source source = source_decode(&arena, "solved.replay", buffer_text(&text));
    Replay *replay = replay_open(&arena, &source, &report);
    Rerun rerun = {.guard = NO_GUARD};
    if (replay && replay_read_steps(&arena, replay, stage->level, &report)) {
        Playback playback = playback_start(replay, sim_new_with_budget(&arena, stage, budget),
                                           CHECKPOINTS_IGNORE, &report);
        while (rerun.guard == NO_GUARD && budget_spend(budget, plan_tick_work(stage)) &&
               playback_tick(&playback)) {
            rerun.guard = playback.sim->seen_by;
            if (log) {
                ARRAY_PUSH(log->arena, &log->commands, playback.command);
            }
        }
        rerun.tick = playback.sim->state->tick;
        rerun.wins = rerun.guard == NO_GUARD && report.error_count == 0 && !budget->is_spent;
    }
    report_free(&report);
    arena_free(&arena);
    return rerun;
}

Rerun solution_rerun(const Solution *solution, const Stage *stage) {
    return run_as_replay(solution, stage, &(Budget){0}, NULL);
}

CommandList solution_commands(Arena *arena, const Solution *solution, const Stage *stage) {
    CommandLog log = {.arena = arena};
    run_as_replay(solution, stage, &(Budget){0}, &log);
    return log.commands;
}

static bool is_fair(const Solution *solution) {
    return solution->result == SOLVE_ROUTE && solution->slack.ticks >= FAIR_SLACK;
}

// Gives its slack, which is not measured if it does not win as a replay.
static Slack consider(Arena *arena, Solver *solver, Plan plan, Solution *best) {
    if (!run_as_replay(&(Solution){.plan = plan}, solver->stage, solver->budget, NULL).wins) {
        return (Slack){0};
    }
    const bool is_first = best->result != SOLVE_ROUTE;
    if (is_first) {
        best->result = SOLVE_ROUTE;
        best->plan = plan;
    }
    const Slack slack = slack_measure(arena, solver->sim, &plan, solver->budget);
    if (is_first || slack.ticks > best->slack.ticks) {
        best->plan = plan;
        best->slack = slack;
    }
    return slack;
}

// Tries it polished, and then as it is. Returns the tick of its tightest moment.
static Ticks consider_route(Arena *arena, Solver *solver, Plan route, Solution *best) {
    Plan polished;
    if (polish_tools(arena, solver->sim, &route, solver->budget, &polished) ||
        polish_idling(arena, solver->sim, &route, solver->budget, &polished)) {
        consider_route(arena, solver, polished, best);
    }
    Slack slack = is_fair(best) ? (Slack){0} : consider(arena, solver, route, best);
    if (!is_fair(best) &&
        polish_waits(arena, solver->sim, &route, &slack, solver->budget, &polished)) {
        slack = consider(arena, solver, polished, best);
    }
    const Tolerance *tightest = summary_tightest_tolerance(&slack);
    return tightest ? tightest->tick : 0;
}

static void search(Arena *arena, Solver *solver, Solution *solution) {
    const Budget *budget = solver->budget;
    RouteSearch search = route_search_start(solver);
    int64_t last_work = INT64_MAX;
    int last_backtrack = INT32_MAX;
    while (!is_fair(solution) && !budget->is_spent && budget->work < last_work &&
           search.backtracks <= last_backtrack) {
        Plan route;
        if (route_search_advance(arena, &search, &route)) {
            route_search_go_back(&search,
                                 consider_route(arena, solver, route, solution) - GETAWAY_TICKS);
        }
        if (solution->result == SOLVE_ROUTE && last_work == INT64_MAX) {
            last_work = budget->work + IMPROVING_WORK;
            last_backtrack = search.backtracks + IMPROVING_BACKTRACKS;
        }
    }
    route_search_free(&search);
}

// Whether a level that can be won still can without being seen, and within the options.
static bool has_way(Solver *solver, Report *report) {
    Reachability *reachability = solver->reachability;
    const char *path = solver->stage->level->source->path;
    const bool *held = goals_copy_held(&solver->arena, &reachability->goals, NULL);
    reachability->stays_unseen = true;
    if (reachability->goals.alarm != NO_GOAL &&
        !reachability_can_win(reachability, reachability->start, held) &&
        !solver->budget->is_spent) {
        report_file_error(report, path,
                          "the only way that was found needs the alarm, which only a servant who "
                          "has seen the player raises");
        report_suggest(report,
                       "open the way with a lever, or ring the bell with a 'when' statement");
        return false;
    }
    if (options_allow(solver->options, VERB_VAULTS)) {
        return true;
    }
    reachability_drop_leaps(reachability);
    if (!reachability_can_win(reachability, reachability->start, held) &&
        !solver->budget->is_spent) {
        report_file_error(report, path, "every way that was found has a vault or a drop");
        report_suggest(report, "allow vaults, or add a door or a slope");
        return false;
    }
    return true;
}

void solve_with(Arena *arena, const Stage *stage, SolveOptions options, Budget *budget,
                Report *report, Solution *solution) {
    *solution = (Solution){.furthest = {stage->level->start, .guard = NO_GUARD, .things = -1}};
    Solver solver = {
        .stage = stage, .options = options, .budget = budget, .furthest = &solution->furthest};
    solver.reachability = reachability_new(&solver.arena, stage, budget);
    const Winnability winnability = check_reach(solver.reachability, report);
    if (winnability == UNWINNABLE) {
        solution->result = SOLVE_UNREACHABLE;
    } else if (winnability == WINNABILITY_UNKNOWN || !has_way(&solver, report)) {
        solution->result = budget->is_spent ? SOLVE_NONE_YET : SOLVE_DOUBTFUL;
    } else if (!budget->is_spent) {
        NavGraph *nav = solver.reachability->nav;
        solution->is_mapped = true;
        solver.sim = sim_new_with_budget(&solver.arena, stage, budget);
        solver.forecaster = forecaster_new(&solver.arena, solver.sim, budget);
        Danger *danger =
            danger_new(&solver.arena, nav, solver.sim->field, options_stance(options), budget);
        solver.search = timed_search_new(&solver.arena, nav, danger, budget);
        search(arena, &solver, solution);
    }
    for (int i = 0; i < KEPT_HEURISTICS; i++) {
        arena_free(&solver.heuristics[i].arena);
    }
    arena_free(&solver.arena);
}
