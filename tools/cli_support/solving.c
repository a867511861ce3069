#include "tools/cli_support/solving.h"

enum { MILLISECONDS_BETWEEN_LINES = 1000 };

const char SOLVING_DOUBT[] =
    "cannot tell whether it can be won: no way is sure, even with no guards";

typedef struct Onlooker {
    Budget budget;
    Deadline deadline;
    const Solved *solved;
    int64_t next_line;
} Onlooker;

static void print_progress(const Onlooker *onlooker, int64_t now) {
    const Solution *solution = &onlooker->solved->solution;
    const Level *level = onlooker->solved->stage->level;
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
                     (int)((now - onlooker->deadline.start) / 1000), doing);
    arena_free(&arena);
}

static bool look_on(Budget *budget) {
    Onlooker *onlooker = (Onlooker *)budget;
    const int64_t now = system_milliseconds();
    if (now >= onlooker->next_line && now < onlooker->deadline.end) {
        // The lines thin out, so that a long search does not fill a log.
        onlooker->next_line =
            now + MILLISECONDS_BETWEEN_LINES + (now - onlooker->deadline.start) / 4;
        print_progress(onlooker, now);
    }
    return now < onlooker->deadline.end;
}

Solved solving_run(Arena *arena, const Level *level, Deadline deadline, Report *report) {
    Solved solved = {.stage = stage_build(arena, level, &level->rules)};
    Onlooker onlooker = {
        {.may_continue = look_on}, deadline, &solved, deadline.start + MILLISECONDS_BETWEEN_LINES};
    solve(arena, solved.stage, &onlooker.budget, report, &solved.solution);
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

static void write_guard(const Level *level, int guard, Buffer *out) {
    buffer_printf(out, "\"guard\": ");
    if (guard == NO_GUARD) {
        buffer_printf(out, "null");
    } else {
        buffer_append_json(out, level->guards.items[guard].name);
    }
}

static void write_slack(const Level *level, const Slack *slack, Buffer *out) {
    if (!slack->is_measured) {
        buffer_printf(out, "\"slack_ticks\": null, \"slack_seconds\": null, \"fair\": null");
    } else {
        buffer_printf(out, "\"slack_ticks\": %d, \"slack_seconds\": %s, \"fair\": %s", slack->ticks,
                      format_decimal_seconds(slack->ticks).chars,
                      json_bool(slack->ticks >= FAIR_SLACK));
    }
    const Tolerance *tolerance = summary_tightest_tolerance(slack);
    buffer_printf(out, ", \"tightest\": %s", tolerance ? "" : "null");
    if (tolerance) {
        buffer_printf(out, "{\"move\": %d, \"when\": \"%s\", \"tick\": %d, ",
                      slack->tightest_move + 1, TIMING_NAMES[slack->tightest_timing],
                      tolerance->tick);
        command_write_point("place", tolerance->place, out);
        buffer_printf(out, ", ");
        write_guard(level, tolerance->guard, out);
        buffer_append_char(out, '}');
    }
}

static void write_furthest(Arena *arena, const Level *level, const Furthest *furthest,
                           Buffer *out) {
    buffer_printf(out, "\"stuck\": {\"tick\": %d, \"loot\": %d, ", furthest->tick,
                  furthest->loot_taken);
    command_write_point("place", furthest->place, out);
    buffer_printf(out, ", ");
    write_guard(level, furthest->guard, out);
    buffer_printf(out, ", \"text\": ");
    buffer_append_json(out, text_of(summary_of_furthest(arena, level, furthest)));
    buffer_append_char(out, '}');
}

void solving_write_json(Arena *arena, const Solved *solved, Buffer *out) {
    if (!solved->stage) {
        buffer_printf(out, "\"result\": \"invalid\"");
        return;
    }
    const Level *level = solved->stage->level;
    const Solution *solution = &solved->solution;
    buffer_printf(out, "\"result\": \"%s\"", SOLVE_NAMES[solution->result]);
    if (solution->result == SOLVE_ROUTE) {
        const Ticks length = plan_length(&solution->plan);
        buffer_printf(out, ", \"ticks\": %d, \"seconds\": %s, ", length,
                      format_decimal_seconds(length).chars);
        write_slack(level, &solution->slack, out);
    } else if (solution->result == SOLVE_DOUBTFUL) {
        buffer_printf(out, ", \"stuck\": null");
    } else if (solution->result == SOLVE_NONE_YET) {
        buffer_printf(out, ", ");
        write_furthest(arena, level, &solution->furthest, out);
    }
}
