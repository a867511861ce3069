#include "game/screens/watch/watch.h"
#include "tools/cli_support/load.h"
#include "tools/graphical_commands/resources.h"

enum { OPTION_LEVEL };

static Status watch_in_window(Arena *arena, Playback *playback, ViewResources resources) {
    Window *window = resources_open_window(arena, system_file_name(playback->replay->source->path));
    if (!window) {
        return STATUS_UNUSABLE;
    }
    resources_use_settings(arena, window, resources.report);
    Playhead playhead = playhead_start(arena, playback);
    Watch *watch = watch_open(arena, window, resources, &playhead);
    while (!system_stop_requested() &&
           (watch_bake_ahead(watch) || watch_frame(watch, window_clock()))) {
        window_wait(window, watch_is_idle(watch));
    }
    watch_close(watch);
    window_close(window);
    return STATUS_OK;
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    Report report = {0};
    Report art_report = {0};
    Playback playback = {0};
    ViewResources resources = {0};
    Status status = load_playback_on(arena, arguments->operands.items[0],
                                     arguments->values[OPTION_LEVEL], &report, &playback);
    system_catch_signals();
    status = status == STATUS_OK
                 ? resources_open(arena, playback.sim->stage->level, &art_report, &resources)
                 : STATUS_UNUSABLE;
    command_flush_report(&art_report);
    if (status == STATUS_OK) {
        status = watch_in_window(arena, &playback, resources);
    }
    resources_close(&resources);
    command_flush_report(&art_report);
    command_flush_report(&report);
    return status;
}

const Subcommand WATCH_COMMAND = {
    .name = "watch",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "open a replay in the viewer",
    .details = "Space pauses, comma and full stop step a tick, the arrows skip and change speed,\n"
               "the brackets go from event to event, and the mouse drags the bar.\n"
               "V shows the player's sight, a guard's or everything; G takes the next guard;\n"
               "WASD pan; Tab says why the player was seen; Q quits.",
    .options = {[OPTION_LEVEL] = LEVEL_OPTION},
    .run = run,
};
