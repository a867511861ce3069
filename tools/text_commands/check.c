#include "game/check/check.h"
#include "tools/cli_support/check_art.h"
#include "tools/cli_support/load.h"

enum { OPTION_JSON };

// Only the largest levels, when they are dense with walls, come near this. It is work and not
// time, so that a busy machine gives the same verdict.
enum { MOST_CHECK_WORK = 500000000 };

static void write_line(const char *path, const Report *report, Buffer *out) {
    buffer_append_printable(out, text_of(path));
    if (report->error_count > 0) {
        buffer_printf(out, ": %d error%s\n", report->error_count, plural(report->error_count));
    } else if (report->warning_count > 0) {
        buffer_printf(out, ": ok, with %d warning%s\n", report->warning_count,
                      plural(report->warning_count));
    } else {
        buffer_printf(out, ": ok\n");
    }
}

static void write_json(const char *path, const Report *report, Json *json) {
    json_object(json, NULL);
    json_string(json, "file", path);
    json_bool(json, "ok", report->error_count == 0);
    json_int(json, "errors", report->error_count);
    json_int(json, "warnings", report->warning_count);
    report_write_json(report, json_slot(json, "diagnostics"));
    json_end(json);
}

static void print_json(Status status, Json *levels) {
    json_end(levels);
    Json json = {.out = &(Buffer){.arena = levels->out->arena}};
    json_object(&json, NULL);
    json_bool(&json, "ok", status == STATUS_OK);
    buffer_append(json_slot(&json, "levels"), buffer_text(levels->out));
    command_print_json(&json);
}

static Status check_file(Arena *arena, const char *path, Report *report) {
    const Level *level = NULL;
    const Status status = load_level(arena, path, report, &level);
    if (status != STATUS_OK) {
        return status;
    }
    Budget budget = {.most_work = MOST_CHECK_WORK};
    check_level(stage_build(arena, level, &level->rules), &budget, report);
    check_art(arena, level, report);
    return report->error_count == 0 ? STATUS_OK : STATUS_FAILED;
}

static Status run(const Arguments *arguments) {
    const bool json = arguments->values[OPTION_JSON] != NULL;
    Buffer results = {.arena = arguments->arena};
    Json levels = {.out = &(Buffer){.arena = arguments->arena}};
    json_rows(&levels, NULL);
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        Arena arena = {0};
        Report report = {0};
        status = status_worst(status, check_file(&arena, path, &report));
        command_print_report(&report);
        if (json) {
            write_json(path, &report, &levels);
        } else {
            write_line(path, &report, &results);
            command_print(&results);
        }
        report_free(&report);
        arena_free(&arena);
    }
    if (json) {
        print_json(status, &levels);
    }
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report the mistakes in levels",
    .details =
        "Reports every error in each level's text, with its line and column, and then its\n"
        "faults of design. Those that make it impossible to win are errors too.\n"
        "Exits with 1 if a level has an error or its verdict is unknown, and 2 if one cannot\n"
        "be read.",
    .options = {[OPTION_JSON] = {"--json", NULL, "print the results as JSON"}},
    .run = run,
};
