#include "tests/campaign/demands.h"

#include "engine/base/vec.h"
#include "game/analysis/safe_start.h"
#include "game/analysis/sprint.h"
#include "game/check/check.h"
#include "game/solve/quickest.h"
#include "game/solve/solve.h"
#include "game/solve/summary.h"
#include "tests/campaign/contents.h"

enum {
    FIRST_WITH_TWO_ROUTES = 4,
    LARGE_LEVELS = 4, // at the end
    PATIENT_SLACK = TICKS_PER_SECOND * 2 / 5,
    SHORTEST_PADDING = 2 * TICKS_PER_SECOND,
    MOST_PERCENT_STILL = 20,
    // About ten seconds' worth.
    MOST_WORK = 100000000,
};

static Text guard_name(const Mission *mission, int guard) {
    return mission->stage->level->guards.items[guard].name;
}

static Verdict judge_check(Arena *arena, const Mission *mission) {
    Report report = {0};
    check_level(mission->stage, &(Budget){.most_work = MOST_WORK}, &report);
    const int count = report.error_count + report.warning_count;
    const char *first = proof_first_complaint(arena, &report);
    return first ? (Verdict){false, arena_printf(arena, "%d fault%s, from %s", count, plural(count),
                                                 first)}
                 : (Verdict){true, "no warning"};
}

static Verdict judge_safe_start(Arena *arena, const Mission *mission) {
    const StartNoticed noticed = safe_start_test(mission->stage, &(Budget){0});
    return noticed.guard == NO_GUARD
               ? (Verdict){true, "unnoticed for a minute"}
               : (Verdict){false, arena_printf(arena, "%.*s notices the player after %s",
                                               TEXT_ARG(guard_name(mission, noticed.guard)),
                                               format_seconds(noticed.tick).chars)};
}

static Verdict judge_no_free_run(Arena *arena, const Mission *mission) {
    static const char *const ENDS[] = {[SPRINT_STUCK] = "sticks",
                                       [SPRINT_WON] = "wins",
                                       [SPRINT_CAUGHT] = "is caught",
                                       [SPRINT_FOILED] = "is foiled by a pocket or a barred door"};
    const Sprints sprints = sprint_shortest_way(arena, mission->stage, &(Budget){0});
    const Sprint *guarded = &sprints.guarded;
    if (sprints.unguarded.end != SPRINT_WON) {
        return (Verdict){false, arena_printf(arena, "even with no guards the run sticks at %s",
                                             format_cell(sprints.unguarded.place).chars)};
    }
    return (Verdict){sprint_fails(&sprints),
                     arena_printf(arena, "the shortest way (%s at a run) %s at %s after %s, %s",
                                  format_seconds(sprints.unguarded.tick).chars, ENDS[guarded->end],
                                  format_cell(guarded->place).chars,
                                  format_seconds(guarded->tick).chars,
                                  guarded->is_seen ? "seen" : "unseen")};
}

static Verdict judge_win(Arena *arena, const Proof *proof) {
    return (Verdict){true, arena_printf(arena, "wins unseen in %s (%s)",
                                        format_seconds(plan_length(&proof->plan)).chars,
                                        summary_of_plan(arena, &proof->plan))};
}

static Verdict judge_patient_win(Arena *arena, const Mission *mission) {
    return judge_win(arena, &mission->patient);
}

static Verdict judge_risky_win(Arena *arena, const Mission *mission) {
    return judge_win(arena, &mission->risky);
}

static Verdict judge_fairness(Arena *arena, const Stage *stage, const Proof *proof,
                              Ticks least_slack) {
    Solution solution = {.result = SOLVE_ROUTE, .plan = proof->plan};
    solution_measure(arena, trial_pool_new(arena, stage, &(Budget){0}, NULL), false, &solution);
    const Slack slack = solution.slack;
    const char *figure = summary_of_slack(arena, &slack);
    const char *tightest = summary_of_tightest(arena, stage->level, &solution);
    if (tightest) {
        const int line = proof->lines.items[slack.moves.items[slack.tightest_move].step];
        figure = arena_printf(arena, "%s; tightest on line %d, %s", figure, line, tightest);
    }
    figure =
        arena_printf(arena, "%s; margin %s", figure, summary_of_margin(arena, &solution.margin));
    const char *narrowest = summary_of_narrowest(arena, stage->level, &solution.margin);
    return (Verdict){slack.ticks >= least_slack && solution_is_fair(&solution),
                     narrowest ? arena_printf(arena, "%s, %s", figure, narrowest) : figure};
}

