#include "engine/base/id_set.h"
#include "engine/zip/zip_path.h"
#include "game/pack/pack.h"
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
    FileList files;
    ARRAY(uint64_t) included; // the files that any of those includes, sorted
    bool knows_included;
    PathList passed_over; // since they are only there to be included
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

// One file can be two tests, where links put it beside two levels, or two files to include.
static bool is_new_test(Results *results, FileRef file, const Playback *playback) {
    const uint64_t spread = UINT64_C(0xD6E8FEB86659FD93);
    uint64_t others =
        playback->sim ? file_id(file_of_source(playback->sim->stage->level->source)) : 0;
    for (int i = 0; playback->sim && i < playback->replay->included.count; i++) {
        others =
            others * spread + file_id(file_of_source(playback->replay->included.items[i]->source));
    }
    return id_set_add(results->lines.arena, &results->tests, file_id(file) + others * spread);
}

// A look ahead, which reports nothing. It leaves a pipe alone, since that can be read only once.
static const Replay *peek(Arena *arena, FileRef file,
                          Replay *(*open)(Arena *, const Source *, Report *)) {
    Report ignored = {0};
    const Source *source = source_load_file(arena, file, &ignored);
    const Replay *replay = source ? open(arena, source, &ignored) : NULL;
    report_free(&ignored);
    return replay;
}

static int compare_ids(const void *left, const void *right) {
    return COMPARE(*(const uint64_t *)left, *(const uint64_t *)right);
}

static bool is_included(Results *results, FileRef file) {
    if (!results->knows_included) {
        results->knows_included = true;
        for (int i = 0; i < results->files.count; i++) {
            Arena arena = {0};
            const Replay *replay = peek(&arena, results->files.items[i], replay_open);
            for (int k = 0; replay && k < replay->included.count; k++) {
                ARRAY_PUSH(results->lines.arena, &results->included,
                           file_id(file_of_source(replay->included.items[k]->source)));
            }
            arena_free(&arena);
        }
        ARRAY_SORT(&results->included, compare_ids);
    }
    return ARRAY_FIND(&results->included, &(uint64_t){file_id(file)}, compare_ids) >= 0;
}

// A file with no level or no check is no test. It is no fault either, if a test includes it.
static bool is_only_included(Arena *arena, FileRef file, const Playback *playback,
                             Results *results) {
    if (playback->sim) {
        return playback->checks_made == 0 && is_included(results, file);
    }
    const Replay *replay = peek(arena, file, replay_open_alone);
    return replay && !replay_states_level(replay) && is_included(results, file);
}

static void pass_over(const char *path, Results *results) {
    ARRAY_PUSH(results->lines.arena, &results->passed_over, path);
    buffer_append(&results->lines, text_of("skip  "));
    buffer_append_printable(&results->lines, text_of(path));
    buffer_append(&results->lines, text_of(" (only included by others)\n"));
}

