#include "game/runs/playhead.h"

#include "engine/system/system.h"

// The latest of this tick's errors stands for them all.
static void note_faults(Playhead *playhead) {
    const Report *report = playhead->playback->report;
    const int fresh = report->error_count - playhead->errors_noted;
    int index = report->latest;
    while (fresh > 0 && index > 0 && report->diagnostics.items[index].severity != SEVERITY_ERROR) {
        index--;
    }
    if (fresh > 0 && !report_is_full(report)) {
        const Diagnostic *error = &report->diagnostics.items[index];
        const char *more =
            fresh > 1 ? arena_printf(playhead->arena, " (and %d more)", fresh - 1) : "";
        const char *file = error->origin ? arena_printf(playhead->arena, " of %s",
                                                        system_file_name(error->path).chars)
                                         : "";
        const Fault fault = {timeline_length(playhead->timeline),
                             arena_printf(playhead->arena, "Line %d%s: %s%s", error->line, file,
                                          error->message, more)};
        ARRAY_PUSH(playhead->arena, &playhead->faults, fault);
    }
    playhead->errors_noted = report->error_count;
}

Playhead playhead_start(Arena *arena, Playback *playback) {
    const Stage *stage = playback->sim->stage;
    Playhead playhead = {arena, playback,
                         .timeline = timeline_new(arena, playback->sim, TIMELINE_BYTES),
                         .sim = sim_new(arena, stage), .before = state_new(arena, stage)};
    note_faults(&playhead);
    playhead_seek(&playhead, 0);
    return playhead;
}

void playhead_load(Playhead *playhead, Ticks ticks) {
    Playback *playback = playhead->playback;
    for (; ticks > 0 && !playhead->loaded; ticks--) {
        playhead->loaded = !playback_tick(playback);
        // The checks of one tick are made on the way to the next.
        note_faults(playhead);
        if (!playhead->loaded) {
            timeline_note(playhead->timeline, playback->sim, playback->command);
        }
    }
}

static void reset_blend(Playhead *playhead) {
    state_copy(playhead->sim->stage, playhead->before, playhead->sim->state);
    playhead->pending_ticks = 0;
}

void playhead_seek(Playhead *playhead, Ticks tick) {
    timeline_seek(playhead->timeline, playhead->sim,
                  int_clamp(tick, 0, timeline_length(playhead->timeline)));
    reset_blend(playhead);
}

Ticks playhead_next_mark(const Playhead *playhead, int direction) {
    const MarkerList *markers = timeline_markers(playhead->timeline);
    const Ticks now = playhead->sim->state->tick;
    Ticks next = direction > 0 ? timeline_length(playhead->timeline) : 0;
    for (int i = 0; i < markers->count + playhead->faults.count; i++) {
        const Ticks tick = i < markers->count ? markers->items[i].tick
                                              : playhead->faults.items[i - markers->count].tick;
        next = (tick - now) * direction > 0 && (next - tick) * direction > 0 ? tick : next;
    }
    return next;
}

static bool is_at_end(const Playhead *playhead) {
    return playhead->loaded && playhead->sim->state->tick == timeline_length(playhead->timeline);
}

void playhead_pause(Playhead *playhead, bool paused) {
    playhead->paused = paused;
    if (!paused && is_at_end(playhead)) {
        playhead_seek(playhead, 0);
    }
    reset_blend(playhead);
}

void playhead_add_time(Playhead *playhead, double seconds) {
    if (!playhead->paused) {
        playhead->pending_ticks = real_min(playhead->pending_ticks, 1) +
                                  seconds * playhead_speed(playhead) / TICK_SECONDS;
    }
}

bool playhead_tick(Playhead *playhead) {
    if (playhead->pending_ticks < 1) {
        return false;
    }
    playhead->pending_ticks--;
    state_copy(playhead->sim->stage, playhead->before, playhead->sim->state);
    if (is_at_end(playhead)) {
        playhead_pause(playhead, true);
    }
    return timeline_step(playhead->timeline, playhead->sim);
}

bool playhead_step(Playhead *playhead) {
    const bool moved = timeline_step(playhead->timeline, playhead->sim);
    playhead_pause(playhead, true);
    return moved;
}

TickBlend playhead_moment(const Playhead *playhead) {
    return (TickBlend){playhead->before, playhead->sim->state,
                       real_min(playhead->pending_ticks, 1)};
}
