#include "tools/cli/load.h"
#include "tools/cli/odometer.h"
#include "tools/cli/verdict.h"

enum { OPTION_LEVEL, OPTION_JUNIT, OPTION_FORCE, OPTION_JSON };

#define JUNIT_OPENING "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"nightjar\" "

static bool is_junit(Text bytes) {
    const Text opening = text_of(JUNIT_OPENING);
    return text_equal(text_clip(bytes, opening.length), opening);
}

static const OutputKind JUNIT = {"report", is_junit};

// The results so far, in each form that may be asked for.
typedef struct Tally {
    int passed, failed;
    Status status;
    Buffer lines, json, junit;
} Tally;

static void count_verdict(const Verdict *verdict, Tally *tally) {
    command_print_report(verdict->report);
    verdict_write_line(verdict, &tally->lines);
    buffer_printf(&tally->json, "%s\n  ", tally->json.length > 0 ? "," : "");
    verdict_write_json(verdict, &tally->json);
    verdict_write_junit(verdict, &tally->junit);
    tally->passed += verdict->status == STATUS_OK;
    tally->failed += verdict->status != STATUS_OK;
    tally->status = status_worst(tally->status, verdict->status);
}

static void verify(const char *path, const Level *other_level, Odometer *odometer, Tally *tally) {
    Arena arena = {0};
    Report report = {0};
    Playback playback = {0};
    Verdict verdict = {.path = path, .report = &report};
    verdict.status = load_playback(&arena, path, other_level, &report, &playback);
    if (verdict.status == STATUS_OK) {
        odometer_run(odometer, &playback, NULL);
        verdict.status = report.error_count > 0 ? STATUS_FAILED : STATUS_OK;
        verdict.playback = &playback;
    }
    count_verdict(&verdict, tally);
    report_free(&report);
    arena_free(&arena);
}

static Status find_replays(const Arguments *arguments, PathList *paths) {
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        if (!system_is_folder(path)) {
            ARRAY_PUSH(arguments->arena, paths, path);
            continue;
        }
        const char *failure = system_find_files(arguments->arena, path, ".replay", paths);
        if (failure) {
            status = command_error("cannot search %s", failure);
        }
    }
    if (paths->count == 0 && status == STATUS_OK) {
        command_error("no .replay file was found, so nothing was verified");
        return STATUS_FAILED;
    }
    return status;
}

static Status save_junit(const Tally *tally, OutputFile file) {
    Buffer document = {.arena = tally->junit.arena};
    buffer_printf(&document, JUNIT_OPENING "tests=\"%d\" failures=\"%d\">\n%s</testsuite>\n",
                  tally->passed + tally->failed, tally->failed, buffer_text(&tally->junit).chars);
    return command_write_output(file, buffer_text(&document));
}

// A level that cannot be used is the run's one failure, so that every kind of output tells of it.
static const Level *load_other_level(Arena *arena, const char *path, Tally *tally) {
    Report report = {0};
    const Level *level = NULL;
    const Status status = load_level(arena, path, &report, &level);
    if (level) {
        command_print_report(&report);
    } else {
        count_verdict(&(Verdict){.path = path, .status = status, .report = &report}, tally);
    }
    report_free(&report);
    return level;
}

static Status run(const Arguments *arguments) {
    const OutputFile junit = {arguments->values[OPTION_JUNIT], &JUNIT,
                              arguments->values[OPTION_FORCE] != NULL};
    if (junit.path && command_check_output(junit) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const bool json = arguments->values[OPTION_JSON] != NULL;
    const char *level_path = arguments->values[OPTION_LEVEL];
    const Buffer empty = {.arena = arguments->arena};
    Tally tally = {.lines = empty, .json = empty, .junit = empty};
    const Level *other_level =
        level_path ? load_other_level(arguments->arena, level_path, &tally) : NULL;
    PathList paths = {0};
    if (tally.status == STATUS_OK) {
        tally.status = find_replays(arguments, &paths);
    }
    Odometer odometer = {.count = paths.count};
    for (int i = 0; i < paths.count; i++) {
        odometer.number = i + 1;
        verify(paths.items[i], other_level, &odometer, &tally);
        if (!json) {
            command_print(&tally.lines);
        }
    }
    if (junit.path) {
        tally.status = status_worst(tally.status, save_junit(&tally, junit));
    }
    Buffer summary = empty;
    if (json) {
        buffer_printf(&summary,
                      "{\"ok\": %s, \"passed\": %d, \"failed\": %d, \"replays\": [%s\n]}\n",
                      json_bool(tally.status == STATUS_OK), tally.passed, tally.failed,
                      buffer_text(&tally.json).chars);
    } else {
        buffer_printf(&summary, "%s%d passed, %d failed\n", buffer_text(&tally.lines).chars,
                      tally.passed, tally.failed);
    }
    command_print(&summary);
    return tally.status;
}

const Subcommand VERIFY_COMMAND = {
    .name = "verify",
    .operands = "PATH...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "run replays and check what they expect",
    .details = "Runs each replay with no display. Folders are searched for .replay files.\n"
               "Exits with 1 if a replay fails or none is found, and 2 if a file cannot be read.",
    .options =
        {
            [OPTION_LEVEL] = {"--level", "LEVEL", "run on this level, ignoring checkpoints"},
            [OPTION_JUNIT] = {"--junit", "FILE", "also write the results as JUnit XML"},
            [OPTION_FORCE] = FORCE_OPTION,
            [OPTION_JSON] = {"--json", NULL, "print the results as JSON"},
        },
    .run = run,
};
