#include "game/analysis/exposure_diff.h"
#include "game/analysis/route_exchange.h"
#include "game/analysis/statement_diff.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/solving.h"
#include "tools/cli_support/threads.h"

#include <stdlib.h>

enum { OPTION_TIME, OPTION_JSON };
enum { USUAL_MILLISECONDS = 30000, MOST_LISTED = 6, LABEL_WIDTH = 13 };

// However short --time is, the routes and the exposure of a usual level are compared.
enum { LEAST_MILLISECONDS = 5000 };

typedef struct Diff {
    Arena *arena;
    const char *old_path, *new_path;
    bool old_reads, new_reads;
    Solved old, new;
    bool has_exchanged; // their routes, in the time
    Rerun old_route;    // on the new level, as it is
    ExposureDiff exposure_diff;
    bool has_events;
    ExposureDiff later_diff; // after those
    StatementDiff statements;
} Diff;

static bool is_won(const Solved *solved) {
    return solved->solution.result == SOLVE_ROUTE;
}

// Until each has been searched from the other's route, any change may be chance.
static bool can_compare_times(const Diff *diff) {
    return diff->has_exchanged && is_won(&diff->old) && is_won(&diff->new);
}

static bool can_compare_fairness(const Diff *diff) {
    return diff->has_exchanged && solution_is_measured(&diff->old.solution) &&
           solution_is_measured(&diff->new.solution);
}

static Fixed margin_change(const Diff *diff) {
    return diff->new.solution.margin.distance - diff->old.solution.margin.distance;
}

static Ticks time_change(const Diff *diff) {
    return plan_length(&diff->new.solution.plan) - plan_length(&diff->old.solution.plan);
}

static Ticks slack_change(const Diff *diff) {
    return diff->new.solution.slack.ticks - diff->old.solution.slack.ticks;
}

static bool has_compared_places(const Diff *diff) {
    return diff->exposure_diff.is_measured && (!diff->has_events || diff->later_diff.is_measured);
}

static void compare_routes(Diff *diff, const Level *old, const Level *new, int64_t milliseconds,
                           Workers *workers, Report *report) {
    const SolveOptions options = {.workers = workers};
    Report of_old = {0};
    diff->old = solving_run(diff->arena, old, options, deadline_in(milliseconds / 2), &of_old);
    diff->new = solving_run(diff->arena, new, options, deadline_in(milliseconds - milliseconds / 2),
                            report);
    report_free(&of_old);
    Deadline deadline = deadline_in(LEAST_MILLISECONDS + milliseconds / 2);
    route_exchange(diff->arena, (const Stage *const[]){diff->old.stage, diff->new.stage},
                   (Solution *const[]){&diff->old.solution, &diff->new.solution}, workers,
                   &deadline.budget);
    diff->has_exchanged = !deadline.budget.is_spent;
    if (is_won(&diff->old)) {
        diff->old_route = solution_rerun(&diff->old.solution, diff->new.stage, &(Budget){0});
    }
    solving_report_fairness(diff->arena, &diff->new, report);
    if (!diff->has_exchanged && is_won(&diff->new)) {
        report_file_error(report, diff->new_path,
                          "the time ran out before each level was searched from the other's route");
        report_suggest(report, "allow more with --time");
    }
}

static void compare_places(Diff *diff, const Level *old, const Level *new, int64_t milliseconds,
                           Report *report) {
    Deadline deadline = deadline_in(LEAST_MILLISECONDS + milliseconds / 2);
    diff->exposure_diff = exposure_diff_measure(diff->arena, diff->old.stage, diff->new.stage,
                                                exposure_measure, &deadline.budget);
    diff->has_events = old->triggers.count > 0 || new->triggers.count > 0;
    if (diff->has_events) {
        diff->later_diff = exposure_diff_measure(diff->arena, diff->old.stage, diff->new.stage,
                                                 exposure_measure_after_events, &deadline.budget);
    }
    diff->statements = statement_diff_find(diff->arena, old, new);
    if (!has_compared_places(diff)) {
        report_file_error(report, diff->new_path,
                          "the time ran out before the watched places were compared");
        report_suggest(report, "allow more with --time");
    }
    if (plan_length(&diff->new.solution.plan) > EXPOSURE_LOOKS * EXPOSURE_TICKS_APART) {
        report_file_warning(
            report, diff->new_path,
            "its route is longer than the two minutes for which places are compared");
    }
    if (old->map.cols != new->map.cols || old->map.rows != new->map.rows) {
        report_file_warning(report, diff->new_path,
                            "the map was %d by %d and is %d by %d; cells are matched by their "
                            "column and row",
                            old->map.cols, old->map.rows, new->map.cols, new->map.rows);
    }
}

