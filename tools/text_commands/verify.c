#include "engine/base/id_set.h"
#include "tools/cli_support/junit.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/replay_progress.h"

enum { OPTION_LEVEL, OPTION_JUNIT, OPTION_FORCE, OPTION_JSON };

// The results so far, in each form that may be asked for.
typedef struct Results {
    int passed, failed;
    Status status;
    Buffer lines;
    Json replays;
    Junit junit;
    IdSet tests; // that have been run
} Results;

static void count_verdict(const Verdict *verdict, Results *results) {
    command_print_report(verdict->report);
    verdict_write_line(verdict, &results->lines);
    verdict_write_json(verdict, &results->replays);
    junit_add(&results->junit, verdict);
    results->passed += verdict->status == STATUS_OK;
    results->failed += verdict->status != STATUS_OK;
    results->status = status_worst(results->status, verdict->status);
}

// One file can be two tests, where links put it beside two levels.
static bool is_new_test(Results *results, const char *path, const Playback *playback) {
    const uint64_t level =
        playback->sim ? system_file_id(playback->sim->stage->level->source->path) : 0;
    return id_set_add(results->lines.arena, &results->tests,
                      system_file_id(path) + level * UINT64_C(0xD6E8FEB86659FD93));
}

static void verify(const char *path, const Level *other_level, ReplayProgress *progress,
                   Results *results) {
    const int64_t start = system_milliseconds();
    Arena arena = {0};
    Report report = {0};
    Playback playback = {0};
    Verdict verdict = {.path = path, .report = &report};
    verdict.status = load_playback(&arena, path, other_level, &report, &playback);
    if (is_new_test(results, path, &playback)) {
        if (verdict.status == STATUS_OK) {
            replay_progress_run(progress, &playback, NULL);
            playback_require_check(&playback);
            verdict.status = report.error_count > 0 ? STATUS_FAILED : STATUS_OK;
            verdict.playback = &playback;
        }
        verdict.milliseconds = system_milliseconds() - start;
        count_verdict(&verdict, results);
    }
    report_free(&report);
    arena_free(&arena);
}

// A search that fails counts as a failed replay, so that every kind of output tells of it.
static void count_search_failure(const char *folder, Status status, const char *message,
                                 Results *results) {
    Report report = {0};
    report_file_error(&report, folder, "%s", message);
    count_verdict(&(Verdict){.path = folder, .status = status, .report = &report}, results);
    report_free(&report);
}

static PathList find_replays(const Arguments *arguments, Results *results) {
    Arena *arena = arguments->arena;
    PathList paths = {0};
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        if (!system_is_folder(path)) {
            ARRAY_PUSH(arena, &paths, path);
            continue;
        }
        const char *failure = system_find_files(arena, path, ".replay", &paths);
        if (failure) {
            count_search_failure(path, STATUS_UNUSABLE,
                                 arena_printf(arena, "cannot search %s", failure), results);
        }
    }
    if (paths.count == 0 && results->status == STATUS_OK) {
        count_search_failure(arguments->operands.items[0], STATUS_FAILED,
                             "no .replay file was found, so nothing was verified", results);
    }
    return paths;
}

// A level that cannot be used is the run's one failure, so that every kind of output tells of it.
static const Level *load_other_level(Arena *arena, const char *path, Results *results) {
    Report report = {0};
    const Level *level = NULL;
    const Status status = load_level(arena, path, &report, &level);
    if (level) {
        command_print_report(&report);
    } else {
        count_verdict(&(Verdict){.path = path, .status = status, .report = &report}, results);
    }
    report_free(&report);
    return level;
}

// Until the run ends the report is red, so that a crash or a kill leaves no older, green one.
static Status open_report(Arena *arena, OutputFile file, const PathList *paths,
                          const char *level_path) {
    bool is_input = level_path && system_is_same_file(level_path, file.path);
    for (int i = 0; i < paths->count; i++) {
        is_input |= system_is_same_file(paths->items[i], file.path);
    }
    if (is_input) {
        return command_error("the report would overwrite %s, which is to be read", file.path);
    }
    if (system_is_stream(file.path) || system_is_stdout(file.path)) {
        return STATUS_OK;
    }
    Report report = {0};
    report_file_error(&report, "verify", "the run did not finish");
    Junit junit = {.cases = {.arena = arena}};
    junit_add(&junit, &(Verdict){.path = "verify", .status = STATUS_UNUSABLE, .report = &report});
    report_free(&report);
    return command_write_output(file, junit_document(&junit));
}

static void print_json(Arena *arena, Results *results) {
    json_end(&results->replays);
    Json json = {.out = &(Buffer){.arena = arena}};
    json_object(&json, NULL);
    json_bool(&json, "ok", results->status == STATUS_OK);
    json_int(&json, "passed", results->passed);
    json_int(&json, "failed", results->failed);
    buffer_append(json_slot(&json, "replays"), buffer_text(results->replays.out));
    command_print_json(&json);
}

static Status run(const Arguments *arguments) {
    const OutputFile junit = {arguments->values[OPTION_JUNIT], &JUNIT_OUTPUT,
                              arguments->values[OPTION_FORCE] != NULL};
    if (junit.path && command_check_output(junit) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const bool json = arguments->values[OPTION_JSON] != NULL;
    const char *level_path = arguments->values[OPTION_LEVEL];
    const Buffer empty = {.arena = arguments->arena};
    Buffer replays = empty;
    Results results = {.lines = empty, .replays = {.out = &replays}, .junit = {.cases = empty}};
    json_rows(&results.replays, NULL);
    const Level *other_level =
        level_path ? load_other_level(arguments->arena, level_path, &results) : NULL;
    const PathList paths =
        results.status == STATUS_OK ? find_replays(arguments, &results) : (PathList){0};
    if (junit.path && open_report(arguments->arena, junit, &paths, level_path) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    ReplayProgress progress = {.count = paths.count};
    for (int i = 0; i < paths.count; i++) {
        progress.number = i + 1;
        verify(paths.items[i], other_level, &progress, &results);
        if (!json) {
            command_print(&results.lines);
        }
    }
    if (junit.path) {
        results.status = status_worst(results.status,
                                      command_write_output(junit, junit_document(&results.junit)));
    }
    if (json) {
        print_json(arguments->arena, &results);
    } else {
        buffer_printf(&results.lines, "%d passed, %d failed\n", results.passed, results.failed);
        command_print(&results.lines);
    }
    return results.status;
}

const Subcommand VERIFY_COMMAND = {
    .name = "verify",
    .operands = "PATH...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "run replays and check what they expect",
    .details = "Runs each replay with no display. Folders are searched for .replay files.\n"
               "Exits with 1 if a replay fails or checks nothing, or none is found, and with 2\n"
               "if a file or a folder cannot be read.",
    .options =
        {
            [OPTION_LEVEL] = {"--level", "LEVEL", "run on this level, ignoring checkpoints"},
            [OPTION_JUNIT] = {"--junit", "FILE", "also write the results as JUnit XML"},
            [OPTION_FORCE] = FORCE_OPTION,
            [OPTION_JSON] = {"--json", NULL, "print the results as JSON"},
        },
    .run = run,
};
