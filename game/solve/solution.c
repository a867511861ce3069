#include "game/solve/solution.h"

#include "game/replay/playback.h"

const char *const SOLVE_NAMES[SOLVE_COUNT] = {[SOLVE_NONE_YET] = "not-found",
                                              [SOLVE_DOUBTFUL] = "not-found",
                                              [SOLVE_UNREACHABLE] = "unreachable",
                                              [SOLVE_RULED_OUT] = "not-found",
                                              [SOLVE_ROUTE] = "solved"};

Solution solution_copy(Arena *arena, const Solution *solution) {
    Solution copy = *solution;
    copy.plan = (Plan){0};
    copy.slack.moves.items = NULL;
    copy.slack.moves.capacity = 0;
    ARRAY_COPY(arena, &copy.plan, &solution->plan);
    ARRAY_COPY(arena, &copy.slack.moves, &solution->slack.moves);
    return copy;
}

// The margin is the cheaper, so it goes first.
void solution_measure(Arena *arena, TrialPool *pool, bool stops_at_fault, Solution *solution) {
    Arena scratch = {0};
    const Plan *route = &solution->plan;
    const TickLog log = plan_log(&scratch, trial_pool_sim(pool), route, trial_pool_budget(pool));
    solution->margin = margin_measure(pool, route, &log);
    if (!stops_at_fault) {
        solution->slack = slack_measure(arena, pool, route, &log);
    } else if (solution->margin.distance >= FAIR_MARGIN) {
        solution->slack = slack_check(arena, pool, route, &log);
    } else {
        solution->slack = (Slack){true, .ticks = AMPLE_SLACK};
    }
    arena_free(&scratch);
}

int solution_fairness(const Solution *solution) {
    enum { NO_ROUTE = -2, UNMEASURED };
    if (!solution_is_measured(solution)) {
        return solution->result == SOLVE_ROUTE ? UNMEASURED : NO_ROUTE;
    }
    return int_min(solution->slack.ticks, FAIR_SLACK) * (FULLY_FAIR / 2) / FAIR_SLACK +
           int_min(solution->margin.distance, FAIR_MARGIN) * (FULLY_FAIR / 2) / FAIR_MARGIN;
}

bool solution_is_better(const Solution *a, const Solution *b) {
    const int order = COMPARE(solution_fairness(a), solution_fairness(b));
    return order != 0 ? order > 0 : plan_length(&a->plan) < plan_length(&b->plan);
}

const Mishap *solution_unfair_moment(const Solution *solution) {
    if (!solution_is_measured(solution) || solution_is_fair(solution)) {
        return NULL;
    }
    return solution->slack.ticks < FAIR_SLACK ? &slack_tightest(&solution->slack)->mishap
                                              : &solution->margin.mishap;
}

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
        while (rerun.guard == NO_GUARD && budget_spend(budget, plan_tick_work(stage, NULL)) &&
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

Rerun solution_rerun(const Solution *solution, const Stage *stage, Budget *budget) {
    return run_as_replay(solution, stage, budget, NULL);
}

CommandList solution_commands(Arena *arena, const Solution *solution, const Stage *stage) {
    CommandLog log = {.arena = arena};
    run_as_replay(solution, stage, &(Budget){0}, &log);
    return log.commands;
}
