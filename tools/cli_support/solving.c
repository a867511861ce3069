#include "tools/cli_support/solving.h"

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
    const char *doing = "measuring the slack of a route";
    if (!solution->is_mapped) {
        doing = "mapping where the player can go";
    } else if (solution->result != SOLVE_ROUTE) {
        doing = arena_printf(&arena, "as far as %s",
                             summary_of_furthest(&arena, level, &solution->furthest));
    } else if (solution->slack.is_measured) {
        doing = "looking for a route with more slack";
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

Solved solving_run_with(Arena *arena, const Level *level, SolveOptions options, Deadline deadline,
                        Report *report) {
    Solved solved = {.stage = stage_build(arena, level, &level->rules)};
    SolveProgress progress = {{.may_continue = report_and_check_time},
                              deadline,
                              &solved,
                              deadline.start + MILLISECONDS_BETWEEN_LINES};
    solve_with(arena, solved.stage, options, &progress.budget, report, &solved.solution);
    return solved;
}

void solving_report_slack(Arena *arena, const Solved *solved, Report *report) {
    const Level *level = solved->stage->level;
    const Slack *slack = &solved->solution.slack;
    if (solved->solution.result != SOLVE_ROUTE || slack->ticks >= FAIR_SLACK) {
        return;
    }
    if (!slack->is_measured) {
        report_file_error(report, level->source->path,
                          "the time ran out before the route's slack was measured");
        report_suggest(report, "allow more with --time");
        return;
    }
    const Tolerance *tolerance = summary_tightest_tolerance(slack);
    const Text guard = tolerance->guard == NO_GUARD ? text_of("the guard")
                                                    : level->guards.items[tolerance->guard].name;
    report_add(
        report, SEVERITY_WARNING, level->source, level_cell_word(level, hex_at(tolerance->place)),
        "the best route found has only %s of slack, and a person needs a quarter of a second",
        summary_of_slack(arena, slack));
    report_suggest(report, "give %.*s a longer wait, or the player some cover near here",
                   TEXT_ARG(guard));
}

static void write_guard(const Level *level, int guard, Json *json) {
    if (guard == NO_GUARD) {
        json_null(json, "guard");
    } else {
        json_text(json, "guard", level->guards.items[guard].name);
    }
}

static void write_slack(const Level *level, const Slack *slack, Json *json) {
    if (slack->is_measured) {
        json_int(json, "slack_ticks", slack->ticks);
        json_number(json, "slack_seconds", format_decimal_seconds(slack->ticks));
        json_bool(json, "fair", slack->ticks >= FAIR_SLACK);
    } else {
        json_null(json, "slack_ticks");
        json_null(json, "slack_seconds");
        json_null(json, "fair");
    }
    const Tolerance *tolerance = summary_tightest_tolerance(slack);
    if (!tolerance) {
        json_null(json, "tightest");
        return;
    }
    json_object(json, "tightest");
    json_int(json, "move", slack->tightest_move + 1);
    json_string(json, "when", TIMING_NAMES[slack->tightest_timing]);
    json_int(json, "tick", tolerance->tick);
    json_point(json, "place", tolerance->place);
    write_guard(level, tolerance->guard, json);
    json_end(json);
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
        write_slack(level, &solution->slack, json);
    } else if (solution->result == SOLVE_DOUBTFUL) {
        json_null(json, "stuck");
    } else if (solution->result == SOLVE_NONE_YET) {
        write_furthest(arena, level, &solution->furthest, json);
    }
}
