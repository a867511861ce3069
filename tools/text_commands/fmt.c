#include "engine/system/source_file.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "tools/cli_support/command.h"

enum { OPTION_CHECK };

static Status format_file(Arena *arena, const char *path, bool only_check, Report *report) {
    Text original = {0};
    const char *failure = system_read_file(arena, path, SOURCE_LIMIT_BYTES, &original);
    if (failure) {
        report_file_error(report, path, "cannot read this file: %s", failure);
        return STATUS_UNUSABLE;
    }
    const Source source = source_decode(arena, path, original);
    const Level *level = level_read(arena, &source, source.text, report);
    if (!level) {
        return STATUS_FAILED;
    }
    const Text formatted = level_format(arena, level, original);
    if (text_equal(formatted, original)) {
        return STATUS_OK;
    }
    failure = only_check ? NULL : source_save_over(path, original, formatted);
    if (failure) {
        report_file_error(report, path, "cannot write this file: %s", failure);
        return STATUS_UNUSABLE;
    }
    Buffer line = {.arena = arena};
    command_write_headline(&line, path, only_check ? "not formatted" : "formatted");
    command_print(&line);
    return only_check ? STATUS_FAILED : STATUS_OK;
}

static Status run(const Arguments *arguments) {
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->operands.count; i++) {
        Arena arena = {0};
        Report report = {0};
        status = status_worst(status, format_file(&arena, arguments->operands.items[i],
                                                  arguments->values[OPTION_CHECK], &report));
        command_flush_report(&report);
        arena_free(&arena);
    }
    return status;
}

const Subcommand FMT_COMMAND = {
    .name = "fmt",
    .operands = "LEVEL...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "align levels in place",
    .details = "Lines the map up as hexes and evens out the spacing, and names each file that it\n"
               "changes. Comments, meaning, encoding and line ends are kept.\n"
               "A level with an error is left as it is, and the status is 1.",
    .options = {[OPTION_CHECK] = {"--check", NULL,
                                  "change nothing, and exit with 1 if a file would change"}},
    .run = run,
};
