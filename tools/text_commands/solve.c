#include "engine/text/scanner.h"
#include "engine/text/spelling.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/replay_output.h"
#include "tools/cli_support/solving.h"

enum { OPTION_OUTPUT, OPTION_FORCE, OPTION_TIME, OPTION_WITHOUT, OPTION_JSON };
enum { USUAL_MILLISECONDS = 30000 };

static const char WRITER[] = "nightjar solve";

static bool is_route(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static const OutputKind ROUTE = {"replay", is_route};

static Status check_output(OutputFile output, const char *level_path) {
    return system_is_same_file(level_path, output.path)
               ? command_error("the replay would overwrite the level %s", output.path)
               : command_check_output(output);
}

static Status refuse_verb(Arena *arena, Text word) {
    Spelling spelling = {.typed = word};
    for (int i = 0; i < COUNT_OF(VERB_NAMES); i++) {
        spelling_offer(&spelling, text_of(VERB_NAMES[i]));
    }
    if (spelling.best.length > 0) {
        return command_error("--without does not know '%.*s'; did you mean '%.*s'?", TEXT_ARG(word),
                             TEXT_ARG(spelling.best));
    }
    return command_error("--without does not know '%.*s'; it takes any of these, with commas "
                         "between them: %s",
                         TEXT_ARG(word), summary_of_verbs(arena, ~(VerbSet)0));
}

static Status parse_without(Arena *arena, const char *list, SolveOptions *options) {
    Text rest = text_of(list);
    for (int comma = 0; comma >= 0; rest = text_skip(rest, comma + 1)) {
        comma = text_find(rest, ',');
        const Text word = text_trim(comma < 0 ? rest : text_prefix(rest, comma));
        const int verb = keywords_find(KEYWORDS(VERB_NAMES), word);
        if (verb < 0) {
            return refuse_verb(arena, word);
        }
        options->without |= 1U << verb;
    }
    return options_gaits(*options) == 0
               ? command_error("--without leaves no way to move; allow walk, run or crouch")
               : STATUS_OK;
}

static Status save(Arena *arena, const Solved *solved, OutputFile file) {
    const Level *level = solved->stage->level;
    Buffer text = {.arena = arena};
    buffer_printf(&text,
                  "// A route that wins unseen in %s, found by 'nightjar solve'. Slack: %s.\n",
                  format_clock_tenths(plan_length(&solved->solution.plan)).chars,
                  summary_of_slack(arena, &solved->solution.slack));
    buffer_printf(&text, "nightjar replay %d\nrules %d\n", REPLAY_FORMAT_VERSION,
                  level->rules.version);
    replay_output_write_level(arena, file.path, level, &text);
    solution_write_steps(&solved->solution, &text);
    output_sign(&text, WRITER);
    return command_write_output(file, buffer_text(&text));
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
    solving_report_slack(arena, solved, report);
}

static void write_line(Buffer *out, const char *label, const char *words) {
    enum { LABEL_WIDTH = 9 };
    command_write_row(out, LABEL_WIDTH, label, words);
}

static void write_text(Arena *arena, const Solved *solved, Buffer *out) {
    static const char *const HEADLINES[SOLVE_COUNT] = {
        [SOLVE_NONE_YET] = "no unseen route: found none in the time",
        [SOLVE_DOUBTFUL] = SOLVING_DOUBT,
        [SOLVE_UNREACHABLE] = "cannot be won: something that a win needs cannot be reached",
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
    write_line(out, "route", summary_of_plan(arena, &solution->plan));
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

static void print_json(Arena *arena, const char *path, const Solved *solved, const Report *report,
                       Status status) {
    Json json = {.out = &(Buffer){.arena = arena}};
    json_object(&json, NULL);
    json_string(&json, "file", path);
    json_bool(&json, "ok", status == STATUS_OK);
    solving_write_json(arena, solved, &json);
    if (solved->solution.result == SOLVE_ROUTE) {
        write_uses(&solved->solution, &json);
        write_moves(arena, &solved->solution, &json);
    }
    report_write_json(report, json_slot(&json, "diagnostics"));
    command_print_json(&json);
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *path = arguments->operands.items[0];
    const OutputFile output = {arguments->values[OPTION_OUTPUT], &ROUTE,
                               arguments->values[OPTION_FORCE] != NULL};
    int64_t milliseconds = USUAL_MILLISECONDS;
    const char *without = arguments->values[OPTION_WITHOUT];
    SolveOptions options = {0};
    if (deadline_parse(arguments->values[OPTION_TIME], &milliseconds) != STATUS_OK ||
        (without && parse_without(arena, without, &options) != STATUS_OK) ||
        (output.path && check_output(output, path) != STATUS_OK)) {
        return STATUS_UNUSABLE;
    }
    const Deadline deadline = deadline_in(milliseconds);
    Report report = {0};
    const Level *level = NULL;
    Solved solved = {0};
    Status status = load_level(arena, path, &report, &level);
    if (status == STATUS_OK) {
        solved = solving_run_with(arena, level, options, deadline, &report);
        report_result(arena, &solved, &report);
        status = solved.solution.slack.is_measured ? STATUS_OK : STATUS_FAILED;
    }
    command_print_report(&report);
    if (solved.solution.result == SOLVE_ROUTE && output.path) {
        status = status_worst(status, save(arena, &solved, output));
    }
    if (arguments->values[OPTION_JSON]) {
        print_json(arena, path, &solved, &report, status);
    } else if (solved.stage && !(output.path && system_is_stdout(output.path))) {
        Buffer out = {.arena = arena};
        write_text(arena, &solved, &out);
        command_print(&out);
    }
    report_free(&report);
    return status;
}

const Subcommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "find a route that wins unseen",
    .details =
        "Finds a route that wins unseen, proves it on the real game, and says how long it takes\n"
        "and how early or late its moves may start. It exits with 1 if it finds none, or if the\n"
        "time runs out before that is measured.\n"
        "\n"
        "LIST is any of these, with commas between them: walk, run, crouch, stones, lamps, "
        "vaults,\n"
        "whistle, smoke, cosh, hiding.",
    .options = {[OPTION_OUTPUT] = {"-o", "REPLAY", "write the route here"},
                [OPTION_FORCE] = FORCE_OPTION,
                [OPTION_TIME] = {"--time", "SECONDS", "give up after this long; 30 if absent"},
                [OPTION_WITHOUT] = {"--without", "LIST", "do without these ways of playing"},
                [OPTION_JSON] = {"--json", NULL, "print the result as JSON"}},
    .run = run,
};
