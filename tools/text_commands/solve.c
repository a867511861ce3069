#include "engine/zip/zip_path.h"
#include "game/solve/quickest.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/pack_results.h"
#include "tools/cli_support/replay_output.h"
#include "tools/cli_support/solve_options.h"
#include "tools/cli_support/solving.h"
#include "tools/cli_support/threads.h"

enum {
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_TIME,
    OPTION_VIA,
    OPTION_AVOID,
    OPTION_EXIT,
    OPTION_WITHOUT,
    OPTION_LIKE,
    OPTION_QUICKEST,
    OPTION_JSON
};
enum { USUAL_MILLISECONDS = 30000 };

// What is asked for, of each level.
typedef struct Request {
    const Arguments *arguments;
    OutputFile output;
    int64_t milliseconds;
    SolveOptions options;
} Request;

static const char WRITER[] = "nightjar solve";

static bool is_route(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static const OutputKind ROUTE = {"replay", is_route};

static Status check_output(OutputFile output, const char *level_path, const char *like) {
    if (like && system_is_same_file(like, output.path) && !output.force) {
        return command_error(
            "the replay would overwrite %s, which it is to be like; add --force to "
            "mend that in place",
            output.path);
    }
    return zip_path_is_stored_at(level_path, output.path)
               ? command_error("the replay would overwrite the level %s", output.path)
               : command_check_output(output);
}

static void report_result(Arena *arena, const Solved *solved, Report *report) {
    const Level *level = solved->stage->level;
    const Solution *solution = &solved->solution;
    if (solution->result == SOLVE_NONE_YET) {
        report_add(report, SEVERITY_ERROR, level->source,
                   level_cell_word(level, hex_at(solution->furthest.place)),
                   "found none in the time: the search got stuck at %s",
                   summary_of_furthest(arena, level, &solution->furthest));
        report_suggest(
            report, "%s",
            !solution->is_mapped
                ? "the time ran out while the level was being mapped; allow more with --time"
                : "there may still be a route; allow more with --time, or see where "
                  "cover is wanted with 'nightjar render --exposure'");
    }
    solving_report_fairness(arena, solved, report);
}

static void write_line(Buffer *out, const char *label, const char *words) {
    enum { LABEL_WIDTH = 10 };
    command_write_row(out, LABEL_WIDTH, label, words);
}

static void write_text(Arena *arena, const Solved *solved, bool suggests_par, Buffer *out) {
    static const char *const HEADLINES[SOLVE_COUNT] = {
        [SOLVE_NONE_YET] = "no unseen route: found none in the time",
        [SOLVE_DOUBTFUL] = SOLVING_DOUBT,
        [SOLVE_UNREACHABLE] = "cannot be won: something that a win needs cannot be reached",
        [SOLVE_RULED_OUT] = "no route can go where it is asked to",
        [SOLVE_ROUTE] = "won unseen"};
    const Level *level = solved->stage->level;
    const Solution *solution = &solved->solution;
    command_write_headline(out, level->source->path, HEADLINES[solution->result]);
    if (solution->result != SOLVE_ROUTE) {
        return;
    }
    const char *par =
        level->par > 0 ? arena_printf(arena, " (par %s)", format_clock(level->par).chars) : "";
    write_line(
        out, "time",
        arena_printf(arena, "%s%s", format_clock_tenths(plan_length(&solution->plan)).chars, par));
    write_line(out, "slack", summary_of_slack(arena, &solution->slack));
    const char *tightest = summary_of_tightest(arena, level, solution);
    if (tightest) {
        write_line(out, "tightest", tightest);
    }
    write_line(out, "margin", summary_of_margin(arena, &solution->margin));
    const char *narrowest = summary_of_narrowest(arena, level, &solution->margin);
    if (narrowest) {
        write_line(out, "narrowest", narrowest);
    }
    write_line(out, "route", summary_of_plan(arena, &solution->plan));
    write_line(out, "still", summary_of_stillness(arena, &solution->plan));
    write_line(out, "uses", summary_of_verbs(arena, plan_verbs(&solution->plan)));
    const UnusedList unused = unused_find(arena, solved->stage, &solution->plan);
    if (unused.count > 0) {
        write_line(out, "unused", summary_of_unused(arena, &unused));
    }
    if (suggests_par && solution_is_fair(solution)) {
        write_line(
            out, "suggests",
            arena_printf(arena, "par %ds", quickest_par(&solution->plan) / TICKS_PER_SECOND));
    }
}

static void write_uses(const Solution *solution, Json *json) {
    json_array(json, "uses");
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (plan_verbs(&solution->plan) >> verb & 1) {
            json_string(json, NULL, VERB_NAMES[verb]);
        }
    }
    json_end(json);
}

