#include "tests/campaign/demands.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/check/check.h"
#include "game/level_text/read.h"
#include "game/solve/solve.h"
#include "game/solve/summary.h"
#include "tests/campaign/sprint.h"

enum {
    FIRST_WITH_NO_FREE_RUN = 2,
    FIRST_WITH_RISKY_ROUTE = 4,
    LARGE_LEVELS = 4, // at the end
    LARGE_COLS = 44,
    LARGE_ROWS = 30,
    LARGE_GUARDS = 8,
    SHORTEST_PADDING = 2 * TICKS_PER_SECOND,
    IDLING_TICKS = 60 * TICKS_PER_SECOND,
    APART_HEXES = 3,
    // About ten seconds' worth.
    MOST_WORK = 100000000,
};

#define LEAST_SHARE_APART (1.0 / 3)

Mission mission_load(Arena *arena, const char *level_path, int number, int out_of) {
    Text name = system_file_name(level_path);
    text_strip_suffix(&name, ".level");
    Mission mission = {text_copy(arena, name), number, .out_of = out_of};
    Report report = {0};
    const Source *source = source_load(arena, level_path, &report);
    const Level *level = source ? level_read(arena, source, source->text, &report) : NULL;
    mission.fault = proof_first_complaint(arena, &report);
    if (level) {
        const Text patient = text_of(arena_printf(arena, "%s.replay", mission.name));
        const Text risky = text_of(arena_printf(arena, "risky/%s.replay", mission.name));
        const Stage *stage = stage_build(arena, level, &level->rules);
        mission.stage = stage;
        mission.patient = proof_load(arena, system_path_beside(arena, level_path, patient), stage);
        mission.risky = proof_load(arena, system_path_beside(arena, level_path, risky), stage);
    }
    return mission;
}

static Text guard_name(const Mission *mission, int guard) {
    return mission->stage->level->guards.items[guard].name;
}