static Verdict judge_patient_fair(Arena *arena, const Mission *mission) {
    return judge_fairness(arena, mission->stage, &mission->patient, PATIENT_SLACK);
}

static Verdict judge_risky_fair(Arena *arena, const Mission *mission) {
    return judge_fairness(arena, mission->stage, &mission->risky, FAIR_SLACK);
}

static Verdict judge_no_padding(Arena *arena, const Mission *mission) {
    const Pause pause = proof_needless_pause(&mission->patient, mission->stage, SHORTEST_PADDING);
    if (pause.ticks == 0) {
        return (Verdict){true, "no long wait can be left out"};
    }
    return (Verdict){false, arena_printf(arena, "the wait of %s on line %d can be left out",
                                         format_seconds(pause.ticks).chars,
                                         mission->patient.lines.items[pause.first])};
}

static Verdict judge_different_routes(Arena *arena, const Mission *mission) {
    const Course *patient = &mission->patient.course;
    const Course *risky = &mission->risky.course;
    return (Verdict){courses_differ(patient, risky),
                     arena_printf(arena,
                                  "%.1f%% of the patient route and %.1f%% of the risky one are "
                                  "over 3 hexes from the other; one must have a third",
                                  100 * real_of(course_share_apart(patient, risky)),
                                  100 * real_of(course_share_apart(risky, patient)))};
}

static bool is_any(const Mission *mission) {
    return mission->number >= 1;
}

static bool is_past_the_first(const Mission *mission) {
    return mission->number > 1;
}

static bool has_two_routes(const Mission *mission) {
    return mission->number >= FIRST_WITH_TWO_ROUTES;
}

static bool is_among_the_last(const Mission *mission) {
    return mission->number > mission->out_of - LARGE_LEVELS;
}

// Where there are two routes, par is the reason to take the risk. Before that, a beginner gets
// more.
static Verdict judge_par(Arena *arena, const Mission *mission) {
    const Ticks par = mission->stage->level->par;
    const Ticks suggested = quickest_par(&mission->risky.plan);
    const Ticks patient = plan_length(&mission->patient.plan);
    const bool is_strict = has_two_routes(mission);
    return (Verdict){is_strict ? par == suggested && patient > par
                               : par >= suggested && par <= 2 * suggested && patient <= par,
                     arena_printf(arena, "par %s must be %s%s, and the patient route, %s, %s it",
                                  format_seconds(par).chars, is_strict ? "" : "once to twice ",
                                  format_seconds(suggested).chars, format_seconds(patient).chars,
                                  is_strict ? "over" : "within")};
}

static Verdict judge_challenges(Arena *arena, const Mission *mission) {
    ChallengeSet earned = mission->patient.earned | mission->risky.earned;
    for (int i = 0; i < mission->challengers.count; i++) {
        const Proof *proof = &mission->challengers.items[i];
        if (proof->fault) {
            return (Verdict){false, proof->fault};
        }
        earned |= proof->earned;
    }
    const ChallengeSet offered = challenges_offered(mission->stage->level);
    return (Verdict){earned == offered,
                     arena_printf(arena, "%d of %d are earned", challenges_count(earned),
                                  challenges_count(offered))};
}

static Verdict judge_moving(Arena *arena, const Mission *mission) {
    ARRAY(const Proof *) proofs = {0};
    ARRAY_PUSH(arena, &proofs, &mission->patient);
    ARRAY_PUSH(arena, &proofs, &mission->risky);
    for (int i = 0; i < mission->challengers.count; i++) {
        ARRAY_PUSH(arena, &proofs, &mission->challengers.items[i]);
    }
    Buffer figure = {.arena = arena};
    bool is_met = true;
    for (int i = 0; i < proofs.count; i++) {
        const Plan *plan = &proofs.items[i]->plan;
        is_met &= 100 * plan_still_ticks(plan) <= MOST_PERCENT_STILL * plan_length(plan);
        buffer_printf(&figure, "%s%s", i == 0 ? "its proofs keep still for " : ", ",
                      summary_of_stillness(arena, plan));
    }
    return (Verdict){is_met, buffer_text(&figure).chars};
}

