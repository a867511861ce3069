#include "tools/cli_support/replay_progress.h"

#include "tools/cli_support/command.h"

// Work is counted in turns of one guard or of the player, so the lines are the same on every
// machine. This many take a second or two.
enum { WORK_PER_LINE = 4000000 };

static void print_line(const ReplayProgress *progress, const Playback *playback) {
    const Replay *replay = playback->replay;
    const Ticks tick = playback->sim->state->tick;
    Arena arena = {0};
    Buffer line = {.arena = &arena};
    buffer_printf(&line, "running %s", replay->source->path);
    if (progress->count > 1) {
        buffer_printf(&line, " (%d of %d)", progress->number, progress->count);
    }
    buffer_printf(&line, ": %s", format_clock(tick).chars);
    if (tick <= replay->least_ticks) {
        buffer_printf(&line, " of %s", format_clock((Ticks)replay->least_ticks).chars);
    }
    command_progress("%s", buffer_text(&line).chars);
    arena_free(&arena);
}

void replay_progress_run(ReplayProgress *progress, Playback *playback, Timeline *timeline) {
    while (playback_tick(playback)) {
        if (timeline) {
            timeline_note(timeline, playback->sim, playback->command);
        }
        progress->work += playback->sim->stage->level->guards.count + 1;
        if (progress->work >= WORK_PER_LINE) {
            progress->work = 0;
            print_line(progress, playback);
        }
    }
}