static void write_row(Buffer *out, const char *label, const char *words) {
    command_write_row(out, LABEL_WIDTH, label, words);
}

static const char *headline(const Diff *diff) {
    if (is_won(&diff->new) && is_won(&diff->old)) {
        return "can still be won unseen";
    }
    if (is_won(&diff->new)) {
        return diff->old.solution.result == SOLVE_UNREACHABLE
                   ? "can now be won unseen"
                   : "can be won unseen; no route is known through the old level";
    }
    if (diff->new.solution.result == SOLVE_DOUBTFUL) {
        return SOLVING_DOUBT;
    }
    if (diff->new.solution.result == SOLVE_UNREACHABLE) {
        return is_won(&diff->old)
                   ? "can no longer be won: something that a win needs cannot be reached"
                   : "cannot be won: something that a win needs cannot be reached";
    }
    return is_won(&diff->old) ? "no longer has a known unseen route: found none in the time"
                              : "has no known unseen route: found none in the time";
}

static const char *time_of(Arena *arena, const Solved *solved) {
    return is_won(solved)
               ? arena_printf(arena, "%s",
                              format_clock_tenths(plan_length(&solved->solution.plan)).chars)
               : "no route";
}

static const char *slack_of(Arena *arena, const Solved *solved) {
    return is_won(solved) ? summary_of_slack(arena, &solved->solution.slack) : "no route";
}

static const char *margin_of(Arena *arena, const Solved *solved) {
    return is_won(solved) ? summary_of_margin(arena, &solved->solution.margin) : "no route";
}

static const char *time_change_of(const Diff *diff) {
    const Ticks change = time_change(diff);
    return change == 0 ? " (the same)"
                       : arena_printf(diff->arena, " (%s %s)", format_seconds(abs(change)).chars,
                                      change > 0 ? "longer" : "shorter");
}

// Slack is not measured past a second.
static const char *slack_change_of(const Diff *diff) {
    const Ticks change = can_compare_fairness(diff) ? slack_change(diff) : 0;
    const bool is_capped =
        int_max(diff->old.solution.slack.ticks, diff->new.solution.slack.ticks) >= AMPLE_SLACK;
    return change == 0
               ? ""
               : arena_printf(diff->arena, " (%s%s %s)", is_capped ? "at least " : "",
                              format_seconds(abs(change)).chars, change > 0 ? "more" : "less");
}

static const char *fate_of_old_route(const Diff *diff) {
    const Rerun *rerun = &diff->old_route;
    if (rerun->wins) {
        return "still wins unseen";
    }
    if (rerun->guard == NO_GUARD) {
        return arena_printf(diff->arena, "no longer wins; it stops at %s",
                            format_clock_tenths(rerun->tick).chars);
    }
    return arena_printf(diff->arena, "is seen by %.*s at %s",
                        TEXT_ARG(diff->new.stage->level->guards.items[rerun->guard].name),
                        format_clock_tenths(rerun->tick).chars);
}

static void write_areas(Arena *arena, const char *label, const ChangedAreaList *areas,
                        Buffer *out) {
    for (int i = 0; i < int_min(areas->count, MOST_LISTED); i++) {
        const ChangedArea *area = &areas->items[i];
        write_row(out, i == 0 ? label : "",
                  arena_printf(arena,
                               "%d cell%s %s %d,%d: standing %d%% -> %d%%, crouched %d%% -> %d%%",
                               area->cells, plural(area->cells), area->cells > 1 ? "round" : "at",
                               area->heart.col, area->heart.row, area->before[STANCE_STANDING],
                               area->after[STANCE_STANDING], area->before[STANCE_CROUCHED],
                               area->after[STANCE_CROUCHED]));
    }
    if (areas->count == 0) {
        write_row(out, label, "nowhere");
    } else if (areas->count > MOST_LISTED) {
        write_row(
            out, "",
            arena_printf(arena, "and %d more, which --json lists", areas->count - MOST_LISTED));
    }
}

