#include "game/reduce/extract.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/replay_output.h"
#include "tools/cli_support/replay_progress.h"

#include <string.h>

enum { OPTION_OUTPUT, OPTION_LEVEL, OPTION_FORCE };

static const char WRITER[] = "nightjar extract";

static bool is_extract(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static const OutputKind TEST = {"test", is_extract};

// Such as "caught by Ada, first seen by Bo, loot 1". Guards go by name, so two levels compare.
static const char *describe_outcome(Arena *arena, const Playback *playback) {
    const State *state = playback->sim->state;
    const GuardSpec *guards = playback->sim->stage->level->guards.items;
    Buffer words = {.arena = arena};
    buffer_append(&words, text_of(OUTCOME_NAMES[state->outcome]));
    if (state->outcome == OUTCOME_CAUGHT) {
        buffer_printf(&words, " by %.*s", TEXT_ARG(guards[state->caught_by].name));
    }
    if (state->times_seen > 0) {
        buffer_printf(&words, ", first seen by %.*s",
                      TEXT_ARG(guards[playback->first_seen.guard].name));
    } else {
        buffer_printf(&words, ", unseen");
    }
    buffer_printf(&words, ", loot %d", state->loot_taken);
    return buffer_text(&words).chars;
}

// A tester who has mended the level, and the expectations to suit, wants the new outcome.
static Status compare_with_own_level(Arena *arena, const Playback *played) {
    const Source *source = played->replay->source;
    Report report = {0};
    Playback own = {0};
    Status status = STATUS_OK;
    if (load_playback_from(arena, source, NULL, &report, &own) == STATUS_OK) {
        own.checkpoints = CHECKPOINTS_IGNORE;
        replay_progress_run(&(ReplayProgress){0}, &own, NULL);
        const char *recorded = describe_outcome(arena, &own);
        const char *found = describe_outcome(arena, played);
        const bool is_mended =
            own.failure.kind != FAILURE_NONE && played->failure.kind == FAILURE_NONE;
        if (!is_mended && text_compare(text_of(recorded), text_of(found)) != 0) {
            report_free(&report);
            report_file_error(&report, source->path,
                              "its outcome does not hold on %s: it was recorded as '%s', but "
                              "there it ends as '%s'",
                              played->sim->stage->level->source->path, recorded, found);
            report_suggest(&report, "if the new outcome is the right one, change the last 'expect' "
                                    "lines to say so; 'nightjar watch --level' shows the run");
            command_print_report(&report);
            status = STATUS_FAILED;
        }
    }
    report_free(&report);
    return status;
}

static void print_summary(Arena *arena, const Playback *played, const Extraction *extraction,
                          const char *path) {
    Buffer out = {.arena = arena};
    replay_output_write_headline(path, played, &extraction->script, &out);
    command_write_row(&out, REPLAY_OUTPUT_LABEL_WIDTH, "outcome", describe_outcome(arena, played));
    if (extraction->retimings > 0) {
        command_write_row(&out, REPLAY_OUTPUT_LABEL_WIDTH, "retimed",
                          arena_printf(arena, "it survives %d of %d changes to a guard's timing",
                                       extraction->retimings_passed, extraction->retimings));
    }
    command_print(&out);
}

// An `expect` that was false in the recording is the point of the test, and so is no error here.
static void warn_of_false_expectations(const Report *found) {
    Report report = {0};
    for (int i = 0; i < found->diagnostics.count; i++) {
        if (found->diagnostics.items[i].severity == SEVERITY_ERROR) {
            report_warn_of(&report, &found->diagnostics.items[i]);
            report_suggest(&report, "this is false in the recording too, so the test fails");
        }
    }
    command_flush_report(&report);
}

static Status extract_to(Arena *arena, const Playback *played, OutputFile output) {
    Budget budget = {.most_work = REPLAY_OUTPUT_WORK};
    const Extraction extraction = extract(arena, played->replay, played->sim->stage, &budget);
    const Text text = replay_output_text(arena, output.path, played, &extraction.script, WRITER);
    Report report = {0};
    Playback written = {0};
    Status status = replay_output_run(arena, output.path, text, &report, &written);
    if (status == STATUS_OK &&
        strcmp(describe_outcome(arena, played), describe_outcome(arena, &written)) != 0) {
        status = command_error("the test has another outcome, which is a bug in Nightjar");
    }
    status = status == STATUS_OK ? command_write_output(output, text) : status;
    if (status == STATUS_OK) {
        warn_of_false_expectations(&report);
    }
    if (status == STATUS_OK && !system_is_stdout(output.path)) {
        print_summary(arena, played, &extraction, output.path);
    }
    if (status == STATUS_OK && budget.is_spent) {
        command_progress("it stopped at its limit of work, so the test may be longer than need be");
    }
    report_free(&report);
    return status;
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *path = arguments->operands.items[0];
    const char *level_path = arguments->values[OPTION_LEVEL];
    const OutputFile output = {arguments->values[OPTION_OUTPUT], &TEST,
                               arguments->values[OPTION_FORCE] != NULL};
    Report report = {0};
    Playback played = {0};
    Status status = load_playback_on(arena, path, level_path, &report, &played);
    status = status_worst(status, report.error_count > 0 ? STATUS_FAILED : STATUS_OK);
    command_flush_report(&report);
    status = status == STATUS_OK ? replay_output_check(&played, output) : status;
    if (status != STATUS_OK) {
        return status;
    }
    replay_progress_run(&(ReplayProgress){0}, &played, NULL);
    if (played.is_abandoned) {
        command_print_report(&report);
        command_error("%s does not run to its end, so no test was written%s", path,
                      played.mismatched ? "; for a test of how it plays now, delete its checkpoints"
                                        : "");
        status = STATUS_FAILED;
    }
    report_free(&report);
    status = status == STATUS_OK && level_path ? compare_with_own_level(arena, &played) : status;
    return status == STATUS_OK ? extract_to(arena, &played, output) : status;
}

const Subcommand EXTRACT_COMMAND = {
    .name = "extract",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "turn a recording into a short typed test",
    .details =
        "Writes a few steps that follow the recording's route to the same outcome, with its\n"
        "expectations. They wait for guards where they can, so as to survive a retimed round.\n"
        "Without --level, the test holds the recording's own copy of its level.\n"
        "Exits with 1 if the recording is damaged, or its outcome does not hold on that level.",
    .options = {[OPTION_OUTPUT] = {"-o", "REPLAY", "the file to write"},
                [OPTION_LEVEL] = {"--level", "LEVEL", "the level file that the test is of"},
                [OPTION_FORCE] = FORCE_OPTION},
    .required_options = 1,
    .run = run,
};
