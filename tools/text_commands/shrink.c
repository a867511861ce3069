#include "game/reduce/shrink.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/replay_output.h"
#include "tools/cli_support/replay_progress.h"

enum { OPTION_OUTPUT, OPTION_LEVEL, OPTION_FORCE };

static const char WRITER[] = "nightjar shrink";

static bool is_shrunk(Text bytes) {
    return output_is_signed(bytes, WRITER);
}

static const OutputKind SHRUNK = {"replay", is_shrunk};

// Returns STATUS_FAILED, which is for a replay that is wrong for this command.
static Status refuse_passing(Playback *playback) {
    const char *path = playback->replay->source->path;
    replay_progress_run(&(ReplayProgress){0}, playback, NULL);
    const State *state = playback->sim->state;
    Report *report = playback->report;
    if (playback->mismatched) {
        report_file_error(report, path,
                          "only a checkpoint fails, and no shorter run could be held to it");
        report_suggest(report, "add an 'expect' of what should be so at tick %d, and shrink that",
                       playback->mismatch.first_differing);
        return STATUS_FAILED;
    }
    report_file_error(report, path, "this replay %s, so there is nothing to shrink",
                      playback->checks_made > 0 ? "does not fail" : "checks nothing");
    report_suggest(report, "%s",
                   state->times_seen > 0
                       ? "to keep only what gets the player seen, end it with 'expect unseen'"
                       : "add an 'expect' of what should be true, but is not");
    return STATUS_FAILED;
}

static Status save(Arena *arena, const Playback *playback, const Script *script,
                   const Budget *budget, OutputFile output) {
    const Text text = replay_output_text(arena, output.path, playback, script, WRITER);
    Report report = {0};
    Playback written = {0};
    Status status = replay_output_run(arena, output.path, text, &report, &written);
    if (status == STATUS_OK && written.failure.kind == FAILURE_NONE) {
        status = command_error("the shrunk replay does not fail, which is a bug in Nightjar");
    }
    status = status == STATUS_OK ? command_write_output(output, text) : status;
    if (status == STATUS_OK && !system_is_stdout(output.path)) {
        Buffer out = {.arena = arena};
        replay_output_write_headline(output.path, playback, script, &out);
        command_write_row(&out, REPLAY_OUTPUT_LABEL_WIDTH, "fails",
                          report_first_error(&report)->message);
        command_print(&out);
    }
    if (status == STATUS_OK && budget->is_spent) {
        command_progress("it stopped at its limit of work; shrinking the result may cut more");
    }
    report_free(&report);
    return status;
}

static Status shrink_to(Arena *arena, Playback *playback, OutputFile output) {
    Budget budget = {.most_work = REPLAY_OUTPUT_WORK};
    Script script = {0};
    switch (shrink(arena, playback->replay, playback->sim->stage, &budget, &script)) {
    case SHRINK_PASSES:
        return refuse_passing(playback);
    case SHRINK_TOO_LONG:
        report_file_error(playback->report, playback->replay->source->path,
                          "this replay fails only by being past the limit of 24 hours");
        return STATUS_FAILED;
    case SHRINK_NEEDS_FILES:
        report_file_error(playback->report, playback->replay->source->path,
                          "this replay fails only by going on after an included run has ended");
        return STATUS_FAILED;
    case SHRINK_DONE:
        break;
    }
    return save(arena, playback, &script, &budget, output);
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *path = arguments->operands.items[0];
    const OutputFile output = {arguments->values[OPTION_OUTPUT], &SHRUNK,
                               arguments->values[OPTION_FORCE] != NULL};
    Report report = {0};
    Playback playback = {0};
    Status status =
        load_playback_on(arena, path, arguments->values[OPTION_LEVEL], &report, &playback);
    const bool has_errors = report.error_count > 0 && status != STATUS_UNUSABLE;
    command_flush_report(&report);
    if (has_errors) {
        command_error("%s was not shrunk: mend that first, so that it fails by what happens in it",
                      path);
        return STATUS_FAILED;
    }
    status = status == STATUS_OK ? replay_output_check(&playback, output) : status;
    status = status == STATUS_OK ? shrink_to(arena, &playback, output) : status;
    command_flush_report(&report);
    return status;
}

const Subcommand SHRINK_COMMAND = {
    .name = "shrink",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "cut a failing replay down to the steps that matter",
    .details =
        "Writes the shortest replay it can find that fails as this one first does: the same\n"
        "expectation with the same finding, and the same guard seeing or catching the player\n"
        "in the same way. The result is the same on every machine.\n"
        "Exits with 1 if the replay does not fail, or has an error in its text.",
    .options = {[OPTION_OUTPUT] = {"-o", "REPLAY", "the file to write"},
                [OPTION_LEVEL] = LEVEL_OPTION,
                [OPTION_FORCE] = FORCE_OPTION},
    .required_options = 1,
    .run = run,
};