static Verdict judge_heading(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const char *lacks =
        arena_printf(arena, "%s%s%s", level->name.length > 0 ? "" : " name",
                     level->brief.length > 0 ? "" : " brief", level->par > 0 ? "" : " par");
    return *lacks ? (Verdict){false, arena_printf(arena, "it lacks:%s", lacks)}
                  : (Verdict){true, "it has a name, a brief and a par"};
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

static Verdict judge_size(Arena *arena, const Mission *mission) {
    const Level *level = mission->stage->level;
    const int guards = level->guards.count;
    return (Verdict){level->map.cols >= LARGE_COLS && level->map.rows >= LARGE_ROWS &&
                         guards >= LARGE_GUARDS,
                     arena_printf(arena, "%dx%d cells and %d guard%s; the least is %dx%d and %d",
                                  level->map.cols, level->map.rows, guards, plural(guards),
                                  LARGE_COLS, LARGE_ROWS, LARGE_GUARDS)};
}

static Verdict judge_safe_start(Arena *arena, const Mission *mission) {
    Sim *sim = sim_new(arena, mission->stage);
    for (Ticks tick = 1; tick <= IDLING_TICKS; tick++) {
        sim_step(sim, (Command){0});
        for (int i = 0; i < mission->stage->level->guards.count; i++) {
            const Guard *guard = &sim->state->guards[i];
            if (guard->sees_player || guard->mood != MOOD_CALM) {
                return (Verdict){false, arena_printf(arena, "%.*s notices the player after %s",
                                                     TEXT_ARG(guard_name(mission, i)),
                                                     format_seconds(tick).chars)};
            }
        }
    }
    return (Verdict){true, "unnoticed for a minute"};
}

static Verdict judge_no_free_run(Arena *arena, const Mission *mission) {
    const Sprints sprints = sprint_shortest_way(arena, mission->stage);
    const Sprint *guarded = &sprints.guarded;
    if (sprints.unguarded.end != SPRINT_WON_UNSEEN) {
        return (Verdict){false, arena_printf(arena, "even with no guards the run sticks at %s",
                                             format_cell(sprints.unguarded.place).chars)};
    }
    const char *way = arena_printf(arena, "the shortest way (%s at a run; %s)",
                                   format_seconds(sprints.unguarded.tick).chars,
                                   summary_of_plan(arena, &sprints.unguarded.plan));
    if (guarded->end == SPRINT_SEEN) {
        return (Verdict){true, arena_printf(arena, "%s is seen by %.*s at %s, after %s", way,
                                            TEXT_ARG(guard_name(mission, guarded->guard)),
                                            format_cell(guarded->place).chars,
                                            format_seconds(guarded->tick).chars)};
    }
    return (Verdict){false, arena_printf(arena, "%s %s at %s", way,
                                         guarded->end == SPRINT_STUCK ? "sticks" : "wins unseen",
                                         format_cell(guarded->place).chars)};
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

static Verdict judge_slack(Arena *arena, const Stage *stage, const Proof *proof) {
    Solution solution = {.result = SOLVE_ROUTE, .plan = proof->plan};
    solution_measure(arena, trial_pool_new(arena, stage, &(Budget){0}, NULL), false, &solution);
    const Slack slack = solution.slack;
    const char *figure = summary_of_slack(arena, &slack);
    const char *tightest = summary_of_tightest(arena, stage->level, &solution);
    if (tightest) {
        const int line = proof->lines.items[slack.moves.items[slack.tightest_move].step];
        figure = arena_printf(arena, "%s; tightest on line %d, %s", figure, line, tightest);
    }
    return (Verdict){
        slack.ticks >= FAIR_SLACK,
        arena_printf(arena, "%s; margin %s", figure, summary_of_margin(arena, &solution.margin))};
}

static Verdict judge_patient_slack(Arena *arena, const Mission *mission) {
    return judge_slack(arena, mission->stage, &mission->patient);
}

static Verdict judge_risky_slack(Arena *arena, const Mission *mission) {
    return judge_slack(arena, mission->stage, &mission->risky);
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
    const Fixed gap = APART_HEXES * FIXED_ONE;
    const double patient = proof_share_apart(&mission->patient, &mission->risky, gap);
    const double risky = proof_share_apart(&mission->risky, &mission->patient, gap);
    return (Verdict){patient >= LEAST_SHARE_APART || risky >= LEAST_SHARE_APART,
                     arena_printf(arena,
                                  "%.1f%% of the patient route and %.1f%% of the risky one are "
                                  "over %d hexes from the other; one must have a third",
                                  100 * patient, 100 * risky, APART_HEXES)};
}

static bool is_any(const Mission *mission) {
    return mission->number >= 1;
}

static bool is_past_the_first(const Mission *mission) {
    return mission->number >= FIRST_WITH_NO_FREE_RUN;
}

static bool has_two_routes(const Mission *mission) {
    return mission->number >= FIRST_WITH_RISKY_ROUTE;
}

static bool is_among_the_last(const Mission *mission) {
    return mission->number > mission->out_of - LARGE_LEVELS;
}

// Where there are two routes, par is the reason to take the risk.
static Verdict judge_par(Arena *arena, const Mission *mission) {
    const Ticks par = mission->stage->level->par;
    const Ticks patient = plan_length(&mission->patient.plan);
    const Ticks risky = plan_length(&mission->risky.plan);
    if (!has_two_routes(mission)) {
        return (Verdict){patient <= par,
                         arena_printf(arena, "par %s; the proof, %s, must be within it",
                                      format_seconds(par).chars, format_seconds(patient).chars)};
    }
    return (Verdict){risky <= par && patient > par,
                     arena_printf(arena,
                                  "par %s; the risky route, %s, must be within it, and the patient "
                                  "one, %s, must not",
                                  format_seconds(par).chars, format_seconds(risky).chars,
                                  format_seconds(patient).chars)};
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

static const struct {
    const char *name;
    Verdict (*judge)(Arena *arena, const Mission *mission);
    bool (*applies)(const Mission *mission);
    bool needs_patient, needs_risky;
} DEMANDS[DEMAND_COUNT] = {
    [DEMAND_HEADING] = {"heading", judge_heading, is_any, false, false},
    [DEMAND_CHECK] = {"check", judge_check, is_any, false, false},
    [DEMAND_SIZE] = {"size", judge_size, is_among_the_last, false, false},
    [DEMAND_SAFE_START] = {"safe start", judge_safe_start, is_any, false, false},
    [DEMAND_NO_FREE_RUN] = {"no free run", judge_no_free_run, is_past_the_first, false, false},
    [DEMAND_PATIENT_WIN] = {"patient route", judge_patient_win, is_any, true, false},
    [DEMAND_PATIENT_SLACK] = {"patient slack", judge_patient_slack, is_any, true, false},
    [DEMAND_NO_PADDING] = {"no padding", judge_no_padding, is_any, true, false},
    [DEMAND_RISKY_WIN] = {"risky route", judge_risky_win, has_two_routes, false, true},
    [DEMAND_RISKY_SLACK] = {"risky slack", judge_risky_slack, has_two_routes, false, true},
    [DEMAND_DIFFERENT_ROUTES] = {"difference", judge_different_routes, has_two_routes, true, true},
    [DEMAND_PAR] = {"par", judge_par, is_any, true, true},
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
    if (DEMANDS[demand].needs_risky && has_two_routes(mission) && mission->risky.fault) {
        return (Verdict){false, mission->risky.fault};
    }
    return DEMANDS[demand].judge(arena, mission);
}