static Verdict judge_solvable(Arena *arena, const Mission *mission) {
    Budget budget = {.most_work = MOST_WORK};
    Report report = {0};
    Solution solution;
    solve(arena, mission->stage, &budget, &report, &solution);
    report_free(&report);
    const int percent = (int)(budget.work * 100 / MOST_WORK);
    if (solution.result != SOLVE_ROUTE) {
        return (Verdict){
            false,
            arena_printf(arena, "no route in %d%% of the work allowed; it got to %s", percent,
                         summary_of_furthest(arena, mission->stage->level, &solution.furthest))};
    }
    return (Verdict){
        solution_is_fair(&solution),
        arena_printf(arena,
                     "a route of %s with slack %s and margin %s, in %d%% of the work allowed",
                     format_seconds(plan_length(&solution.plan)).chars,
                     summary_of_slack(arena, &solution.slack),
                     summary_of_margin(arena, &solution.margin), percent)};
}

bool demand_is_won_by_creeping(const Mission *mission) {
    const VerbSet creeping = 1U << VERB_CROUCH | 1U << VERB_VAULTS;
    const SolveOptions options = {.without = ((1U << VERB_COUNT) - 1) & ~creeping};
    Arena arena = {0};
    Report report = {0};
    Solution solution;
    solve_with(&arena, mission->stage, options, &(Budget){.most_work = MOST_WORK}, &report,
               &solution);
    report_free(&report);
    arena_free(&arena);
    return solution.result == SOLVE_ROUTE;
}

static const struct {
    const char *name;
    Verdict (*judge)(Arena *arena, const Mission *mission);
    bool (*applies)(const Mission *mission);
    bool needs_patient, needs_risky;
} DEMANDS[DEMAND_COUNT] = {
    [DEMAND_WORDS] = {"words", contents_judge_words, is_any, false, false},
    [DEMAND_CHECK] = {"check", judge_check, is_any, false, false},
    [DEMAND_FURNITURE] = {"furniture", contents_judge_furniture, is_any, false, false},
    [DEMAND_LOOT] = {"loot", contents_judge_loot, is_any, false, false},
    [DEMAND_EXTRAS] = {"extras", contents_judge_extras, is_past_the_first, false, false},
    [DEMAND_SIZE] = {"size", contents_judge_size, is_among_the_last, false, false},
    [DEMAND_SAFE_START] = {"safe start", judge_safe_start, is_any, false, false},
    [DEMAND_NO_FREE_RUN] = {"no free run", judge_no_free_run, is_past_the_first, false, false},
    [DEMAND_PATIENT_WIN] = {"patient route", judge_patient_win, is_any, true, false},
    [DEMAND_PATIENT_FAIR] = {"patient slack", judge_patient_fair, is_any, true, false},
    [DEMAND_NO_PADDING] = {"no padding", judge_no_padding, is_any, true, false},
    [DEMAND_RISKY_WIN] = {"risky route", judge_risky_win, is_any, false, true},
    [DEMAND_RISKY_FAIR] = {"risky slack", judge_risky_fair, is_any, false, true},
    [DEMAND_DIFFERENT_ROUTES] = {"difference", judge_different_routes, has_two_routes, true, true},
    [DEMAND_PAR] = {"par", judge_par, is_any, true, true},
    [DEMAND_CHALLENGES] = {"challenges", judge_challenges, is_past_the_first, true, true},
    [DEMAND_MOVING] = {"stillness", judge_moving, is_any, true, true},
    [DEMAND_SOLVABLE] = {"solver", judge_solvable, is_any, false, false},
};

const char *demand_name(Demand demand) {
    return DEMANDS[demand].name;
}

bool demand_applies(Demand demand, const Mission *mission) {
    return DEMANDS[demand].applies(mission);
}

Verdict demand_judge(Arena *arena, Demand demand, const Mission *mission) {
    if (!mission->stage) {
        return (Verdict){false, mission->fault};
    }
    if (DEMANDS[demand].needs_patient && mission->patient.fault) {
        return (Verdict){false, mission->patient.fault};
    }
    if (DEMANDS[demand].needs_risky && mission->risky.fault) {
        return (Verdict){false, mission->risky.fault};
    }
    return DEMANDS[demand].judge(arena, mission);
}
