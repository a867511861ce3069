#include "game/check/check.h"
#include "tools/cli_support/check_art.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/pack_results.h"

enum { OPTION_JSON };

// The results so far.
typedef struct Results {
    bool is_json;
    Buffer lines;
    Json levels, packs;
    int pack_count;
} Results;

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

static void print_json(Status status, Results *results) {
    json_end(&results->levels);
    json_end(&results->packs);
    Json json = {.out = &results->lines};
    json_object(&json, NULL);
    json_bool(&json, "ok", status == STATUS_OK);
    buffer_append(json_slot(&json, "levels"), buffer_text(results->levels.out));
    if (results->pack_count > 0) {
        buffer_append(json_slot(&json, "packs"), buffer_text(results->packs.out));
    }
    command_print_json(&json);
}

static Status find_faults(Arena *arena, FileRef file, Report *report) {
    const Level *level = NULL;
    const Status status = load_level_file(arena, file, report, &level);
    if (status != STATUS_OK) {
        return status;
    }
    Budget budget = {.most_work = MOST_CHECK_WORK};
    check_level(stage_build(arena, level, &level->rules), &budget, report);
    check_art(arena, level, report);
    return report->error_count == 0 ? STATUS_OK : STATUS_FAILED;
}

static Status check_file(FileRef file, Results *results) {
    Arena arena = {0};
    Report report = {0};
    const Status status = find_faults(&arena, file, &report);
    command_print_report(&report);
    if (results->is_json) {
        write_json(file.path, &report, &results->levels);
    } else {
        write_line(file.path, &report, &results->lines);
        command_print(&results->lines);
    }
    report_free(&report);
    arena_free(&arena);
    return status;
}

static Status check_pack(const char *path, Results *results) {
    Arena arena = {0};
    PackResults whole = pack_results_open(&arena, path);
    for (int i = 0; i < whole.level_count; i++) {
        pack_results_count(&whole, check_file(whole.pack->levels.items[i].file, results));
    }
    if (results->is_json) {
        json_object(&results->packs, NULL);
        pack_results_write_json(&whole, &results->packs);
        json_end(&results->packs);
    } else {
        pack_results_write_text(&whole, "passed", &results->lines);
        command_print(&results->lines);
    }
    results->pack_count++;
    report_free(&whole.report);
    arena_free(&arena);
    return whole.status;
}

static Status run(const Arguments *arguments) {
    const Buffer empty = {.arena = arguments->arena};
    Buffer levels = empty;
    Buffer packs = empty;
    Results results = {arguments->values[OPTION_JSON] != NULL, empty, .levels = {.out = &levels},
                       .packs = {.out = &packs}};
    json_rows(&results.levels, NULL);
    json_rows(&results.packs, NULL);
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        status =
            status_worst(status, pack_is_meant(path) ? check_pack(path, &results)
                                                     : check_file(file_on_disk(path), &results));
    }
    if (results.is_json) {
        print_json(status, &results);
    }
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report the mistakes in levels and packs",
    .details =
        "Reports every error in each level's text, with its line and column, and then its\n"
        "faults of design. Those that make it impossible to win are errors too.\n"
        "A LEVEL may be a pack, which is a folder or a zip: every level in it is checked.\n"
        "Exits with 1 if a level has an error or its verdict is unknown, and 2 if one cannot\n"
        "be read.",
    .options = {[OPTION_JSON] = {"--json", NULL, "print the results as JSON"}},
    .run = run,
};