static void write_unused(Arena *arena, const Solved *solved, Json *json) {
    const UnusedList unused = unused_find(arena, solved->stage, &solved->solution.plan);
    json_array(json, "unused");
    for (int i = 0; i < unused.count; i++) {
        json_object(json, NULL);
        json_string(json, "kind", unused.items[i].kind);
        if (unused.items[i].name.length > 0) {
            json_text(json, "name", unused.items[i].name);
        }
        json_end(json);
    }
    json_end(json);
}

static void write_par(const Solution *solution, Json *json) {
    if (solution_is_fair(solution)) {
        json_int(json, "suggested_par_seconds", quickest_par(&solution->plan) / TICKS_PER_SECOND);
    } else {
        json_null(json, "suggested_par_seconds");
    }
}

static void write_moves(Arena *arena, const Solution *solution, Json *json) {
    json_rows(json, "moves");
    for (int i = 0; i < solution->slack.moves.count; i++) {
        const Move *move = &solution->slack.moves.items[i];
        const PlanStep *step = &solution->plan.items[move->step];
        json_object(json, NULL);
        json_int(json, "tick", step->start);
        json_point(json, "from", step->from);
        json_int(json, "early_ticks", move->leeways[TIMING_EARLY].ticks);
        json_int(json, "late_ticks", move->leeways[TIMING_LATE].ticks);
        json_end(json);
    }
    json_end(json);
    Buffer steps = {.arena = arena};
    solution_write_steps(solution, &steps);
    json_text(json, "steps", buffer_text(&steps));
}

static void write_json(Arena *arena, const Solved *solved, bool suggests_par, Json *json) {
    solving_write_json(arena, solved, json);
    if (solved->solution.result == SOLVE_ROUTE) {
        write_uses(&solved->solution, json);
        write_unused(arena, solved, json);
        if (suggests_par) {
            write_par(&solved->solution, json);
        }
        write_moves(arena, &solved->solution, json);
    }
}

// Those of the options that name places, or a route, in the level.
static Status read_steering(const Arguments *arguments, const Level *level, SolveOptions *options) {
    Arena *arena = arguments->arena;
    const PathList *repeats = arguments->repeats;
    const char *exit = arguments->values[OPTION_EXIT];
    const char *like = arguments->values[OPTION_LIKE];
    if (repeats[OPTION_EXIT].count > 1 || repeats[OPTION_LIKE].count > 1) {
        return command_error("%s may be given only once",
                             repeats[OPTION_EXIT].count > 1 ? "--exit" : "--like");
    }
    const bool reads =
        solve_options_read_places(arena, "--via", repeats[OPTION_VIA], level, &options->via) ==
            STATUS_OK &&
        solve_options_read_places(arena, "--avoid", repeats[OPTION_AVOID], level,
                                  &options->avoid) == STATUS_OK &&
        (!exit || solve_options_read_exit(arena, exit, level, options) == STATUS_OK) &&
        (!like || solve_options_read_like(arena, like, level, options) == STATUS_OK);
    return reads ? STATUS_OK : STATUS_UNUSABLE;
}

static Status read_without(const Arguments *arguments, SolveOptions *options) {
    const PathList *lists = &arguments->repeats[OPTION_WITHOUT];
    for (int i = 0; i < lists->count; i++) {
        if (solve_options_read_without(arguments->arena, lists->items[i], options) != STATUS_OK) {
            return STATUS_UNUSABLE;
        }
    }
    return STATUS_OK;
}

// Adds an object to `json`, or if that is NULL prints the result.
static Status solve_file(Arena *arena, Request request, FileRef file, Json *json) {
    const OutputFile output = request.output;
    SolveOptions *options = &request.options;
    const Deadline deadline = deadline_in(request.milliseconds);
    Report report = {0};
    const Level *level = NULL;
    Solved solved = {0};
    Status status = load_level_file(arena, file, &report, &level);
    if (status == STATUS_OK) {
        if (read_steering(request.arguments, level, options) != STATUS_OK ||
            threads_open(arena, &options->workers) != STATUS_OK) {
            report_free(&report);
            return STATUS_UNUSABLE;
        }
        solved = solving_run(arena, level, *options, deadline, &report);
        threads_close(options->workers);
        report_result(arena, &solved, &report);
        status = solution_is_measured(&solved.solution) ? STATUS_OK : STATUS_FAILED;
    }
    command_print_report(&report);
    if (solved.solution.result == SOLVE_ROUTE && output.path) {
        status = status_worst(status, solving_save(arena, level, &solved.solution, output, WRITER));
    }
    if (json) {
        json_object(json, NULL);
        json_string(json, "file", file.path);
        json_bool(json, "ok", status == STATUS_OK);
        write_json(arena, &solved, options->is_quickest, json);
        report_write_json(&report, json_slot(json, "diagnostics"));
        json_end(json);
    } else if (solved.stage && !(output.path && system_is_stdout(output.path))) {
        Buffer out = {.arena = arena};
        write_text(arena, &solved, options->is_quickest, &out);
        command_print(&out);
    }
    report_free(&report);
    return status;
}