static void write_lines(Arena *arena, const char *label, const LineList *lines, Buffer *out) {
    for (int i = 0; i < lines->count; i++) {
        Buffer line = {.arena = arena};
        buffer_append_printable(&line, text_of(lines->items[i]));
        write_row(out, i == 0 ? label : "", buffer_text(&line).chars);
    }
}

static void write_text(const Diff *diff, Buffer *out) {
    Arena *arena = diff->arena;
    command_write_headline(out, diff->new_path, headline(diff));
    write_row(out, "time",
              arena_printf(arena, "%s -> %s%s", time_of(arena, &diff->old),
                           time_of(arena, &diff->new),
                           can_compare_times(diff) ? time_change_of(diff) : ""));
    write_row(out, "slack",
              arena_printf(arena, "%s -> %s%s", slack_of(arena, &diff->old),
                           slack_of(arena, &diff->new), slack_change_of(diff)));
    write_row(out, "margin",
              arena_printf(arena, "%s -> %s", margin_of(arena, &diff->old),
                           margin_of(arena, &diff->new)));
    if (is_won(&diff->old)) {
        write_row(out, "old route", fate_of_old_route(diff));
    }
    if (diff->new.solution.result == SOLVE_NONE_YET) {
        write_row(out, "stuck at",
                  summary_of_furthest(arena, diff->new.stage->level, &diff->new.solution.furthest));
    }
    if (diff->exposure_diff.is_measured) {
        write_areas(arena, "safer", &diff->exposure_diff.areas[TREND_SAFER], out);
        write_areas(arena, "more watched", &diff->exposure_diff.areas[TREND_MORE_WATCHED], out);
    }
    if (diff->later_diff.is_measured) {
        write_areas(arena, "safer later", &diff->later_diff.areas[TREND_SAFER], out);
        write_areas(arena, "worse later", &diff->later_diff.areas[TREND_MORE_WATCHED], out);
    }
    write_lines(arena, "removed", &diff->statements.removed, out);
    write_lines(arena, "added", &diff->statements.added, out);
}

static void write_cell_json(const char *key, Cell cell, Json *json) {
    json_array(json, key);
    json_int(json, NULL, cell.col);
    json_int(json, NULL, cell.row);
    json_end(json);
}

static void write_stance_json(const char *key, const ChangedArea *area, int stance, Json *json) {
    json_object(json, key);
    json_int(json, "old", area->before[stance]);
    json_int(json, "new", area->after[stance]);
    json_end(json);
}

static void write_areas_json(const ExposureDiff *places, const char *key, Trend trend, Json *json) {
    if (!places->is_measured) {
        json_null(json, key);
        return;
    }
    const ChangedAreaList *areas = &places->areas[trend];
    json_rows(json, key);
    for (int i = 0; i < areas->count; i++) {
        const ChangedArea *area = &areas->items[i];
        json_object(json, NULL);
        write_cell_json("cell", area->heart, json);
        json_int(json, "cells", area->cells);
        write_cell_json("from", area->first, json);
        write_cell_json("to", area->last, json);
        write_stance_json("standing", area, STANCE_STANDING, json);
        write_stance_json("crouched", area, STANCE_CROUCHED, json);
        json_end(json);
    }
    json_end(json);
}

static void write_side_json(Arena *arena, const char *key, const char *path, bool reads,
                            const Solved *solved, Json *json) {
    json_object(json, key);
    json_string(json, "file", path);
    if (reads && !solved->stage) {
        json_null(json, "result");
    } else {
        solving_write_json(arena, solved, json);
    }
    json_end(json);
}

