#include "tools/cli_support/solving.h"

#include "game/replay/level_reference.h"
#include "game/replay/replay.h"

enum { MILLISECONDS_BETWEEN_LINES = 1000 };

const char SOLVING_DOUBT[] =
    "cannot tell whether it can be won: no way is sure, even with no guards";

typedef struct SolveProgress {
    Budget budget;
    Deadline deadline;
    const Solved *solved;
    int64_t next_line;
} SolveProgress;

static void print_progress(const SolveProgress *progress, int64_t now) {
    const Solution *solution = &progress->solved->solution;
    const Level *level = progress->solved->stage->level;
    Arena arena = {0};
    const char *doing = "measuring the slack and margin of a route";
    if (!solution->is_mapped) {
        doing = "mapping where the player can go";
    } else if (solution->result != SOLVE_ROUTE) {
        doing = arena_printf(&arena, "as far as %s",
                             summary_of_furthest(&arena, level, &solution->furthest));
    } else if (solution_is_fair(solution)) {
        doing = arena_printf(&arena, "looking for a route quicker than %s",
                             format_clock_tenths(plan_length(&solution->plan)).chars);
    } else if (solution_is_measured(solution)) {
        doing = "looking for a fairer route";
    }
    command_progress("solving %s, %d s: %s", level->source->path,
                     (int)((now - progress->deadline.start) / 1000), doing);
    arena_free(&arena);
}

static bool report_and_check_time(Budget *budget) {
    SolveProgress *progress = (SolveProgress *)budget;
    const int64_t now = system_milliseconds();
    if (now >= progress->next_line && now < progress->deadline.end) {
        // The lines thin out, so that a long search does not fill a log.
        progress->next_line =
            now + MILLISECONDS_BETWEEN_LINES + (now - progress->deadline.start) / 4;
        print_progress(progress, now);
    }
    return now < progress->deadline.end;
}

Solved solving_run(Arena *arena, const Level *level, SolveOptions options, Deadline deadline,
                   Report *report) {
    Solved solved = {.stage = stage_build(arena, level, &level->rules)};
    SolveProgress progress = {{.may_continue = report_and_check_time},
                              deadline,
                              &solved,
                              deadline.start + MILLISECONDS_BETWEEN_LINES};
    solve_with(arena, solved.stage, options, &progress.budget, report, &solved.solution);
    return solved;
}

static void warn(const Level *level, const Mishap *mishap, const char *has, const char *needs,
                 Report *report) {
    report_add(report, SEVERITY_WARNING, level->source,
               level_cell_word(level, hex_at(mishap->place)),
               "the best route found has only %s, and a person needs %s", has, needs);
}

static Text name_in(const Level *level, const Mishap *mishap) {
    return mishap->guard == NO_GUARD ? text_of("the guard")
                                     : level->guards.items[mishap->guard].name;
}

void solving_report_fairness(Arena *arena, const Solved *solved, Report *report) {
    const Level *level = solved->stage->level;
    const Solution *solution = &solved->solution;
    if (solution->result != SOLVE_ROUTE) {
        return;
    }
    if (!solution_is_measured(solution)) {
        report_file_error(report, level->source->path,
                          "the time ran out before the route's slack and margin were measured");
        report_suggest(report, "allow more with --time");
        return;
    }
    if (solution->slack.ticks < FAIR_SLACK) {
        const Mishap *mishap = &slack_tightest(&solution->slack)->mishap;
        warn(level, mishap,
             arena_printf(arena, "%s of slack", summary_of_slack(arena, &solution->slack)),
             "a quarter of a second", report);
        report_suggest(report, "give %.*s a longer wait, or the player some cover near here",
                       TEXT_ARG(name_in(level, mishap)));
    }
    if (solution->margin.distance < FAIR_MARGIN) {
        const Mishap *mishap = &solution->margin.mishap;
        warn(level, mishap,
             arena_printf(arena, "%s of margin", summary_of_margin(arena, &solution->margin)),
             "0.15", report);
        report_suggest(report, "move or turn %.*s, so that the way past is wider",
                       TEXT_ARG(name_in(level, mishap)));
    }
}

