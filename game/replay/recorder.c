#include "game/replay/recorder.h"

struct Recorder {
    Arena *arena;
    Sim *sim;
    Timeline *timeline;
    HashList checkpoints;
    Trail trail;
    int rewinds;
    bool rewinding;
};

Recorder *recorder_new(Arena *arena, Sim *sim) {
    Recorder *recorder = ARENA_NEW(arena, Recorder, 1);
    *recorder = (Recorder){arena, sim, .timeline = timeline_new(arena, sim, TIMELINE_BYTES)};
    ARRAY_RESERVE(arena, &recorder->checkpoints, USUAL_RUN_TICKS / CHECKPOINT_TICKS);
    ARRAY_RESERVE(arena, &recorder->trail, USUAL_RUN_TICKS);
    return recorder;
}

// Makes the present tick the last of the trail and the checkpoints.
static void note_hash(Recorder *recorder) {
    const Ticks tick = recorder->sim->state->tick;
    recorder->trail.count = recorder->checkpoints.count = 0;
    if (tick > 0) {
        const StateHash hash = state_hash(recorder->sim->stage, recorder->sim->state);
        recorder->trail.count = tick - 1;
        recorder->checkpoints.count = (tick - 1) / CHECKPOINT_TICKS;
        ARRAY_PUSH(recorder->arena, &recorder->trail, recording_digit(hash));
        ARRAY_PUSH(recorder->arena, &recorder->checkpoints, hash);
    }
}

void recorder_step(Recorder *recorder, Command command) {
    Sim *sim = recorder->sim;
    if (sim->state->outcome != OUTCOME_PLAYING || sim->state->tick >= TICKS_LIMIT) {
        sim_clear_events(sim);
        return;
    }
    sim_step(sim, command);
    timeline_note(recorder->timeline, sim, command);
    note_hash(recorder);
    recorder->rewinding = false;
}

void recorder_rewind(Recorder *recorder, Ticks tick) {
    timeline_seek(recorder->timeline, recorder->sim, tick);
    timeline_cut(recorder->timeline, tick);
    note_hash(recorder);
    recorder->rewinds += !recorder->rewinding;
    recorder->rewinding = true;
}

void recorder_restart(Recorder *recorder) {
    recorder_rewind(recorder, 0);
    recorder->rewinds = 0;
    recorder->rewinding = false;
}

Timeline *recorder_timeline(const Recorder *recorder) {
    return recorder->timeline;
}

Recording recorder_recording(const Recorder *recorder) {
    return (Recording){
        .stage = recorder->sim->stage,
        .command_log = *timeline_command_log(recorder->timeline),
        .markers = *timeline_markers(recorder->timeline),
        .checkpoints = recorder->checkpoints,
        .trail = recorder->trail,
        .result = recording_result(recorder->sim->state, recorder->rewinds),
    };
}