static void verify(FileRef file, const Level *other_level, ReplayProgress *progress,
                   Results *results) {
    const int64_t start = system_milliseconds();
    Arena arena = {0};
    Report report = {0};
    Playback playback = {0};
    Verdict verdict = {.path = file.path, .report = &report};
    verdict.status = load_playback_file(&arena, file, other_level, &report, &playback);
    if (is_new_test(results, file, &playback)) {
        if (verdict.status == STATUS_OK) {
            replay_progress_run(progress, &playback, NULL);
            playback_require_check(&playback);
            verdict.status = report.error_count > 0 ? STATUS_FAILED : STATUS_OK;
            verdict.playback = &playback;
        }
        verdict.milliseconds = system_milliseconds() - start;
        if (verdict.status != STATUS_OK && is_only_included(&arena, file, &playback, results)) {
            pass_over(file.path, results);
        } else {
            count_verdict(&verdict, results);
        }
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

// A level that a pack has lost is one that no replay could fail for.
static void verify_manifest(FileRef top, Results *results) {
    Arena arena = {0};
    Report report = {0};
    const Pack *pack = pack_read(&arena, top, &report);
    // A folder of replays may have a pack.txt that is nothing to do with the game.
    if (pack && pack->manifest && scanner_has_header(pack->manifest, "pack") &&
        report.error_count > 0) {
        count_verdict(
            &(Verdict){.path = pack->manifest->path, .status = STATUS_FAILED, .report = &report},
            results);
    }
    report_free(&report);
    arena_free(&arena);
}

static void search(Arena *arena, const char *path, Results *results) {
    Report report = {0};
    const FileRef top = pack_find_top(arena, path, &report);
    const char *failure = top.path ? file_find_all(arena, top, ".replay", &results->files) : NULL;
    if (!top.path) {
        count_verdict(&(Verdict){.path = path, .status = STATUS_UNUSABLE, .report = &report},
                      results);
    } else if (failure) {
        count_search_failure(path, STATUS_UNUSABLE,
                             arena_printf(arena, "cannot search %s", failure), results);
    } else {
        verify_manifest(top, results);
    }
    report_free(&report);
}

static void find_replays(const Arguments *arguments, Results *results) {
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        if (pack_is_meant(path)) {
            search(arguments->arena, path, results);
        } else {
            ARRAY_PUSH(arguments->arena, &results->files, file_on_disk(path));
        }
    }
    if (results->files.count == 0 && results->status == STATUS_OK) {
        count_search_failure(arguments->operands.items[0], STATUS_FAILED,
                             "no .replay file was found, so nothing was verified", results);
    }
}

// A level that cannot be used is the run's one failure, so that every kind of output tells of it.
static const Level *load_given_level(Arena *arena, const char *path, Results *results) {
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

static bool reads_file(FileRef file, const char *other) {
    Arena arena = {0};
    const Replay *replay = system_exists(other) ? peek(&arena, file, replay_open) : NULL;
    const bool is_read =
        zip_path_is_stored_at(file.path, other) || (replay && load_reads_file(replay, other));
    arena_free(&arena);
    return is_read;
}

// Until the run ends the report is red, so that a crash or a kill leaves no older, green one.
static Status open_report(const Arguments *arguments, OutputFile file, const FileList *replays) {
    const char *level_path = arguments->values[OPTION_LEVEL];
    bool is_input = level_path && zip_path_is_stored_at(level_path, file.path);
    for (int i = 0; i < arguments->operands.count; i++) {
        is_input |= zip_path_is_stored_at(arguments->operands.items[i], file.path);
    }
    for (int i = 0; i < replays->count; i++) {
        is_input |= reads_file(replays->items[i], file.path);
    }
    if (is_input) {
        return command_error("the report would overwrite %s, which is to be read", file.path);
    }
    if (system_is_stream(file.path) || system_is_stdout(file.path)) {
        return STATUS_OK;
    }
    Report report = {0};
    report_file_error(&report, "verify", "the run did not finish");
    Junit junit = {.cases = {.arena = arguments->arena}};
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
    if (results->passed_over.count > 0) {
        json_array(&json, "skipped");
        for (int i = 0; i < results->passed_over.count; i++) {
            json_string(&json, NULL, results->passed_over.items[i]);
        }
        json_end(&json);
    }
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
        level_path ? load_given_level(arguments->arena, level_path, &results) : NULL;
    if (results.status == STATUS_OK) {
        find_replays(arguments, &results);
    }
    if (junit.path && open_report(arguments, junit, &results.files) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    ReplayProgress progress = {.count = results.files.count};
    for (int i = 0; i < results.files.count; i++) {
        progress.number = i + 1;
        verify(results.files.items[i], other_level, &progress, &results);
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
    .details =
        "Runs each replay with no display. Folders and zips are searched for .replay files.\n"
        "Exits with 1 if a replay fails or checks nothing, or none is found, and with 2\n"
        "if a file, a folder or a zip cannot be read.",
    .options =
        {
            [OPTION_LEVEL] = LEVEL_OPTION,
            [OPTION_JUNIT] = {"--junit", "FILE", "also write the results as JUnit XML"},
            [OPTION_FORCE] = FORCE_OPTION,
            [OPTION_JSON] = {"--json", NULL, "print the results as JSON"},
        },
    .run = run,
};