static void write_change_json(const char *key, bool is_known, Ticks change, Json *json) {
    if (is_known) {
        json_int(json, key, change);
    } else {
        json_null(json, key);
    }
}

static void write_lines_json(const char *key, const LineList *lines, Json *json) {
    json_rows(json, key);
    for (int i = 0; i < lines->count; i++) {
        json_string(json, NULL, lines->items[i]);
    }
    json_end(json);
}

static void print_json(const Diff *diff, const Report *report, Status status) {
    Arena *arena = diff->arena;
    Json json = {.out = &(Buffer){.arena = arena}};
    json_object(&json, NULL);
    json_bool(&json, "ok", status == STATUS_OK);
    write_side_json(arena, "old", diff->old_path, diff->old_reads, &diff->old, &json);
    write_side_json(arena, "new", diff->new_path, diff->new_reads, &diff->new, &json);
    write_change_json("ticks_change", can_compare_times(diff), time_change(diff), &json);
    write_change_json("slack_ticks_change", can_compare_fairness(diff), slack_change(diff), &json);
    if (can_compare_fairness(diff)) {
        json_number(&json, "margin_change", number_format(margin_change(diff), 2));
    } else {
        json_null(&json, "margin_change");
    }
    if (is_won(&diff->old)) {
        json_bool(&json, "old_route_wins", diff->old_route.wins);
    } else {
        json_null(&json, "old_route_wins");
    }
    write_areas_json(&diff->exposure_diff, "safer", TREND_SAFER, &json);
    write_areas_json(&diff->exposure_diff, "more_watched", TREND_MORE_WATCHED, &json);
    if (diff->has_events) {
        write_areas_json(&diff->later_diff, "safer_later", TREND_SAFER, &json);
        write_areas_json(&diff->later_diff, "more_watched_later", TREND_MORE_WATCHED, &json);
    }
    if (diff->statements.removed.count + diff->statements.added.count > 0) {
        write_lines_json("removed", &diff->statements.removed, &json);
        write_lines_json("added", &diff->statements.added, &json);
    }
    report_write_json(report, json_slot(&json, "diagnostics"));
    command_print_json(&json);
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    int64_t milliseconds = USUAL_MILLISECONDS;
    Workers *workers = NULL;
    if (deadline_parse(arguments->values[OPTION_TIME], &milliseconds) != STATUS_OK ||
        threads_open(arena, &workers) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    Diff diff = {arena, arguments->operands.items[0], .new_path = arguments->operands.items[1]};
    Report report = {0};
    const Level *old = NULL;
    const Level *new = NULL;
    Status status = load_level(arena, diff.old_path, &report, &old);
    status = status_worst(status, load_level(arena, diff.new_path, &report, &new));
    diff.old_reads = old != NULL;
    diff.new_reads = new != NULL;
    if (old && new) {
        compare_routes(&diff, old, new, milliseconds, workers, &report);
        compare_places(&diff, old, new, milliseconds, &report);
        const bool is_finished = diff.has_exchanged && has_compared_places(&diff) &&
                                 solution_is_measured(&diff.new.solution);
        status = is_finished ? STATUS_OK : STATUS_FAILED;
    }
    threads_close(workers);
    command_print_report(&report);
    if (arguments->values[OPTION_JSON]) {
        print_json(&diff, &report, status);
    } else if (old && new) {
        Buffer out = {.arena = arena};
        write_text(&diff, &out);
        command_print(&out);
    }
    report_free(&report);
    return status;
}

const Subcommand DIFF_COMMAND = {
    .name = "diff",
    .operands = "OLD NEW",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "say how an edit to a level changes its play",
    .details =
        "Solves both levels, and each again from the other's route. It says whether the new\n"
        "one can be won unseen, how the edit changed the time, the slack and the margin,\n"
        "and which places became safer or more watched.\n"
        "It lists the events, levers, tools and the like that were removed or added.\n"
        "It exits with 1 if it knows no unseen route through NEW, or runs out of time.",
    .options = {[OPTION_TIME] = {"--time", "SECONDS",
                                 "for the two searches together; 30 if absent"},
                [OPTION_JSON] = {"--json", NULL, "print the result as JSON"}},
    .run = run,
};
