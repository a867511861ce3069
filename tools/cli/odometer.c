#include "tools/cli/odometer.h"

#include "tools/cli/command.h"

// Work is counted in turns of one guard or of the player, so the lines are the same on every
// machine. This many take a second or two.
enum { WORK_PER_LINE = 4000000 };

static void print_line(const Odometer *odometer, const Playback *playback) {
    const Replay *replay = playback->replay;
    const Ticks tick = playback->sim->state->tick;
    Arena arena = {0};
    Buffer line = {.arena = &arena};
    buffer_printf(&line, "running %s", replay->source->path);
    if (odometer->count > 1) {
        buffer_printf(&line, " (%d of %d)", odometer->number, odometer->count);
    }
    buffer_printf(&line, ": %s", format_clock(tick).chars);
    if (tick <= replay->least_ticks) {
        buffer_printf(&line, " of %s", format_clock((Ticks)replay->least_ticks).chars);
    }
    command_progress("%s", buffer_text(&line).chars);
    arena_free(&arena);
}

void odometer_run(Odometer *odometer, Playback *playback, Timeline *timeline) {
    while (playback_tick(playback)) {
        if (timeline) {
            timeline_note(timeline, playback->sim, playback->command);
        }
        odometer->work += playback->sim->stage->level->rounds.count + 1;
        if (odometer->work >= WORK_PER_LINE) {
            odometer->work = 0;
            print_line(odometer, playback);
        }
    }
}