static void write_guard(const Level *level, int guard, Json *json) {
    if (guard == NO_GUARD) {
        json_null(json, "guard");
    } else {
        json_text(json, "guard", level->guards.items[guard].name);
    }
}

static void write_mishap(const Level *level, const Mishap *mishap, Json *json) {
    json_int(json, "tick", mishap->tick);
    json_point(json, "place", mishap->place);
    write_guard(level, mishap->guard, json);
}

static void write_fairness(const Level *level, const Solution *solution, Json *json) {
    static const char *const KEYS[] = {"slack_ticks", "slack_seconds", "margin", "fair"};
    const Slack *slack = &solution->slack;
    const Margin *margin = &solution->margin;
    if (solution_is_measured(solution)) {
        json_int(json, "slack_ticks", slack->ticks);
        json_number(json, "slack_seconds", format_decimal_seconds(slack->ticks));
        json_number(json, "margin", number_format(margin->distance, 2));
        json_bool(json, "fair", solution_is_fair(solution));
    }
    for (int i = 0; i < COUNT_OF(KEYS) && !solution_is_measured(solution); i++) {
        json_null(json, KEYS[i]);
    }
    if (slack_tightest(slack)) {
        json_object(json, "tightest");
        json_int(json, "move", slack->tightest_move + 1);
        json_string(json, "when", TIMING_NAMES[slack->tightest_timing]);
        write_mishap(level, &slack_tightest(slack)->mishap, json);
        json_end(json);
    } else {
        json_null(json, "tightest");
    }
    if (margin_is_narrow(margin)) {
        json_object(json, "narrowest");
        json_string(json, "side", STRAY_NAMES[margin->stray]);
        write_mishap(level, &margin->mishap, json);
        json_end(json);
    } else {
        json_null(json, "narrowest");
    }
}

static void write_furthest(Arena *arena, const Level *level, const Furthest *furthest, Json *json) {
    json_object(json, "stuck");
    json_int(json, "tick", furthest->tick);
    json_int(json, "loot", furthest->loot_taken);
    json_point(json, "place", furthest->place);
    write_guard(level, furthest->guard, json);
    json_string(json, "text", summary_of_furthest(arena, level, furthest));
    json_end(json);
}

void solving_write_json(Arena *arena, const Solved *solved, Json *json) {
    if (!solved->stage) {
        json_string(json, "result", "invalid");
        return;
    }
    const Level *level = solved->stage->level;
    const Solution *solution = &solved->solution;
    json_string(json, "result", SOLVE_NAMES[solution->result]);
    if (solution->result == SOLVE_ROUTE) {
        const Ticks length = plan_length(&solution->plan);
        json_int(json, "ticks", length);
        json_number(json, "seconds", format_decimal_seconds(length));
        json_number(json, "still", number_format(plan_still_share(&solution->plan), 3));
        write_fairness(level, solution, json);
    } else if (solution->result == SOLVE_DOUBTFUL || solution->result == SOLVE_RULED_OUT) {
        json_null(json, "stuck");
    } else if (solution->result == SOLVE_NONE_YET) {
        write_furthest(arena, level, &solution->furthest, json);
    }
}

Status solving_save(Arena *arena, const Level *level, const Solution *solution, OutputFile file,
                    const char *writer) {
    Buffer text = {.arena = arena};
    buffer_printf(&text,
                  "// A route that wins unseen in %s, found by '%s'.\n// Slack: %s. "
                  "Margin: %s.\n",
                  format_clock_tenths(plan_length(&solution->plan)).chars, writer,
                  summary_of_slack(arena, &solution->slack),
                  summary_of_margin(arena, &solution->margin));
    buffer_printf(&text, "nightjar replay %d\nrules %d\n", REPLAY_FORMAT_VERSION,
                  level->rules.version);
    level_reference_write(arena, file.path, level, &text);
    solution_write_steps(solution, &text);
    output_sign(&text, writer);
    return command_write_output(file, buffer_text(&text));
}