static Status refuse_options_of_one_level(const Arguments *arguments, const char *path) {
    static const int OF_ONE_LEVEL[] = {OPTION_OUTPUT, OPTION_VIA, OPTION_AVOID, OPTION_EXIT,
                                       OPTION_LIKE};
    for (int i = 0; i < COUNT_OF(OF_ONE_LEVEL); i++) {
        if (arguments->values[OF_ONE_LEVEL[i]]) {
            return command_error("%s is for one level, and %s is a pack; add the path of a level "
                                 "in it, as 'nightjar check' gives it",
                                 arguments->command->options[OF_ONE_LEVEL[i]].name, path);
        }
    }
    return STATUS_OK;
}

static Status solve_pack(Request request, const char *path, Json *json, Buffer *out) {
    PackResults whole = pack_results_open(out->arena, path);
    Json levels = {.out = &(Buffer){.arena = out->arena}};
    json_rows(&levels, NULL);
    for (int i = 0; i < whole.level_count; i++) {
        Arena arena = {0};
        pack_results_count(&whole, solve_file(&arena, request, whole.pack->levels.items[i].file,
                                              json ? &levels : NULL));
        arena_free(&arena);
    }
    json_end(&levels);
    if (json) {
        json_object(json, NULL);
        pack_results_write_json(&whole, json);
        buffer_append(json_slot(json, "levels"), buffer_text(levels.out));
        json_end(json);
    } else {
        pack_results_write_text(&whole, "solved", out);
    }
    report_free(&whole.report);
    return whole.status;
}

static Status run(const Arguments *arguments) {
    const char *const *values = arguments->values;
    const char *path = arguments->operands.items[0];
    const bool is_pack = pack_is_meant(path);
    Request request = {arguments,
                       {values[OPTION_OUTPUT], &ROUTE, values[OPTION_FORCE] != NULL},
                       USUAL_MILLISECONDS,
                       {.is_quickest = values[OPTION_QUICKEST] != NULL}};
    if (deadline_parse(values[OPTION_TIME], &request.milliseconds) != STATUS_OK ||
        read_without(arguments, &request.options) != STATUS_OK ||
        (is_pack && refuse_options_of_one_level(arguments, path) != STATUS_OK) ||
        (request.output.path &&
         check_output(request.output, path, values[OPTION_LIKE]) != STATUS_OK)) {
        return STATUS_UNUSABLE;
    }
    Buffer out = {.arena = arguments->arena};
    Json *json = values[OPTION_JSON] ? &(Json){.out = &out} : NULL;
    const Status status = is_pack ? solve_pack(request, path, json, &out)
                                  : solve_file(arguments->arena, request, file_on_disk(path), json);
    if (json && out.length > 0) {
        buffer_append_char(&out, '\n');
    }
    command_print(&out);
    return status;
}

const Subcommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "find a route that wins unseen",
    .details =
        "Finds a route that wins unseen, proves it on the real game, and says how long it takes,\n"
        "how early or late its moves may start, and how far off it a player may stray. It exits\n"
        "with 1 if it finds none, or if the time runs out before that is measured.\n"
        "LEVEL may be a pack, which is a folder or a zip: each of its levels gets the whole time.\n"
        "\n"
        "A PLACE is written as in a level, such as 3,2 or a name. LIST is any of these, with "
        "commas\n"
        "between them: walk, run, crouch, stones, lamps, vaults, whistle, smoke, cosh, hiding.",
    .options = {[OPTION_OUTPUT] = {"-o", "REPLAY", "write the route here"},
                [OPTION_FORCE] = FORCE_OPTION,
                [OPTION_TIME] = {"--time", "SECONDS", "give up after this long; 30 if absent"},
                [OPTION_VIA] = {"--via", "PLACE", "pass there; repeat it for more, in order"},
                [OPTION_AVOID] = {"--avoid", "PLACE", "stay 2 hexes from there; may be repeated"},
                [OPTION_EXIT] = {"--exit", "PLACE", "leave by that exit"},
                [OPTION_WITHOUT] = {"--without", "LIST", "do without these ways of playing"},
                [OPTION_LIKE] = {"--like", "REPLAY", "stay close to that route, and mend it"},
                [OPTION_QUICKEST] = {"--quickest", NULL,
                                     "spend all the time on the quickest fair route"},
                [OPTION_JSON] = {"--json", NULL, "print the result as JSON"}},
    .run = run,
};
