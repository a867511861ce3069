// Runs a script through the real playback, as far as its first failure, and notes what happens.
// One ScriptRun serves for run after run.
#pragma once

#include "game/reduce/script.h"
#include "game/replay/playback.h"

// What has taken a guard's mind off its round, other than the sight of the player.
typedef struct Alert {
    StimulusKind kind;
    NoiseKind noise;
} Alert;

// How a guard's meter came to fill.
typedef struct Detection {
    int guard; // or NO_GUARD if none has
    Ticks tick;
    Point place; // of the player
    bool is_crouched, by_touch, by_smell;
    Alert alert;
} Detection;

typedef enum ActResult { ACT_DID_NOTHING, ACT_LEAPT, ACT_MADE_EVENT } ActResult;

// What came of a `use` or a tool.
typedef struct ActEffect {
    ActResult result;
    Event event;
} ActEffect;

typedef struct ScriptRun {
    Arena *arena;
    Sim *sim;
    Budget *budget;
    Budget *route_work; // only counts, since a run means nothing once its own budget is spent
    Script *script;
    Replay replay;
    Playback playback;
    int steps_begun;
    Alert *alerts; // one for each guard
    Detection first_seen, latest_seen;
    ActEffect effect;      // of the latest tick; nothing, if it was refused just as the last was
    uint32_t effects_hash; // of all so far, in order
    uint32_t last_effect_hash;
    bool was_refused; // a door or a tool, at any time
} ScriptRun;

// It lives in `arena`. Each run spends the budget, but is never cut short by it.
ScriptRun *script_run_new(Arena *arena, const Stage *stage, Budget *budget);

// The run notes in the script when and where each step begins.
void script_run_start(ScriptRun *run, Script *script);

// Returns false once the run is over.
bool script_run_tick(ScriptRun *run);

// The whole of a run.
void script_run_all(ScriptRun *run, Script *script);

// The index of the step at which it failed, or -1.
int script_run_failed_step(const ScriptRun *run);

static inline bool alert_equal(Alert a, Alert b) {
    return a.kind == b.kind && (a.kind != STIMULUS_NOISE || a.noise == b.noise);
}
