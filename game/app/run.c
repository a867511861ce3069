#include "game/app/run.h"

#include "engine/platform/system.h"

// After a stall, the game slows down rather than leap ahead while the player cannot act.
#define MOST_OWED_SECONDS 0.2

Run run_start(Arena *arena, const Stage *stage, const char *record_path) {
    Run run = {.sim = sim_new(arena, stage),
               .before = state_new(arena, stage),
               .recorder = recorder_new(arena),
               .record_path = record_path};
    state_copy(stage, run.before, run.sim->state);
    return run;
}

void run_retry(Run *run) {
    run_save(run);
    sim_restart(run->sim);
    recorder_clear(run->recorder);
    state_copy(run->sim->stage, run->before, run->sim->state);
    run->owed_seconds = 0;
    run->saved = false;
}

void run_add_time(Run *run, double seconds) {
    run->owed_seconds = real_min(run->owed_seconds + seconds, MOST_OWED_SECONDS);
}

bool run_tick(Run *run, Controls *controls) {
    Sim *sim = run->sim;
    if (run->owed_seconds < TICK_SECONDS || sim->state->outcome != OUTCOME_PLAYING) {
        return false;
    }
    run->owed_seconds -= TICK_SECONDS;
    run->saved = false;
    state_copy(sim->stage, run->before, sim->state);
    recorder_step(run->recorder, sim, controls_take_command(controls));
    if (sim->state->outcome != OUTCOME_PLAYING) {
        run_save(run);
    }
    return true;
}

Moment run_moment(const Run *run) {
    return (Moment){run->before, run->sim->state, real_min(run->owed_seconds / TICK_SECONDS, 1)};
}

void run_save(Run *run) {
    const Outcome outcome = run->sim->state->outcome;
    const bool worth_keeping = !run->saved_any || outcome != OUTCOME_PLAYING ||
                               (recorder_has_movement(run->recorder) && !run->holds_win);
    if (!run->record_path || run->saved || !worth_keeping) {
        return;
    }
    Arena arena = {0};
    Buffer text = {.arena = &arena};
    recorder_write(run->recorder, run->sim, &text);
    run->save_failure = system_write_file(run->record_path, buffer_text(&text));
    run->saved = run->save_failure == NULL;
    run->saved_any |= run->saved;
    run->holds_win = run->saved ? outcome == OUTCOME_WON : run->holds_win;
    arena_free(&arena);
}
