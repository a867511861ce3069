#include "game/runs/run.h"

// After a stall, the game slows down rather than leap ahead while the player cannot act.
#define MOST_PENDING_SECONDS 0.2

// A rewind starts slowly enough to undo one step, and takes this long to reach its top speed.
#define SLOWEST_REWIND 1.5
#define FASTEST_REWIND 8.0
#define REWIND_RAMP_SECONDS 6.0

// With the time that writing takes, a crash loses under a second.
#define SAVE_SECONDS 0.75

enum {
    // A shorter attempt is most likely a second press of the key.
    SUBSTANTIAL_TICKS = 2 * TICKS_PER_SECOND,
    // A rewind that comes sooner after the last only adjusts it.
    NEW_TIMELINE_TICKS = 2 * TICKS_PER_SECOND,
    UNDO_RETRY_TICKS = 10 * TICKS_PER_SECOND,
};

static void reset_blend(Run *run) {
    state_copy(run->sim->stage, run->before, run->sim->state);
    track_note(run->arena, &run->track, run->sim->state);
}

Run run_start(Arena *arena, const Stage *stage, Saver *saver, Archive *archive) {
    Run run = {arena, sim_new(arena, stage), state_new(arena, stage), .saver = saver,
               .archive = archive};
    run.recorder = recorder_new(arena, run.sim);
    ARRAY_RESERVE(arena, &run.track, USUAL_RUN_TICKS);
    reset_blend(&run);
    return run;
}

static void save(Run *run, SaveReason reason) {
    if (run->saver) {
        const Recording recording = recorder_recording(run->recorder);
        const SaveAlso also = {run->is_best,
                               reason != SAVE_REASON_ROUTINE && run->unkept_ticks > 0};
        if (saver_save(run->saver, &recording, reason, also)) {
            run->unsaved_seconds = 0;
            run->unkept_ticks = also.in_history ? 0 : run->unkept_ticks;
        }
    }
}

static void save_when_due(Run *run, double seconds) {
    run->unsaved_seconds += seconds;
    if (run->unsaved_seconds >= SAVE_SECONDS) {
        save(run, SAVE_REASON_ROUTINE);
    }
}

void run_save_if_behind(Run *run) {
    if (run->unsaved_seconds > 0) {
        save(run, SAVE_REASON_ROUTINE);
    }
}

void run_save_now(Run *run) {
    if (run->saver) {
        saver_wait(run->saver);
        run_save_if_behind(run);
        saver_wait(run->saver);
    }
}

void run_save(Run *run) {
    save(run, SAVE_REASON_EXIT);
    if (run->saver) {
        saver_wait(run->saver);
    }
}

static void leave_attempt(Run *run) {
    save(run, SAVE_REASON_END);
    if (run->saver) {
        saver_begin_attempt(run->saver);
    }
    run->pending_seconds = run->rewind_seconds = 0;
    run->is_best = false;
}

static void swap_attempts(Run *run) {
    PreviousAttempt *previous = &run->previous;
    if (!previous->recorder) {
        sim_restart(run->sim);
        previous->recorder = recorder_new(run->arena, run->sim);
        ARRAY_RESERVE(run->arena, &previous->track, USUAL_RUN_TICKS);
    }
    const PreviousAttempt other = *previous;
    previous->recorder = run->recorder;
    previous->track = run->track;
    run->recorder = other.recorder;
    run->track = other.track;
}

void run_retry(Run *run) {
    leave_attempt(run);
    PreviousAttempt *previous = &run->previous;
    const CommandLog *command_log = timeline_command_log(recorder_timeline(run->recorder));
    const bool is_substantial =
        command_log->length >= SUBSTANTIAL_TICKS && command_log_has_action(command_log);
    if (!run_can_rewind(run)) {
        previous->is_held = false;
    } else if (is_substantial ||
               (command_log->length > 0 && !(previous->is_held && previous->is_substantial))) {
        swap_attempts(run);
        previous->is_held = true;
        previous->is_substantial = is_substantial;
    }
    recorder_restart(run->recorder);
    run->played_ticks = 0;
    reset_blend(run);
}

