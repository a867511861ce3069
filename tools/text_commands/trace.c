#include "game/replay/trace.h"
#include "tools/cli_support/load.h"

enum { OPTION_LEVEL };

static Status run(const Arguments *arguments) {
    Report report = {0};
    Playback playback = {0};
    Buffer line = {.arena = arguments->arena};
    Status status = load_playback_on(arguments->arena, arguments->operands.items[0],
                                     arguments->values[OPTION_LEVEL], &report, &playback);
    while (status == STATUS_OK && playback_tick(&playback)) {
        trace_write(playback.sim->stage, playback.sim->state, &line);
        command_print(&line);
    }
    status = status_worst(status, report.error_count > 0 ? STATUS_FAILED : STATUS_OK);
    command_flush_report(&report);
    return status;
}

const Subcommand TRACE_COMMAND = {
    .name = "trace",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "print the state on every tick of a replay",
    .details = "Runs a replay with no display and prints a line for each tick: the tick, the hash\n"
               "of the state, and in words the player, the guards, doors, lamps, keys and tools.\n"
               "Exits with 1 if the replay fails.",
    .options = {[OPTION_LEVEL] = LEVEL_OPTION},
    .run = run,
};