bool run_can_undo_retry(const Run *run) {
    return run->previous.is_held && run->played_ticks <= UNDO_RETRY_TICKS && run_can_rewind(run);
}

void run_undo_retry(Run *run) {
    leave_attempt(run);
    swap_attempts(run);
    run->previous.is_held = false;
    recorder_rewind(run->recorder, timeline_length(recorder_timeline(run->recorder)));
    reset_blend(run);
}

void run_add_time(Run *run, double seconds) {
    run_add_hurried_time(run, seconds, 1);
}

void run_add_hurried_time(Run *run, double seconds, int factor) {
    run->pending_seconds =
        real_min(run->pending_seconds + seconds * factor, MOST_PENDING_SECONDS * factor);
    run->rewind_seconds = 0;
}

bool run_tick(Run *run, Controls *controls) {
    const State *state = run->sim->state;
    if (run->pending_seconds < TICK_SECONDS || state->outcome != OUTCOME_PLAYING) {
        return false;
    }
    run->pending_seconds -= TICK_SECONDS;
    state_copy(run->sim->stage, run->before, state);
    run->command = controls_take_command(controls);
    recorder_step(run->recorder, run->command);
    run->played_ticks = int_min(run->played_ticks + 1, TICKS_LIMIT);
    run->unkept_ticks = int_min(run->unkept_ticks + 1, state->tick);
    track_note(run->arena, &run->track, state);
    if (state->outcome == OUTCOME_PLAYING) {
        save_when_due(run, TICK_SECONDS);
    } else {
        run->is_best = state->outcome == OUTCOME_WON && run->archive &&
                       archive_offer(run->archive, run_result(run), &run->track);
        save(run, SAVE_REASON_END);
    }
    return true;
}

bool run_can_rewind(const Run *run) {
    const Outcome outcome = run->sim->state->outcome;
    return outcome == OUTCOME_PLAYING || (outcome == OUTCOME_CAUGHT && !run->is_catch_final);
}

void run_rewind(Run *run, double seconds) {
    Sim *sim = run->sim;
    seconds = real_min(seconds, MOST_PENDING_SECONDS);
    run->rewind_seconds += seconds;
    const double speed = real_mix(SLOWEST_REWIND, FASTEST_REWIND,
                                  real_ease(0, REWIND_RAMP_SECONDS, run->rewind_seconds));
    // The picture lies between the simulation's tick and the one before.
    const double shown = sim->state->tick + run_moment(run).blend - speed * seconds / TICK_SECONDS;
    const Ticks tick = int_clamp(real_floor(shown), 0, sim->state->tick);
    run->pending_seconds = real_clamp(shown - tick, 0, 1) * TICK_SECONDS;
    if (tick < sim->state->tick) {
        if (run->unkept_ticks >= NEW_TIMELINE_TICKS) {
            save(run, SAVE_REASON_END);
        }
        run->unkept_ticks = int_max(run->unkept_ticks - (sim->state->tick - tick), 0);
        timeline_seek(recorder_timeline(run->recorder), sim, int_max(tick - 1, 0));
        state_copy(sim->stage, run->before, sim->state);
        recorder_rewind(run->recorder, tick);
        track_note(run->arena, &run->track, sim->state);
    }
    save_when_due(run, seconds);
}

TickBlend run_moment(const Run *run) {
    return (TickBlend){run->before, run->sim->state,
                       real_min(run->pending_seconds / TICK_SECONDS, 1)};
}

RunResult run_result(const Run *run) {
    return recorder_recording(run->recorder).result;
}

Times result_times(RunResult result) {
    const Ticks won = result.outcome == OUTCOME_WON ? result.ticks : NO_TIME;
    return (Times){won, result.times_seen == 0 ? won : NO_TIME};
}

const char *run_save_failure(const Run *run) {
    const char *failure = run->archive ? run->archive->failure : NULL;
    for (int file = 0; file < SAVE_FILE_COUNT && run->saver && !failure; file++) {
        failure = saver_failure(run->saver, (SaveFile)file);
    }
    return failure;
}
